"""What a cell means in a column that decides whether a paper is published. The words are in verdicts.yaml.

A value means yes only if every word of it is known, while one word is enough for a no.
"""

import re
from functools import cache, lru_cache
from importlib.resources import files

from papershelf.read.values.cleaning import is_no, is_yes
from papershelf.support import yamlfile
from papershelf.text.words import fold

REFUSALS = ("withdrawn", "duplicate", "rejected", "excluded", "private")
"""The verdicts that keep a paper out."""
UNKNOWN = "unknown"
HOLDING_BACK = ("private", "guarded", "negation")
"""With one of these in a column's name, it is a no that publishes."""

_UNSPACED = "\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|[?✗✘❌]")
_REASON = re.compile(r"[;:,(\[–—]| - ")
_LONGEST_TEXT = 600
_APPROVALS = ("accepted", "included", "format", "listed", "public")


def _tokens(text: str) -> list[str]:
    """Words without case and accents. In a script with no spaces, each character is one."""
    return _TOKEN.findall(fold(text))


@cache
def _phrases() -> dict[str, dict[str, str]]:
    """For each part of verdicts.yaml, the meaning of each phrase."""
    parts = yamlfile.parse_one(files(__package__).joinpath("verdicts.yaml").read_text("utf-8"), "").plain()
    return {
        part: {
            " ".join(_tokens(phrase)) + "*" * phrase.endswith("*"): meaning
            for meaning, listed in meanings.items()
            for phrase in listed.split(",")
        }
        for part, meanings in parts.items()
    }


@cache
def _longest_phrases(part: str) -> dict[str, int]:
    """For each word that starts a phrase, how many words the longest of those phrases has."""
    phrases = sorted(map(str.split, _phrases()[part]), key=len)
    return {words[0]: len(words) for words in phrases}


@lru_cache(maxsize=4096)
def meanings(text: str, part: str = "values") -> tuple[str, ...]:
    """The meaning of each phrase of the text in turn, without the filler."""
    known, tokens, found = _phrases()[part], _tokens(text[:_LONGEST_TEXT]), []
    while tokens:
        for length in range(min(len(tokens), _longest_phrases(part).get(tokens[0], 1)), 0, -1):
            phrase = " ".join(tokens[:length])
            stems = (phrase[: len(phrase) - cut] + "*" for cut in range(len(tokens[length - 1])))
            if meaning := known.get(phrase) or next(filter(None, map(known.get, stems)), ""):
                break
        found.append(meaning or UNKNOWN)
        del tokens[:length]
    return tuple(meaning for meaning in found if meaning != "filler")


def verdict(text: str) -> str:
    """One of `REFUSALS`, an approval such as "accepted", or "submitted", "undecided" or `UNKNOWN`."""
    said = set(meanings(text))
    if (lead := without_reason(text)) != text and is_only_verdict(lead) and said.isdisjoint(_APPROVALS[:3]):
        return verdict(lead)
    if "no" in said:
        negated = {frozenset({"accepted"}): "rejected", frozenset({"included"}): "excluded"}
        return negated.get(frozenset(said - {"no"}), UNKNOWN)
    if refusal := next((word for word in REFUSALS if word in said), ""):
        # "Rejected as a talk, accepted as a poster" is for the user to say.
        is_mixed = refusal not in ("withdrawn", "private") and said & {"accepted", "included", "undecided"}
        return UNKNOWN if is_mixed else refusal
    if said <= {*_APPROVALS, "yes"}:
        return next((word for word in _APPROVALS if word in said), UNKNOWN)
    if said == {"submitted"}:
        return "submitted"
    return "undecided" if "undecided" in said and said.isdisjoint(_APPROVALS) else UNKNOWN


def without_reason(text: str) -> str:
    """The "Excluded" of "Excluded; wrong population"."""
    return _REASON.split(text, maxsplit=1)[0]


def is_only_verdict(text: str) -> bool:
    """Whether the text is a verdict and nothing else, as "Desk reject" is and "Graft rejection" is not."""
    return UNKNOWN not in meanings(text) and verdict(text) not in (UNKNOWN, "format", "listed", "public")


def says_only(text: str, answer: str) -> bool:
    """Whether the text is a "yes", or a "no", with no condition or remark."""
    return (is_yes if answer == "yes" else is_no)(text) or set(meanings(text)) == {answer}


def leans_to(text: str) -> str:
    """The "yes" of "Yes - patent pending", the "no" of "I'd rather not", or nothing."""
    said = meanings(text)
    if is_no(text) or ("no" in said and said[0] != "yes"):
        return "no"
    return "yes" if is_yes(text) or said[:1] == ("yes",) else ""
