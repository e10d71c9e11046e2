"""Cut a large log down to the places that matter, in one pass and before any per-line work."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ...kb.expressions import compile_regex
from ...kb.letters import letters, without_digits
from .message import line_before

LARGE = 200_000
_BEFORE, _AFTER, _EDGE = 16_000, 4_000, 8_000
_FRAME_REACH, _KINDS_REMEMBERED = 1_000, 10_000
_TYPED, _PARTS_KEPT = 600, 3
_CHUNK, _OVERLAP = 1 << 20, 200
_REPEATS_KEPT, _PLACES_KEPT = 2, 40
# Specific enough that a metric such as `val_error: 0.12` on every line is not a hit.
_SIGNS = (
    r"(?-i)(?:Error|Exception|ERROR|[ \n]error|what\(\)|exception)\]? ?: ?[^\d ]|Error\n|StopIteration|Traceback \(most"
    r"|CANCELLED AT|oom[-_]kill|[Oo]ut [Oo]f [Mm]emory|Watchdog caught|Assertion `|exitcode|return code|<--- HERE"
    r"|Segmentation fault|Bus error|Killed|PyTorch version|Error #\d|FATAL|core dumped|job killed|TERM_[A-Z]|: Xid"
    r"|fatal error|fatal +:|CudaCheck FAIL|access fault|failed assertion|EnforceNotMet|\.exc\.\w+: "
)


def excerpt(text: str) -> str:
    if len(text) <= LARGE:
        return text
    windows, places = [(0, _EDGE)], _first_and_last(text, _places(text))
    for start, end in [*((at - _BEFORE, at + _AFTER) for at in places), (len(text) - _EDGE, len(text))]:
        if start <= windows[-1][1]:
            windows[-1] = (windows[-1][0], max(end, windows[-1][1]))
        else:
            windows.append((start, end))
    return "\n\n".join(_whole_lines(text, start, end) for start, end in windows)


def announced(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The parts of a stretch that can hold a second error: a few typed lines, or those that a sign of one opens.

    Logs and source files quote many a message that nothing raised.
    """
    if end - start <= _TYPED:
        return [(start, end)]
    windows: list[tuple[int, int]] = []
    for found in compile_regex(_SIGNS).finditer(text[start:end].encode("ascii", "replace")):
        at = start + found.start() + 1
        first = at - len(line_before(text, at, min(_TYPED, at - start)))
        last = max(min(at + _TYPED, end), text.find("\n", at + _TYPED, min(at + _AFTER, end)))
        windows.append((windows.pop()[0] if windows and first <= windows[-1][1] else first, last))
    # Each part is searched by itself, at a cost that can grow with the whole paste.
    return windows if len(windows) <= _PARTS_KEPT else [(windows[0][0], windows[-1][1])]


def _places(text: str) -> Iterator[int]:
    """Where each distinct sign of an error first shows. Lines that differ only in their numbers count as one."""
    signs = compile_regex(f"(?:{_SIGNS})[^\\n]{{0,60}}")
    seen: Counter[str] = Counter()
    for offset in range(0, len(text), _CHUNK):
        if len(seen) > _KINDS_REMEMBERED:
            seen.clear()
        chunk = text[offset : offset + _CHUNK + _OVERLAP].encode("ascii", "replace")
        for found in signs.finditer(chunk):
            start, end = found.span()
            kind = without_digits(letters(chunk[start:end].decode()))
            seen[kind] += 1
            if seen[kind] <= _REPEATS_KEPT:
                yield offset + start


def _first_and_last(text: str, places: Iterable[int]) -> list[int]:
    """Of very many, the root is among the first or the last. Logged complaints must not crowd out tracebacks."""
    raised, logged = [], []
    for at in places:
        kept = logged if text.rfind('File "', max(at - _FRAME_REACH, 0), at) < 0 else raised
        kept.append(at)
        del kept[_PLACES_KEPT:-_PLACES_KEPT]
    return sorted(raised + logged)


def _whole_lines(text: str, start: int, end: int) -> str:
    """Widened to line ends that are near, so that no half line passes for a message."""
    start = max(text.rfind("\n", max(start - _AFTER, 0), start) + 1, start - _AFTER, 0)
    line_end = text.find("\n", end, end + _AFTER)
    return text[start : max(end, line_end)]
