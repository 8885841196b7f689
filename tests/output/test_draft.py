"""What a build may and may not touch."""

import json
import os
import shutil
from dataclasses import replace

import pytest

from output.publishing import THEIRS, contents, drafting, imitate, kept, left_overs, publish, site
from papershelf.output import cache_folder, hosts, manifest
from papershelf.support.diagnostics import InputError, Report, Stopped
from papershelf.support.file import File
from support import write

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and POSIX permissions")


@pytest.fixture
def output(tmp_path):
    publish(tmp_path / "site", site("old"))
    return tmp_path / "site"


def current(output):
    with drafting(output, [], "") as held:
        return held.is_intact()


def refusal(output, files):
    before, report = contents(output), Report()
    with pytest.raises((Stopped, InputError)) as raised:
        publish(output, files, report=report)
    assert contents(output) == before
    assert left_overs(output) == []
    return " ".join(map(str, [*report.messages, raised.value]))


@pytest.mark.parametrize("system", ["this", "mount point"])
def test_a_rebuild_touches_only_what_changed(output, monkeypatch, system):
    def identities():
        same = [(output / route).stat() for route in ("assets/same.css", *THEIRS)]
        return output.stat().st_ino, [(status.st_ino, status.st_mtime_ns) for status in same]

    imitate(system, monkeypatch)
    write(output, THEIRS)
    (output / "empty").mkdir()
    before = identities()
    published = publish(output, site("new"))
    assert contents(output) == site("new") | THEIRS
    assert (output / "empty").is_dir()
    assert identities() == before
    assert published == (4, sum(map(len, site("new").values())), 5)
    assert publish(output, site("new")).changed == 0
    assert current(output)
    assert left_overs(output) == []


def test_a_shell_in_the_output_sees_the_new_site(output, monkeypatch):
    monkeypatch.chdir(output / "papers")
    publish(output, site("new"))
    assert [entry.name for entry in os.scandir()] == ["new.html"]


def test_folders_that_only_held_our_files_go(output):
    publish(output, {"index.html": b""})
    assert sorted(path.name for path in output.iterdir()) == [manifest.NAME, "index.html"]


@posix_only
def test_an_output_that_is_a_symlink_stays_one(output, tmp_path):
    link = tmp_path / "elsewhere/public"
    link.parent.mkdir()
    link.symlink_to(output)
    publish(link, site("new"))
    assert link.is_symlink()
    assert contents(output) == site("new")
    assert cache_folder(link) == cache_folder(output)


@posix_only
def test_the_users_symlinks_are_kept_and_never_followed(output, tmp_path):
    write(tmp_path, {"private/old.html": site("old")["papers/old.html"]})
    (output / "shortcut").symlink_to(tmp_path / "private")
    (output / "dangling").symlink_to("nowhere")
    publish(output, site("new"))
    assert (output / "shortcut").is_symlink() and (output / "dangling").is_symlink()

    publish(output, site("old"))
    shutil.rmtree(output / "papers")
    (output / "papers").symlink_to(tmp_path / "private")
    assert "site/papers: papershelf did not write this" in refusal(output, site("new"))
    assert contents(tmp_path / "private") == {"old.html": site("old")["papers/old.html"]}


def test_an_exception_leaves_the_old_site_and_no_scratch(output):
    with pytest.raises(ZeroDivisionError), drafting(output, [], "") as held:
        held.write([File.of("index.html", b"half")])
        (held.scratch / "temporary").touch()
        raise ZeroDivisionError
    assert contents(output) == site("old")
    assert left_overs(output) == []


@pytest.mark.parametrize("name", ["index.html", "thesis/chapter.tex", ".bashrc"])
def test_a_folder_of_other_files_is_refused(tmp_path, name):
    write(tmp_path / "site", {name: "mine"})
    assert f"did not write ({name.partition('/')[0]})" in refusal(tmp_path / "site", site("new"))


def test_a_folder_made_ready_for_a_site_is_accepted(tmp_path):
    ready = {
        ".gitkeep": b"",
        ".git/HEAD": b"ref",
        "CNAME": b"example.org",
        ".nojekyll": b"",
        ".DS_Store": b"x",
    }
    write(tmp_path / "site", ready)
    publish(tmp_path / "site", site("new"))
    assert contents(tmp_path / "site") == site("new") | ready


@pytest.mark.parametrize("place", ["seeds", "seeds/site", ".", "seeds/../seeds", "seeds/a.txt"])
def test_an_output_that_overlaps_the_input_is_refused(tmp_path, place):
    write(tmp_path, {"project/seeds/a.txt": "abstract"})
    project = tmp_path / "project"
    with pytest.raises(InputError, match="with -o"), drafting(project / place, [project / "seeds"], ""):
        pass
    assert contents(tmp_path) == {"project/seeds/a.txt": b"abstract"}


