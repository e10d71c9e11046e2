"""Streams and events. All work is done at once, so there is never anything to wait for."""

from __future__ import annotations

import itertools
import sys
import threading
import time
from typing import Any

import torch
from torch._utils import _get_device_index

from ..hooks import nothing, replace
from .errors import refusal
from .tags import CPU, C, device_of, thread

_cuda: Any = torch.cuda
_ids = itertools.count(1)
_current = threading.local()


class Event:
    def __init__(self, enable_timing: bool = False, *args: Any, **kwargs: Any) -> None:
        self._timed = enable_timing
        self._time: float | None = None
        self.device: torch.device | None = None

    def record(self, stream: Any = None) -> None:
        self._time = time.perf_counter()
        self.device = (stream or _cuda.current_stream()).device

    def elapsed_time(self, end: Event) -> float:
        if not (self._timed and end._timed):
            raise refusal("Both events must be created with argument 'enable_timing=True'.", ValueError)
        if self._time is None or end._time is None:
            raise refusal("Both events must be recorded before calculating elapsed time.", ValueError)
        return (end._time - self._time) * 1000

    def query(self) -> bool:
        return True

    wait = synchronize = nothing


class _AnyDevicesEvent(Event):
    """`torch.Event` takes a device first."""

    def __init__(self, device: Any = None, *, enable_timing: bool = False, **options: Any) -> None:
        super().__init__(enable_timing)


class Stream:
    device_type = 1

    def __init__(self, device: Any = None, priority: int = 0, stream_id: int | None = None, **ids: int) -> None:
        _cuda._lazy_init()
        self.device_index: int = ids.get("device_index", _get_device_index(device, True, True))
        self.device = torch.device("cuda", self.device_index) if self.device_index >= 0 else torch.device("cpu")
        self.priority = priority
        self.stream_id = self.cuda_stream = next(_ids) if stream_id is None else stream_id
        self._outer: list[tuple[int, Stream]] = []

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stream) and (self.device, self.stream_id) == (other.device, other.stream_id)

    def __hash__(self) -> int:
        return hash((self.device, self.stream_id))

    def __enter__(self) -> Stream:
        self._outer.append((thread.device, _cuda.current_stream(self.device_index)))
        _cuda.set_stream(self)
        return self

    def __exit__(self, *_: object) -> None:
        device, stream = self._outer.pop()
        _cuda.set_stream(stream)
        thread.device = device

    def record_event(self, event: Event | None = None) -> Event:
        event = event or Event()
        event.record(self)
        return event

    def query(self) -> bool:
        return True

    def is_capturing(self) -> bool:
        return False

    wait_event = wait_stream = synchronize = nothing


def _set_stream(stream_id: int, device_index: int, device_type: int) -> None:
    vars(_current)[str(device_index)] = stream_id
    thread.device = device_index


def _record_stream(tensor: torch.Tensor, stream: Stream) -> None:
    if device_of(tensor) == CPU:
        raise refusal("Could not run 'aten::record_stream' with arguments from the 'CPU' backend.", NotImplementedError)


def install() -> None:
    replace(torch.Tensor, record_stream=_record_stream)
    replace(
        C,
        _cuda_getCurrentStream=lambda index: (vars(_current).get(str(index), 0), index, Stream.device_type),
        _cuda_getDefaultStream=lambda index: (0, index, Stream.device_type),
        _cuda_setStream=_set_stream,
        _accelerator_getStream=_cuda.current_stream,
        _accelerator_setStream=_cuda.set_stream,
    )
    for owner in (_cuda, _cuda.streams):
        replace(owner, Stream=Stream, Event=Event)
    if torch.__version__ < "2.6":  # whose compiler insists on these base classes
        bases: Any = sys.modules["torch._streambase"]
        bases._StreamBase.register(Stream)
        bases._EventBase.register(Event)
    # Classes of their own, because torch.compile's tables are keyed by class.
    replace(torch, Stream=_generic(Stream, Stream), Event=_generic(Event, _AnyDevicesEvent))


def _generic(kind: type, parent: type) -> type:
    class Base(type):
        def __instancecheck__(cls, value: object) -> bool:
            return isinstance(value, kind)

        def __subclasscheck__(cls, other: type) -> bool:
            return issubclass(other, kind)

    return Base(kind.__name__, (parent,), {})
