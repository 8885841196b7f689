"""Which names stand for one concept: spellings, plurals, abbreviations and inverted headings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from papershelf.analyse.collection.arrays import Ints
from papershelf.analyse.collection.languages import ENGLISH
from papershelf.analyse.collection.tokens import Tokens
from papershelf.analyse.documents import Document
from papershelf.analyse.sentences.splitting import capitalised
from papershelf.analyse.tag_keys import cue_words, name_key
from papershelf.analyse.topics.cues import Phrase, hyphenations, occurs
from papershelf.text import abbreviations
from papershelf.text.stems import base_form, snowball
from papershelf.text.words import WRITTEN_WORD

_AGREEING = 0.6
"""The share of an abbreviation's definitions that must give one meaning."""
_IN_CAPITALS = 0.8
"""The share of its uses that must be in capitals, or else it is also a word: CAT, US."""
_IN_LOWER_CASE = 0.15
LONGEST_ACRONYM = 7
_WORD = re.compile(WRITTEN_WORD)
_BRACKETED = re.compile(r" \([A-Z][\w-]{0,8}[A-Z]s?\)$")


class Concepts:
    """What the collection itself shows about names. `papers` are those whose abbreviations matter."""

    def __init__(self, papers: Iterable[Document], tokens: Tokens, language: str) -> None:
        self._tokens = tokens
        self._stem = (language != ENGLISH and snowball(language)) or str
        self._long_forms: dict[str, str] = {}
        self._short_forms: dict[str, list[str]] = defaultdict(list)
        for short, long in self._glossary(papers):
            self._long_forms[name_key(short)] = long
            self._short_forms[name_key(long, self._stem)].append(short)
        self.key = cache(self._key)
        """Equal for all names of one concept."""

    def plain_name(self, name: str) -> str:
        """In the natural order of its words, and spelt out unless the abbreviation is better known."""
        long = self._spelt_out(name)
        known = (short for short in self.short_forms(long) if short in abbreviations.HOUSEHOLD)
        return next(known, long)

    def sentence_case(self, name: str) -> str:
        """Without the capitals of "THIN FILMS" or "Thin Films", where the papers' own text does without."""
        return capitalised(
            _WORD.sub(lambda word: word[0].lower() if self._is_common(word[0]) else word[0], name)
        )

    def short_forms(self, name: str) -> list[str]:
        return self._short_forms.get(self.key(name), [])

    def phrases(self, name: str) -> set[Phrase]:
        """All the ways in which a text may write the concept."""
        forms = map(cue_words, (name, self._spelt_out(name), *self.short_forms(name)))
        return {variant for words in forms if words for variant in hyphenations(self._tokens, words)}

    def _key(self, name: str) -> str:
        return name_key(self._spelt_out(name), self._stem)

    def _spelt_out(self, name: str) -> str:
        """ "Stress Disorders, Post-Traumatic" is turned round only if some paper writes it that way round."""
        name = _BRACKETED.sub("", name)
        if ", " in name:
            turned = " ".join(reversed(name.split(", ")))
            if any(occurs(self._tokens, words) for words in hyphenations(self._tokens, cue_words(turned))):
                return turned
        return self._long_forms.get(name_key(name), name)

    def _glossary(self, papers: Iterable[Document]) -> Iterator[tuple[str, str]]:
        """Each abbreviation that has one meaning here, with the commonest spelling of that."""
        meanings: dict[str, Counter[str]] = defaultdict(Counter)
        for paper in papers:
            text = ". ".join([paper.title, *paper.keywords, paper.abstract])
            for short, long in abbreviations.extract(text)[1].items():
                meanings[short.removesuffix("s")][long] += 1
        for short, spellings in sorted(meanings.items()):
            by_key: dict[str, list[str]] = defaultdict(list)
            for long in sorted(spellings.elements()):
                by_key[name_key(long)].append(long)
            agreeing = max(by_key.values(), key=len)
            if len(agreeing) >= _AGREEING * spellings.total() and self._is_only_an_abbreviation(short):
                yield short, max(agreeing, key=lambda long: (long[1:].islower(), spellings[long], long))

    def _is_only_an_abbreviation(self, short: str) -> bool:
        words = cue_words(short)
        return len(words) > 1 or bool((self._capitals(short) > 1).mean() >= _IN_CAPITALS)

    def _is_common(self, word: str) -> bool:
        is_shouted = word.isupper() and len(word) > LONGEST_ACRONYM
        return is_shouted or (len(word) > 1 and bool((self._capitals(word) == 0).mean() >= _IN_LOWER_CASE))

    def _capitals(self, word: str) -> Ints:
        """How many capital letters the word has in each of its uses."""
        tokens, base = self._tokens, base_form(word)
        if base not in tokens.words:
            return np.array([sum(map(str.isupper, word))])
        return tokens.spelling.capitals[tokens.spelling.form[tokens.uses_of(base)]]
