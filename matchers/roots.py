"""Find every error in a paste, and tell the root from wrappers, follow-on errors and repeats."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from ..kb import KnowledgeBase
from ..kb.letters import letters, without_digits
from .evidence import Scene
from .paste import Paste, PastedError
from .paste.excerpt import announced
from .paste.failures import find_failure
from .signatures import Match, match_bare_messages, match_error

if TYPE_CHECKING:
    from ..kb.schema import Role

    Standing = Role | Literal["survived", "aside"]

_ORDER: tuple[Standing, ...] = ("error", "kill", "survived", "follow-on", "wrapper", "aside")
_WORTH_TELLING = ("error", "kill", "survived")
# For errors that no entry knows; an entry gives its own role.
_WRAPPER = re.compile(
    r"(?:ChildFailed|ProcessRaised|ProcessExited|CalledProcess|RayTask|EngineDead|RemoteTraceback)[\w()]*:|Group:"
    r"|: (?:Caught \w+ in |Engine (?:core|process|loop)|Background loop|Task finished unexp|WorkerProc init"
    r"|The following operation failed|backend='|Traceback|-- Process \d)"
)
_FOLLOW_ON = re.compile(
    r"(?:KeyboardInterrupt|SignalException|BrokenPipeError|ConnectionResetError|CancelledError|ActorDiedError"
    r"|RayActorError|Dist(?:Backend|Network|Store)Error|queue\.Empty|ZMQError|SystemExit):|^EOFError: $|NCCL comm"
    r"|Socket Timeout"
)
# What a program catches on purpose, to go another way.
_CONTROL_FLOW = ("StopIteration", "KeyError")
MAX_OTHER_ERRORS = 5
_SKELETON, _WRAPPERS_HEAD = 60, 120
_START = attrgetter("scene.error.start")


class Finding:
    def __init__(self, scene: Scene, match: Match | None, standing: Standing) -> None:
        self.scene = scene
        self.match = match
        self.standing: Standing = standing


def find_roots(kb: KnowledgeBase, paste: Paste) -> list[Finding]:
    """The root error, then each separate one."""
    findings = _find_all(kb, paste)
    if len(findings) < 2:
        return findings
    any_known = any(each.match for each in findings)
    ranked = sorted(_without_chained(findings), key=lambda each: _priority(each, any_known))
    separate = [_current(ranked)] if ranked else []
    # Known errors first, so that the limit never drops one for an unknown.
    for finding in sorted(ranked, key=lambda each: not each.match):
        if len(separate) > MAX_OTHER_ERRORS:
            break
        if finding is separate[0] or _is_clean_up(finding, separate[0]):
            continue
        if finding.standing in _WORTH_TELLING and not any(_same(finding, other) for other in separate):
            separate.append(finding)
    return [_explained_by_wrapper(_fullest(finding, findings), findings) for finding in separate]


def _explained_by_wrapper(finding: Finding, findings: list[Finding]) -> Finding:
    """In `InductorError: KeyError: 'op12'`, the inner error means nothing, and the outer one says whose it is."""
    error, text = finding.scene.error, finding.scene.paste.text
    for each in () if finding.match else findings:
        outer = each.scene.error
        is_around = outer.chain == error.chain and 0 < error.start - outer.start < _WRAPPERS_HEAD
        if each.match and each.standing == "wrapper" and is_around and not text[outer.end : error.start].strip():
            return Finding(finding.scene, each.match, finding.standing)
    return finding


def _current(ranked: list[Finding]) -> Finding:
    """Someone who got past an unknown error, and tells of a known one after it, is asking about that."""
    first = ranked[0]
    later = (each for each in ranked if each.match and each.standing == "error" and each.scene.error.is_raised)
    told = (each for each in later if each.scene.error.start > first.scene.error.end and each.scene.error.follows_prose)
    return first if first.match else next(told, first)


def _is_clean_up(finding: Finding, root: Finding) -> bool:
    """Launchers and servers kill their other processes once one has crashed."""
    error, crash = finding.scene.error, root.scene.error
    is_signal = finding.standing == "kill" and re.search(r"Killed|SIGKILL|-9\b", error.whole_line) is not None
    return is_signal and root.standing == "error" and error.start > crash.start and "oom" not in error.paragraph.lower()


def _find_all(kb: KnowledgeBase, paste: Paste) -> list[Finding]:
    """In the paste's order."""
    findings = _exceptions(kb, paste)
    failed = [each for each in findings if each.scene.error.is_raised and each.standing == "error"]
    raised = {each.match and each.match.evidence.entry.id for each in failed}
    stretches = paste.between_errors()
    if any(each.match or each.scene.error.has_frames for each in failed):  # no bare message can then be the root
        stretches = [part for each in stretches for part in announced(paste.text, *each)]
    for start, end in stretches:
        if end - start > 5:
            for match in match_bare_messages(kb, paste, start, end, raised):
                findings.append(_finding(match.evidence.scene, match))
    if not raised and (failure := _other_failure(paste, findings)):
        findings.append(_finding(Scene(paste, failure), None))
    return sorted(findings, key=_START)


