"""Which of a paste's errors is the root, and which others are worth a mention."""

import pytest
from samples import MESSAGE, OOM, TRACEBACK, signature, traceback

from kbmatch.matchers import diagnose

CHILD_FAILED = traceback(
    "torch.distributed.elastic.multiprocessing.errors.ChildFailedError: \n" + "=" * 60 + "\ntrain.py FAILED",
    file="/env/lib/python3.11/site-packages/torch/distributed/run.py",
)
EXIT_LINE = (
    "E0105 10:00:01.5 77 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 2) local_rank: 0\n"
)
NCCL_TIMEOUT = (
    "[rank1]:[E105 10:00:00.1 ProcessGroupNCCL.cpp:616] [Rank 1] Watchdog caught collective operation timeout: "
    "WorkNCCL(SeqNum=9, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600012 milliseconds\n"
)
NCCL_ERROR = traceback(
    "torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, unhandled system error, "
    "NCCL version 2.21.5"
)
PEER_GONE = traceback("RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.7]:4410")
PROGRESS = "epoch 1 step 40 loss 0.52\n"
HANDLING = "\nDuring handling of the above exception, another exception occurred:\n\n"
KILLS = {
    "job-time-limit": "slurmstepd: error: *** JOB 81 ON gpu7 CANCELLED AT 2026-01-05T10:00:00 DUE TO TIME LIMIT ***\n",
    "job-preempted": "slurmstepd: error: *** JOB 81 ON gpu7 CANCELLED AT 2026-01-05T10:00:00 DUE TO PREEMPTION ***\n",
    "job-cancelled": "slurmstepd: error: *** JOB 81 ON gpu7 CANCELLED AT 2026-01-05T10:00:00 ***\n",
    "process-killed": "slurmstepd: error: Detected 1 oom_kill event in StepId=81.0. Some of the step tasks have been "
    "OOM Killed.\n",
}


@pytest.mark.parametrize("noise", [CHILD_FAILED, NCCL_TIMEOUT, NCCL_ERROR, PEER_GONE, traceback("KeyboardInterrupt")])
@pytest.mark.parametrize("real", [TRACEBACK, traceback("KeyError: 'label'")], ids=["known", "unknown"])
def test_wrappers_and_follow_on_errors_give_way(noise, real):
    for text in (noise + real, real + noise):
        result = diagnose(text)
        assert result.error == diagnose(real).error
        assert result.other_errors == []


@pytest.mark.parametrize(
    ("text", "expected"), [(EXIT_LINE + CHILD_FAILED, "child-failed"), (NCCL_TIMEOUT + CHILD_FAILED, "nccl-timeout")]
)
def test_they_are_the_answer_when_nothing_else_is_shown(text, expected):
    assert signature(text) == expected


@pytest.mark.parametrize(("expected", "kill"), KILLS.items())
def test_a_schedulers_kill_outranks_the_errors_that_it_causes(expected, kill):
    result = diagnose(NCCL_ERROR + NCCL_TIMEOUT + kill + CHILD_FAILED)
    assert result.diagnoses[0].signature == expected
    assert result.other_errors == []


def test_a_crash_that_hung_until_the_time_limit_is_still_the_root():
    result = diagnose(TRACEBACK + NCCL_TIMEOUT + KILLS["job-time-limit"])
    assert result.diagnoses[0].signature == "matmul-shape"
    assert [other.diagnoses[0].signature for other in result.other_errors] == ["job-time-limit"]


@pytest.mark.parametrize(
    ("crash", "message"),
    [
        (traceback("KeyError: 'rate'"), "'rate'"),
        ("train.py: error: argument --rate: invalid float value\n", "argument --rate: invalid float value"),
    ],
)
def test_the_launchers_next_line_is_not_part_of_an_unknown_error(crash, message):
    result = diagnose(crash + EXIT_LINE + CHILD_FAILED)
    assert result.error.message.endswith(message)
    assert result.diagnoses == []


def test_a_kill_is_quoted_whole_whatever_is_logged_next():
    warning = "WARNING:torch.distributed.elastic.agent.server.api:Received 15 death signal\n"
    result = diagnose(KILLS["job-time-limit"] + warning + traceback("SignalException: Process 7 got signal: 15"))
    assert result.error.message.startswith("slurmstepd: error: *** JOB 81")