@posix_only
def test_overlap_through_a_symlink_is_refused(output, tmp_path):
    (tmp_path / "seeds").symlink_to(output / "papers")
    with pytest.raises(InputError, match="which the build reads"), drafting(output, [tmp_path / "seeds"], ""):
        pass


@pytest.mark.parametrize("theirs", ["papers/new.html", "papers/NEW.html", "papers/new.html/inside.txt"])
def test_a_users_file_is_never_overwritten(output, theirs):
    write(output, {theirs: "mine"})
    assert "papershelf did not write this" in refusal(output, site("new"))


def test_a_users_file_with_the_sites_very_bytes_is_no_clash(output):
    write(output, {"CNAME": "example.org"})
    publish(output, site("new") | {"CNAME": b"example.org"})
    assert contents(output) == site("new") | {"CNAME": b"example.org"}


def test_an_edited_page_is_rebuilt_and_the_edit_kept(output):
    for edit in ("first edit", "second edit"):
        write(output, {"index.html": edit})
        publish(output, site("old"), report=(report := Report()))
        assert contents(output) == site("old")
        assert "not as the last build left it" in str(report.messages[0])
    assert sorted(kept(output).values()) == [b"first edit", b"second edit"]


def test_an_edited_file_that_the_site_drops_goes_and_the_edit_outlives_the_cache(output):
    write(output, {"papers/old.html": "edited"})
    publish(output, site("new"))
    shutil.rmtree(cache_folder(output).parent)
    assert contents(output) == site("new")
    assert kept(output) == {"papers/old.html": b"edited"}


def test_with_a_damaged_manifest_and_no_cache_unknown_files_stop_the_build(output):
    write(output, {manifest.NAME: "<<<<<<< HEAD", "CNAME": "example.org"})
    shutil.rmtree(cache_folder(output))
    assert "(papers/old.html, turns) cannot be told from yours" in refusal(output, site("new"))
    publish(output, site("old"))
    assert contents(output) == site("old") | {"CNAME": b"example.org"}


def test_a_file_that_a_host_refuses_for_its_size_is_named(output):
    files = {"talk.mp4": bytes(25 * 2**20 + 1), "fits.pdf": bytes(25 * 2**20)}
    publish(output, files, report=(report := Report()), strict=True)
    [message] = report.messages
    assert message.severity == "warning" and "talk.mp4: this file is 25.0 MiB, over the 25" in str(message)


@pytest.mark.parametrize("harm", ["delete", "edit", "manifest", "cache"])
def test_a_touched_site_is_not_current_and_is_mended(output, harm):
    write(output, THEIRS)
    assert current(output)
    if harm == "delete":
        (output / "index.html").unlink()
    elif harm == "edit":
        write(output, {"assets/same.css": "html {}"})
        os.utime(output / "assets/same.css", (1, 1))
    else:
        (output / manifest.NAME if harm == "manifest" else cache_folder(output) / "site.msgpack").write_bytes(
            b"\xff{"
        )
    assert current(output) is False
    publish(output, site("old"))
    assert contents(output) == site("old") | THEIRS
    assert current(output)


@pytest.mark.parametrize("route", ["../victim", "ABSOLUTE", ".git/HEAD", 7, None])
def test_a_manifest_cannot_make_a_build_delete_other_files(output, tmp_path, route):
    write(output, THEIRS | {"../victim": "mine"})
    listed = json.loads((output / manifest.NAME).read_bytes())
    listed["files"].append([str(tmp_path / "victim") if route == "ABSOLUTE" else route, "0" * 16, 4])
    (output / manifest.NAME).write_text(json.dumps(listed))
    publish(output, site("old") | {"more.txt": b""})
    assert contents(output) == site("old") | THEIRS | {"more.txt": b""}
    assert (tmp_path / "victim").read_text() == "mine"


@pytest.mark.parametrize(
    "route",
    [
        *("../x.html", "/x.html", "a/../../x.html", "a//b.html", "", "a\\b.html", "C:x.html", "a\0b", "a\n"),
        *("papers/CON.html", "nul", "aux/x.html", "com1.tar.gz", "what?.pdf", "dot./x", "space /x", "\udcff"),
        *("x" * 256, "é" * 128, ".git/config", ".GIT/config", manifest.NAME),
    ],
    ids=lambda route: ascii(route[:20]),
)
def test_an_unsafe_route_is_refused(output, route):
    assert "cannot be published" in refusal(output, {route: b"x"})


