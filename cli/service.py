"""`kbmatch serve`, `worker`, `doctor`, `github-action` and `kb gaps`."""

from __future__ import annotations

import gc
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..bot.problems import SetupError
from ..bot.reply import printable, shortened
from ..kb import load_kb
from ..repro.problems import install_command
from .progress import Progress
from .usage import UsageError

if TYPE_CHECKING:
    from ..bot.store.store import Gap

_EXTRAS = {"discord": "discord", "slack_bolt": "slack", "slack_sdk": "slack", "gidgethub": "github", "jwt": "github"}


@contextmanager
def _as_usage(extra: str) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise UsageError(str(error)) from None
    except ModuleNotFoundError as error:
        extra = _EXTRAS.get((error.name or "").partition(".")[0], extra)
        raise UsageError(f"{error.name} is not installed; run: {install_command(extra)}") from None


@contextmanager
def _importing() -> Iterator[None]:
    """The libraries' objects last for ever. Collecting among them slows the start and the exit."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def run(args: Namespace) -> int:
    with _as_usage({"worker": "worker", "github-action": "github"}.get(args.command, "bot")):
        if args.command == "gaps":
            return _show_gaps(args)
        if args.command == "doctor":
            return _doctor(args)
        if args.command == "github-action":
            with _importing():
                from ..bot.github.action import run_action

            return run_action(args.dry_run)
        from ..bot.logs import start_logging
        from ..bot.settings import load_settings

        settings = load_settings(args.config)
        start_logging(settings.secrets.values())
        if args.command == "worker":
            with _importing():
                from ..bot.queue.worker import work

            work(settings, args.until_stdin_ends)
        else:
            with _importing():
                from ..bot.serve import serve

            settings.dry_run |= args.dry_run
            serve(settings)
        return 0


def _doctor(args: Namespace) -> int:
    failed = False
    with Progress("checking the set-up") as progress:
        from ..bot.doctor import examine

        for check in examine(args.config):
            with progress.aside():
                print(printable(f"{check.verdict:<5} {check.name:<9} {check.detail}"), flush=True)
            failed |= check.verdict == "fail"
    return int(failed)


def _gaps(args: Namespace, folders: list[str]) -> list[Gap]:
    with Progress("reading the store"):
        from ..bot.gaps import open_gaps
        from ..bot.settings import load_settings

        settings = load_settings(args.config)
        return open_gaps(settings, load_kb([*settings.kb, *folders]))


def _show_gaps(args: Namespace) -> int:
    gaps = _gaps(args, args.kb)[: args.top or None]
    for gap in gaps:
        said = (
            f"unhelpful to {gap.people}, and helped {gap.helped}"
            if gap.was_answered
            else f"unanswered for {gap.people}"
        )
        print(printable(f"{gap.name}  {said}\n    {shortened(' '.join(gap.error.split()), 200)}"))
    print("Start an entry with: kbmatch kb new ID --from GAP" if gaps else "no gaps")
    return 0


def error_of_gap(args: Namespace) -> str:
    with _as_usage("bot"):
        if error := next((gap.error for gap in _gaps(args, []) if gap.name == args.gap), None):
            return error
    raise UsageError(f"no gap is named {args.gap}; see `kbmatch kb gaps`")
