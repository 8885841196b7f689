"""Finds the DOIs, arXiv ids and PMIDs in what people type, paste and keep in lists."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple
from urllib.parse import unquote

from papershelf.model import Record
from papershelf.read.columns.table import FieldTable
from papershelf.read.values.identifiers import ARXIV_DOI, find_arxiv, find_doi, named_arxiv
from papershelf.reader import quoted
from papershelf.support.diagnostics import InputError, Location, Report

_LONGEST_HEADER = 10_000
_LONGEST_WORD = 2_000
_LONGEST_DOI = 300
_HEADER_LINES = 10
_ID_COLUMNS = ("doi", "arxiv", "pmid", "url")

_COMMENT = re.compile(r"(?:^|\s)(?:#|//|%)(?:\s.*|$)|^\s*(?:#|//|%).*")
_LIST_MARK = re.compile(r"^\s*(?:[-*+•]|\d{1,4}[.)]|\[\d{1,4}\])\s+")
_LABEL = re.compile(r"\b(pmid|pubmed(?: id)?|arxiv)\s*[:=]?\s+(?=\d|[a-z-]+/)", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"""[\s|"“”‘’`、。,]+|\]\(|;(?!2-)""")
"""An old kind of DOI ends as in `3.0.CO;2-1`."""
_PMID = re.compile(
    r"(?:^pmid:?|pubmed\.ncbi\.nlm\.nih\.gov/|ncbi\.nlm\.nih\.gov/pubmed/|europepmc\.org/\w+/med/)"
    r"([1-9][0-9]{0,8})(?!\w)",
    re.IGNORECASE,
)
_THOUSANDS_MARK = re.compile(r"(?<=\d)[,.'\s](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"[1-9][0-9]{0,8}")
# arXiv's numbers have had five digits since 2015. It refuses a whole batch for one id of another form.
_ARXIV = re.compile(
    r"((?:0[7-9]|1[0-4])(?:0[1-9]|1[0-2])\.[0-9]{4}|(?:1[5-9]|[2-9][0-9])(?:0[1-9]|1[0-2])\.[0-9]{5})(?:v\d+)?"
    r"|([a-z-]{2,8})(?:\.[a-z]{2})?(/[09][0-9](?:0[1-9]|1[0-2])[0-9]{3})(?:v\d+)?"
)
_ARXIV_MIRROR = re.compile(r"(?:huggingface\.co/papers|hf\.co/papers|(?:alphaxiv|ar5iv)\.org/\w+)/([\d.]+\d)")
_DOI_BY_HOST = {
    re.compile(r"nature\.com/articles/([\w.-]+?)(?:\.pdf)?(?:$|[/?#])"): "10.1038/",
    re.compile(r"aclanthology\.org/(\d{4}\.[\w-]+\.\d+|[A-Z](?:1[5-9])-\d{4})"): "10.18653/v1/",
}
_PAGE_OF_DOI = re.compile(
    r"(?:/(?:full|abstract|pdf|epdf|html|meta)|\.(?:full|abstract|pdf|html))+/?$|/$|&.*", re.IGNORECASE
)
_PREPRINT_VERSION = re.compile(r"^(10\.(?:1101|64898)/[\d.]+)v\d+.*")
_HYPHENS = str.maketrans(dict.fromkeys("‐‑‒–−", "-") | dict.fromkeys("\u200b\u200e\u200f\xad"))


class Identifier(NamedTuple):
    scheme: Literal["DOI", "arXiv", "PMID"]
    value: str
    """In lower case and without a version, so that two spellings of one identifier are equal."""

    def __str__(self) -> str:
        return f"{self.scheme} {self.value}"


def identifiers_of(record: Record) -> list[Identifier]:
    """Give the identifiers that a record states, or that its links to the paper itself hold."""
    publication = record.publication
    found = [_doi(publication.doi), _arxiv(publication.arxiv)]
    found.append(identifier_in(f"PMID:{record.fields.get('pmid')}"))
    found += [identifier_in(link.url) for link in record.links if link.kind in ("paper", "pdf", "link")]
    by_scheme = {identifier.scheme: identifier for identifier in reversed(found) if identifier}
    return [by_scheme[scheme] for scheme in ("DOI", "arXiv", "PMID") if scheme in by_scheme]


def identifier_in(word: str) -> Identifier | None:
    """Read one word as an identifier, bare or labelled, or as a link that holds one."""
    if found := _PMID.search(word):
        return Identifier("PMID", found[1])
    is_link = not word.lower().startswith(("10.", "doi:"))
    if doi := find_doi(unquote(word.split("#")[0]) if is_link else word):
        if is_link:
            doi = doi.partition("?")[0]
            doi = doi.rstrip("/") if "doi.org/" in word else _PAGE_OF_DOI.sub("", doi)
        return _doi(_PREPRINT_VERSION.sub(r"\1", doi))
    for pattern, prefix in _DOI_BY_HOST.items():
        if found := pattern.search(word):
            return _doi(prefix + found[1])
    mirrored = _ARXIV_MIRROR.search(word)
    return _arxiv(mirrored[1] if mirrored else named_arxiv(word) or word)


def identifiers_in(line: str, *, fewest_digits: int = 1) -> list[Identifier]:
    """Give every identifier in a line. A bare number is a PMID only among nothing but identifiers."""
    line = unicodedata.normalize("NFKC", line).translate(_HYPHENS)
    line = _LABEL.sub(lambda label: "arxiv:" if label[1][0] in "aA" else "pmid:", line)
    words = list(filter(None, map(_bare, _BETWEEN_WORDS.split(line))))
    found = [identifier_in(word) for word in words]
    with_numbers = [
        known
        or (Identifier("PMID", word) if _NUMBER.fullmatch(word) and len(word) >= fewest_digits else None)
        for word, known in zip(words, found, strict=True)
    ]
    return list(dict.fromkeys(filter(None, with_numbers if all(with_numbers) else found)))


def read_list(text: str, name: str, report: Report) -> list[tuple[Identifier, Location]]:
    """Read a list or a table of identifiers, and warn of the lines that hold none."""
    listed: list[tuple[Identifier, Location]] = []
    for number, line, found in _lines(text, name):
        where = Location(name, number)
        listed += [(identifier, where) for identifier in found]
        if not found and re.search(r"\w", line):
            # A line of words alone is a heading, but one with a number or a link was meant as a paper.
            tell = report.warn if re.search(r"\d|://", line) else report.note
            tell(where, f"{quoted(line.strip())} holds no DOI, arXiv id or PMID, and is left out")
    return listed


def _lines(text: str, name: str) -> Iterator[tuple[int, str, list[Identifier]]]:
    lines = text.split("\n")
    if table := _header(lines[:_HEADER_LINES]):
        start, delimiter, columns = table
        rows, number = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True), start + 1
        try:
            for row in rows:
                cells = (_in_cell(row[at].strip(), kind) for kind, at in columns if at < len(row))
                yield number, " ".join(row), next(filter(None, cells), [])
                number = start + rows.line_num + 1
        except csv.Error:
            raise InputError(
                Location(name, number), "this row never ends; close its quotation marks"
            ) from None
        return
    for number, line in enumerate(lines, 1):
        # A year or a row's number is no PMID, so a short one needs its label.
        line = _LIST_MARK.sub("", _COMMENT.sub("", line))
        yield number, line, identifiers_in(line, fewest_digits=5)


