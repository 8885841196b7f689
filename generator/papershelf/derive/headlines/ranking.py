"""Join drafts to topics, and put the headlines in order: expected overlap with the real title, less costs."""

from collections.abc import Iterator, Sequence

from papershelf.derive.headlines import lexicon
from papershelf.derive.headlines.abstract import Abstract
from papershelf.derive.headlines.drafts import Draft, drafts, opening_drafts
from papershelf.derive.headlines.salience import Salience, content_words, stem
from papershelf.derive.headlines.tagging import JOINER
from papershelf.derive.headlines.topics import Topic, topics
from papershelf.derive.headlines.trimming import names_a_process
from papershelf.derive.headlines.wording import capitalised, with_fitting_articles
from papershelf.derive.headlines.words import ARTEFACTS, PRAISE, VAGUE

FEWEST_WORDS, MOST_WORDS = 3, 16
_FULL_LENGTH, _EASY_LENGTH = 5, 10
_COST_PER_MISSING_WORD = 0.03
_COST_PER_EXTRA_WORD = 0.008
_COST_OF_JOINING = 0.005
"""For each word of the draft that a topic is joined to: the longer it is, the less sure the fit."""
_COST_OF_TOPIC_ALONE = 0.22
_COST_OF_BARE_HEAD = 0.045
_WORTH_OF_DETAIL = 0.08
_COST_OF_CROWDING = 0.015
_COST_OF_ECHO = 0.04
_TITLE_STEMS = 7.5
_DRAFTS_JOINED, _TOPICS_JOINED = 5, 3
_EMPTY = VAGUE | ARTEFACTS | PRAISE
_HOUSEHOLD = frozenset({"LLM", "AI", "DNA", "RNA", "MRI", "CT", "HIV", "GPU", "3D"})


class Ranking:
    def __init__(self, abstract: Abstract) -> None:
        self._abstract = abstract
        self._salience = Salience(abstract)
        self._chances: dict[str, tuple[tuple[str, float], ...]] = {}
        self._name = dict(self._stems_of(abstract.name))
        self._name_length = len(abstract.name.split())

    def headlines(self) -> Iterator[str]:
        """The best first."""
        name = self._abstract.name_token
        found = [
            draft
            for draft in (*drafts(self._abstract), *opening_drafts(self._abstract))
            if draft.words and name not in draft.words
        ]
        scored = sorted(((self._score(draft), draft) for draft in found), key=lambda pair: -pair[0])
        best_topics = sorted(topics(self._abstract), key=self._topic_loss)[:_TOPICS_JOINED]
        open_ended = [draft for _, draft in scored if draft.link][:_DRAFTS_JOINED]
        joined = [
            both for draft in open_ended for topic in best_topics if (both := self._joined(draft, topic))
        ]
        joined += [Draft(topic.words, topic.cost + _COST_OF_TOPIC_ALONE) for topic in best_topics[:2]]
        scored = [pair for pair in scored if pair[1].link != "via"]
        scored += [(self._score(draft), draft) for draft in joined]
        for _, draft in sorted(scored, key=lambda pair: -pair[0]):
            if self._says_something(draft.words):
                headline = self._written(draft.words)
                if FEWEST_WORDS <= len(headline.split()) <= MOST_WORDS:
                    yield headline

    def _stems_of(self, word: str) -> tuple[tuple[str, float], ...]:
        """Each stem in a token, once spelled out, with its chance of being in the real title."""
        if word not in self._chances:
            text = word if word == self._abstract.name else self._abstract.spelled_out(word)
            self._chances[word] = tuple(
                (stem(part), self._salience.chance(part) + _WORTH_OF_DETAIL * (part not in _EMPTY))
                for part in content_words(text)
            )
        return self._chances[word]

    def _stems(self, words: Sequence[str]) -> list[tuple[str, float]]:
        return [pair for word in words for pair in self._stems_of(word)]

    def _score(self, draft: Draft) -> float:
        pairs = self._stems(draft.words)
        chances = dict(pairs)
        echoes = len(pairs) - len(chances)
        if self._name_length > 1:
            echoes += len(chances.keys() & self._name.keys()) / 2
        chances.update(self._name)
        overlap = 2 * sum(chances.values()) / (len(chances) + _TITLE_STEMS)
        length = self._name_length + len(self._spelled(draft.words))
        bare_head = draft.words[0] in VAGUE or (
            len(draft.words) > 1 and draft.words[0] in ("a", "an") and draft.words[1] in VAGUE
        )
        return (
            overlap
            - draft.cost
            - _COST_OF_ECHO * echoes
            - _COST_OF_BARE_HEAD * bare_head
            - _COST_PER_EXTRA_WORD * max(0, length - _EASY_LENGTH)
            - _COST_PER_MISSING_WORD * max(0, _FULL_LENGTH - length)
        )

    def _topic_loss(self, topic: Topic) -> float:
        return topic.cost - sum(chance - 0.2 for _, chance in self._stems(topic.words)) / _TITLE_STEMS

    def _joined(self, draft: Draft, topic: Topic) -> Draft | None:
        said = dict(self._stems(draft.words))
        words = topic.words
        while any(part in said for part, _ in self._stems(words)):
            words = words[1:]
            if len(self._spelled(words)) < 2 or words[0] in ("and", "or"):
                return None
        spelled = self._spelled(draft.words)
        cost = draft.cost + topic.cost + _COST_OF_JOINING * len(spelled)
        if draft.link == "via":
            return (
                Draft((*words, "via", *draft.words), cost)
                if names_a_process(self._spelled(words)[-1])
                else None
            )
        link = _link(draft, spelled, topic)
        cost += _COST_OF_CROWDING * sum(lexicon.tag_of(word) in "PT" for word in spelled)
        return Draft((*draft.words, link, *words), cost) if link else None

    def _says_something(self, words: Sequence[str]) -> bool:
        telling = [word for word in content_words(" ".join(self._spelled(words))) if word not in _EMPTY]
        return len(telling) >= 2

    def _spelled(self, words: Sequence[str]) -> list[str]:
        spelled = []
        for at, word in enumerate(words):
            if word.islower():
                spelled.append(word)
            elif word in _HOUSEHOLD and (word != "LLM" or at + 1 < len(words)):
                spelled.append(word)
            elif word != ",":
                spelled += self._abstract.spelled_out(word).split(" ")
            elif spelled:
                spelled[-1] += ","
        return spelled

    def _written(self, words: Sequence[str]) -> str:
        phrase = " ".join(with_fitting_articles(self._spelled(words))).replace(JOINER, " ")
        name = self._abstract.name
        if self._abstract.takes_position:
            return f"Position: {phrase}"
        if not name:
            return capitalised(phrase)
        return f"{capitalised(name) if ' ' in name else name}: {phrase}"


def _link(draft: Draft, spelled: Sequence[str], topic: Topic) -> str:
    """The preposition between a draft and a topic; nothing if none would read well."""
    if draft.link in ("of", "on"):
        return draft.link
    if "for" in spelled:
        choices = ["in"]
    elif draft.link == "in" and spelled[0].endswith("ing"):
        choices = (
            ["for", "in"] if names_a_process(topic.words[-1]) or topic.words[-1].isupper() else ["in", "for"]
        )
    else:
        choices = [draft.link]
    return next((link for link in choices if link in topic.links and link not in spelled), "")
