"""Files that people give by mistake. Each is refused with what to do, and never read as an abstract."""

import re
from collections import Counter
from typing import NoReturn

from papershelf.read.formats.typed.labels import SECTION
from papershelf.reader import Reader, SourceFile, quoted

_BY_FIRST_BYTES = {
    b"%PDF-": "is a PDF; read it with `papershelf add`, or export the reference as BibTeX or RIS",
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Office file; save it as .xlsx, CSV or plain text",
    b"PK\x03\x04": "is a zip archive or an Office document; unpack it, or save it as plain text",
    b"{\\rtf": "is rich text (RTF); save it as plain text",
    b"SQLite format 3": "is a database; export the references from their program as BibTeX or RIS",
    b"version https://git-lfs": "is a Git LFS pointer and not the file itself; run `git lfs pull`",
}
_HTML = re.compile(r"(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?<(?:!doctype html|html|head|body)\b", re.I)
_COLOUR_CODE = re.compile(rb"\x1b\[[\d;]*m")
_LATEX = re.compile(r"\A(?:\s*%.*\n){0,200}\s*\\(?:documentclass\b|title\{)")
_TAG = re.compile(
    r"[ \t]*(%\S |#[*@!%a-z]|=?\d{3} |[A-Z][A-Z\d]{1,3}(?: {1,3}- |[-:] | )"
    r"|[{\[<][\w -]{1,30}[}\]>]|[\w -]{1,25}[:：=] ?)"
)


def _problem(file: SourceFile) -> str:
    for start, problem in _BY_FIRST_BYTES.items():
        if file.data.startswith(start):
            return problem
    if not file.text and _COLOUR_CODE.search(file.data, 0, 4096):
        return "holds a terminal's colour codes; save the program's output again, with its colours turned off"
    if not file.text:
        return "is binary data, not text; give a text file, or an export such as BibTeX, RIS or CSV"
    if _LATEX.search(file.head):
        return (
            'is a LaTeX document; copy each paper to a text file, after "Title:", "Authors:" and "Abstract:"'
        )
    if _HTML.match(file.head):
        problem = "this is a web page, perhaps a sign-in or a browser check saved in place of the data"
        return f"{problem}; open the address in a browser and save the export"
    return ""


def _refuse(file: SourceFile) -> NoReturn:
    raise file.error(None, _problem(file))


def _unknown_tags(file: SourceFile) -> list[str]:
    """The tags of a text whose lines mostly start with one, if none of them is a label that we know."""
    lines = [line for line in file.head.split("\n", 500)[:500] if line.strip()]
    tags = Counter(
        found[1].strip() for line in lines if (found := _TAG.match(line)) and not SECTION.match(line)
    )
    if file.suffix in (".csv", ".tsv") or file.fields(tag for tag in tags if tag[-1] in ":：") & {
        "title",
        "abstract",
    }:
        return []
    # Titles start with "BERT:" or "GAN " too, but each with its own.
    sure = [tag for tag, count in tags.items() if count > 1 or re.search(r"^%|^\w+ +-$|^\{|^=\d", tag)]
    unindented = sum(not line[0].isspace() and not line[0].islower() for line in lines)
    return sure if len(sure) > 2 and 2 * sum(tags[tag] for tag in sure) > unindented else []


def _refuse_tags(file: SourceFile) -> NoReturn:
    tags = _unknown_tags(file)
    line = file.text.count("\n", 0, file.text.find(tags[0])) + 1
    problem = f"this is a tagged format that papershelf does not know ({', '.join(map(quoted, tags[:4]))})"
    raise file.error(line, f"{problem}; export it as RIS or BibTeX, or map its labels under `columns`")


UNKNOWN_TAGS = Reader("unknown tags", (), _refuse_tags, lambda file: bool(_unknown_tags(file)))
NO_SOURCE = Reader("no source", (), _refuse, lambda file: bool(_problem(file)))
