"""What a CSL style is given of a paper."""

from papershelf import load
from papershelf.site.citations.references import cited
from support import jsonl, write


def test_a_journal_article_that_is_also_on_arxiv_keeps_its_pages(tmp_path):
    records = [
        {"title": "Kilns", "journal": "Clay", "type": "article", "pages": "4-9", "arxiv": "2401.10000"},
        {"title": "Glazes", "arxiv": "2401.10001"},
    ]
    write(tmp_path, {"a.jsonl": jsonl(records)})
    loaded = load(tmp_path / "a.jsonl")
    numbers = [cited(paper, loaded.fields).item.get("number") for paper in loaded.papers]
    assert numbers == [None, "arXiv:2401.10001"]
