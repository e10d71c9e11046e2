"""`kbmatch run`."""

import os
import signal
import sys
from argparse import Namespace
from pathlib import Path
from typing import BinaryIO

from ..kb import KnowledgeBase
from ..matchers import Result
from ..repro.problems import NoTorch
from ..repro.trial import Listener, Trial, run_trial
from .check import write
from .progress import Progress
from .terminal import complain, entries, present
from .usage import UsageError

_STATUSES = {"passed": 0, "failed": 1, "unchecked": 3}
_DEFAULT_SECONDS = 300


def run(args: Namespace) -> int:
    if not os.path.isfile(args.script):
        hint = "; name the script itself, and any interpreter with --python" * args.script.startswith(
            ("python", "torchrun")
        )
        raise UsageError(f"{args.script}: not a file{hint}")
    if args.script.endswith((".ipynb", ".sh")):
        raise UsageError(f"{args.script} is not a Python script")
    if args.no_network and args.no_sandbox:
        raise UsageError("--no-network needs the sandbox")
    for folder in args.writable:
        if not os.path.isdir(folder):
            raise UsageError(f"--writable {folder}: no such folder")
    seconds = _DEFAULT_SECONDS * bool(args.steps) if args.timeout is None else args.timeout
    trial = Trial(
        script=args.script,
        arguments=args.arguments,
        python=args.python,
        gpus=args.gpus,
        virtual=args.virtual,
        steps=args.steps,
        seconds=seconds or None,
        torchrun=args.torchrun,
        sandbox=not args.no_sandbox,
        network=not args.no_network,
        writable=[Path(folder) for folder in args.writable],
    )
    # A scheduler's SIGTERM and a closed terminal must clean up as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    result = _watch(trial, entries(args.kb), (sys.stdout if args.format == "text" else sys.stderr).buffer)
    assert result.run
    if args.format == "text" and result.run.output:
        print("\n" * (not result.run.output.endswith("\n")))
    present(result, args.format)
    if args.apply and result.run.outcome == "failed":
        write(result.changes if result.patch_safe else [], Path.cwd(), unsafe=not result.patch_safe)
    return _STATUSES[result.run.outcome]


def _watch(trial: Trial, kb: KnowledgeBase, out: BinaryIO) -> Result:
    with Progress("running the script") as progress:

        def echo(chunk: bytes) -> None:
            with progress.aside(chunk.endswith(b"\n")):
                out.write(chunk)
                out.flush()

        def notice(text: str) -> None:
            with progress.aside():
                complain(text)

        try:
            return run_trial(trial, kb, Listener(echo, notice))
        except NoTorch:
            python = trial.python or sys.executable
            raise UsageError(
                f"{python} has no torch; activate your training environment, or name its Python with --python"
            ) from None
