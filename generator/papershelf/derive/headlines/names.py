"""The name that the authors coin, as against those of baselines, data sets and known methods."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from papershelf.derive.headlines import lexicon
from papershelf.derive.headlines.words import ARTEFACTS, CONTAINERS, MODIFIER_ENDS

_ENOUGH = 3.6
_PART = r"(?:[^\W\d]|\d+[^\W\d])(?:[\w+*@&]|[-–.](?=\w))*"
_CAPITALISED = re.compile(r"(?<![\w–-])(?:[^\WA-Z]+[-–]?)?[A-Z](?:[\w+*@&]|[-–.](?=\w))*")
_MAKING = r"(?:propos|introduc|present|develop|releas|design|construct|buil[dt]|creat|curat|contribut|describ|devis|produc)\w{0,3}"
_CALLING = r"(?:called|named|dubbed|termed|coined|namely|denoted|referred to|(?:call|name|term|dub)(?: it| this(?: \w+)?)?)"
_PHRASE_NAME = re.compile(
    rf"(?:{_MAKING}|{_CALLING}) (?:the )?“?((?:{_PART} ){{0,3}}{_PART})”?(?=(?:,|:| ?[—–] ?) ?an? |, which )"
    rf"|(?:{_MAKING}|{_CALLING}) “?((?:[A-Z][\w-]* ){{1,2}}[A-Z\d][\w-]*)”?(?=[,.]| (?:to|for|that) )"
)
_MADE = re.compile(rf"\b{_MAKING}:? (?:the |an? )?(?:novel |new |first )?“?$")
_CALLED = re.compile(rf"\b{_CALLING}(?: as)?,? (?:the )?“?$")
_AFTER_ARTEFACT = re.compile(r"(\w+)(?:[,:] | ?[—–] ?| \(| )“?$")
_MENTIONED = re.compile(
    r"\b(?:on|than|over|against|including|like|such as|e\.g\.,?|from|of|in|to|for|using|utilizing|leveraging|based|a standard) (?:the )?$"
)
_APPOSITION = re.compile(r"”?(?: \([^()]*\))?(?:,|:| ?[—–]| is) ?(?:an?|the first) ")
_LEADS_TO = re.compile(r"(?:leads?|leading|rise) to (?:the )?$")
_NEXT_WORD = re.compile(r" (\w[\w-]*)")
_IN_LONGER_TERM = re.compile(r" [A-Z][\w-]* $")
_IS_SOFTWARE = re.compile(
    r" is an? (?:[\w+-]+,? ){0,4}(?:library|package|tool(?:kit|box)?|software|dataset|database)\b"
)
_ACTS = re.compile(r" (?:\w+ly |first |then |also )?(?:[a-z]+[^s\W]s|can) ")
_COINED_LOOK = re.compile(r"[a-z]-?[A-Z]|[A-Z]{2}-?[A-Z]?[a-z]{2}|[A-Z]-[A-Z]")
_DATA_SET = re.compile(r"(?i:bench|eval)|\d[KM]$")
_CLAIM = re.compile(rf"\b(?:{_MAKING}|[Oo]ur|{_CALLING})\b")
_SPEAKS = re.compile(r"\b(?:[Ww]e|[Oo]ur|[Tt]h(?:is|e) (?:\w+ )?(?:paper|work|study|article|research))\b")


def coined_name(sentences: Sequence[str], key: int, long_forms: Mapping[str, str]) -> str:
    """The paper's own name for its contribution, or nothing. `key` is the key sentence's index."""
    mentions: Counter[str] = Counter()
    first_mentions: dict[str, tuple[int, int]] = {}
    subjects = set()
    for index, sentence in enumerate(sentences):
        for word in _CAPITALISED.finditer(sentence):
            name, at = word[0], word.start()
            mentions[name] += 1
            first_mentions.setdefault(name, (index, at))
            if (not at or sentence.endswith((", ", "that ", "ur "), 0, at)) and _ACTS.match(
                sentence, word.end()
            ):
                subjects.add(name)
    opening = next((n for n, sentence in enumerate(sentences[:key]) if _SPEAKS.search(sentence)), key)
    background = " ".join(sentences[:opening])
    scores: dict[str, float] = {}
    for name, (index, at) in first_mentions.items():
        if _may_be_name(name, at):
            score = (
                0.7 * min(mentions[name], 4)
                + 0.9 * (name in subjects)
                + _look(name, long_forms.get(name, ""))
            )
            cue = _christening(name, sentences[index], at, name in long_forms)
            # An abbreviation that nobody introduces, and that does nothing, is a term of the field.
            score += cue - 1.5 * (
                cue < 2 and name not in subjects and (cue < 0.5 or not _COINED_LOOK.search(name))
            )
            is_background = index < opening or (cue < 4 and name in background)
            scores[name] = score - (4.5 if is_background else 0.3 * abs(index - key))
    for index in range(opening, min(key + 2, len(sentences))):
        for phrase in _PHRASE_NAME.finditer(sentences[index]):
            name = phrase[1] or phrase[2]
            if _may_be_phrase_name(name, long_forms) and (
                not name.islower() or phrase[0].startswith(("propos", "introduc"))
            ):
                uses = sum(sentence.count(name) for sentence in sentences)
                scores[name] = 3.2 + 0.7 * min(uses, 4) - 0.3 * abs(index - key) + 2 * bool(phrase[1])
    best = max(scores, key=scores.__getitem__, default="")
    return best if best and scores[best] >= _ENOUGH else ""


def _may_be_name(word: str, at: int) -> bool:
    if len(word) < 2 or word[:-1].isdigit():
        return False
    if word[1:].islower() and at == 0 and lexicon.is_common(word.lower().partition("-")[0]):
        return False
    last = word.rpartition("-")[2]
    is_modifier = last != word and (
        (last.islower() and last in MODIFIER_ENDS)
        or (last.endswith("ed") and lexicon.is_common(last.lower()))
    )
    return not is_modifier


def _may_be_phrase_name(name: str, long_forms: Mapping[str, str]) -> bool:
    words = name.split()
    if len(words) == 1:
        return name.islower() and not lexicon.is_listed(name)
    tags = "".join(lexicon.tag_of(word.lower()) for word in words)
    if name.islower() or name[0].islower():
        return name.islower() and not set(tags) & set("DYIUOTPCWKA#") and words[-1] not in ARTEFACTS
    return words[-1] not in long_forms and not words[-1].islower() and tags[0] != "D"


def _look(name: str, long_form: str) -> float:
    """How much `name` looks newly coined, wherever it stands."""
    if name[1:].islower():
        return -2.5 if lexicon.is_well_known(name) or lexicon.is_common(name.lower()) else -0.5
    score = 1.0 * bool(_COINED_LOOK.search(name)) - 1.2 * bool(_DATA_SET.search(name))
    if long_form:
        score += -0.5 if long_form.islower() else 0.5
    is_plural = name[-1] == "s" and name[:-1].isupper()
    return score - 1.5 * is_plural - 2.0 * (lexicon.is_well_known(name) and long_form == long_form.lower())


def _christening(name: str, sentence: str, at: int, defined: bool) -> float:
    """How much the first mention of `name`, at `at`, reads as its introduction."""
    before, end = sentence[max(0, at - 40) : at], at + len(name)
    score = 0.0
    if _CALLED.search(before):
        score += 4.5
    elif (made := _MADE.search(before)) and _SPEAKS.search(sentence, 0, at):
        score += 2.5 if " a" in made[0] and not defined else 4.0
    elif (previous := _AFTER_ARTEFACT.search(before)) and previous[1] in ARTEFACTS:
        score += 2.5
    elif _MENTIONED.search(before) and not (at > 3 and _LEADS_TO.search(before)):
        return -1.0
    if _APPOSITION.match(sentence, end):
        score += 2.2 + 2.0 * bool(_IS_SOFTWARE.match(sentence, end))
    elif following := _NEXT_WORD.match(sentence, end):
        modifies = lexicon.tag_of(following[1]) in "NSnJg" and following[1] not in CONTAINERS
        if following[1][0].isupper() or modifies:
            score -= 4.0 if name[1:].islower() or following[1][0].isupper() else 1.0
    if _IN_LONGER_TERM.search(before) and not defined:
        score -= 2.5
    if _CLAIM.search(sentence, 0, at):
        return score + 0.8
    return score + 0.8 * (at == 0) + 0.4 * (defined and _SPEAKS.search(sentence, 0, at) is not None)
