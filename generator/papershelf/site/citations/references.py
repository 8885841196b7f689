"""Each paper's reference in a CSL style. This prepares pandoc's input and reads its output."""

import html
import json
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from papershelf.fields import Field
from papershelf.model import Paper, Person
from papershelf.site.citations import pandoc
from papershelf.site.citations.csl import csl_item
from papershelf.support.diagnostics import Location
from papershelf.text import RichText

# CSL takes tags in any text for markup, and has none for a name. So these private characters stand in for
# "<" and mark a member's name while pandoc works.
_LESS_THAN, _MEMBER = "\U000f0000", "\U000f0001"
_IN_A_VOLUME = ("article-journal", "paper-conference", "chapter")
_EMPHASIS = re.compile(r"<(em|i)>([^<]+)</\1>")
_ENTRY = re.compile(r'<div id="ref-(\d+)"[^>]*>(.*?)(?=<div id="ref-|\Z)', re.DOTALL)
_BLOCK = re.compile(r"\s*</?(?:div|p)\b[^>]*>\s*")
_TAG = re.compile(r"<[^>]*>")


class Cited(NamedTuple):
    """All that a paper's reference depends on, beside the style."""

    item: dict[str, Any]
    members: list[Person]
    remark: str


def cited(paper: Paper, fields: Sequence[Field]) -> Cited:
    item = csl_item(paper, "", fields)
    item = {
        name: _as_text(value) for name, value in item.items() if name not in ("abstract", "keyword", "status")
    }
    # In a journal or a book, styles would print the arXiv id as the article's number, in place of its pages.
    if item["type"] in _IN_A_VOLUME and item.get("number") == f"arXiv:{paper.publication.arxiv}":
        del item["number"]
    for _, words in _EMPHASIS.findall(paper.title.html):
        italic = _as_text(html.unescape(words))
        item["title"] = re.sub(
            rf"(?<![\w>]){re.escape(italic)}(?![\w<])", r"<i>\g<0></i>", str(item["title"]), count=1
        )
    names: Any = item.get("author", [])
    for name, person in zip(names, paper.authors, strict=False):
        if person.member:
            name["family" if "family" in name else "literal"] += _MEMBER
    if paper.et_al:
        names[-1] = {"literal": "others"}  # pandoc then writes the style's own "et al.".
    return Cited(item, [person for person in paper.authors if person.member], paper.refusal)


def format_references(papers: Sequence[Cited], style: str, where: Location) -> list[RichText]:
    """`style` is what `pandoc.standalone_style` gives."""
    items = [paper.item | {"id": str(at)} for at, paper in enumerate(papers)]
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "style.csl")).write_text(style, "utf-8")
        output = pandoc.run(
            ["--from=csljson", "--to=html", "--citeproc", f"--csl={file}"], json.dumps(items), where
        )
    entries = dict(_ENTRY.findall(output.decode()))
    return [_finished(entries.get(str(at), ""), paper) for at, paper in enumerate(papers)]


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _as_text(part) for name, part in value.items()}
    if isinstance(value, list):
        return list(map(_as_text, value))
    return value.replace("<", _LESS_THAN) if isinstance(value, str) else value


def _finished(entry: str, paper: Cited) -> RichText:
    entry = " ".join(_BLOCK.sub(" ", entry).split()).replace(_LESS_THAN, "&lt;")
    for member in paper.members:
        entry = re.sub(
            _name_pattern(member), lambda name: f"<b>{name[0].replace(_MEMBER, '')}</b>", entry, count=1
        )
    # Few styles print a status, and a retraction must not go unseen.
    entry = entry.replace(_MEMBER, "") + (f" [{paper.remark}]" if paper.remark else "")
    return RichText(entry, html.unescape(_TAG.sub("", entry)))


def _name_pattern(person: Person) -> re.Pattern[str]:
    """Fits the marked name in either order, with its given names whole or as initials."""

    def literal(text: str) -> str:
        return re.escape(html.escape(text, quote=False)).replace("'", "['’]")

    parts = re.findall(r"[^\s.-]+", person.given)
    given = r"[\s-]*".join(rf"{literal(part[0])}(?:{literal(part[1:])})?\.?" for part in parts)
    *particles, last = person.family.split()
    family = "".join(rf"(?:{literal(word)}\s)?" for word in particles) + literal(last) + _MEMBER
    forms = rf"\b{given}\s*{family}|{family},?\s*{given}(?!\w)|" if given else ""
    return re.compile(forms + family, re.IGNORECASE)
