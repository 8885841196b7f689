"""Markup is read by a reader that knows it, or refused. It never becomes typed text."""

import pytest

ABSTRACT = (
    "Glazes crack when kilns cool quickly. We cooled forty kilns slowly and none of the glazes cracked."
)
RDF = f"""<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<bib:Article rdf:about="#item_1">
  <z:itemType>journalArticle</z:itemType>
  <dcterms:isPartOf rdf:resource="urn:issn:0000-0000"/>
  <bib:authors><rdf:Seq>
    <rdf:li><foaf:Person>
      <foaf:surname>van Lee</foaf:surname><foaf:givenName>Ann</foaf:givenName></foaf:Person></rdf:li>
    <rdf:li><foaf:Person><foaf:surname>Blue Kiln Works</foaf:surname></foaf:Person></rdf:li>
  </rdf:Seq></bib:authors>
  <dc:subject>glazes</dc:subject>
  <dc:title>Slow Kilns</dc:title><dcterms:abstract>{ABSTRACT}</dcterms:abstract>
  <dc:date>2021/03/04</dc:date><bib:pages>10-19</bib:pages>
  <dc:description>quoxfell doubts it</dc:description>
</bib:Article>
<bib:Journal rdf:about="urn:issn:0000-0000">
  <dc:title>Journal of Clay</dc:title><prism:volume>5</prism:volume>
  <dc:identifier>ISSN 0000-0000</dc:identifier><dc:identifier>DOI 10.1000/kiln</dc:identifier>
</bib:Journal>
<rdf:Description rdf:about="#item_4">
  <z:itemType>conferencePaper</z:itemType><dc:title>Fast Wheels</dc:title>
  <dcterms:isPartOf><bib:Journal><dc:title>Proceedings of Pottery</dc:title></bib:Journal></dcterms:isPartOf>
</rdf:Description>
<bib:Memo rdf:about="#item_2"><rdf:value>quoxfell thinks so too</rdf:value></bib:Memo>
<z:Attachment rdf:about="#item_3">
  <z:itemType>attachment</z:itemType><dc:title>quoxfell</dc:title></z:Attachment>
</rdf:RDF>"""


@pytest.mark.parametrize("name", ["library.rdf", "library.txt"])
def test_zoteros_rdf_gives_its_papers_and_none_of_its_notes(read, name):
    result = read(name, RDF)
    article, talk = result.records
    assert (article.title, article.abstract, article.keywords) == ("Slow Kilns", ABSTRACT, ("glazes",))
    assert [(one.given, one.family) for one in article.authors] == [
        ("Ann", "van Lee"),
        ("", "Blue Kiln Works"),
    ]
    wanted = {
        "venue": "Journal of Clay",
        "volume": "5",
        "year": 2021,
        "doi": "10.1000/kiln",
        "pages": "10–19",
    }
    assert wanted.items() <= article.fields.items()
    assert (talk.fields["type"], talk.fields["venue"]) == ("paper-conference", "Proceedings of Pottery")
    assert result.left_out == {"note": 1, "attachment": 1}
    assert "quoxfell" not in repr(result.records)


@pytest.mark.parametrize(
    ("content", "line", "language"),
    [
        (f"<mods>\n<abstract>{ABSTRACT}</abstract>\n</mods>", 1, "HTML or XML"),
        (f'Exported today\n\n<div class="paper"><p>{ABSTRACT}</p></div>', 3, "HTML or XML"),
        (f"{ABSTRACT}\n\n<!-- ask Bo first -->", 3, "HTML or XML"),
        (f'@prefix dc: <http://purl.org/dc/> .\n<a> dc:abstract "{ABSTRACT}" .', 1, "Turtle"),
        ("* {{cite journal |title=Slow Kilns |last=Lee}}", 1, "wiki markup"),
        ("\\begin{thebibliography}{9}\n\\bibitem{a} A. Lee. Slow kilns. % doubtful\n", 1, "LaTeX"),
        (f"* Slow Kilns\n:PROPERTIES:\n:NOTE: doubtful\n:END:\n{ABSTRACT}", 2, "Org mode"),
        (f'[[papers]]\nname = "Slow Kilns"\ntext = "{ABSTRACT}"', 1, "TOML"),
        (f"INSERT INTO papers VALUES ('Slow Kilns', '{ABSTRACT}');", 1, "SQL"),
        (f"BEGIN:VCALENDAR\nBEGIN:VEVENT\nDESCRIPTION:{ABSTRACT}\nEND:VEVENT", 1, "calendar"),
        (f'const papers = [\n{{name: "Slow Kilns", text: "{ABSTRACT}"}}];', 1, "program code"),
        (f'paper {{\n  name => "Slow Kilns"\n  text => "{ABSTRACT}"\n}}\n', 2, "structured data"),
    ],
)
def test_other_markup_is_refused_by_name_at_its_line(read, content, line, language):
    result = read("export.txt", content)
    assert result.error.startswith(f"export.txt:{line}: ") and language in result.error
    assert not result.records


def test_the_rdf_of_another_program_is_refused(read):
    assert 'root "RDF"' in read("a.rdf", "<rdf:RDF><bibo:Note>Doubtful</bibo:Note></rdf:RDF>").error


def test_a_suffix_is_enough_to_name_markup(read):
    assert "reStructuredText" in read("list.rst", f"Slow Kilns\n==========\n\n{ABSTRACT}").error


@pytest.mark.parametrize("opening", ["<b>Background:</b> ", "<p>", "<5% of pots survive. ", "$x = [0, 1]$. "])
def test_an_abstract_may_still_open_with_markup(read, opening):
    assert len(read("a.txt", f"{opening}{ABSTRACT}\n\n{opening}So do tiles. {ABSTRACT}").records) == 2