def test_interleaved_ranks_keep_their_own_frames():
    ranks = [PEER_GONE.splitlines(), traceback(f"RuntimeError: {MESSAGE}", "net.py", "self.head(x)").splitlines()]
    text = "".join(f"[rank{rank}]: {line}\n" for lines in zip(*ranks, strict=True) for rank, line in enumerate(lines))
    result = diagnose(text)
    assert [(frame.file, frame.code) for frame in result.error.frames] == [("net.py", "self.head(x)")]
    assert result.other_errors == []


def test_cudas_advice_is_not_part_of_the_message():
    advice = (
        "CUDA kernel errors might be asynchronously reported at some other API call.\n"
        "Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions."
    )
    result = diagnose(traceback(f"RuntimeError: CUDA error: an illegal memory access was encountered\n{advice}"))
    assert result.error.message == "CUDA error: an illegal memory access was encountered"
    assert [diagnosis.signature for diagnosis in result.diagnoses] == ["illegal-memory-access"]
    assert result.other_errors == []


@pytest.mark.parametrize(
    "wrapper",
    [
        "RuntimeError: Caught RuntimeError in replica 1 on device 1.\nOriginal ",
        "ray.exceptions.RayTaskError(RuntimeError): ray::Worker.step() (pid=4, ip=192.0.2.1)\n",
    ],
)
def test_a_reraised_error_has_both_sets_of_frames(wrapper):
    error = diagnose(traceback(wrapper, file="outer.py").removesuffix("\n") + TRACEBACK).error
    assert error.message == MESSAGE
    assert error.frames[0].file == "outer.py"
    assert error.user_frame.line == 17


def test_a_handled_error_gives_way_to_the_known_one_that_followed():
    result = diagnose(traceback("KeyError: 'cache'") + HANDLING + TRACEBACK)
    assert (result.error.message, result.other_errors) == (MESSAGE, [])


def test_a_separate_error_is_reported_once():
    result = diagnose(f"{TRACEBACK}\nWith a larger model:\n{traceback(OOM)}\n{traceback(OOM.replace('512', '64'))}")
    assert result.diagnoses[0].signature == "matmul-shape"
    assert [other.diagnoses[0].signature for other in result.other_errors] == ["cuda-oom"]


@pytest.mark.parametrize(
    ("line", "others"),
    [
        ("Skipping optional kernels: _C.so: undefined symbol: _ZN3c105ErrorC2E", []),
        ("ERROR: cannot load _C.so: undefined symbol: _ZN3c105ErrorC2E", ["undefined-symbol"]),
    ],
)
def test_in_a_log_with_an_exception_a_second_error_must_be_announced(line, others):
    log = "loading the next shard of the data\n" * 30
    result = diagnose(f"{log}{line}\n{log}{TRACEBACK}")
    assert [other.diagnoses[0].signature for other in result.other_errors] == others


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("torch: only one dimension can be inferred", "minus-one-misused"),
        (MESSAGE, "matmul-shape"),
    ],
)
def test_a_message_in_a_log_is_the_root_before_an_unknown_exception_with_no_frames(line, expected):
    log = "loading the next shard of the data\n" * 30
    assert signature(f"{log}{line}\n\nRuntimeError: worker failed") == expected


def test_a_second_error_may_be_typed_after_the_traceback():
    result = diagnose(f"{TRACEBACK}\nWith a wider layer I get CUDA out of memory instead.")
    assert [other.diagnoses[0].signature for other in result.other_errors] == ["cuda-oom"]


def test_an_unknown_root_is_not_replaced_by_a_known_error():
    result = diagnose(f"I fixed the CUDA out of memory error, and now get\n{traceback('KeyError: 7')}")
    assert (result.error.type, result.diagnoses) == ("KeyError", [])


def test_a_title_gives_way_to_the_traceback_that_it_quotes():
    result = diagnose(f"RuntimeError: mat1 and mat2 shapes cannot be\n\n{TRACEBACK}")
    assert (result.error.message, result.other_errors) == (MESSAGE, [])


