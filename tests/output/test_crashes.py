"""Real processes, stopped at every step of a build."""

import itertools
import os
import shutil
import signal
import subprocess
import sys

import pytest

from output import publishing
from output.publishing import THEIRS, contents, imitate, kept, left_overs, publish, site
from papershelf.output import CACHE_NAME, manifest
from papershelf.output import folder as output_folder
from papershelf.support.diagnostics import InputError
from support import write

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and POSIX signals")
STEPS = {"open", "os.mkdir", "os.remove", "os.rename", "os.rmdir"}
OLD, NEW = site("old") | THEIRS, site("new") | THEIRS


def is_stopped_at(step, work, sent=None):
    """Do `work` in a process that gets a signal before its step-th file operation. False if it has fewer."""
    sent = sent or signal.SIGKILL
    if (child := os.fork()) == 0:
        counter, code = itertools.count(), 1

        def hook(event, arguments):
            if event in STEPS and next(counter) == step:
                os.kill(os.getpid(), sent)

        try:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            sys.addaudithook(hook)
            work()
            code = 0 if next(counter) <= step else 130
        except KeyboardInterrupt:
            code = 130
        finally:
            os._exit(code)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, 130, -signal.SIGKILL)
    return code != 0


def old_site(folder):
    output = folder / "site"
    publish(output, site("old"))
    write(output, THEIRS)
    return output


def stopped_builds(folder, sent=None):
    for step in itertools.count():
        output = old_site(folder / str(step))
        if not is_stopped_at(step, lambda output=output: publish(output, site("new")), sent):
            assert step > 30
            return
        yield output


@needs_fork
@pytest.mark.parametrize("system", ["this", "mount point"])
def test_after_a_kill_at_any_step_the_next_build_leaves_no_trace_of_either_site(
    tmp_path, monkeypatch, system
):
    imitate(system, monkeypatch)
    seen = []
    for output in stopped_builds(tmp_path):
        seen.append(contents(output))
        assert seen[-1].items() >= THEIRS.items()
        assert seen[-1].items() <= OLD.items() | NEW.items()
        shutil.rmtree(output.parent / CACHE_NAME)  # A container's cache goes with the container.
        publish(output, site("third"))
        assert contents(output) == site("third") | THEIRS
        assert (left_overs(output), kept(output)) == ([], {})
    assert OLD in seen and NEW in seen


@needs_fork
def test_after_a_kill_at_any_step_the_home_page_leads_to_a_page(tmp_path):
    def pages(version):
        return {route: data for route, data in site(version).items() if route.endswith(".html")}

    for step in itertools.count():
        publish(output := tmp_path / str(step) / "site", pages("old"))
        if not is_stopped_at(step, lambda output=output: publish(output, pages("new"))):
            break
        assert (output / (output / "index.html").read_text().split('"')[1]).is_file()
    assert step > 20


@pytest.mark.parametrize("lost", ["index.html", manifest.NAME])
def test_the_next_build_mends_what_a_power_cut_took(tmp_path, monkeypatch, lost):
    """The file keeps its size and times, and holds zeros."""
    monkeypatch.setattr(output_folder, "_stamp", lambda status: (status.st_size, 0, 0))
    output = old_site(tmp_path)
    write(output, {lost: bytes((output / lost).stat().st_size)})
    monkeypatch.setattr(output_folder, "_boot_time", lambda: 1e12)
    publish(output, site("old"))
    assert contents(output) == OLD
    assert manifest.read(output)


@needs_fork
def test_ctrl_c_at_any_step_leaves_one_whole_site(tmp_path):
    for output in stopped_builds(tmp_path, signal.SIGINT):
        assert contents(output) in (OLD, NEW)


@needs_fork
@pytest.mark.parametrize("prepared", [{}, {".gitkeep": b""}])
def test_a_first_build_that_is_killed_is_no_obstacle_to_the_next(tmp_path, prepared):
    for step in itertools.count():
        output = tmp_path / str(step) / "site"
        write(output, prepared)
        stopped = is_stopped_at(step, lambda output=output: publish(output, site("new")))
        assert prepared or contents(output) in ({}, site("new"))
        publish(output, site("third"))
        assert contents(output) == site("third") | prepared
        if not stopped:
            break


@needs_fork
def test_a_full_disk_gets_a_message_and_changes_nothing(tmp_path):
    import resource

    output = old_site(tmp_path)

    def build():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
        with pytest.raises(InputError, match="site: cannot be written: file too large; free some space"):
            publish(output, site("new") | {"large.bin": bytes(20_000)})

    assert not is_stopped_at(10**6, build)
    assert contents(output) == OLD
    assert left_overs(output) == []


def start(output, version, manner="go", seed="0"):
    command = [sys.executable, publishing.__file__, output, version, manner]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {"PYTHONHASHSEED": seed}
    )


@pytest.mark.parametrize("first_is_killed", [False, True])
def test_a_second_build_waits_for_the_first(tmp_path, first_is_killed):
    output = old_site(tmp_path)
    with start(output, "first", "pause") as first:
        try:
            assert first.stdout.readline() == "written\n"
            second = start(output, "second")
            assert second.stdout.readline() == "waiting\n"
            assert contents(output) == OLD
            if first_is_killed:
                first.kill()
        finally:
            (tmp_path / "go").touch()
    with second:
        assert second.wait() == 0
    built = contents(output)
    assert {built.pop(f"papers/more-{number}.html") for number in range(200)} == {b"second"}
    assert built == site("second") | THEIRS
    assert left_overs(output) == []


def test_manifest_and_archive_have_the_same_bytes_anywhere(tmp_path):
    results = []
    for seed in "12":
        output = tmp_path / seed / "site"
        with start(output, "new", seed=seed) as build:
            assert build.wait() == 0
        results.append(
            [path.read_bytes() for path in (*output.glob(".papershelf*"), output.with_suffix(".zip"))]
        )
    assert len(results[0]) == 2
    assert results[0] == results[1]
