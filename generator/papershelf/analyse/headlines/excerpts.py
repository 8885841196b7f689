"""Headlines where the English grammar has nothing to offer: other languages, fragments, junk."""

import re
from collections.abc import Iterator

from papershelf.analyse.headlines.casing import capitalised
from papershelf.analyse.headlines.parts_of_speech import FUNCTION_WORDS
from papershelf.analyse.sentences import splitting
from papershelf.analyse.sentences.contribution import key_index
from papershelf.analyse.sentences.key_sentence import standing_alone
from papershelf.analyse.word_lists import listed

_MOST_WORDS = 16
_MOST_CHARACTERS = 140
_MOST_HAN = 44
_ENGLISH = listed("english")
_OTHER_LINK_WORDS = listed("other_link_words")
_OPENS_A_PHRASE = listed("opens_a_phrase")
_ANNOUNCEMENT = re.compile(
    r"^.{0,80}?\b(?:(?:propos|présent|étudi|introduis|décriv|analys|examin)(?:ons|e)"
    r"|[Ww]e (?:propose|present|introduce|develop|study|investigate|describe|report|show that|conducted)"
    r"|(?:aims?|objectives?|purpose) [\w ]{0,30}(?:was|were|is) to \w+"
    r"|(?:propon|present|estudi|analiz|describ|apresent|analis|estud)(?:[aei]mos|iamo|a|e)|propomos|propõe"
    r"|(?:untersuch|präsentier|beschreib|analysier|entwickel|entwickl)(?:en|t|n)(?: wir)?"
    r"|(?:предлага|рассматрива|исследу)(?:ется|ем|ются)|предложена?) (?!que |qu'|che )"
)
_KOREAN_ANNOUNCEMENT = re.compile(r"^본 \w+ |[을를] (?:제안|제시|분석|연구)\w+$")
_HAN = re.compile(r"[぀-ヿ㐀-鿿]")
_HAN_ANNOUNCEMENT = re.compile(
    r"(?:提出|设计|构建|介绍|开发)了?(?:一[种个套类])?(?:新的|新型的?)?(?P<proposed>[^，。；：,;]{4,})"
    r"|(?:探讨|(?:研究|分析|评估|比较|报道|描述)了|旨在(?:研究|分析|探讨|评估)?|本文(?:研究|分析))了?(?P<studied>[^，。；：,;]{4,})"
    r"|(?P<japanese>[^、，。]{4,60})を(?:提案|提示|報告|検討)"
)
_HAN_LEAD_IN = re.compile(r"^(?:近年来|目前|随着|针对|为了?|本文|近年)")
_BREAK = re.compile(r"[,;:] |[，；：、]| ?— ?| – ")
_NOISE = re.compile(r" ?[(（][^()（）]*[)）]|https?://\S+|[\\$()（）…]|\*\*+|\.{3,}")
_EDGES = " .,;:!。！，；：、-–—*#>=_"


def is_english(text: str) -> bool:
    opening = text[:600]
    words = opening.lower().split()
    english = sum(word in _ENGLISH for word in words)
    if not opening.isascii() and len(_HAN.findall(opening)) > len(words):
        return False
    return english > len(words) / 8 or english > sum(word in _OTHER_LINK_WORDS for word in words)


def excerpted(text: str) -> Iterator[str]:
    """The opening of the key sentence, then of each other one."""
    found = splitting.split(text)
    if found:
        found.insert(0, found.pop(key_index(found)))
    for sentence in found:
        plain = " ".join(
            _NOISE.sub("", standing_alone(splitting.without_section(sentence)[1])).split()
        ).strip(_EDGES)
        excerpt = _han_excerpt(plain) if _HAN.search(plain) else _spaced_excerpt(plain)
        if any(character.isalnum() for character in excerpt):
            yield capitalised(excerpt)


def _han_excerpt(sentence: str) -> str:
    if announced := _HAN_ANNOUNCEMENT.search(sentence):
        clause = announced[announced.lastgroup or 0]
    else:
        clauses = re.split(r"[，；：,;]", sentence)
        clause = next(
            (c for c in clauses if len(c) >= 8 and not _HAN_LEAD_IN.match(c)), max(clauses, key=len)
        )
    return clause[:_MOST_HAN].strip(_EDGES)


def _spaced_excerpt(sentence: str) -> str:
    words: list[str] = []
    for clause in _BREAK.split(_KOREAN_ANNOUNCEMENT.sub("", _ANNOUNCEMENT.sub("", sentence))):
        if len(words) >= 5:
            break
        words = [*words[:-1], words[-1] + ",", *clause.split()] if words else clause.split()
    if len(words) > _MOST_WORDS:
        links = [
            at for at in range(5, _MOST_WORDS + 1) if _is_link(words[at]) and not _is_link(words[at - 1])
        ]
        openers = [
            at
            for at in links
            if words[at] in _OPENS_A_PHRASE or FUNCTION_WORDS.get(words[at]) in ("P", "W", "K")
        ]
        words = words[: (openers or links or [12])[-1]]
    while len(words) > 1 and (_is_link(words[-1]) or len(" ".join(words)) > _MOST_CHARACTERS):
        words.pop()
    return " ".join(words)[:_MOST_CHARACTERS].strip(_EDGES)


def _is_link(word: str) -> bool:
    return word in _OTHER_LINK_WORDS or FUNCTION_WORDS.get(word, "N") in "DYIOTPCBWHKAM"
