"""Paste -> errors -> root -> signature -> ranked causes."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from ..kb import KnowledgeBase, load_kb
from .causes import explain
from .paste import read_paste
from .paste.excerpt import LARGE
from .result import Diagnosis, Error, Guess, OtherError, Result
from .roots import Finding, find_roots
from .signatures import may_hold_a_message, near_signatures
from .source import analyse

if TYPE_CHECKING:
    from pathlib import Path

    from ..patches.case import Observation
    from ..patches.project import Project

_built_in = cache(load_kb)


def diagnose(
    text: str,
    source: Project | Path | str | None = None,
    *,
    kb: KnowledgeBase | None = None,
    observed: Observation | None = None,
    earlier: Iterable[str] = (),
) -> Result:
    """Diagnose the root error of a paste, against the built-in entries unless given others by `load_kb`.

    `source` is the folder of the code that failed. Its files are read, and neither imported nor changed.
    `earlier` are the signatures of the errors that came before this one in a conversation.
    """
    if isinstance(source, str | os.PathLike) and not os.path.isdir(source):
        raise NotADirectoryError(f"{source} is not a folder")
    kb = _built_in() if kb is None else kb
    paste = read_paste(text)
    paste.earlier_errors = tuple(earlier)
    findings = find_roots(kb, paste) or _search_whole_log(kb, text)
    if not findings:
        return Result(None, [], [], [], paste.versions, None)
    root, *others = findings
    error, separate = _error(root), [OtherError(_error(other), _diagnoses(other)) for other in others]
    if not root.match:
        near = near_signatures(kb, root.scene)
        guesses = [Guess(signature, kb[signature].title, round(score, 2)) for signature, score in near]
        return Result(error, [], separate, guesses, paste.versions, None)
    diagnosis, changes, patch, risk, notes = analyse(root.match, source, observed)
    notes = [*notes, f"Unsafe: {risk}."] if risk else notes
    return Result(error, [diagnosis], separate, [], paste.versions, "matched", patch, not risk, None, notes, changes)


def _search_whole_log(kb: KnowledgeBase, text: str) -> list[Finding]:
    """A large log is read only around signs of an error, and `print(error)` leaves none."""
    if len(text) <= LARGE:
        return []
    for start in range(0, len(text), LARGE - 2_000):
        chunk = text[start : start + LARGE]
        if may_hold_a_message(kb, chunk) and (findings := find_roots(kb, read_paste(chunk))):
            return findings
    return []


def _error(finding: Finding) -> Error:
    error = finding.scene.error
    return Error(error.type, error.message, error.frames, error.user_frame)


def _diagnoses(finding: Finding) -> list[Diagnosis]:
    return [explain(finding.match)] if finding.match else []
