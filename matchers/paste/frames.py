"""The frames of a traceback, in each of the ways that Python, IPython, rich, pytest and TorchScript print them."""

import re
from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from .message import line_before

TRACEBACK = "Traceback (most"
SCRIPT_MARK = "<--- HERE"
# Enough to tell that frames are there, without reading them.
FRAME_SIGN = re.compile(r'File\s+"|>(?<=->) *\d|❱|y(?<=\.py)(?::\d+:? in |", line \d)')

_PLAIN = re.compile(
    r'File\s+"([^"]{0,400}+)",\s+line\s+(\d{1,9})(?:,\s+in[ ]?([\w<>.]*))?[ ]*(?:\n(?!\s*+File\s))?'
    r'((?:[^\nF]++|F(?!ile\s+"))*+)'
)
# IPython, rich and pytest. Each starts where the file's name ends, which lets the search skip ahead.
_PLACE = (
    r"(?P<ending>\.pyx?|<ipython-input[\w-]*>|Cell |Input )"
    r"(?:(?<! )(?::(?P<line>\d{1,9})[:,]?(?:\s*in\s*(?P<function>[\w<>.]+)|[ ]*\w*$)"
    r"|\s+in\s+(?P<old_function>[\w<>.]+))|(?<= )(?P<cell>In ?\[\d+\])(?:, line (?P<cell_line>\d{1,9})(?: in \S+)?)?)"
)
_ARROW = r"(?:-(?<!\S-)-*+>(?=\s*\d)|❱)\s*(\d{0,9})([^\n]*)"
_LIBRARY = re.compile(
    r"/(?:lib/(?:python[\d.]+/|runpy|multiprocessing|threading|importlib|urllib)|bin/(?:torchrun|accelerate|deepspeed)$"
    r"|torch/(?:_\w+|nn|autograd|optim|utils|cuda|jit|distributed|onnx|serialization|functional|tensor)[/.])"
)


class Frame(NamedTuple):
    file: str
    line: int | None
    function: str | None
    code: str
    library: bool


def _frame(file: str, line: str | None, function: str | None, code: str) -> Frame:
    file = file.replace("\n", "").strip()
    is_library = "site-packages" in file or _is_library(file)  # most frames are settled by the first
    return Frame(file, int(line) if line else None, function or None, code.strip(), is_library)


def _is_library(file: str) -> bool:
    path = file.replace("\\", "/").lower()
    if "site-packages" in path or "dist-packages" in path or path.startswith("<frozen") or path.endswith(".pyx"):
        return True
    return bool(_LIBRARY.search("/" * path.startswith("torch/") + path))


def read_frames(trace: str) -> list[Frame]:
    """Outermost first."""
    if SCRIPT_MARK in trace:
        return list(_script_frames(trace))
    return [*starmap(_frame, _PLAIN.findall(trace))] or list(_decorated_frames(trace))


def _script_frames(trace: str) -> Iterator[Frame]:
    """TorchScript quotes several lines under each file, and underlines the one at fault."""
    *quoted, _ = trace.split(SCRIPT_MARK)
    for part in quoted:
        if frames := read_frames(part):
            underlined = re.split(r"\n| {3,}", part.rstrip("~ \t\n")[-400:])[-1]
            yield from frames[:-1]
            yield frames[-1]._replace(code=underlined.strip())


def _decorated_frames(trace: str) -> Iterator[Frame]:
    places = list(re.finditer(_PLACE, trace, re.MULTILINE))
    for number, place in enumerate(places):
        before = trace[places[number - 1].end() if number else 0 : place.start()]
        after = trace[place.end() : places[number + 1].start() if number + 1 < len(places) else None]
        function = place["function"] or place["old_function"]
        # pytest's long form names the place after its source; every other form names it first.
        names_place_last = place["line"] and not function and "File " not in line_before(before, len(before), 400)
        if arrow := re.search(_ARROW, before if names_place_last else after):
            # In a flattened paste, the next line's number ends this line.
            line, code = arrow[1], arrow[2].partition(f" {int(arrow[1] or -2) + 1} ")[0]
        else:
            line, code = None, "" if names_place_last or place["old_function"] else after.strip().partition("\n")[0]
        file = f"Cell {place['cell']}" if place["cell"] else _path_start(before) + place["ending"]
        yield _frame(file, place["line"] or line or place["cell_line"], function, code)


def _path_start(before: str) -> str:
    """A path that opens its line may have spaces in it."""
    line = line_before(before, len(before), 400).lstrip().removeprefix("File ")
    return line if line.startswith(("/", "~")) or line[1:3] == ":\\" else line.rpartition(" ")[2]
