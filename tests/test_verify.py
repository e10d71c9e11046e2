"""`kb verify` and `--confirm`, on the built-in repros and on repros that must not pass."""

import json
import re
import sys

import pytest
from conftest import ROOT

from kbmatch.kb import load_kb
from kbmatch.repro.forks import Forks
from kbmatch.repro.machine import Hardware, Machine
from kbmatch.repro.verify import verify

ENTRY = """
id: matmul-shape
causes:
  - {id: probe, title: t, explain: e, fix: f, repro: {gpus: %d, setup: import torch, broken: '%s', fixed: '%s'}}
"""
CPU = Hardware("cpu", 0)
MISMATCH = "torch.ones(2, 3) @ torch.ones(4, 5)"


def verdicts(wanted, gpus):
    kb = load_kb()
    causes = [(entry, cause) for entry in kb.values() for cause in entry.causes if cause.repro and wanted(cause.repro)]
    assert causes
    return list(verify(kb, causes, Machine(sys.executable, gpus)))


def test_every_repro_that_needs_no_real_gpu():
    found = verdicts(lambda repro: repro.virtual, 0)
    assert [verdict for verdict in found if verdict.outcome != "verified"] == []
    on_virtual_gpus = {verdict.name for verdict in found if verdict.hardware.kind == "virtual"}
    assert on_virtual_gpus >= {f"device-mismatch/{cause.id}" for cause in load_kb()["device-mismatch"].causes}
    assert any("os.environ" in cause.repro.broken for cause in load_kb()["script-python-value"].causes if cause.repro)


@pytest.mark.gpu
def test_every_repro_that_this_machines_gpus_can_run(real_gpus):
    found = verdicts(lambda repro: 0 < repro.gpus <= real_gpus, real_gpus)
    assert {(verdict.outcome, verdict.hardware.kind) for verdict in found} == {("verified", "gpu")}, found


VERDICTS = [
    (0, MISMATCH, "pass", "verified  matmul-shape/probe0"),
    (0, "pass", "pass", "probe1: `broken` passed"),
    (0, "1 / 0", "pass", "probe2: `broken` matched no entry: ZeroDivisionError"),
    (0, "torch.ones(2) + torch.ones(3)", "pass", "probe3: `broken` matched broadcast-shape"),
    (0, MISMATCH, MISMATCH, "probe4: `fixed` failed"),
    (9, MISMATCH, "torch.ones(1).cuda(8)", "verified  matmul-shape/probe5 (9 virtual GPUs)"),
    (9, MISMATCH, "torch.compile(abs)", "cannot check torch.compile"),
]


def test_verdicts(cli, write):
    head, cause = ENTRY.split("causes:\n")
    causes = [cause.replace("probe", f"probe{number}") % each[:3] for number, each in enumerate(VERDICTS)]
    team = write("team/matmul-shape.yaml", f"{head}causes:\n{''.join(causes)}").parent
    names = [f"matmul-shape/probe{number}" for number in range(len(VERDICTS))]
    done = cli("kb", "verify", "--virtual", "--no-sandbox", "--kb", team, *names)
    assert (done.returncode, "2 verified, 5 failed" in done.stdout) == (1, True), done.stdout
    assert [said for *_, said in VERDICTS if said not in done.stdout] == [], done.stdout


def test_a_repro_for_real_gpus_is_not_run_on_virtual_ones(cli):
    done = cli("kb", "verify", "--virtual", "cuda-oom/memory-capped")
    assert done.returncode == 0
    assert "not run   cuda-oom/memory-capped: needs 1 real GPU" in done.stdout


def test_a_repro_that_hangs_is_stopped_and_the_next_still_runs():
    with Forks(sys.executable) as forks:
        forks.run("pass", CPU)
        forks.seconds = 0.5
        assert forks.run("import time; time.sleep(60)", CPU).stopped == "time"
        forks.seconds = 120
        assert forks.run("print('next')", CPU).output == "next\n"


def test_forks_share_no_state(forks):
    script = "import torch; print(hasattr(torch, 'mark'), torch.rand(1).item()); torch.mark = 1"
    first, second = (forks.run(script, CPU).output.split() for _ in range(2))
    assert first[0] == second[0] == "False"
    assert first[1] != second[1]


def test_confirm_runs_the_example_and_changes_no_ranking(cli):
    example = ROOT / "docs/example.txt"
    plain, confirmed = (json.loads(cli(example, "--format", "json", *flag).stdout) for flag in ([], ["--confirm"]))
    assert (plain["proof"], confirmed["proof"]) == ("matched", "example")
    assert confirmed["diagnoses"] == plain["diagnoses"]
    assert (confirmed["run"]["example"], confirmed["run"]["outcome"]) == ("bound-method", "failed")
    assert "in replica 1" in confirmed["run"]["output"]


def test_confirm_never_runs_the_paste(cli, write, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    done = cli(write("paste.txt", f"```python\n{code}\n```\n{(ROOT / 'docs/example.txt').read_text()}"), "--confirm")
    assert re.search(r"example reproduced, 2 (virtual )?GPUs", " ".join(done.stdout.split()))
    assert not (tmp_path / "ran").exists()


def test_confirm_says_why_a_cause_has_no_example(cli, write):
    done = cli(write("paste.txt", "RuntimeError: CUDA error: no kernel image is available for execution"), "--confirm")
    assert done.returncode == 0
    assert "could not be checked" in done.stdout
    assert "reproduced" not in done.stdout


def test_confirm_keeps_a_teams_repro_in_the_sandbox(cli, write, tmp_path):
    escape = f'import os; os.makedirs("{tmp_path}/escaped")'
    entry = ENTRY.replace("title: t,", "title: t, clues: [{text: shapes, say: s, weight: 50}],") % (0, MISMATCH, escape)
    paste = write("paste.txt", "RuntimeError: mat1 and mat2 shapes cannot be multiplied (2x3 and 4x5)")
    done = cli(paste, "--confirm", "--format", "json", "--kb", write("team/matmul-shape.yaml", entry).parent)
    result = json.loads(done.stdout)
    assert (result["proof"], result["run"]["example"]) == ("example", "probe")
    assert not (tmp_path / "escaped").exists()


@pytest.mark.parametrize(
    ("script", "is_warm"),
    [("import os; os.environ['A'] = '1'\nimport torch", False), ("import os, torch\nos.environ['A'] = '1'", True)],
)
def test_only_a_variable_set_before_the_import_costs_a_cold_start(forks, script, is_warm):
    done = forks.run(f"{script}\nimport gc, sys\nprint('-c' in sys.orig_argv, gc.isenabled())", CPU)
    assert done.output == f"{is_warm} True\n"
