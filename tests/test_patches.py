"""Each patch, from a real traceback and the source alone: it must run, and give the results that were meant."""

import ast
import re
import subprocess
import textwrap

import pytest
from faults import FAULTS, PARALLEL, SINGLE, line_at_fault, script

from kbmatch.kb import load_kb
from kbmatch.matchers import diagnose
from kbmatch.matchers.check import check
from kbmatch.repro.machine import Hardware

TWO, CPU = Hardware("virtual", 2), Hardware("cpu", 0)
KEYS = "print('keys', list(model.state_dict()))\n"
# Without a run, a traceback cannot show which part of a split model is where, or that an object was not split.
NEEDS_A_RUN = {"a model on two GPUs", "an object for DataParallel"}
UNSAFE = {"layers in a list", "nested lists and a dict", "parameters in a list", "a moved parameter"}
CASES = {name: source for name, (_, _, source) in FAULTS.items() if name not in NEEDS_A_RUN} | {
    "forward beside a default": script("""
        class Net(nn.Module):
            def __init__(self, scaled=True):
                super().__init__()
                self.layer = nn.Linear(3, 3)
                if scaled:
                    self.forward = self.scaled  # at fault

            def forward(self, x):
                return self.layer(x)

            def scaled(self, x):
                return self.layer(x) * 2
        """, PARALLEL),
    "a table of partials": script("""
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.layer = nn.Linear(3, 3)
                ways = dict(half=functools.partial(self.scale, by=0.5), whole=self.layer_of)
                self.step = ways["half"]  # at fault

            def layer_of(self, x):
                return self.layer(x)

            def scale(self, x, by):
                return self.layer(x) * by

            def forward(self, x):
                return self.step(x)
        """, PARALLEL),
    "a closure with a positional-only parameter": script("""
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.layer = nn.Linear(3, 3)

                def step(x, /):
                    return self.layer(x)

                self.step = step  # at fault

            def forward(self, x):
                return self.step(x)
        """, PARALLEL),
    "a lambda over a local name": script("""
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.parts = nn.ModuleDict(dict(up=nn.Linear(3, 3)))
                p = self.parts
                self.apply_all = lambda x: p.up(x).relu()  # at fault

            def forward(self, x):
                return self.apply_all(x)
        """, PARALLEL),
    "a list of registered layers": script("""
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.a, self.b = nn.Linear(3, 3), nn.Linear(3, 3)
                self.both = [self.a, self.b]  # at fault

            def forward(self, x):
                for layer in self.both:
                    x = layer(x)
                return x / len(self.both)
        """, PARALLEL),
    "nested lists and a dict": script("""
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.grid = {}  # at fault
                for side in ("left", "right"):
                    self.grid[side] = [nn.Linear(3, 3) for _ in range(2)]

            def forward(self, x):
                return self.grid["left"][1](x)
        """, SINGLE),
    "parameters in a list": script("""
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.scales = [nn.Parameter(torch.ones(3)) for _ in range(2)]  # at fault

            def forward(self, x):
                return x * self.scales[1]
        """, SINGLE),
    "a moved parameter": script("""
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.scale = nn.Parameter(torch.ones(3)).cuda()  # at fault

            def forward(self, x):
                return x * self.scale
        """, PARALLEL),
    "a cache filled before the replicas": script("""
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.ramp = None

            def forward(self, x):
                if self.ramp is None:
                    self.ramp = torch.arange(3, device=x.device)  # at fault
                return x * self.ramp
        """, PARALLEL.replace("print", "model.module(torch.ones(1, 3).cuda())\nprint")),
    "a tensor of a base class": script("""
        class Base(nn.Module):
            def __init__(self):
                super().__init__()
                self.mean = torch.tensor([1.0, 2.0, 3.0])  # at fault

        class Net(Base):
            def forward(self, x):
                return x - self.mean
        """, SINGLE),
    "a helper's default device": script("""
        def ramp(x, device="cuda:0"):  # at fault
            return x * torch.arange(x.size(1), device=device)

        class Net(nn.Module):
            def forward(self, x):
                return ramp(x)
        """, PARALLEL),
    "a mask from a helper": script("""
        def causal(size):
            return torch.ones(size, size).tril()  # at fault

        class Net(nn.Module):
            def forward(self, x):
                return x @ causal(3)
        """, SINGLE),
    "dropped moves in a dict": script("""
        model, batch = nn.Linear(3, 1).cuda(), {"x": torch.ones(2, 3)}
        for name, value in batch.items():
            value.cuda()  # at fault
        print("result", model(batch["x"]).sum().item())
        """),
}  # fmt: skip


