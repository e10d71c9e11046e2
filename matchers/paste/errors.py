"""Split cleaned text into errors, each with its type, its message and the traceback that leads to it."""

from itertools import chain

from .frames import FRAME_SIGN, SCRIPT_MARK, TRACEBACK, Frame, read_frames
from .heads import VAGUE_NAMES, find_heads
from .message import MAX_LENGTH, PROGRESS, Extent, has_prose, line_before, message_extent, prose_start

_HANDLING = "During handling of"
_CHAINED = (_HANDLING, "The above exception", "Original Traceback", "Traceback of TorchScript")
_CONTEXT_LINES = 2
_LEAD = 120
_NEARBY = 1_500
_TRACE_REACH = 60_000


class PastedError:
    """Positions are in the cleaned text: trace_start <= start <= extent.start <= end."""

    def __init__(self, text: str, type: str | None, start: int, extent: Extent, after: int) -> None:
        """`after` is where the error before this one ended."""
        self._text = text
        self.type = type
        self.start = start
        self.extent = extent
        self.end = extent.end
        self.paragraph = text[extent.start : extent.reach]  # the message, and what follows it up to a blank line
        self.is_raised = type is not None
        self.trace_start, self.has_frames = _trace_start(text, max(after, start - _TRACE_REACH), start)
        self.traces = [text[self.trace_start : start]]
        self.chain = start  # shared by the errors that one raised from another
        self.arose_while_handling = False
        self._frames: list[Frame] | None = None
        self._before = text[max(after, self.trace_start - 300) : self.trace_start]

    @property
    def is_ignored(self) -> bool:
        return "Exception ignored" in self._before or "--- Logging error" in self._before

    @property
    def follows_prose(self) -> bool:
        return has_prose(self._before)

    @property
    def is_survived(self) -> bool:
        """The log shows training going on right after it."""
        following = self._text[self.end : self.end + _NEARBY]
        progress = PROGRESS.search(following) if "oss" in following else None
        return progress is not None and prose_start(following) > progress.start()

    @property
    def message(self) -> str:
        return tidy(self._text[self.extent.start : self.extent.end])

    @property
    def line_start(self) -> str:
        """What stands before the error on its line."""
        return line_before(self._text, self.start, 300)

    @property
    def whole_line(self) -> str:
        return self.line_start + self._text[self.start : self.start + 300].partition("\n")[0]

    @property
    def frames(self) -> list[Frame]:
        if self._frames is None:
            self._frames = [*chain(*map(read_frames, self.traces))] if self.has_frames else []
        return self._frames

    @property
    def user_frame(self) -> Frame | None:
        for frame in reversed(self.frames):
            if not frame.library:
                return frame
        return None

    def extend_to(self, position: int) -> None:
        """The matcher knows that the message goes on to here, and so to the end of that line."""
        if position > self.extent.end:
            reach = max(self.extent.reach, position)
            line_end = self._text.find("\n", position, reach)
            self.extent = Extent(self.extent.start, reach if line_end < 0 else line_end, reach)
            self.end = max(self.end, self.extent.end)
            self.paragraph = self._text[self.extent.start : reach]

    def add_frames(self, start: int, end: int) -> None:
        self.traces = [*(self.traces if self.has_frames else []), self._text[start:end]]
        self.has_frames = True
        self._frames = None


def tidy(message: str) -> str:
    """One line, without the closing quote or emphasis of the sentence that the message was pasted into."""
    message = " ".join(message.split()).strip("* ")
    for quote in '`"':
        if message.rstrip(".")[-1:] == quote and message.count(quote) % 2:
            message = message.rstrip(".")[:-1].rstrip()
    return message


def _trace_start(text: str, after: int, start: int) -> tuple[int, bool]:
    header = text.rfind(TRACEBACK, after, start)
    first_frame = FRAME_SIGN.search(text, max(header, after), start)
    if first_frame and header >= 0:
        return header, True
    # With no header, the line before the first sign may name its file; with no frames, it may be the failing line.
    position = first_frame.start() if first_frame else start
    for _ in range(_CONTEXT_LINES + (6 if first_frame and first_frame[0][0] in ">❱" else 1)):
        position = max(text.rfind("\n", after, position), after)
    return max(position, (first_frame.start() if first_frame else start) - 1_000), bool(first_frame)


