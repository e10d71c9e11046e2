"""On a mismatch: which tensor is the stray, who holds it, what put it there, and so the cause."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Mapping
from itertools import islice
from types import FrameType, ModuleType
from typing import Any, NamedTuple

import torch
from torch.nn import Module
from torch.utils.weak import WeakIdKeyDictionary

from ..hooks import around
from .errors import refusal
from .holders import Step, members, path_to, spelled, through_callable
from .places import MODULE_CALL, TORCH, Place, frames, is_users, place_of
from .tags import CPU, C, Origin, name_of, origin_of, storage_of, thread

_CONSTANTS = {"zeros", "ones", "eye", "arange", "full", "linspace", "logspace", "empty", "tril_indices", "triu_indices"}
_OPTIMIZERS = os.path.join(TORCH, "optim", "")
_built_at: Any = WeakIdKeyDictionary()


class Finding(NamedTuple):
    cause: str | None
    place: Place | None
    path: list[Step] | None = None  # from a module to the stray


def mismatch(message: str, tensors: list[torch.Tensor], indexing: bool = False) -> Exception:
    try:
        with C.DisableTorchFunction(), C._DisableTorchDispatch():
            stray = _Scene(tensors).describe(indexing)
    except Exception:  # the script's objects can do anything when looked at, and its own error matters more
        stray = None
    return refusal(message, stray=stray)


class _Scene:
    def __init__(self, tensors: list[torch.Tensor]) -> None:
        self.frames = list(frames())
        self.waiting_frames = getattr(threading.current_thread(), "started_from", [])  # of DataParallel's caller
        self.own_frames = [frame for frame in self.frames if is_users(frame.f_code.co_filename)]
        self.calls = [frame for frame in self.frames if frame.f_code is MODULE_CALL]
        selves = [frame.f_locals.get("self") for frame in self.frames]
        self.modules = list({id(each): each for each in selves if isinstance(each, Module)}.values())
        self.replicas = [module for module in self.modules if getattr(module, "_is_replica", False)]
        self.names = tuple(name for frame in self.own_frames for name in frame.f_code.co_names)
        self.origins = [(tensor, origin) for tensor in tensors if (origin := origin_of(tensor))]
        self.tensor, self.origin = self._pick_stray()
        self.other = next(origin for _, origin in self.origins if origin.device != self.origin.device)

    def _pick_stray(self) -> tuple[torch.Tensor, Origin]:
        def at_home(each: tuple[torch.Tensor, Origin]) -> tuple[bool, ...]:
            tensor, origin = each
            if self.replicas:
                return (origin.device == thread.device,)
            owned = bool(self._held(tensor, origin, registered=True))
            if _in_a_rank() and origin.device != CPU:
                return True, not origin.implicit or origin.device != 0, origin.device == _local_rank()
            # A fixed device inside `forward` is at fault even when all else is on the CPU.
            pinned_down = origin.in_forward and origin.device != CPU and origin.maker != "scatter"
            return not (pinned_down and self._model_is_elsewhere(origin)), origin.device != CPU, owned

        return min(self.origins, key=at_home)

    def _model_is_elsewhere(self, origin: Origin) -> bool:
        weights = [origin_of(each) for module in self.modules for each in module.parameters()]
        return bool(weights) and all(each and each.device != origin.device for each in weights)

    def _held(self, tensor: torch.Tensor, origin: Origin, registered: bool) -> list[Step] | None:
        """By the innermost module that holds this very storage or, failing that, what it was computed from."""
        storage = storage_of(tensor)
        tests: list[Callable[[Any], bool]] = [lambda each: storage_of(each) is storage]
        tests.append(lambda each: origin_of(each) is origin)
        for test in tests:
            for module in self.modules:
                path = path_to(
                    module, lambda x, test=test: isinstance(x, torch.Tensor) and test(x), registered, self.names
                )
                if path:
                    return path
        return None

    def describe(self, indexing: bool) -> dict[str, Any]:
        here = place_of(self.own_frames[0]) if self.own_frames else None
        found = Finding("index-on-gpu", here) if indexing and self.origin.device == CPU else self._find(here)
        path = found.path or self._held(self.tensor, self.origin, True) or self._held(self.tensor, self.origin, False)
        return {
            "cause": found.cause,
            "place": found.place,
            "attributes": [step.name[1:] for step in found.path or [] if step.name[:1] == "." and not step.registered],
            "devices": {frame.f_code.co_name: _devices_in(frame) for frame in self.own_frames[:8][::-1]},
            "name": self._name(path),
            "device": name_of(self.origin.device),
            "expected": name_of(self.other.device),
            "maker": self.origin.maker,
            "origin": self.origin.place,
        }

    def _find(self, here: Place | None) -> Finding:
        origin = self.origin
        if any(frame.f_code.co_filename.startswith(_OPTIMIZERS) for frame in self.frames) or self._in_own_optimizer():
            return Finding("optimizer-state", self.other.place)
        if found := self._layer_out_of_reach():
            return found
        if ddp := self._ddp_that_moved_it():
            return Finding("rank-device-unset", _built_at.get(ddp))
        if origin.dropped:
            return Finding("move-result-dropped", origin.dropped)
        if not self.replicas and _in_a_rank() and origin.device != CPU and (origin.implicit or self.other.implicit):
            plain = self._held(self.tensor, origin, registered=False)
            if not (plain and not origin.in_forward):
                return Finding("rank-device-unset", origin.place)
        if path := self._held(self.tensor, origin, registered=True):
            if origin.device == CPU and origin.maker == "move":  # it was on a GPU, and has been brought back
                return Finding(None, origin.place)
            if origin.device == CPU:
                return Finding("model-not-moved", self._unmoved_model(path))
            return Finding("sharded-model", here) if self._is_split() else Finding("hardcoded-device", origin.place)
        passed_in = self._passed_in()
        if self.replicas and passed_in:
            return Finding("input-not-scattered", self._outside(origin.place))
        if not passed_in and (path := self._held(self.tensor, origin, registered=False)):
            layer = any(isinstance(step.owner, Module) for step in path[1:])
            cause = "bound-method" if through_callable(path) and layer else "unregistered-tensor"
            return Finding("unregistered-submodule" if layer and cause != "bound-method" else cause, origin.place, path)
        if origin.device != CPU:
            if self._is_split():
                return Finding("sharded-model", here)
            return Finding("hardcoded-device", origin.place)
        if origin.maker == "move":
            return Finding(None, origin.place)
        if self._is_data(passed_in, here):
            return Finding("input-not-moved", self._outside(here))
        return Finding("created-on-cpu", origin.place)

    def _in_own_optimizer(self) -> bool:
        return any(isinstance(frame.f_locals.get("self"), torch.optim.Optimizer) for frame in self.frames)

    def _layer_out_of_reach(self) -> Finding | None:
        """A module on the stack that its caller does not register, and that owns the stray or is an original."""
        owner = self._held(self.tensor, self.origin, registered=True)
        if not owner and not self.replicas:
            return None
        for inner, outer in reversed(list(zip(self.modules, self.modules[1:]))):
            if getattr(inner, "_is_replica", False) or (self.replicas and outer not in self.replicas):
                continue
            if not self.replicas and path_to(outer, lambda each, inner=inner: each is inner, registered=True):
                continue
            path = path_to(outer, lambda each, inner=inner: each is inner, False, self.names)
            if path and not (
                isinstance(outer, torch.nn.DataParallel) or (owner is None and not through_callable(path))
            ):
                bound = self.replicas and through_callable(path)
                return Finding("bound-method" if bound else "unregistered-submodule", _built_at.get(inner), path)
        return None

    def _passed_in(self) -> bool:
        """Whether the stray, or what it was computed from, is among the outermost module's arguments."""
        return bool(path_to(self._arguments(), self._shares_origin, False))

    def _arguments(self) -> list[Any]:
        call = self.calls[-1].f_locals if self.calls else {}
        return [*call.get("args", ()), *call.get("kwargs", {}).values()]

    def _shares_origin(self, value: Any) -> bool:
        return isinstance(value, torch.Tensor) and origin_of(value) is self.origin

    def _is_data(self, passed_in: bool, here: Place | None) -> bool:
        origin = self.origin
        if origin.in_loader:
            return True
        in_loss = any("loss" in each or "entropy" in each for each in self._torch_functions())
        if origin.in_forward or (origin.maker in _CONSTANTS and (in_loss or not self._is_first_argument())):
            return False
        local = origin.place and here and origin.place.function == here.function != "<module>"
        return passed_in or in_loss or not (self.calls or local or origin.maker == "tensor")

    def _is_first_argument(self) -> bool:
        """Of the outermost module, as a batch is, and an initial state or a mask is not."""
        return bool(path_to(self._arguments()[:1], self._shares_origin, False))

    def _torch_functions(self) -> list[str]:
        return [frame.f_code.co_name for frame in self.frames if frame.f_code.co_filename.startswith(TORCH)]

    def _is_split(self) -> bool:
        origins = [origin_of(each) for module in self.modules[-1:] for each in module.parameters()]
        return not self.replicas and len({each.device for each in origins if each}) > 1

    def _ddp_that_moved_it(self) -> Module | None:
        """DDP sends its inputs to `device_ids`, wherever its weights are."""
        for module in self.modules:
            if isinstance(module, torch.nn.parallel.DistributedDataParallel) and module.device_ids:
                weights = origin_of(next(module.parameters()))
                if weights and weights.device not in module.device_ids:
                    return module
        return None

    def _outside(self, fallback: Place | None) -> Place | None:
        """The user's line that called the model."""
        outer = self.frames[self.frames.index(self.calls[-1]) :] if self.calls else []
        outer += self.waiting_frames
        return next((place_of(frame) for frame in outer if is_users(frame.f_code.co_filename)), fallback)

    def _unmoved_model(self, path: list[Step]) -> Place | None:
        """Where the largest module that is wholly on the CPU was built."""
        chain = [*reversed(self.modules), *(step.owner for step in path)]
        for module in chain:
            origins = [origin_of(each) for each in (*module.parameters(), *module.buffers())]
            if origins and all(not each or each.device == CPU for each in origins) and module in _built_at:
                return _built_at[module]
        return self.origin.place

    def _name(self, path: list[Step] | None) -> str | None:
        """As the script would spell it, such as `model.blur.filt`."""
        if not path:
            locals_ = (each for frame in self.own_frames for each in frame.f_locals.items())
            return next((name for name, value in locals_ if self._shares_origin(value)), None)
        holder = path[0].owner
        for root in reversed(self.modules):
            prefix = [] if root is holder else path_to(root, lambda each: each is holder, registered=True)
            if prefix is not None:
                return self._variable(root) + spelled(prefix + path)
        return None

    def _variable(self, root: Module) -> str:
        for frame in reversed(self.frames + self.waiting_frames):
            for name, value in frame.f_locals.items() if is_users(frame.f_code.co_filename) else ():
                wrapped = isinstance(value, torch.nn.DataParallel) and type(value.module) is type(root)
                if name != "self" and (value is root or wrapped):
                    return name + ".module" * (value is not root)
        return type(root).__name__


