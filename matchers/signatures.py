"""Which signature an error has, and which errors stand in a text with no exception around them."""

from __future__ import annotations

import re
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING

from ..kb import KnowledgeBase
from ..kb.letters import letters, split_words
from .align import Alignment, Haystack, Span, follow, locate
from .evidence import Evidence, Scene, is_for
from .frameworks import meets
from .paste import Paste
from .paste.errors import error_around
from .paste.message import has_prose, line_before, prose_start
from .paste.snippets import is_code

if TYPE_CHECKING:
    from ..kb.index import Candidate
    from ..kb.schema import Role, Wording

MIN_CONFIDENCE = 0.8
_TYPED, _UNTYPED = 0.99, 0.95
_MIN_RESEMBLANCE = 0.8
_MAX_GUESSES = 3
_NEXT_LINES = 80
_DENIAL = r"(?:\bnot|n't|\bnever|\bno longer) (?:get|see|have|hit)\w* (?:an?y? |the )?[\"`']?$"
_LEAD_IN = 400  # how far past a message's seeming end its wording may start
_SHORTEST_ALONE = 14  # letters; a shorter wording turns up in ordinary prose


class Match:
    def __init__(self, evidence: Evidence, wording: Wording, found: Alignment, confidence: float, size: int) -> None:
        self.evidence = evidence
        self.wording = wording
        self.start = found.start
        self.end = found.end
        self.confidence = confidence
        self.role: Role = wording.role or evidence.entry.role
        self.strength = not evidence.entry.generic, size * confidence


def match_error(kb: KnowledgeBase, scene: Scene) -> Match | None:
    error, haystack = scene.error, scene.haystack
    length = error.extent.end - error.extent.start or len(haystack.text)

    def scene_at(found: Alignment) -> Scene | None:
        return scene if found.start < length or found.end < prose_start(haystack.text[:_LEAD_IN]) else None

    matches = _matches(haystack, _fitting(kb.exactly_in(haystack.letters), error.type), scene_at)
    if matches is None:
        matches = _matches(haystack, _fitting(kb.nearly_in(haystack.letters), error.type), scene_at, fuzzy=True)
    # A launcher's or a scheduler's line may follow any error, and is not part of it.
    matches = [match for match in matches or () if match.start < length or match.role in ("error", "follow-on")]
    if not matches:
        return _match_without_message(kb, scene)
    if len(matches) > 1:
        matches = _winners([match for match in matches if not match.evidence.entry.generic] or matches)
    if matches and error.paragraph:
        error.extend_to(error.extent.start + matches[0].end)
    return matches[0] if matches else None


def _match_without_message(kb: KnowledgeBase, scene: Scene) -> Match | None:
    error = scene.error
    if not scene.paste.text[error.end :].strip("` \n") and scene.failing_raise:
        # The paste is cut off in the message, but the line that raised it has its wording.
        matches = _winners(_matches_in(kb, scene.failing_raise, scene))
    elif error.type and "." in error.type:
        # Some exceptions have hundreds of messages, and one meaning.
        matches = [match for match in _matches_in(kb, error.type, scene) if match.wording.wording == error.type]
    else:
        return None
    return matches[0] if matches else None


def _matches_in(kb: KnowledgeBase, text: str, scene: Scene) -> list[Match]:
    haystack = Haystack(text)
    return _matches(haystack, kb.exactly_in(haystack.letters), lambda _: scene) or []


def match_bare_messages(kb: KnowledgeBase, paste: Paste, start: int, end: int, raised: set[str | None]) -> list[Match]:
    """The known messages in a stretch of text that has no exception in it.

    `raised` are the signatures of the paste's exceptions, with None for an unknown one. A title adds nothing to those.
    """
    haystack = Haystack(paste.text[start:end])
    candidates = _fitting(kb.exactly_in(haystack.letters), None)
    if raised and raised.issuperset([entry.id for entry, wording, _ in candidates if is_for(wording, "")]):
        return []

    def scene_at(found: Alignment) -> Scene | None:
        if _is_only_mentioned(paste.text, start + found.start):
            return None
        return Scene(paste, error_around(paste.text, start + found.start, start + found.end, start, end))

    matches = _matches(haystack, candidates, scene_at)
    if matches is None and not raised:
        matches = _matches(haystack, _fitting(kb.nearly_in(haystack.letters), None), scene_at, fuzzy=True)
    kept: list[Match] = []
    for match in _winners(matches or []):
        if not match.evidence.entry.in_warnings and "Warning: " in match.evidence.scene.error.whole_line:
            continue
        error = kept[-1].evidence.scene.error if kept and kept[-1].evidence.entry is match.evidence.entry else None
        if error and start + match.start - error.end < _NEXT_LINES:
            error.extend_to(match.evidence.scene.error.end)  # one complaint, over several lines
        else:
            kept.append(match)
    return kept


