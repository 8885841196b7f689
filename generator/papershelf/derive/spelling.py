"""When two spellings are the same word: case, accents, plurals, hyphens, British and American."""

import re
import unicodedata

_HAN = "\u3400-\u9fff\uf900-\ufaff"
_HIRAGANA = "\u3040-\u309f"
_KATAKANA = "\u30a0-\u30ff"
# The vowel signs of Indic scripts are not `\w`, but belong to their words.
_LETTERS = rf"(?:[^\W_{_HAN}{_HIRAGANA}{_KATAKANA}]++|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])"
WORD = rf"{_LETTERS}++(?:\+\+|#)?|[{_HAN}]|[{_HIRAGANA}]+|[{_KATAKANA}]+"
"""Chinese puts no spaces between words, so each character stands as one."""
UNSPACED = re.compile(f"[{_HAN}{_HIRAGANA}{_KATAKANA}]")

_CUE_WORD = re.compile(rf"(?:{WORD})\*?")
_NAME_PART = re.compile(rf"{WORD}|(?<=\d)\.(?=\d)|[^\s\-‐-―_.,;:'’\"“”/()]")
_ABBREVIATION = re.compile(r"(?<=\w) \([A-Z][A-Za-z-]{0,8}[A-Z]s?\)$")
_ACCENT = re.compile("[\u0300-\u036f]")
_BRITISH = re.compile(
    r"(?<=\w{3}[iy])s(?=(?:e|ed|er|ing|ation|able)$)"
    r"|(?<=\w{2}[bdilmpv]o)u(?=r(?:al|ed|ing|hood|able|i[sz]e|i[sz]ation)?$)"
    r"|(?<=\w{3}el)l(?=ed$|ing$)"
    r"|(?:(?<=pal)|(?<=^p)|(?<=^h)|(?<=^an)|(?<=isch)|(?<=leuk)|(?<=arch))a(?=e\w{2})"
)
_MAYBE_BRITISH = re.compile("[iy]s[aei]|our|ell|ae")  # spares most words the slow pattern
_NOT_PLURAL = frozenset(
    {
        "aids",
        "atlas",
        "bayes",
        "bias",
        "canvas",
        "diabetes",
        "does",
        "lens",
        "mars",
        "news",
        "series",
        "species",
    }
)
_IRREGULAR = {
    "analyses": "analysis",
    "biases": "bias",
    "caches": "cache",
    "equilibria": "equilibrium",
    "hypotheses": "hypothesis",
    "matrices": "matrix",
    "vertices": "vertex",
    "viruses": "virus",
}


def fold(word: str) -> str:
    """One form for all spellings of `word`. It is for comparing, not for showing."""
    word = word.casefold()
    if not word.isascii():
        word = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", word))).casefold()
    if len(word) > 3 and word[-1] == "s":
        word = _singular(word)
    return _BRITISH.sub(_american, word) if len(word) > 5 and _MAYBE_BRITISH.search(word) else word


def cue_words(phrase: str) -> tuple[str, ...]:
    """A vocabulary's phrase as folded words, each prefix keeping its `*`."""
    return tuple(fold(word) for word in _CUE_WORD.findall(phrase))


def name_key(name: str) -> str:
    """Equal for two spellings of one tag. Symbols count: `C`, `C++` and `C#` are three."""
    bare = _ABBREVIATION.sub("", name.strip()).casefold().replace("&", " and ")
    return "".join(fold(part) for part in _NAME_PART.findall(bare)) or bare.strip()


def _singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word in _NOT_PLURAL or (word.endswith(("ss", "us", "is")) and word not in ("gpus", "apis")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def _american(match: re.Match[str]) -> str:
    return "z" if match[0] == "s" else ""
