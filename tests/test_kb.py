"""Loading, overlaying, caching and linting entries."""

import ast
import json
import os
import pkgutil
import shutil

import jsonschema
import pytest
import yaml
from conftest import ROOT
from samples import OOM, TEAM_ENTRY, signature

from kbmatch.kb import KBError, load_kb, loader
from kbmatch.kb.expressions import UNKNOWABLE, function_of, names_in
from kbmatch.matchers import diagnose
from kbmatch.matchers.lint import lint

SHARD = "OSError: ShardLoader could not open shard 12 of the corpus"


@pytest.fixture
def only_team_entries(monkeypatch, tmp_path_factory):
    """One built-in entry, so that the many small cases do not each validate them all."""
    folder = tmp_path_factory.mktemp("built-in")
    shutil.copy(ROOT / "kb/entries/shapes/matmul-shape.yaml", folder)
    monkeypatch.setattr("kbmatch.kb.loader.BUILT_IN", str(folder))
    monkeypatch.setattr("kbmatch.kb.cache.BUILT_IN", str(folder))


small = pytest.mark.usefixtures("only_team_entries")


def test_the_built_in_entries_pass_lint():
    count, problems = lint()
    assert problems == []
    assert count == len(list(ROOT.glob("kb/entries/*/*.yaml")))


def test_every_built_in_cause_has_a_repro_or_says_why_not():
    causes = [(entry.id, cause) for entry in load_kb().values() for cause in entry.causes]
    assert [(name, cause.id) for name, cause in causes if not cause.repro and not cause.no_repro] == []


def table(signature, name):
    [path] = ROOT.glob(f"kb/entries/*/{signature}.yaml")
    return ast.literal_eval(yaml.load(path.read_bytes(), yaml.CSafeLoader)["let"][name])


def exists(name):
    try:
        pkgutil.resolve_name(name)
    except (AttributeError, ImportError):
        return False
    return True


@pytest.mark.filterwarnings("ignore")
class TestNamesInTables:
    @pytest.fixture(autouse=True)
    def torch(self):
        import torch

        return torch

    def test_an_upgrade_would_bring_each_name_that_is_too_new(self, torch):
        release = tuple(map(int, torch.__version__.split(".")[:2]))
        added = table("api-too-new", "added")
        names = {name for name, since in added.items() if name.startswith("torch.") and since <= release}
        # It imports only where TensorBoard is installed.
        names.remove("torch.utils.tensorboard")
        assert {name for name in names if not exists(name)} == set()

    def test_each_misspelling_has_a_correction_that_is_there(self):
        spellings = table("torch-name-misspelt", "spellings")
        del spellings["torchvision.transforms"]
        names = {f"{module}.{name}" for module, corrections in spellings.items() for name in corrections.values()}
        assert {name for name in names if not exists(name)} == set()


@small
@pytest.mark.parametrize(
    "content",
    [
        TEAM_ENTRY.encode(),
        TEAM_ENTRY.replace("format: 1\n", "").encode(),
        TEAM_ENTRY.replace("\n", "\r\n").encode("utf-8-sig"),
        TEAM_ENTRY.encode("utf-16"),
        TEAM_ENTRY.replace(": ", ":\xa0").encode(),
        f"---\n{TEAM_ENTRY}references:\n".encode(),
    ],
)
def test_a_team_adds_a_signature(write, content):
    kb = load_kb([write("team/data/shard-missing.yml", content).parent.parent])
    [diagnosis] = diagnose(SHARD, kb=kb).diagnoses
    assert (diagnosis.summary, diagnosis.causes[0].fix) == ("shard 12 is missing", "Run `sync-shard 12`.")


def test_a_team_adds_a_cause_and_a_link(write):
    entry = """
        id: cuda-oom
        causes:
          - id: debug-node
            title: the job ran on the debug node
            clues: [{text: 'on (?P<node>debug-\\d+)', say: 'it ran on {node}', weight: 9}]
            explain: It is shared.
            fix: Use the train partition.
        references: [https://wiki.example.com/gpus]
    """
    kb = load_kb([write("team/cuda-oom.yaml", entry).parent])
    [diagnosis] = diagnose(f"running on debug-3\n{OOM}", kb=kb).diagnoses
    assert diagnosis.causes[0].clues == ["it ran on debug-3"]
    assert diagnosis.references == ["https://wiki.example.com/gpus", *load_kb()["cuda-oom"].references]
    assert len(kb["cuda-oom"].causes) == len(load_kb()["cuda-oom"].causes) + 1


