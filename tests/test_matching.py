"""Signatures, slots, near matches and silence."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import MESSAGE, TRACEBACK, signature, traceback

from kbmatch.kb import KnowledgeBase
from kbmatch.kb.cache import load_compiled
from kbmatch.kb.expressions import compile_regex
from kbmatch.kb.letters import has_any, letters
from kbmatch.kb.literals import required_words
from kbmatch.kb.patterns import compile_wording
from kbmatch.matchers import diagnose, read_paste
from kbmatch.matchers.align import Haystack, align


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("int", "-12", -12),
        ("size", "1.50 GiB", 1.5 * 2**30),
        ("size", "0 bytes", 0),
        ("shape", "torch.Size([2, 3])", [2, 3]),
        ("shape", "[64 x 1]", [64, 1]),
        ("shape", "[]", []),
        ("device", "cuda:1", "cuda:1"),
        ("device", "3", "cuda:3"),
        ("device", "CPU", "cpu"),
        ("dtype", "c10::Half", "float16"),
        ("dtype", "torch.bfloat16", "bfloat16"),
        ("dtype", "long int", "int64"),
        ("name", "'aten::_add'", "aten::_add"),
        ("word", '"/a/b-1.so"', "/a/b-1.so"),
    ],
)
def test_slot_values(kind, text, value):
    [found] = align(compile_wording(f"wanted {{x:{kind}}} instead"), Haystack(f"Wanted {text} instead."))
    assert found.slots == {"x": value}


@pytest.mark.parametrize(
    ("text", "device", "dtype"),
    [
        ("torch.cuda.HalfTensor", "cuda", "float16"),
        ("torch.LongTensor", "cpu", "int64"),
        ("MPSFloatType", "mps", "float32"),
    ],
)
def test_a_tensor_type_gives_its_device_and_dtype(text, device, dtype):
    [found] = align(compile_wording("wanted {x:tensor} instead"), Haystack(f"wanted ({text}) instead"))
    assert (found.slots["x_device"], found.slots["x_dtype"]) == (device, dtype)


def test_a_slot_of_the_wrong_type_is_no_match():
    assert list(align(compile_wording("wanted {x:int} instead"), Haystack("wanted apples instead"))) == []


@pytest.mark.parametrize(
    ("data", "weight", "expected"),
    [
        ("cuda.HalfTensor", "cuda.FloatTensor", "dtype-mismatch"),
        ("FloatTensor", "cuda.FloatTensor", "device-mismatch"),
    ],
)
def test_slots_decide_between_twins(data, weight, expected):
    text = f"RuntimeError: Input type (torch.{data}) and weight type (torch.{weight}) should be the same"
    assert signature(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mat1 and mat2 shapes can't be multiplied", "matmul-shape"),
        ("help, mat1 and mat2 shapes cannot be multipled (8x3 and 4x2)", "matmul-shape"),
        ("runtime error expected all tensor to be on same device", "device-mismatch"),
        ("RuntimeError: Expectd all tensors to be on the same devise", "device-mismatch"),
        ("RuntimeError: CUDDA out of meomry. Tried to allocate 2.00 GiB", "cuda-oom"),
        ("RuntimeError: mat1 and mat2 shpaes cannot be multiplied (2x3 and 4x5)", "matmul-shape"),
        ("\"slow_conv2d_cpu\" not implemented for 'Half'", "op-not-implemented-for-dtype"),
        ("I get \"addmm_impl_cpu_\" not implemented for 'Half' on a Mac", "op-not-implemented-for-dtype"),
        ("the size of tensor a (X) must match the size of tensor b (Y)", "broadcast-shape"),
    ],
)
def test_retyped_messages(text, expected):
    assert signature(text) == expected


def test_a_near_match_is_less_sure_and_keeps_its_figures():
    exact = diagnose(f"RuntimeError: {MESSAGE}").diagnoses[0]
    near = diagnose(f"RuntimeError: {MESSAGE.replace('multiplied', 'multipled')}").diagnoses[0]
    assert near.confidence < exact.confidence
    assert near.summary == exact.summary


@pytest.mark.parametrize(
    "text",
    [
        "RuntimeError: Expected all tensors to be on the same stream",
        "RuntimeError: CUDA error: an illegal opcode was encountered",
        "RuntimeError: mat1 and mat3 shapes cannot be multiplied",
        "RuntimeError: VPU out of memory. Tried to allocate 2.00 GiB",
    ],
)
def test_a_different_word_is_a_different_error(text):
    assert signature(text) is None


@pytest.mark.parametrize(
    "error",
    [
        "RuntimeError: CUDA error: an illegal memory access was encountered",
        "ImportError: _pywrap.so: undefined symbol: _ZN4absl6StatusC1Ev",
        "AttributeError: 'list' object has no attribute 'size'",
    ],
)
def test_another_frameworks_look_alike_gets_no_answer(error):
    result = diagnose(traceback(error, file="/env/site-packages/tensorflow/python/ops.py"))
    assert (result.diagnoses, result.guesses, result.proof) == ([], [], None)


def test_an_environment_that_is_named_after_another_framework_is_no_rival():
    file = "/home/u/envs/tensorflow/lib/python3.11/site-packages/torch/cuda/__init__.py"
    assert signature(traceback("RuntimeError: CUDA error: out of memory", file)) == "cuda-oom"


@pytest.mark.parametrize("other", ["[TRT] [E] 1: [engine.cpp::deserialize::41]", "conv = paddle.nn.Conv2D(3, 8, 3)"])
def test_a_message_of_cudas_own_gets_no_answer_beside_another_program(other):
    message = "CUDA error: an illegal memory access was encountered"
    assert signature(message) == "illegal-memory-access"
    assert signature(f"{other}\n\n\n\n{message}") is None


def test_a_short_wording_does_not_stop_the_search_for_a_near_one():
    typo = "RuntimeError: Expectd all tensors to be on the same devise"
    assert signature(f"{typo} as the model, at this step, on rank 0") == "device-mismatch"


@pytest.mark.parametrize(
    ("regex", "words"),
    [
        (r"\btorch\.LOAD\(", {"torch.load("}),
        (r"colou?r of|ab*c{2}defg+h", {"colo", "defg"}),
        (r"(?-i)\b(?:keras|paddle)\b[|(x]\d", {"keras", "paddle"}),
        (r"(?P<name>optional text)? then", {" then"}),
        (r"word|\d+", {"word", ""}),
        (r"\x41bc", {""}),
        pytest.param("(" * 990 + "a" + ")" * 990, {""}, id="deep"),
    ],
)
def test_the_words_that_a_regular_expression_needs(regex, words):
    assert set(required_words(regex)) == words


@settings(max_examples=2_000)
@given(
    st.lists(
        st.sampled_from([*"aabB .|()?*+^$", "(?:", "(?P<n>", "(?s)", "{0,2}", "{2}", r"\.", r"\b", "[a|(]", "[]a]"])
    ),
    st.text("aAb .|(]", max_size=8),
)
def test_no_match_lacks_the_words_that_its_regular_expression_needs(tokens, text):
    regex = "".join(tokens[:8])
    with suppress(ValueError):
        assert not compile_regex(regex).search(text.encode()) or has_any(text.lower(), required_words(regex))


def test_silence_still_gives_the_error_the_frame_and_guesses():
    result = diagnose(TRACEBACK.replace("cannot be multiplied", "cannot be convolved"))
    assert result.diagnoses == []
    assert result.error.user_frame.line == 17
    assert [guess.signature for guess in result.guesses] == ["matmul-shape"]


@pytest.mark.parametrize(
    ("wording", "text", "slots"),
    [
        ("has no attribute '__main__'", "it has no attribute '__main__'.", [{}]),
        ("has no gradient", "it has no gradient_fn", []),
        ("but got batch_size={value:word}", "but got batch_size=0", [{"value": "0"}]),
        ("cannot open ({path:word})", "cannot open (./w.pt)", [{"path": "./w.pt"}]),
    ],
)
def test_the_edges_of_a_wording(wording, text, slots):
    assert [each.slots for each in align(compile_wording(wording), Haystack(text))] == slots


def test_a_type_with_too_many_messages_to_list():
    assert signature(traceback("torch._dynamo.exc.Unsupported: Tensor.data_ptr")) == "compile-unsupported"
    assert signature(traceback("other.exc.Unsupported: Tensor.data_ptr")) is None


def test_a_logged_warning_is_not_an_error():
    line = "03-02 10:11:12 [config.py:1790] No available memory for the cache blocks."
    assert (signature(f"ERROR {line}"), signature(f"WARNING {line}")) == ("vllm-kv-cache-too-small", None)


@pytest.mark.parametrize("line", ["x[x > 0] = 1", "z[-1][-1].requires_grad=False", "y[rows[0], 1:] += 2"])
def test_an_assignment_to_an_element_is_code(line):
    assert read_paste(f"I wrote\n{line}\nand it fails").snippets == [line]


def test_the_first_pastes_get_the_same_shortlist_as_later_ones():
    compiled = load_compiled([])
    warm = KnowledgeBase(compiled)
    assert warm.exactly_in("x" * 10**6) == warm.faintly_in("x" * 10**6) == []
    for entry in list(warm.values())[::10]:
        text = letters(entry.examples.match[0].paste)
        assert entry in [each for each, _, _ in warm.nearly_in(text)]
        for search in (KnowledgeBase.exactly_in, KnowledgeBase.faintly_in):
            first, later = (
                [(each.id, pattern) for each, _, pattern in search(kb, text)] for kb in (KnowledgeBase(compiled), warm)
            )
            assert first == later
