"""The App and the Action, against the double. What both must do is tested on both."""

import io
import os
import random
import subprocess
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from aiohttp import web
from doubles.base import until
from doubles.github import WORKFLOW_TOKEN, WRITER, GitHub
from doubles.processes import KBMATCH, clean_environment
from samples import (
    BUFFERLESS,
    BUFFERLESS_SCRIPT,
    BUFFERLESS_TRACEBACK,
    ENVIRON,
    MESSAGE,
    MISMATCH,
    OOM,
    TEAM_ENTRY,
    TRACEBACK,
    UNKNOWN,
)

SHARD = "OSError: ShardLoader could not open shard 3 of the corpus"
ENTRY = ".github/kbmatch/shard-missing.yaml"


@pytest.fixture
def app(bot):
    """Each event is dealt with by the time that it returns."""
    bot.github.send = lambda *delivery: (bot.github.deliver(*delivery), bot.settle())[0]
    yield bot.github
    bot.github.send = bot.github.deliver


@pytest.fixture
def action(tmp_path):
    def run(name, body, id):
        (event := tmp_path / f"{github.new_id()}.json").write_bytes(body)
        environment = {"GITHUB_EVENT_NAME": name, "GITHUB_EVENT_PATH": event} | github.environment
        command = [*KBMATCH, "github-action"]
        return subprocess.run(command, env=clean_environment(environment), capture_output=True, text=True)

    github = GitHub()
    github.send, github.environment = run, {"GITHUB_TOKEN": WORKFLOW_TOKEN, "GITHUB_API_URL": github.url}
    yield github
    github.close()
    assert github.violations == []


@pytest.fixture(params=["app", "action"])
def either(request):
    return request.getfixturevalue(request.param)


def headlines(issue):
    return [each["body"].split("\n")[2].removeprefix("### ") for each in issue.replies]


def signatures(issue):
    return [each.partition(":")[0] for each in headlines(issue)]


def test_it_links_the_line_and_shows_the_diff(either):
    repository = either.repository({"models/net.py": BUFFERLESS})
    [reply] = either.open(BUFFERLESS_TRACEBACK, repository).replies
    assert f"<https://github.com/{repository.name}/blob/{repository.commit}/models/net.py#L7>" in reply["body"]
    assert '+        self.register_buffer("gain"' in reply["body"].partition("<details>")[0]
    assert "/home/user/work" in reply["body"] and "ada" not in reply["body"].replace("adata", "")


def test_the_comment_follows_its_post(either):
    issue = either.open(TRACEBACK)
    [reply] = issue.replies
    either.edit(issue, f"{OOM}\nand another day:\n\n{TRACEBACK}")
    assert issue.replies[0] is reply
    assert sorted(signatures(issue)) == ["cuda-oom", "matmul-shape"]
    either.edit(issue, None)
    assert issue.replies == []
    either.edit(issue, OOM)
    assert signatures(issue) == ["cuda-oom"]


def test_a_deleted_comment_stays_deleted_until_someone_asks(either):
    issue = either.open(TRACEBACK)
    either.delete(issue, issue.replies[0])
    either.edit(issue, f"{TRACEBACK}\nStill there.")
    either.comment(issue, TRACEBACK)
    assert issue.replies == []
    either.comment(issue, "/kbmatch")
    assert signatures(issue) == ["matmul-shape"]


def test_a_thread_is_a_conversation(either):
    issue = either.open(BUFFERLESS_TRACEBACK, who="reporter")
    either.comment(issue, f"> {MISMATCH}\n\nSame here.")
    either.comment(issue, ENVIRON, who="reporter")
    assert signatures(issue) == ["device-mismatch", "script-python-value"]
    assert "failed fix of a device-mismatch" in headlines(issue)[1]


def test_an_event_that_comes_again_posts_nothing(either):
    issue = either.open(TRACEBACK, who=WRITER)
    either.comment(issue, "/kbmatch")
    name, body, _ = issue.delivery
    either.send(*issue.delivery)
    either.send(name, body, "another id")
    assert signatures(issue) == ["matmul-shape"]


def test_the_repositorys_own_entries(either):
    assert signatures(either.open(SHARD, either.repository({ENTRY: TEAM_ENTRY}))) == ["shard-missing"]
    assert either.open(SHARD).replies == []


