"""One file of source: its bytes, its tree, and where each name is used."""

from __future__ import annotations

import ast
import io
import tokenize
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .syntax import (
    Comprehension,
    Function,
    ancestors,
    block_of,
    dotted,
    end,
    in_order,
    is_load,
    parameters,
    parent,
    parse,
    scope_of,
    start,
    statement_of,
    within,
)

if TYPE_CHECKING:
    from .project import Project

# For fragments and star imports.
_USUAL_NAMES = {"nn": "torch.nn", "F": "torch.nn.functional", "np": "numpy", "dist": "torch.distributed"}
# Operators and contexts are shared by all trees, so they can have no parent.
_OWN_NODES = {
    kind for kind in vars(ast).values() if isinstance(kind, type) and issubclass(kind, ast.AST) and kind._fields
} | {ast.Pass, ast.Break, ast.Continue}


class SourceFile:
    def __init__(self, project: Project, name: str, data: bytes, fault: str | None = None) -> None:
        self.project, self.name, self.data = project, name, data
        self.fault = fault  # why it cannot be read or parsed
        self._names: dict[tuple[ast.AST, str], list[ast.Name]] = defaultdict(list)
        self._attributes: dict[ast.AST | None, dict[str, list[ast.Attribute]]] = defaultdict(lambda: defaultdict(list))
        self._by_kind: dict[type, list[Any]] = defaultdict(list)
        self._sorted: dict[tuple[type, ...], list[Any]] = {}

    @cached_property
    def encoding(self) -> str:
        head = self.data[:1_000].replace(b"\r\n", b"\n").replace(b"\r", b"\n").decode(errors="ignore").encode()
        return tokenize.detect_encoding(io.BytesIO(head).readline)[0]

    @cached_property
    def code(self) -> str:
        """As Python reads it, whatever its encoding and line ends. Every search goes by this."""
        try:
            code = self.data.decode(self.encoding)
            return code.replace("\r\n", "\n").replace("\r", "\n") if "\r" in code else code
        except UnicodeDecodeError as error:
            line = len((error.object[: error.start] + b".").splitlines())
            self.fault = f"line {line} is not {error.encoding.upper()}; save the file as UTF-8"
        except (SyntaxError, ValueError, LookupError):
            self.fault = "the encoding that it declares cannot be used; save the file as UTF-8"
        return ""

    @cached_property
    def lines(self) -> list[str]:
        """Without their ends, and split only where Python splits them."""
        return self.code.split("\n")

    @cached_property
    def tree(self) -> ast.Module | None:
        code = self.code
        if self.fault:
            return None
        try:
            tree = parse(code)
        except SyntaxError as error:
            self.fault = error.msg + (f" on line {error.lineno}" if error.lineno else "")
            return None
        self._index(tree)
        return tree

    def adopt(self, tree: ast.Module) -> None:
        """For code that has been parsed already."""
        self._index(tree)
        self.tree = tree

    def _index(self, tree: ast.Module) -> None:
        """This loop is most of a `check`, so it reads the fields itself: `ast.iter_child_nodes` takes twice as long."""
        vars(tree)["file"] = self
        stack: list[tuple[Any, ast.AST, ast.AST | None]] = [(tree, tree, None)]
        while stack:
            node, scope, owner = stack.pop()
            kind = type(node)
            self._by_kind[kind].append(node)
            if kind is ast.Name:
                self._names[scope, node.id].append(node)
                continue
            if kind is ast.Attribute and type(node.value) is ast.Name and node.value.id == "self":
                self._attributes[owner][node.attr].append(node)
            elif kind is ast.FunctionDef or kind is ast.AsyncFunctionDef:
                scope = node
            elif kind is ast.ClassDef:
                owner = node
            for field in kind._fields:
                value = getattr(node, field)
                for child in value if type(value) is list else (value,):
                    if type(child) in _OWN_NODES:
                        child.parent = node
                        stack.append((child, scope, owner))

    def nodes(self, *kinds: type) -> list[Any]:
        if kinds not in self._sorted:
            self._sorted[kinds] = in_order(node for kind in kinds for node in self._by_kind[kind]) if self.tree else []
        return self._sorted[kinds]

    def attributes(self, owner: ast.ClassDef) -> dict[str, list[ast.Attribute]]:
        """Each `self.name` in a class."""
        return self._attributes[owner]

    def mentions(self, scope: ast.AST, name: str) -> list[ast.Name]:
        return in_order(self._names.get((scope, name), ()))

    @cached_property
    def imports(self) -> dict[str, str]:
        found = {}
        for statement in self.nodes(ast.Import, ast.ImportFrom):
            prefix = f"{statement.module or ''}." if isinstance(statement, ast.ImportFrom) else ""
            for each in statement.names:
                plain = each.name if prefix else each.name.partition(".")[0]
                found[each.asname or plain] = prefix + (each.name if each.asname else plain)
        return found

    def spelling(self, full_name: str) -> str | None:
        """How this file can write a name such as `torch.nn.Module`."""
        known = self.imports if self.project.root else _USUAL_NAMES | {"torch": "torch"} | self.imports
        ways = [
            alias + full_name.removeprefix(full)
            for alias, full in known.items()
            if f"{full_name}.".startswith(f"{full}.")
        ]
        return min(ways, key=len, default=None)

    def line(self, number: int) -> str:
        return self.lines[number - 1].strip() if 0 < number <= len(self.lines) else ""


