"""A site holds nothing but what its published papers and pages give, whatever was built there before."""

import base64
import io
import random
import re
import shutil
import zipfile
import zlib
from contextlib import suppress

import pytest

import papershelf
from made_up import prose
from made_up_pdfs import pdf_of
from papershelf.commands import build as building
from papershelf.config import load_config
from papershelf.output import manifest, swap
from papershelf.support.diagnostics import Report, Stopped
from papershelf.support.options import Options
from support import files_of, jsonl, write

PAPERS = range(12)
PARTS = ("title", "abstract", "author", "topic", "pdf", "verdict")
NEVER = ("neverremark", "neverdraft", "neverbackup", "nevercomment", "neverhome")


def mark(number, part, edition=0):
    """A word that stands nowhere else, and that stemming leaves whole."""
    return f"zq{'abcdefghijkl'[number]}{part}{'bcdfghjklmnpqrtvwxz'[edition]}k"


def unpacked(name, data):
    """The name and the content of a file, and of all that is packed in it at any depth."""
    yield name.encode()
    yield data
    if data.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from unpacked(member, archive.read(member))
        return
    with suppress(zlib.error):
        yield from unpacked("", zlib.decompress(data, 47))  # Either gzip or zlib.
    for run in re.findall(rb'"([A-Za-z0-9+/]{24,}={0,2})"', data):
        with suppress(ValueError):
            yield from unpacked("", base64.b64decode(run))


def traces(project, words):
    """For each of the words that is found, the files that hold it."""
    files = files_of(project / "site") | {zip.name: zip.read_bytes() for zip in project.glob("site.zip")}
    found = {}
    for name, data in files.items():
        text = b"\n".join(unpacked(name, data)).lower()
        for word in words:
            if word.encode() in text:
                found.setdefault(word, []).append(name)
    return found