def _devices_in(frame: FrameType) -> dict[str, str]:
    """The tensors and layers that a function can name, for a patch to take the right device from."""
    used = {*frame.f_code.co_names}
    values = {**{name: value for name, value in frame.f_globals.items() if name in used}, **frame.f_locals}
    for name, value in list(values.items()):
        if isinstance(value, Mapping):
            values.update((f"{name}[{key!r}]", each) for key, each in islice(value.items(), 20))
        elif isinstance(value, (list, tuple)):
            values.update((f"{name}[{index}]", each) for index, each in enumerate(value[:8]))
        elif not isinstance(value, (torch.Tensor, ModuleType)):
            values.update((name + step.name, each) for step, each in members(value) if step.name[1:] in used)
    found = {}
    for name, value in islice(values.items(), 500):
        tensor = next(value.parameters(), None) if isinstance(value, Module) else value
        if (
            isinstance(tensor, torch.Tensor)
            and (origin := origin_of(tensor))
            and (tensor.dim() or origin.device != CPU)
        ):
            found[name + "()" * isinstance(value, Module)] = name_of(origin.device)
    return found


def _in_a_rank() -> bool:
    return torch.distributed.is_available() and torch.distributed.is_initialized()


def _local_rank() -> int:
    return int(os.environ.get("LOCAL_RANK", torch.distributed.get_rank()))


def _note_building(original: Callable[..., Any], module: Module, *args: Any, **kwargs: Any) -> None:
    original(module, *args, **kwargs)
    for frame in frames():
        inside = frame.f_code.co_name == "__init__" and isinstance(frame.f_locals.get("self"), Module)
        if is_users(frame.f_code.co_filename) and not inside:
            _built_at[module] = place_of(frame)
            return


def install() -> None:
    around(Module, "__init__", _note_building)
    around(Module, "__setstate__", _note_building)
