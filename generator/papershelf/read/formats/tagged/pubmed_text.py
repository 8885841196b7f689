"""PubMed's "Abstract (text)": for each article, paragraphs in a fixed order that end with its PMID."""

import re
from collections.abc import Iterator, Sequence

from papershelf.read.formats.typed.paragraphs import Paragraph, joined, paragraphs
from papershelf.reader import Reader, Row, SourceFile

_CITATION = re.compile(
    r"(?:\d+[.:] )?(?P<venue>[^\n]{2,200}?)\. (?P<date>(?:1[89]|20)\d\d(?: [A-Z][a-z]{2}(?: \d\d?)?)?)"
    r"[^;:.]{0,20}"
    r"(?:;(?P<volume>[^(:.]*)(?:\((?P<issue>[^()]*)\))?)?(?::(?P<pages>[^.]*))?\.(?: |$)"
)
_IDENTIFIER = re.compile(r"(DOI|PMID): (\S+)")
_NOT_THE_ABSTRACT = re.compile(
    r"Author information:|Collaborators:|©|Copyright|\(c\) \d|Published by|This article is protected"
    r"|(?:Comment|Erratum|Update|Retraction|Republished|Expression of concern) (?:in|on|of|for|from)\b"
    r"|\[Article in |Conflict of interest|DOI: |PMCID: |PMID: "
)


def _sniff(file: SourceFile) -> bool:
    first = " ".join(file.head[:1000].partition("\n\n")[0].split())
    is_start = _CITATION.match(first) or re.match(r"1\. ", first)
    return bool(is_start and re.search(r"^(?:\n|DOI: .*\n|PMCID: .*\n)PMID: \d", file.head, re.MULTILINE))


def read(file: SourceFile) -> Iterator[Row]:
    article: list[Paragraph] = []
    for lines in paragraphs(file.text):
        if article or not lines[0].text.startswith("Conflict of interest"):
            article.append(lines)
        if lines[-1].text.startswith("PMID: "):
            yield _row(article)
            article = []
    if article:
        file.reject(article[0][0].number, "this article has no PMID line, so it is left out; export it again")


def _row(article: Sequence[Paragraph]) -> Row:
    # A conflict of interest statement may leave further paragraphs before the numbered citation.
    start = next((at for at, lines in enumerate(article) if re.match(r"\d+[.:] ", lines[0].text)), 0)
    texts = [joined(lines) for lines in article[start:] if not lines[0].text.endswith("RETRACTED ARTICLE")]
    citation = _CITATION.match(texts[0]) if texts else None
    cells: dict[str, object] = dict(citation.groupdict("")) if citation else {}
    kept = [text for text in texts[bool(citation) :] if not _NOT_THE_ABSTRACT.match(text)]
    title, authors, *abstract = [*kept, "", ""]
    cells |= {
        "title": re.sub(r"^\d+\. ", "", title).removesuffix("."),
        "authors": "" if authors.startswith("[") else re.sub(r"\((?:\d+|#)\)|\.$", "", authors),
        "abstract": "\n\n".join(abstract),
        "type": "journal article" if citation else "",
    }
    return Row(article[start][0].number, cells | dict(_IDENTIFIER.findall(joined(article[-1]))))


PUBMED_TEXT = Reader("PubMed abstracts", (), read, _sniff)
