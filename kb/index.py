"""The compiled knowledge base: entries, and the rare letter sequences that shortlist their wordings."""

from __future__ import annotations

import pickle
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from .anchors import Anchors
from .patterns import Pattern, compile_wording

if TYPE_CHECKING:
    from .schema import Entry, Wording

    Candidate = tuple[Entry, Wording, Pattern]

# A wording that is there exactly is found by its key. One with a typo still has some of its anchors.
KEY_LENGTH, ANCHOR_LENGTH, ANCHORS_PER_WORDING = 14, 11, 3


class Fields:
    """A part of an entry, as the cache gives it back. That spares a call the schema's slow import."""


class Compiled(NamedTuple):
    """What the cache stores. Entries stay pickled, so a call pays only for those that it looks at."""

    entries: dict[str, bytes]
    keys: bytes  # that of each wording in turn, between spaces: one string loads far faster than thousands
    anchors: bytes  # likewise
    wordings: list[tuple[str, int]]  # the signature, and the place in its `messages`
    enough: bytes  # for each wording, how many of its anchors a near match has


class KnowledgeBase(Mapping[str, "Entry"]):
    def __init__(self, compiled: Compiled) -> None:
        self._pickled = compiled.entries
        self._entries: dict[str, Entry] = {}
        self._candidates: dict[int, Candidate] = {}
        self._compiled = compiled
        self._keys = Anchors(compiled.keys, KEY_LENGTH)
        self._anchors = Anchors(compiled.anchors, ANCHOR_LENGTH)

    def __getitem__(self, signature: str) -> Entry:
        if signature not in self._entries:
            self._entries[signature] = pickle.loads(self._pickled[signature])
        return self._entries[signature]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pickled)

    def __len__(self) -> int:
        return len(self._pickled)

    def exactly_in(self, letters: str) -> list[Candidate]:
        """The wordings whose runs are all among these letters."""
        found = []
        for place in sorted(self._keys.found_in(letters)):
            candidate = self._candidates.get(place) or self._candidate(place)
            if candidate[2].has_every_run_in(letters):
                found.append(candidate)
        return found

    def nearly_in(self, letters: str) -> list[Candidate]:
        """Those with enough of their anchors to be there with a typo."""
        places, enough = self._anchored(letters), self._compiled.enough
        return [self._candidate(place) for place, hits in groupby(places) if len([*hits]) >= enough[place]]

    def faintly_in(self, letters: str) -> list[Candidate]:
        return [*map(self._candidate, dict.fromkeys(self._anchored(letters)))]

    def _anchored(self, letters: str) -> list[int]:
        return sorted([hit // ANCHORS_PER_WORDING for hit in self._anchors.found_in(letters)])

    def _candidate(self, place: int) -> Candidate:
        if place not in self._candidates:
            signature, number = self._compiled.wordings[place]
            wording = self[signature].messages[number]
            self._candidates[place] = self[signature], wording, compile_wording(wording.wording)
        return self._candidates[place]
