"""Functions that take another route on CUDA than on the CPU, so that their operators do not show CUDA's checks."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import torch
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from .blame import mismatch
from .errors import refusal
from .moves import fetch_arguments
from .tags import CPU, C, Origin, device_of, differ, name_of, origin_of, retag, tensors_in


def _rnn(func: Any, data: torch.Tensor, *args: Any) -> Any:
    packed = isinstance(args[2], (list, tuple))
    hidden, weights = args[packed], args[packed + 1]
    for role, tensors in (("hidden", [hidden]), ("parameter", weights)):
        for tensor in tensors_in(tensors):
            if differ(data, tensor):
                raise mismatch(
                    f"Input and {role} tensors are not at the same device, found input tensor at "
                    f"{name_of(device_of(data))} and {role} tensor at {name_of(device_of(tensor))}",
                    [data, tensor],
                )
    results = func(data, *args)
    training = args[packed + 5]
    if not training and device_of(data) != CPU and torch.backends.cudnn.enabled:
        for result in results:
            if result.grad_fn:
                result.grad_fn.register_prehook(_refuse_backward)
    return results


def _refuse_backward(grads: Any) -> None:
    raise refusal("cudnn RNN backward can only be called in training mode")


def _pack(func: Any, data: torch.Tensor, lengths: torch.Tensor, batch_first: bool) -> Any:
    if device_of(lengths) != CPU:
        raise refusal(
            "'lengths' argument should be a 1D CPU int64 tensor, but got "
            f"{lengths.dim()}D {name_of(device_of(lengths))} Long tensor"
        )
    return func(data, lengths, batch_first)


def _pad(func: Any, *args: Any) -> Any:
    data, lengths = func(*args)
    retag(lengths, Origin(CPU, func.__name__))
    return data, lengths


def _meshgrid(func: Any, *args: Any, **kwargs: Any) -> Any:
    tensors = list(tensors_in(args))
    for tensor in tensors[1:]:
        if differ(tensors[0], tensor):
            raise mismatch("meshgrid expects all tensors to have the same device", [tensors[0], tensor])
    return func(*args, **kwargs)


def _attention(func: Any, query: Any, key: Any, value: Any, *args: Any, **kwargs: Any) -> Any:
    if differ(query, key) or differ(query, value):
        raise mismatch(
            "Expected query, key, and value to have the same device type, but got query.device: {} key.device: {} "
            "and value.device: {} instead.".format(*(name_of(device_of(each)) for each in (query, key, value))),
            [query, key, value],
        )
    # The script may have chosen a kernel that only CUDA has.
    with sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.MATH]) if device_of(query) != CPU else nullcontext():
        return func(query, key, value, *args, **kwargs)


def _ctc(func: Any, log_probs: Any, *args: Any, **kwargs: Any) -> Any:
    """CUDA fetches the targets and lengths from wherever they are."""
    args, kwargs = fetch_arguments(device_of(log_probs), args, kwargs)
    return func(log_probs, *args, **kwargs)


def _convolve(func: Any, *args: Any, **kwargs: Any) -> Any:
    result = func(*args, **kwargs)
    if C._get_tracing_state() and (origin := origin_of(result)):
        with C._DisableTorchDispatch():  # the tracer sees a convolution only from inside its kernel
            result = func(*args, **kwargs)
        retag(result, origin)
    return result


HANDLERS: dict[Any, Callable[..., Any]] = {
    **dict.fromkeys((torch.lstm, torch.gru, torch.rnn_tanh, torch.rnn_relu), _rnn),
    **{getattr(torch, f"conv{kind}{dims}d"): _convolve for kind in ("", "_transpose") for dims in (1, 2, 3)},
    torch._pack_padded_sequence: _pack,
    torch._pad_packed_sequence: _pad,
    torch.meshgrid: _meshgrid,
    functional.scaled_dot_product_attention: _attention,
    functional.ctc_loss: _ctc,
    torch.ctc_loss: _ctc,
}
