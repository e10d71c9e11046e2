"""What a paste shows about one error, as an entry's conditions and texts see it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from ..kb.expressions import UNKNOWABLE, Unknown, compile_regex, fill, function_of
from ..kb.letters import has_any, letters
from ..kb.patterns import compile_wording
from .align import Haystack, align
from .frameworks import meets
from .paste import Paste, PastedError
from .paste.snippets import is_code

if TYPE_CHECKING:
    from ..kb.schema import Condition, Entry, Variant, Wording

_phrase = cache(letters)


class Scene:
    """One error in its paste. Shared by all the entries that are tried on it."""

    def __init__(self, paste: Paste, error: PastedError) -> None:
        self.paste = paste
        self.error = error
        self.haystack = Haystack(error.paragraph or error.type or "")
        self._message = ""
        self._lowered = {"text": paste.lowered, "code": paste.lowered}  # the code is picked out only when needed

    @cached_property
    def trace_letters(self) -> str:
        return letters("".join(self.error.traces))

    @cached_property
    def failing_line(self) -> str:
        """The user's last line; failing that, a library's; with no frames, the line before the message."""
        error = self.error
        if not error.frames:
            line = error.traces[-1].strip("`\n ~^").rpartition("\n")[2].strip()
            return line if is_code(line) else ""
        return (error.user_frame or error.frames[-1]).code

    @property
    def failing_raise(self) -> str:
        code = self.error.frames[-1].code if self.error.frames else ""
        return code if code.startswith("raise ") else ""

    def search(self, field: str, regex: str, words: Iterable[str]) -> dict[str, Any] | None:
        """What a condition's regular expression captures, or None if it is not found. It needs one of `words`."""
        if field == "type":
            return _search_type(regex, self.error.type or "")
        if field not in self._lowered:
            self._lowered[field] = self._subject(field).lower()
        return _search(regex, self._subject(field)) if has_any(self._lowered[field], words) else None

    def _subject(self, field: str) -> str:
        """The text that a condition's regular expression searches."""
        if field == "message":
            self._message = self._message or " ".join(self.error.paragraph.split())
            return self._message
        if field == "line":
            return self.failing_line
        if field == "innermost":
            frame = self.error.frames[-1] if self.error.frames else None
            return f"{frame.file} in {frame.function}: {frame.code}".replace("\\", "/") if frame else self.failing_line
        return "\n".join(self.paste.snippets) if field == "code" else self.paste.text

    def fact(self, name: str) -> Any:
        if name.endswith("_version") and (version := self.paste.versions.get(name.removesuffix("_version"))):
            return tuple(map(int, re.findall(r"\d+", version)[:2]))
        if name == "os":
            return self.paste.os
        if name == "earlier_errors":
            return self.paste.earlier_errors
        if name == "error_type":
            return (self.error.type or "").rpartition(".")[2] or None
        if name == "failing_line" and (frame := self.error.user_frame):
            return frame.code or None
        return None


class Evidence(dict[str, Any]):
    """A scene as one entry reads it: the entry's slots, signs and `let` values, each worked out when first used."""

    __slots__ = ("_details", "entry", "scene")

    def __init__(self, scene: Scene, entry: Entry, slots: dict[str, Any]) -> None:
        self.update(slots)
        self.scene = scene
        self.entry = entry
        self._details: dict[str, Any] | None = None

    def __missing__(self, name: str) -> Any:
        if name in self.entry.signs:
            value = any(map(self.holds, self.entry.signs[name]))
        elif (value := self._work_out(name)) is None:
            raise Unknown(name)
        self[name] = value
        return value

    def _work_out(self, name: str) -> Any:
        if self._details is None:
            self._details = self._read_details()
        if name in self._details:
            return self._details[name]
        for expression in self.entry.let.get(name, ()):
            try:
                return function_of(expression)(self)
            except UNKNOWABLE:
                continue
        return self.scene.fact(name)

    def _read_details(self) -> dict[str, Any]:
        haystack, details = self.scene.haystack, {}
        for pattern in map(compile_wording, reversed(self.entry.details)):
            if pattern.runs[0] in haystack.letters:
                details.update(next(filter(None, [found.slots for found in align(pattern, haystack)]), {}))
        return details

    def admits(self, wording: Wording) -> bool:
        return (wording.is_plain or self.holds(wording)) and meets(self.scene, wording.needs or self.entry.needs)

    def holds(self, condition: Condition) -> bool:
        """What a regular expression's named groups capture is kept, for the texts to use."""
        if condition.trace and not has_any(self.scene.trace_letters, map(_phrase, condition.trace)):
            return False
        if condition.regexes:
            captured = {}
            for field, regex, words in condition.regexes:
                if (found := self.scene.search(field, regex, words)) is None:
                    return False
                captured |= found
            self.update(captured)
        try:
            return not condition.test or bool(function_of(condition.test)(self))
        except UNKNOWABLE:
            return False

    def say(self, text: Iterable[Variant]) -> str:
        """The first variant that holds and can be filled in, or nothing."""
        for variant in text:
            if (variant.is_plain or self.holds(variant)) and (said := variant.fixed or self.filled(variant)):
                return said
        return ""

    def filled(self, variant: Variant) -> str:
        try:
            return fill(variant.say, self)
        except UNKNOWABLE:
            return ""


def is_for(condition: Condition, error_type: str) -> bool:
    return not condition.type or _search_type(condition.type, error_type) is not None


def _search(regex: str, subject: str) -> dict[str, Any] | None:
    found = compile_regex(regex).search(subject.encode("utf-8", "replace"))
    return found and (_captures(found) if "(?P<" in regex else {})


_search_type = lru_cache(maxsize=1024)(_search)  # there are few types, and few patterns for them


def _captures(found: Any) -> dict[str, Any]:
    values = {name: value.decode(errors="replace") for name, value in found.groupdict().items() if value}
    return {
        (name.decode() if isinstance(name, bytes) else name): int(value)
        if re.fullmatch(r"-?[0-9]{1,30}", value)
        else value
        for name, value in values.items()
    }
