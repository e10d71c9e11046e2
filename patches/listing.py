"""Which files under a folder are the project's own Python source."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import re2

from ..kb.textfile import read_small

_NOT_SOURCE = {"site-packages", "dist-packages", "node_modules", "__pycache__"}
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_MAX_IGNORE_FILE, _MAX_DEPTH = 256 * 2**10, 100
Rules = list[tuple[str, Any]]  # each `.gitignore`, innermost first, after its folder and a slash


def is_foreign(folder: str) -> bool:
    marks = (os.path.join(folder, mark) for mark in _ENVIRONMENT_MARKS)
    return os.path.basename(folder) in _NOT_SOURCE or any(map(os.path.exists, marks))


def python_files(root: Path, notes: list[str]) -> list[str]:
    """The names of those that git would not ignore. A folder that cannot be listed is added to the notes."""
    names, folders = [], [(str(root), "", _rules_above(root))]
    while folders:
        folder, prefix, rules = folders.pop()
        if prefix.count("/") > _MAX_DEPTH:
            notes.append(f"{prefix[:60]}... is skipped: it is nested too deeply")
            continue
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            notes.append(f"{prefix.rstrip('/') or '.'} is skipped: {error.strerror}")
            continue
        rules = _rules_in(folder) + rules
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            if entry.name.startswith(".") or entry.is_symlink() or not (is_folder or entry.name.endswith(".py")):
                continue
            if _is_ignored(entry.path + "/" * is_folder, rules):
                continue
            if not is_folder:
                names.append(prefix + entry.name)
            elif not is_foreign(entry.path):
                folders.append((entry.path, f"{prefix}{entry.name}/", rules))
    return sorted(names)


def _rules_in(folder: str | Path) -> Rules:
    try:
        data = read_small(os.path.join(folder, ".gitignore"), _MAX_IGNORE_FILE)
    except OSError:
        return []
    from pathspec import GitIgnoreSpec
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    patterns = []
    for line in data.decode("utf-8-sig", "replace").splitlines():
        with suppress(ValueError, re.error, re2.error):  # git too passes over a line that makes no sense
            pattern = GitIgnoreSpecPattern(line)
            if "[" in line:  # pathspec matches with RE2, which is stricter about sets of characters
                GitIgnoreSpec([pattern])
            patterns.append(pattern)
    try:
        return [(os.path.join(folder, ""), GitIgnoreSpec(patterns))]
    except re2.error:  # too much for RE2's memory
        return []


def _rules_above(root: Path) -> Rules:
    """Those of the repository that the folder is in, unless they ignore the folder itself: it was asked for."""
    top = next((folder for folder in (root, *root.parents) if os.path.exists(folder / ".git")), root)
    rules = [rule for folder in root.parents if folder.is_relative_to(top) for rule in _rules_in(folder)]
    return [] if _is_ignored(f"{root}/", rules) else rules


def _is_ignored(path: str, rules: Rules) -> bool:
    verdicts = (
        spec.check_file(os.fsencode(path.removeprefix(base)).decode(errors="replace")).include for base, spec in rules
    )
    return next((verdict for verdict in verdicts if verdict is not None), False)
