"""Undo what terminals and chat clients do to text.

Each step first looks for a cheap sign that it is needed, so most pastes never compile its pattern.
"""

import re
from bisect import bisect_left, bisect_right
from io import IncrementalNewlineDecoder
from itertools import compress
from operator import eq

from .escapes import unescape
from .prefixes import strip_prefixes
from .signs import Signs

_ANSI = r"(?:\x1b|␛|\^\[|\ufffd)\[[0-9;?]{0,30}[A-Za-z]|\x1b\][^\x07\x1b\n]{0,999}(?:\x07|\x1b\\)"
_COLOUR_WITHOUT_ESCAPE = r"\[\d{1,2}(?:;\d{1,3}){0,5}m"
_RESET = re.compile(r"\[(?:0|39)m")
_PROGRESS_BAR = r"%\|[^|\n]{0,300}\| *[\d.]+\w?/[\d.]+\w? \[[^\]\n]{0,200}\]"
# VS Code's debugger, and ComfyUI's and Django's reports, label the type and the message.
_LABELLED_EXCEPTION = (
    r"Exception has occurred: ([\w.]+)\s+|Exception Type:[* ]+([\w.]+)[\s*-]+Exception (?:Message|Value):[* ]+"
)
_LOOKALIKES = {"\xa0": " ", "\u200b": "", "\ufeff": "", "\u2028": "\n", "“": '"', "”": '"', "‘": "'", "’": "'"}
_NARROWEST, _TERMINAL_WIDTHS = 60, (80, 100, 120, 132)
_NEW_RECORD = r'\s*(?:File "|Traceback|(?:\w+\.)*[A-Z]\w+(?:Error|Exception)\b|```|$)'
_MARKUP = {"&quot;", "&gt;", "&#", "](http", "<br"}
_SIGNS = Signs(*_MARKUP, "%|", "\nE   ", "across cluster]", "call last) --", "Exception has", "Exception Type:")


def clean(text: str) -> str:
    text = _strip_colour(unescape(text))
    if "\0" in text:  # PowerShell's >> can append UTF-16 to a file that is not
        text = text.replace("\0", "")
    if "\r" in text:
        text = _with_plain_line_ends(text.replace("\r\r", "\r"))
    if not text.isascii():
        for lookalike, plain in _LOOKALIKES.items():
            if lookalike in text:
                text = text.replace(lookalike, plain)
    text = _unwrap(text)
    signs = _SIGNS.found_in(text)
    if signs & _MARKUP:
        text = _strip_markup(text)
        signs = _SIGNS.found_in(text)
    if "%|" in signs:
        text = re.sub(_PROGRESS_BAR, "%\n", text)
    if "\nE   " in signs:
        # pytest marks the failing line as quoted text is marked; give it the mark that rich uses.
        text = re.sub(r"\n>(?=   )", "\n❱", text)
        text = re.sub(r"\nE +assert ", "\nAssertionError: assert ", text)
    if "across cluster]" in signs:  # Ray's note on a line that several workers printed
        text = re.sub(r" ?\[repeated \d+x across cluster\]", "", text)
    text = strip_prefixes(text)
    if "call last) --" in signs:  # rich's frame, drawn in ASCII
        text = re.sub(r"(?m)^\| (.*) \|$", lambda row: f"│ {re.sub(r'^[>?](?= +[0-9])', '❱', row[1])} │", text)
    if "│" in text:
        text = _unbox(text)
    if "Exception has" in signs or "Exception Type:" in signs:
        text = re.sub(_LABELLED_EXCEPTION, r"\n\1\2: ", text)
    return text


def _with_plain_line_ends(text: str) -> str:
    return IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)


def _strip_colour(text: str) -> str:
    if "\x1b" in text or _RESET.search(text):
        text = re.sub(_ANSI, "", text)
        if "[0m" in text:
            text = re.sub(_COLOUR_WITHOUT_ESCAPE, "", text)
    return text


def _strip_markup(text: str) -> str:
    if "&quot;" in text or "&gt;" in text or "&#" in text:
        import html

        text = _with_plain_line_ends(html.unescape(text))
    if "](http" in text:  # notebooks turn each frame's path into a link
        text = re.sub(r"\[([^\[\]\n]{1,300})\]\(https?://localhost[^)\s]*\)", r"\1", text)
    if "<br" in text:
        text = re.sub(r"<br ?/?>", "\n", text)
    return text


def _unwrap(text: str) -> str:
    """Join the lines that a terminal broke at its edge, perhaps in mid-word."""
    lines = text.split("\n")
    lengths = sorted([length for length in map(len, lines) if length >= _NARROWEST])
    if not lengths:
        return text
    width = lengths[-1]
    if width not in _TERMINAL_WIDTHS and lengths[-3:] != [width] * 3:
        # Prose around the output is not wrapped, so the widest line says nothing; many equal lines do.
        width = _crowded_width(lengths)
        if not width:
            return text
    starts_record = re.compile(_NEW_RECORD).match
    pieces = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        # Lines of a log or a box are equally long too, but they also begin alike.
        broken = len(line) == width and line[:2] != following[:2] and line[-1] not in "│╮╯-=~^"
        pieces.append(line if broken and not starts_record(following) else line + "\n")
    return "".join(pieces)


def _crowded_width(ordered: list[int]) -> int | None:
    """The commonest length of the long lines, if four have it and at most half as many are longer."""
    long = ordered[bisect_left(ordered, _TERMINAL_WIDTHS[0]) :]
    if not (crowded := [*compress(long, map(eq, long, long[3:]))]):  # each, three times less than it occurs
        return None
    width = max(dict.fromkeys(reversed(crowded)), key=crowded.count)
    return width if long.count(width) >= 2 * (len(long) - bisect_right(long, width)) else None


def _unbox(text: str) -> str:
    """Take off the frame that rich draws, joining the paths that it broke at the right edge."""
    text = re.sub(r"(?<=│ )(?:[^\s│]{20,}+ │\n *│ (?=\S))+", lambda rows: re.sub(r"[\s│]", "", rows[0]), text)
    return "\n".join(line.rstrip("│ ").removeprefix("│ ").replace("│", " ") for line in text.split("\n"))
