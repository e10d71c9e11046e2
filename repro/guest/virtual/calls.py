"""What Python sees: a tensor's device, moves, factories, and the checks that CUDA makes before any operator."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch._tensor_str import _str
from torch.fx import Proxy
from torch.overrides import TorchFunctionMode, _get_current_function_mode_stack
from torch.utils._device import DeviceContext, _device_constructors

from . import composites, legacy, moves
from .errors import refusal
from .places import TORCH, caller
from .runtime import Generator, resolve
from .tags import CPU, C, Origin, device_of, name_of, origin_of, retag, tensors_in, thread, type_name

Tensor: Any = torch.Tensor
_FACTORIES = frozenset(_device_constructors())
# These take data that is somewhere already, and may share its memory.
_FROM_DATA = {torch.tensor, torch.as_tensor, torch.asarray, Tensor.new_tensor, torch.nested.nested_tensor}
_SPARSE = {getattr(torch, f"sparse_{layout}_tensor") for layout in ("coo", "csr", "csc", "bsr", "bsc")}


class Calls(TorchFunctionMode):
    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if types and any(issubclass(kind, Proxy) for kind in types):
            return func(*args, **(kwargs or {}))  # torch.fx records the call, to be made later
        outer, thread.arguments = thread.arguments, args
        try:
            if handler := _HANDLERS.get(func):
                return handler(func, *args, **(kwargs or {}))
            if not kwargs:
                return _make(func, args, {}) if func in _FACTORIES else func(*args)
            if func in _FACTORIES or kwargs.get("device") is not None:
                return _make(func, args, dict(kwargs))
            if kwargs.get("generator") is not None:
                _check_generator(kwargs, device_of(next(tensors_in([*args, *kwargs.values()]), _HOST)))
            return func(*args, **kwargs)
        finally:
            thread.arguments = outer


CALLS = Calls()


def _default_device() -> Any:
    chosen = [mode.device for mode in _get_current_function_mode_stack() if isinstance(mode, DeviceContext)]
    return chosen[-1] if chosen else None


def _make(func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    device = kwargs.get("device")
    if device is None and kwargs.get("out") is not None:
        return func(*args, **kwargs)
    if device is None:
        device = _default_device() or ("cuda" if legacy.default.on_gpu else "cpu")
    index = resolve(device)
    if index is None:
        return func(*args, **kwargs)
    _check_generator(kwargs, index)
    pinned = kwargs.pop("pin_memory", False)
    if pinned and index != CPU:
        raise refusal("Only dense CPU tensors can be pinned")
    with moves.forcing(Origin(index, func.__name__, moves.is_implicit(device))):
        made = func(*args, **{**kwargs, "device": "cpu"})
    return _pin(None, made) if pinned else moves.traced_on(index, made)


def _from_data(func: Any, *args: Any, **kwargs: Any) -> Any:
    device = kwargs.get("device")
    given = [each for each in (*args, kwargs.get("data")) if isinstance(each, torch.Tensor)]
    if device is None and func is not Tensor.new_tensor:
        device = _default_device()
    if device is None and given and not given[0].is_meta:
        device = name_of(device_of(given[0]))
    if device is None and not given:
        device = "cuda" if legacy.default.on_gpu else "cpu"
    index = None if device is None else resolve(device)
    if index is None:
        return func(*args, **kwargs)
    pinned = kwargs.pop("pin_memory", False)
    if index == CPU and not any(device_of(each) != CPU for each in given):
        with moves.forcing(Origin(CPU, func.__name__)):
            made = func(*args, **{**kwargs, "device": "cpu"})
        return _pin(None, made) if pinned else made
    requires_grad = kwargs.pop("requires_grad", False)
    thread.arguments = tuple(given[-1:])
    made = moves.move(func(*args, **{**kwargs, "device": "cpu"}), index, moves.is_implicit(device), func.__name__)
    return made.requires_grad_() if requires_grad else made


def _sparse(func: Any, *args: Any, **kwargs: Any) -> Any:
    """Given a device, it takes the indices and the values from wherever each is."""
    if kwargs.get("device") is not None and (index := resolve(kwargs["device"])) is not None:
        args, kwargs = moves.fetch_arguments(index, args, kwargs)
    return _from_data(func, *args, **kwargs)


def _check_generator(kwargs: dict[str, Any], device: int) -> None:
    if (generator := kwargs.get("generator")) is not None:
        found = "cuda" if type(generator) is Generator else "cpu"
        expected = "cpu" if device == CPU else "cuda"
        if found != expected:
            raise refusal(f"Expected a '{expected}' device type for generator but found '{found}'")


def _stack(func: Any, *args: Any, **kwargs: Any) -> Any:
    """A DataLoader's batch is new data, whatever the dataset made its samples from."""
    stacked = func(*args, **kwargs)
    code = caller().f_code
    if code.co_name == "collate_tensor_fn" and code.co_filename.startswith(TORCH) and device_of(stacked) == CPU:
        retag(stacked, Origin(CPU, "stack"))
    return stacked


