"""The CUDA runtime under `torch.cuda` and `torch.accelerator`, whose own Python runs unchanged."""

from __future__ import annotations

import copy
import os
from functools import cache
from types import SimpleNamespace
from typing import Any

import torch

from ..events import emit, gap, settings, unsupported
from ..hooks import around, nothing, replace
from .errors import cuda_error, refusal
from .tags import CPU, C, allocated, device_of, peak, thread

_MEMORY = 80 * 2**30  # only reported, never enforced
_cuda: Any = torch.cuda
_real_generator = torch.Generator
process = SimpleNamespace(visible=None, forked=False)


def visible() -> list[int]:
    """The GPUs that CUDA_VISIBLE_DEVICES leaves, which CUDA reads only once."""
    if process.visible is not None:
        return process.visible
    chosen = []
    for each in _cuda._parse_visible_devices():
        if not isinstance(each, int) or each >= settings["virtual_gpus"]:
            break
        chosen.append(each)
    return chosen


def _count() -> int:
    process.visible = visible()
    return len(process.visible)


def _init() -> None:
    if not _count():
        raise refusal("No CUDA GPUs are available")
    _cuda.default_generators = tuple(Generator(index) for index in range(_count()))


def _after_fork() -> None:
    process.forked = process.visible is not None


@cache
def _note_use(index: int) -> None:
    emit("gpu", index=index)


def resolve(device: Any) -> int | None:
    """The index of a device as torch's functions take it, or None for a kind that is not emulated, such as meta."""
    if not isinstance(device, int):
        with C.DisableTorchFunction():
            device = torch.device("cuda", int(device)) if hasattr(device, "__index__") else torch.device(device)
        if device.type != "cuda":
            return CPU if device.type == "cpu" else None
        device = thread.device if device.index is None else device.index
    if device < 0:
        raise refusal("Device index must not be negative")
    _cuda._lazy_init()
    if device >= _count():
        raise cuda_error("invalid device ordinal\nGPU device may be out of range, do you have enough GPUs?")
    _note_use(visible()[device])
    return device


def _exchange(index: int) -> int:
    if index < 0:
        return -1
    previous, thread.device = thread.device, resolve(index) or 0
    return previous


class _AnyGenerator(type(torch.Generator)):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, _real_generator)


class Generator(_real_generator, metaclass=_AnyGenerator):
    """Stands in for `torch.Generator`. On a virtual GPU it is a CPU generator that knows its device."""

    where: torch.device

    def __new__(cls, device: Any = "cpu") -> Any:
        where = torch.device("cuda", device) if isinstance(device, int) else torch.device(device)
        if where.type != "cuda":
            return _real_generator(device)
        generator = _real_generator.__new__(cls)
        generator.where = where
        return generator

    def __init__(self, device: Any = "cpu") -> None:
        pass

    def __reduce__(self) -> Any:
        return Generator, (self.where,), self.get_state()

    def __setstate__(self, state: Any) -> None:
        self.set_state(state)

    def clone_state(self) -> Any:
        return copy.copy(self)

    device = property(lambda self: self.where)  # pyright: ignore


def _set_rng_state(original: Any, new_state: torch.Tensor, *args: Any, **kwargs: Any) -> None:
    if device_of(new_state) != CPU:
        raise refusal("RNG state must be a torch.ByteTensor", TypeError)
    original(new_state, *args, **kwargs)


def _properties(index: int) -> SimpleNamespace:
    return SimpleNamespace(
        name="Virtual GPU",
        major=8,
        minor=0,
        total_memory=_MEMORY,
        multi_processor_count=108,
        max_threads_per_multi_processor=2048,
        regs_per_multiprocessor=65536,
        shared_memory_per_block=49152,
        L2_cache_size=40 * 2**20,
        shared_memory_per_block_optin=166912,
        shared_memory_per_multiprocessor=167936,
        max_threads_per_block=1024,
        clock_rate=1410000,
        memory_clock_rate=1593000,
        memory_bus_width=5120,
        pci_bus_id=visible()[index],
        pci_device_id=0,
        pci_domain_id=0,
        warp_size=32,
        is_integrated=0,
        is_multi_gpu_board=0,
        gcnArchName="",
        uuid=f"virtual-{visible()[index]}",
    )


def _memory_stats(index: int) -> dict[str, Any]:
    def counters(current: int = 0, most: int = 0) -> dict[str, int]:
        return {"current": current, "peak": most, "allocated": most, "freed": most - current}

    def pools(*figures: int) -> dict[str, Any]:
        return {"all": counters(*figures), "large_pool": counters(*figures), "small_pool": counters()}

    sized = [f"{name}_bytes" for name in ("allocated", "reserved", "active", "requested")]
    return {
        **{name: pools(allocated[index], peak[index]) for name in sized},
        **{name: pools() for name in ("allocation", "segment", "active", "inactive_split", "inactive_split_bytes")},
        **{name: counters() for name in ("oversize_allocations", "oversize_segments")},
        **dict.fromkeys(("num_alloc_retries", "num_ooms", "max_split_size"), 0),
    }


