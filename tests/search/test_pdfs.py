"""Which PDFs a build reads, and what it says of those that it cannot."""

import pytest

import papershelf
from made_up_pdfs import pdf_of, with_password
from papershelf import pipeline
from papershelf.search.pdfs import text
from support import files_of, jsonl, write

GOOD = pdf_of([["Kilns cool slowly at night."], ["The glaze held ibu-", "profen and anti-", "HIV salts."]])


def test_a_word_that_a_line_broke_is_whole_again(tmp_path):
    write(tmp_path, {"a.pdf": GOOD})
    assert text.read_pdf(tmp_path / "a.pdf").pages[1] == "The glaze held ibuprofen and anti-HIV salts."


@pytest.mark.parametrize(
    ("limit", "value", "pages", "said"),
    [
        ("MOST_PAGES", 1, 1, "only the first 1 of its 2"),
        ("MOST_CHARACTERS", 20, 1, "only the first 1 of its 2"),
        ("MOST_BYTES", 100, 0, "is over"),
    ],
)
def test_past_a_limit_the_rest_is_left_out_and_said(tmp_path, monkeypatch, limit, value, pages, said):
    write(tmp_path, {"a.pdf": GOOD})
    monkeypatch.setattr(text, limit, value)
    read = text.read_pdf(tmp_path / "a.pdf")
    assert len(read.pages) == pages and said in read.problem


def test_each_bad_pdf_gets_one_note_and_no_pdf_is_read_twice(tmp_path, monkeypatch):
    pdfs = {"broken": b"%PDF-1.4 cut", "good": GOOD, "locked": with_password(GOOD), "scan": pdf_of([[]])}
    papers = [{"title": f"On the {name} kiln", "pdf": f"{name}.pdf"} for name in pdfs]
    write(tmp_path, {f"static/{name}.pdf": data for name, data in pdfs.items()})
    write(tmp_path, {"seeds/a.jsonl": jsonl(papers), "papershelf.yaml": "static: static"})
    monkeypatch.chdir(tmp_path)
    first = papershelf.build(strict=True)
    assert [str(message).split(" it is not searched, since it ") for message in first.messages] == [
        ["static/broken.pdf:", "cannot be read as a PDF"],
        ["static/locked.pdf:", "needs a password"],
        ["static/scan.pdf:", "has no text; if it is a scan, run OCR on it"],
    ]
    index = files_of(tmp_path / "site/data/pdfs")
    monkeypatch.setattr(pipeline, "read_pdf", pytest.fail)
    assert papershelf.build(title="Another").messages == first.messages
    assert files_of(tmp_path / "site/data/pdfs") == index != {}

    write(tmp_path, {"seeds/a.jsonl": jsonl([{"title": "On a kiln with no file"}])})
    papershelf.build()
    assert not (tmp_path / "site/data/pdfs").exists()
