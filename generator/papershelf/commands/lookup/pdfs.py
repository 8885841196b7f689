"""Reads a paper's identifier, title and abstract from the first page of its PDF."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2  # type: ignore[import-untyped]

from papershelf.commands.lookup.id_lists import Identifier, identifiers_in
from papershelf.support.diagnostics import InputError, Location, display_path
from papershelf.text.whitespace import paragraphs
from papershelf.text.words import words

_MOST_CHARACTERS = 30_000
_MOST_CANDIDATES = 3
_MOST_HEAD_LINES = 12
_LONGEST_TITLE = 400
_FEWEST_ABSTRACT_WORDS = 30
_SIZE_TOLERANCE = 0.08
_WIDEST_LINE_SPACING = 3
_HEADING_SIZE = 1.3
_TITLE_SIZE_TOLERANCE = 0.25
_UPRIGHT = 0.7

_ARXIV_STAMP = re.compile(r"arXiv:\S+v\d+\s+(?:\[[\w.-]+\]\s+)?\d{1,2} [A-Z][a-z]{2} \d{4}")
_OWN_DOI = re.compile(r"(?:DOI|Digital Object Identifier)\b", re.IGNORECASE)
_REFERENCES = re.compile(
    r"(?:[\dIVX]+\.? )?(?:references?|bibliography|literature cited|works cited|参考文献):?$"
    r"|\[1\] ",
    re.IGNORECASE,
)
_ABSTRACT = re.compile(
    r"(?:a ?b ?s ?t ?r ?a ?c ?t|summary|zusammenfassung|résumé|resumen)(?:$|\s*[.:—–-]\s*|(?-i: (?=[A-Z])))"
    r"|摘\s*要[:：]?\s*",
    re.IGNORECASE,
)
_AFTER_ABSTRACT = re.compile(
    r"(?:[1I]\.?\s*)?(?:I ?NTRODUCTION|Introduction)\b|[1I]\.? +[A-Z][A-Za-z ]{3,40}$"
    r"|(?i:key ?words?\s*[:—–.]|index terms|ccs concepts|acm reference|jel )"
    r"|Key ?[wW]ords|KEY ?WORDS|©|关键词"
)
# What journals print around a title, and in the small print that follows an abstract on the page.
_KIND_OF_ARTICLE = re.compile(
    r"(?=[A-Z])(?i:(?:(?:original|research|review|regular|full[ -]length|short|brief) ){1,2}"
    r"(?:article|paper|report|communication|research|investigation)s?(?: open access)?|open access|article)"
)
_SMALL_PRINT = re.compile(
    r"\S@\S+\.\w|creativecommons|Creative Commons|CC[ -]BY|[Aa]ll rights reserved|[Oo]pen[- ]access article"
    r"|^\W*(?:Copyright|Correspond(?:ence|ing author)|E-?mail|Permission to make"
    r"|Citation:|Received:? \w+ \w+,? \d{4})"
    r"|^[\W\d]*(?:Department|Dept\.|School|Faculty|Institute) of [A-Z].*,"
)
# pdfium gives one of these for a hyphen at a line's end. It is a real one in "state-of-the-" or "self-".
_HYPHEN_AT_END = re.compile("[\x02\ufffe]")
_SOFT_HYPHEN = re.compile(r"(?<![\w-])(?!(?:self|non|well|high|low)\b)(\w*[^\W\d])[\x02\ufffe]\n(?=[a-z])")
_ACCENTS = dict(zip("¨´`ˆ˜ˇ", "\u0308\u0301\u0300\u0302\u0303\u030c", strict=True))
_ACCENT = re.compile(f"([{''.join(_ACCENTS)}])([aceinorsuyzıAEIOU])")


class _Line(NamedTuple):
    text: str
    size: float
    bottom: float


@dataclass(frozen=True, slots=True)
class FirstPage:
    title: str
    abstract: str
    head: str
    """The text above the abstract."""
    stated: tuple[Identifier, ...]
    """What arXiv's stamp or the file's metadata give as the paper's own identifier."""
    labelled: tuple[Identifier, ...]
    """The identifiers on lines that start with "DOI"."""
    mentioned: tuple[Identifier, ...]
    """Others in the file's name or above any references. These may be those of other works."""

    @property
    def candidates(self) -> list[Identifier]:
        return list(dict.fromkeys((*self.stated, *self.labelled, *self.mentioned)))[:_MOST_CANDIDATES]

    def is_headed(self, title: str) -> bool:
        """Whether the page has this title at its top, give or take a few words."""
        wanted, head = words(title), set(words(self.head))
        is_whole = "".join(wanted) in "".join(words(self.head))
        return bool(wanted) and (is_whole or sum(word in head for word in wanted) >= 0.8 * len(wanted))


def read_first_page(path: Path) -> FirstPage:
    where = Location(display_path(path))
    try:
        document = pypdfium2.PdfDocument(path)
        try:
            page = document[0].get_textpage()
            lines, metadata = _lines(page), document.get_metadata_dict()
            stamps = _ARXIV_STAMP.findall(page.get_text_range())
        finally:
            document.close()
    except (pypdfium2.PdfiumError, OSError, UnicodeError) as error:
        problem = "needs a password" if "password" in str(error).lower() else "is damaged, or is no PDF"
        raise InputError(where, f"{problem}, and is left out; give its DOI instead") from None

    lines = [
        line for line in lines if not (_ARXIV_STAMP.match(line.text) or _KIND_OF_ARTICLE.fullmatch(line.text))
    ]
    lines = list(takewhile(lambda line: not _REFERENCES.match(line.text), lines))
    start, abstract = _abstract(lines)
    body_size = median(line.size for line in lines) if lines else 0
    title = _title(lines[:start] or lines, body_size, metadata.get("Title", ""))
    return FirstPage(
        title,
        abstract,
        f"{title} {_joined(lines[: min(start, _MOST_HEAD_LINES)])}",
        _identifiers([*stamps, *(metadata.get(key, "") for key in ("Subject", "Title"))]),
        _identifiers([line.text for line in lines if _OWN_DOI.match(line.text)]),
        _identifiers([path.stem, *(line.text for line in lines)]),
    )


