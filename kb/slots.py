"""The types that a wording's slots can have: what each looks like in a message, and its value."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

_UNITS = {"b": 1, "k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40, "p": 2**50, "e": 2**60}
_DTYPES = {
    "float": "float32", "double": "float64", "half": "float16",
    "long": "int64", "longint": "int64", "longlong": "int64", "int": "int32",
    "short": "int16", "shortint": "int16", "char": "int8", "signedchar": "int8",
    "byte": "uint8", "unsignedchar": "uint8",
    "complexfloat": "complex64", "complexdouble": "complex128", "complexhalf": "complex32",
}  # fmt: skip
_BACKENDS = "cuda|cpu|mps|xpu|xla|npu|hpu|hip|meta|lazy|privateuseone"


class SlotType(NamedTuple):
    pattern: str
    parse: Callable[[str], Any]
    # Further slots that a value fills, by the suffix of their names.
    parts: tuple[tuple[str, Callable[[str], Any]], ...] = ()


def _bytes(text: str) -> float:
    unit = text.lstrip("0123456789.").lstrip()
    return float(text.removesuffix(unit)) * _UNITS[unit[0].lower()]


def _shape(text: str) -> list[int]:
    return [int(size) for size in re.findall(r"-?\d+", text)]


def _device(text: str) -> str:
    name = text.lower().replace(" ", "").replace("gpu", "cuda")
    return f"cuda:{name}" if name.isdigit() else name


@lru_cache  # these two see the same few names again and again
def _dtype(text: str) -> str:
    name = re.sub(r"^(?:struct)?(?:torch\.|c10::|at::k?)|[<>]|^__", "", text.lower().replace(" ", ""))
    return _DTYPES.get(name, name)


def _tensor_device(text: str) -> str:
    found = re.search(_BACKENDS, text.lower())
    return found[0] if found else "cpu"


@lru_cache
def _tensor_dtype(text: str) -> str:
    return _dtype(re.sub(rf"variable|torch|sparse|tensor|type|{_BACKENDS}|\W", "", text.lower()))


SLOT_TYPES = {
    "int": SlotType(r"-?\d{1,30}", int),
    "size": SlotType(r"\d{1,30}(?:\.\d+)?\s*(?:[KMGTPE]i?B|bytes?)", _bytes),
    "shape": SlotType(r"(?:torch\.Size\()?(?:\[\]|[\[(]?-?\d{1,30}(?:[\s,x]+-?\d{1,30})*)", _shape),
    "device": SlotType(rf"(?:{_BACKENDS}|gpu)(?:\s?:\s?\d+)?|\d+", _device),
    "dtype": SlotType(
        r"(?:struct )?(?:torch\.|c10::|at::k?)?(?:(?:un)?signed |long |short |complex<?|__|q)?"
        r"(?:b?float|double|half|long|u?int|short|char|byte|bool|complex)(?:\d+(?:_\w+)?)?\b",
        _dtype,
    ),
    "tensor": SlotType(
        r"(?:Variable\[)?(?:torch\.[\w.]+Tensor|[A-Z]\w+(?:Type|Tensor))",
        lambda text: text.replace("Variable[", ""),
        (("_device", _tensor_device), ("_dtype", _tensor_dtype)),
    ),
    "name": SlotType(r"\w+(?:(?:\.|::)\w+)*", str),
    "word": SlotType(r"""(?![=:,(\[])[^\s'"`‘’“”]*[^\s'"`‘’“”.,:;)]""", str),
    "text": SlotType(r"\S(?:.*\S)?", str),
}