def test_an_error_in_a_destructor_is_not_the_root():
    text = "Exception ignored in: <function Loader.__del__>\n" + traceback("AssertionError: can only test a child")
    assert signature(text + TRACEBACK) == "matmul-shape"


@pytest.mark.parametrize(
    ("fatal", "expected"), [(TRACEBACK, "matmul-shape"), (KILLS["job-time-limit"], "job-time-limit")]
)
def test_errors_that_training_went_on_after_are_not_the_root(fatal, expected):
    skipped = "".join(traceback(f"OSError: cannot identify image {name}.jpg") + PROGRESS for name in "abcdefg")
    assert signature(skipped + fatal) == expected


def test_the_error_that_ended_a_handler_is_never_dropped():
    missing = traceback("FileNotFoundError: no such file: 'a.png'")
    assert diagnose(traceback("StopIteration") + HANDLING + missing).error.type == "FileNotFoundError"
    result = diagnose(traceback(OOM) + HANDLING + TRACEBACK)
    assert result.diagnoses[0].signature == "cuda-oom"
    assert [other.error.message for other in result.other_errors] == [MESSAGE]


def test_a_harmless_warning_is_not_diagnosed_and_hides_nothing():
    warning = "torchvision/io/image.py:13: UserWarning: Failed to load: image.so: undefined symbol: _ZN3c1017Register\n"
    assert diagnose(warning + PROGRESS).error is None
    assert diagnose(f"{warning}{PROGRESS}Segmentation fault\n").error.message == "Segmentation fault"


def test_the_same_signature_met_again_after_a_change_is_a_second_error():
    second = traceback("RuntimeError: " + MESSAGE.replace("784", "99"), file="head.py")
    [other] = diagnose(f"{TRACEBACK}\nThen I changed it, and got:\n\n{second}").other_errors
    assert other.error.user_frame.file == "head.py"


def test_a_kernels_assertion_borrows_the_frames_of_the_error_that_it_causes():
    kernel = "Loss.cu:250: nll: block: [0,0,0], thread: [1,0,0] Assertion `t >= 0 && t < n_classes` failed.\n"
    result = diagnose(kernel + traceback("RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling x"))
    assert result.diagnoses[0].signature == "device-side-assert"
    assert result.error.user_frame.file == "train.py"


def test_an_error_quoted_inside_another_is_part_of_it():
    quoted = f"TorchRuntimeError: a fake call failed\n  Explanation: got RuntimeError('{MESSAGE}')"
    result = diagnose(traceback(quoted))
    assert (result.diagnoses[0].signature, result.other_errors) == ("matmul-shape", [])


def test_a_kill_that_follows_a_crash_is_no_second_error():
    assert diagnose(f"{TRACEBACK}\nshutting down the workers\nKilled\n").other_errors == []
    assert len(diagnose(f"Killed\n\nWith a smaller batch I then got this one:\n{TRACEBACK}").other_errors) == 1


def test_a_known_error_that_came_after_a_change_is_the_root():
    first = traceback("TypeError: __init__() got an unexpected keyword argument 'width'")
    result = diagnose(f"{first}\nSo I took that argument out, and now there is another error:\n\n{TRACEBACK}")
    assert (result.diagnoses[0].signature, result.other_errors[0].error.type) == ("matmul-shape", "TypeError")


def test_a_paste_that_is_cut_off_in_its_message():
    code = 'raise RuntimeError("{} is a zip archive (did you mean to use torch.jit.load()?)".format(f.name))'
    cut = traceback("RuntimeError: /data/best.pth is", "/env/site-packages/torch/serialization.py", code)
    assert diagnose(cut).diagnoses[0].signature == "checkpoint-too-new"


@pytest.mark.parametrize(
    ("inner", "expected"),
    [("KeyError: 'op12'", "compiler-crashed"), (f"RuntimeError: {MESSAGE}", "matmul-shape")],
)
@pytest.mark.parametrize(
    "outer",
    ["torch._inductor.exc.InductorError: ", "torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:\n"],
)
def test_a_wrapper_explains_an_inner_error_that_is_unknown(outer, inner, expected):
    assert diagnose(traceback(outer + inner)).diagnoses[0].signature == expected
