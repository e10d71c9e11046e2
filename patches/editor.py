"""Make edits with libcst, which keeps comments and layout."""

from collections import Counter
from typing import Any

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider

from .finding import HOLE, Edit

_ATOMS = (
    cst.Name, cst.Attribute, cst.Call, cst.Subscript, cst.List, cst.Dict, cst.ListComp, cst.DictComp, cst.BaseString,
)  # fmt: skip
Key = tuple[int, ...]  # the line and column of a node's start and, for an expression, of its end


class Unmendable(Exception):
    """The edits do not fit the file."""


def edited(code: str, pending: dict[Key, list[Edit]]) -> tuple[str, str]:
    """The code as libcst prints it, before and after the edits."""
    try:
        module = cst.parse_module(code)
        result = _Wrapper(module, unsafe_skip_copy=True).visit(_Editor(pending))
        if pending:
            raise Unmendable("an edit's place was not found")
        return module.code, result.code
    except (cst.ParserSyntaxError, cst.CSTValidationError, cst.CSTLogicError, RecursionError) as error:
        raise Unmendable from error


class _Wrapper(MetadataWrapper):
    def visit_batched(self, visitors: Any, *args: Any, **kwargs: Any) -> Any:
        """libcst walks the whole tree even for no visitors, which is a fifth of an edit's time."""
        return super().visit_batched(visitors, *args, **kwargs) if visitors else self.module


class _Editor(cst.CSTTransformer):
    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, pending: dict[Key, list[Edit]]) -> None:
        self.pending = pending
        self._lines = {key[0] for key in pending}
        self._elifs: set[Any] = set()  # nothing can go before or after one
        self._drop_decorator = False
        self._line_edits: list[Edit] = []  # of the small statements on the line that is being left
        self._has_own_edit = [False]  # for each statement around the node

    def _take(self, node: Any, whole: bool) -> list[Edit]:
        span: Any = self.get_metadata(PositionProvider, node)
        end = (span.end.line, span.end.column) if whole else ()
        edits = self.pending.pop((span.start.line, span.start.column, *end), [])
        self._has_own_edit[-1] |= bool(edits)
        return edits

    def on_visit(self, node: Any) -> bool:
        """Most of a class has no edit, and need not be rebuilt."""
        if isinstance(node, cst.If):
            self._elifs.add(node.orelse)
        if not isinstance(node, cst.BaseStatement):
            return True
        self._has_own_edit.append(False)
        return self._holds_an_edit(node)

    def _holds_an_edit(self, statement: Any) -> bool:
        first: Any = self.get_metadata(PositionProvider, (*getattr(statement, "decorators", ()), statement)[0])
        last: Any = self.get_metadata(PositionProvider, statement)
        return any(first.start.line <= line <= last.end.line for line in self._lines)

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        result = self._edit(original_node, updated_node)
        has_changed = isinstance(original_node, cst.BaseStatement) and self._has_own_edit.pop()
        return _with_comments_of(original_node, result) if has_changed else result

    def _edit(self, original_node: Any, node: Any) -> Any:
        if isinstance(node, cst.BaseExpression):
            for edit in self._take(original_node, True):
                if edit.action == "remove":
                    self._drop_decorator = True
                else:
                    node = _edit_expression(node, edit)
        elif isinstance(node, cst.Decorator) and self._drop_decorator:
            self._drop_decorator = False
            return cst.RemoveFromParent()
        elif isinstance(node, cst.BaseSmallStatement):
            edits = self._take(original_node, False)
            self._line_edits += [edit for edit in edits if edit.action != "replace"]
            for edit in edits:
                node = _replace_statement(node, edit.code) if edit.action == "replace" else node
        elif isinstance(node, cst.SimpleStatementLine):
            edits, self._line_edits = self._line_edits, []
            return _edit_line(node, edits)
        elif isinstance(node, cst.SimpleStatementSuite) and self._line_edits:
            edits, self._line_edits = self._line_edits, []
            line = cst.SimpleStatementLine(node.body, trailing_whitespace=node.trailing_whitespace)
            return cst.IndentedBlock(list(_edit_line(line, edits).nodes))
        elif isinstance(node, cst.BaseCompoundStatement) and original_node not in self._elifs:
            return _edit_line(node, self._take(original_node, False))
        return node


def _edit_expression(node: Any, edit: Edit) -> Any:
    if edit.action == "argument":
        return _with_argument(node, edit.code)
    if edit.action == "first argument" and isinstance(node, cst.Lambda):
        return _with_first_parameter(node, edit.code).with_changes(whitespace_after_lambda=cst.SimpleWhitespace(" "))
    if edit.action == "first argument":
        rest = [
            each.with_changes(value=_closed(each.value)) if isinstance(each.value, cst.GeneratorExp) else each
            for each in node.args
        ]
        return node.with_changes(args=[cst.Arg(cst.parse_expression(edit.code)), *rest])
    if edit.action == "rename":
        return node.with_changes(attr=cst.Name(edit.code))
    if edit.action == "keyword":
        return _with_keyword_renamed(node, *edit.code.split("="))
    if edit.action == "unwrap":
        inner = getattr(node, "func", node).value
        return inner.with_changes(lpar=node.lpar or inner.lpar, rpar=node.rpar or inner.rpar)
    if edit.code.startswith(f"{HOLE}.") and _code(node).endswith(edit.code.removeprefix(HOLE)):
        return node  # a mended statement of several lines can still fit its old traceback
    template = cst.parse_expression(edit.code)
    if HOLE not in edit.code:
        return template.with_changes(lpar=node.lpar, rpar=node.rpar) if node.lpar else template
    return _filled(template, _closed(node) if f"{HOLE}." in edit.code else node)


