"""Whole scripts on virtual GPUs: what must pass, what must fail, and what cannot be checked."""

import textwrap

import pytest

from kbmatch.kb import load_kb
from kbmatch.repro.machine import Hardware
from kbmatch.repro.verdict import judge

TWO = Hardware("virtual", 2)
IMPORTS = """
import copy, io, os, threading
import torch
import torch.distributed as dist
import torch.multiprocessing as mp
import torch.nn.functional as F
from torch import nn
from torch.utils.data import DataLoader
"""
RANKS = """
def start(rank):
    dist.init_process_group("nccl", store=dist.FileStore("store", 2), rank=rank, world_size=2)
    work(rank)
    dist.destroy_process_group()

if __name__ == "__main__":
    mp.spawn(start, nprocs=2)
"""


@pytest.fixture
def run(forks):
    def judged(script):
        done = forks.run(IMPORTS + textwrap.dedent(script) + RANKS * ("def work(rank)" in script), TWO)
        return judge(done, TWO, load_kb(), "none", None)

    return judged


PASSING = {
    "DataParallel gives one device's gradients": """
        plain = nn.Sequential(nn.Conv1d(2, 3, 2), nn.Flatten(), nn.Linear(9, 1))
        split, x = nn.DataParallel(copy.deepcopy(plain).cuda()), torch.randn(5, 2, 4)
        plain(x).square().sum().backward()
        split(x).square().sum().backward()
        for ours, theirs in zip(split.parameters(), plain.parameters()):
            assert ours.grad.device == torch.device("cuda:0")
            torch.testing.assert_close(ours.grad.cpu(), theirs.grad)
    """,
    "replicas can wait for each other": """
        meeting = threading.Barrier(2, timeout=20)
        class Meets(nn.Linear):
            def forward(self, x):
                meeting.wait()
                return super().forward(x)
        nn.DataParallel(Meets(2, 2).cuda())(torch.ones(4, 2))
    """,
    "SyncBatchNorm under DDP equals BatchNorm on the whole batch": """
        def work(rank):
            torch.cuda.set_device(rank)
            torch.manual_seed(0)
            whole = nn.Sequential(nn.Conv1d(2, 3, 1, bias=False), nn.BatchNorm1d(3))
            x, weights = torch.randn(6, 2, 4), torch.randn(6, 3, 4)
            synced = nn.SyncBatchNorm.convert_sync_batchnorm(copy.deepcopy(whole)).cuda()
            ddp = nn.parallel.DistributedDataParallel(synced, device_ids=[rank], gradient_as_bucket_view=True)
            (ddp(x[rank::2]) * weights[rank::2].cuda()).sum().mul(2).backward()
            (whole(x) * weights).sum().backward()
            for ours, theirs in zip(synced.parameters(), whole.parameters()):
                torch.testing.assert_close(ours.grad.cpu(), theirs.grad, atol=1e-4, rtol=1e-4)
            torch.testing.assert_close(synced[1].running_var.cpu(), whole[1].running_var)
    """,
    "collectives": """
        def work(rank):
            torch.cuda.set_device(torch.device(rank))
            assert dist.get_backend() == "nccl"
            mean = torch.tensor([float(rank)], device="cuda")
            dist.all_reduce(mean, dist.ReduceOp.AVG)
            names, both = [None, None], torch.empty(2, device="cuda")
            dist.all_gather_object(names, f"rank {rank}")
            dist.all_gather_into_tensor(both, mean)
            count, stacked = torch.tensor(3 + 2 * rank).cuda(), torch.empty(2, 1).cuda()
            dist.all_reduce(count, dist.ReduceOp.AVG)
            dist.all_gather_into_tensor(stacked, count.float())
            assert stacked.tolist() == [[4], [4]]
            try:
                dist.all_reduce(torch.ones(2, 2).cuda().T)
            except ValueError as error:
                refused = str(error)
            assert refused == "Tensors must be contiguous"
            dist.barrier(device_ids=[rank])
            dist.all_reduce(torch.ones(1), group=dist.new_group(backend="gloo"))
            assert names == ["rank 0", "rank 1"] and both.tolist() == [0.5, 0.5] and both.device.index == rank
    """,
    "a tensor keeps its GPU in another process": """
        def look(_, tensor):
            assert tensor.device == torch.device("cuda:1")
        if __name__ == "__main__":
            mp.spawn(look, (torch.ones(2).cuda(1),))
    """,
    "workers and pinned memory": """
        total = torch.zeros(1, device="cuda")
        for batch in DataLoader(torch.ones(8, 1), 4, num_workers=2, pin_memory=True):
            assert batch.is_pinned() and batch.is_cpu
            total += batch.cuda(non_blocking=True).sum()
        assert total.item() == 8
    """,
    "hooks, custom functions and checkpoints see the device in backward": """
        from torch.utils.checkpoint import checkpoint
        class Double(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                return x * 2
            @staticmethod
            def backward(ctx, grad):
                assert grad.device.index == 1
                return grad * torch.full((3,), 2.0, device=grad.device)
        for reentrant in (True, False):
            x = torch.ones(3, requires_grad=True)
            x.register_hook(lambda grad: grad + torch.zeros(3))
            checkpoint(lambda y: Double.apply(y).sin(), x.cuda(1), use_reentrant=reentrant).sum().backward()
            assert x.grad.is_cpu
    """,
    "TorchScript moves and makes tensors": """
        @torch.jit.script
        def shift(x, scale: float = 2.0):
            assert x.is_cuda and not x.is_cpu
            return (x + torch.ones(2).to(x.device) + torch.zeros(2, device=x.device) * scale).cpu().cuda()
        assert shift(torch.ones(2).cuda(1), scale=3.0).device.index == 0
        scripted = torch.jit.script(nn.Linear(2, 2)).cuda()
        assert nn.DataParallel(scripted)(torch.ones(4, 2)).is_cuda
        scripted.save("model.pt")
        assert torch.jit.load("model.pt", map_location="cuda:1")(torch.ones(2).cuda(1)).device.index == 1
        for code, expected in (("x + 1", 3), ("x - 1", 1)):
            torch.jit.CompilationUnit(f"def same_name(x):\\n    return {code}\\n").same_name.save("function.pt")
            assert torch.jit.load("function.pt")(torch.tensor(2)) == expected
        @torch.jit.script
        def repack(x):
            return nn.utils.rnn.pad_packed_sequence(nn.utils.rnn.pack_padded_sequence(x, torch.tensor([2, 1])))[0]
        assert repack(torch.ones(2, 2).cuda()).is_cuda
    """,
    "tracing": """
        model, x = nn.Sequential(nn.Conv2d(1, 2, 1), nn.GroupNorm(1, 2)).cuda(1), torch.randn(2, 1, 3, 3).cuda(1)
        traced = torch.jit.trace(model, x * 0)
        torch.testing.assert_close(traced(x), model(x))
        offset = torch.ones(3).cuda(1)
        def places(x):
            made = torch.arange(3, device=x.device) + torch.tensor([1.0, 1.0, 1.0]).to(x.device) + offset
            return (x.to(x.device) * 2 + made * 2).type_as(x), x.cpu()
        for tracer in (lambda: torch.jit.trace(places, x), lambda: torch.fx.symbolic_trace(places)):
            torch.testing.assert_close(tracer()(x), places(x))
        torch.jit.trace(places, x).save("traced.pt")
    """,
    "inference mode, lazy layers and vmap": """
        model = nn.Sequential(nn.LazyLinear(4), nn.GRU(4, 2)).cuda(1)
        model(torch.ones(3, 5).cuda(1))
        with torch.inference_mode():
            out = model(torch.ones(3, 5).to(1))[0]
            assert out.device.index == 1 and F.one_hot(out.argmax(1)).is_cuda and out.cpu().numpy().size
        slopes = torch.vmap(torch.func.grad(lambda x: (x * torch.ones(2, device=x.device)).sum()))(out.clone())
        assert slopes.device.index == 1
    """,
    "a GPU has random numbers of its own": """
        torch.manual_seed(1)
        expected = torch.rand(3)
        torch.manual_seed(1)
        first = torch.rand(3, device="cuda")
        assert torch.equal(torch.rand(3), expected)
        torch.cuda.manual_seed(1)
        assert torch.equal(torch.rand(3, device="cuda"), first)
    """,
    "the default tensor type": """
        torch.set_default_tensor_type("torch.cuda.FloatTensor")
        assert (torch.Tensor([1, 2]) + torch.ones(2) + nn.Linear(1, 2).bias).is_cuda and torch.FloatTensor(2).is_cpu
    """,
    "what libraries ask of a GPU": """
        from torch.nn.attention import SDPBackend, sdpa_kernel
        x = torch.ones(1, 1, 2, 8).cuda()
        profile = torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA])
        with sdpa_kernel(SDPBackend.EFFICIENT_ATTENTION), profile:
            F.scaled_dot_product_attention(x, x, x, dropout_p=0.1)
        with torch.backends.cudnn.flags(enabled=True):
            assert torch.backends.cudnn.is_available()
        assert torch.histc(x.long(), 2, 0, 2).tolist() == [0, 16]
        assert torch.autograd.functional.jacobian(torch.sin, x, vectorize=True).numel() == 256
        torch.export.export(nn.Linear(2, 2), (torch.ones(2),))
    """,
    "an error that the script catches": """
        try:
            torch.ones(2) + torch.ones(2).cuda()
        except RuntimeError:
            pass
    """,
}


