"""A paste, and what can be read from it."""

from functools import cached_property

from .clean import clean
from .environment import find_os, find_versions
from .errors import PastedError, find_errors
from .escapes import notebook_text
from .excerpt import excerpt
from .snippets import find_snippets


class Paste:
    def __init__(self, text: str) -> None:
        self.text = text
        self.errors: list[PastedError] = find_errors(text)
        self.earlier_errors: tuple[str, ...] = ()  # the signatures that came before it in its thread
        self.lowered = text.encode("ascii", "replace").lower().decode()  # for signs, which are all ASCII
        self.versions = find_versions(self.lowered)

    @cached_property
    def os(self) -> str | None:
        return find_os(self.lowered)

    @cached_property
    def snippets(self) -> list[str]:
        return find_snippets(self.text, [(error.trace_start, error.end) for error in self.errors if error.has_frames])

    def between_errors(self) -> list[tuple[int, int]]:
        """The stretches that belong to no exception, where a message may stand on its own."""
        stretches, start = [], 0
        for error in self.errors:
            if error.is_raised:
                stretches.append((start, error.trace_start if error.has_frames else error.start))
                start = error.end
        return [*stretches, (start, len(self.text))]


def read_paste(text: str) -> Paste:
    """Of a large log, only the parts around its errors are read."""
    return Paste(clean(excerpt(notebook_text(text) or text)))
