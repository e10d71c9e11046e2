"""Where an error's message ends, and the log, the boilerplate or the reporter's own words begin."""

import re

MAX_LENGTH = 4_000
_OPENING = 300  # a blank line this early can follow a mere heading, such as "Error(s) in loading state_dict:"
_LINE = re.compile(r"(\s*+)((?:[^\n ]++| (?! ))++)")  # in a flattened paste, two spaces were a line break
_STOP = re.compile(
    r'Original Traceback|Traceback \(most|File "|```|frame #0|Exception raised from'
    r"|During handling of|The above exception"
    r"|CUDA kernel errors|HIP kernel errors|Search for `|For debugging consider|Set TORCH\w*="
)
_NEXT_RECORD = re.compile(
    r"\s(?:\[?[IWE]\d{3,4} \d\d:|(?:ERROR|WARNING|INFO):\w|slurmstepd|srun: |torch\.distributed\.elastic\S+ \[)"
)
# Tried first, since _NEXT_RECORD has to look at every space.
_NEXT_RECORD_SIGN = re.compile(r":(?:(?<=[\dRGO]:)\w|(?<=srun:))|mstepd|\.elastic")
_FIRST_PERSON = re.compile(r" (?:I|[Mm]y)[ ']")
# I, my, anyone, thanks, how to, or a question. Each starts at its rarest letter, which lets the search skip ahead.
_PROSE = re.compile(
    r"I(?<!\wI)(?![\w/.])|y(?:(?<=\b[Mm]y)|(?<=\b[Aa]ny)(?:one|body))(?![\w/.])|k(?<=\b[Tt]hank)s?(?![\w/.])"
    r"|w(?<=\b[Hh]ow) (?:to|do|can)(?![\w/.])|\?(?!\S)|？(?!\S)"
)
PROGRESS = re.compile(r"(?:[Ee]poch|[Ss]tep|[Ii]ter\w*)\W{0,3}\d[^\n]{0,80}[Ll]oss")
_CONTINUATIONS = ("nccl", "Last error", "Missing key", "Unexpected key", "size mismatch for")
_WRAP_WIDTHS = range(56, 133)


class Extent:
    def __init__(self, start: int, end: int, reach: int) -> None:
        self.start = start
        self.end = end  # of the message
        self.reach = reach  # of the paragraph that it is in, which may hold more of it


def message_extent(text: str, start: int, limit: int, column: int, quote: str) -> Extent:
    """`column` is how much of its line comes before the message, and `quote` is the character before the error."""
    limit = min(limit, start + MAX_LENGTH)
    if (paragraph_end := text.find("\n\n", start + _OPENING, limit)) >= 0:
        limit = paragraph_end
    if stop := _STOP.search(text, start, limit):
        limit = stop.start()
    if _NEXT_RECORD_SIGN.search(text, start, limit) and (stop := _NEXT_RECORD.search(text, start + 1, limit)):
        limit = stop.start()
    first = _LINE.match(text, start, limit)
    if not first or first[2].startswith("====") or (first[1].count("\n") > 1 and has_prose(first[2])):
        return Extent(start, start, start)
    if (end := _end_within(first[2], quote)) is not None:
        return Extent(first.start(2), first.start(2) + end, first.start(2) + end)
    last, width = first, len(first[2]) + (0 if "\n" in first[1] else column)
    while (line := _LINE.match(text, last.end(), limit)) and _continues(last[2], width, line[1], line[2]):
        last, width = line, len(line[2])
    paragraph_end = text.find("\n\n", last.end(), limit)
    return Extent(first.start(2), last.end(), limit if paragraph_end < 0 else paragraph_end)


def _end_within(line: str, quote: str) -> int | None:
    """Where a message ends that was pasted into a sentence."""
    if quote in ('"', "`"):
        opened = False
        for found in re.finditer(quote, line):
            if not opened and not line[found.end() : found.end() + 1].isalnum():
                return found.start()
            opened = not opened
    if (found := _FIRST_PERSON.search(line)) and (stop := line.rfind(". ", 0, found.start())) > 0:
        return stop + 1
    return None


def line_before(text: str, at: int, most: int) -> str:
    """What stands before a position on its line, looking back no more than `most` characters."""
    return text[max(at - most, 0) : at].rpartition("\n")[2]


def has_prose(text: str) -> bool:
    return _PROSE.search(text) is not None


def prose_start(text: str) -> int:
    """Where the reporter seems to be speaking."""
    found = _PROSE.search(text)
    return found.start() if found else len(text)


def _continues(previous: str, width: int, space: str, line: str) -> bool:
    previous = previous.rstrip()
    if has_prose(line) or line.startswith(("===", "---", "+-", "___")) or ("oss" in line and PROGRESS.search(line)):
        return False
    if previous.endswith((":", ",")) or line.startswith(_CONTINUATIONS):
        return True
    if space.count("\n") > 1:
        return False
    if "\n" not in space:
        return len(space) == 2 and previous.endswith(".")
    if not space.endswith("\n"):
        return "%" not in line[:5]
    wrapped = width < _WRAP_WIDTHS.stop and width + len(line.partition(" ")[0]) >= _WRAP_WIDTHS.start
    return wrapped and not previous.endswith((*".!?)]'\"`*",)) and "=" not in line
