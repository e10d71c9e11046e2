"""Slack's commands, forms, shortcut, mentions and buttons, over Socket Mode or HTTP."""

import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import aiohttp
from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient

from ..actions import SWITCHED_OFF, Actions
from ..card import RUN, Card
from ..conversation import Exchange, Post
from ..desk import Desk
from ..downloads import Downloader
from ..logs import log
from ..problems import SetupError
from ..retries import MOMENTS, PASSING, patiently
from ..store.records import Reply
from ..surface import Ask, Origin, was_stored
from .delivery import Api, Refused, route_of
from .incoming import attachments, post_of, typed
from .render import form

SCOPES = {
    "app_mentions:read", "channels:history", "chat:write", "commands", "files:read", "groups:history",
    "usergroups:read", "users:read",
}  # fmt: skip
PATH = "/slack/events"
Ack = Callable[[], Awaitable[Any]]
Body = dict[str, Any]


class SlackSurface:
    name = "slack"

    def __init__(self, desk: Desk, actions: Actions, session: aiohttp.ClientSession, site: web.Application) -> None:
        self._desk, self._actions, self._settings = desk, actions, desk.settings
        settings, self._secrets = self._settings, self._settings.secrets
        self._token = self._secrets["KBMATCH_SLACK_BOT_TOKEN"]
        # The SDK's own retries could post twice.
        client = AsyncWebClient(self._token, f"{settings.slack_api_url}/", session=session, retry_handlers=[])
        self._api, self._files = Api(client, session), Downloader(session, settings.slack_api_url, ["files.slack.com"])
        self._socket: AsyncSocketModeHandler | None = None
        secret = self._secrets.get("KBMATCH_SLACK_SIGNING_SECRET")
        self._app = app = AsyncApp(client=client, signing_secret=secret, request_verification_enabled=bool(secret))
        app.command(re.compile(r"^/\S*(diagnose|explain|confirm)$"))(self._command)
        app.view(re.compile("^(diagnose|confirm)$"))(self._submission)
        app.message_shortcut("diagnose")(self._shortcut)
        app.event("app_mention")(self._mention)
        app.action(re.compile("^kbmatch:"))(self._press)
        if secret:
            site.router.add_post(PATH, self._request)

    async def open(self) -> None:
        try:
            identity = await self._api.call("auth_test")
        except Refused as error:
            raise SetupError(f"Slack refuses KBMATCH_SLACK_BOT_TOKEN ({error}); it starts with xoxb-") from None
        granted = next((value for name, value in identity.headers.items() if name.lower() == "x-oauth-scopes"), None)
        if granted and (missing := SCOPES - set(re.split(r"[, ]+", granted))):
            raise SetupError(f"the Slack app lacks the scopes {', '.join(sorted(missing))}; add them and reinstall it")
        if app_token := self._secrets.get("KBMATCH_SLACK_APP_TOKEN"):
            try:
                await self._api.call("apps_connections_open", app_token=app_token)
            except Refused as error:
                needs = "it starts with xapp-, and needs the scope connections:write"
                raise SetupError(f"Slack refuses KBMATCH_SLACK_APP_TOKEN ({error}); {needs}") from None
        log.info("Slack: signed in to %s", identity["team"])

    async def listen(self) -> None:
        if app_token := self._secrets.get("KBMATCH_SLACK_APP_TOKEN"):
            self._socket = AsyncSocketModeHandler(self._app, app_token)
            await self._socket.connect_async()

    async def close(self) -> None:
        if self._socket:
            await self._socket.close_async()

    def is_connected(self) -> bool:
        connection = self._socket and self._socket.client.current_session
        return bool(connection and not connection.closed) or not self._settings.slack_app_token

    async def show(self, reply: Reply, card: Card | None, maybe_posted: bool) -> None:
        await self._api.deliver(reply, card, maybe_posted)

    async def _request(self, request: web.Request) -> web.Response:
        try:
            return await to_aiohttp_response(await self._app.async_dispatch(await to_bolt_request(request)))
        except (ValueError, LookupError):  # Bolt reads the body and the timestamp before it checks the signature
            raise web.HTTPUnauthorized from None

    async def _command(self, ack: Ack, body: Body) -> None:
        await ack()
        action, text = re.findall("diagnose|explain|confirm", body["command"])[-1], typed(body.get("text") or "")
        route = route_of(body["channel_id"], None, body["response_url"])
        origin = _origin(body["team_id"], body["trigger_id"], body["user_id"], route)
        if action == "explain":
            self._desk.take(origin, self._desk.explain(origin, text))
        elif text.strip() or (action == "confirm" and not self._settings.slack_confirm_groups):
            self._desk.take(origin, self._handle(action, origin, Post(origin.event, origin.user, text)))
        else:
            view = form(action, route)
            self._desk.take(origin, self._api.call("views_open", trigger_id=body["trigger_id"], view=view))

    async def _submission(self, ack: Ack, body: Body) -> None:
        await ack()
        view = body["view"]
        values = view["state"]["values"]
        origin = _origin(_team(body), view["id"], body["user"]["id"], json.loads(view["private_metadata"]))
        files = attachments(values["files"]["files"].get("files"))
        post = Post(origin.event, origin.user, values["text"]["text"].get("value") or "", files)
        self._desk.take(origin, self._handle(view["callback_id"], origin, post))

    async def _handle(self, action: str, origin: Origin, post: Post) -> None:
        ask = Ask(origin, Exchange([post], post.id), self._download)
        await (
            self._actions.confirm(ask, await self._refusal(origin.user))
            if action == "confirm"
            else self._desk.answer(ask)
        )

    async def _refusal(self, user: str) -> str | None:
        for group in (groups := self._settings.slack_confirm_groups):
            try:
                if user in (await self._read("usergroups_users_list", usergroup=group))["users"]:
                    return None
            except Refused as error:
                log.error("Slack refuses the group %s in KBMATCH_SLACK_CONFIRM_GROUPS (%s); give its id", group, error)
        return "You are not in a group that may run scripts." if groups else SWITCHED_OFF

    async def _shortcut(self, ack: Ack, body: Body) -> None:
        await ack()
        message = body["message"]
        route = route_of(body["channel"]["id"], message.get("thread_ts"), body["response_url"])
        origin = _origin(_team(body), body["trigger_id"], body["user"]["id"], route)
        self._desk.take(origin, self._answer_in_thread(origin, message))

    async def _mention(self, body: Body) -> None:
        event = body["event"]
        if not event.get("bot_id") and event.get("user"):
            route = route_of(event["channel"], event.get("thread_ts") or event["ts"])
            route["opens"] = not event.get("thread_ts")
            # Slack sends a mention again when its message is edited, with a new event id.
            origin = _origin(body["team_id"], f"{event['channel']}/{event['ts']}", event["user"], route, private=False)
            self._desk.take(origin, self._answer_in_thread(origin, event))

    async def _answer_in_thread(self, origin: Origin, message: Body) -> None:
        earlier = []
        if thread := message.get("thread_ts"):
            with suppress(Refused, *PASSING):  # the shortcut works where the bot is not a member
                earlier = await patiently(lambda: self._api.thread(origin.route["channel"], thread), MOMENTS)
        people = [each for each in earlier if not each.get("bot_id") or each["ts"] == thread]
        posts = {each["ts"]: post_of(each) for each in (*people, message)}
        exchange = Exchange(list(posts.values()), message["ts"], opening=origin.route["thread"])
        await self._desk.answer(Ask(origin, exchange, self._download))

    async def _press(self, ack: Ack, body: Body) -> None:
        async def is_moderator() -> bool:
            person = (await self._read("users_info", user=origin.user))["user"]
            return bool(person.get("is_admin") or person.get("is_owner"))

        [pressed], container = body["actions"], body["container"]
        action = pressed["action_id"].removeprefix("kbmatch:")
        where = container["channel_id"], container.get("thread_ts") or body.get("message", {}).get("thread_ts")
        origin = _origin(_team(body), body["trigger_id"], body["user"]["id"], route_of(*where, body["response_url"]))
        renewed = route_of(*where, body["response_url"], replaces=True)
        work = self._desk.take(origin, self._actions.press(origin, pressed["value"], action, is_moderator, renewed))
        if action != RUN or await was_stored(work):
            await ack()

    async def _read(self, method: str, **arguments: Any) -> Any:
        return await patiently(lambda: self._api.call(method, **arguments), MOMENTS)

    async def _download(self, url: str, limit: int) -> bytes:
        return await self._files.get(url, self._token, limit)


def _team(body: Body) -> str:
    return (body.get("team") or {}).get("id") or body["user"]["team_id"]


def _origin(team: str, event: str, user: str, route: Body, private: bool = True) -> Origin:
    """Outside a thread, each person has a conversation of their own."""
    return Origin("slack", team, f"{route['channel']}/{route['thread'] or user}", event, user, route, private)
