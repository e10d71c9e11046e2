"""The fixed words that a regular expression cannot match without. Looking for them spares most searches."""

import re
from collections.abc import Iterator

_ANYTHING = [""]
_MAX_GROUPS = 100
# Rare syntax; and flags with a repeat, which RE2 applies to what stands before them.
_NOT_READ = re.compile(r"\\[QpPx0-9]|\[:|[^ -~]|\(\?[-\w]*\)[*+?{]")
# An escape, a class, flags, the opening of a group or one character; and how often it repeats.
_TOKEN = re.compile(
    r"(\\.|\[\^?\]?(?:\\.|[^\]])*\]|\(\?[-\w]*\)|\((?:\?[^:>]*[:>])?|.)((?:[*+?]|\{\d+,?\d*\})*)",
)


def required_words(regex: str) -> tuple[str, ...]:
    """Every match, in lower case, holds one of these. Where none is sure, it is the empty word."""
    is_read = regex.count("(") < _MAX_GROUPS and not _NOT_READ.search(regex)
    words = _words_of_group(iter(_TOKEN.findall(regex.lower()))) if is_read else _ANYTHING
    return tuple(dict.fromkeys(words))


def _words_of_group(tokens: Iterator[tuple[str, str]]) -> list[str]:
    """The most telling part of each alternative. It takes the tokens up to the group's end."""
    words: list[str] = []
    parts, run = [], ""
    for token, repeat in tokens:
        is_optional = repeat not in ("", "+", "+?")
        if token in ("|", ")"):
            words += max([*parts, [run]], key=_worth)
            parts, run = [], ""
            if token == ")":
                return _ANYTHING if is_optional else words
            continue
        if token[0] == "(" and token[-1] != ")":
            parts.append(_words_of_group(tokens))
        elif _is_literal(token) and not is_optional:
            run += token[-1]
            if not repeat:
                continue
        parts.append([run])
        run = ""
    return words + max([*parts, [run]], key=_worth)


def _is_literal(token: str) -> bool:
    return token not in ".^$" if len(token) == 1 else token[0] == "\\" and not token[1].isalnum()


def _worth(words: list[str]) -> float:
    """Long words are rare, and each takes a look."""
    return min(map(len, words)) / len(words) ** 0.5