def _device(func: Any, *args: Any, **kwargs: Any) -> Any:
    bare_index = len(args) == 1 and not kwargs and moves.is_index(args[0])
    return func("cuda", int(args[0])) if bare_index else func(*args, **kwargs)


def _on_host_only(func: Any, tensor: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
    device = device_of(tensor)
    if device != CPU and not kwargs.get("force"):
        raise refusal(
            f"can't convert {name_of(device)} device type tensor to numpy. "
            "Use Tensor.cpu() to copy the tensor to host memory first.",
            TypeError,
        )
    return func(moves.move(tensor, CPU), *args, **kwargs)


def _pin(_: Any, tensor: torch.Tensor, device: Any = None) -> torch.Tensor:
    if device_of(tensor) != CPU:
        raise refusal(f"cannot pin '{type_name(tensor)}' only dense CPU tensors can be pinned")
    if _is_pinned(None, tensor):
        return tensor
    resolve("cuda")
    pinned = tensor.clone()
    vars(pinned.untyped_storage())["_pinned"] = True
    return pinned


def _is_pinned(_: Any, tensor: torch.Tensor, device: Any = None) -> bool:
    return tensor.layout == torch.strided and hasattr(tensor.untyped_storage(), "_pinned")


def _get_grad(func: Any, tensor: torch.Tensor) -> Any:
    grad = func(tensor)
    if grad is not None and (origin := origin_of(tensor)):
        found = origin_of(grad)
        if not found or found.device != origin.device:
            retag(grad, origin)
    return grad


def _set_grad(func: Any, tensor: torch.Tensor, grad: Any) -> None:
    if isinstance(grad, torch.Tensor) and (own := origin_of(tensor)) and (given := origin_of(grad)):
        kinds = [name_of(each.device).partition(":")[0] for each in (given, own)]
        if kinds[0] != kinds[1]:
            raise refusal(
                "attempting to assign a gradient with device type '{}' to a tensor with device type '{}'. "
                "Please ensure that the gradient and the tensor are on the same device".format(*kinds)
            )
        if given.device != own.device:
            raise refusal(
                f"attempting to assign a gradient located on device with index '{given.device}' to a tensor located "
                f"on device with index '{own.device}'. Please ensure that the gradient and the tensor are on the same "
                "device"
            )
    func(tensor, grad)


def _repr(_: Any, tensor: torch.Tensor, **options: Any) -> str:
    with CALLS, C.DisableTorchFunctionSubclass():  # as a subclass's own `__torch_function__` would
        return _str(tensor, **options)


def _format(func: Any, tensor: torch.Tensor, spec: str) -> str:
    return func(tensor, spec) if spec or (tensor.dim() == 0 and type(tensor) is Tensor) else _repr(None, tensor)


def _share_memory(func: Any, tensor: torch.Tensor) -> Any:
    return func(tensor) if device_of(tensor) == CPU else tensor


with C._DisableTorchDispatch():
    _HOST = torch.empty(0)

_HANDLERS: dict[Any, Callable[..., Any]] = {
    Tensor.device.__get__: lambda func, tensor: moves.as_device(tensor, func(tensor)),
    Tensor.is_cuda.__get__: lambda func, tensor: device_of(tensor) != CPU,
    Tensor.is_cpu.__get__: lambda func, tensor: device_of(tensor) == CPU and func(tensor),
    Tensor.get_device: lambda func, tensor: device_of(tensor),
    torch.get_device: lambda func, tensor: device_of(tensor),
    Tensor.grad.__get__: _get_grad,
    Tensor.grad.__set__: _set_grad,
    Tensor.to: moves.to,
    Tensor.cuda: moves.cuda,
    Tensor.cpu: moves.cpu,
    Tensor.type_as: moves.type_as,
    Tensor.type: legacy.convert,
    Tensor.numpy: _on_host_only,
    Tensor.__array__: _on_host_only,
    Tensor.pin_memory: _pin,
    Tensor.is_pinned: _is_pinned,
    Tensor.share_memory_: _share_memory,
    Tensor.__repr__: _repr,
    Tensor.__format__: _format,
    torch.stack: _stack,
    torch.device: _device,
    C._nn._parse_to: moves.parse_to,
    **dict.fromkeys(_FROM_DATA, _from_data),
    **dict.fromkeys(_SPARSE, _sparse),
    **composites.HANDLERS,
}