def file_of(node: ast.AST) -> SourceFile:
    """Every loop of the analysis comes by here, so this is where its time is checked."""
    while outer := parent(node):
        node = outer
    file = vars(node)["file"]
    file.project.check_time()
    return file


def text(node: Any) -> str:
    """An expression as it is written, or on one line if it spans several."""
    if node.lineno != node.end_lineno:
        return ast.unparse(node)
    return file_of(node).lines[node.lineno - 1].encode()[node.col_offset : node.end_col_offset].decode(errors="replace")


def enclosed(node: ast.expr) -> str:
    """Its text, in parentheses if a `.` or a `~` would otherwise take only a part of it."""
    return text(node) if isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.Subscript) else f"({text(node)})"


def qualified(node: Any) -> str:
    """`torch.nn.Linear` for `nn.Linear`, or for a call of it."""
    first, dot, rest = dotted(node.func if isinstance(node, ast.Call) else node).partition(".")
    return first and (file_of(node).imports.get(first) or _USUAL_NAMES.get(first, first)) + dot + rest


def bindings(name: ast.Name) -> list[Any]:
    """The targets and parameters whose value a name may hold where it is read."""
    for outer in ancestors(name):
        if isinstance(outer, Comprehension):
            targets = [node for loop in outer.generators for node in ast.walk(loop.target) if dotted(node) == name.id]
            if targets and not within(name, outer.generators[0].iter):
                return targets
        elif isinstance(outer, ast.Lambda) and name.id in parameters(outer):
            return []
    return bindings_at(name.id, name)


def bindings_at(name: str, place: ast.AST) -> list[Any]:
    file, scope, found = file_of(place), scope_of(place), []
    replacing: list[ast.stmt] = []
    for target in reversed(file.mentions(scope, name)):
        if is_load(target) or _in_comprehension(target):
            continue
        file.project.check_time()
        statement = statement_of(target)
        header = (
            statement.iter if isinstance(statement, ast.For) else target if isinstance(statement, ast.With) else None
        )
        overwritten = any(_runs_with(each, statement) for each in replacing)  # its block goes on to assign again
        if end(header or statement) <= start(place) and not overwritten:
            found.append(target)
            if not isinstance(statement, ast.AugAssign):
                if _runs_with(statement, place):
                    return found
                replacing.append(statement)
    while scope:
        if isinstance(scope, Function) and (declared := _parameter(scope, name)):
            return [*found, declared]
        if found or not (scope := scope_of(scope)):
            break
        found = [each for each in file.mentions(scope, name) if not is_load(each) and not _in_comprehension(each)]
    return found


def _parameter(function: Function, name: str) -> Any:
    return next((each for each in ast.iter_child_nodes(function.args) if getattr(each, "arg", None) == name), None)


def _in_comprehension(target: ast.AST) -> bool:
    return any(isinstance(each, ast.comprehension) for each in ancestors(target))


def _runs_with(statement: ast.stmt, place: ast.AST) -> bool:
    """Whether the statement runs whenever the place does: it is in the place's block, or in one around that."""
    if isinstance(statement, ast.For):
        return within(place, statement)
    outer = parent(statement)
    if isinstance(outer, ast.With) and not within(place, outer):
        return _runs_with(outer, place)
    beside = next((each for each in (place, *ancestors(place)) if parent(each) is outer), None)
    return isinstance(beside, ast.stmt) and block_of(beside) is block_of(statement)


def is_bound(name: str, place: ast.AST) -> bool:
    """Whether the name surely has a value there."""
    for outer in ancestors(place):
        loops = outer.generators if isinstance(outer, Comprehension) else []
        targets = {dotted(node) for loop in loops for node in ast.walk(loop.target)}
        if name in targets and not any(within(place, loop.iter) for loop in loops):
            return True
    scope, found = scope_of(place), bindings_at(name, place)
    local = any(not is_load(each) and not _in_comprehension(each) for each in file_of(place).mentions(scope, name))
    return any(
        isinstance(each, ast.arg) or (_runs_with(statement_of(each), place) if scope_of(each) is scope else not local)
        for each in found
    )
