"""RIS is written in the browser: see tests/browser/test_desk_formats.py."""

import json
import subprocess

from hypothesis import given, settings

from cited_papers import assert_reads_back, bibliography, cite_data, seeded, shelves
from papershelf.site.citations import citation_keys
from support import find_tool

STYLE = """
ENTRY {author title} {} {}
INTEGERS {n}
FUNCTION {default.type} {
  "key " cite$ * write$ newline$
  title "t" change.case$ write$ newline$
  author empty$ { #0 } { author num.names$ } if$ 'n :=
  "names " n int.to.str$ * write$ newline$
  { n #0 > } { "family " author n "{vv }{ll}" format.name$ * write$ newline$ n #1 - 'n := } while$
}
FUNCTION {article} {default.type}
FUNCTION {incollection} {default.type}
FUNCTION {inproceedings} {default.type}
FUNCTION {misc} {default.type}
FUNCTION {phdthesis} {default.type}
FUNCTION {techreport} {default.type}
READ
ITERATE {call.type$}
"""


@seeded
@given(papers=shelves())
def test_bibtex_reads_back_to_the_same_papers(tmp_path, papers):
    assert_reads_back(tmp_path / "papers.bib", bibliography(papers, citation_keys(papers)).decode(), papers)


@seeded
@given(papers=shelves())
def test_csl_json_reads_back_to_the_same_papers(tmp_path, papers):
    keys = citation_keys(papers)
    items = [cite_data(paper, keys[paper.id])["csl"] for paper in papers]
    assert_reads_back(tmp_path / "papers.json", json.dumps(items), papers)


def test_bibtex_itself_accepts_the_bibliography(tmp_path, monkeypatch):
    bibtex = find_tool("bibtex")
    # Without a TeX distribution around it, BibTeX has no search path.
    monkeypatch.setenv("BSTINPUTS", ".")
    monkeypatch.setenv("BIBINPUTS", ".")
    (tmp_path / "probe.bst").write_text(STYLE, "utf-8")
    (tmp_path / "probe.aux").write_text("\\citation{*}\n\\bibstyle{probe}\n\\bibdata{papers}\n", "utf-8")

    @settings(seeded, max_examples=25)
    @given(papers=shelves())
    def check(papers):
        keys = citation_keys(papers)
        (tmp_path / "papers.bib").write_bytes(bibliography(papers, keys))
        run = subprocess.run([bibtex, "probe"], cwd=tmp_path, capture_output=True, encoding="latin-1")
        assert (run.returncode, "Warning" in run.stdout) == (0, False), run.stdout
        output = (tmp_path / "probe.bbl").read_text("latin-1")
        lines = output.splitlines()
        assert [line[4:] for line in lines if line.startswith("key ")] == list(keys.values())
        assert [int(line[6:]) for line in lines if line.startswith("names ")] == [
            len(paper.authors) for paper in papers
        ]
        assert "fedkiln" not in output and "o(n" not in output
        assert ("family Van" in output) == any("Oolen" in str(paper.authors) for paper in papers)

    check()
