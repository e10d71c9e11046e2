"""What there is to run on: an interpreter with torch, its GPUs, and cores."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import psutil

from .problems import CannotRun, NoTorch, install_command

DEFAULT_GPUS = 2
OLDEST_PYTHON, OLDEST_TORCH = (3, 9), (2, 4)
# Any Python must be able to say that it is too old. Importing torch takes seconds, so only a GPU build is imported.
_PROBE = """
import json, os, sys
found = {"python": sys.version_info[:2], "torch": None, "gpus": 0}
if sys.version_info >= (3, 4):
    import importlib.util, runpy
    spec = importlib.util.find_spec("torch")
    if spec and spec.origin:
        build = runpy.run_path(os.path.join(os.path.dirname(spec.origin), "version.py"))
        found["torch"] = build["__version__"]
        if sys.argv[1] == "count" and (build.get("cuda") or build.get("hip")):
            import torch
            found["gpus"] = torch.cuda.device_count() if torch.cuda.is_available() else 0
print("\\n" + json.dumps(found))
"""


class Hardware(NamedTuple):
    kind: Literal["gpu", "virtual", "cpu"]
    gpus: int


class Machine(NamedTuple):
    python: str
    gpus: int

    def hardware_for(self, gpus: int) -> Hardware:
        return Hardware("cpu" if not gpus else "gpu" if gpus <= self.gpus else "virtual", gpus)


def probe(python: str, virtual: bool = False) -> Machine:
    """Asked in a child, so that this process holds no CUDA context. With `virtual`, real GPUs are not looked for."""
    executable = shutil.which(python)
    if not executable:
        raise CannotRun(f"{python} is not a program; --python takes an interpreter, such as .venv/bin/python")
    executable = os.path.abspath(executable)  # not resolved: a venv's link must stay a link
    command = [executable, "-c", _PROBE, "skip" if virtual else "count"]
    done = subprocess.run(command, cwd=Path(__file__).parent / "boot", capture_output=True, stdin=subprocess.DEVNULL)
    try:
        found = json.loads(done.stdout.splitlines()[-1])
    except (IndexError, ValueError):
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise CannotRun(f"{python} is not a working Python with torch: {last_words or 'it gave no answer'}") from None
    if not found["torch"]:
        install = f". To add it: {install_command('repro')}" * (python == sys.executable)
        raise NoTorch(f"{python} has no torch{install}")
    if tuple(found["python"]) < OLDEST_PYTHON:
        raise CannotRun(_too_old(python, "Python", "{}.{}".format(*found["python"]), OLDEST_PYTHON))
    if tuple(map(int, re.findall(r"\d+", found["torch"])[:2])) < OLDEST_TORCH:
        raise CannotRun(_too_old(python, "torch", found["torch"], OLDEST_TORCH))
    return Machine(executable, found["gpus"])


def probe_active(virtual: bool = False) -> Machine:
    """The active environment, if it has torch: kbmatch's own would fail the script for want of its packages."""
    active = os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")
    folders = [os.path.join(active, part) for part in ("bin", "Scripts", "")] if active else []
    if python := shutil.which("python", path=os.pathsep.join(folders)):
        with suppress(NoTorch):
            return probe(python, virtual)
    return probe(sys.executable, virtual)


def _too_old(python: str, what: str, version: str, oldest: tuple[int, int]) -> str:
    return (
        f"{python} has {what} {version}, and a run needs {oldest[0]}.{oldest[1]} or newer. "
        "Its tracebacks can still be diagnosed: python train.py 2>&1 | kbmatch --tee"
    )


def allotted_cores() -> int:
    """The least of what the affinity mask, Slurm and a container's quota allow."""
    counts = [os.cpu_count() or 1]
    with suppress(AttributeError):
        counts.append(len(psutil.Process().cpu_affinity() or counts))
    with suppress(KeyError, ValueError):
        counts.append(int(os.environ["SLURM_CPUS_PER_TASK"]))
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        counts.append(int(quota) // int(period))
    return max(min(counts), 1)
