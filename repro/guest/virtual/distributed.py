"""NCCL, played by gloo between real processes."""

from __future__ import annotations

import atexit
import inspect
import re
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import torch

from ..events import unsupported
from ..hooks import around, replace
from .errors import refusal
from .runtime import visible
from .tags import CPU, C, device_of, name_of, tensors_in, thread

dist: Any = torch.distributed
_COLLECTIVES = (
    "all_reduce", "reduce", "broadcast", "all_gather", "all_gather_into_tensor", "all_gather_single", "gather",
    "scatter", "reduce_scatter", "reduce_scatter_tensor", "reduce_scatter_single", "all_to_all", "all_to_all_single",
)  # fmt: skip
_SENT_IN_PLACE = ("all_reduce", "reduce", "broadcast", "all_gather")
_OBJECT_COLLECTIVES = ("all_gather_object", "broadcast_object_list", "gather_object", "scatter_object_list")
_PEER_GONE = re.compile(r"gloo.*(Connection (closed|reset) by peer|Read error|Broken pipe)", re.DOTALL)
# Weak, because gloo's threads end only with their group, and abort a Python that is shutting down.
_asked: Any = WeakKeyDictionary()  # each group's backend, as the script named it
_checked: Any = WeakSet()


def _backend_of(group: Any) -> str | None:
    group = group or dist.group.WORLD
    return _asked.get(group) if isinstance(group, dist.ProcessGroup) else None


def _new_group(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    asked = call.arguments.get("backend") or _backend_of(None)
    if not asked:
        asked = "nccl" if call.arguments.get("device_id") is not None else "undefined"
    if "nccl" not in asked.lower() and asked not in ("undefined", "cpu:gloo"):
        return original(*args, **kwargs)
    call.arguments["backend"] = "gloo"
    for name in ("device_id", "pg_options"):
        call.arguments.pop(name, None)
    group = original(*call.args, **call.kwargs)
    if isinstance(made := group or dist.group.WORLD, dist.ProcessGroup):
        # NCCL connects later. With gloo, a rank that is done and leaves would fail one that is still connecting.
        made.allreduce([torch.zeros(1, device="cpu")]).wait()
        _asked[made] = asked.lower()
        atexit.unregister(_let_gloo_finish)
        atexit.register(_let_gloo_finish)
    return group


def _let_gloo_finish() -> None:
    """Its threads need the GIL to free the last collective's tensors."""
    time.sleep(0.1)


def _run_rank(original: Callable[..., Any], work: Callable[..., Any], *args: Any) -> Any:
    """When a rank fails, NCCL's others hang. gloo's fail at once, and `spawn` would report whichever is first."""

    def patient(*arguments: Any) -> None:
        try:
            work(*arguments)
        except RuntimeError as error:
            if _asked and _PEER_GONE.search(str(error)):
                time.sleep(30)
            raise

    return original(patient, *args)


def _check(group: Any, tensors: list[torch.Tensor]) -> None:
    backend = _backend_of(group)
    lacking = {"nccl": "cpu", "cuda:nccl": "cpu", "cpu:gloo": "cuda"}.get(backend or "")
    if lacking and any(name_of(device_of(tensor)).startswith(lacking) for tensor in tensors):
        raise refusal(f"No backend type associated with device type {lacking}")
    if backend and tensors and device_of(tensors[0]) != CPU:
        _connect(group, device_of(tensors[0]))


def _connect(group: Any, device: int) -> None:
    """NCCL's first collective finds two ranks on one GPU."""
    group = group or dist.group.WORLD
    if group in _checked:
        return
    _checked.add(group)
    used = [None] * group.size()
    dist.distributed_c10d.all_gather_object(used, visible()[device], group)
    for rank, gpu in enumerate(used):
        if used.index(gpu) != rank:
            raise refusal(
                "NCCL error in: NCCLUtils.cpp, invalid usage (run with NCCL_DEBUG=WARN for details)\n"
                "ncclInvalidUsage: This usually reflects invalid usage of NCCL library.\nLast error:\n"
                f"Duplicate GPU detected : rank {used.index(gpu)} and rank {rank} both on CUDA device {gpu}",
                dist.DistBackendError,
            )


def _collective(pairwise: bool, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    group, tensors = call.arguments.get("group"), list(tensors_in(call.arguments.values()))
    if not _backend_of(group):
        return original(*args, **kwargs)
    _check(group, [each for each in tensors if not pairwise or device_of(each) == CPU])
    if original.__name__ in _SENT_IN_PLACE and _is_out_of_order_on_gpu(call.arguments["tensor"]):
        raise refusal("Tensors must be contiguous", ValueError)
    # NCCL counts elements, and gloo checks shapes.
    if original.__name__.endswith(("_tensor", "gather_single", "scatter_single")):
        for name, value in call.arguments.items():
            if isinstance(value, torch.Tensor) and value.is_contiguous():
                call.arguments[name] = value.view(-1)
    average = "op" in call.arguments and call.arguments["op"] == dist.ReduceOp.AVG
    if average:  # gloo lacks it
        call.arguments["op"] = dist.ReduceOp.SUM
    try:
        work = original(*call.args, **call.kwargs)
    except RuntimeError as error:
        if re.search(r"(?i)gloo.* (does not|doesn't) support|unsupported|Invalid scalar type", str(error)):
            raise unsupported(f"this use of NCCL's {original.__name__}") from None
        raise
    if average:
        if work:
            work.wait()
        rounding = None if tensors[0].is_floating_point() else "trunc"
        tensors[0].detach().div_(dist.get_world_size(group), rounding_mode=rounding)
    return work


def _is_out_of_order_on_gpu(tensor: Any) -> bool:
    if not isinstance(tensor, torch.Tensor) or device_of(tensor) == CPU or tensor.layout != torch.strided:
        return False
    formats = (torch.contiguous_format, torch.channels_last, torch.channels_last_3d)
    return not any(tensor.is_contiguous(memory_format=each) for each in formats)


def _object_collective(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    """NCCL sends objects through the current device."""
    group = inspect.signature(original).bind(*args, **kwargs).arguments.get("group")
    if _backend_of(group) == "nccl":
        _connect(group, thread.device)
    return original(*args, **kwargs)


def _barrier(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    call.arguments.pop("device_ids", None)
    return original(*call.args, **call.kwargs)


def _verify_parameters(original: Callable[..., Any], group: Any, parameters: Any, *args: Any) -> Any:
    """DDP's first collective."""
    _check(group, list(parameters))
    return original(group, parameters, *args)


def install() -> None:
    if not dist.is_available():
        return
    c10d = dist.distributed_c10d
    for owner in (dist, c10d):
        for name in ("init_process_group", "new_group"):
            around(owner, name, _new_group)
        around(owner, "barrier", _barrier)
    # Only the public names: torch's own uses of these go on seeing gloo.
    replace(dist, is_nccl_available=lambda: True)
    around(dist, "get_backend", lambda original, group=None: _backend_of(group) or original(group))
    for name in _COLLECTIVES:
        around(dist, name, partial(_collective, False))
    for name in ("send", "recv"):
        around(dist, name, partial(_collective, True))
    for name in _OBJECT_COLLECTIVES:
        around(dist, name, _object_collective)
    around(sys.modules["torch.multiprocessing.spawn"], "_wrap", _run_rank)
    around(dist, "_verify_params_across_processes", _verify_parameters)
    around(C._distributed_c10d.ProcessGroup, "_get_backend", lambda get, group, _: get(group, torch.device("cpu")))
