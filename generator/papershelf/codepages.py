"""Which of the older encodings a file is in, judged by which reading looks like writing."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple


class Guess(NamedTuple):
    codec: str
    name: str
    oddness: float
    """The share of the characters beyond ASCII that no one would have written there."""


_SAMPLE_BYTES = 40_000
_LINE_BEYOND_ASCII = re.compile(rb"^[\x00-\x09\x0b-\x7f]*+[\x80-\xff].*", re.MULTILINE)
_RUN = re.compile(r"[^\x00-\x7f]+")
_BETWEEN_LETTERS = "’‘´–—…·×\xa0\xad“”"
_BESIDE_LETTERS = _BETWEEN_LETTERS + "„«»¿¡°±²³®©™•§€"
_RARE_LETTERS = "ÐðÞþÿŸýÝƒªºÕÒÔÌÏÎËÊÛÙÆ"


def best_guess(data: bytes) -> Guess | None:
    """The least odd encoding that can decode `data`. Of equals, the more common one."""
    lines, size = [], 0
    for found in _LINE_BEYOND_ASCII.finditer(data):
        lines.append(found[0][:_SAMPLE_BYTES])
        if (size := size + len(lines[-1])) > _SAMPLE_BYTES:
            break
    sample = b"\n".join(lines)
    guesses = [
        Guess(codec, name, handicap + oddness(sample.decode(codec, "ignore")))
        for codec, name, handicap, oddness in _CANDIDATES
    ]
    ranked = sorted(guesses, key=lambda guess: guess.oddness)
    return next((guess for guess in ranked if _decodes(data, guess.codec)), None)


def _decodes(data: bytes, codec: str) -> bool:
    try:
        data.decode(codec)
    except UnicodeDecodeError:
        return False
    return True


def _share(text: str, odd: Callable[[str, str, str], float]) -> float:
    """`odd` counts what is wrong in a run of characters, given the ASCII before and after it."""
    wrong = total = 0.0
    for run in _RUN.finditer(text):
        wrong += odd(text[run.start() - 1 : run.start()], run[0], text[run.end() : run.end() + 1])
        total += len(run[0])
    return wrong / total if total else 1.0


def _latin(text: str) -> float:
    return _share(text, _odd_in_latin)


def _odd_in_latin(before: str, run: str, after: str) -> float:
    if len(run) > 2 and sum(character not in _BESIDE_LETTERS for character in run) > 2:
        return len(run) * (0.3 if len(run) == 3 and run.isalpha() and run[1:].islower() else 1)
    padded = f"{before or ' '}{run}{after or ' '}"
    return sum(_odd_character(*padded[at : at + 3]) for at in range(len(run)))


def _odd_character(before: str, character: str, after: str) -> float:
    if character.isalpha() and character not in "ˆˇ":
        if character.isupper() and before.islower():
            return 1
        if not (before.isalpha() or after.isalpha()) and character not in "àéèµåÅ":
            return 0.6
        return 0.5 if character in _RARE_LETTERS else 0
    if unicodedata.category(character) in ("Cc", "Sk", "Lm") and character != "´":
        return 1
    if before.isalpha() and after.isalpha():
        return character not in _BETWEEN_LETTERS
    return (before.isalpha() or after.isalpha()) and character not in _BESIDE_LETTERS


def _alphabet(commonest: str, text: str) -> float:
    """For other alphabets: whole words, in the right case, and mostly made of the commonest letters."""

    def odd(before: str, run: str, after: str) -> float:
        letters = sum(map(str.isalpha, run))
        if before.isalpha() or after.isalpha():
            return letters
        return sum(c.isupper() or not (c.isalpha() or c in _BESIDE_LETTERS) for c in run[1:])

    letters = [character for character in text.lower() if character.isalpha() and not character.isascii()]
    if len(letters) < 8:
        return 1.0
    return _share(text, odd) + max(0.0, 0.7 - sum(c in commonest for c in letters) / len(letters))


def _ideographs(codec: str, everyday: bytes, lowest_trail: int, text: str) -> float:
    """For East Asian text: each standard puts its everyday characters under certain first bytes."""

    def odd(before: str, run: str, after: str) -> float:
        if len(run) == 1 and run.isalpha() and run > "\u2fff" and (before.isalpha() or after.isalpha()):
            return 1
        codes = (character.encode(codec, "replace") for character in run if character > "\u2fff")
        return sum(len(code) != 2 or code[0] not in everyday or code[1] < lowest_trail for code in codes)

    return _share(text, odd)


def _korean(text: str) -> float:
    """Korean also passes for everyday Chinese, which a few Chinese characters must not be taken for."""
    enough = len(re.findall("[\uac00-\ud7af] [\uac00-\ud7af]", text)) >= 1
    return _ideographs("cp949", _span(0xA1, 0xA3) + _span(0xB0, 0xC8), 0xA1, text) + (0 if enough else 0.1)


def _span(first: int, last: int) -> bytes:
    return bytes(range(first, last + 1))


# The codec, its name, a handicap that settles close calls, and its measure.
_CANDIDATES: list[tuple[str, str, float, Callable[[str], float]]] = [
    ("cp1252", "Windows-1252", 0.0, _latin),
    ("cp949", "Korean (EUC-KR)", 0.04, _korean),
    (
        "gb18030",
        "Chinese (GBK)",
        0.05,
        partial(_ideographs, "gb18030", b"\xa1\xa3" + _span(0xB0, 0xD7), 0xA1),
    ),
    ("cp932", "Japanese (Shift-JIS)", 0.06, partial(_ideographs, "cp932", _span(0x81, 0x98), 0x40)),
    ("cp950", "Chinese (Big5)", 0.07, partial(_ideographs, "cp950", _span(0xA1, 0xC6), 0x40)),
    ("euc_jp", "Japanese (EUC-JP)", 0.07, partial(_ideographs, "euc_jp", _span(0xA1, 0xCF), 0xA1)),
    ("cp1251", "Cyrillic (Windows-1251)", 0.05, partial(_alphabet, "оеаинтсрвлі")),
    ("koi8_r", "Cyrillic (KOI8-R)", 0.08, partial(_alphabet, "оеаинтсрвл")),
    ("cp1253", "Greek (Windows-1253)", 0.08, partial(_alphabet, "αοετινσςηρκ")),
    ("cp1255", "Hebrew (Windows-1255)", 0.08, partial(_alphabet, "יוהמלרתאבש")),
    ("cp1256", "Arabic (Windows-1256)", 0.08, partial(_alphabet, "اليمونرتةب")),
    ("cp1250", "Central European (Windows-1250)", 0.1, _latin),
    ("mac_roman", "Mac Roman", 0.12, _latin),
    ("cp1254", "Turkish (Windows-1254)", 0.12, _latin),
    ("cp850", "DOS (code page 850)", 0.15, _latin),
]
