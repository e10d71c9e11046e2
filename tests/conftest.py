import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from doubles import discord, slack
from doubles.processes import Bot, Postgres
from hypothesis import HealthCheck, settings

from kbmatch.cli.main import main
from kbmatch.repro.forks import Forks
from kbmatch.repro.machine import probe

ROOT = Path(__file__).parent.parent

# A property test that wants more or fewer examples scales `settings().max_examples`, so that it follows the profile.
settings.register_profile(
    "seeded", max_examples=100, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("seeded"), max_examples=5_000, derandomize=False, print_blob=True
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("NO_COLOR", raising=False)
        yield


@pytest.fixture
def cli(capsys):
    """Call the command in this process."""

    def call(*args):
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return subprocess.CompletedProcess(args, status, *capsys.readouterr())

    return call


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return path

    return write_file


@pytest.fixture(scope="session")
def forks():
    with Forks(sys.executable) as pool:
        yield pool


@pytest.fixture(scope="session")
def real_gpus():
    if not (count := probe(sys.executable).gpus):
        pytest.skip("no GPU")
    return count


@pytest.fixture(scope="module")  # an idle worker polls, which takes longer over a whole session than a restart
def running_bot(tmp_path_factory, private_cache):
    options = {"local_worker": True, "discord_watch": "help, questions", "help_url": "https://help.example.com/ask"}
    options |= {"discord_confirm_roles": discord.RUNNERS, "slack_confirm_groups": slack.RUNNERS, "spares": 0}
    with Bot(tmp_path_factory.mktemp("bot"), github_confirm_repos="lab/*", **options) as bot:
        yield bot


@pytest.fixture
def bot(running_bot):
    """One service for many tests, each of which has people and threads of its own."""
    seen = len(running_bot.log)
    yield running_bot
    for double in running_bot.doubles:
        double.mend()
    print(log := running_bot.log[seen:])
    assert " ERROR " not in log
    assert [each.violations.pop() for each in running_bot.doubles for _ in list(each.violations)] == []


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.close()
