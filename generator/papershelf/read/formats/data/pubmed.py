"""The cells of an article or a book's chapter in PubMed's XML."""

from xml.etree.ElementTree import Element

# The first path that holds text counts. Those of books come last.
_PATHS = {
    "ArticleTitle": "*/Article/ArticleTitle */Article/VernacularTitle */ArticleTitle */Book/BookTitle",
    "JournalTitle": "*/Article/Journal/Title */Book/BookTitle",
    "Volume": "*/Article/Journal/JournalIssue/Volume",
    "Issue": "*/Article/Journal/JournalIssue/Issue",
    "Pagination": "*/Article/Pagination/MedlinePgn",
    "PublicationType": "*/Article/PublicationTypeList/PublicationType",
    "PMID": "*/PMID",
    "DOI": "PubmedData/ArticleIdList/ArticleId[@IdType='doi']",
}
_INLINE_TAGS = frozenset({"i", "b", "u", "sub", "sup"})


def cells(item: Element) -> dict[str, object]:
    found: dict[str, object] = {
        name: next(filter(None, map(_text, _all(item, paths))), "") for name, paths in _PATHS.items()
    }
    date = _all(item, "*/Article/Journal/JournalIssue/PubDate/* */Book/PubDate/*")
    found["PubDate"] = " ".join(map(_text, date))
    found["AbstractText"] = [
        f"{section.get('Label')}: {_text(section)}" if section.get("Label") else _text(section)
        for section in _all(item, "*/Article/Abstract/AbstractText */Abstract/AbstractText")
    ]
    authors = _all(item, "*/Article/AuthorList/Author */AuthorList/Author")
    found["AuthorList"] = [{part.tag: _text(part) for part in author} for author in authors]
    found["Keyword"] = list(map(_text, _all(item, "*/KeywordList/Keyword")))
    found["MeSH terms"] = list(map(_text, _all(item, "*/*/MeshHeading/DescriptorName")))
    kinds = map(_text, _all(item, _PATHS["PublicationType"]))
    if "Retracted Publication" in kinds or _all(item, "*/*/CommentsCorrections[@RefType='RetractionIn']"):
        found["retracted"] = True
    return found


def _all(item: Element, paths: str) -> list[Element]:
    return [element for path in paths.split() for element in item.iterfind(path)]


def _text(element: Element) -> str:
    return _marked_up(element).strip()


def _marked_up(element: Element) -> str:
    """With its inline tags: without them, 10<sup>3</sup> would read 103."""
    inner = "".join([element.text or "", *(_marked_up(child) + (child.tail or "") for child in element)])
    return f"<{element.tag}>{inner}</{element.tag}>" if element.tag in _INLINE_TAGS else inner