def _other_failure(paste: Paste, findings: list[Finding]) -> PastedError | None:
    """Where there are only wrappers and warnings, the root may be no exception and no known message."""
    standings = {each.standing for each in findings}
    quotes_an_error = any(each.scene.error.type and each.standing == "aside" for each in findings)
    if quotes_an_error or not standings <= {"wrapper", "aside"}:
        return None
    failure = find_failure(paste.text, only_programs="wrapper" in standings)
    if failure and any(each.scene.error.start <= failure.start < each.scene.error.end for each in findings):
        return None
    return failure


def _exceptions(kb: KnowledgeBase, paste: Paste) -> list[Finding]:
    findings, seen = [], set()
    for error in paste.errors:
        scene = Scene(paste, error)
        # Ranks and retries repeat an error; one copy with frames is enough.
        key = (error.type, error.has_frames, error.is_raised, without_digits(scene.haystack.letters[:200]))
        if key not in seen or error.chain != error.start or error.follows_prose:
            seen.add(key)
            findings.append(_finding(scene, match_error(kb, scene)))
    return findings


def _finding(scene: Scene, match: Match | None) -> Finding:
    error = scene.error
    if error.type is None:
        is_aside = "warning" in error.whole_line.lower()
    else:  # named, but not shown to have been raised: the source line of a `raise`, or a heading
        is_aside = not error.is_raised and (not match or "raise" in error.line_start)
    role = match.role if match else _role_of_unknown(scene)
    if is_aside:
        return Finding(scene, match, "aside")
    if "stack trace above" in error.paragraph:
        return Finding(scene, match, "wrapper")
    if role == "error" and error.is_ignored:
        return Finding(scene, match, "follow-on")
    # Other ranks go on printing after a crash too, so a known exception is never taken for a handled one.
    if role == "error" and not (match and error.is_raised) and error.is_survived:
        return Finding(scene, match, "survived")
    return Finding(scene, match, role)


def _role_of_unknown(scene: Scene) -> Role:
    error = scene.error
    head = f"{error.type}: {error.message[:80]}"
    if _WRAPPER.search(head):
        return "wrapper"
    passes_on = not error.paragraph and scene.paste.text[error.end - 1] == ":"
    return "follow-on" if passes_on or _FOLLOW_ON.search(head) else "error"


def _without_chained(findings: list[Finding]) -> Iterator[Finding]:
    """Of errors raised from one another, the first that is known; and the last, if it is a mishap of its own."""

    chains: dict[int, list[Finding]] = {}
    for finding in findings:
        chains.setdefault(finding.scene.error.chain, []).append(finding)
    for chain in chains.values():
        last = chain[-1]
        was_handled = last.scene.error.arose_while_handling
        yield (first := min(chain, key=partial(_priority_in_chain, was_handled=was_handled)))
        if last is not first and was_handled:
            yield Finding(last.scene, last.match, _ORDER[max(map(_ORDER.index, (last.standing, first.standing)))])


def _priority_in_chain(finding: Finding, was_handled: bool) -> tuple[bool, bool, bool, int]:
    is_routine = was_handled and finding.scene.error.type in _CONTROL_FLOW
    return finding.standing == "wrapper", not finding.match, is_routine, _ORDER.index(finding.standing)


def _priority(finding: Finding, any_known: bool) -> tuple[int, bool, bool]:
    """Lowest first. The sort is stable, so among equals the earliest is the root."""
    error, known = finding.scene.error, finding.match is not None
    on_own_line = not any_known and not error.line_start.strip()
    well_founded = error.is_raised and (error.has_frames or known or on_own_line)
    return (
        _ORDER.index(finding.standing),
        not (well_founded if finding.standing == "error" else known),
        not error.is_raised and not known,
    )


def _same(one: Finding, other: Finding) -> bool:
    """One error shown twice: by two ranks, or cut short in a title. Not one that the reporter met after a change."""
    earlier, later = sorted((one.scene.error, other.scene.error), key=lambda error: error.start)
    if earlier.has_frames and later.has_frames and later.follows_prose and earlier.user_frame != later.user_frame:
        return False
    if one.match and other.match:
        return one.match.evidence.entry is other.match.evidence.entry
    first, second = (without_digits(letters(error.message[: 2 * _SKELETON])) for error in (earlier, later))
    if not first or not second:
        return earlier.type == later.type
    shared = min(len(first), len(second), _SKELETON)
    return first[:shared] == second[:shared]


def _fullest(finding: Finding, findings: list[Finding]) -> Finding:
    """The copy of an error that shows the most: people quote it in a title, then paste its traceback."""
    error = finding.scene.error
    if error.has_frames and error.is_raised:
        return finding
    copies = [each for each in findings if each is finding or _same(each, finding)]
    best = max(copies, key=lambda each: (bool(each.match), each.scene.error.is_raised, each.scene.error.has_frames))
    if best.standing == "error" and not best.scene.error.has_frames and best.scene.error.type is None:
        # A kernel's own complaint has no frames; the exception that it causes shows where the program was.
        effects = (each.scene.error for each in findings if each.standing == "follow-on")
        if effect := next((each for each in effects if each.has_frames and each.start > error.start), None):
            best.scene.error.add_frames(effect.trace_start, effect.start)
    return best
