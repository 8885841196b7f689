"""What a programme or a web page puts around each paper: its number or time, and buttons' captions."""

import re
from collections.abc import Sequence

from papershelf.read.formats.typed.paragraphs import Line, Paragraph, cut, ends_sentence
from papershelf.reader import Row, SourceFile, quoted

_KIND = r"(?i:poster|paper|talk|oral|abstract|submission|entry|id|no)\.? ?#?"
_CLOCK = r"\d\d?[:.h]\d\d(?: ?(?i:[ap]\.?m\.?))?"
_NUMBER = (
    rf"{_CLOCK}(?: ?[-–—] ?{_CLOCK})?"
    rf"|(?:{_KIND})?(?:[A-Z]{{1,3}}[-.]?)?(?!(?:19|20)\d\d\b)\d{{1,4}}(?:[-.]\d{{1,3}})?"
)
_NUMBER_ALONE = re.compile(rf"[\[(#]?(?:{_NUMBER})[\]).:]?")
_NUMBER_BEFORE_TITLE = re.compile(rf"[\[(#]?(?:{_NUMBER})[\]).:]?\s+(?:[-–—|] )?(?=\S+ \S)")
_FEWEST_NUMBERED_TITLES = 3

_CAPTION = (
    r"(?i:abs|abstract|arxiv|bib|bibtex|cite|code|doi|html|open ?review|other|paper|pdf|poster|ps"
    r"|project(?: page)?|slides|supp\w*|video|(?:download|view) (?:pdf|paper)"
    r"|(?:show|hide) (?:details|abstract|more))"
)
_BUTTONS = re.compile(
    rf"(?:^| )(?:\[ ?{_CAPTION}(?:, {_CAPTION}){{0,9}} ?\] ?){{1,12}}$"
    rf"|^(?:{_CAPTION}(?: ?[|·/] ?{_CAPTION}){{1,12}}|(?i:(?:download|view) pdf|show details))$"
)


def without_clutter(found: Sequence[Paragraph]) -> list[Paragraph]:
    """Drop captions, and numbers on lines of their own. A single such number may be a title: "S4"."""
    found = [kept for lines in found if (kept := _without_buttons(lines))]
    numbers = {
        line.number
        for lines in found
        for before, line in zip([None, *lines], lines, strict=False)
        if _NUMBER_ALONE.fullmatch(line.text) and (not before or ends_sentence(before.text))
    }
    if len(numbers) < 2:
        return found
    runs = (run for lines in found for run in cut(lines, [line.number in numbers for line in lines[1:]]))
    return [kept for run in runs if (kept := run[run[0].number in numbers :])]


def _without_buttons(lines: Paragraph) -> Paragraph:
    """A lone "[Abstract]" is a label, and stays."""
    texts = (text if len(text) > 200 or text == "[Abstract]" else _BUTTONS.sub("", text) for _, text in lines)
    return [Line(line.number, text) for line, text in zip(lines, texts, strict=True) if text]


def without_numbers(rows: list[Row], file: SourceFile) -> list[Row]:
    """Titles without "P-12" or "10:30" before them, if every one has such a number of the same form."""
    titled = [row for row in rows if row.cells.get("title")]
    numbers = [found[0] for row in titled if (found := _NUMBER_BEFORE_TITLE.match(str(row.cells["title"])))]
    forms = {re.sub(r"[\dA-Z]+|[ap]m", "", number) for number in numbers}
    # "GPT-3: …", "GPT-4: …" and "GPT-5: …" are names.
    are_names = all(re.match(r"[A-Z]{3}|[A-Z]+\d:", number) for number in numbers)
    if not _FEWEST_NUMBERED_TITLES <= len(titled) == len(numbers) or len(forms) > 1 or are_names:
        return rows
    first = quoted(numbers[0].strip())
    file.note(titled[0].line, f"the numbers before the titles, such as {first}, are left out")
    return [
        row._replace(cells={**row.cells, "title": _NUMBER_BEFORE_TITLE.sub("", str(title), count=1)})
        if (title := row.cells.get("title"))
        else row
        for row in rows
    ]
