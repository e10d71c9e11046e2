"""GitHub's REST API, as an App's installations or with one token."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import gidgethub
from gidgethub.aiohttp import GitHubAPI

from ..locks import Locks
from ..problems import Later
from ..retries import raise_if_busy, retry_after

REQUESTER = "kbmatch"
_TOKEN_SECONDS = 50 * 60  # of the hour that one lasts
_SECONDARY_WAIT = 60
Connect = Callable[[int], Awaitable["Api"]]


class Api(GitHubAPI):
    """Raises Later when GitHub is busy. It repeats nothing itself, because a repeated POST could post twice."""

    async def handle_rate_limit_error(self, *, exception: gidgethub.HTTPException, **_: Any) -> bool:
        status, headers = exception.status_code, exception.headers or {}
        if status in (403, 429):
            if (wait := retry_after(headers)) is not None:
                raise Later("GitHub's rate limit", wait)
            if headers.get("x-ratelimit-remaining") == "0":
                raise Later("GitHub's rate limit", int(headers.get("x-ratelimit-reset", 0)) - time.time())
            if status == 429 or "rate limit" in str(exception).lower():
                raise Later("GitHub's rate limit", _SECONDARY_WAIT)
        raise_if_busy("GitHub", status, headers)
        return False

    async def every(self, path: str) -> list[Any]:
        return [item async for item in self.getiter(f"{path}{'&' if '?' in path else '?'}per_page=100")]


def is_missing(error: gidgethub.HTTPException) -> bool:
    return error.status_code in (404, 410)


class Installations:
    def __init__(self, session: aiohttp.ClientSession, url: str, app_id: str, key: str) -> None:
        self._session, self._url, self._id, self._key = session, url, app_id, key
        self.as_app = Api(session, REQUESTER, app_id=app_id, private_key=key, base_url=url)
        self._known: dict[int, tuple[float, Api]] = {}
        self._locks = Locks()

    async def connect(self, installation: int) -> Api:
        async with self._locks(installation):
            expires, api = self._known.get(installation, (0, None))
            if not api or expires < time.time():
                # `as_app` keeps its signed token, which takes far longer to make than a request does.
                granted = await self.as_app.post(f"/app/installations/{installation}/access_tokens", data=b"")
                api = Api(self._session, REQUESTER, oauth_token=granted["token"], base_url=self._url)
                self._known[installation] = time.time() + _TOKEN_SECONDS, api
            return api
