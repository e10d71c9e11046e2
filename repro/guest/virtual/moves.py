"""`.to()`, `.cuda()` and their kin: a move is a differentiable copy with a new tag."""

from __future__ import annotations

import dis
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch

from .errors import refusal
from .places import caller, is_users, place_of
from .runtime import resolve
from .tags import CPU, C, Origin, device_of, name_of, origin_of, thread

_POP_TOP, _CACHE = dis.opmap["POP_TOP"], dis.opmap.get("CACHE")
_to = torch.Tensor.to


def is_implicit(device: Any) -> bool:
    return str(device) == "cuda"


@contextmanager
def forcing(origin: Origin) -> Iterator[None]:
    """Every storage that is made meanwhile gets this origin."""
    outer, thread.forced = thread.forced, origin
    try:
        yield
    finally:
        thread.forced = outer


def move(tensor: torch.Tensor, device: int, implicit: bool = False, maker: str = "move", **options: Any) -> Any:
    """`options` are those of `Tensor.to`."""
    source = origin_of(tensor)
    start = source.device if source else CPU
    if start == device:
        return traced_on(device, _to(tensor, "cpu", **options))
    with forcing(Origin(device, maker, implicit)):
        moved = _to(tensor, "cpu", **{**options, "copy": True})
    with C.DisableTorchFunction():
        if moved.grad_fn:
            moved.grad_fn.register_hook(lambda grads, _: (_back(grads[0], start),))
    if source:
        _note_if_dropped(source)
    return traced_on(device, moved)


def traced_on(device: int, made: Any) -> Any:
    """The tracer has recorded the call that made this as one for the CPU."""
    if device != CPU and C._get_tracing_state() and isinstance(made, torch.Tensor):
        for value in C._get_value_trace(made).node().inputs():
            if isinstance(value.type(), C.DeviceObjType):
                value.node().s_("value", name_of(device))
    return made


def fetch_arguments(device: int, args: Any, kwargs: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    def fetched(value: Any) -> Any:
        return move(value, device) if isinstance(value, torch.Tensor) else value

    return tuple(map(fetched, args)), {name: fetched(value) for name, value in kwargs.items()}


def _back(grad: torch.Tensor | None, device: int) -> torch.Tensor | None:
    with C.DisableTorchFunction():
        return None if grad is None else move(grad, device)


def _note_if_dropped(source: Origin) -> None:
    frame = caller()
    if is_users(frame.f_code.co_filename):
        following = (opcode for opcode in frame.f_code.co_code[frame.f_lasti + 2 :: 2] if opcode != _CACHE)
        if next(following, None) == _POP_TOP:
            source.dropped = place_of(frame)


def parse_to(parse: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    """A CPU build cannot tell which kind of device a bare index means."""
    if args and isinstance(args[0], torch.Tensor):
        device, *rest = parse(*args, **kwargs)
        return (as_device(args[0], device), *rest)
    if args and is_index(args[0]):
        args = (torch.device("cuda", int(args[0])), *args[1:])
    if is_index(kwargs.get("device")):
        kwargs["device"] = torch.device("cuda", int(kwargs["device"]))
    return parse(*args, **kwargs)


def is_index(value: Any) -> bool:
    return hasattr(value, "__index__") and not isinstance(value, (bool, torch.Tensor))


def as_device(tensor: torch.Tensor, real: torch.device) -> torch.device:
    device = device_of(tensor)
    return real if device == CPU else torch.device("cuda", device)


def to(func: Callable[..., Any], tensor: torch.Tensor, /, *args: Any, **kwargs: Any) -> Any:
    copy = kwargs.pop("copy", False)
    if len(args) > 1 and isinstance(args[-1], bool) and isinstance(args[-2], bool):
        copy, args = args[-1], args[:-1]
    if "tensor" in kwargs:
        args = (kwargs.pop("tensor"), *args)
    device, dtype, _, memory_format = parse_to(C._nn._parse_to, *args, **kwargs)
    index = None if device is None else resolve(device)
    options = {"dtype": dtype, "copy": copy, "memory_format": memory_format or torch.preserve_format}
    if index is None:
        return func(tensor, device=device, **options)
    return move(tensor, index, is_implicit(device), **options)


def cuda(_: Any, tensor: torch.Tensor, device: Any = None, non_blocking: bool = False, **options: Any) -> Any:
    index = resolve("cuda" if device is None else device)
    if index is None or index == CPU:
        raise refusal("Invalid device, must be cuda device")
    return move(tensor, index, device is None or is_implicit(device), **options)


def cpu(_: Any, tensor: torch.Tensor, **options: Any) -> Any:
    return move(tensor, CPU, **options)


def type_as(func: Callable[..., Any], tensor: torch.Tensor, other: torch.Tensor) -> Any:
    return func(tensor if other.is_meta else move(tensor, device_of(other)), other)
