"""Find one wording in a text, exactly or nearly, and read its slots."""

import re
from functools import cache
from typing import Any

from ..kb.letters import letter_mask, letters
from ..kb.patterns import Gap, Pattern

_MAX_GAP = 400
_OCCURRENCES_TRIED = 8
_WORD_GOES_ON = re.compile(r"[a-z0-9]|_+[A-Za-z0-9]")
# People type "X" or "..." for figures that they leave out.
_LEFT_OUT = r"[\W_]*+(?:(?:[A-Z]{1,2}|x+)\b[\W_]*+)*+"
_BETWEEN, _BEFORE, _AFTER = r"\W*?%s\W*", r"(?<![\w.])%s\W*$", r"\W{0,40}?%s"

Span = tuple[int, int, int]  # where a run starts and ends among a haystack's letters, and how many of them differ


class Haystack:
    """A text, its letters, and the way back from one to the other."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.letters = letters(text)
        self._whole_mask = self._mask = b""
        self._struck = len(text)

    def position(self, letter: int) -> int:
        """Where a letter stands in the text. So few are asked for that striking out those before it beats a table."""
        if letter < self._struck:
            self._whole_mask = self._mask = self._whole_mask or letter_mask(self.text)
            self._struck = 0
        self._mask = self._mask.replace(b"\1", b"\0", letter - self._struck)
        self._struck = letter
        return self._mask.find(1)


class Alignment:
    def __init__(self, start: int, end: int, similarity: float, slots: dict[str, Any]) -> None:
        self.start = start
        self.end = end
        self.similarity = similarity
        self.slots = slots


def align(pattern: Pattern, haystack: Haystack) -> list[Alignment]:
    """Each place where every run is found exactly and in order, with values of the right types between them."""
    starts = locate(pattern, 0, haystack, 0, len(haystack.letters), False)
    return [found for first in starts if (found := follow(pattern, haystack, first, False))]


def locate(pattern: Pattern, number: int, haystack: Haystack, start: int, end: int, fuzzy: bool) -> list[Span]:
    """The first few places of one run."""
    run = pattern.runs[number]
    at = haystack.letters.find(run, start, end)
    if at < 0 and fuzzy:
        from .fuzzy import locate_nearly  # most pastes are exact, and never pay for importing rapidfuzz

        return locate_nearly(pattern.words[number], haystack, start, end)
    spans: list[Span] = []
    while at >= 0 and len(spans) < _OCCURRENCES_TRIED:
        spans.append((at, at + len(run), 0))
        at = haystack.letters.find(run, at + 1, end)
    return spans


def follow(pattern: Pattern, haystack: Haystack, first: Span, fuzzy: bool) -> Alignment | None:
    """The whole wording, given where its first run is."""
    runs, _, gaps, size = pattern
    text, slots = haystack.text, {}
    opening, reached, edits = first
    start, end = haystack.position(opening), haystack.position(reached - 1) + 1
    for number in range(1, len(runs)):
        limit = reached + _MAX_GAP + len(runs[number])
        for run_start, run_end, run_edits in locate(pattern, number, haystack, reached, limit, fuzzy):
            if _read_between(gaps[number], text[end : haystack.position(run_start)], slots):
                reached, end, edits = run_end, haystack.position(run_end - 1) + 1, edits + run_edits
                break
        else:
            return None
    before, after = gaps[0], gaps[-1]
    if not after.regex and _WORD_GOES_ON.match(text, end):
        return None  # the wording's last word is only the start of a longer one
    # A message may be cut short at either end, so the slots there can be missing.
    if before.regex and (found := _reader(_BEFORE, before.regex).search(text[max(start - 120, 0) : start])):
        before.read(found, slots)
        start -= len(found[0])
    if after.regex and (found := _reader(_AFTER, after.regex).match(text[end : end + _MAX_GAP].replace("\n", " "))):
        after.read(found, slots)
        end += found.end()
    return Alignment(start, end, 1 - edits / size, slots)


@cache
def _reader(frame: str, regex: str) -> re.Pattern[str]:
    return re.compile(frame % regex, re.IGNORECASE | re.ASCII)


def _read_between(gap: Gap, text: str, slots: dict[str, Any]) -> bool:
    if len(text) > _MAX_GAP:
        return False
    reader = _reader(_BETWEEN, gap.regex)
    # A line break may stand for a space, or may have cut a value in two.
    found = reader.fullmatch(" ".join(text.split())) or ("\n" in text and reader.fullmatch(text.replace("\n", "")))
    if found:
        gap.read(found, slots)
    return bool(found or re.fullmatch(_LEFT_OUT, text))
