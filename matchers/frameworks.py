"""Whether an error is PyTorch's, as far as a wording that other programs share must show it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..kb.letters import has_any, letters

if TYPE_CHECKING:
    from ..kb.schema import Needs
    from .evidence import Scene

_TORCH = ("torch", "vllm", "sglang", "deepspeed", "fastai", "detectron2", "mmcv", "comfyui")
_TORCH_IN_ERROR = (*_TORCH, "c10")  # too short to look for in a whole paste
_TORCH_CODE = ("nn.module", "nn.linear", "nn.conv", "nn.sequential", ".cuda()", ".to(device)", "state_dict")
_COPY_TORCHS_NAMES = ("paddle", "mindspore", "oneflow", "tinygrad")
_RIVALS = (
    "tensorflow", "keras", "mxnet", "jaxlib", "paddle", "cupy", "ggml", "ollama", "onnxruntime",
    "theano", "chainer", "tensorrt", "numba", "pycuda", "mindspore",
)  # fmt: skip
# These count only in a paste with no sign of torch.
_OTHER_PROGRAMS = (
    "xla", "jax", "pjrt", "oneflow", "tinygrad", "catboost", "xgboost", "lightgbm", "darknet", "caffe::", "openmm",
    "blender", "llama_", "[trt]", "gpuassert", "cuinit(",
)  # fmt: skip
_ENVIRONMENT = r'(?<![^\s"])[^\s"]*?(?:site|dist)-packages'
_INNERMOST = 900  # letters


def meets(scene: Scene, needs: Needs) -> bool:
    if needs == "nothing":
        return True
    error = scene.error
    head = letters(error.type or "") + scene.haystack.letters[:600]
    own = scene.trace_letters + head if error.has_frames else head
    if _ends_in_torch(own):
        return True
    if error.has_frames and has_any(own, _RIVALS):  # perhaps only as in envs/tensorflow/lib/site-packages/torch
        own = letters(re.sub(_ENVIRONMENT, "", "".join(error.traces))) + head
        if _ends_in_torch(own):
            return True
    if needs == "torch-in-trace" or has_any(own, _RIVALS):
        return False
    text = scene.paste.lowered
    if has_any(text, _TORCH) or (has_any(text, _TORCH_CODE) and not has_any(text, _COPY_TORCHS_NAMES)):
        return True
    return needs == "no-rival" and not has_any(text, _RIVALS + _OTHER_PROGRAMS)


def _ends_in_torch(own: str) -> bool:
    return has_any(own, _TORCH_IN_ERROR) and not has_any(own[-_INNERMOST:], _RIVALS)
