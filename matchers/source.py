"""Let the user's source, or the code in their paste, decide the cause and give a patch."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from ..patches import FAULTS, FOUND_WITHOUT_A_FRAME
from .causes import Lead, explain
from .evidence import Scene
from .paste import Frame
from .result import Diagnosis, Location
from .signatures import Match

if TYPE_CHECKING:
    from pathlib import Path

    from ..patches.case import Case, Observation
    from ..patches.changes import Change
    from ..patches.finding import Finding
    from ..patches.project import Project

OBSERVED = 100  # a run outweighs everything
_PLACES_A_TENSOR = re.compile(r"self\.\w+(\[.*\])? ?= |\.(cuda|to)\(|torch\.[a-z]\w+\(")


class Analysis(NamedTuple):
    diagnosis: Diagnosis
    changes: list[Change]
    patch: str | None
    risk: str
    notes: list[str]


def analyse(match: Match, source: Project | Path | str | None, observed: Observation | None) -> Analysis:
    signature, scene = match.evidence.entry.id, match.evidence.scene
    if signature not in FAULTS or not (source or _is_telling(signature, scene)):
        return Analysis(explain(match), [], None, "", [])
    from ..patches.analysis import trace
    from ..patches.case import Case
    from ..patches.changes import changes_for, diff

    project, exact = _open(source, scene.paste.snippets)
    error = scene.error
    case = Case(project, signature, f"{error.whole_line} {error.message}", error.frames, match.evidence, observed)
    findings = trace(case)
    leads = [_lead(finding, observed) for finding in findings if finding.cause]
    diagnosis = explain(match, leads or _seen(observed, project))
    first, *rest = diagnosis.causes
    # A finding with no cause is the place, and the mend, for whichever cause it is.
    chosen = next((each for each in findings if not each.cause or (each.cause == first.id and diagnosis.settled)), None)
    if chosen and not chosen.cause:
        diagnosis = diagnosis._replace(causes=[first._replace(location=Location(*chosen.place)), *rest])
    changes = (
        changes_for(chosen.edits)
        if chosen and exact and not case.ambiguous and (case.failing or not case.edited)
        else []
    )
    notes = case.notes[-1:]
    if source and not changes and not notes:
        notes = [f"No diff: {_why_no_diff(case, error.user_frame, located=bool(first.location or chosen))}."]
    return Analysis(diagnosis, changes, diff(changes), chosen.risk if chosen and changes else "", notes)


def _is_telling(signature: str, scene: Scene) -> bool:
    """Parsing costs more than the rest of a diagnosis, and most pasted code cannot show the fault."""
    code = "\n".join(scene.paste.snippets)
    if not code or (signature == "device-mismatch" and not _PLACES_A_TENSOR.search(code)):
        return False
    lines = (frame.code.split() for frame in scene.error.frames if frame.code and not frame.library)
    if any(max(words, key=len) in code for words in lines):
        return True
    return signature in FOUND_WITHOUT_A_FRAME and re.search(FOUND_WITHOUT_A_FRAME[signature], code) is not None


def _open(source: Project | Path | str | None, snippets: list[str]) -> tuple[Project, bool]:
    """The code, and whether it is exactly the user's, so that a diff would fit it."""
    from pathlib import Path

    from ..patches import pasted
    from ..patches.project import Project

    if source:
        return source if isinstance(source, Project) else Project(Path(source)), True
    return pasted.assemble(snippets)


def _seen(observed: Observation | None, project: Project) -> list[Lead]:
    """What a run showed, where the source adds nothing to it."""
    if not (observed and observed.cause):
        return []
    name, line = observed.place or ("", 0)
    file = project.get(name) if name else None
    values = _names("".join(observed.attributes[-1:]))
    return [Lead(observed.cause, OBSERVED, "the run showed it", file and Location(name, line, file.line(line)), values)]


def _why_no_diff(case: Case, own: Frame | None, located: bool) -> str:
    if case.library:
        nearest = f". Your nearest frame is {own.file}:{own.line}" if own else ""
        return f"the failing line is in the installed package `{case.library}`, which is never patched{nearest}"
    if case.frames and not case.stops:
        return "none of the traceback's files is in this folder"
    return "no mend here is sure to be right" if located else "the source does not show which line is at fault"


def _names(attribute: str) -> dict[str, str]:
    """As the entry's texts call it."""
    return {"attribute": attribute, "container": attribute} if attribute else {}


def _lead(finding: Finding, observed: Observation | None) -> Lead:
    weight = OBSERVED if observed else finding.weight
    return Lead(finding.cause, weight, finding.clue, Location(*finding.place), _names(finding.attribute), finding.fix)
