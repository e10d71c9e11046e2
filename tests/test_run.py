"""`kbmatch run`."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import psutil
import pytest
from doubles.base import until
from doubles.processes import KBMATCH
from faults import FAULTS, line_at_fault
from samples import TEAM_ENTRY

from kbmatch.repro.environment import with_guest
from kbmatch.repro.machine import Machine, probe_active

TRAINING = """
import itertools, torch
model = torch.nn.Linear(2, 1).cuda()
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for step in itertools.islice(itertools.count(1), 30):
    print("step", step)
    model(torch.ones(2).cuda()).backward()
    optimizer.step()
"""
both_ways = pytest.mark.parametrize("shelter", [[], ["--no-sandbox"]], ids=["sandbox", "copy"])


@pytest.fixture
def run(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_script(source, *options, arguments=()):
        write("train.py", source)
        done = cli("run", "--virtual", "--format", "json", *options, "train.py", *arguments)
        result = json.loads(done.stdout)
        assert done.returncode == {"passed": 0, "failed": 1, "unchecked": 3}[result["run"]["outcome"]]
        return result

    return run_script


@pytest.fixture
def elsewhere():
    """A folder that is not the project, home or /tmp."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        yield Path(folder)


@pytest.mark.parametrize("name", FAULTS)
def test_names_the_stray_its_cause_and_its_line_and_proves_the_patch(run, name):
    cause, stray, source = FAULTS[name]
    result = run(source)
    [diagnosis] = result["diagnoses"]
    first = diagnosis["causes"][0]
    assert (diagnosis["signature"], diagnosis["settled"], first["id"]) == ("device-mismatch", True, cause)
    assert (first["location"]["file"], first["location"]["line"]) == ("train.py", line_at_fault(source))
    assert (result["proof"] == "confirmed") == (cause != "input-not-scattered")
    assert Path("train.py").read_text() == source
    assert stray is None or result["run"]["stray"]["name"] == stray


TWO_FAULTS = """
import torch
class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.gain = torch.ones(3)

    def forward(self, x):
        y = x * self.gain
        return y + torch.arange(3)

print(Net().cuda()(torch.ones(3).cuda()).tolist())
"""


@both_ways
def test_a_patch_goes_on_to_the_next_fault_and_apply_writes_it(run, cli, shelter):
    result = run(TWO_FAULTS, *shelter)
    assert (result["proof"], result["diagnoses"][0]["causes"][0]["id"]) == ("confirmed", "unregistered-tensor")
    assert "register_buffer" in result["patch"] and "device=y.device" in result["patch"]
    assert Path("train.py").read_text() == TWO_FAULTS
    run(TWO_FAULTS, "--apply", *shelter)
    assert cli("run", "--virtual", "train.py").stdout.startswith("[1.0, 2.0, 3.0]")


@pytest.mark.parametrize("ending", ["assert False", "torch.compile(abs)"])
def test_only_a_passing_rerun_confirms(run, ending):
    result = run(TWO_FAULTS + ending)
    assert (result["proof"], bool(result["patch"])) == ("matched", True)
    assert result["notes"][-1].startswith("Not confirmed")


def test_apply_leaves_an_unsafe_patch(run):
    source = FAULTS["layers in a list"][2]
    result = run(source, "--apply")
    assert (result["proof"], result["patch_safe"]) == ("confirmed", False)
    assert Path("train.py").read_text() == source


