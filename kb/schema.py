"""The shape of an entry.

pydantic validates these dataclasses when the YAML changes. Matching reads their cached fields and imports this module
only for its types, so the classes have no methods.
"""

import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from .expressions import compile_regex, fill, names_in, placeholders
from .literals import required_words
from .patterns import compile_wording

FORMAT = 1
_SLOT_COSTS, _MAX_GAP_COST = {"text": 4, "word": 3, "name": 3}, 12

Role = Literal["error", "kill", "follow-on", "wrapper"]
Needs = Literal["nothing", "no-rival", "torch-in-paste", "torch-in-trace"]


class _Before:
    """Expands a shorthand before pydantic validates the value. `short` gives the shorthand's JSON Schema."""

    def __init__(self, expand: Callable[[Any], Any], short: Callable[[Any], Any] | None = None) -> None:
        self.expand, self.short = expand, short

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        full = handler(schema)
        return {"anyOf": [self.short(full), full]} if self.short else full

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        return core_schema.no_info_before_validator_function(self.expand, handler(source))


class RegexBudget:
    """The context of one file's validation. A dozen characters can compile to megabytes."""

    left = 200_000  # of RE2's instructions; the largest built-in entry has a twentieth of that

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        return core_schema.with_info_after_validator_function(
            lambda regex, info: (info.context or cls()).spend(regex), handler(source)
        )

    def spend(self, regex: str) -> str:
        if not regex.strip():
            raise ValueError("is empty")
        if self.left > 0:
            self.left -= 10_000  # one that fails to compile may have been costly too
            self.left += 10_000 - compile_regex(regex).programsize
        if self.left <= 0:
            raise ValueError("this file's regular expressions are too large; use smaller counts in `{n}`")
        return regex


def _checked(check: Callable[[str], object]) -> _Before:
    def run(value: Any) -> Any:
        if isinstance(value, str):
            if not value.strip():
                raise ValueError("is empty")
            check(value)
        return value

    return _Before(run)


def _short_for(key: str) -> _Before:
    return _Before(lambda value: {key: value} if isinstance(value, str) else value, lambda _: {"type": "string"})


def check_id(value: str) -> None:
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", value):
        raise ValueError("an id is lower-case words joined by hyphens")


def _check_link(value: str) -> None:
    if not re.fullmatch(r"https?://[^\s<>]+", value):
        raise ValueError("a reference is an http or https address")


def _check_python(source: str) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "repro", "exec")
    except (RecursionError, MemoryError) as error:
        raise ValueError("is nested too deeply") from error
    except SyntaxError as error:
        raise ValueError(f"not Python: {error.msg} on its line {error.lineno}") from error


def _check_expression(expression: str) -> None:
    names_in(expression)
    if "=" in expression:  # a repeated keyword parses, but does not compile
        _check_python(expression.strip())


def _check_wording(wording: str) -> None:
    """Slots are read by backtracking, whose time multiplies with each one that has no fixed run after it."""
    for gap in compile_wording(wording).gaps:
        if sum(_SLOT_COSTS.get(kind, 1) for _, kind in gap.slots) > _MAX_GAP_COST:
            raise ValueError("has too many slots in a row; let one `{_:text}` stand for several")


T = TypeVar("T")
OneOrMore = Annotated[
    list[T], _Before(lambda value: value if isinstance(value, list) else [value], itemgetter("items"))
]
Id = Annotated[str, _checked(check_id)]
Regex = Annotated[str, RegexBudget]
Expression = Annotated[str, _checked(_check_expression)]
Template = Annotated[str, _checked(_check_wording)]
Sentence = Annotated[str, _checked(lambda text: [_check_expression(each) for each in placeholders(text)])]
Python = Annotated[str, _checked(_check_python)]


class _Strict:
    __pydantic_config__: ClassVar[Any] = {"extra": "forbid"}


@dataclass(kw_only=True, eq=False, repr=False)
class Condition(_Strict):
    """Holds when every field that is set holds."""

    type: Regex | None = None
    message: Regex | None = None
    line: Regex | None = None
    innermost: Regex | None = None
    code: Regex | None = None
    text: Regex | None = None
    trace: OneOrMore[str] | None = None
    test: Expression | None = None

    def __post_init__(self) -> None:
        # Cheapest first. Worked out here, so that it is cached with the entry.
        names = ("type", "message", "line", "innermost", "text", "code")
        self.regexes = [(name, regex, required_words(regex)) for name in names if (regex := getattr(self, name))]
        self.is_plain = not (self.regexes or self.test) and self.trace is None  # and so always holds


@dataclass(kw_only=True, eq=False, repr=False)
class Wording(Condition):
    wording: Template
    needs: Needs | None = None
    role: Role | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Variant(Condition):
    say: Sentence

    def __post_init__(self) -> None:
        super().__post_init__()
        # What it says, when that needs no values.
        self.fixed = None if placeholders(self.say) else fill(self.say, {})


# The first variant that holds, and whose placeholders are all known, is shown.
Text = OneOrMore[Annotated[Variant, _short_for("say")]]


@dataclass(kw_only=True, eq=False, repr=False)
class Clue(Variant):
    weight: int = 1


@dataclass(kw_only=True, eq=False, repr=False)
class Repro(Condition):
    """Its condition says for which pastes it makes a fitting example."""

    gpus: int = 0
    virtual: bool = True
    setup: Python = ""
    broken: Python
    fixed: Python


@dataclass(kw_only=True, eq=False, repr=False)
class Cause(_Strict):
    id: Id
    title: str
    clues: list[Clue] = field(default_factory=list)
    explain: Text
    fix: Text
    repro: Repro | None = None
    no_repro: str | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Question(Condition):
    ask: Text
    answers: dict[Id, str]


@dataclass(kw_only=True, eq=False, repr=False)
class Example(_Strict):
    paste: str
    cause: Id | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Examples(_Strict):
    match: list[Annotated[Example, _short_for("paste")]] = field(default_factory=list)
    reject: list[str] = field(default_factory=list)


@dataclass(kw_only=True, eq=False, repr=False)
class Entry(_Strict):
    """Only `id` is required here, because a file may add to an entry. The loader checks the merged whole."""

    format: int = FORMAT
    id: Id
    title: str = ""
    summary: Text = field(default_factory=list)
    needs: Needs = "nothing"
    role: Role = "error"
    generic: bool = False
    in_warnings: bool = False
    messages: list[Annotated[Wording, _short_for("wording")]] = field(default_factory=list)
    details: list[Template] = field(default_factory=list)
    signs: dict[str, OneOrMore[Condition]] = field(default_factory=dict)
    let: dict[str, OneOrMore[Expression]] = field(default_factory=dict)
    causes: list[Cause] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    examples: Examples = field(default_factory=Examples)
    references: list[Annotated[str, _checked(_check_link)]] = field(default_factory=list)


# What any expression can use besides its entry's own names.
PASTE_NAMES = ("error_type", "failing_line", "earlier_errors", "os", "torch_version", "python_version", "cuda_version")
