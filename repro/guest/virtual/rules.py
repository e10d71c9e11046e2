"""Which mixes of devices an operator accepts on CUDA, and what it says to the others."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import torch

from .blame import mismatch
from .places import TORCH
from .tags import CPU, Origin, name_of, origin_of, tensors_in, type_name

_SAME = "Expected all tensors to be on the same device, but "
# Arguments that CUDA fetches from any device.
_FETCHED = {
    "copy": {"src"},
    "_foreach_copy": {"src"},
    "fill": {"value"},
    "masked_fill": {"value"},
    "index_fill": {"value"},
    "bernoulli": {"p"},
    "_pack_padded_sequence": {"lengths"},
    "linspace": {"start", "end"},
    "logspace": {"start", "end"},
    "resize_as": {"the_template"},
    "is_set_to": {"tensor"},
    **{name: {"other"} for name in ("is_same_size", "_has_same_storage_numel", "_new_zeros_with_same_feature_meta")},
}
# Operators that have no CUDA kernel of their own, and the one that makes the check for them.
_CHECKED_BY = {"embedding": "index_select", "stack": "cat", "convolution": "cudnn_convolution"}
_RENAMED = {"embedding": {"weight": "self", "indices": "index"}, "convolution": {"input": "self"}}


class Operand(NamedTuple):
    name: str
    tensor: torch.Tensor
    origin: Origin
    written: bool

    @property
    def where(self) -> str:
        return name_of(self.origin.device)


def is_foreach(op: Any) -> bool:
    return op._opname.startswith("_foreach_")


def settle(op: Any, args: Any, kwargs: dict[str, Any]) -> Origin | None:
    """The origin of the operator's result, if CUDA would run it."""
    name = op._opname.removesuffix("_")
    operands = [each for each in _operands(op, args, kwargs) if each.name not in _FETCHED.get(name, ())]
    if len({each.origin.device for each in operands}) > 1 and "c10d" not in op.namespace:
        if special := _SPECIAL.get(name):
            operands = special(operands)
        if wrapper := checking_wrappers().get(_CHECKED_BY.get(name) or op.name().removeprefix("aten::")):
            _all_alike(operands, wrapper, _RENAMED.get(name, {}))
        _alike_but_for_scalars(operands)
    origins = [each.origin for each in operands]
    return next((each for each in origins if each.device != CPU), origins[0] if origins else None)


def _operands(op: Any, args: Any, kwargs: dict[str, Any]) -> list[Operand]:
    """Outputs first, which is the order that CUDA checks them in."""
    found = []
    for position, argument in enumerate(op._schema.arguments):
        value = args[position] if position < len(args) else kwargs.get(argument.name)
        written = bool(argument.alias_info and argument.alias_info.is_write)
        operands = [Operand(argument.name, t, origin, written) for t in tensors_in([value]) if (origin := origin_of(t))]
        found = operands + found if written and argument.kwarg_only else found + operands
    return found


@cache
def checking_wrappers() -> dict[str, str]:
    """torch generates a strict check for each CUDA kernel that its table of operators does not exempt."""
    with open(os.path.join(TORCH, "../torchgen/packaged/ATen/native/native_functions.yaml"), encoding="utf-8") as file:
        blocks = file.read().split("\n- func: ")[1:]
    wrappers = {}
    for block in blocks:
        if "\n  device_check: NoCheck" in block:
            continue
        full_name = block.partition("(")[0]
        name, _, overload = full_name.partition(".")
        if "\n  structured_delegate:" in block or "\n  structured: True" in block:
            wrappers[full_name] = f"wrapper_CUDA_{full_name.replace('.', '_')}" + "_out" * (overload == "out")
        elif "CUDA" in block and re.search(r"\n    [\w, ]*\bCUDA\b[\w, ]*:", block):
            wrappers[full_name] = f"wrapper_CUDA_{overload}_{name}"
    return wrappers


