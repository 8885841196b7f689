import pytest

from papershelf.config import Config
from papershelf.read.folders import source_files

TEXT = "We fire clay in a kiln.\n"
ARXIV_ERROR = "<feed><entry><id>http://arxiv.org/api/errors#x</id><summary>bad id</summary></entry></feed>"


def test_a_folder_is_read_in_order_and_says_what_it_skips(read, tmp_path):
    sources = ["a/z.txt", "abstracts", "b.txt", "c.export"]
    skipped = ["README.md", "curation.yaml", "meta.bib", "mine.yaml", "paper.pdf", "site/x.txt"]
    files = dict.fromkeys([*reversed(sources), *skipped, ".hidden.txt", ".git/x.txt", "~$a.xlsx"], TEXT)
    files["c.export"] = "TY  - JOUR\nTI  - A\nER  - \n"
    result = read(files, paths=["."], file=tmp_path / "mine.yaml", metadata=(tmp_path / "meta.bib",))
    assert [source.file for source in result.sources] == sources
    assert [note.partition(":")[0] for note in result.said("note")] == [*skipped[:-1], "site"]


def test_a_file_is_read_once(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    assert source_files([tmp_path / "a.txt", tmp_path], Config(tmp_path, (), tmp_path / "site").reading) == [
        tmp_path / "a.txt"
    ]


def test_a_link_does_not_lead_out_of_a_folder(read, tmp_path):
    read({"outside.txt": TEXT, "seeds/a.txt": TEXT})
    try:
        (tmp_path / "seeds/b.txt").symlink_to(tmp_path / "outside.txt")
        (tmp_path / "seeds/loop").symlink_to(tmp_path / "seeds/loop")
    except OSError:
        pytest.skip("this account may not make links")
    result = read({}, paths=["seeds"])
    assert (len(result.records), len(result.said("warning"))) == (1, 2)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "", "a.txt: the file is empty"),
        ("a.txt", b"\xef\xbb\xbf \r\n", "a.txt: the file is empty"),
        ("a.txt", "ICML 2026 Papers\n", "a.txt: no papers found"),
        ("a.txt", bytes(range(256)), "a.txt: is binary"),
        ("a.bib", "% nothing\n", "a.bib: no papers found"),
        ("a.ris", TEXT, "a.ris: no papers found"),
        ("a.json", "<!DOCTYPE html><html>Checking your browser", "a.json: this is a web page"),
        ("a.json", '[\n{"title": "A"},\n{"title": "B', "a.json:3: not valid JSON"),
        ("a.json", '{"notes": []}', "a.json: no papers found"),
        ("a.json", '[{"opus": "A"}]', "a.json: no papers found in this JSON file, whose fields include opus"),
        ("a.yaml", "- title: A\n  title: B\n", 'a.yaml:2: "title" is already set'),
        ("a.md", "---\ntitle: A\n", "a.md:1: the front matter never ends"),
        ("a.xml", ARXIV_ERROR, 'a.xml:1: arXiv answered with an error, "bad id"'),
        ("a.xml", "<feed>\n<entry>", "a.xml:2: not valid XML"),
        ("a.xlsx", TEXT, "a.xlsx: is named as a workbook"),
    ],
    ids=lambda _: "",
)
def test_a_bad_file_is_named_and_the_others_are_still_read(read, name, content, message):
    result = read({name: content, "good.txt": TEXT})
    assert result.error.startswith(message)
    assert result.abstracts == [TEXT.strip()]


def test_a_missing_file_and_an_empty_folder(read, tmp_path):
    (tmp_path / "empty").mkdir()
    empty, missing = read({}, paths=["gone.txt", "empty"]).said("error")
    assert empty.startswith("empty: this folder has no source files")
    assert missing.startswith("gone.txt: no such file")


def test_bad_records_are_reported_by_line_and_counted(read):
    result = read("a.jsonl", '{"title": "A\n{"title": "B"}\n\n{"year": 2024}\n7\n')
    assert (result.titles, result.left_out) == (["B"], {"unreadable": 2, "no title or abstract": 1})
    assert sorted(warning.split(":")[1] for warning in result.said("warning")) == ["1", "4", "5"]


def test_a_file_may_be_left_out_whole(read):
    rejected = {"a.csv": "title,status\nA,Reject\n"}
    assert not read(rejected | {"b.txt": TEXT}).report.messages
