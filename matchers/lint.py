"""Checks that need the matcher or the other entries, and the standards that a usable entry can still miss."""

import re
from collections.abc import Iterator

from ..kb import KnowledgeBase, Problem
from ..kb.compiler import compile_entries
from ..kb.consistency import Fault, names_used
from ..kb.folders import Folders
from ..kb.letters import letters
from ..kb.loader import load_entries
from ..kb.patterns import compile_wording
from ..kb.problems import FieldPath
from ..kb.schema import Entry
from .pipeline import diagnose


def lint(folders: Folders = ()) -> tuple[int, list[Problem]]:
    """The number of usable signatures, and every problem of every file."""
    loaded = load_entries(folders)
    kb = KnowledgeBase(compile_entries(loaded.entries.values()))
    problems = list(loaded.problems)
    owners: dict[tuple[str, ...], str] = {}
    for file, part in loaded.files:
        whole = loaded.entries[part.id]
        faults = [*_gaps(part, whole), *_shared_wordings(part, owners), *_wrong_examples(part, kb)]
        faults += [(where, "still has a TODO") for where in _todos(file.data)][:1]
        if file.path.stem != part.id:
            faults.append((("id",), f"differs from the file's name; call the file {part.id}.yaml"))
        problems += [file.problem(*fault) for fault in faults]
    return len(kb), problems


def _todos(data: object, where: FieldPath = ()) -> Iterator[FieldPath]:
    if isinstance(data, list | dict):
        for key, child in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _todos(child, (*where, key))
    elif "TODO" in str(data):
        yield where


def _gaps(part: Entry, whole: Entry) -> Iterator[Fault]:
    if not whole.examples.match:
        yield ("examples", "match"), "needs at least one paste that this entry should match"
    used = {name for _, name in names_used(whole)}
    for group, names in (("signs", part.signs), ("let", part.let)):
        yield from (((group, name), "is never used") for name in names if name not in used)
    wordings = [(("messages", number), each.wording) for number, each in enumerate(part.messages)]
    for where, wording in wordings + [(("details", number), each) for number, each in enumerate(part.details)]:
        for name in re.findall(r"\{([^\W_]\w*):", wording):
            if not used & {name, f"{name}_device", f"{name}_dtype"}:
                yield where, f"the slot `{name}` is never used; name it `_`"
    asked = {cause for question in whole.questions for cause in question.answers}
    for number, cause in enumerate(part.causes):
        if len(whole.causes) > 1 and not cause.clues and cause.id not in asked:
            yield ("causes", number), "has no clue and answers no question, so nothing could single it out"
        if cause.repro and re.search(r"^\s*raise\b", cause.repro.setup + "\n" + cause.repro.broken, re.MULTILINE):
            yield ("causes", number, "repro"), "raises an error itself; a repro must provoke it from torch"
        elif cause.repro and _quotes_the_message(f"{cause.repro.setup}\n{cause.repro.broken}", whole):
            yield ("causes", number, "repro"), "holds the message itself; a repro must provoke it from torch"


def _quotes_the_message(script: str, entry: Entry) -> bool:
    """As a `print`, an `assert` or `sys.exit` could."""
    strings = letters(" ".join(re.findall(r"""(?:"[^"\n]* [^"\n]*"|'[^'\n]* [^'\n]*')""", script)))
    patterns = (compile_wording(message.wording) for message in entry.messages)
    return any(pattern.has_every_run_in(strings) for pattern in patterns)


def _shared_wordings(part: Entry, owners: dict[tuple[str, ...], str]) -> Iterator[Fault]:
    for number, message in enumerate(part.messages):
        if message.is_plain:
            pattern = compile_wording(message.wording)
            owner = owners.setdefault((*pattern.runs, *(gap.regex for gap in pattern.gaps[1:-1])), part.id)
            if owner != part.id:
                yield ("messages", number), f"{owner} has the same wording; give one of them a condition"


def _wrong_examples(part: Entry, kb: KnowledgeBase) -> Iterator[Fault]:
    for number, example in enumerate(part.examples.match):
        found = next(iter(diagnose(example.paste, kb=kb).diagnoses), None)
        if not found or found.signature != part.id:
            yield ("examples", "match", number), f"is taken by {found.signature}" if found else "does not match"
        elif example.cause and found.causes[0].id != example.cause:
            yield ("examples", "match", number), f"ranks {found.causes[0].id} first, not {example.cause}"
    for number, paste in enumerate(part.examples.reject):
        if any(found.signature == part.id for found in diagnose(paste, kb=kb).diagnoses):
            yield ("examples", "reject", number), "matches, but should not"
