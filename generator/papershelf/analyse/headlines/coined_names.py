"""The name that the authors coin, as against those of baselines, data sets and known methods."""

import re
from collections.abc import Iterator, Mapping, Sequence

from papershelf.analyse.headlines import dictionary
from papershelf.analyse.word_lists import ARTEFACTS, CONTAINERS, MAKING, MODIFIER_ENDS, NAMING, listed
from papershelf.text.words import word_set

_ENOUGH = 3.6
_COST_PER_SENTENCE_FROM_KEY = 0.3
_REST_OF_WORD = r"[\w+*@&]*(?:[-–.]\w[\w+*@&]*)*"
_FROM_CAPITAL = re.compile(rf"[A-Z]{_REST_OF_WORD}")
_PREFIX = re.compile(r"(?:\w+[-–]?){1,2}$")
_PHRASE_NAME = re.compile(
    r" (?P<verb>propos|introduc|present|develop|call|name|dubb|term)\w{0,3} (?:it |the )?“?"
    rf"(?:(?P<described>(?:\w{_REST_OF_WORD} ){{0,3}}\w{_REST_OF_WORD})”?(?=(?:,|:| ?[—–] ?) ?an? |, which )"
    r"|(?P<capitals>(?:[A-Z][\w-]* ){1,2}[A-Z\d][\w-]*)”?(?=[,.]| (?:to|for|that) ))"
)
_WORD = re.compile(r"[\w.-]+")
_FILLERS = word_set("the a an novel new first as it")
_CALLING = NAMING | {"call", "name", "term", "dub", "denoted"}
_MENTIONING = listed("mentioning")
_SPEAKS = re.compile(r"[Ww]e |[Oo]ur |[Tt]h(?:is|e) (?:\w+ )?(?:paper|work|study|article|research)")
_APPOSITION = re.compile(r"”?(?: \([^()]*\))?(?:,|:| ?[—–]| is) ?(?:an?|the first) ")
_SOFTWARE = re.compile(
    r"(\w[\w.+-]*)(?: \([^()]*\))? is an? (?:[\w+-]+,? ){0,4}(?:library|package|tool(?:kit|box)?|software"
    r"|database)\b"
)
_COMPARES = re.compile(r" (?:over|than|against|previous|existing|baseline|outperform\w*) ")
_NEXT_WORD = re.compile(r" (\w[\w-]*)")
_ACTS = re.compile(r" (?:\w+ly |first |then |also )?(?:[a-z]+[^s\W]s|can) ")
_COINED_LOOK = re.compile(r"[a-z]-?[A-Z]|[A-Z]{2}-?[A-Z]?[a-z]{2}|[A-Z]-[A-Z]")
_DATA_SET = re.compile(r"(?i:bench|eval)|\d[KM]$")

_Mention = tuple[int, int]
"""A sentence's index, and a position in it."""


def coined_name(sentences: Sequence[str], key: int, long_forms: Mapping[str, str]) -> str:
    """The paper's own name for its contribution, or nothing. `key` is the key sentence's index."""
    opening = next((n for n, sentence in enumerate(sentences[:key]) if _SPEAKS.search(sentence)), key)
    background = " ".join(sentences[:opening])
    scores: dict[str, float] = {}
    for name, mentions in _capitalised_words(sentences, opening).items():
        index, at = mentions[0]
        if _may_be_name(name, at):
            cue = _introduction(name, sentences[index], at, long_forms.get(name, ""))
            if cue < 1 and len(mentions) == 1:
                continue  # Met once, in passing: most capitals are, and none scores enough.
            acts = any(_is_subject(name, sentences[n], start) for n, start in mentions)
            looks_coined = _COINED_LOOK.search(name) is not None
            is_term_of_the_field = cue < 2 and not acts and (cue < 0.5 or not looks_coined)
            scores[name] = (
                cue
                + 0.7 * min(len(mentions), 4)
                + 0.9 * acts
                + 0.8 * (index == key and cue > 6)
                + 1.0 * looks_coined
                + _look(name, long_forms.get(name, ""))
                - _cost_of_fame(name, long_forms.get(name, ""), cue)
                - 1.5 * is_term_of_the_field
                - (4.5 if name in background and (cue < 4 or name in _WORD.findall(background)) else 0)
                - _COST_PER_SENTENCE_FROM_KEY * abs(index - key)
            )
    for index in range(opening, min(key + 2, len(sentences))):
        for name, cue in _phrase_names(sentences[index], long_forms):
            uses = sum(sentence.count(name) for sentence in sentences)
            scores[name] = cue + 0.7 * min(uses, 4)
    software = _SOFTWARE.match(sentences[0])
    if software and not (dictionary.is_listed(software[1].lower()) or dictionary.is_well_known(software[1])):
        scores[software[1]] = _ENOUGH + 1
    best = max(scores, key=scores.__getitem__, default="")
    return best if best and scores[best] >= _ENOUGH else ""


