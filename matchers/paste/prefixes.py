"""Strip what launchers and loggers put before each line, and sort out ranks that printed at once."""

import re
from collections.abc import Callable
from functools import cache

from ...kb.letters import without_digits
from .frames import TRACEBACK

_LEVEL = r"(?:ERROR|WARNING|INFO|DEBUG|CRITICAL)"
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_VLLM_PLACE = rf"\ \d\d-\d\d\ {_CLOCK}(?:\ \[?[\w./]+:\d+\])?+"
# These name the process that printed the line: torchrun, mpirun, Ray and vLLM, srun --label, docker compose.
_SOURCE = (
    r"\[(?:rank|default)\d+\]:|\[\d+,\d+\] ?(?:<std\w+>)?:|\([\w.: -]{0,60}pid=\d+[^()\n]{0,60}\)"
    r"|\ {0,3}\d{1,4}:(?=\s)|[\w.-]{2,40}+\ ++\|(?=\s)"
)
_OTHER = (
    rf"\[?\d{{4}}[-/]\d\d[-/]\d\d[T ]{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?(?:[\w ]{{0,20}}\])?(?:\ -)?"
    rf"|{_LEVEL}{_VLLM_PLACE}|\[{_CLOCK}\]"
    r"|>|E(?=\ \ \ |\n)|\ {2,12}\|(?=\s)|\#\d+\ \d+\.\d+"  # a quote, pytest, an exception group, docker build
)
# How those without a bar start. Trying this first spares most lines all those alternatives.
_OPENING = r"[\[(>#EWIDC0-9]|\ {1,3}+\d"
_SOURCE_IN_PREFIX = rf"(?a)(?<![^ :])(?:{_SOURCE})"
_LONGEST_PREFIX = 120
_MAX_LEARNED = 16
_LOOK_AHEAD = 4_000


def strip_prefixes(text: str) -> str:
    if "WARNING " in text and not re.search(rf"WARNING [^\n]{{0,80}}{re.escape(TRACEBACK)}", text):
        text = re.sub(rf"(WARNING{_VLLM_PLACE} )", r"\1Warning: ", text)  # or the level would go with the prefix
    text = _strip("\n" + text, _known("|" in text and " |" in text), _known_source)
    if learned := _learn_prefixes(text):
        text = _strip(text, re.compile(rf"\n({'|'.join(learned)})"), lambda prefix: re.sub(_CLOCK, "", prefix))
    return text[1:]


@cache
def _known(has_bars: bool) -> re.Pattern[str]:
    opening = rf"{_OPENING}|[\w.-]*+\ ++\|" if has_bars else _OPENING
    return re.compile(rf"\n(?={opening})((?:(?:{_SOURCE}|{_OTHER})\ ?)++)", re.ASCII)


def _known_source(prefix: str) -> str:
    return "".join(re.findall(_SOURCE_IN_PREFIX, prefix + " "))


def _learn_prefixes(text: str) -> list[str]:
    """Any other prefix, such as a host's name, shows itself by standing before both a traceback and its frames."""
    learned: dict[str, str] = {}
    at = text.find(TRACEBACK)
    while at >= 0 and len(learned) < _MAX_LEARNED:
        _, newline, prefix = text[max(at - _LONGEST_PREFIX, 0) : at].rpartition("\n")
        shape = prefix and without_digits(prefix)
        is_new = newline and shape.strip() and shape not in learned
        if is_new and f'\n{shape}  File "' in without_digits(text[at : at + _LOOK_AHEAD]):
            learned[shape] = re.sub(r"\d+", r"\\d+", re.escape(prefix.rstrip())) + " ?"
        at = text.find(TRACEBACK, at + 1)
    return list(learned.values())


def _strip(text: str, prefixes: re.Pattern[str], source_of: Callable[[str], str]) -> str:
    pieces = prefixes.split(text)  # the text before, a prefix, the text after it, a prefix, ...
    if len(pieces) == 1:
        return text
    prefixes_used = set(pieces[1::2])
    if len(prefixes_used) > 1 and TRACEBACK in text:
        sources = {prefix: source_of(prefix).strip() for prefix in prefixes_used}
        if len(set(sources.values()) - {""}) > 1:
            return _regroup(pieces, sources)
    return "\n".join(pieces[::2])


def _regroup(pieces: list[str], sources: dict[str, str]) -> str:
    """Once a process starts a traceback, its later lines follow it, ahead of other processes' lines."""
    blocks = [[pieces[0]]]
    tracebacks: dict[str, list[str]] = {}
    for prefix, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        source = sources[prefix]
        if source in tracebacks:
            tracebacks[source].append(piece)
            continue
        blocks.append([piece])
        if source and TRACEBACK in piece:
            blocks[-1].insert(0, "")  # a blank line ends the message of the process before
            tracebacks[source] = blocks[-1]
    return "\n".join(piece for block in blocks for piece in block)
