"""The arithmetic that entries do on slots, and the regular expressions that they search with.

Entries can come from other people, so neither may run code or take long. An expression has no attributes, loops or
built-ins, and its numbers are bounded; a regular expression runs on RE2.
"""

import ast
import keyword
import math
import operator
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial, reduce
from typing import Any

import re2

_MAX_BITS, _MAX_EXPONENT = 1024, 64
_ARITHMETIC = {
    "Add": operator.add, "Sub": operator.sub, "Mult": operator.mul, "Div": operator.truediv,
    "FloorDiv": operator.floordiv, "Mod": operator.mod, "Pow": operator.pow,
}  # fmt: skip
_ALLOWED = (
    *(ast.Name, ast.Load, ast.Constant, ast.Tuple, ast.List, ast.Set, ast.Dict, ast.Subscript, ast.Slice, ast.IfExp),
    *(ast.BoolOp, ast.boolop, ast.BinOp, ast.UnaryOp, ast.unaryop, ast.Compare, ast.cmpop),
    *(ast.Call, ast.keyword),
)
_PLACEHOLDER = re.compile(r"(\{\{|\}\}|\{[^{}]+\})")
_FILE = "<entry>"
warnings.filterwarnings("ignore", module=_FILE)  # such as of '\d'; `catch_warnings` is not safe in threads


class Unknown(Exception):
    """The paste does not give a value that the expression needs."""


UNKNOWABLE = (Unknown, ArithmeticError, LookupError, TypeError, ValueError, RecursionError)


def _size(count: float) -> str:
    for unit, scale in (("TiB", 2**40), ("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10)):
        if abs(count) >= scale:
            return f"{count / scale:.2f} {unit}"
    return f"{count:.0f} bytes"


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "isqrt": math.isqrt,
    "len": len,
    "max": max,
    "min": min,
    "prod": lambda numbers: reduce(partial(_calculate, "Mult"), numbers, 1),
    "round": lambda number, digits=None: round(float(number), digits),
    "size": _size,
    "sorted": sorted,
}


def _parse(expression: str) -> ast.Expression:
    return ast.parse(expression.strip(), _FILE, mode="eval")


@cache
def names_in(expression: str) -> frozenset[str]:
    """Raise ValueError when the expression is malformed."""
    try:
        nodes = list(ast.walk(_parse(expression).body))
    except (SyntaxError, RecursionError, MemoryError) as error:
        raise ValueError(f"`{expression}` is not an expression (in a text, write a literal brace twice)") from error
    for node in nodes:
        if not (isinstance(node, _ALLOWED) or type(node).__name__ in _ARITHMETIC):
            raise ValueError(f"`{expression}` may use only names, literals, arithmetic and {', '.join(FUNCTIONS)}")
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    if any(not isinstance(function, ast.Name) or function.id not in FUNCTIONS for function in called):
        raise ValueError(f"`{expression}` may call only {', '.join(FUNCTIONS)}")
    return frozenset(node.id for node in nodes if isinstance(node, ast.Name) and node not in called)


class _Guard(ast.NodeTransformer):
    """Leaves an expression only its entry's values, our functions, and arithmetic that is kept in bounds."""

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Subscript(ast.Name("values", ast.Load()), ast.Constant(node.id), ast.Load())

    def visit_Call(self, node: ast.Call) -> ast.expr:
        return ast.Call(node.func, [*map(self.visit, node.args)], [*map(self.visit, node.keywords)])

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        operands = [ast.Constant(type(node.op).__name__), self.visit(node.left), self.visit(node.right)]
        return ast.Call(ast.Name("calculate", ast.Load()), operands, [])


def _calculate(operation: str, left: Any, right: Any) -> Any:
    """Texts and lists can only be joined, so no value grows much beyond the text that it is written in."""
    if operation != "Add" and not (isinstance(left, int | float) and isinstance(right, int | float)):
        raise TypeError(operation)
    if operation == "Pow" and abs(right) > _MAX_EXPONENT:
        raise OverflowError
    value = _ARITHMETIC[operation](left, right)
    if isinstance(value, int) and value.bit_length() > _MAX_BITS:
        raise OverflowError
    return value


@cache
def function_of(expression: str) -> Callable[[dict[str, Any]], Any]:
    """It takes the names' values, and raises one of UNKNOWABLE when it cannot be worked out."""
    if expression.isidentifier() and not keyword.iskeyword(expression):  # most are
        return operator.itemgetter(expression)
    if not names_in(expression):
        with suppress(ValueError, TypeError):
            constant = ast.literal_eval(_parse(expression))  # such as a table of removed APIs, which is built once
            return lambda _: constant
    function: Any = ast.parse("lambda values: 0", mode="eval")
    function.body.body = _Guard().visit(_parse(expression).body)
    code = compile(ast.fix_missing_locations(function), _FILE, "eval")
    return eval(code, {"__builtins__": {}, "calculate": _calculate, **FUNCTIONS})


@cache
def _pieces(text: str) -> tuple[str, ...]:
    """Plain text and expressions, in turn."""
    pieces = [""]
    for number, piece in enumerate(_PLACEHOLDER.split(text)):
        if number % 2 == 0:
            pieces[-1] += piece
        elif piece in ("{{", "}}"):
            pieces[-1] += piece[0]
        else:
            pieces += [piece[1:-1], ""]
    return tuple(pieces)


def placeholders(text: str) -> tuple[str, ...]:
    return _pieces(text)[1::2]


def fill(text: str, names: dict[str, Any]) -> str:
    """Replace each {expression} by its value. A value cannot open or close the text's `code spans`."""
    pieces = [*_pieces(text)]
    for at in range(1, len(pieces), 2):
        pieces[at] = str(function_of(pieces[at])(names)).replace("`", "'")
    return "".join(pieces).strip()


@cache
def compile_regex(regex: str) -> Any:
    """A pattern over UTF-8 bytes that ignores case. Raise ValueError when it is malformed."""
    options = re2.Options()
    options.log_errors = False
    options.never_capture = True  # only named groups, so that most searches end on the fast automaton
    try:
        return re2.compile(f"(?im){regex}".encode(), options)
    except re2.error as error:
        raise ValueError(f"not an RE2 regular expression: {error.args[0].decode()}") from error


def groups_in(regex: str) -> set[str]:
    return {name.decode() if isinstance(name, bytes) else name for name in compile_regex(regex).groupindex}