def on_cpu(source):
    """The same script as it was meant, on one device."""
    source = re.sub(r'\.cuda\(\d?\)|\.to\(("cuda"|rank)\)', '.to("cpu")', source)
    return source.replace('"cuda:0"', '"cpu"').replace("nccl", "gloo")


def printed(done, word):
    return sorted(re.findall(rf"^{word} (.*)", done.output, re.MULTILINE))


def patched(result, folder):
    subprocess.run(["git", "apply", "-"], input=result.patch.encode(), cwd=folder, check=True)
    return (folder / "repro.py").read_text()


@pytest.mark.parametrize("name", CASES)
def test_a_device_fault_is_found_and_mended(forks, write, tmp_path, name):
    source = CASES[name] + KEYS * ("Net(" in CASES[name])
    failure = forks.run(source, TWO).output
    result = diagnose(failure, write("repro.py", source).parent)
    [diagnosis] = result.diagnoses
    assert diagnosis.settled
    assert name not in FAULTS or diagnosis.causes[0].id == FAULTS[name][0]
    assert diagnosis.causes[0].location[:2] == ("repro.py", line_at_fault(source))
    assert result.patch_safe == (name not in UNSAFE)
    mended = forks.run(patched(result, tmp_path), TWO)
    assert mended.status == 0, mended.output
    assert diagnose(failure, tmp_path).patch is None
    if "def work(rank)" in source:  # ranks' lines can mix, so there is nothing to compare
        return
    meant = forks.run(on_cpu(source), CPU)
    assert meant.status == 0, meant.output
    numbers = [list(map(float, printed(done, "result"))) for done in (mended, meant)]
    assert numbers[0] and numbers[0] == pytest.approx(numbers[1], rel=1e-4)
    if name != "a moved parameter":  # on the CPU, its move does nothing
        assert (printed(mended, "keys") == printed(meant, "keys")) == result.patch_safe


MECHANICAL = [
    ("x = torch.arange(6).view(2, 3).t()\nout = x[:2].view(-1)", [0, 3, 1, 4]),
    ("x = torch.ones(2, requires_grad=True).cuda()\nout = (x + 1).numpy()", [2, 2]),
    ("x = torch.ones(2, requires_grad=True)\nout = x.cpu().numpy()", [1, 1]),
    ("x = F.relu(torch.ones(2).cuda())\nout = np.stack([np.asarray(x, dtype=int)])[0]", [1, 1]),
    ("n = torch.tensor([2, 1]).cuda()\nout = nn.utils.rnn.pack_padded_sequence(torch.ones(2, 2), n)[1]", [2, 1]),
    ("loss = torch.ones(2).sum()\nfirst = loss.data[0]\nout = np.array([first, loss.data[0]])", [2, 2]),
    ("ids = torch.tensor([0, 5])\nout = 1 - (ids == 0)", [False, True]),
    ("def keep(mask):\n    return 1.0 - mask\nout = keep(torch.tensor([True, False]))", [0.0, 1.0]),
    ("a = torch.tensor([False, True])\nb = 1 - a.bool() + a\nout = b * 2", [2, 2]),
    ("from torch._six import inf, string_classes\nout = np.array([isinstance('', string_classes) < inf])", [True]),
    ("out = torch.rfft(torch.tensor([1.0, 2.0]), 1)", [[3, 0], [-1, 0]]),
    ("out = np.array([1, torch.tensor(2).cuda()])", [1, 2]),
    ("it = iter(torch.utils.data.DataLoader([1, 2]))\nit.next()\nout = it.next()", [2]),
    (
        "x = torch.ones(1, requires_grad=True)\nx.backward()\n"
        "from torch.autograd.gradcheck import zero_gradients\nzero_gradients(x)\nout = x.grad",
        [0],
    ),
    (
        "from torch.optim import SGD, lr_scheduler\nsgd = SGD([torch.ones(1)], 1)\n"
        "out = np.array(lr_scheduler.StepLR(sgd, 2, verbose=True).get_last_lr())",
        [1],
    ),
    (
        "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('--local_rank', type=int)\n"
        "out = np.array([parser.parse_args(['--local' + '-rank=1']).local_rank])",
        [1],
    ),
]  # fmt: skip


@pytest.mark.parametrize(("body", "expected"), MECHANICAL)
def test_a_mechanical_patch(forks, write, tmp_path, body, expected):
    source = script(f"import numpy as np\n{body}\nprint('result', out.tolist())\n")
    result = diagnose(forks.run(source, TWO).output, write("repro.py", source).parent)
    assert result.patch and result.patch_safe, result
    done = forks.run(patched(result, tmp_path), TWO)
    assert [ast.literal_eval(each) for each in printed(done, "result")] == [expected], done.output