@small
def test_format_1_as_first_released_still_opens_whole():
    kb = load_kb([ROOT / "tests/formats/1"])
    [diagnosis] = diagnose("Loader failed.\nOSError: quota of 2.00 GiB exceeded on volume scratch", kb=kb).diagnoses
    assert diagnosis.summary == "scratch is over its 2.00 GiB"
    assert [(cause.id, cause.score) for cause in diagnosis.causes] == [("old-runs", 2), ("large-cache", 0)]
    assert diagnosis.question.text == "What fills it?"


@small
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("    explain:", "    explian:", ":10: causes[0].explian: is not a known field"),
        ("    title: the shard was never copied\n", "", ":8: causes[0].title: is required"),
        ("{shard:int}", "{shard:number}", ":6: messages[0].wording: write the slot as {shard:TYPE}"),
        ("sync-shard {shard}", "sync-shard {shards}", ":12: causes[0].fix[0]: `shards` is not a slot"),
        ("      - Run the copy job again.\n", "", ":11: causes[0].fix: must end with a variant"),
        ("    explain:", "\texplain:", ":10: not valid YAML: indent with spaces"),
        ("format: 1", "```yaml", ":1: not valid YAML: a backtick"),
        ("id: shard-missing", "id: Shard Missing", ":2: id: an id is lower-case"),
        ("format: 1", "format: 2", ":1: format: this kbmatch reads format 1, not 2"),
        ("title: a data", "id: twice\ntitle: a data", ":3: id: is given twice"),
        ("title: a data shard", "title: oops: a data shard", ":3: not valid YAML"),
        ("causes:", "signs: {a: {text: '(?<=x)y'}}\ncauses:", ":7: signs.a[0].text: not an RE2 regular expression"),
        ("causes:", "let: {a: shard(3)}\ncauses:", ":7: let.a[0]: `shard(3)` may call only"),
        ("causes:", "let: {a: b, b: a}\ncauses:", "is defined in terms of itself"),
        ("causes:", "let: {a: shard.__class__}\ncauses:", ":7: let.a[0]: `shard.__class__` may use only"),
        ("causes:", "details: &a [*a]\ncauses:", ":7: details[0]: aliases are not allowed"),
        ("causes:", f"details: {'[' * 50}{']' * 50}\ncauses:", "is nested too deeply"),
        ("causes:", f"# {'x' * 300_000}\ncauses:", "is over 256 kB"),
        ("causes:", "references: ['javascript:alert(1)']\ncauses:", ":7: references[0]: a reference is an http"),
        ("examples:", "---\nexamples:", ":15: a second document"),
        (TEAM_ENTRY, "", "holds no entry"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_entry_is_reported_with_its_file_line_and_field(write, old, new, expected):
    path = write("team/shard-missing.yaml", TEAM_ENTRY.replace(old, new))
    with pytest.raises(KBError) as caught:
        load_kb([path.parent])
    assert str(caught.value).startswith(str(path))
    assert expected in str(caught.value)


@small
def test_an_entry_in_a_code_page_is_refused_not_misread(write):
    path = write("team/shard-missing.yaml", TEAM_ENTRY.replace("a data", "a café").encode("cp1252"))
    with pytest.raises(KBError, match=r":3: has a character that is not UTF-8"):
        load_kb([path.parent])


@small
def test_two_files_cannot_define_one_signature(write):
    write("team/a.yaml", TEAM_ENTRY)
    with pytest.raises(KBError, match=r"b\.yaml:2: id: is also defined in .*a\.yaml"):
        load_kb([write("team/b.yaml", TEAM_ENTRY).parent])


@small
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("shard 3 of", "shard three of", "examples.match[0]: does not match"),
        ("  match:", f"  reject: ['{SHARD}']\n  match:", "examples.reject[0]: matches, but should not"),
        ('corpus"\ncauses', 'corpus {name:word}"\ncauses', "the slot `name` is never used"),
        ("messages:", "messages:\n  - mat1 dim 1 must match mat2 dim 0", "matmul-shape has the same wording"),
        ("  match:", "  match:\n    - mat1 dim 1 must match mat2 dim 0", "is taken by matmul-shape"),
        ("    explain:", "    repro: {broken: raise OSError(), fixed: pass}\n    explain:", "raises an error itself"),
        ("    explain:", f"    repro: {{broken: 'exit(\"{SHARD}\")', fixed: pass}}\n    explain:", "holds the message"),
        ("never copied", "TODO", "still has a TODO"),
    ],
)
def test_lint(write, old, new, expected):
    _, problems = lint([write("team/shard-missing.yaml", TEAM_ENTRY.replace(old, new)).parent])
    assert expected in "\n".join(map(str, problems))


