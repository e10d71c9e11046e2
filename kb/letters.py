"""Text reduced to its letters and digits.

Wrapping, quoting and Markdown only add or drop spaces and punctuation, so wordings are compared in this form.
"""

import re
from collections.abc import Iterable

_LOWER = bytes(range(256)).lower()
_IS_LETTER = bytes(bytes([code]).isalnum() for code in range(256))
_DROPPED = bytes(code for code in range(256) if not _IS_LETTER[code])


def letters(text: str) -> str:
    return text.encode("ascii", "ignore").translate(_LOWER, _DROPPED).decode()


def has_any(text: str, words: Iterable[str]) -> bool:
    for word in words:  # noqa: SIM110 (the loop takes half the time of `any`)
        if word in text:
            return True
    return False


def split_words(text: str) -> tuple[str, ...]:
    """The same letters, word by word."""
    return tuple(re.findall(r"[a-z0-9]+", text.lower()))


def without_digits(text: str) -> str:
    """What stays the same when a line is printed again by another rank, or at a later step."""
    return text.encode("ascii", "replace").translate(None, b"0123456789").decode()


def letter_mask(text: str) -> bytes:
    """One byte for each character of the text: 1 where `letters` keeps it."""
    return text.encode("ascii", "replace").translate(_IS_LETTER)