class History:
    """A project that changes at random, and knows which of its words may be on the site."""

    def __init__(self, folder, seed):
        self.folder, self.chance = folder, random.Random(seed)
        self.state = dict.fromkeys(PAPERS, "shown")
        self.edition = dict.fromkeys(PAPERS, 0)
        self.options = {"verdict": True, "offline": True, "base_url": False, "page": True}
        self.written = {*NEVER, str(folder).lower()}

    def marks(self, number):
        return {part: mark(number, part, self.edition[number] * (part != "pdf")) for part in PARTS}

    def public(self):
        shown = (self.marks(number) for number in PAPERS if self.state[number] == "shown")
        words = {w for marks in shown for part, w in marks.items() if self.options.get(part, True)}
        return words | ({"zqpagek", "zqfigurek"} if self.options["page"] else set())

    def record(self, number):
        marks = self.marks(number)
        return {
            "id": f"key{number}",
            "title": f"{prose(f'title {number}', 6)[:-1]} {marks['title']}",
            "abstract": f"We study {marks['abstract']}. {prose(number, 40)}",
            "authors": [f"Ada {marks['author'].title()}", "Bo Quast"],
            "keywords": [marks["topic"], "Glazes"],
            "pdf": f"{marks['pdf']}.pdf",
            "file": "/home/neverhome/a.pdf",
            "verdict": marks["verdict"],
            "remark": "neverremark",
            "decision": "Reject" if self.state[number] == "rejected" else "Accept",
            "private": "yes" if self.state[number] == "private" else "no",
        }

    def save(self):
        listed = [number for number in PAPERS if self.state[number] != "deleted"]
        hidden = [f"{{id: key{number}, hide: true}}" for number in listed if self.state[number] == "hidden"]
        config = f"static: static\npages: pages\noffline: {self.options['offline']}\n"
        config += "base_url: https://example.org/a/\n" * self.options["base_url"]
        field = "fields: {verdict: {pages: true, filter: true, card: true, search: true}}"
        config += field if self.options["verdict"] else "columns: {verdict: ignore}"
        page = (
            f"---\ndraft: {not self.options['page']}\n---\nzqpagek <!-- nevercomment --> ![](zqfigurek.png)"
        )
        files = {
            "papershelf.yaml": config,
            "curation.yaml": f"papers: [{', '.join(hidden)}]",
            "seeds/a.jsonl": jsonl(map(self.record, listed)),
            "pages/about.md": page,
            "pages/zqfigurek.png": "zqfigurek",
            "pages/about.md~": "neverbackup",
            "pages/next.md": "---\ndraft: true\n---\nneverdraft",
        }
        write(
            self.folder,
            files
            | {
                f"static/{mark(n, 'pdf')}.pdf": pdf_of([[f"Only {mark(n, 'pdf')} stands here"]])
                for n in PAPERS
            },
        )
        self.written |= self.public()

    def change(self):
        for number in self.chance.sample(PAPERS[2:], 3):
            self.state[number] = self.chance.choice(["shown", "hidden", "rejected", "private", "deleted"])
        self.edition[self.chance.choice(PAPERS)] += 1
        option = self.chance.choice(list(self.options))
        self.options[option] = not self.options[option]

    def harm(self, first_manifest):
        """What git, an editor and a tidy user do to a built site."""
        site, kind = self.folder / "site", self.chance.choice(["bytes", "conflict", "older", "cache", "none"])
        if kind == "bytes":
            for path in (*site.glob("*/*.html"), *site.glob("data/**/*.js"), *site.glob("*.pdf")):
                path.write_bytes(path.read_bytes() + b"\r\n")
        elif kind == "cache":
            shutil.rmtree(self.folder / ".papershelf-cache")
        elif kind != "none":
            write(site, {manifest.NAME: first_manifest if kind == "older" else "<<<<<<< HEAD\n"})

    def build(self, zipped=False):
        self.save()
        report, archive = Report(), self.folder / "site.zip" if zipped else None
        try:
            building.build(load_config(None, report), report, Options(archive=archive))
        except Stopped:
            pytest.fail("\n".join(map(str, report.messages)))

    def leaks(self):
        """A name that was corrected on a published paper may stay, as the address of a redirect."""
        shown = [number for number in PAPERS if self.state[number] == "shown"]
        named = [part for part in ("author", "topic", "verdict") if self.options.get(part, True)]
        renamed = {mark(n, part, old) for n in shown for part in named for old in range(self.edition[n])}
        return traces(self.folder, self.written - self.public() - renamed)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("seed", range(3))
def test_no_history_leaves_a_trace_of_what_is_not_published(folder, seed):
    history = History(folder, seed)
    history.build(zipped=True)
    first_manifest = (folder / "site" / manifest.NAME).read_bytes()
    for _ in range(5):
        history.harm(first_manifest)
        history.change()
        history.build(zipped=history.chance.random() < 0.3)
        assert not (leaks := history.leaks()), str(leaks)
    assert traces(folder, history.public()).keys() == history.public()


def test_the_search_finds_a_leak_in_every_kind_of_file(folder, monkeypatch):
    history = History(folder, 0)
    history.build(zipped=True)
    history.state[3] = "hidden"
    monkeypatch.setattr(swap, "_remove", lambda *_: None)
    monkeypatch.setattr(building, "outdated_zip", lambda site: None)
    history.build()
    places = {name.partition("/")[0] for name in history.leaks()[mark(3, "title")]}
    assert places >= {"papers", "data", "pagefind", "offline", "site.zip"}


def test_pages_that_no_manifest_lists_go_and_another_catalogue_stays(folder):
    history = History(folder, 0)
    history.build()
    first = files_of(folder / "site")
    history.state[3], history.options["verdict"] = "hidden", False
    history.build()
    second = files_of(folder / "site")
    write(folder / "site", {name: first[name] for name in first.keys() - second if ".pdf" not in name})
    theirs = {f"2025/{name}": data for name, data in first.items()} | {"papers/mine.html": b"<p>Mine"}
    write(folder / "site", theirs)
    assert papershelf.build().changed
    assert files_of(folder / "site") == second | theirs