def test_map_location(forks, write, tmp_path):
    assert forks.run(f"import torch; torch.save(torch.ones(1).cuda(), '{tmp_path}/a.pt')", TWO).status == 0
    source = f"import torch\nprint('result', torch.load(\n    '{tmp_path}/a.pt',\n).item())\n"
    result = diagnose(forks.run(source, CPU).output, write("repro.py", source).parent)
    assert printed(forks.run(patched(result, tmp_path), CPU), "result") == ["1.0"]


def test_os_environ_in_torchscript(forks, write, tmp_path):
    source = "import os\n" + CASES["a tensor in a TorchScript helper"].replace(
        "width).cuda()", "width).cuda(int(os.environ.get('RANK', 0)))"
    )
    result = diagnose(forks.run(source, TWO).output, write("repro.py", source).parent)
    assert result.diagnoses[0].causes[0].id == "device-from-environment"
    assert printed(forks.run(patched(result, tmp_path), TWO), "result") == ["198.0"]


@pytest.mark.parametrize(
    "body",
    [
        "def forward(self, x):\n    return nn.Linear(3, 3)(x)",
        "def forward(self, x):\n    return torch.from_numpy((x.cpu() * self.bias.cpu()).numpy())",
    ],
)
def test_no_patch_that_would_spoil_the_training(forks, write, body):
    net = "class Net(nn.Linear):\n    def __init__(self):\n        super().__init__(3, 3)\n"
    source = script(net + textwrap.indent(body, "    "), SINGLE)
    result = diagnose(forks.run(source, TWO).output, write("repro.py", source).parent)
    assert result.diagnoses[0].causes[0].location
    assert result.patch is None


def test_reshape_is_unsafe_where_the_view_is_written_to(forks, write):
    source = script("x = torch.ones(2, 3).t()\nflat = x.view(-1)\nflat[0] = 0\n")
    result = diagnose(forks.run(source, CPU).output, write("repro.py", source).parent)
    assert result.patch and not result.patch_safe


def checked(write, body):
    return check([write("net.py", script(body)).parent], load_kb())


CHOOSES = """
    class Net(nn.Linear):
        def __init__(self):
            super().__init__(3, 3)
            self.forward = self.scaled

        %s
        def forward(self, x, by=%s):
            return F.linear(x, self.weight)

        def scaled(self, x, by=2):
            return %s * by
"""
KEEPS = """
    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.%s = %s

        def forward(self, x):
            return x * self.%s
    %s
"""


@pytest.mark.parametrize(
    "body",
    [
        CHOOSES % ("@torch.no_grad()", 2, "self.weight"),
        CHOOSES % ("", 1, "self.weight"),
        CHOOSES % ("", 2, "self.weight * Net.forward(self, x)"),
        KEEPS % ("__gain", "torch.ones(3)", "__gain", ""),
        """
        class Net(nn.Module):
            def __init__(self):
                super().__init__()
                self.first = nn.Linear(3, 3)
                self.order = [self.first]
                layer = nn.Linear(3, 3)
                self.add_module("second", layer)
                self.order += [layer, nn.ReLU()]

            def forward(self, x):
                return self.order[1](x)
        """,
        "mean = torch.ones(3)\ndef shift(x):\n    mean.cuda()\n    return x - mean\n",
    ],
)
def test_a_fault_with_no_sure_mend_gets_no_patch(write, body):
    report = checked(write, body)
    assert report.findings and report.patch is None


@pytest.mark.parametrize(
    ("value", "elsewhere"),
    [
        ("torch.ones(3).requires_grad_()", ""),
        ("torch.ones(3)", "model = Net().half()"),
        ("torch.ones(3)", "Net().gain = 0.5"),
        ("torch.ones(3)", "torch.jit.script(Net())"),
    ],
)
def test_a_buffer_is_unsafe_where_it_would_change_results(write, value, elsewhere):
    report = checked(write, KEEPS % ("gain", value, "gain", elsewhere))
    assert report.patch and not report.patch_safe and not report.safe_changes


def test_check_finds_faults_inside_forward(write):
    body = """
        class Net(nn.Module):
            def forward(self, x):
                y = x + torch.arange(3)
                return y * (1 - (x > x.mean())) + torch.ones(3).to("cuda:0")
    """
    causes = {each.cause for each in checked(write, body).findings}
    assert causes == {"created-on-cpu", "hardcoded-device", "inverting-mask"}
