"""How the names of tags and their cue phrases are cut into words, so that spellings can be compared."""

import re

from papershelf.text.stems import base_form

_HAN = "\u3400-\u9fff\uf900-\ufaff"
_HIRAGANA = "\u3040-\u309f"
_KATAKANA = "\u30a0-\u30ff"
# The vowel signs of Indic scripts are not `\w`, but belong to their words.
_LETTERS = rf"(?:[a-z]++|[^\W_{_HAN}{_HIRAGANA}{_KATAKANA}]++|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])"
WORD = rf"{_LETTERS}++(?:\+\+|#)?|[{_HAN}]|[{_HIRAGANA}]+|[{_KATAKANA}]+"
"""Chinese puts no spaces between words, so each character stands as one."""
UNSPACED = re.compile(f"[{_HAN}{_HIRAGANA}{_KATAKANA}]")

_CUE_WORD = re.compile(rf"(?:{WORD})\*?")
_NAME_PART = re.compile(rf"{WORD}|(?<=\d)\.(?=\d)|[^\s\-‐-―_.,;:'’\"“”/()]")
_ABBREVIATION = re.compile(r"(?<=\w) \([A-Z][A-Za-z-]{0,8}[A-Z]s?\)$")


def cue_words(phrase: str) -> tuple[str, ...]:
    """A vocabulary's phrase as folded words, each prefix keeping its `*`."""
    return tuple(base_form(word) for word in _CUE_WORD.findall(phrase))


def name_key(name: str) -> str:
    """Equal for two spellings of one tag. Symbols count: `C`, `C++` and `C#` are three."""
    bare = _ABBREVIATION.sub("", name.strip()).casefold().replace("&", " and ")
    return "".join(base_form(part) for part in _NAME_PART.findall(bare)) or bare.strip()
