"""The name that the authors coin, as against those of baselines, data sets and known methods."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from papershelf.derive.headlines import lexicon
from papershelf.derive.headlines.words import ARTEFACTS, MODIFIER_ENDS

_ENOUGH = 3.4
_PART = r"(?:[^\W\d]|\d+[^\W\d])(?:[\w+*@&]|[-–.](?=\w))*"
_CAPITALISED = re.compile(r"(?<![\w–-])(?:[^\WA-Z]+[-–]?)?[A-Z](?:[\w+*@&]|[-–.](?=\w))*")
_MAKING = r"(?:propos|introduc|present|develop|releas|design|construct|buil[dt]|creat|curat|contribut|describ)\w{0,3}"
_CALLING = r"(?:called|named|dubbed|termed|coined|namely|denoted|referred to|(?:call|name|term|dub)(?: it| this(?: \w+)?)?)"
_PHRASE_NAME = re.compile(
    rf"(?:{_MAKING}|{_CALLING}) (?:the )?“?((?:{_PART} ){{0,3}}{_PART})”?(?=(?:,|:| ?[—–] ?) ?an? |, which )"
    rf"|(?:{_MAKING}|{_CALLING}) “?((?:[A-Z][\w-]* ){{1,2}}[A-Z\d][\w-]*)”?(?=[,.]| (?:to|for|that) )"
)
_MADE = re.compile(rf"\b{_MAKING}:? (?:the )?“?$")
_CALLED = re.compile(rf"\b{_CALLING}(?: as)?,? (?:the )?“?$")
_AFTER_ARTEFACT = re.compile(r"(\w+)(?:[,:] | ?[—–] ?| \(| )“?$")
_MENTIONED = re.compile(
    r"\b(?:on|than|over|against|including|like|such as|e\.g\.,?|and|from|of|in|to) (?:the )?$"
)
_APPOSITION = re.compile(r"”?(?: \([^()]*\))?(?:,|:| ?[—–]| is) ?(?:an?|the first) ")
_CLAIM = re.compile(rf"\b(?:{_MAKING}|[Oo]ur|{_CALLING})\b")
_SPEAKS = re.compile(r"\b(?:[Ww]e|[Oo]ur|[Tt]his (?:paper|work|study|article))\b")


def coined_name(sentences: Sequence[str], key: int, long_forms: Mapping[str, str]) -> str:
    """The paper's own name for its contribution, or nothing. `key` is the key sentence's index."""
    mentions: Counter[str] = Counter()
    first_mentions: dict[str, tuple[int, int]] = {}
    for index, sentence in enumerate(sentences):
        for word in _CAPITALISED.finditer(sentence):
            mentions[word[0]] += 1
            first_mentions.setdefault(word[0], (index, word.start()))
    opening = next((n for n, sentence in enumerate(sentences[:key]) if _SPEAKS.search(sentence)), key)
    scores: dict[str, float] = {}
    for name, (index, at) in first_mentions.items():
        if _may_be_name(name, at, mentions[name]):
            score = _score(name, sentences[index], at, mentions[name], name in long_forms)
            scores[name] = score - (3.0 if index < opening else 0.25 * abs(index - key))
    for index in range(opening, min(key + 3, len(sentences))):
        for phrase in _PHRASE_NAME.finditer(sentences[index]):
            name = phrase[1] or phrase[2]
            if _may_be_phrase_name(name, long_forms):
                uses = sum(sentence.count(name) for sentence in sentences)
                scores[name] = 3.6 + 0.7 * min(uses, 5) - 0.25 * abs(index - key) + 2 * bool(phrase[1])
    best = max(scores, key=scores.__getitem__, default="")
    return best if best and scores[best] >= _ENOUGH else ""


def _may_be_name(word: str, at: int, mentions: int) -> bool:
    if len(word) < 2 or ".com" in word:
        return False
    if word[1:].islower() and at == 0 and lexicon.is_common(word.lower().partition("-")[0]):
        return False
    last = word.rpartition("-")[2]
    is_modifier = last != word and last.islower() and (last in MODIFIER_ENDS or last.endswith("ed"))
    return not is_modifier


def _may_be_phrase_name(name: str, long_forms: Mapping[str, str]) -> bool:
    words = name.split()
    if len(words) == 1:
        return name.islower() and not lexicon.is_listed(name)
    tags = "".join(lexicon.tag_of(word.lower()) for word in words)
    if name.islower() or name[0].islower():
        return name.islower() and not set(tags) & set("DYIUOTPCWKA#") and words[-1] not in ARTEFACTS
    return words[-1] not in long_forms and not words[-1].islower() and tags[0] != "D"


def _score(name: str, sentence: str, at: int, mentions: int, defined: bool) -> float:
    """How much the first mention of `name`, at `at`, looks like its christening."""
    before, end = sentence[max(0, at - 40) : at], at + len(name)
    following = sentence[end : end + 30].split(" ")
    in_longer_term = (len(following) > 1 and not following[0] and following[1][:1].isupper()) or (
        at > 1
        and before[-1] == " "
        and before.split(" ")[-2].istitle()
        and before.split(" ")[-2].isalpha()
        and before.count(" ") > 1
    )
    plain = name[1:].islower()
    score = 0.7 * min(mentions, 5) - 1.0 * plain - 2.5 * in_longer_term
    if _CALLED.search(before) or _MADE.search(before):
        score += 4.0
    elif (previous := _AFTER_ARTEFACT.search(before)) and previous[1] in ARTEFACTS:
        score += 2.5
    elif _MENTIONED.search(before):
        score -= 1.5
    if _APPOSITION.match(sentence, end):
        score += 2.0
    if _CLAIM.search(sentence, 0, at):
        score += 1.5 if defined else 0.5
    elif at == 0:
        score += 1.0
    if lexicon.is_well_known(name) or (plain and lexicon.is_common(name.lower())):
        score -= 1.0 if score > 6 else 2.5
    return score - 1.5 * (name[-1] == "s" and name[:-1].isupper())
