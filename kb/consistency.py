"""Checks that span an entry's fields: every name that it uses exists, and every text can be shown."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any
from unicodedata import normalize

from .expressions import groups_in, names_in, placeholders
from .patterns import compile_wording
from .problems import FieldPath
from .schema import PASTE_NAMES, Clue, Condition, Entry, Question, Variant

Fault = tuple[FieldPath, str]
_MAX_EXPANSION, _MAX_CHAIN = 500, 20


def conditions(value: Any, where: FieldPath = ()) -> Iterator[tuple[FieldPath, Condition]]:
    """Every condition at or under a value: wordings, signs, clues, variants and questions."""
    # What comes from the cache has the schema's fields, but not its classes.
    if hasattr(value, "regexes"):
        yield where, value
    value = getattr(value, "__dict__", value)
    if isinstance(value, list | dict):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            if child and type(child) not in (str, int, bool, tuple):  # most fields are empty or plain text
                yield from conditions(child, (*where, key))


def names_used(entry: Entry) -> Iterator[tuple[FieldPath, str]]:
    for where, condition in conditions(entry):
        if condition.test:
            yield from (((*where, "test"), name) for name in sorted(names_in(condition.test)))
        if say := getattr(condition, "say", None):
            yield from ((where, name) for each in placeholders(say) for name in sorted(names_in(each)))
    for key, expressions in entry.let.items():
        yield from ((("let", key), name) for each in expressions for name in sorted(names_in(each)))


def slot_names(entry: Entry) -> set[str]:
    wordings = [message.wording for message in entry.messages] + entry.details
    return {name for wording in wordings for name in compile_wording(wording).slot_names}


def captured_names(value: Any) -> set[str]:
    return {name for _, each in conditions(value) for _, regex, _ in each.regexes for name in groups_in(regex)}


def inconsistencies(part: Entry, whole: Entry) -> Iterator[Fault]:
    """The faults of one file's `part` of an entry, given the `whole` that it completes."""
    for name in ("title", "messages", "causes"):
        if not getattr(whole, name):
            yield (name,), f"is required, since no other file defines {whole.id}"
    known = {*PASTE_NAMES, *whole.signs, *whole.let} | slot_names(whole) | captured_names(whole)
    for where, name in names_used(part):
        if name not in known:
            yield where, f"`{name}` is not a slot, a sign, a `let` or a named group of this entry"
    yield from _definition_faults(whole)
    yield from _cause_faults(part, whole)
    for where, condition in conditions(part):
        if (isinstance(condition, Clue) or where[0] == "signs") and condition.is_plain:
            yield where, "has no condition, so it would always hold"
        if isinstance(condition, Question):
            yield from _text_faults((*where, "ask"), condition.ask)


def _definition_faults(entry: Entry) -> Iterator[Fault]:
    """Names that use each other can do what YAML aliases can: forty short lines stand for a trillion values."""
    uses: dict[str, list[str]] = {name: [] for name in (*entry.signs, *entry.let)}
    written = [(name, each.test) for name, own in entry.signs.items() for each in own if each.test]
    for name, expression in written + [(name, each) for name, own in entry.let.items() for each in own]:
        defined = names_in(expression) & uses.keys()
        uses[name] += [word for word in re.findall(r"\w+", normalize("NFKC", expression)) if word in defined]

    def place(name: str) -> FieldPath:
        return "let" if name in entry.let else "signs", name

    sizes: dict[str, int] = {}
    depths: dict[str, int] = {}
    try:
        for name in TopologicalSorter(uses).static_order():
            sizes[name] = 1 + sum(sizes[each] for each in uses[name])
            depths[name] = 1 + max((depths[each] for each in uses[name]), default=0)
            if sizes[name] > _MAX_EXPANSION or depths[name] > _MAX_CHAIN:
                yield place(name), "is defined through too many other names"
                return
    except CycleError as error:
        yield place(error.args[1][0]), "is defined in terms of itself"


def _cause_faults(part: Entry, whole: Entry) -> Iterator[Fault]:
    ids = [cause.id for cause in part.causes]
    for number, cause in enumerate(part.causes):
        if cause.id in ids[:number]:
            yield ("causes", number, "id"), "is given twice"
        yield from _text_faults(("causes", number, "explain"), cause.explain)
        yield from _text_faults(("causes", number, "fix"), cause.fix)
    named = [(("examples", "match", n, "cause"), example.cause) for n, example in enumerate(part.examples.match)]
    named += [(("questions", n, "answers", key), key) for n, each in enumerate(part.questions) for key in each.answers]
    for where, cause_id in named:
        if cause_id and all(cause.id != cause_id for cause in whole.causes):
            yield where, f"{whole.id} has no cause {cause_id}"


def _text_faults(where: FieldPath, text: list[Variant]) -> Iterator[Fault]:
    if not text or not text[-1].is_plain or any(placeholders(text[-1].say)):
        yield where, "must end with a variant that has no condition and no {placeholder}: some pastes give no figures"
