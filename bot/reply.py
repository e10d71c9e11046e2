"""What to say about a result or an entry, as parts that any surface can lay out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..matchers.causes import LIKELY_CAUSES
from ..matchers.result import Diagnosis, Error, Example, Location, RankedCause, Result, Run

if TYPE_CHECKING:
    from ..kb.schema import Cause, Entry, Repro, Variant
    from ..matchers.check import Report

_MAX_QUOTED = 400
# C0 and C1 controls, and the marks that reorder text on screen.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

Kind = Literal["title", "prose", "item", "quote", "place", "diff", "link"]


class Part(NamedTuple):
    """A title, prose or item may hold `code spans`. All else in it, and all of the others, is literal text."""

    kind: Kind
    label: str
    text: str


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def printed(parts: Iterable[Part]) -> list[Part]:
    return [Part(kind, label, printable(text)) for kind, label, text in parts]


def hardware_name(kind: str, gpus: int) -> str:
    return "the CPU" if kind == "cpu" else f"{gpus} {'virtual ' * (kind == 'virtual')}GPU{'s' * (gpus != 1)}"


def compose(result: Result) -> list[Part]:
    return printed(_result_parts(result))


def report(found: Report) -> list[Part]:
    """What `check` found."""
    count = len(found.findings)
    parts = [Part("title", "", f"{count or 'no'} finding{'s' * (count != 1)}")]
    for each in found.findings:
        parts += [
            Part("prose", "cause", f"{each.signature}/{each.cause}: {each.clue or each.title}"),
            *place_parts(each.location),
        ]
        parts += [Part("prose", "", each.fix)]
        parts += [Part("prose", "", f"Its patch is unsafe: {each.risk}.")] if each.risk else []
    return printed([*parts, *patch_parts(found.patch)])


def describe(entry: Entry, causes: list[Cause]) -> list[Part]:
    """An entry in general terms, with no paste to draw on."""
    parts = [Part("title", "", f"{entry.id}: {entry.title}")]
    for cause in causes:
        parts += [
            Part("prose", "cause", f"{cause.id}: {cause.title}"),
            Part("prose", "", _general(cause.explain)),
            Part("prose", "fix", _general(cause.fix)),
            *example_parts(cause.repro),
        ]
    parts += listed("link", "see", entry.references)
    return printed(parts)


def _general(text: list[Variant]) -> str:
    """The last variant has no placeholders."""
    return text[-1].fixed or ""


def _result_parts(result: Result) -> Iterator[Part]:
    run = result.run
    if run and not run.example and run.outcome != "failed":
        verdict = "passed" if run.outcome == "passed" else "could not be checked"
        yield Part("title", "", f"{verdict} on {hardware_name(run.hardware, run.gpus)}: {run.detail}")
        if result.error:
            yield from error_parts("error", result.error)
        return
    if not result.error:
        yield Part("title", "", f"failed with no error message: {run.detail}" if run else "no error found")
        return
    diagnosis = next(iter(result.diagnoses), None)
    yield Part("title", "", headline(diagnosis) if diagnosis else "not diagnosed: no entry matches this error")
    yield from error_parts("error", result.error)
    if run:
        yield from run_parts(run)
    if diagnosis:
        yield from _diagnosis_parts(diagnosis, result)
    yield from listed("item", "guesses", [f"{each.signature}: {each.title} (a guess)" for each in result.guesses])
    for error, diagnoses in result.other_errors:
        yield from error_parts("also", error)
        for other in diagnoses:
            yield Part("prose", "", headline(other))
            if other.settled:
                yield Part("prose", "", f"{other.causes[0].explanation} {other.causes[0].fix}")
            else:
                yield Part("prose", "", f"Its causes: `kbmatch explain {other.signature}`")


def proof_of(result: Result) -> str:
    run = result.run
    if not run or run.outcome == "unchecked":
        return "matched; nothing was run" if not (run and run.output) else "matched"
    where = hardware_name(run.hardware, run.gpus)
    if result.proof == "confirmed":
        return f"confirmed on your code, {where}"
    return f"example reproduced, {where}" if result.proof == "example" else "matched; no fix has passed"


def run_parts(run: Run) -> Iterator[Part]:
    where = hardware_name(run.hardware, run.gpus)
    if not run.example:
        yield Part("prose", "run", f"Failed on {where}: {run.detail.rstrip('.')}.")
    elif run.outcome == "failed":
        said = f"On {where}, the example for {run.example} failed this way, and its fix passed."
        yield Part("prose", "run", f"{said} Your code was not run, so this does not make that cause likelier.")
    else:
        yield Part("prose", "run", f"The example for {run.example} could not be checked: {run.detail.rstrip('.')}.")
    if stray := run.stray:
        name = f"`{stray.name}`" if stray.name else "A tensor"
        since = " It has been there since:" if stray.origin else ""
        yield Part("prose", "stray", f"{name} is on {stray.device}, and is used with one on {stray.expected}.{since}")
        yield from place_parts(stray.origin)


def place_parts(location: Location | None) -> Iterator[Part]:
    if location:
        yield Part("place", "", f"--> {location.file}:{location.line}\n    {shortened(location.code)}".rstrip())


def headline(diagnosis: Diagnosis) -> str:
    return f"{diagnosis.signature}: {diagnosis.summary}"


def error_parts(label: str, error: Error) -> Iterator[Part]:
    lines = [shortened(": ".join(filter(None, [error.type, error.message])))]
    if frame := error.user_frame:
        lines.append(f"--> {frame.file}" + (f":{frame.line}" if frame.line else ""))
        if frame.code:
            lines.append(f"    {shortened(frame.code)}")
    yield Part("quote", label, "\n".join(lines))


def _diagnosis_parts(diagnosis: Diagnosis, result: Result) -> Iterator[Part]:
    first, *rest = diagnosis.causes
    proof = proof_of(result)
    if diagnosis.settled:
        yield Part("prose", "cause", f"{first.id}: {first.title} ({proof})")
        yield from place_parts(first.location)
        yield Part("prose", "", first.explanation)
        yield from listed("item", "clues", first.clues)
        yield Part("prose", "fix", first.fix)
        yield from () if result.patch else example_parts(first.example)
    else:
        yield Part("prose", "cause", f"The paste does not show which ({proof}). The likeliest:")
        yield from listed("item", "", [in_a_line(cause) for cause in diagnosis.causes[:LIKELY_CAUSES]])
        if question := diagnosis.question:
            yield Part("prose", "question", question.text)
            yield from listed("item", "", [f"{answer.text} -> {answer.cause}" for answer in question.answers])
        if first.score > max(rest[0].score, 0):
            yield Part("prose", "fix", f"If it is {first.id}: {first.fix}")
    yield from patch_parts(result.patch)
    yield from listed("item" if len(result.notes) > 1 else "prose", "note", list(result.notes))
    if rest:
        yield Part("prose", "more", f"`kbmatch explain {diagnosis.signature}` gives every cause and its fix.")
    yield from listed("link", "see", diagnosis.references[:2])


def patch_parts(patch: str | None) -> Iterator[Part]:
    if patch:
        yield Part("diff", "patch", patch.replace("\r\n", "\n").expandtabs(4).rstrip("\n"))


def in_a_line(cause: RankedCause) -> str:
    return f"{cause.id}: {cause.title}" + (f" (clue: {'; '.join(cause.clues[:2])})" if cause.clues else "")


def example_parts(repro: Repro | Example | None) -> Iterator[Part]:
    if repro:
        from difflib import unified_diff

        lines = list(unified_diff(repro.broken.splitlines(), repro.fixed.splitlines(), n=2, lineterm=""))
        yield Part("diff", "example", "\n".join(" ..." if line.startswith("@@") else line for line in lines[3:]))


def listed(kind: Kind, label: str, texts: list[str]) -> list[Part]:
    return [Part(kind, "" if number else label, text) for number, text in enumerate(texts)]


def shortened(text: str, length: int = _MAX_QUOTED) -> str:
    return text if len(text) <= length else text[: length - 4] + " ..."
