"""Turn validated entries into what the cache stores."""

import io
import pickle
from collections import Counter
from collections.abc import Iterable
from dataclasses import is_dataclass
from itertools import chain
from typing import Any

from .index import ANCHOR_LENGTH, ANCHORS_PER_WORDING, KEY_LENGTH, Compiled, Fields
from .patterns import Pattern, compile_wording
from .schema import Entry


class _FieldsOnly(pickle.Pickler):
    def reducer_override(self, obj: Any) -> Any:
        return (Fields, (), vars(obj)) if is_dataclass(obj) else NotImplemented


def _pickled(entry: Entry) -> bytes:
    _FieldsOnly(buffer := io.BytesIO()).dump(entry)
    return buffer.getvalue()


def compile_entries(entries: Iterable[Entry]) -> Compiled:
    entries = sorted(entries, key=lambda entry: entry.id)
    patterns = {
        (entry.id, number): compile_wording(message.wording)
        for entry in entries
        for number, message in enumerate(entry.messages)
    }
    keys = " ".join(_keys(list(patterns.values()))).encode()
    grams, frequency = _grams(patterns.values(), ANCHOR_LENGTH)
    anchors = " ".join(anchor for each in grams for anchor in _spread_anchors(each, frequency)).encode()
    # In a short wording the anchors overlap, so one typo can break several.
    is_long = (len(each) >= ANCHORS_PER_WORDING * ANCHOR_LENGTH for each in grams)
    enough = bytes(ANCHORS_PER_WORDING - 1 if long else 1 for long in is_long)
    return Compiled({entry.id: _pickled(entry) for entry in entries}, keys, anchors, list(patterns), enough)


def _grams(patterns: Iterable[Pattern], longest: int) -> tuple[list[list[str]], Counter[str]]:
    """Each wording's letter sequences, and how many wordings have each."""
    grams = []
    for pattern in patterns:
        length = min(longest, max(map(len, pattern.runs)))
        grams.append([run[start : start + length] for run in pattern.runs for start in range(len(run) - length + 1)])
    return grams, Counter(chain.from_iterable(map(set, grams)))


def _keys(patterns: list[Pattern]) -> list[str]:
    """A rare gram that starts with a rare letter, so that the scan of other text stays in a few, cached states."""
    grams, frequency = _grams(patterns, KEY_LENGTH)
    letters = Counter("".join(run for pattern in patterns for run in pattern.runs))
    return [min(each, key=lambda gram: frequency[gram] * letters[gram[0]]) for each in grams]


def _spread_anchors(grams: list[str], frequency: Counter[str]) -> list[str]:
    """The rarest gram of each third of a wording, as far apart as can be, so that a typo leaves one of them whole."""
    step = -(-len(grams) // ANCHORS_PER_WORDING)
    parts = [grams[start : start + step] for start in range(0, len(grams), step)]
    parts[-1].reverse()
    return [min(part, key=frequency.__getitem__) for part in (parts * ANCHORS_PER_WORDING)[:ANCHORS_PER_WORDING]]