def test_the_text_shows_the_output_and_never_calls_a_virtual_gpu_a_gpu(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = cli("run", "--virtual", write("train.py", "print('starting')\n" + FAULTS["a table built in steps"][2]))
    assert done.stdout.startswith("starting\nTraceback")
    assert "2 virtual GPUs" in done.stdout and "2 GPUs" not in done.stdout
    assert "`model.table` is on cpu" in done.stdout


@pytest.mark.parametrize(
    ("options", "steps", "words"), [([], 20, "stopped after 20"), (["--steps", "0"], 30, "its end")]
)
def test_a_pass_says_how_far_it_got(run, options, steps, words):
    result = run(TRAINING, *options)["run"]
    assert (result["outcome"], result["steps"], result["output"].count("step")) == ("passed", steps, steps)
    assert words in result["detail"]


def test_a_hang_is_not_a_pass(run):
    result = run("import time; time.sleep(60)", "--timeout", "1")["run"]
    assert result["outcome"] == "unchecked"
    assert "before any optimizer step" in result["detail"]


def test_a_failure_that_is_not_torchs(run):
    result = run("import sys; print(sys.argv[1:]); {}['key']", arguments=["--gpus", "7", "a b"])
    assert (result["run"]["outcome"], result["error"]["type"]) == ("failed", "KeyError")
    assert result["run"]["output"].startswith("['--gpus', '7', 'a b']")


def test_a_script_for_torchrun_gets_it(run):
    source = """
        import os, torch, torch.distributed as dist
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
        dist.init_process_group("nccl")
        ranks = torch.ones(1, device="cuda")
        dist.all_reduce(ranks)
        print(f"ranks {ranks.item()}")
        dist.destroy_process_group()
    """
    result = run(source, "--gpus", "3")["run"]
    assert (result["outcome"], result["output"].count("ranks 3.0")) == ("passed", 3)


@both_ways
def test_the_project_is_read_and_never_changed(run, write, tmp_path, shelter):
    write("data/train.txt", "samples")
    write("best.pt", b"weights" * 300_000)
    write("old.pt", b"weights" * 300_000)
    write("helper.py", "NAME = 'helper'")
    write("train.py", "")

    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*") if path.name != "train.py"}

    before = snapshot()
    source = f"""
        import os, shutil, torch, helper
        assert open("data/train.txt").read() == open("../{tmp_path.name}/data/train.txt").read() == "samples"
        for path in ("best.pt", {str(tmp_path / "best.pt")!r}):
            torch.save(torch.ones(2).cuda(), path)
            assert torch.load(path).is_cuda
        open("log.txt", "w").write("new")
        shutil.copyfile("log.txt", "old.pt")
        os.remove("helper.py")
        shutil.rmtree("data")
    """
    result = run(source, *shelter)["run"]
    assert result["outcome"] == "passed", result["output"]
    assert snapshot() == before


def test_home_is_writable_to_no_effect_and_trackers_are_offline(run, elsewhere, monkeypatch):
    monkeypatch.setenv("HOME", str(elsewhere))
    monkeypatch.setenv("WANDB_MODE", "online")
    result = run("import os; open(os.path.expanduser('~/notes'), 'w'); print(os.environ['WANDB_MODE'])")["run"]
    assert (result["outcome"], result["output"]) == ("passed", "offline\n")
    assert list(elsewhere.iterdir()) == []


def test_a_write_that_the_sandbox_refuses_is_not_the_scripts_fault(run, elsewhere):
    source = f"import torch; torch.save(1, {str(elsewhere / 'last.pt')!r})"
    result = run(source)
    assert (result["run"]["outcome"], result["diagnoses"]) == ("unchecked", [])
    assert run(source, "--writable", elsewhere)["run"]["outcome"] == "passed"
    assert list(elsewhere.iterdir()) == []


def test_a_missing_file_is_the_scripts_fault(run):
    assert run("open('absent.txt')")["run"]["outcome"] == "failed"


def test_the_network_is_kept_unless_it_is_declined(run, monkeypatch):
    monkeypatch.setenv("MASTER_ADDR", "127.0.0.2")
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"import socket; socket.create_connection({server.getsockname()})"
        places = "import os, socket; print(socket.gethostbyname(socket.gethostname()), os.environ['MASTER_ADDR'])"
        refused = run(f"{places}; {source}", "--no-network")["run"]
        assert (refused["outcome"], "--no-network" in refused["detail"]) == ("unchecked", True)
        assert refused["output"].startswith("127.0.0.1 127.0.0.1\n")  # ranks can still meet
        assert run(source)["run"]["outcome"] == "passed"


UPLOADER = """
import http.client, socket, ssl

def is_refused(send):
    try:
        send()
    except RuntimeError:
        return True
    except ssl.SSLWantReadError:  # the handshake has begun
        pass
    return False

def request(method, path):
    client = http.client.HTTPConnection("unused")
    client.sock, _ = socket.socketpair()
    client.request(method, path)

reads = [("GET", "/bucket/last.pt"), ("POST", "/api/models/lab/net/paths-info/main"), ("PUT", "/latest/api/token")]
writes = [("PUT", "/bucket/last.pt"), ("DELETE", "/bucket/old.pt"), ("POST", "/api/models/lab/net/commit/main")]
writes += [("POST", "/bucket?delete"), ("POST", "/batch/storage/v1")]
print([is_refused(lambda: request(*each)) for each in reads + writes])
context, (near, far) = ssl.create_default_context(), socket.socketpair()
near.setblocking(False)
secure = context.wrap_socket(near, server_hostname="unused", do_handshake_on_connect=False)
buffered = context.wrap_bio(ssl.MemoryBIO(), ssl.MemoryBIO(), server_hostname="unused")
senders = secure.sendall, buffered.write, lambda data: far.sendmsg([data])
print([is_refused(lambda: send(b"PUT /last.pt HTTP/1.1\\r\\n")) for send in senders])
request(*writes[0])
"""


def test_a_trial_uploads_nothing(run):
    done = run(UPLOADER)["run"]
    assert done["output"].startswith(f"{[False] * 3 + [True] * 5}\n{[True] * 3}\n")
    assert (done["outcome"], "tried to upload" in done["detail"]) == ("unchecked", True)


def test_a_teams_repro_is_verified_in_the_sandbox(cli, write, tmp_path, monkeypatch):
    broken = 'raise OSError("ShardLoader could not open shard 3 of the corpus")'
    fixed = f'import os; os.makedirs("{tmp_path}/escaped")'
    entry = TEAM_ENTRY.replace("examples:", f"    repro: {{broken: '{broken}', fixed: '{fixed}'}}\nexamples:")
    command = ["kb", "verify", "--kb", write("team/shard-missing.yaml", entry).parent, "shard-missing"]
    assert ("1 verified" in cli(*command).stdout, (tmp_path / "escaped").exists()) == (True, False)
    monkeypatch.setenv("PATH", str(tmp_path))
    refused = cli(*command)
    assert (refused.returncode, "--no-sandbox" in refused.stderr) == (2, True)
    assert (cli(*command, "--no-sandbox").returncode, (tmp_path / "escaped").exists()) == (0, True)


def test_a_file_that_was_opened_before_torch_is_flushed_at_exit(run):
    child = "file = open('out', 'w')\nimport torch\ndef main(): file.write('kept')\nmain()"
    source = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}]); print(open('out').read())"
    assert run(source)["run"]["output"] == "kept\n"


