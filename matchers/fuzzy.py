"""Near matches, with rapidfuzz: a typo is forgiven, a different word is not."""

from functools import cache
from itertools import accumulate
from operator import itemgetter

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel, LCSseq

from ..kb.letters import letter_mask
from ..kb.patterns import Pattern
from .align import Haystack, Span

_MIN_SCORE = 80
_MIN_RUN = 10
_MIN_SHARED_WORDS = 5
_CONTRACTED = {"not": 1, "cannot": 2}
# Words that someone retyping a message drops or changes without changing its sense.
_SMALL_WORDS = frozenset("a an the to be is are was of on in at for it its and but has have been that".split())  # noqa: SIM905


def locate_nearly(words: tuple[str, ...], haystack: Haystack, start: int, end: int) -> list[Span]:
    run = "".join(words)
    if len(run) < _MIN_RUN:
        return []
    rough = fuzz.partial_ratio_alignment(run, haystack.letters[start:end], score_cutoff=_MIN_SCORE)
    if not rough:
        return []
    # The rough window is as long as the run; the true one is longer or shorter by what was added or dropped.
    margin = len(run) // 6
    offset = max(start + rough.dest_start - margin, start)
    window = haystack.letters[offset : min(start + rough.dest_end + margin, end)]
    if len(run) - LCSseq.similarity(run, window) > sum(map(_letters_to_spare, words)):
        return []
    edges = _word_edges(haystack, offset, offset + len(window))
    left, right = start + rough.dest_start, start + rough.dest_end
    spans = [
        (first, last, Indel.distance(run, haystack.letters[first:last]))
        for first in edges
        if abs(first - left) <= margin
        for last in edges
        if abs(last - right) <= margin and first < last
    ]
    best = min(spans, key=itemgetter(2), default=None)
    return [best] if best and _keeps_every_word(words, haystack.letters[best[0] : best[1]]) else []


def _word_edges(haystack: Haystack, start: int, end: int) -> list[int]:
    """Of the letters from `start` to `end`, those that begin a word, and the end of the last."""
    before, after = max(start - 1, 0), min(end, len(haystack.letters) - 1)
    words = letter_mask(haystack.text[haystack.position(before) : haystack.position(after) + 1]).split(b"\0")
    return [at for at in dict.fromkeys(accumulate(map(len, words), initial=before)) if start <= at <= end]


def _keeps_every_word(words: tuple[str, ...], found: str) -> bool:
    run = "".join(words)
    edits = Indel.editops(run, found)
    lost = {edit.src_pos for edit in edits if edit.tag == "delete"}
    added = "".join(found[edit.dest_pos] for edit in edits if edit.tag == "insert")
    if "not" in added or any(map(str.isdigit, added)):
        return False
    start = 0
    for word in words:
        if len(lost.intersection(range(start, start + len(word)))) > _letters_to_spare(word):
            return False
        start += len(word)
    return True


@cache
def _letters_to_spare(word: str) -> int:
    """None for a short name or a number, such as "cpu" or "126": one letter's change makes it another."""
    if word in _SMALL_WORDS:
        return len(word)
    return _CONTRACTED.get(word, (len(word) - 1) // 4 if word.isalpha() else 0)


def resemblance(pattern: Pattern, words: tuple[str, ...]) -> float:
    """The share of a wording's words that a message has in the same order, or 0 when they are too few to tell."""
    wanted = sum(pattern.words, ())
    shared = LCSseq.similarity(wanted, words)
    return shared / len(wanted) if shared >= _MIN_SHARED_WORDS else 0
