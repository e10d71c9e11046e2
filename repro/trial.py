"""`kbmatch run`: a short trial of the user's own script that changes none of their files."""

import os
import re
import socket
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..kb import KnowledgeBase
from ..matchers import Result
from ..patches.changes import Change
from ..patches.project import Project
from . import bubblewrap
from .environment import with_guest
from .machine import DEFAULT_GPUS, Hardware, Machine, allotted_cores, probe, probe_active
from .overlay import offline_options, overlay_command
from .problems import CannotRun
from .process import Execution, end_strays, supervise
from .proof import prove
from .shadow import make_shadow, twin
from .verdict import judge

UNPROTECTED = (
    "no sandbox: the script runs in a copy of the project, and torch.save to a path is diverted. Not protected: other "
    "writes outside the project, into its large data folders, or by compiled code into its large files"
)
_OFFLINE = {
    **dict.fromkeys(("WANDB_MODE", "NEPTUNE_MODE", "SWANLAB_MODE"), "offline"),
    "CLEARML_OFFLINE_MODE": "1",
    "COMET_START_ONLINE": "0",
}
# So that models come from the cache at once, and ranks find each other.
_NO_NETWORK = {"HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1"}
_NO_NETWORK |= dict.fromkeys(("GLOO_SOCKET_IFNAME", "NCCL_SOCKET_IFNAME"), "lo")
_NO_LAUNCHER = re.compile(r"^'(LOCAL_RANK|RANK|WORLD_SIZE)'$|environment variable (RANK|WORLD_SIZE) expected")


class Trial(NamedTuple):
    script: str
    arguments: Sequence[str] = ()
    python: str | None = None  # None: the active environment's, else kbmatch's own
    gpus: int | None = None  # None: the real ones, else two virtual ones
    virtual: bool = False
    steps: int = 20  # 0: no limit
    seconds: float | None = 300
    torchrun: bool = False
    sandbox: bool = True
    writable: Sequence[Path] = ()
    patched: Sequence[Change] = ()
    network: bool = True


class Listener(NamedTuple):
    output: Callable[[bytes], None] = lambda chunk: None
    notice: Callable[[str], None] = lambda text: None


def run_trial(trial: Trial, kb: KnowledgeBase, listener: Listener) -> Result:
    """In the current folder. Raise CannotRun when there is no interpreter or sandbox for it."""
    machine = probe(trial.python, trial.virtual) if trial.python else probe_active(trial.virtual)
    hardware = machine.hardware_for((machine.gpus or DEFAULT_GPUS) if trial.gpus is None else trial.gpus)
    if not trial.sandbox:
        listener.notice(UNPROTECTED)
    result = _attempt(trial, machine, hardware, kb, listener)
    if result.error and _NO_LAUNCHER.search(result.error.message) and not trial.torchrun:
        listener.notice("the script expects a launcher, so here it is under torchrun (--torchrun starts that way)")
        trial = trial._replace(torchrun=True)
        result = _attempt(trial, machine, hardware, kb, listener)

    def rerun(changes: Sequence[Change]) -> Result:
        listener.notice(f"trying a patch on a copy of {', '.join(change.name for change in changes)}")
        return _attempt(trial._replace(patched=changes), machine, hardware, kb, Listener())

    return prove(result, rerun)


def _attempt(trial: Trial, machine: Machine, hardware: Hardware, kb: KnowledgeBase, listener: Listener) -> Result:
    project = Path.cwd()
    # /tmp is often in memory, and a trial can write a whole checkpoint.
    on_disk = "/var/tmp" if os.access("/var/tmp", os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="kbmatch-", dir=on_disk, ignore_cleanup_errors=True) as folder:
        done = _execute(trial, machine, hardware, project, Path(folder).resolve(), listener)
    source = Project(project, {change.name: change.after for change in trial.patched})
    shelter = "copy" if not trial.sandbox else "overlay" if trial.network else "offline"
    result = judge(done, hardware, kb, shelter, source)
    if result.run and result.run.outcome == "passed" and hardware.kind == "virtual" and not done.of_kind("gpu"):
        return result._replace(run=result.run._replace(detail=f"{result.run.detail}. It put nothing on a GPU"))
    return result


