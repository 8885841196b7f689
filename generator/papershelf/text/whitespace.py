"""Tidies spaces and line ends, and removes the characters that no page should hold."""

import re
import unicodedata

NO_BREAK_SPACE = "\xa0"

_UNWANTED = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u1680\u2000-\u200b\u2028-\u202f\u205f\u3000\ud800-\udfff"
    "\ufb00-\ufb06\ufeff\ufffe\uffff]"
)
_SPACES = re.compile(" [ \xa0]+|\xa0[ \xa0]+")
_LINE_END = re.compile("\r\n?|\n")
_BULLET = re.compile(r"[-*•] (?=\S)")
_NUMBER = re.compile(r"\(?\d{1,2}[.)] (?=\S)")
_SUSPENDED_HYPHEN = re.compile(r"(?:and|or|to)\b")


def one_line(text: str) -> str:
    """Make spaces single and remove control characters. A space at either end stays."""
    text = _UNWANTED.sub(_replacement, text)
    return _SPACES.sub(" ", text) if "  " in text or NO_BREAK_SPACE in text else text


def without_controls(text: str) -> str:
    """Remove control characters other than tabs and line feeds."""
    return _UNWANTED.sub(lambda match: match[0] if match[0] in "\t\n" else _replacement(match), text)


def paragraphs(source: str) -> str:
    """Undo hard wrapping, so that each line is a paragraph, or a list item that starts "• "."""
    if "\n" not in source and "\r" not in source:  # A single line is never a list.
        return one_line(source).strip()
    parts: list[str] = []
    previous, in_list = "", False
    for raw in _LINE_END.split(source):
        line = one_line(raw).strip()
        # A wrapped line can start with a dash or a number by chance, but seldom after a full stop.
        may_be_item = in_list or not previous or previous[-1] in ":.;"
        if may_be_item and (_BULLET.match(line) or _NUMBER.match(line)):
            parts += ["\n", _BULLET.sub("• ", line[:3]) + line[3:]]
            in_list = True
        elif line:
            parts += [_joint(previous, line), line]
            in_list = in_list and bool(previous)
        previous = line
    return "".join(parts[1:])


def _joint(previous: str, line: str) -> str:
    if not previous:
        return "\n"
    if previous[-1] == "-" and previous[-2:-1].isalpha() and not _SUSPENDED_HYPHEN.match(line):
        return ""
    return "" if _is_unspaced(previous[-1]) and _is_unspaced(line[0]) else " "


def _is_unspaced(character: str) -> bool:
    return "\u3001" <= character <= "\u9fff" or "\uff01" <= character <= "\uff60"


def _replacement(match: re.Match[str]) -> str:
    character = match[0]
    category = unicodedata.category(character)
    if "\x80" <= character <= "\x9f":  # Windows-1252 that was once read as Latin-1
        return character.encode("latin-1").decode("cp1252", "ignore")
    if category == "Ll":  # a ligature copied from a PDF
        return unicodedata.normalize("NFKC", character)
    return {"Cf": "", "Cs": "\ufffd", "Cn": "\ufffd"}.get(category, " ")
