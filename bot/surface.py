"""What passes between a platform's surface and the rest of the service."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, Protocol

from .analysis import Source
from .card import Card
from .conversation import Exchange, Post, digest
from .reply import Part
from .store.records import Reply

_ACKNOWLEDGE_WITHIN = 2.5


class Form(NamedTuple):
    """What a command that is given nothing asks for."""

    title: str
    text_label: str
    files_label: str = "Or, if it is long, a file"


FORMS = {
    "diagnose": Form("Diagnose an error", "The traceback, and code"),
    "confirm": Form("Run a script", "A script that needs no data"),
}


class Origin(NamedTuple):
    """Who did something, where, and how to answer them."""

    platform: str
    space: str
    thread: str
    event: str  # the same when the platform sends it again, so that it is answered once
    user: str
    route: dict[str, Any]
    private: bool = False

    @property
    def person(self) -> str:
        return f"{self.platform}:{self.user}"

    def reply(self, **fields: Any) -> Reply:
        known = {"id": digest(self.platform, self.space, self.event), "post": self.event, "asker": self.user}
        place = {name: getattr(self, name) for name in ("platform", "space", "thread", "route", "private")}
        return Reply.model_validate(known | place | fields)

    def notice(self, *sentences: str, more: Sequence[Part] = ()) -> Reply:
        """For this person's eyes, where the platform can do that."""
        return self.reply(private=True, parts=[*(Part("prose", "", each) for each in sentences), *more])


class Ask(NamedTuple):
    origin: Origin
    exchange: Exchange
    download: Callable[[str, int], Awaitable[bytes]]  # an address, and the most bytes to take
    source: Source | None = None
    no_error: str | None = None  # what to say if it finds none, where the surface knows better

    @property
    def post(self) -> Post:
        return next(post for post in self.exchange.posts if post.id == self.exchange.target)


class Surface(Protocol):
    name: str

    async def open(self) -> None:
        """Sign in. Raise SetupError when the platform refuses."""

    async def listen(self) -> None:
        """Take events, for as long as that needs a task."""

    async def close(self) -> None: ...

    def is_connected(self) -> bool: ...

    async def show(self, reply: Reply, card: Card | None, maybe_posted: bool) -> None:
        """Make the platform match: post, edit or, with no card, delete. Set `reply.message`. Raise Later or Gone.

        With `maybe_posted`, an earlier attempt may have got through, so look before posting.
        """


async def was_stored(request: asyncio.Task[bool]) -> bool:
    """A request for a run is acknowledged only once a crash cannot lose it. Platforms wait three seconds for that."""
    done, _ = await asyncio.wait([request], timeout=_ACKNOWLEDGE_WITHIN)
    return bool(done)
