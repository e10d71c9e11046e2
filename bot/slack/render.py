"""A card as Slack's blocks. Rich text is literal, so nothing in it can ping, link or end a code block."""

import json
from typing import Any

from ..card import RUN, Button, Card, fitted
from ..markdown import code_spans
from ..reply import Part
from ..surface import FORMS

Block = dict[str, Any]
# Slack documents no limit for rich text, so this keeps to its limits for other text: 3,000 a block, and 50 blocks.
_MAX_TEXT, _MAX_BLOCKS, _MAX_JSON = 3000, 45, 12_000


def message_for(reply_id: str, card: Card) -> dict[str, Any]:
    blocks = _blocks(fitted(card.parts, _fits))
    blocks[0]["block_id"] = reply_id
    for buttons in filter(None, (card.answers, card.buttons)):
        blocks.append({"type": "actions", "elements": [_button(reply_id, each) for each in buttons]})
    return {"text": "An answer from kbmatch", "blocks": blocks}


def _fits(parts: list[Part]) -> bool:
    short = len(parts) <= _MAX_BLOCKS and all(len(part.text) + len(part.label) + 4 <= _MAX_TEXT for part in parts)
    return short and len(json.dumps(_blocks(parts))) <= _MAX_JSON


def _blocks(parts: list[Part]) -> list[Block]:
    return [{"type": "rich_text", "elements": elements} for part in parts if (elements := _elements(part))]


def _elements(part: Part) -> list[Block]:
    label = [_text(f"{part.label.capitalize()}: ", bold=True)] if part.label else []
    if part.kind == "link":
        return [_section([*label, {"type": "link", "url": part.text}])]
    if part.kind in ("quote", "place", "diff"):
        code = {"type": "rich_text_preformatted", "elements": [_text(part.text or " ")]}
        return [_section(label), code] if label else [code]
    pieces = [_text(text, bold=part.kind == "title", code=is_code) for text, is_code in code_spans(part.text) if text]
    return [_section([*label, *[_text("• ")] * (part.kind == "item"), *pieces])] if pieces else []


def _section(elements: list[Block]) -> Block:
    return {"type": "rich_text_section", "elements": elements}


def _text(text: str, **style: bool) -> Block:
    return {"type": "text", "text": text} | ({"style": style} if any(style.values()) else {})


def _plain(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}


def _button(reply_id: str, button: Button) -> Block:
    block = {"type": "button", "text": _plain(button.label), "action_id": f"kbmatch:{button.action}", "value": reply_id}
    return block | ({"style": "primary"} if button.action == RUN else {})


def form(action: str, route: dict[str, Any]) -> Block:
    words = FORMS[action]
    fields = {
        "text": (words.text_label, {"type": "plain_text_input", "multiline": True, "max_length": _MAX_TEXT}),
        "files": (words.files_label, {"type": "file_input", "max_files": 5}),
    }
    return {
        "type": "modal",
        "callback_id": action,
        "title": _plain(words.title),
        "submit": _plain("Send"),
        "private_metadata": json.dumps(route),
        "blocks": [
            {
                "type": "input",
                "block_id": name,
                "optional": True,
                "label": _plain(said),
                "element": element | {"action_id": name},
            }
            for name, (said, element) in fields.items()
        ],
    }