def test_confirm_and_the_example(either):
    either.environment = getattr(either, "environment", {}) | {"KBMATCH_GITHUB_CONFIRM_REPOS": "lab/*"}
    issue = either.open(TRACEBACK)
    assert "`/kbmatch example`" in issue.replies[0]["body"]
    either.comment(issue, "/kbmatch example")
    assert "example reproduced, the CPU" in issue.replies[0]["body"]
    either.comment(issue, f"/kbmatch confirm\r\n```python\r\n{BUFFERLESS_SCRIPT}```", who=WRITER)
    assert "confirmed on your code, 2 virtual GPUs" in issue.replies[1]["body"]


def test_confirm_needs_write_access(app):
    issue = app.open("a question")
    app.comment(issue, "/kbmatch confirm\n```\nprint(1)\n```")
    assert headlines(issue) == ["Running a script needs write access here."]


def test_confirm_is_off_by_default(action):
    issue = action.open("/kbmatch confirm\n```\nprint(1)\n```", who=WRITER)
    assert headlines(issue) == ["Running scripts is switched off here."]


@pytest.mark.parametrize(
    "fields",
    [
        {"who": "another[bot]"},
        {"who": WRITER},
        {"state": "closed"},
        {"labels": [{"name": "No-Kbmatch"}]},
        {"pull_request": {"url": ""}},
    ],
    ids=str,
)
def test_what_it_skips(app, fields):
    issue = app.open(TRACEBACK, **fields)
    assert (issue.status, issue.replies) == (202, [])


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (UNKNOWN, "I don't know this one."),
        ("![it](https://github.com/user-attachments/assets/1)", "I can't read a screenshot."),
        (None, "I see no error there."),
    ],
)
def test_asked_it_always_answers(app, body, said):
    issue = app.open(body, state="closed")
    assert issue.replies == []
    app.comment(issue, "/kbmatch")
    assert headlines(issue)[0].startswith(said)


def test_asked_about_an_answered_error_it_points_to_the_answer(app):
    issue = app.open(TRACEBACK)
    app.comment(issue, f"RuntimeError: {MESSAGE}\n/kbmatch")
    answer, pointer = issue.replies
    assert f"#issuecomment-{answer['id']}>" in pointer["body"]


def test_code_in_a_later_comment_updates_the_answer(app):
    issue = app.open(MISMATCH, who="someone")
    assert "Question" in issue.replies[0]["body"]
    app.comment(issue, f"```python\n{BUFFERLESS}```", who="someone")
    [reply] = issue.replies
    assert "register_buffer" in reply["body"].partition("<details>")[0]


def test_deleting_a_post_takes_its_answer_with_it(app):
    issue = app.open("a question")
    comment = app.comment(issue, TRACEBACK)
    assert len(issue.replies) == 1
    app.delete(issue, comment)
    assert issue.replies == []


def test_a_copied_marker_is_not_ours(app):
    issue = app.open(TRACEBACK, who=WRITER)
    other = app.open(TRACEBACK, issue.repository)
    copied = app.comment(issue, marker := other.replies[0]["body"].partition("\n")[0])
    app.comment(issue, "/kbmatch")
    assert (copied["body"], signatures(issue)) == (marker, ["matmul-shape"])


def test_with_a_bare_message_the_repositorys_faults_rank_the_causes(app):
    faulty, clean = (app.open(MISMATCH, app.repository({"net.py": code})).replies[0] for code in (BUFFERLESS, ""))
    assert "plain attribute" in faulty["body"].partition("The likeliest:\n\n")[2].partition("\n")[0]
    assert "plain attribute" not in clean["body"].partition("The likeliest:\n\n")[2].partition("\n")[0]


def test_it_links_an_earlier_issue_of_the_same_repository_alone(app):
    first = app.open(TRACEBACK)
    again, moved = app.open(TRACEBACK, first.repository), app.open(TRACEBACK.replace("head", "tail"), first.repository)
    assert f"<{first['html_url']}>" in again.replies[0]["body"]
    app.open("a question", other := app.repository())
    assert all("/issues/" not in each.replies[0]["body"] for each in (first, moved, app.open(TRACEBACK, other)))