def _with_first_parameter(function: Any, name: str) -> Any:
    kind = "posonly_params" if function.params.posonly_params else "params"
    names = [cst.Param(cst.Name(name)), *getattr(function.params, kind)]
    return function.with_changes(params=function.params.with_changes(**{kind: names}))


def _code(node: Any) -> str:
    """Without the parentheses around it."""
    return cst.Module([]).code_for_node(node.with_changes(lpar=[], rpar=[]) if isinstance(node, cst.Call) else node)


def _closed(node: Any) -> Any:
    plain = isinstance(node, _ATOMS) or node.lpar
    return node if plain else node.with_changes(lpar=[cst.LeftParen()], rpar=[cst.RightParen()])


def _filled(template: Any, value: Any) -> Any:
    class Fill(cst.CSTTransformer):
        def leave_Name(self, original_node: cst.Name, updated_node: cst.Name) -> Any:
            return value if updated_node.value == HOLE else updated_node

    return template.visit(Fill())


def _with_argument(call: Any, code: str) -> Any:
    """In a call of one argument a line, it gets a line of its own."""
    [new] = cst.ensure_type(cst.parse_expression(f"f({code})"), cst.Call).args
    if not call.args:
        return call.with_changes(args=[new])
    *before, last = call.args
    if isinstance(last.value, cst.GeneratorExp):
        last = last.with_changes(value=_closed(last.value))
    trailing = isinstance(last.comma, cst.Comma)
    comma = cst.Comma(whitespace_after=cst.SimpleWhitespace(" "))
    if trailing and isinstance(gap := last.comma.whitespace_after, cst.ParenthesizedWhitespace):
        above = before[-1].comma.whitespace_after if before else call.whitespace_before_args
        if isinstance(above, cst.ParenthesizedWhitespace):
            comma = last.comma.with_changes(whitespace_after=gap.with_changes(last_line=above.last_line))
            closing = gap.with_changes(first_line=cst.TrailingWhitespace(), empty_lines=[])
            return call.with_changes(
                args=[
                    *before,
                    last.with_changes(comma=comma),
                    new.with_changes(comma=cst.Comma(whitespace_after=closing)),
                ]
            )
    new = new.with_changes(comma=last.comma, whitespace_after_arg=last.whitespace_after_arg)
    return call.with_changes(
        args=[*before, last.with_changes(comma=comma, whitespace_after_arg=cst.SimpleWhitespace("")), new]
    )


def _with_keyword_renamed(call: Any, old: str, new: str) -> Any:
    args = list(call.args)
    position = next(number for number, each in enumerate(args) if each.keyword and each.keyword.value == old)
    if new:
        args[position] = args[position].with_changes(keyword=cst.Name(new))
    elif (dropped := args.pop(position)) and args and position == len(args):
        if "#" in _code(args[-1].with_changes(value=cst.Name("x"))):
            return call.with_changes(args=args)  # its comment stays with it
        args[-1] = args[-1].with_changes(comma=dropped.comma, whitespace_after_arg=dropped.whitespace_after_arg)
    return call.with_changes(args=args)


def _replace_statement(node: Any, code: str) -> Any:
    [new] = cst.ensure_type(cst.parse_statement(code), cst.SimpleStatementLine).body
    value = getattr(node, "value", None)
    return _filled(new, _closed(value) if isinstance(value, cst.Tuple) else value).with_changes(
        semicolon=node.semicolon
    )


def _edit_line(line: Any, edits: list[Edit]) -> Any:
    if not edits:
        return line
    before, after = (
        [each for edit in edits if edit.action == side for each in _statements(edit.code)]
        for side in ("before", "after")
    )
    for edit in edits:
        if edit.action == "first argument":
            line = _with_first_parameter(line, edit.code)
        elif edit.action == "header":
            header: Any = cst.parse_statement(f"{edit.code} pass")
            line = line.with_changes(name=header.name)
            if isinstance(header, cst.ClassDef):
                line = line.with_changes(bases=header.bases, lpar=header.lpar, rpar=header.rpar)
    if any(edit.action == "remove" for edit in edits):
        if len(line.body) > 1:
            raise Unmendable("several statements share a line")
        return cst.FlattenSentinel([*before, *after])
    if before and not any(each.comment for each in line.leading_lines) and not isinstance(line, cst.FunctionDef):
        before[0], line = before[0].with_changes(leading_lines=line.leading_lines), line.with_changes(leading_lines=[])
    return cst.FlattenSentinel([*before, line, *after])


def _statements(code: str) -> list[Any]:
    """New code takes the file's own indentation and line ends."""
    module = cst.parse_module(code + "\n")
    first, *rest = module.body
    return [first.with_changes(leading_lines=[cst.EmptyLine(indent=False) for _ in module.header]), *rest]


def _comments(*nodes: Any) -> Counter[str]:
    found: Counter[str] = Counter()

    class Collect(cst.CSTVisitor):
        def visit_Comment(self, node: cst.Comment) -> None:
            found[node.value] += 1

    for node in nodes:
        node.visit(Collect())
    return found


def _with_comments_of(original: Any, result: Any) -> Any:
    """A comment that went with a replaced part is put above the statement."""
    nodes = list(getattr(result, "nodes", [result]))
    lost = [cst.EmptyLine(comment=cst.Comment(each)) for each in (_comments(original) - _comments(*nodes)).elements()]
    if not lost:
        return result
    if not nodes:
        return cst.FlattenSentinel(lost)
    first = nodes[0].with_changes(leading_lines=[*nodes[0].leading_lines, *lost])
    return cst.FlattenSentinel([first, *nodes[1:]]) if nodes[1:] else first