def _capitalised_words(sentences: Sequence[str], start: int) -> dict[str, list[_Mention]]:
    """Each word that holds a capital, such as "Kiln" or "scKiln", and where it stands."""
    words: dict[str, list[_Mention]] = {}
    for index, sentence in enumerate(sentences[start:], start):
        for word in _FROM_CAPITAL.finditer(sentence):
            at = word.start()
            if at and sentence[at - 1] != " " and (prefix := _PREFIX.search(sentence, max(0, at - 12), at)):
                at = prefix.start()
            words.setdefault(sentence[at : word.end()], []).append((index, at))
    return words


def _may_be_name(word: str, at: int) -> bool:
    if len(word) < 2 or word[:-1].isdigit():
        return False
    if at == 0 and word[1:].islower() and dictionary.is_common(word.lower().partition("-")[0]):
        return False
    _, hyphen, last = word.rpartition("-")
    return not (
        hyphen and (last in MODIFIER_ENDS or (last.endswith("ed") and dictionary.is_common(last.lower())))
    )


def _is_subject(name: str, sentence: str, at: int) -> bool:
    opens_clause = not at or sentence.endswith((", ", "that ", "ur "), 0, at)
    return opens_clause and _ACTS.match(sentence, at + len(name)) is not None


def _cost_of_fame(name: str, long_form: str, cue: float) -> float:
    """A well-known name is seldom the paper's own, unless the authors plainly give it a new sense."""
    if not dictionary.is_well_known(name):
        return 0.0
    return 3.0 if cue < 4 or long_form.islower() else 1.0 * (not long_form)


def _look(name: str, long_form: str) -> float:
    """What the form of `name` says for it, wherever it stands."""
    if name[1:].islower():
        return -2.5 if dictionary.is_common(name.lower()) else -0.5
    is_plain_term = long_form == long_form.lower()
    is_plural = name[-1] == "s" and name[:-1].isupper()
    return (
        (0.0 if not long_form else -0.5 if is_plain_term else 0.5)
        - 1.2 * bool(_DATA_SET.search(name))
        - 1.5 * is_plural
    )


def _introduction(name: str, sentence: str, at: int, long_form: str) -> float:
    """How much the mention of `name` at `at` reads as its introduction."""
    lead = ["", "", *_WORD.findall(sentence, max(0, at - 40), at)]
    neighbour, is_indefinite = lead[-1], False
    while lead[-1] in _FILLERS:
        is_indefinite |= lead.pop() in ("a", "an")
    speaks = _SPEAKS.search(sentence, 0, at) is not None
    is_defined = bool(long_form)
    is_titled = sum(word[0].isupper() for word in long_form.split()) > 2
    sequel = sentence[at + len(name) :].split(" ", 2)[1:2]
    if lead[-1] in _CALLING or lead[-2:] == ["referred", "to"]:
        score = 5.3
    elif lead[-1] in MAKING and speaks:
        score = 3.3 if is_indefinite and not is_defined else 4.8
    elif neighbour in ARTEFACTS and not _COMPARES.search(sentence, max(0, at - 80), at):
        score = 2.5 + 0.8 * speaks + 0.5 * (speaks and _COINED_LOOK.search(name) is not None)
    elif (
        is_defined and (is_titled or sequel in (["framework"], ["framework,"])) and (speaks or is_indefinite)
    ):
        score = 2.6
    elif lead[-2] in ("lead", "leads", "leading", "rise") or not (
        neighbour == "as" or lead[-1] in _MENTIONING
    ):
        score = 0.8 if speaks or at == 0 else 0.0
    else:
        return -1.0
    in_longer_term = len(lead) > 3 and neighbour[:1].isupper() and sentence.endswith(f"{neighbour} ", 0, at)
    return score + _sequel(name, sentence, at + len(name)) - 2.5 * (in_longer_term and not is_defined)


def _sequel(name: str, sentence: str, end: int) -> float:
    """What the words after a name say for it: a description does, a noun that it only modifies does not."""
    if _APPOSITION.match(sentence, end):
        return 2.2
    if following := _NEXT_WORD.match(sentence, end):
        if following[1][0].isupper():
            return -4.0
        if dictionary.tag_of(following[1]) in "NSnJg" and following[1] not in CONTAINERS:
            return -4.0 if name[1:].islower() else -1.0
    return 0.0


def _phrase_names(sentence: str, long_forms: Mapping[str, str]) -> Iterator[tuple[str, float]]:
    """Names of several words, or in lower case, each with the strength of its introduction."""
    for phrase in _PHRASE_NAME.finditer(sentence):
        name = phrase["described"] or phrase["capitals"]
        words = name.split()
        tags = {dictionary.tag_of(word.lower()) for word in words}
        if name.islower():
            is_term = tags.isdisjoint("DYIUOTPCWKA#") and words[-1] not in ARTEFACTS
            is_name = phrase["verb"] != "present" or len(words) == 1
            is_name &= is_term and (
                len(words) > 1 or phrase[0] + ", a" in sentence or not dictionary.is_listed(name)
            )
        else:
            is_name = len(words) > 1 and words[0][0].isupper() and not words[-1].islower()
            is_name &= words[-1] not in long_forms and dictionary.tag_of(words[0]) != "D"
        if is_name:
            yield name, 5.2 if phrase["described"] else 3.2