def may_hold_a_message(kb: KnowledgeBase, text: str) -> bool:
    """A quick look, before a piece of a large log is read."""
    return bool(_fitting(kb.exactly_in(letters(text)), None))


def _is_only_mentioned(text: str, at: int) -> bool:
    """In a string of the pasted code, or in a sentence that says it did not happen."""
    lead = line_before(text, at, 200)
    if lead.count('"') % 2 or lead.count("'") % 2:
        line = lead + text[at : at + 300].partition("\n")[0]
        if is_code(line) and "Error" not in lead:
            return True
    return has_prose(lead) and bool(re.search(_DENIAL, lead))


def _fitting(candidates: list[Candidate], error_type: str | None) -> list[Candidate]:
    """A short wording, such as a KeyError's "model", counts only after an exception of its type."""
    return [
        (entry, wording, pattern)
        for entry, wording, pattern in candidates
        if pattern.size >= _SHORTEST_ALONE or wording.text or (error_type and is_for(wording, error_type))
    ]


def _matches(
    haystack: Haystack, candidates: list[Candidate], scene_at: Callable[[Alignment], Scene | None], fuzzy: bool = False
) -> list[Match] | None:
    """None when no telling wording is there, not even one whose conditions fail. Only then is a near one sought."""
    matches, aligned = [], False
    seen: dict[tuple[str, Span], tuple[Alignment | None, Scene | None]] = {}  # entries can share a wording
    for entry, wording, pattern in candidates:
        for first in locate(pattern, 0, haystack, 0, len(haystack.letters), fuzzy):
            if (key := (wording.wording, first)) not in seen:
                found = follow(pattern, haystack, first, fuzzy)
                seen[key] = found, found and scene_at(found)
            found, scene = seen[key]
            if not (found and scene):
                continue
            aligned = aligned or pattern.size >= _SHORTEST_ALONE
            confidence = (_TYPED if scene.error.type else _UNTYPED) * found.similarity
            evidence = Evidence(scene, entry, found.slots)
            if confidence >= MIN_CONFIDENCE and evidence.admits(wording):
                matches.append(Match(evidence, wording, found, confidence, pattern.size))
                break
    return matches if aligned or matches else None


def _winners(matches: list[Match]) -> list[Match]:
    """In order of position. Of overlapping matches the longest wording wins; in a tie of two signatures, neither."""
    if len(matches) < 2:
        return matches
    winners, remaining = [], sorted(matches, key=attrgetter("start"))
    while remaining:
        rivals = [match for match in remaining if match.start < remaining[0].end]
        best = max(rivals, key=attrgetter("strength", "end"))
        if len({id(match.evidence.entry) for match in rivals if match.strength == best.strength}) == 1:
            winners.append(best)
        remaining = remaining[len(rivals) :]
    return winners


def near_signatures(kb: KnowledgeBase, scene: Scene) -> list[tuple[str, float]]:
    """Entries that resemble an error without matching it. One that its own conditions rule out is not near."""
    opening = scene.haystack.text[:_LEAD_IN]
    if not (faint := kb.faintly_in(letters(opening))):
        return []
    from .fuzzy import resemblance

    words = split_words(opening)
    scores: dict[str, float] = {}
    for entry, wording, pattern in faint:
        score = resemblance(pattern, words)
        if (
            score >= max(_MIN_RESEMBLANCE, scores.get(entry.id, 0))
            and meets(scene, "no-rival")
            and Evidence(scene, entry, {}).admits(wording)
        ):
            scores[entry.id] = score
    return sorted(scores.items(), key=lambda each: -each[1])[:_MAX_GUESSES]