def test_only_the_allotted_cores(run, monkeypatch):
    monkeypatch.setenv("SLURM_CPUS_PER_TASK", "1")
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    assert run("import torch; print(torch.get_num_threads())")["run"]["output"] == "1\n"


def test_only_the_allotted_gpus():
    machine = Machine(sys.executable, 3)
    assert [machine.hardware_for(count).kind for count in (0, 3, 4)] == ["cpu", "gpu", "virtual"]
    environment = with_guest({"CUDA_VISIBLE_DEVICES": "5,2,7"}, machine.hardware_for(2), Path("events"))
    assert environment["CUDA_VISIBLE_DEVICES"] == "5,2"


def test_with_no_bubblewrap_it_runs_only_when_told(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    script = write("train.py", "print('ran')")
    refused, told = cli("run", script), cli("run", "--no-sandbox", script)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "bubblewrap is not installed" in refused.stderr and "--no-sandbox" in refused.stderr
    assert told.stdout.startswith("ran") and "Not protected" in told.stderr


def test_another_environment_needs_no_kbmatch(run, tmp_path, elsewhere):
    import torch

    subprocess.run([sys.executable, "-m", "venv", "--without-pip", elsewhere], check=True)
    [site] = elsewhere.glob("lib/*/site-packages")
    (site / "torch.pth").write_text(str(Path(torch.__file__).parent.parent))
    (site / "sitecustomize.py").write_text("print('their own')")
    source = "import importlib.util, torch; print(importlib.util.find_spec('kbmatch'), torch.ones(1).cuda(1))"
    output = run(source, "--python", elsewhere / "bin/python")["run"]["output"]
    assert output == "their own\nNone tensor([1.], device='cuda:1')\n"


@pytest.mark.parametrize("variable", ["VIRTUAL_ENV", "CONDA_PREFIX"])
def test_the_active_environment_is_used_once_it_has_torch(write, elsewhere, monkeypatch, variable):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", elsewhere], check=True)
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    monkeypatch.setenv(variable, str(elsewhere))
    assert probe_active(virtual=True).python == sys.executable
    [site] = elsewhere.glob("lib/*/site-packages")
    write(site / "torch/__init__.py", "")
    write(site / "torch/version.py", "__version__ = '2.13.0'")
    assert probe_active(virtual=True).python == str(elsewhere / "bin/python")


@pytest.mark.parametrize(
    ("version", "words"), [(None, "has no torch"), ("1.13.1+cu117", "has torch 1.13.1+cu117, and a run needs 2.4")]
)
def test_an_unfit_environment_is_named(cli, write, elsewhere, version, words):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", elsewhere], check=True)
    if version:
        [site] = elsewhere.glob("lib/*/site-packages")
        write(site / "torch/__init__.py", "")
        write(site / "torch/version.py", f"__version__ = {version!r}")
    done = cli("run", "--virtual", "--python", elsewhere / "bin/python", write("train.py", ""))
    assert done.returncode == 2
    assert words in done.stderr


@pytest.mark.parametrize(
    "args",
    [
        ["absent.py"],
        ["--gpus", "-1", __file__],
        ["--python", "absent", __file__],
        ["--python", shutil.which("true"), __file__],
        [],
    ],
)
def test_wrong_calls(cli, args):
    done = cli("run", *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr


@both_ways
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, "timeout", "exit"])
def test_no_process_is_left_behind(write, tmp_path, shelter, ending):
    mark = uuid.uuid4().hex
    source = f"""
        import subprocess, sys, time
        daemon = "import os, time; os.fork() or time.sleep(60)"
        subprocess.run([sys.executable, "-c", daemon, {mark!r}], start_new_session=True)
        print("started")
        time.sleep({0 if ending == "exit" else 60})
    """
    options = ["--timeout", "2"] if ending == "timeout" else []
    command = [*KBMATCH, "run", "--virtual", *shelter, *options, write("train.py", source)]

    def left():
        return [each for each in psutil.process_iter(["cmdline"]) if mark in (each.info["cmdline"] or [])]

    def default_interrupt():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job inherits it as ignored

    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, preexec_fn=default_interrupt) as process:
        assert process.stdout.readline() == b"started\n"  # as it comes, long before the end
        if isinstance(ending, signal.Signals):
            assert left()
            os.kill(process.pid, ending)
        assert process.wait(20) == {signal.SIGINT: 130, signal.SIGTERM: 143, "timeout": 3, "exit": 0}[ending]
    assert until(lambda: not left(), 20)  # they would live for 60 s
