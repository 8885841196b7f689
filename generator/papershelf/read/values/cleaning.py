"""A cell's value as tidy text."""

import html
import re
import unicodedata

from papershelf.text import to_plain

_PLACEHOLDERS = frozenset(
    {"undefined", "null", "none", "nan", "n/a", "na", "#n/a", "-", "--", "–", "—", "?", "[]", "\\n"}
    | {"no abstract", "no abstract available", "no abstract available.", "[no abstract available]"}
    | {"[no author name available]", "[no author id available]", "[no title available]", "[anonymous]"}
)
_LONGEST_PLACEHOLDER = max(map(len, _PLACEHOLDERS))
_YES = frozenset(
    {"true", "t", "yes", "y", "on", "1", "1.0", "x", "✓", "✔", "✔️", "✅", "☑", "☒", "√", "checked"}
    | {"wahr", "ja", "vrai", "oui", "sí", "si", "sim", "verdadero", "是", "はい"}
)
_NO = frozenset(
    {"false", "f", "no", "n", "off", "0", "0.0", "✗", "✘", "❌", "☐", "unchecked"}
    | {"falsch", "nein", "faux", "non", "não", "falso", "否", "いいえ"}
)
_TEXT_KEYS = ("value", "text", "name", "display_name", "title", "literal", "term", "url", "href", "$")

# A program that wrote `\beta` into JSON without doubling the backslash left a backspace and "eta".
_EATEN_COMMAND = re.compile(
    r"\x07(?=(?:lpha|pprox)\b)|\x08(?=(?:eta|f|ar|egin|oldsymbol|m|ig)\b)|\x0c(?=(?:rac|orall)\b)"
    r"|\x0b(?=(?:arepsilon|ec)\b)|\t(?=(?:ext(?:bf|it|tt|sc|rm)?|ilde)\{|(?:imes|heta)\b)"
)
_EATEN_LETTERS = {"\x07": r"\a", "\x08": r"\b", "\x0c": r"\f", "\x0b": r"\v", "\t": r"\t"}
# Misread UTF-8 turns one letter into several. ftfy is too slow to ask about every dash and accent.
_MAY_BE_GARBLED = re.compile("[^\x00-\x7f]{2}|[ÂÃ]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028]")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_SPACES = re.compile(r"[ \t]{2,}|\t")
_BLANK_LINES = re.compile(r"\n{3,}")

_ENTITY = re.compile(r"&(?:amp;(?=#|quot;|apos;))?(#?\w{1,8};)")
_MARKUP = re.compile(r"[\\{}$<&~\n]|--|``")
_WITH_THOUSANDS = re.compile(r"\d{1,2}(?:[,.' ]\d{3})+")
_AS_FLOAT = re.compile(r"\d{1,9}\.0+|\d(?:\.\d{1,9})?E\+0\d")


def text_of(value: object) -> str:
    """The text in a cell. Of a list, that is its first text, and of a mapping, its name or value."""
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, list):
        return next(filter(None, map(text_of, value)), "")
    if isinstance(value, dict):
        return text_of([value[key] for key in _TEXT_KEYS if key in value])
    return str(value).lower() if isinstance(value, bool) else ""


def texts_of(value: object) -> list[str]:
    """The texts in a cell, which may be a list. Empty ones are dropped."""
    if isinstance(value, list):
        return [text for item in value for text in texts_of(item)]
    return [text] if (text := text_of(value)) else []


def is_yes(text: str) -> bool:
    return text.lower() in _YES


def is_no(text: str) -> bool:
    return text.lower() in _NO


def clean(text: str) -> str:
    """Tidy the text, and make it empty if it is a placeholder such as "N/A"."""
    text = tidy(text)
    return "" if len(text) <= _LONGEST_PLACEHOLDER and text.lower() in _PLACEHOLDERS else text


def tidy(text: str) -> str:
    """Text without control characters and stray space."""
    if not text.isascii():
        if _MAY_BE_GARBLED.search(text):
            import ftfy  # It is slow to load.

            text = ftfy.fix_encoding(text)
        text = unicodedata.normalize("NFC", text)
    if not text.isprintable():
        if text.count("\xa0") > min(text.count(" "), 1 + text.count(" ") // 4):
            text = text.replace("\xa0", " ")  # Copied from a web page: it could never wrap.
        text = _COLOUR_CODE.sub("", text)
        text = _EATEN_COMMAND.sub(lambda found: _EATEN_LETTERS[found[0]], text)
        text = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text)).replace("\u2029", "\n\n")
        lines = (_SPACES.sub(" ", line.strip()) for line in text.split("\n"))
        text = _BLANK_LINES.sub("\n\n", "\n".join(lines))
    elif "  " in text:
        text = _SPACES.sub(" ", text)
    return text.strip()


def plain(text: str) -> str:
    """A venue, keyword or name on one line, with its TeX and entities decoded."""
    return to_plain(text).strip() if _MARKUP.search(text) else text


def without_entities(text: str) -> str:
    """Decode HTML entities, so that the semicolon of `Q&amp;A` does not split a list."""
    return tidy(_ENTITY.sub(_character, text)) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    decoded = html.unescape(f"&{entity[1]}")
    return entity[0] if decoded.endswith(";") else decoded.replace("\xa0", " ")


def one_line(text: str) -> str:
    return " ".join(text.split()) if "\n" in text else text


def unformatted(text: str) -> str:
    """A volume, page or id without the number format that a spreadsheet gave it."""
    if not text:
        return text
    text = unicodedata.normalize("NFKC", plain(text))
    if _WITH_THOUSANDS.fullmatch(text):
        return "".join(filter(str.isdigit, text))
    return str(round(float(text))) if _AS_FLOAT.fullmatch(text) else text