@pytest.mark.parametrize("name", PASSING)
def test_passes(run, name):
    result = run(PASSING[name])
    assert result.run.outcome == "passed", result.run.output


@pytest.mark.parametrize(
    ("script", "signature"),
    [
        ("torch.ones(2, 3).cuda() @ torch.ones(2, 3).cuda()", "matmul-shape"),
        ("torch.ones(1).to('cuda:2')", "invalid-device-ordinal"),
        ("F.cross_entropy(torch.ones(1, 2).cuda(), torch.tensor([2]).cuda())", "device-side-assert"),
        ("threading.Thread(target=lambda: torch.ones(2) + torch.ones(2).cuda()).start()", "device-mismatch"),
        ("try:\n torch.ones(2) + torch.ones(2).cuda()\nexcept Exception as error:\n print(error)", "device-mismatch"),
        ("try:\n torch.cuda.CUDAGraph()\nexcept Exception:\n torch.ones(2).view(3)", "view-shape"),
        ("[1, 2].cuda()", "not-a-tensor"),
        ("with torch.inference_mode():\n nn.Linear(2, 2)(torch.ones(1, 2).cuda())", "device-mismatch"),
        ("@torch.jit.script\ndef f(x):\n return x + torch.ones(2)\nf(torch.ones(2).cuda())", "device-mismatch"),
        ("@torch.jit.script\ndef f(x):\n return x + x.cuda()\nf(torch.ones(2).cuda(1))", "device-mismatch"),
        (
            "x = torch.ones(2).cuda().requires_grad_()\nx.register_hook(torch.ones(2).mul)\nx.sum().backward()",
            "device-mismatch",
        ),
        ("def work(rank):\n dist.all_reduce(torch.ones(1))", "collective-tensor-device"),
    ],
)
def test_fails(run, script, signature):
    result = run(script)
    assert (result.run.outcome, [each.signature for each in result.diagnoses]) == ("failed", [signature])
    assert "guest" not in result.run.output


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("torch.compile(nn.Linear(2, 2).cuda())(torch.ones(2).cuda())", "torch.compile"),
        ("torch.cuda.set_per_process_memory_fraction(0.5)", "limit on GPU memory"),
        ("torch.empty(2**45, device='cuda')", "memory"),
        ("torch.cuda.CUDAGraph()", "CUDA graphs"),
        ("try:\n torch.cuda.CUDAGraph()\nexcept Exception:\n pass", "CUDA graphs"),
        ("import flash_attn", "flash_attn"),
        ("torch.cudnn_grid_sampler(torch.ones(1, 1, 2, 2).cuda(), torch.ones(1, 2, 2, 2).cuda())", "no CPU kernel"),
        ("raise RuntimeError('boxes must be a CUDA tensor')", "more of CUDA"),
        ("import ctypes; ctypes.string_at(0)", "crashed"),
    ],
)
def test_could_not_be_checked(run, script, reason):
    result = run(script)
    assert (result.run.outcome, result.diagnoses, result.proof) == ("unchecked", [], None)
    assert reason in result.run.detail


@pytest.mark.parametrize(
    "script",
    ["object().gpu", "assert False, 'one batch for each GPU'", "raise ValueError(torch.ones(1).cuda())", "exit(-1)"],
)
def test_an_ordinary_bug_that_mentions_a_gpu_is_a_failure(run, script):
    assert run(script).run.outcome == "failed"
