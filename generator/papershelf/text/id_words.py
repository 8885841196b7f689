"""Splits text into words without markup, case or accents, by which papers are identified.

Paper ids are hashed from these words, so any change to the result moves published addresses.
That is why this file has small tables of its own and shares none with the renderer.
"""

import html
import re
import unicodedata
from functools import lru_cache

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau "
    "upsilon phi chi psi omega"
)
_GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδεζηθικλμνξοπρστυφχψω", strict=True))
_LETTERS = {"aa": "a"} | {name: name for name in ("i", "j", "l", "o", "ae", "oe", "ss")}
_SPELT = ("log", "ln", "exp", "min", "max", "sin", "cos", "tanh", "tex", "latex")
_SYMBOLS = _GREEK | {f"var{name}": letter for name, letter in _GREEK.items()} | {"ell": "l"}
_SYMBOLS |= {name: name for name in _SPELT}
_ACCENTS = frozenset("bcdhkruv")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "ȷ": "j", "æ": "ae", "œ": "oe"})

_COMMAND = re.compile(r"\\(?:([a-zA-Z]+)(\s*)(\{?)|[\"'`^~=.()/_-]|(.))", re.DOTALL)
_COLOUR = re.compile(r"\\(?:text)?color\{\w{1,30}\}")
_TAG = re.compile(r"</?(?:(p|br)|i|b|u|em|strong|su[bp]|code|tt) ?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_UNSPACED_SCRIPT = re.compile("[\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]")
_IN_WORD_MARKUP = b"*_^${}"
_SPACE_BETWEEN_WORDS = bytes(
    byte if byte > 0x7F else ord(chr(byte).lower() if chr(byte).isalnum() else " ") for byte in range(256)
)


def words(source: str) -> list[str]:
    """Give the same words however `source` is marked up. A Chinese character is one word."""
    if "&" in source or "<" in source or "\\" in source:
        source = _ENTITY.sub(lambda entity: html.unescape(entity[0]), source)
        source = _TAG.sub(lambda tag: " " if tag[1] else "", source)
        source = _COMMAND.sub(_letters_of_command, _COLOUR.sub("", source))
    if not source.isascii():
        source = _NOT_ASCII.sub(lambda run: _fold(run[0]), source)
    return source.encode().translate(_SPACE_BETWEEN_WORDS, _IN_WORD_MARKUP).decode().split()


def plain_form(source: str) -> str:
    """The words of a text with a space between them, or its symbols if it has no words."""
    return " ".join(words(source) or source.split())


def letters_of(source: str) -> str:
    """The plain form without its spaces, which is the same however words are hyphenated."""
    return plain_form(source).replace(" ", "")


def _letters_of_command(command: re.Match[str]) -> str:
    if command[1] is None:
        return " " if command[4] else ""
    name = command[1].lower()
    if name in _LETTERS:
        return _LETTERS[name]
    if name in _SYMBOLS:
        return _SYMBOLS[name] + command[2]
    return "" if command[3] or name in _ACCENTS else " "


@lru_cache(maxsize=4096)
def _fold(run: str) -> str:
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", run).casefold())
    kept = "".join(map(_word_character, decomposed.translate(_UNACCENTED)))
    return _UNSPACED_SCRIPT.sub(r" \g<0> ", unicodedata.normalize("NFC", kept))


def _word_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or "\u0300" <= character <= "\u036f" or "\ufe00" <= character <= "\ufe0f":
        return ""
    # Other marks stay: in Devanagari or Thai they are the vowels.
    return character if category[0] in "LMN" and character != "ʼ" else " "