def test_attached_logs(bot, app):
    assert signatures(app.open(app.attach("run.log", TRACEBACK.encode()))) == ["matmul-shape"]

    def redirect(request):
        raise web.HTTPFound(bot.slack.upload("redirected.log", TRACEBACK.encode()))

    def endless(request):
        return web.Response(body=b"x" * (25 * 2**20 + 1), headers={"Content-Encoding": "identity"})

    issue = app.open(f"/kbmatch {app.attach('a.log', redirect)} {app.attach('b.log', endless)}")
    assert "`a.log` is not on this platform's own servers" in issue.replies[0]["body"]
    assert "`b.log` is over 25 MB" in issue.replies[0]["body"]
    assert not bot.slack.times_of("redirected.log")


def test_a_repository_that_is_too_large_is_read_in_part(app):
    repository = app.repository({"models/net.py": BUFFERLESS, "other.py": "", ENTRY: TEAM_ENTRY})
    repository.archive = bytes(26 * 2**20)
    body = app.open(BUFFERLESS_TRACEBACK, repository).replies[0]["body"]
    assert "models/net.py#L7" in body and "too large to download" in body
    assert signatures(app.open(SHARD, repository)) == ["shard-missing"]


def test_an_archive_cannot_reach_out_of_its_folder(app, tmp_path):
    (tmp_path / "net.py").write_text(BUFFERLESS)
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo(f"top/{'../' * 20}{tmp_path}/escaped.py"))
        link = tarfile.TarInfo("top/net.py")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "net.py")
        archive.addfile(link)
    repository = app.repository()
    repository.archive = data.getvalue()
    assert "#L7" not in app.open(BUFFERLESS_TRACEBACK, repository).replies[0]["body"]
    assert os.listdir(tmp_path) == ["net.py"]


def test_a_repositorys_bad_entry_is_named_and_its_repros_are_never_run(app):
    own = "id: matmul-shape\ncauses:\n- {id: not-flattened, title: ours, explain: a, fix: b,"
    own += " clues: [{say: c, type: Error, weight: 9}], repro: {broken: '1 / 0', fixed: pass}}"
    issue = app.open(TRACEBACK, app.repository({ENTRY: "id: [", ".github/kbmatch/matmul-shape.yaml": own}))
    assert f"An entry is ignored: {ENTRY}:" in issue.replies[0]["body"]
    assert "**Cause:** ours" in issue.replies[0]["body"] and "/kbmatch example" not in issue.replies[0]["body"]
    app.comment(issue, "/kbmatch example")
    assert headlines(issue)[1].startswith("There is no example that I can run")


def test_slow_entries_hold_up_no_other_repository(bot):
    # On a text with no order, these have too many states for RE2's fast automaton.
    clues = ", ".join(f"{{say: c, text: 'a[ab]{{300}}[c-z]{{{n + 1}}}'}}" for n in range(200))
    log = ("".join(random.Random(0).choices("ab", k=190_000)) + "\n" + TRACEBACK).encode()
    slow = f"id: matmul-shape\ncauses:\n- {{id: slow, title: t, explain: a, fix: b, clues: [{clues}]}}"
    repository = bot.github.repository({".github/kbmatch/matmul-shape.yaml": slow})
    *_, stalled = (bot.github.open(bot.github.attach("a.log", log), repository) for _ in range(6))
    other = bot.github.open(bot.github.attach("a.log", SHARD.encode()), bot.github.repository({ENTRY: TEAM_ENTRY}))
    until(lambda: other.replies)
    assert stalled.replies == []
    assert "they are too slow" in until(lambda: stalled.replies)[0]["body"]


def test_signatures(app):
    issue = app.open("a question")
    issue["body"] = TRACEBACK
    name, body, _ = issue.delivery
    assert app.deliver(name, body, "forged", secret="another") == 401
    assert app.send(name, b"[]", "odd") == 400
    assert (app.send("ping", b"{}", "ping"), issue.replies) == (202, [])


