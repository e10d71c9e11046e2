"""`kbmatch check`: the faults that source shows with no traceback."""

import os
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ..kb import KnowledgeBase
from ..patches import analysis
from ..patches.changes import Change, changes_for, diff
from ..patches.finding import Finding
from ..patches.project import Project
from .result import Location, plain


class Found(NamedTuple):
    signature: str
    cause: str
    title: str
    clue: str
    location: Location
    fix: str
    risk: str  # why its patch is unsafe, if it is


class Report(NamedTuple):
    findings: list[Found]
    patch: str | None
    patch_safe: bool
    notes: list[str]
    root: Path
    safe_changes: list[Change]

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(getattr(self, name)) for name in ("findings", "patch", "patch_safe", "notes")}


def check(paths: Sequence[Path], kb: KnowledgeBase) -> Report:
    """One folder is the project. Files, as pre-commit passes them, are checked as part of the current folder's."""
    whole = len(paths) == 1 and paths[0].is_dir()
    resolved = [path.resolve() if path.is_dir() else path.parent.resolve() / path.name for path in paths]
    inside = all(path.is_relative_to(Path.cwd().resolve()) for path in resolved)
    root = (
        resolved[0]
        if whole
        else Path.cwd().resolve()
        if inside
        else Path(os.path.commonpath([each.parent for each in resolved]))
    )
    project = Project(root)
    chosen = [path.relative_to(root).as_posix() for path in resolved]
    names = [
        name
        for path, start in zip(resolved, chosen, strict=True)
        for name in (
            [each for each in project.names if start == "." or each.startswith(f"{start}/")]
            if path.is_dir()
            else [start]
        )
    ]
    findings = analysis.check(project, dict.fromkeys(names))
    risky = any(each.risk and each.edits for each in findings)
    changes = _changes(findings)
    safe = _changes([each for each in findings if not each.risk]) if risky else changes
    notes = project.notes + ([] if names else [f"there is no Python file in {paths[0]}"])
    return Report([_found(each, kb) for each in findings], diff(changes), not risky, notes, root, safe)


def _changes(findings: list[Finding]) -> list[Change]:
    """File by file, so that edits which do not fit cost only their own file's patch."""
    by_file = groupby(findings, lambda finding: finding.place[0])
    changes = [changes_for(edit for finding in own for edit in finding.edits) for _, own in by_file]
    names = Counter(change.name for each in changes for change in each)
    return [change for each in changes if all(names[change.name] == 1 for change in each) for change in each]


def _found(finding: Finding, kb: KnowledgeBase) -> Found:
    cause = next(each for each in kb[finding.signature].causes if each.id == finding.cause)
    fix = finding.fix or cause.fix[-1].fixed or ""
    risk = finding.risk if finding.edits else ""
    return Found(finding.signature, cause.id, cause.title, finding.clue, Location(*finding.place), fix, risk)