def _execute(
    trial: Trial, machine: Machine, hardware: Hardware, project: Path, scratch: Path, listener: Listener
) -> Execution:
    shared, shadow, script = scratch / "t", scratch / "copy", Path(os.path.abspath(trial.script))
    shared.mkdir()
    events = shared / "events"
    base = {"OMP_NUM_THREADS": str(max(allotted_cores() // max(trial.torchrun * hardware.gpus, 1), 1))}
    base |= os.environ | _OFFLINE | {"MLFLOW_TRACKING_URI": f"sqlite:///{shared}/mlflow.db", "TMPDIR": str(shared)}
    settings = {"steps": trial.steps, "refuse_uploads": True}
    launcher = [machine.python, *(_torchrun(hardware.gpus) if trial.torchrun else [])]
    if trial.sandbox:
        folders = [project, script.parent, *trial.writable, Path.home(), Path("/tmp"), *_caches()]
        offline = [] if trial.network else offline_options(scratch)
        if offline:
            base |= _NO_NETWORK | ({"MASTER_ADDR": "127.0.0.1"} if "MASTER_ADDR" in base else {})
        sandbox = overlay_command(folders, scratch, shared, hardware.kind == "gpu") + offline
        if fault := bubblewrap.fault(overlay_command(folders, scratch, shared, False) + offline):
            raise CannotRun(
                f"{fault}, so a run could change your files. Install bubblewrap 0.11 or newer (Linux only), or pass "
                "--no-sandbox to run in a copy of the code"
            )
        for number, change in enumerate(trial.patched):
            (scratch / f"patched{number}").write_bytes(change.after)
            sandbox += ["--ro-bind", str(scratch / f"patched{number}"), str((project / change.name).resolve())]
        command, folder = [*sandbox, "--chdir", str(project), "--", *launcher, str(script)], project
        environment = with_guest(base, hardware, events, **settings)
    else:
        script = script.resolve()  # Python looks for its modules beside the real file
        patched = {project / change.name: change.after for change in trial.patched}
        make_shadow([project, script.parent, *(path.parent for path in patched)], shadow)
        for path, data in patched.items():
            twin(path, shadow).unlink(missing_ok=True)  # it may be a link to the real file
            twin(path, shadow).write_bytes(data)
        command, folder = [*launcher, str(twin(script, shadow))], twin(project, shadow)
        base |= {"PYTHONDONTWRITEBYTECODE": "1", "PWD": str(folder)}
        environment = with_guest(base, hardware, events, **settings, saves=str(scratch))
    process = subprocess.Popen(
        [*command, *trial.arguments],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    copy, real = str(shadow) + os.sep, project.anchor

    def echo(chunk: bytes) -> None:
        listener.output(chunk.replace(os.fsencode(copy), os.fsencode(real)))

    try:
        done = supervise(process, events, trial.seconds, echo)
    finally:
        if not trial.sandbox:
            end_strays(environment)
    return done.with_paths_moved(copy, real)


def _caches() -> list[Path]:
    """Clusters move these out of the home folder, and libraries write locks there even when they only read."""
    names = (
        "XDG_CACHE_HOME",
        "HF_HOME",
        "HF_HUB_CACHE",
        "HF_DATASETS_CACHE",
        "TORCH_HOME",
        "TRITON_CACHE_DIR",
        "TMPDIR",
    )
    return [Path(os.environ[name]) for name in names if os.environ.get(name)]


def _torchrun(gpus: int) -> list[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = [f"--nproc-per-node={max(gpus, 1)}", "--master-addr=127.0.0.1", f"--master-port={port}"]
    return ["-m", "torch.distributed.run", *options]
