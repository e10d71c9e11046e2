"""A wording, compiled: its fixed runs of letters, and the gaps between them that hold its slots."""

import re
from functools import cache
from typing import Any, NamedTuple

from .letters import letters, split_words
from .slots import SLOT_TYPES

# A shorter run, such as "x" or "and", turns up inside slot values, so it is matched as part of its gap.
SHORTEST_RUN = 5
SKIPPED = "_"


class Gap(NamedTuple):
    """The text before, between or after the runs. `regex` has a group for each of `slots`."""

    regex: str
    slots: tuple[tuple[str, str], ...]  # name, type

    def read(self, found: re.Match[str], values: dict[str, Any]) -> None:
        """Add what a match of `regex` holds to `values`."""
        for group, (name, kind) in enumerate(self.slots, 1):
            if name != SKIPPED:
                _, parse, parts = SLOT_TYPES[kind]
                values[name] = parse(found[group])
                for suffix, part in parts:
                    values[name + suffix] = part(found[group])


class Pattern(NamedTuple):
    runs: tuple[str, ...]
    words: tuple[tuple[str, ...], ...]  # each run, word by word
    gaps: tuple[Gap, ...]  # one more than runs
    size: int  # fixed letters in all

    def has_every_run_in(self, text_letters: str) -> bool:
        for run in self.runs:  # noqa: SIM110 (the loop takes half the time of `all`)
            if run not in text_letters:
                return False
        return True

    @property
    def slot_names(self) -> set[str]:
        slots = [slot for gap in self.gaps for slot in gap.slots if slot[0] != SKIPPED]
        return {name + suffix for name, kind in slots for suffix in ["", *dict(SLOT_TYPES[kind].parts)]}


@cache
def compile_wording(wording: str) -> Pattern:
    """Raise ValueError when the wording is malformed."""
    runs: list[tuple[str, ...]] = []
    gaps: list[Gap] = []
    pieces: list[str] = []
    slots: list[tuple[str, str]] = []

    def close_gap() -> None:
        gaps.append(Gap(r"\W*?".join(pieces), tuple(slots)))
        pieces.clear()
        slots.clear()

    for number, piece in enumerate(re.split(r"\{(\w+(?::\w*)?)\}", wording)):
        if number % 2:
            name, _, kind = piece.partition(":")
            if kind not in SLOT_TYPES:
                raise ValueError(f"write the slot as {{{name}:TYPE}}, where TYPE is one of {', '.join(SLOT_TYPES)}")
            slots.append((name, kind))
            pieces.append(f"({SLOT_TYPES[kind].pattern})")
            continue
        words = split_words(piece)
        if len(letters(piece)) >= SHORTEST_RUN - (piece == wording):  # with no slot, "RANK" is enough
            close_gap()
            runs.append(words)
        elif words:
            pieces.append(r"[\W_]*".join(words))
    close_gap()
    if not runs:
        raise ValueError(f"needs a run of at least {SHORTEST_RUN} fixed letters")
    joined = tuple(map("".join, runs))
    return Pattern(joined, tuple(runs), tuple(gaps), sum(map(len, joined)))