@pytest.mark.parametrize(
    "pair",
    [("A.pdf", "a.pdf"), ("Pdf/a", "pdf/b"), ("\u00e9", "e\u0301"), ("a", "a/b"), ("a/b", "a"), ("A", "a/b")],
)
def test_routes_that_collide_on_some_file_system_are_refused(output, pair):
    assert "rename" in refusal(output, dict.fromkeys(pair, b""))


@pytest.mark.parametrize("second", [b"body {}", b"other"])
def test_a_route_written_twice_is_refused(output, second):
    twice = [File.of("assets/same.css", b"body {}"), File.of("assets/same.css", second)]
    assert "another file" in refusal(output, twice)


def test_a_copy_is_streamed_and_does_not_follow_its_source(output, tmp_path):
    def copy():
        file = File.copy("Talk slides.pdf", tmp_path / "talk.pdf")
        return publish(output, [replace(file, render=pytest.fail)]).changed

    with pytest.raises(InputError, match=r"talk\.pdf: "):
        copy()
    write(tmp_path, {"talk.pdf": "one"})
    assert [copy(), copy()] == [5, 0]
    write(tmp_path, {"talk.pdf": "two"})
    assert contents(output) == {"Talk slides.pdf": b"one"}
    assert copy() == 1
    assert contents(output) == {"Talk slides.pdf": b"two"}


def test_only_what_is_new_changed_or_harmed_is_rendered(tmp_path):
    def rendered(digests, **options):
        calls = []
        files = [
            File(name, own, lambda name=name: calls.append(name) or b"x") for name, own in digests.items()
        ]
        return "".join(calls if publish(output, files, **options) else ())

    output, first = tmp_path / "site", {"a": "1", "b": "1"}
    assert rendered(first) == "ab"
    assert rendered(first) == ""
    assert rendered(later := first | {"b": "2", "c": "1"}) == "bc"
    (output / "a").unlink()
    write(output, {"c": "edited"})
    assert rendered(later) == "ac"
    written = (output / "b").stat().st_mtime_ns
    assert rendered(later, program="another") == "abc"
    assert (output / "b").stat().st_mtime_ns == written


def test_an_edit_made_while_the_build_runs_is_kept(output):
    def render():
        write(output, {"index.html": "edited meanwhile"})
        return b"new"

    publish(output, [File("index.html", "new", render)])
    assert kept(output) == {"index.html": b"edited meanwhile"}


@pytest.mark.parametrize(("size", "word"), [(899, None), (900, "near"), (1001, "over")])
def test_a_site_near_the_pages_limit_gets_a_warning(output, monkeypatch, size, word):
    monkeypatch.setattr(hosts, "PAGES_LIMIT_BYTES", 1000)
    publish(output, {"video.mp4": bytes(size)}, report=(report := Report()))
    assert [(m.severity, f"{word} the 1 GB" in m.text) for m in report.messages] == [
        ("warning", True)
    ] * bool(word)


@pytest.mark.parametrize(("count", "hosts_named"), [(4, 0), (5, 1), (7, 2)])
def test_passing_a_hosts_file_limit_warns_even_strict_builds_and_stops_none(
    output, monkeypatch, count, hosts_named
):
    monkeypatch.setattr(hosts, "FILE_LIMITS", {"A host": 5})
    monkeypatch.setattr(hosts, "NETLIFY_FOLDER_LIMIT", 6)
    publish(output, {f"papers/{n}.txt": b"" for n in range(count)}, report=(report := Report()), strict=True)
    said = " ".join(message.text for message in report.messages if message.severity == "warning")
    assert sum(name in said for name in ("A host (5)", "Netlify (6 in one folder)")) == hosts_named


@pytest.mark.parametrize("exists", [False, True])
def test_a_rename_that_a_virus_scanner_refuses_at_first_is_tried_again(output, monkeypatch, exists):
    def scanned(source, target, real=os.replace):
        if source not in held:
            held.add(source)
            raise PermissionError(13, "Access is denied", source)
        real(source, target)

    held, output = set(), output if exists else output.with_name("new")
    monkeypatch.setattr(os, "replace", scanned)
    publish(output, site("new"))
    assert held and contents(output) == site("new")


def test_under_strict_a_warning_stops_the_swap(output):
    with pytest.raises(Stopped):
        publish(output, {"index.html": b'<a href="/index.html">'}, strict=True)
    assert contents(output) == site("old")


def test_the_cache_is_beside_the_output_and_ignored_by_git(output, tmp_path):
    assert cache_folder(output) == tmp_path.resolve() / ".papershelf-cache/site"
    assert (tmp_path / ".papershelf-cache/.gitignore").read_text() == "*\n"
