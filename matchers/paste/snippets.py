"""The Python code that was pasted beside the errors, fenced or not."""

import re
import textwrap
from functools import cache

_CODE_LINE = (
    r"\s*(?:>>> |\.\.\. )?(?:(?:import|from) [\w.]+(?: import |,| as |$)|(?:def|class) \w+ ?[(:]|return\b|@\w"
    r"|(?:for|if|elif|else|while|with|try|except)\b.*:\s*(?:#.*)?$"
    r"|[A-Za-z_](?:[\w.'\":]|\[(?:[^\[\]]|\[[^\]]*+\])*+\])*+(?:, ?[\w.]+)* ?[-+*/]?= ?\S"
    r"|[A-Za-z_][\w.]*\(.*[,()]\s*(?:#.*)?$)"
)


@cache
def _code_line() -> re.Pattern[str]:
    return re.compile(_CODE_LINE)


def is_code(line: str) -> bool:
    return bool(_code_line().match(line, 0, 500))


def find_snippets(text: str, tracebacks: list[tuple[int, int]]) -> list[str]:
    """`tracebacks` are the spans to leave out: they quote code, but only a line at a time."""
    edges = [0, *(edge for span in tracebacks for edge in span), len(text)]
    outside = "\n```\n".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    runs: list[list[str]] = [[]]
    run = runs[0]
    for line in outside.split("\n"):
        goes_on = run and (not line or line[0] in " \t#)]}" or run[-1].endswith((",", "("))) and "```" not in line
        if goes_on or (line and is_code(line)):
            run.append(line.removeprefix(">>> ").removeprefix("... "))
        elif run:
            runs.append(run := [])
    return [_dedented("\n".join(run)).strip("\n") for run in runs if run]


def _dedented(code: str) -> str:
    return textwrap.dedent(code) if code[0].isspace() or " \n" in f"{code}\n" else code
