"""Text that arrives inside JSON: notebook files, structured logs and escaped strings."""

import json
import re
from typing import Any

NOTEBOOK_START = re.compile(r'\ufeff?\s*\{\s*"(?:cells|metadata|nbformat\w*)"')
# It starts at the backslash, which lets the search skip ahead.
_SIGN = (
    r'\\(?:(?:(?<=call last\)\\)|(?<=call last\):\\))[nr]|(?<=File \\)"|u001b\['
    r"|n\w{0,80}(?:\.\w{1,40}){0,6}(?:Error|Exception): )"
)
_DOCKER_RECORD = '{"log":'
_STRING = r'"((?:[^"\\]|\\.)*+)(?:"(\s*:)?|$)'
_ESCAPE = r"\\(u[0-9a-fA-F]{4}|x1b|.)"
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "x1b": "\x1b", '"': '"', "'": "'", "\\": "\\", "/": "/"}


def notebook_text(text: str) -> str | None:
    """An .ipynb file's code and printed output, as one would paste them. None for any other text."""
    if not NOTEBOOK_START.match(text):
        return None
    try:
        parts = []
        for cell in json.loads(text.lstrip("\ufeff"))["cells"]:
            # A notebook's errors are in its outputs. Its notes and comments only talk about them.
            if cell.get("cell_type") == "code":
                source = re.sub(r"(?m)(?:^|\s)#.*", "", "".join(cell.get("source", "")))
                parts.append(f"```python\n{source}\n```")
            parts += map(_output_text, cell.get("outputs", []))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None  # cut short or hand-edited: its escaped lines are still read below
    return "\n\n".join(parts)


def _output_text(output: dict[str, Any]) -> str:
    if output.get("output_type") == "error":
        return "\n".join(output.get("traceback") or [f"{output['ename']}: {output['evalue']}"])
    return "".join(output.get("text") or output.get("data", {}).get("text/plain", ""))


def unescape(text: str) -> str:
    """Only lines that show an escaped traceback are touched: `C:\\new\\torch` elsewhere is a path."""
    if "\\" not in text or not (re.search(_SIGN, text) or _DOCKER_RECORD in text):
        return text
    return "\n".join(_unescape_line(line) if _is_escaped(line) else line for line in text.split("\n"))


def _is_escaped(line: str) -> bool:
    return "\\" in line and (line.startswith(_DOCKER_RECORD) or re.search(_SIGN, line) is not None)


def _unescape_line(line: str) -> str:
    if 'File "' in line or not re.search(r'^\W{0,9}"|"\s?:\s?"', line):
        return _expand(line)  # a Python repr, or a string that has lost its quotes
    values = [found[1] for found in re.finditer(_STRING, line) if not found[2] and " " in found[1]]
    return "\n".join(_expand(value).removesuffix("\n") for value in values)


def _expand(text: str) -> str:
    def character(found: re.Match[str]) -> str:
        return chr(int(found[1][1:], 16)) if len(found[1]) == 5 else _ESCAPED.get(found[1], found[0])

    # JSON writes a character beyond U+FFFF as two halves.
    return re.sub(_ESCAPE, character, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