def _lines(page: pypdfium2.PdfTextPage) -> list[_Line]:
    """Group the upright characters by their height on the page.

    pdfium's own line ends will not do: it starts a line at each exponent, and none after a hyphen.
    """
    rows: list[list[_Line]] = []
    for at in range(min(page.count_chars(), _MOST_CHARACTERS)):
        text = page.get_text_range(at, 1)
        if not text.strip():
            if rows:
                rows[-1][-1] = rows[-1][-1]._replace(text=rows[-1][-1].text.strip() + " " * (text == " "))
        elif math.cos(pypdfium2.raw.FPDFText_GetCharAngle(page, at)) > _UPRIGHT:
            _, bottom, _, top = page.get_charbox(at, loose=True)
            letter = _Line(text, top - bottom, bottom)
            if not rows or abs(rows[-1][0].bottom - bottom) > 0.8 * max(rows[-1][0].size, letter.size):
                rows.append([])
            rows[-1].append(letter)
    return [
        _Line("".join(letter.text for letter in row).strip(), median(x.size for x in row), row[0].bottom)
        for row in rows
    ]


def _joined(lines: Sequence[_Line]) -> str:
    """Mend the words that line ends broke, and put TeX's separate accents on their letters."""
    text = _SOFT_HYPHEN.sub(r"\1", "\n".join(line.text for line in lines))
    text = paragraphs(_HYPHEN_AT_END.sub("-", text)).replace("\n", " ")
    text = _ACCENT.sub(lambda found: found[2].replace("ı", "i") + _ACCENTS[found[1]], text)
    return unicodedata.normalize("NFC", text)


def _identifiers(texts: Sequence[str]) -> tuple[Identifier, ...]:
    return tuple(found for text in texts for found in identifiers_in(text, fewest_digits=10))


def _same_size(first: _Line, second: _Line) -> bool:
    return abs(first.size - second.size) <= _SIZE_TOLERANCE * first.size


def _continues(line: _Line, previous: _Line) -> bool:
    is_near = abs(previous.bottom - line.bottom) < _WIDEST_LINE_SPACING * line.size
    starts_anew = _AFTER_ABSTRACT.match(line.text) or _SMALL_PRINT.search(line.text)
    return is_near and _same_size(previous, line) and not starts_anew


def _runs(lines: Sequence[_Line]) -> Iterator[tuple[int, str]]:
    """Give where each block of lines in one size starts, and its text."""
    starts = [at for at, line in enumerate(lines) if not (at and _continues(line, lines[at - 1]))]
    for start, end in pairwise([*starts, len(lines)]):
        yield start, _joined(lines[start:end])


def _abstract(lines: Sequence[_Line]) -> tuple[int, str]:
    """Find the text under the word "Abstract", or else the first long paragraph, and give its first line."""
    sizes = [line.size for line in lines] or [0]
    largest = max(*sizes, _HEADING_SIZE * median(sizes))
    for at, line in enumerate(lines):
        # A title can start with the word too, as in "Abstract Interpretation of Kilns".
        if (label := _ABSTRACT.match(line.text)) and (line.size < largest or not line.text[label.end() :]):
            rest = line._replace(text=line.text[label.end() :])
            return at, next(_runs([rest] * bool(rest.text) + list(lines[at + 1 :])), (0, ""))[1]
    for at, text in _runs(lines):
        if _AFTER_ABSTRACT.match(text) and lines[at].size < largest:
            return at, ""
        # A long list of authors or institutions has few words in lower case.
        if sum(word.islower() for word in text.split()) >= _FEWEST_ABSTRACT_WORDS and at:
            return at, text
    return len(lines), ""


def _title(lines: Sequence[_Line], body_size: float, stated: str) -> str:
    """Take the largest text, or the metadata's title if the page shows that and it is not cut short."""
    shown = _largest(lines, body_size)
    letters, own = "".join(words(shown)), "".join(words(stated))
    is_borne_out = len(words(stated)) > 2 and own in "".join(words(_joined(lines)))
    return stated.strip() if is_borne_out and (own == letters or own not in letters) else shown


def _largest(lines: Sequence[_Line], body_size: float) -> str:
    runs = [(at, text) for at, text in _runs(lines) if sum(map(str.isalpha, text)) > 3]
    # A journal's name can be larger than the title, but is seldom more than two words.
    large = _HEADING_SIZE * body_size
    runs = [(at, text) for at, text in runs if len(words(text)) > 2 and lines[at].size > large] or runs
    if not runs:
        return ""
    start, text = max(runs, key=lambda run: lines[run[0]].size)
    if len(text) > _LONGEST_TITLE or all(_same_size(lines[start], line) for line in lines):
        return lines[start].text.rstrip("*∗†‡ ")
    # The line above can measure another size, if it is in small capitals or italics.
    above, first = lines[start - 1], lines[start]
    is_near = start and above.bottom - first.bottom < 2 * first.size and above.size > large
    if is_near and abs(above.size - first.size) <= _TITLE_SIZE_TOLERANCE * first.size:
        text = _joined([above, first._replace(text=text)])
    return text.rstrip("*∗†‡ ")
