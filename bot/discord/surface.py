"""Discord's commands, buttons, forms and watched channels."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands

from ...kb.names import similar
from ...repro.machine import DEFAULT_GPUS
from ..actions import SWITCHED_OFF, Actions
from ..card import RUN, SHARE, Card
from ..conversation import Attachment, Exchange, Post
from ..desk import Desk
from ..downloads import Downloader
from ..logs import log
from ..problems import SetupError
from ..store.records import Reply
from ..surface import Ask, Origin, was_stored
from .delivery import deliver, route_of
from .render import PREFIX, form

_HOSTS = ("cdn.discordapp.com", "media.discordapp.net")
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_MAX_CHOICES = 25
_BLIND = "I can read only the message that mentions me. For another, open its menu and choose Apps > Diagnose."


class DiscordSurface(discord.AutoShardedClient):
    name = "discord"

    def __init__(self, desk: Desk, actions: Actions, session: aiohttp.ClientSession) -> None:
        self._desk, self._actions, self._settings = desk, actions, desk.settings
        self._files = Downloader(session, self._settings.discord_api_url, _HOSTS)
        self._unacknowledged: dict[str, asyncio.Event] = {}
        discord.http.Route.BASE = self._settings.discord_api_url  # pyright: ignore
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        intents = discord.Intents(guilds=True, messages=True, message_content=bool(self._settings.discord_watch))
        super().__init__(intents=intents, guild_ready_timeout=0.5)
        self._tree = app_commands.CommandTree(self)
        self._add_commands()

    async def open(self) -> None:
        assert self._settings.discord_token
        try:
            await self.login(self._settings.discord_token.get_secret_value())
        except discord.LoginFailure:
            raise SetupError("Discord refuses KBMATCH_DISCORD_TOKEN; reset it on the application's Bot page") from None
        flags = self.application_flags
        if self.intents.message_content and not (
            flags.gateway_message_content or flags.gateway_message_content_limited
        ):
            raise SetupError("KBMATCH_DISCORD_WATCH needs the Message Content intent, on the application's Bot page")
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=_PERMISSIONS)
        log.info("Discord: signed in as %s. Invite it with %s", self.user, invite)

    async def listen(self) -> None:
        if not self._settings.dry_run:
            await self._tree.sync()
        await self.connect()

    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    async def show(self, reply: Reply, card: Card | None, maybe_posted: bool) -> None:
        if acknowledged := self._unacknowledged.get(reply.route.get("token", "")):
            await acknowledged.wait()
        await deliver(self, reply, card, maybe_posted)

    def _add_commands(self) -> None:
        @self._tree.command(
            description="Find the cause of a PyTorch error. Only you see the answer, until you share it."
        )
        @app_commands.describe(text="The traceback", file="A log or notebook", code="The code that failed")
        async def diagnose(
            interaction: discord.Interaction,
            text: str = "",
            file: discord.Attachment | None = None,
            code: discord.Attachment | None = None,
        ) -> None:
            if text or file or code:
                await self._diagnose(interaction, text, _attachments([file, code]))
            else:
                await interaction.response.send_modal(form("diagnose"))

        @self._tree.context_menu(name="Diagnose")
        async def diagnose_message(interaction: discord.Interaction, message: discord.Message) -> None:
            post = _post(message)
            await self._diagnose(interaction, post.text, post.files)

        @self._tree.command(description="Show an error's causes and their fixes.")
        @app_commands.describe(name="A signature, or signature/cause")
        async def explain(interaction: discord.Interaction, name: str) -> None:
            origin = await self._deferred(interaction)
            self._desk.take(origin, self._desk.explain(origin, name))

        @explain.autocomplete("name")
        async def complete(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            names = [name for name in similar(self._desk.analyst.kb, typed[:100]) if len(name) <= 100]
            return [app_commands.Choice(name=name, value=name) for name in names[:_MAX_CHOICES]]

        @self._tree.command(description="Run your own short script, patch it, and run it again.")
        @app_commands.describe(script="A Python file that needs no data", gpus=f"Default: {DEFAULT_GPUS}")
        async def confirm(
            interaction: discord.Interaction,
            script: discord.Attachment | None = None,
            gpus: app_commands.Range[int, 0, 8] = DEFAULT_GPUS,
        ) -> None:
            if script or self._refusal(interaction):
                await self._confirm(interaction, "", _attachments([script]), gpus)
            else:
                await interaction.response.send_modal(form("confirm", str(gpus)))

    async def _deferred(self, interaction: discord.Interaction) -> Origin:
        await interaction.response.defer(ephemeral=True, thinking=True)
        return _origin(interaction, original=True)

    async def _diagnose(self, interaction: discord.Interaction, text: str, files: Sequence[Attachment]) -> None:
        origin = await self._deferred(interaction)
        self._desk.take(origin, self._desk.answer(self._ask(origin, text, files)))

    async def _confirm(
        self, interaction: discord.Interaction, text: str, files: Sequence[Attachment], gpus: int
    ) -> None:
        origin = await self._deferred(interaction)
        self._desk.take(origin, self._actions.confirm(self._ask(origin, text, files), self._refusal(interaction), gpus))

    def _ask(self, origin: Origin, text: str, files: Sequence[Attachment]) -> Ask:
        return Ask(origin, Exchange([Post(origin.event, origin.user, text, files)], origin.event), self._download)

    async def _download(self, url: str, limit: int) -> bytes:
        return await self._files.get(url, limit=limit)

    def _refusal(self, interaction: discord.Interaction) -> str | None:
        """Roles go by id: anyone can make a server of their own with a role of any name."""
        allowed = self._settings.discord_confirm_roles
        if any(str(role.id) in allowed for role in getattr(interaction.user, "roles", [])):
            return None
        return "You lack the role that may run scripts." if allowed else SWITCHED_OFF

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons and forms are known by their ids alone, so they outlive this process."""
        data: Any = interaction.data or {}
        prefix, *words = data.get("custom_id", "").split(":")
        if prefix == PREFIX and interaction.type == discord.InteractionType.component:
            await self._press(interaction, *words)
        elif prefix == PREFIX and interaction.type == discord.InteractionType.modal_submit:
            fields = [each.get("component", {}) for each in data["components"]]
            text = "".join(field.get("value") or "" for field in fields)
            uploads = data.get("resolved", {}).get("attachments", {}).values()
            files = [Attachment(each["filename"], each["url"], each["size"]) for each in uploads]
            if words[0] == "confirm":
                await self._confirm(interaction, text, files, int(words[1]))
            else:
                await self._diagnose(interaction, text, files)

    async def _press(self, interaction: discord.Interaction, reply_id: str, action: str) -> None:
        async def is_moderator() -> bool:
            return interaction.permissions.manage_messages

        origin = _origin(interaction, original=False)
        is_private = bool(interaction.message and interaction.message.flags.ephemeral)
        # After a press is deferred, its interaction's own response is the message that was pressed.
        renewed = route_of(interaction, original=True) if is_private or action != SHARE else None
        self._unacknowledged[interaction.token] = acknowledged = asyncio.Event()
        try:
            work = self._desk.take(origin, self._actions.press(origin, reply_id, action, is_moderator, renewed))
            if action != RUN or await was_stored(work):
                await interaction.response.defer()
        finally:
            acknowledged.set()
            del self._unacknowledged[interaction.token]

    async def on_message(self, message: discord.Message) -> None:
        asked = not message.guild or f"<@{self.user and self.user.id}>" in message.content
        if not message.author.bot and (asked or self._is_watched(message)):
            place = _space(message.guild and message.guild.id), _thread(message.channel, message.author)
            route = {"channel": message.channel.id, "reply_to": message.id}
            origin = Origin(self.name, *place, str(message.id), str(message.author.id), route)
            self._desk.take(origin, self._answer(origin, message, asked), asked)

    async def _answer(self, origin: Origin, message: discord.Message, asked: bool) -> None:
        channel, earlier = message.channel, []
        if is_thread := isinstance(channel, discord.Thread):
            earlier = [each for each in self.cached_messages if each.channel.id == channel.id]
            if asked and self.intents.message_content:
                with suppress(discord.HTTPException):
                    earlier = [each async for each in channel.history(limit=50, before=message)][::-1]
        earlier = [each for each in earlier if each.id < message.id and not each.author.bot]
        if asked and message.reference and isinstance(quoted := message.reference.resolved, discord.Message):
            earlier = [*(each for each in earlier if each.id < quoted.id), quoted]
        post = _post(message)
        posts = [*map(_post, earlier), post if asked else post._replace(text=_without_quotes(post.text))]
        exchange = Exchange(posts, post.id, asked, str(channel.id) if is_thread else None)
        is_blind = message.guild and not self.intents.message_content
        await self._desk.answer(Ask(origin, exchange, self._download, no_error=_BLIND if is_blind else None))

    def _is_watched(self, message: discord.Message) -> bool:
        channel: Any = message.channel
        parent = getattr(channel, "parent", None)
        names = {str(channel.id), *((str(parent.id), parent.name) if parent else (channel.name,))}
        if not names & {name.removeprefix("#") for name in self._settings.discord_watch}:
            return False
        tags = [tag.name.lower() for tag in getattr(channel, "applied_tags", [])]
        is_moderator = (
            isinstance(message.author, discord.Member) and channel.permissions_for(message.author).manage_messages
        )
        return not (is_moderator or getattr(channel, "locked", False) or self._settings.opt_out_label.lower() in tags)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if not event.cached_message or event.cached_message.author == self.user:
            await self._desk.outbox.note_deletion(self.name, str(event.message_id))


def _space(guild: int | None) -> str:
    return str(guild or "direct")


def _thread(channel: Any, user: discord.abc.User) -> str:
    """In a channel without threads, each person has a conversation of their own."""
    return str(channel.id) if isinstance(channel, discord.Thread) else f"{channel and channel.id}/{user.id}"


def _origin(interaction: discord.Interaction, original: bool) -> Origin:
    place = _space(interaction.guild_id), _thread(interaction.channel, interaction.user)
    return Origin(
        "discord", *place, str(interaction.id), str(interaction.user.id), route_of(interaction, original), True
    )


def _attachments(files: Sequence[discord.Attachment | None]) -> list[Attachment]:
    return [Attachment(file.filename, file.url, file.size) for file in files if file]


def _post(message: discord.Message) -> Post:
    """With what it forwards."""
    pieces = [message, *message.message_snapshots]
    files = _attachments([file for piece in pieces for file in piece.attachments])
    return Post(str(message.id), str(message.author.id), "\n".join(piece.content for piece in pieces), files)


def _without_quotes(text: str) -> str:
    return re.sub(r"(?m)(```[\s\S]*?```)|^> .*", lambda found: found[1] or "", text)
