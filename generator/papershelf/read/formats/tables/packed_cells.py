"""Cells into which a database has run several values together."""

import re

# Embase: "Clay Letters (2024) 3:1 (31-33). Date of Publication: 1 Mar 2024".
_CITATION = re.compile(
    r"(?P<journal>[^()]+?(?:\([^()]*\)[^()]*?)??) \((?P<year>\d{4})\)"
    r"(?: (?P<volume>[\w-]+)(?::(?P<issue>[^().]+?))?)?(?: \((?P<pages>[^()]*)\))?"
    r"(?:\.? Article Number: (?P<article_number>\S+?))?\. Date of Publication: (?P<date>.*)"
)
_LONGEST_CITATION = 500
_NAME_PREFIX = re.compile(r"(?<![^\s-])(?:Ma?c|D[aeiu]|L[aeo]|Van|Fitz)$")


def unpacked(cells: dict[str, str]) -> dict[str, str]:
    """The cells, with Embase's citation and SpringerLink's authors taken apart."""
    source = cells.get("Source", "")
    if len(source) <= _LONGEST_CITATION and (citation := _CITATION.fullmatch(source)):
        return citation.groupdict("") | cells
    if "Item DOI" in cells and "Authors" in cells:
        return cells | {"Authors": _parted(cells["Authors"])}
    return cells


def _parted(names: str) -> str:
    """SpringerLink writes nothing between authors: "Zoë MarínDale McTarrow"."""
    if "," in names or ";" in names:
        return names
    parted = []
    for at, letter in enumerate(names):
        before = names[at - 1] if at else " "
        # Letters with no case, such as Chinese, end a name as lower-case ones do.
        follows_a_name = letter.isupper() and before.isalpha() and not before.isupper()
        if follows_a_name and not _NAME_PREFIX.search(names, max(at - 4, 0), at):
            parted.append("; ")
        parted.append(letter)
    return "".join(parted)
