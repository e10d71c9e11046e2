"""Wait out a platform's outages and rate limits."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

import aiohttp
from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception_type,
    stop_before_delay,
    wait_exponential,
    wait_random,
)

from .logs import log
from .problems import Later

T = TypeVar("T")
PASSING = (Later, aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, ConnectionError, TimeoutError)
HOURS, MOMENTS = 24 * 3600, 20
_backoff = wait_exponential(0.5, 300) + wait_random(0, 0.5)


async def patiently(call: Callable[[], Awaitable[T]], seconds: float) -> T:
    """For calls that are safe to repeat."""

    def pause(state: RetryCallState) -> float:
        error = state.outcome and state.outcome.exception()
        log.warning("will try again: %s %s", type(error).__name__, error)
        return max(getattr(error, "seconds", 0), _backoff(state))

    async def attempt() -> T:
        return await call()

    retry = retry_if_exception_type(PASSING)
    return await AsyncRetrying(retry=retry, wait=pause, stop=stop_before_delay(seconds), reraise=True)(attempt)


def raise_if_busy(who: str, status: int, headers: Mapping[str, str]) -> None:
    if status == 429 or status >= 500:
        raise Later(f"{who} answered {status}", retry_after(headers) or 0)


def retry_after(headers: Mapping[str, str]) -> int | None:
    """In seconds. Slack's library gives its headers as a plain dict, in any case."""
    wait = next((value for name, value in headers.items() if name.lower() == "retry-after"), "")
    return int(wait) if wait.isdecimal() else None