def _reset_peak(index: int) -> None:
    peak[index] = allocated[index]


def _memory_info(index: int) -> tuple[int, int]:
    return _MEMORY - allocated[index], _MEMORY


def _profile(original: Any, *args: Any, **options: Any) -> None:
    """The CPU does all the work."""
    original(
        *args,
        **{**{name: options[name] for name in options if name not in ("use_cuda", "use_device")}, "use_cpu": True},
    )


def _lacking(what: str) -> Any:
    def refuse(*args: Any, **kwargs: Any) -> None:
        raise unsupported(what)

    return refuse


class _Silent:
    def __getattr__(self, name: str) -> Any:
        return lambda *args: 0


def install() -> None:
    shared = {
        "exchangeDevice": _exchange,
        "maybeExchangeDevice": _exchange,
        "emptyCache": nothing,
    }
    for_cuda = {
        "init": _init,
        "getDeviceCount": _count,
        "getDevice": lambda: thread.device,
        "setDevice": _exchange,
        "getCompiledVersion": lambda: 12080,
        "getArchFlags": lambda: "sm_80",
        "canDeviceAccessPeer": lambda first, second: first != second,
        "memoryStats": _memory_stats,
        "resetPeakMemoryStats": _reset_peak,
        "setMemoryFraction": lambda *_: gap("a limit on GPU memory"),
        "getAllocatorBackend": lambda: "native",
        "getCurrentRawStream": _lacking("custom CUDA or Triton kernels"),
        **dict.fromkeys(["synchronize", "ipc_collect", "sleep", "resetAccumulatedMemoryStats"], nothing),
        **dict.fromkeys(["set_sync_debug_mode", "clearCublasWorkspaces"], nothing),
        "cudaCachingAllocator_set_allocator_settings": nothing,
    }
    for_accelerator = {
        "getAccelerator": lambda: torch.device("cuda"),
        "getDeviceIndex": _cuda.current_device,
        "setDeviceIndex": _exchange,
        "isAllocatorInitialized": _cuda.is_initialized,
        "getDeviceStats": _memory_stats,
        "resetPeakStats": _reset_peak,
        "getMemoryInfo": _memory_info,
        **dict.fromkeys(["synchronizeDevice", "resetAccumulatedStats"], nothing),
    }
    replace(C, **{f"_cuda_{name}": value for name, value in {**shared, **for_cuda}.items()})
    replace(C, **{f"_accelerator_{name}": value for name, value in {**shared, **for_accelerator}.items()})
    replace(C, _get_accelerator=lambda *_: torch.device("cuda"))
    replace(
        _cuda,
        _cudart=SimpleNamespace(
            cudaMemGetInfo=_memory_info,
            cudaError=SimpleNamespace(success=0),
            **dict.fromkeys(["cudaProfilerStart", "cudaProfilerStop"], lambda: 0),
        ),
        _exchange_device=_exchange,
        _maybe_exchange_device=_exchange,
        _is_in_bad_fork=lambda: process.forked,
        _device_count_nvml=lambda: len(visible()),
        _device_count_amdsmi=lambda: len(visible()),
        _get_device_properties=_properties,
        **dict.fromkeys(["utilization", "memory_usage", "temperature", "power_draw", "clock_rate"], lambda *_: 0),
    )
    replace(_cuda.graphs, _cuda_isCurrentStreamCapturing=lambda: False)
    replace(_cuda.CUDAGraph, __new__=_lacking("CUDA graphs"))
    replace(_cuda.nvtx, _nvtx=_Silent())
    around(torch.autograd.profiler.profile, "__init__", _profile)
    os.environ.setdefault("USE_HUB_KERNELS", "0")  # transformers would download CUDA kernels
    replace(torch, Generator=Generator)
    for owner in (torch, torch.random, _cuda):
        around(owner, "set_rng_state", _set_rng_state)
    replace(torch.version, cuda=torch.version.cuda or "12.8", hip=None)
    replace(torch.backends.cuda, is_built=lambda: True)
    cudnn: Any = torch.backends.cudnn
    replace(cudnn.m, is_acceptable=lambda tensor: False, version=lambda: 90000)
    replace(cudnn, is_available=lambda: True)  # only from outside: its own functions would go on to call cuDNN
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_after_fork)
