"""Which format a text is in: by its content first, and then by its file's name."""

import re
from enum import StrEnum
from pathlib import PurePath

from papershelf.readers.columns import FieldTable
from papershelf.readers.formats import delimited, tagged


class Format(StrEnum):
    PLAIN = "plain text"
    BIBTEX = "BibTeX"
    RIS = "RIS"
    MEDLINE = "MEDLINE"
    WEB_OF_SCIENCE = "Web of Science"
    ENDNOTE = "EndNote tagged"
    CSV = "CSV"
    TSV = "TSV"
    XLSX = "xlsx"
    JSON = "JSON"
    JSON_LINES = "JSON Lines"
    YAML = "YAML"
    MARKDOWN = "Markdown"
    XML = "XML"
    HTML = "HTML"


_SUFFIXES = {
    Format.PLAIN: ".txt .text .md .markdown",
    Format.BIBTEX: ".bib .bibtex .biblatex",
    Format.RIS: ".ris",
    Format.MEDLINE: ".nbib .medline",
    Format.WEB_OF_SCIENCE: ".ciw .isi",
    Format.ENDNOTE: ".enw .endf",
    Format.CSV: ".csv",
    Format.TSV: ".tsv .tab",
    Format.XLSX: ".xlsx .xlsm .xls",
    Format.JSON: ".json",
    Format.JSON_LINES: ".jsonl .ndjson",
    Format.YAML: ".yaml .yml",
    Format.XML: ".xml .atom",
}
_BY_SUFFIX = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_BY_DIALECT = {
    "ris": Format.RIS,
    "medline": Format.MEDLINE,
    "wos": Format.WEB_OF_SCIENCE,
    "refer": Format.ENDNOTE,
}
DIALECTS = {kind: dialect for dialect, kind in _BY_DIALECT.items()}

HEAD = 200_000
_FENCE = re.compile(r"(\s*)```\w*[ \t]*(?=\n)")
_HTML = re.compile(r"(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?<(?:!doctype html|html|head|body)\b", re.I)
_XML = re.compile(r"<\?xml|<!DOCTYPE |<(?:feed|Workbook|PubmedArticleSet|xml)[\s>]")
_JSON = re.compile(r"\{\s*(?:\"[^\n\"]*\"\s*:|\})|\[\s*(?:\{\s*[\"}]|\[\s*\{|\]\s*$|\"[^\n]*\"\s*[,\]])")
_BIBTEX = re.compile(
    r"^[ \t]*@(?:(?i:string|preamble|comment)\s*[{(]|\w+\s*[{(][^\n,=]{0,200},\s*[\w-]+\s*=)", re.MULTILINE
)
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:[ \t]*(?:#.*)?\n)*[\w\"'-]+ ?:|\+\+\+[ \t]*\n")
_YAML = re.compile(
    r"(?:(?:#.*|---|%YAML.*|[ \t]*)\n)*+(?:-\s+[a-z_-]+: |[\w-]+:[ \t]*\n+ *(?:- | )[\w-]+:\s)"
)
_MOST_TEXT_BEFORE_BIBTEX = 300


def suffix_of(name: str) -> str:
    """A file's suffix, looking through that of its compression."""
    return PurePath(re.sub(r"\.(?:gz|xz|bz2)$", "", name.lower())).suffix


def by_name(name: str) -> Format | None:
    return _BY_SUFFIX.get(suffix_of(name))


def without_fence(text: str) -> str:
    """Data that was copied from a README with the code fence around it. Lines keep their numbers."""
    fence = _FENCE.match(text)
    if not fence or not text.rstrip().endswith("\n```"):
        return text
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```")


def detect(text: str, name: str, table: FieldTable) -> Format:
    head = text[:HEAD].lstrip()
    named = by_name(name)
    if _HTML.match(head):
        return Format.HTML
    if _XML.match(head):
        return Format.XML
    if named is Format.YAML and not head.startswith(("@", "TY ", "{")):
        return named
    if _JSON.match(head) or (named in (Format.JSON, Format.JSON_LINES) and head.startswith(("{", "["))):
        return Format.JSON_LINES if _has_a_value_a_line(head, named) else Format.JSON
    if _FRONT_MATTER.match(head):
        return Format.MARKDOWN
    if _is_bibtex(head, named):
        return Format.BIBTEX
    if dialect := tagged.dialect_of(head):
        return _BY_DIALECT[dialect]
    if delimiter := delimited.delimiter_of(head, table, sure=named in (Format.CSV, Format.TSV, Format.XLSX)):
        return Format.TSV if delimiter == "\t" else Format.CSV
    if _YAML.match(head) and suffix_of(name) not in (".md", ".markdown"):
        return Format.YAML
    return named or Format.PLAIN


def _has_a_value_a_line(head: str, named: Format | None) -> bool:
    lines = [line for line in map(str.strip, head.split("\n", 20)[:20]) if line]
    whole = sum(line.startswith("{") and line.endswith(("}", "},")) for line in lines)
    if lines[0] in ("{", "[") or (lines[0].startswith("[") and not lines[0].endswith("]")):
        return False
    if named is Format.JSON_LINES:
        return len(lines) == 1 or whole > 0 or all(line.startswith(("{", "[")) for line in lines)
    return len(lines) > 1 and lines[0].endswith("}") and 2 * whole >= len(lines)


def _is_bibtex(head: str, named: Format | None) -> bool:
    entry = _BIBTEX.search(head)
    if not entry:
        return False
    before = [line for line in head[: entry.start()].split("\n") if line.strip()[:1] not in ("", "%")]
    if named is Format.BIBTEX or not before:
        return True
    return named in (None, Format.PLAIN) and sum(map(len, before)) < _MOST_TEXT_BEFORE_BIBTEX
