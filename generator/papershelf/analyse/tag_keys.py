"""How the names of tags and their cue phrases are cut into words, so that spellings can be compared."""

import re
from collections.abc import Callable

from papershelf.text.stems import base_form
from papershelf.text.words import WRITTEN_WORD

_CUE_WORD = re.compile(rf"(?:{WRITTEN_WORD})\*?")
_NAME_PART = re.compile(rf"{WRITTEN_WORD}|(?<=\d)\.(?=\d)|[^\s\-‐-―_.,;:'’\"“”/()]")
_ABBREVIATION = re.compile(r"(?<=\w) \([A-Z][A-Za-z-]{0,8}[A-Z]s?\)$")


def cue_words(phrase: str) -> tuple[str, ...]:
    """A vocabulary's phrase as folded words, each prefix keeping its `*`."""
    return tuple(base_form(word) for word in _CUE_WORD.findall(phrase))


def name_key(name: str, stem: Callable[[str], str] = str) -> str:
    """Equal for two spellings of one tag. Symbols count: `C`, `C++` and `C#` are three."""
    bare = _ABBREVIATION.sub("", name.strip()).casefold().replace("&", " and ")
    return "".join(stem(base_form(part)) for part in _NAME_PART.findall(bare)) or bare.strip()