def _refuse(message: str, *operands: Operand, indexing: bool = False) -> Exception:
    return mismatch(message, [each.tensor for each in operands], indexing)


def _all_alike(operands: list[Operand], wrapper: str, renamed: dict[str, str]) -> None:
    first = operands[0]
    for other in operands:
        if other.where == first.where:
            continue
        name = renamed.get(other.name, other.name)
        if torch.__version__ >= "2.8":
            detail = f"got {name} is on {other.where}, different from other tensors on {first.where} "
            detail += f"(when checking argument in method {wrapper})"
        else:
            detail = f"found at least two devices, {first.where} and {other.where}! "
            detail += f"(when checking argument for argument {name} in method {wrapper})"
        raise _refuse(_SAME + detail, first, other)


def _alike_but_for_scalars(operands: list[Operand]) -> None:
    """TensorIterator's rule: an input with no dimensions may stay on the CPU."""
    first = next((each for each in operands if each.origin.device != CPU), None)
    if not first:
        return
    for other in operands:
        scalar = other.origin.device == CPU and other.tensor.dim() == 0 and not other.written
        if other.where != first.where and not scalar:
            raise _refuse(f"{_SAME}found at least two devices, {first.where} and {other.where}!", first, other)


def _index(operands: list[Operand]) -> list[Operand]:
    indexed = operands[0]
    for each in operands:
        if each.name == "indices" and each.where not in ("cpu", indexed.where):
            message = f"indices should be either on cpu or on the same device as the indexed tensor ({indexed.where})"
            raise _refuse(message, indexed, each, indexing=True)
    return [indexed]


def _index_put(operands: list[Operand]) -> list[Operand]:
    """Here the indices are fetched, and so is a single value."""
    return [each for each in operands if each.name == "self" or (each.name == "values" and each.tensor.numel() > 1)]


def _where(operands: list[Operand]) -> list[Operand]:
    """Scalars are fetched to the first GPU among the operands."""
    first = next(each for each in operands if each.where != "cpu")
    return [each for each in operands if each.tensor.dim() or each.written or each is first]


def _addcmul(operands: list[Operand]) -> list[Operand]:
    for each in operands:
        if each.where == "cpu" and not each.tensor.dim() and each.name in ("self", "tensor1") and not each.written:
            message = (
                f"CPU Scalar support for {each.name} argument is not supported when calling addcmul on CUDA tensors."
            )
            raise _refuse(message, *operands)
    return operands


def _set(operands: list[Operand]) -> list[Operand]:
    tensor, source = operands
    raise _refuse(
        f'Attempted to set the storage of a tensor on device "{tensor.where}" to a storage on different device '
        f'"{source.where}".  This is no longer allowed; the devices must match.',
        tensor,
        source,
    )


def _masked_fill(operands: list[Operand]) -> list[Operand]:
    filled, mask = operands
    message = (
        f"expected self and mask to be on the same device, but got mask on {mask.where} and self on {filled.where}"
    )
    raise _refuse(message, filled, mask)


def _convolution(operands: list[Operand]) -> list[Operand]:
    data = operands[0]
    for each in operands:
        if (data.where == "cpu") != (each.where == "cpu"):
            message = f"Input type ({type_name(data.tensor)}) and {each.name} type ({type_name(each.tensor)}) "
            message += "should be the same"
            if data.where == "cpu":
                message += f" or input should be a MKLDNN tensor and {each.name} is a dense tensor"
            raise _refuse(message, data, each)
    return operands


_SPECIAL: dict[str, Callable[[list[Operand]], list[Operand]]] = {
    **dict.fromkeys(("index", "_unsafe_index"), _index),
    **dict.fromkeys(("index_put", "_index_put_impl", "_unsafe_index_put"), _index_put),
    "where": _where,
    "addcmul": _addcmul,
    "set": _set,
    "masked_fill": _masked_fill,
    "convolution": _convolution,
}