@pytest.mark.parametrize(
    ("request_line", "status", "headers", "after"),
    [
        ("POST /repos", 403, lambda: {"Retry-After": "1"}, False),
        ("POST /repos", 502, lambda: {"Retry-After": "1"}, True),
        (
            "GET /repos",
            403,
            lambda: {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time.time()) + 3)},
            False,
        ),
    ],
)
def test_an_outage_delays_a_reply_and_never_doubles_it(app, request_line, status, headers, after):
    app.fail(request_line, status, headers(), after)
    started = time.monotonic()
    issue = app.open(TRACEBACK)
    assert signatures(issue) == ["matmul-shape"]
    assert app.times_of("/repos")[-1] - started >= 1


def test_someone_over_the_limit_is_told_once(app):
    issue = app.open("a question")
    for _ in range(13):
        app.comment(issue, "/kbmatch", who="eager")
    assert [each[:16] for each in headlines(issue)] == ["I see no error t"] * 10 + ["You have reached"]


def test_the_action_uses_a_checkout_and_imports_nothing_from_it(action, write, monkeypatch):
    workspace = write("workspace/models/net.py", BUFFERLESS).parent.parent
    write("workspace/.git/HEAD", "")
    write("workspace/pickle.py", "raise SystemExit('imported')")
    monkeypatch.chdir(workspace)
    action.environment |= {"GITHUB_WORKSPACE": workspace, "GITHUB_SHA": "c0ffee"}
    assert "/blob/c0ffee/models/net.py#L7" in action.open(BUFFERLESS_TRACEBACK).replies[0]["body"]


def test_the_actions_dry_run_and_failures(action):
    action.may_write = False
    done = action.open(TRACEBACK).status
    assert (done.returncode, "needs `issues: write`" in done.stderr) == (2, True)
    action.environment["KBMATCH_DRY_RUN"] = "true"
    done = action.open(TRACEBACK).status
    assert (done.returncode, "### matmul-shape" in done.stderr) == (0, True)
    action.environment["GITHUB_TOKEN"] = "expired-token"
    assert action.open(TRACEBACK).status.stderr == "kbmatch: GitHub refuses GITHUB_TOKEN\n"


def test_the_whole_traceback_settles_an_earlier_answer(either):
    issue = either.open(MISMATCH, either.repository({"models/net.py": BUFFERLESS}), who="asked-for-more")
    either.comment(issue, BUFFERLESS_TRACEBACK, who="asked-for-more")
    [reply] = issue.replies
    assert "models/net.py#L7" in reply["body"]


def test_an_edit_does_not_ask_again_or_bring_back_what_was_deleted(either):
    issue = either.open(f"{TRACEBACK}\nAnd on another day there was this one:\n{OOM}\n/kbmatch please")
    either.delete(issue, next(each for each in issue.replies if "### matmul-shape" in each["body"]))
    either.edit(issue, f"{OOM}\nAnd on another day there was this one:\n{TRACEBACK}\n/kbmatch please")
    assert signatures(issue) == ["cuda-oom"]


def test_a_notice_gives_way_to_the_answer_and_quotes_nothing(either):
    issue = either.open(f"/kbmatch\n{UNKNOWN}", who=WRITER)
    assert "frobnicator" not in issue.replies[0]["body"]
    either.edit(issue, f"/kbmatch\n{TRACEBACK}")
    assert signatures(issue) == ["matmul-shape"]


def test_asked_it_reads_a_bots_issue_past_a_bad_link(app):
    issue = app.open(f"{TRACEBACK}\nhttps://HOST:PORT/api/v1/files/1/run.log", who="ci[bot]")
    app.comment(issue, "Any idea?\n /kbmatch")
    assert signatures(issue) == ["matmul-shape"]


def test_a_maintainer_whose_membership_is_private_is_skipped(app):
    assert app.open(TRACEBACK, who=WRITER, author_association="NONE").replies == []


def test_entries_that_the_archive_leaves_out(app):
    repository = app.repository({ENTRY: TEAM_ENTRY, ".gitattributes": "/.github export-ignore"})
    assert signatures(app.open(SHARD, repository)) == ["shard-missing"]


def test_two_runs_of_the_action_at_once_leave_one_comment(action):
    run, events = action.send, []
    action.send = lambda *delivery: events.append(delivery)
    issue = action.open(TRACEBACK)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: run(*events[0]), range(2)))
    assert signatures(issue) == ["matmul-shape"]
