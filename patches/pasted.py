"""Make a file that parses out of pasted code, which is often a fragment, or has lost its indentation."""

import ast
import re
import textwrap

from .project import Project
from .syntax import parse

NAME = "pasted.py"
_MAX_LINES, _MAX_LINES_IN_ALL, _MAX_DROPPED = 2_000, 8_000, 12
_OPENS_BLOCK = re.compile(r"(class|def|if|elif|else|for|while|with|try|except|finally)\b.*:\s*(#.*)?$")
_STEP = "    "


def assemble(snippets: list[str]) -> tuple[Project, bool]:
    """A project of one file, and whether that is all as it was pasted."""
    parts, statements, lines_above = [], [], 0
    for snippet in snippets:
        if snippet.count("\n") < _MAX_LINES and lines_above < _MAX_LINES_IN_ALL:
            code, body = _repair(snippet, lines_above)
            parts.append(code)
            statements += body
            lines_above += code.count("\n") + 2
    project = Project(None, {NAME: "".join(f"{part}\n\n" for part in parts).encode()})
    next(project.files()).adopt(ast.Module(statements, []))
    return project, parts == snippets


def _statements(code: str, lines_above: int) -> list[ast.stmt] | None:
    try:
        return parse("\n" * lines_above + code).body
    except SyntaxError:
        return None


def _error(code: str) -> SyntaxError | None:
    try:
        parse(code)
    except SyntaxError as error:
        return error
    return None


def _repair(snippet: str, lines_above: int) -> tuple[str, list[ast.stmt]]:
    code, body = snippet, _statements(snippet, lines_above)
    if body is None:
        code = _without_bad_lines(_reindented(code) if _has_lost_indentation(code) else code)
    if re.search(r"\bself\.", code) and not re.search(r"^[ \t]*class ", code, re.MULTILINE):
        if not re.search(r"^def \w+\(self\b", code, re.MULTILINE):
            method = "forward(self, x)" if re.search(r"^[ \t]*return\b", code, re.MULTILINE) else "__init__(self)"
            code = f"def {method}:\n{textwrap.indent(code, _STEP)}"
        code = f"class Pasted(nn.Module):\n{textwrap.indent(code, _STEP)}"
    if code != snippet:
        body = _statements(code, lines_above)
    return ("", []) if body is None else (code, body)


def _has_lost_indentation(code: str) -> bool:
    lines = [line for line in code.split("\n") if line.strip()]
    depths = [len(line) - len(line.lstrip()) for line in lines]
    pairs = zip(lines, depths, depths[1:], strict=False)
    return depths[0] > min(depths) or any(_OPENS_BLOCK.match(line.strip()) and after <= at for line, at, after in pairs)


def _reindented(code: str) -> str:
    """Where a block ends is lost for good. It is taken to end at a `return`, an empty line, or the next definition."""
    result, blocks, brackets = [], [], 0
    for line in map(str.strip, code.split("\n")):
        word = re.match(r"\w*", line)[0] if brackets <= 0 else "continued"  # pyright: ignore
        if word == "class" or (word == "def" and "(self" not in line):
            blocks = []
        elif word == "def" or line.startswith("@"):
            blocks = blocks[:1] if blocks[:1] == ["class"] else []
        elif word in ("elif", "else", "except", "finally"):
            blocks = blocks[:-1]
        elif not line and result and not result[-1].endswith(":"):
            blocks = [each for each in blocks if each in ("class", "def")]
        result.append(_STEP * len(blocks) + line if line else "")
        brackets = max(brackets, 0) + sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        if _OPENS_BLOCK.match(line) or word in ("def", "class"):
            blocks.append(word)
        elif word == "return":
            blocks = blocks[:-1]
    return "\n".join(result)


def _without_bad_lines(code: str) -> str:
    lines = code.split("\n")
    for _ in range(_MAX_DROPPED):
        error = _error("\n".join(lines))
        if not error or not error.lineno:
            break
        number = min(error.lineno, len(lines)) - 1
        if opener := re.search(r"expected an indented block.* on line (\d+)", error.msg):
            lines[int(opener[1]) - 1] = lines[int(opener[1]) - 1].partition("#")[0] + " pass"
        elif "indent" in error.msg and number:
            previous = next((line for line in reversed(lines[:number]) if line.strip()), "")
            lines[number] = previous[: len(previous) - len(previous.lstrip())] + lines[number].lstrip()
        else:
            del lines[number]
    return "\n".join(lines)
