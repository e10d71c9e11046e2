"""Every operator, from Python, autograd or TorchScript: check its devices, run it, and tag its results."""

from __future__ import annotations

import linecache
from typing import Any

import torch
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode

from . import kernels, rules
from .errors import cuda_error
from .moves import is_implicit
from .places import caller
from .runtime import process, resolve
from .tags import CPU, C, Origin, storage_of, storage_origin, tag, tensors_in, thread

_COMPOSITE = C.DispatchKey.CompositeImplicitAutograd
_HOST = torch.device("cpu")
_aten: Any = torch.ops.aten
_PACK = _aten._pack_padded_sequence.default


class Operators(TorchDispatchMode):
    supports_higher_order_operators = True


def _dispatch(mode: Operators, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
    # Tracing by torch.export or DTensor has no values to tag. An operator that takes functions is not looked into.
    if C._get_dispatch_mode(C._TorchDispatchModeKey.FAKE) or not isinstance(op, OpOverload):
        return op(*args, **(kwargs or {}))
    if any(kind.__torch_dispatch__ is not C._disabled_torch_dispatch_impl for kind in types):
        return NotImplemented  # a wrapper unpacks itself, and its plain tensors come back here
    with C.DisableTorchFunction():
        # Autograd takes composites apart before they get here, except in inference mode.
        if torch.is_inference_mode_enabled() and op.has_kernel_for_dispatch_key(_COMPOSITE):
            with mode:
                return op._op_dk(_COMPOSITE, *args, **(kwargs or {}))
        try:
            return _run(op, args, kwargs or {})
        except RuntimeError as error:
            if "Expected a value of type 'Tensor'" not in str(error):
                raise
        return _run(op, _with_tensors_for_numbers(op, args), kwargs or {})


# Set afterwards, or torch would wrap it in a guard that costs a second to import.
Operators.__torch_dispatch__ = _dispatch  # pyright: ignore


def _with_tensors_for_numbers(op: Any, args: Any) -> list[Any]:
    """A trace keeps its numbers as tensors. They reach a mode as numbers, which only arithmetic takes back."""
    return [
        torch.tensor(value, dtype=torch.float64 if isinstance(value, float) else None)
        if isinstance(value, (int, float, complex)) and isinstance(parameter.type, C.TensorType)
        else value
        for value, parameter in zip(args, op._schema.arguments)
    ]


def _run(op: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    origin, mixed = None, False
    for tensor in tensors_in((*args, *kwargs.values()) if kwargs else args):
        found = storage_origin(storage_of(tensor))
        if origin is None:
            origin = found
        elif found and found.device != origin.device:
            mixed = True
            origin = found if origin.device == CPU else origin
    if mixed and rules.is_foreach(op):
        return _run_foreach(op, args, kwargs)
    if mixed and op is _aten.equal.default and thread.arguments is None:
        return False  # TorchScript, looking for constants to merge, would have seen that their devices differ
    # Backward formulas are not checked: on CUDA, they would have made their own tensors on the right device.
    if mixed and (thread.arguments is not None or thread.in_script or C._current_graph_task_id() < 0):
        origin = rules.settle(op, args, kwargs) or origin
    device = kwargs.get("device")
    if device is not None and device.type == "cuda":
        origin = Origin(resolve(device) or 0, op._opname, is_implicit(device))
        kwargs = {**kwargs, "device": _HOST}
    elif thread.forced:
        origin = thread.forced
    elif origin is None and not any(True for _ in tensors_in(args) if op is not _aten.lift_fresh.default):
        origin = _origin_of_new(op, args, device)
    if kwargs.get("pin_memory"):
        kwargs = {**kwargs, "pin_memory": False}
    if origin and origin.device != CPU:
        if process.forked:
            raise cuda_error("initialization error")
        result = kernels.run(op, args, kwargs, origin.device)
    else:
        result = op(*args, **kwargs)
    if op is _PACK:
        _tag_new(result[1], Origin(CPU, op._opname))  # the batch sizes
    if origin:
        _tag_new(result, origin)
    return result


def _tag_new(result: Any, origin: Origin) -> None:
    for tensor in tensors_in((result,)):
        storage = storage_of(tensor)
        if not storage_origin(storage):
            tag(storage, origin)


def _run_foreach(op: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    """Over several devices, CUDA too takes the lists one position at a time."""
    results = []
    for position in range(len(args[0])):
        column = [[each[position]] if isinstance(each, (list, tuple)) else each for each in args]
        origin = rules.settle(op, column, kwargs)
        results.append(op(*column, **kwargs))
        if origin:
            _tag_new(results[-1], origin)
    return None if results[0] is None else [result[0] for result in results]


def _origin_of_new(op: Any, args: Any, device: torch.device | None) -> Origin | None:
    """C++ makes a tensor "where the input is", which it believes to be the CPU."""
    if thread.arguments is not None:
        inputs = sorted(tensors_in(thread.arguments), key=lambda tensor: tensor.dim() == 0)
        return storage_origin(storage_of(inputs[0])) if inputs else Origin(CPU, op._opname)
    if op is _aten.lift_fresh.default:
        return Origin(CPU, "tensor")
    if thread.in_script:
        return Origin(CPU, op._opname) if device is None else None
    # `torch.Tensor(2, 3)` and an extension's `empty` look alike from here.
    frame = caller()
    return Origin(CPU, "empty") if "Tensor(" in linecache.getline(frame.f_code.co_filename, frame.f_lineno) else None