def _header(lines: list[str]) -> tuple[int, str, list[tuple[str, int]]] | None:
    """Find a table's header: the line after it, its delimiter, and each column of identifiers by kind."""
    table = FieldTable({})
    for number, line in enumerate(lines, 1):
        if identifiers_in(line[:_LONGEST_HEADER], fewest_digits=5):
            break
        delimiter = max(",;\t|", key=line.count)
        names = next(csv.reader([line[:_LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True))
        kinds = [table.fields([name]) for name in names]
        columns = [(kind, at) for kind in _ID_COLUMNS for at, held in enumerate(kinds) if kind in held]
        if columns and len(names) > 1:
            return number, delimiter, columns
    return None


def _in_cell(cell: str, kind: str) -> list[Identifier]:
    # A spreadsheet drops the closing zeros of an arXiv id, and writes a PMID as 123.0 or 23,657,305.
    if kind == "arxiv":
        cell = find_arxiv(cell) or cell
    if kind == "pmid":
        cell = _THOUSANDS_MARK.sub("", cell.removesuffix(".0"))
    return identifiers_in(cell, fewest_digits=1 if kind == "pmid" else 10)[:1]


def _bare(word: str) -> str:
    """Drop the brackets, emphasis and punctuation around a word. A DOI keeps the brackets that it opens."""
    word = word[:_LONGEST_WORD].lstrip("<[({*_'")
    while word.endswith(tuple(">]}*_'.:!")) or (word.endswith(")") and word.count(")") > word.count("(")):
        word = word[:-1]
    return word


def _doi(doi: str) -> Identifier | None:
    doi = doi.lower()
    if doi.startswith(ARXIV_DOI):
        return _arxiv(doi.removeprefix(ARXIV_DOI))
    return Identifier("DOI", doi) if 0 < len(doi) <= _LONGEST_DOI and doi.isprintable() else None


def _arxiv(text: str) -> Identifier | None:
    found = _ARXIV.fullmatch(text.lower())
    return Identifier("arXiv", found[1] or found[2] + found[3]) if found else None
