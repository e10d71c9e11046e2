"""Run an operator for a virtual GPU, where CUDA's kernel and the CPU's would not behave alike."""

from __future__ import annotations

import re
import sys
import threading
from functools import cache
from typing import Any

import torch
from torch.utils._pytree import tree_map_only

from ..events import gap, unsupported
from . import batchnorm
from .errors import cuda_error, refusal
from .tags import tensors_in, type_name

_LOW_PRECISION = (torch.float16, torch.bfloat16)
# Each with the name of CUDA's kernel, which takes no integers.
_PRODUCTS = {
    **dict.fromkeys(("mm", "addmm"), "addmm_cuda"),
    **dict.fromkeys(("bmm", "baddbmm"), "baddbmm_cuda"),
    "mv": "addmv_impl_cuda",
    "dot": "dot",
}
# CUDA sums these in float32 too, and most CPUs are very slow at them in half precision.
_HEAVY = {*_PRODUCTS, "convolution", "convolution_backward"}
# The CPU's complaint about a value, and the assertion that fails for it in CUDA's kernel.
_ASSERTIONS = [
    (r"Target -?\d+ is out of bounds", "Loss.cu: nll_loss_forward", "t >= 0 && t < n_classes"),
    (r"index out of range in self", "Indexing.cu: indexSelectLargeIndex", "srcIndex < srcSelectDimSize"),
    (
        r"^index -?\d+ is out of bounds for dimension",
        "IndexKernel.cu: operator()",
        '-sizes[i] <= index && index < sizes[i] && "index out of bounds"',
    ),
    (r"elements of input should be between 0 and 1", "Loss.cu: operator()", "input_val >= zero && input_val <= one"),
    (r"elements of target should be between 0 and 1", "Loss.cu: operator()", "target_val >= zero && target_val <= one"),
    (
        r"probability tensor contains either",
        "TensorCompare.cu: _assert_async_cuda_kernel",
        "probability tensor contains either `inf`, `nan` or element < 0",
    ),
]
_drawing = threading.RLock()


def run(op: Any, args: Any, kwargs: dict[str, Any], device: int) -> Any:
    name, random = _traits(op)
    try:
        if name in _HEAVY:
            return _heavy(op, name, args, kwargs)
        if name in ("native_layer_norm", "native_group_norm"):
            _check_one_dtype(*tensors_in(args))
        if name == "histc" and not args[0].is_floating_point():  # CUDA's takes integers
            return op(args[0].double(), *args[1:], **kwargs).to(args[0].dtype)
        if random and kwargs.get("generator") is None:
            return _draw(op, args, kwargs, device)
        return (batchnorm.KERNELS.get(name) or op)(*args, **kwargs)
    except (RuntimeError, IndexError) as error:
        translated = _translate(op, str(error))
        if not translated:
            raise
    raise translated


@cache
def _traits(op: Any) -> tuple[str, bool]:
    return op._opname, torch.Tag.nondeterministic_seeded in op.tags


def _scalar_type(tensor: torch.Tensor) -> str:
    return tensor.type().rpartition(".")[2].removesuffix("Tensor")


def _check_one_dtype(data: torch.Tensor, *weights: torch.Tensor) -> None:
    """The CPU's kernel takes float32 weights for a half-precision input."""
    for weight in weights:
        if weight.dtype != data.dtype:
            raise refusal(f"expected scalar type {_scalar_type(data)} but found {_scalar_type(weight)}")


def _heavy(op: Any, name: str, args: Any, kwargs: dict[str, Any]) -> Any:
    first, *others = tensors_in(args)
    for role, other in zip(("weight", "bias"), others):
        if name == "convolution" and other.dtype != first.dtype:
            raise refusal(f"Input type ({type_name(first)}) and {role} type ({type_name(other)}) should be the same")
    if any(other.dtype != first.dtype for other in others) or first.layout != torch.strided or "out" in kwargs:
        return op(*args, **kwargs)
    if name in _PRODUCTS and not (first.is_floating_point() or first.is_complex()):
        raise refusal(f"\"{_PRODUCTS[name]}\" not implemented for '{_scalar_type(first)}'", NotImplementedError)
    if first.dtype not in _LOW_PRECISION:
        return op(*args, **kwargs)
    result = op(*tree_map_only(torch.Tensor, torch.Tensor.float, args), **kwargs)
    return tree_map_only(torch.Tensor, lambda tensor: tensor.to(first.dtype), result)


def _draw(op: Any, args: Any, kwargs: dict[str, Any], device: int) -> Any:
    """Each GPU has random numbers of its own, and leaves the CPU's sequence alone."""
    own, host = torch.cuda.default_generators[device], torch.default_generator
    with _drawing:
        state = host.get_state()
        host.set_state(own.get_state())
        try:
            return op(*args, **kwargs)
        finally:
            own.set_state(host.get_state())
            host.set_state(state)


def _translate(op: Any, message: str) -> Exception | None:
    if re.search(r"with arguments from the '\w*CPU' backend|not (implemented|supported) (on|for) (the )?CPU", message):
        return unsupported(f"{op.name()}, which has no CPU kernel")
    if re.search(r"not implemented for '(Half|BFloat16|ComplexHalf|Float8\w*)'|Unsupported dtype (Half|BFl)", message):
        return unsupported(f"{op.name()} in low precision")
    if "can't allocate memory" in message or "not enough memory" in message:
        gap("tensors that are too large for this machine's memory")
    for pattern, kernel, assertion in _ASSERTIONS:
        if re.search(pattern, message):
            print(f"{kernel}: block: [0,0,0], thread: [0,0,0] Assertion `{assertion}` failed.", file=sys.stderr)
            return cuda_error("device-side assert triggered", on_cpu=message)
    return None