def test_the_json_schema_takes_every_entry_and_refuses_a_mistake(cli):
    validator = jsonschema.Draft202012Validator(json.loads(cli("kb", "schema").stdout))
    for path in (ROOT / "kb/entries").glob("*/*.yaml"):
        validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    assert not validator.is_valid(yaml.safe_load(TEAM_ENTRY.replace("explain:", "explains:")))


class TestCache:
    @pytest.fixture(autouse=True)
    def team(self, only_team_entries, write, tmp_path, monkeypatch):
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        self.entry = write("team/shard-missing.yaml", TEAM_ENTRY)
        self.load = lambda: load_kb([self.entry.parent])
        self.load()
        [self.cached] = (
            each for each in (tmp_path / "cache/kbmatch").iterdir() if b"a data shard" in each.read_bytes()
        )

    def test_it_is_used(self, monkeypatch):
        monkeypatch.setattr(loader, "load_entries", None)
        assert signature(SHARD, self.load()) == "shard-missing"

    def test_an_edit_of_the_same_size_is_seen(self):
        self.entry.write_text(TEAM_ENTRY.replace("a data shard", "a text shard"))
        assert self.load()["shard-missing"].title == "a text shard is missing"

    def test_a_deleted_entry_is_gone(self):
        self.entry.unlink()
        assert "shard-missing" not in self.load()

    @pytest.mark.parametrize(
        "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"a data", b"a dato")]
    )
    def test_a_corrupt_one_is_rebuilt(self, damage):
        self.cached.write_bytes(damage(self.cached.read_bytes()))
        assert self.load()["shard-missing"].title == "a data shard is missing"

    def test_an_unwritable_one_is_done_without(self, monkeypatch):
        monkeypatch.setenv("XDG_CACHE_HOME", os.path.join(self.entry, "not-a-folder"))
        assert signature(SHARD, self.load()) == "shard-missing"


@pytest.mark.parametrize(
    "expression",
    ["().__class__", "[x for x in (1,)]", "(lambda: 1)()", "open('f')", "f'{1}'", "(x := 1)", "max(*a)", "len(1)(2)"],
)
def test_an_expression_cannot_reach_python(expression):
    with pytest.raises(ValueError, match=r"may (use|call) only"):
        names_in(expression)


@pytest.mark.parametrize(
    "expression",
    [
        *("9 ** 9 ** 9", "((9 ** 60) ** 60) ** 60", "'a' * 10 ** 9", "[[0] * 99999] * 99999", "'%1999999999d' % 1"),
        *("prod([9 ** 64, 9 ** 64, 9 ** 64, 9 ** 64, 9 ** 64, 9 ** 64])", "prod(['a', 99999])"),
        *("[__builtins__]", "[calculate]", "1 / 0"),
    ],
)
def test_an_expression_is_kept_in_bounds(expression):
    with pytest.raises(UNKNOWABLE):
        function_of(expression)({})


def test_an_expression_uses_its_entrys_values():
    assert function_of("max(len, values[1:][0]) // 2 if not a else -1")({"a": 0, "len": 3, "values": [1, 8]}) == 4