def find_errors(text: str) -> list[PastedError]:
    heads = find_heads(text)
    errors: list[PastedError] = []
    raised: PastedError | None = None
    after = 0  # no frame before here is left for a later error
    for number, head in enumerate(heads):
        if head.mark == "(" and raised and head.start < raised.extent.reach:
            continue  # quoted inside another error's message
        following = [each.start for each in heads[number + 1 : number + 9] if head.mark == "(" or each.mark != "("]
        limit = following[0] if following else len(text)
        if head.mark:
            column = head.end - text.rfind("\n", max(head.start - 200, 0), head.start)
            extent = message_extent(text, head.end, limit, column, _quote_before(text, head.start))
        else:
            extent = Extent(head.end, head.end, head.end)
        error = PastedError(text, head.type, head.start, extent, min(after, head.start))
        error.is_raised = head.mark != "(" and (error.has_frames or head.type not in VAGUE_NAMES)
        if not error.has_frames:
            after = max(after, head.start)
            if error.extent.start == error.extent.end:
                continue
        errors.append(error)
        if error.is_raised:
            _take_later_frames(text, error, limit)
            if raised:
                _link(text, raised, error)
            raised, after = error, error.end
    if raised and not raised.has_frames and (orphans := FRAME_SIGN.search(text, raised.end)):
        raised.add_frames(max(orphans.start() - 300, raised.end), len(text))  # the message first, then a cut traceback
    return errors


def error_at(text: str, start: int, after: int, limit: int) -> PastedError:
    """An error that has no type, such as a line of a log or a message typed into a sentence."""
    error = PastedError(text, None, start, message_extent(text, start, limit, 0, _quote_before(text, start)), after)
    _take_later_frames(text, error, limit)
    return error


def error_around(text: str, start: int, end: int, after: int, limit: int) -> PastedError:
    """The untyped error whose message holds text[start:end]."""
    # A log line's own start, such as a file name, is part of the message; a sentence around it is not.
    lead = line_before(text, start, min(_LEAD, start - after))
    lead = lead.rpartition(' "')[2].rpartition(" `")[2]
    is_own = len(lead) < _LEAD and not has_prose(lead)
    error = error_at(text, start - len(lead) * is_own, after, limit)
    if error.extent.reach < end or error.extent.end <= start:
        # The quote was the message's own, or something before it on the line looked like its end.
        error = error_at(text, start - len(_quote_before(text, start).strip(" \n")), after, limit)
    error.extend_to(end)
    return error


def _quote_before(text: str, start: int) -> str:
    before = text[max(start - 2, 0) : start]
    return "" if before == "``" else before[-1:]


def _take_later_frames(text: str, error: PastedError, limit: int) -> None:
    """TorchScript's compiler, and pytest, name the place after the message."""
    limit = min(limit, error.end + MAX_LENGTH)
    mark = text.find(SCRIPT_MARK, error.end, limit)
    if mark >= 0 and text.find("Traceback", error.end, mark) < 0:
        error.add_frames(error.end, mark + len(SCRIPT_MARK))
        error.end = mark + len(SCRIPT_MARK)
    elif error.type and (place := text.find(f": {error.type.rpartition('.')[2]}\n", error.end, limit)) >= 0:
        line = text[text.rfind("\n", error.end, place) + 1 : place + 1]
        if ".py:" in line:
            error.traces[-1] += "\n" + line
            error.end = place


def _link(text: str, outer: PastedError, inner: PastedError) -> None:
    between = text[outer.end : min(inner.trace_start + len(TRACEBACK), outer.end + MAX_LENGTH)]
    nested = not text[outer.end : inner.start][:200].strip() and outer.message[-1:] in ("", ":")
    reraised = (
        "Original Traceback" in between or "Traceback of TorchScript" in outer.paragraph or "ray::" in outer.message
    )
    if nested or reraised or any(phrase in between for phrase in _CHAINED):
        inner.chain = outer.chain
        inner.arose_while_handling = _HANDLING in between
    if (nested or reraised) and outer.has_frames:
        inner.traces = [*outer.traces[-3:], outer.paragraph[:200], *inner.traces]
        inner.has_frames = True
