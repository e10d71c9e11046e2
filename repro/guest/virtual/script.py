"""TorchScript. It compiles as it always does, and runs a copy of each graph in which devices are the virtual ones."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import torch

from ..hooks import around
from .moves import as_device, is_implicit, move
from .runtime import resolve
from .tags import CPU, C, device_of, thread

_HOST = torch.device("cpu")
_QUERIES = ("prim::device", "prim::is_cuda", "prim::is_cpu", "aten::get_device")
_MOVES = {"aten::cuda": torch.device("cuda"), "aten::cpu": _HOST}
_rewritten: dict[Any, Any] = {}  # by graph, because two loaded archives can use the same names


def _move(tensor: torch.Tensor, device: torch.device | None) -> torch.Tensor:
    index = None if device is None else resolve(device)
    with C.DisableTorchFunction():
        return tensor if index is None else move(tensor, index, is_implicit(device))


@cache
def _library() -> Any:
    library = torch.library.Library("kbmatch", "DEF")
    for schema, function in {
        "device(Tensor x) -> Device": lambda tensor: as_device(tensor, _HOST),
        "is_cuda(Tensor x) -> bool": lambda tensor: device_of(tensor) != CPU,
        "is_cpu(Tensor x) -> bool": lambda tensor: device_of(tensor) == CPU,
        "get_device(Tensor x) -> int": device_of,
        "move(Tensor(a) x, Device? device) -> Tensor(a)": _move,
    }.items():
        library.impl(library.define(schema), function, "CompositeImplicitAutograd")
    return library


def _rewrite(graph: Any) -> Any:
    def call(name: str, *inputs: Any) -> Any:
        return graph.insert(f"kbmatch::{name}", list(inputs))

    for kind in (*_QUERIES, *_MOVES, "aten::to", "aten::type_as"):
        for node in graph.findAllNodes(kind):
            tensor, *others = node.inputs()
            graph.setInsertPoint(node)
            if kind in _QUERIES:
                node.output().replaceAllUsesWith(call(kind.partition("::")[2], tensor))
            elif kind in _MOVES:
                node.output().replaceAllUsesWith(call("move", tensor, graph.insertConstant(_MOVES[kind])))
                node.destroy()
            elif isinstance(others[0].type(), C.TensorType):
                node.replaceInput(0, call("move", tensor, call("device", others[0])))
            else:
                for position, device in enumerate(others, 1):
                    if "Device" in str(device.type()):
                        node.replaceInput(0, call("move", tensor, device))
                        node.replaceInput(position, graph.insertConstant(_HOST))
    return graph


def _call(original: Callable[..., Any], code: Any, *args: Any, **kwargs: Any) -> Any:
    owner = [code.owner] if isinstance(code, C.ScriptMethod) else []
    if (graph := code.graph) not in _rewritten:
        _library()
        _rewritten[graph] = C._create_function_from_graph(code.name, _rewrite(code.inlined_graph))
    arguments = _bound(code.schema.arguments[len(owner) :], args, kwargs)
    if arguments is None or torch.jit.is_tracing():
        return original(code, *args, **kwargs)
    outer = thread.in_script, thread.arguments
    thread.in_script, thread.arguments, thread.error = True, None, None
    try:
        with torch.jit.optimized_execution(False), C.DisableTorchFunction():
            return _run(_rewritten[graph], *owner, *arguments)
    except RuntimeError as error:
        # The interpreter drops the message of an error that was raised in Python.
        if thread.error and str(thread.error) not in str(error):
            raise RuntimeError(f"{str(error).rpartition('RuntimeError:')[0]}RuntimeError: {thread.error}") from None
        raise
    finally:
        thread.in_script, thread.arguments = outer


def _bound(parameters: list[Any], args: Any, kwargs: dict[str, Any]) -> list[Any] | None:
    """Every argument by position, or None for a call that TorchScript should refuse in its own words."""
    rest = parameters[len(args) :]
    if len(args) > len(parameters) or set(kwargs) - {each.name for each in rest}:
        return None
    if not all(each.name in kwargs or each.has_default_value() for each in rest):
        return None
    return [*args, *(kwargs.get(each.name, each.default_value) for each in rest)]


def _load(original: Callable[..., Any], f: Any, map_location: Any = None, *args: Any, **kwargs: Any) -> Any:
    """The archive's own devices are not read, so without `map_location` its tensors get no tag."""
    with C._DisableTorchDispatch():
        module = original(f, "cpu", *args, **kwargs)
    return module if map_location is None else module.to(map_location)


_run = C.ScriptFunction.__call__


def install() -> None:
    around(C.ScriptFunction, "__call__", _call)
    around(C.ScriptMethod, "__call__", _call)
    around(torch.jit, "load", _load)
