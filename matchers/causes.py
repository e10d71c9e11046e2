"""Rank a signature's causes by their clues, and choose the question that would settle them."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, NamedTuple

from .evidence import Evidence
from .result import Answer, Diagnosis, Example, Location, Question, RankedCause
from .signatures import Match

if TYPE_CHECKING:
    from ..kb.schema import Cause

# A cause is named as *the* cause when its clues weigh this much, and lead the next by this much.
SETTLING_WEIGHT, SETTLING_LEAD = 3, 2
LIKELY_CAUSES = 3
_SCORE, _WEIGHT = attrgetter("score"), itemgetter(0)


class Lead(NamedTuple):
    """A clue from outside the paste: from a run, or from the source."""

    cause: str
    weight: int
    clue: str
    location: Location | None
    values: dict[str, str]  # for the entry's texts
    fix: str = ""


def explain(match: Match, leads: Sequence[Lead] = ()) -> Diagnosis:
    evidence = match.evidence
    entry = evidence.entry
    strongest = {lead.cause: lead for lead in sorted(leads, key=lambda lead: -lead.weight)[::-1]} if leads else {}
    weighed = [_weighed(cause, evidence, strongest.get(cause.id)) for cause in entry.causes]
    possible = [each for each in weighed if each[0] > -SETTLING_WEIGHT] or weighed
    # The sort is stable, and an entry lists its commonest cause first.
    causes = sorted([_ranked(evidence, *each) for each in possible], key=_SCORE, reverse=True)
    settled = len(causes) == 1 or causes[0].score >= max(SETTLING_WEIGHT, causes[1].score + SETTLING_LEAD)
    summary = evidence.say(entry.summary) or entry.title
    question = None if settled else _question(evidence, [cause.id for cause in causes])
    return Diagnosis(entry.id, round(match.confidence, 2), summary, settled, causes, question, entry.references)


def _weighed(cause: Cause, evidence: Evidence, lead: Lead | None) -> tuple[int, list[str], Cause, Lead | None]:
    """Its score, and the clues that speak for it, the weightiest first."""
    score, shown = 0, []
    for clue in cause.clues:
        if said := evidence.holds(clue) and (clue.fixed or evidence.filled(clue)):
            score += clue.weight
            shown.append((clue.weight, said))
    if lead:
        score += lead.weight
        shown.append((lead.weight, lead.clue))
    shown.sort(key=_WEIGHT, reverse=True)
    return score, [said for weight, said in shown if weight > 0 and said] if shown else [], cause, lead


def _ranked(evidence: Evidence, score: int, clues: list[str], cause: Cause, lead: Lead | None) -> RankedCause:
    if lead:
        evidence.update(lead.values)
    explanation, fix = evidence.say(cause.explain), (lead and lead.fix) or evidence.say(cause.fix)
    repro = cause.repro
    example = Example(repro.broken, repro.fixed) if repro and (repro.is_plain or evidence.holds(repro)) else None
    return RankedCause(cause.id, cause.title, score, clues, explanation, fix, example, lead and lead.location)


def _question(evidence: Evidence, ranked: list[str]) -> Question | None:
    """The first of the questions whose answers tell the most of the likeliest causes apart."""
    questions = [question for question in evidence.entry.questions if evidence.holds(question)]
    likely = ranked[:LIKELY_CAUSES]
    best = max(questions, key=lambda question: [cause in question.answers for cause in likely], default=None)
    if not best or not any(cause in best.answers for cause in likely):
        return None
    answers = [Answer(best.answers[cause], cause) for cause in ranked if cause in best.answers]
    return Question(evidence.say(best.ask), answers)
