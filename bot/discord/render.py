"""A card within Discord's limits."""

import io
from typing import Any

import discord

from ..card import RUN, Button, Card, fitted
from ..markdown import to_markdown
from ..surface import FORMS

PREFIX = "kbmatch"
_MAX_DESCRIPTION, _IN_A_ROW = 4096, 5


def message_for(reply_id: str, card: Card) -> tuple[dict[str, Any], list[discord.File]]:
    """An embed holds twice what a message does, and nothing in it can ping. What does not fit is attached whole."""
    parts = fitted(card.parts, lambda parts: len(to_markdown(parts, False).encode("utf-16-le")) <= 2 * _MAX_DESCRIPTION)
    whole = [] if parts == card.parts else [discord.File(io.BytesIO(to_markdown(card.parts).encode()), "answer.md")]
    view = discord.ui.View(timeout=None)
    first_row = -(-len(card.answers) // _IN_A_ROW)
    for start, buttons in ((0, card.answers), (first_row, card.buttons)):
        for number, button in enumerate(buttons):
            view.add_item(_button(reply_id, button, start + number // _IN_A_ROW, button in card.answers))
    view.stop()  # or discord.py keeps it for ever; a press is handled from its id alone
    embed = discord.Embed(description=to_markdown(parts, False))
    return {"embed": embed, "view": view, "allowed_mentions": discord.AllowedMentions.none()}, whole


def _button(reply_id: str, button: Button, row: int, is_answer: bool) -> discord.ui.Button[Any]:
    style = discord.ButtonStyle.primary if is_answer or button.action == RUN else discord.ButtonStyle.secondary
    return discord.ui.Button(label=button.label, custom_id=f"{PREFIX}:{reply_id}:{button.action}", style=style, row=row)


def form(action: str, *arguments: str) -> discord.ui.Modal:
    words = FORMS[action]
    modal = discord.ui.Modal(title=words.title, custom_id=":".join([PREFIX, action, *arguments]))
    text = discord.ui.TextInput(custom_id="text", style=discord.TextStyle.long, required=False, max_length=4000)
    modal.add_item(discord.ui.Label(text=words.text_label, component=text))
    upload = discord.ui.FileUpload(custom_id="files", required=False, min_values=0, max_values=5)
    modal.add_item(discord.ui.Label(text=words.files_label, component=upload))
    modal.stop()
    return modal
