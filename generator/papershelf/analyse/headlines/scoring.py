"""A draft's score: its expected overlap with the real title, less what makes it hard to read."""

import re
from collections.abc import Sequence
from functools import lru_cache

from papershelf.analyse.headlines import dictionary
from papershelf.analyse.headlines.abstract import Abstract
from papershelf.analyse.headlines.drafts import Draft
from papershelf.analyse.headlines.salience import Salience, content_words, stem
from papershelf.analyse.word_lists import BROAD, CONTAINERS, EMPTY, PADDING
from papershelf.text.abbreviations import HOUSEHOLD

_TITLE_STEMS = 7.5
_WORTH_OF_DETAIL, _WORTH_OF_RARE_DETAIL = 0.1, 0.17
"""Added to each telling word's chance: a reader gains from it even where the authors' title lacks it."""
_BEST_CHANCE, _BROAD_CHANCE = 0.75, 0.5
"""Caps, so that the name of the field cannot outweigh what the paper adds to it."""
_TELLING_WORDS = 3
_COST_PER_MISSING_TELLING_WORD = 0.03
_FULL_LENGTH, _EASY_LENGTH = 5, 10
_COST_PER_MISSING_WORD = 0.03
_COST_PER_EXTRA_WORD = 0.009
_COST_OF_ECHO = 0.04
_COST_OF_EMPTY_OPENING = 0.05
_COST_OF_EMPTY_CLOSE = 0.03
_COST_OF_STUB = 0.065
_STUB_LENGTH = 4
_COST_OF_VAGUENESS = 0.05
_VAGUENESS = re.compile(
    r" (?:the (?:algorithm|method|model|approach|problem|task)(?= (?:to|in|is|for|on|with) |$)"
    r"|(?:only one|two|three|four|five|six|seven|eight|nine) "
    r"|ha(?:s|ve) (?:achieved|shown|emerged|become|demonstrated)"
    r"|(?:address|tackl|overcom)(?:es|ing) (?:\S+ ){0,4}(?:challenges|limitations|issues)"
    r"|that (?:uses|leverages|utilizes|employs|incorporates|addresses)(?: \S+){1,3}$)"
)
"""What only the abstract explains: "of the algorithm", "two methods", "that uses sketches" (for what?)."""
_COST_OF_CONDUCT = 0.08
_CONDUCT = re.compile(
    r"^ (?:to|during|despite|using|when|whether|patients|groups|an? (?:\S+ )?(?:sample|panel)|\w+teen)(?= )"
    r"| (?:[Ww]e|I|th[ie]se?|our|was|were|previous|studies|subjects|data|following|\d[\d.,-]+)(?= |$)"
)
"""What tells how a study was run, and not what it is about."""
_DULL_STEMS = frozenset(map(stem, EMPTY | BROAD))

Words = tuple[str, ...]


class Scorer:
    def __init__(self, abstract: Abstract) -> None:
        self._abstract = abstract
        self._salience = Salience(abstract)
        self._of_token: dict[str, dict[str, float]] = {}
        self._of_phrase: dict[Words, dict[str, float]] = {}
        self._spelled: dict[Words, list[str]] = {}
        self._name = self._chances(abstract.name)
        self._name_length = len(abstract.name.split())

    def score(self, draft: Draft) -> float:
        stems = self.stems(draft.words)
        echoes = sum(len(self._of_token[word]) for word in draft.words) - len(stems)
        telling = len(stems.keys() - _DULL_STEMS)
        stems = stems | self._name
        spelled = self.spelled(draft.words)
        length = self._name_length + len(spelled)
        return (
            2 * sum(stems.values()) / (len(stems) + _TITLE_STEMS)
            - draft.cost
            - _COST_PER_MISSING_TELLING_WORD * max(0, _TELLING_WORDS - telling)
            - _COST_OF_STUB * _is_stub(spelled)
            - _COST_OF_VAGUENESS * len(_VAGUENESS.findall(" " + " ".join(spelled)))
            - _COST_OF_VAGUENESS * (self._name_length > 0 and spelled[0] == "the")
            - _COST_OF_CONDUCT * len(_CONDUCT.findall(" " + " ".join(spelled)))
            - _COST_OF_ECHO * echoes
            - _COST_OF_EMPTY_OPENING * _opens_emptily(spelled)
            - _COST_OF_EMPTY_CLOSE * (spelled[-1] in CONTAINERS)
            - _COST_PER_EXTRA_WORD * max(0, length - _EASY_LENGTH)
            - _COST_PER_MISSING_WORD * max(0, _FULL_LENGTH - length)
        )

    def stems(self, words: Words) -> dict[str, float]:
        """Each stem of the words, once spelled out, with its chance of being in the real title."""
        if words not in self._of_phrase:
            stems = self._of_phrase[words] = {}
            for word in words:
                if word not in self._of_token:
                    self._of_token[word] = self._chances(self._abstract.spelled_out(word))
                stems |= self._of_token[word]
        return self._of_phrase[words]

    def spelled(self, words: Words) -> list[str]:
        """The words as the headline will have them."""
        if words not in self._spelled:
            spelled = self._spelled[words] = []
            for at, word in enumerate(words):
                if word in PADDING and words[at - 1] not in ("more", "not", "and", "as"):
                    continue
                if word.islower():
                    spelled.append(word)
                elif word != ",":
                    modifies = at + 1 < len(words) and dictionary.tag_of(words[at + 1]) in "NSJnsg"
                    spelled += self._in_full(word, modifies)
                elif spelled:
                    spelled[-1] += ","
        return self._spelled[words]

    def _in_full(self, word: str, modifies: bool) -> list[str]:
        """Not "a learning from feedback method", nor "deoxyribonucleic acid" where "DNA" will do."""
        full = [part for part in self._abstract.spelled_out(word).split(" ") if part]
        if word in HOUSEHOLD and (modifies or word != "LLM"):
            return [word]
        return [word] if modifies and any(dictionary.tag_of(part) in "PO" for part in full) else full

    def _chances(self, text: str) -> dict[str, float]:
        chance = self._salience.chance
        return {root: min(chance(word), cap) + detail for word, root, cap, detail in _weighed(text)}


@lru_cache(maxsize=20_000)
def _weighed(text: str) -> tuple[tuple[str, str, float, float], ...]:
    """Each content word with its stem, its cap and its worth as detail, the same in any abstract."""
    return tuple(
        (word, stem(word), _BROAD_CHANCE if word in BROAD else _BEST_CHANCE, _detail(word))
        for word in content_words(text)
        if word not in PADDING
    )


def _detail(word: str) -> float:
    if word in EMPTY or word in BROAD or len(word) < 3 or not word.isalpha():
        return 0.0
    return _WORTH_OF_DETAIL if len(word) < 7 or dictionary.is_listed(word) else _WORTH_OF_RARE_DETAIL


def _is_stub(words: Sequence[str]) -> bool:
    """Whether the words are a mere term, such as "a thermal routing method", with no hint of its use."""
    length = len(words) - 2 * (words[-1] in CONTAINERS) + words[0].endswith("ing")
    return length <= _STUB_LENGTH and all(dictionary.tag_of(word) not in "POW" for word in words)


def _opens_emptily(words: Sequence[str]) -> bool:
    """Whether nothing is said before the first preposition: "a unified framework for"."""
    for word in words:
        if word not in EMPTY and word not in ("a", "an", "the"):
            return word in ("for", "that", "in", "to") or dictionary.tag_of(word) in "EG"
    return True
