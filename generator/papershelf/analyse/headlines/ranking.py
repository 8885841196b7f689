"""An English abstract's headlines, written out, the best first."""

import re
from collections.abc import Iterator
from operator import itemgetter

from papershelf.analyse.headlines import claims, dictionary, joining
from papershelf.analyse.headlines.abstract import Abstract
from papershelf.analyse.headlines.casing import capitalised
from papershelf.analyse.headlines.drafts import Draft
from papershelf.analyse.headlines.inflection import with_fitting_articles
from papershelf.analyse.headlines.salience import content_words
from papershelf.analyse.headlines.scoring import Scorer
from papershelf.analyse.headlines.topic_phrases import Topic, topics
from papershelf.analyse.word_lists import ARTEFACTS, CONTAINERS, EMPTY

_FEWEST_WORDS, _MOST_WORDS = 3, 16
_MOST_CHARACTERS = 160
_FEWEST_TELLING_WORDS = 2
_KINDS_OF_THING = (ARTEFACTS | {"models"}) - CONTAINERS
_DRAFTS_JOINED, _TOPICS_JOINED = 3, 2
_COST_OF_TOPIC_ALONE = 0.3
_GOOD_ENOUGH = 0.17
"""No draft from `claims.stated` does much better than this, so above it they are not looked for."""
_PLACEHOLDER = re.compile(r"(?i:x{3,}|ours?|(?:our|my)?(?:method|model|alg|algo|sys|system|tool)?(?:name)?)")
"""What is left where the authors forgot the name, or wrote it as a TeX macro of their own."""

_Scored = list[tuple[float, Draft]]


def ranked(abstract: Abstract) -> Iterator[str]:
    scorer = Scorer(abstract)
    found = _scored(claims.claimed(abstract), abstract, scorer)
    best_topics = _best_topics(abstract, scorer)
    if not abstract.name or not found or found[0][0] < _GOOD_ENOUGH:
        found = sorted(
            found + _scored(claims.stated(abstract), abstract, scorer), key=itemgetter(0), reverse=True
        )
    scored = [pair for pair in found if pair[1].link != "via"]
    scored += _scored(_joined([draft for _, draft in found], best_topics, scorer), abstract, scorer)
    alone = (Draft(topic.words, topic.cost + _COST_OF_TOPIC_ALONE) for topic in best_topics)
    scored += _scored(alone, abstract, scorer)
    return _written(sorted(scored, key=itemgetter(0), reverse=True), abstract, scorer)


def _scored(drafts: Iterator[Draft], abstract: Abstract, scorer: Scorer) -> _Scored:
    """The best first. The name opens the headline, so a draft must do without it."""
    name, scored = abstract.name_token, []
    for draft in dict.fromkeys(drafts):
        words = draft.words
        if name in words:
            at = words.index(name)
            if at == 0 or words[at - 1] not in ARTEFACTS:
                continue
            draft = draft._replace(words=words[:at] + words[at + 1 :])
        scored.append((scorer.score(draft), draft))
    return sorted(scored, key=itemgetter(0), reverse=True)


def _best_topics(abstract: Abstract, scorer: Scorer) -> list[Topic]:
    distinct: dict[str, Topic] = {}
    for topic in sorted(topics(abstract), key=lambda topic: _loss(topic, scorer)):
        distinct.setdefault(" ".join(scorer.spelled(topic.words)), topic)
    return list(distinct.values())[:_TOPICS_JOINED]


def _loss(topic: Topic, scorer: Scorer) -> float:
    return topic.cost - sum(chance - 0.25 for chance in scorer.stems(topic.words).values()) / 7


def _joined(drafts: list[Draft], best_topics: list[Topic], scorer: Scorer) -> Iterator[Draft]:
    means = [draft for draft in drafts if draft.link == "via"][:1]
    open_ended = [draft for draft in drafts if draft.link not in ("", "via")][:_DRAFTS_JOINED]
    joined = [
        joining.with_topic(draft, topic, scorer) for draft in open_ended + means for topic in best_topics
    ]
    return filter(None, joined)


def _written(scored: _Scored, abstract: Abstract, scorer: Scorer) -> Iterator[str]:
    name = "Position" if abstract.takes_position else abstract.name
    if _PLACEHOLDER.fullmatch(name):
        name = ""
    if " " in name or dictionary.is_listed(name.partition("-")[0]):
        name = capitalised(name)
    for _, draft in scored:
        # Splitting anew parts the words that were joined into one token.
        phrase = " ".join(" ".join(with_fitting_articles(scorer.spelled(draft.words))).split())
        headline = f"{name}: {phrase}" if name else capitalised(phrase)
        if _says_something(phrase) and _is_presentable(headline):
            yield headline


def _says_something(phrase: str) -> bool:
    telling = sum(
        1 if word not in EMPTY else 0.5 * (word in _KINDS_OF_THING) for word in content_words(phrase)
    )
    return telling >= _FEWEST_TELLING_WORDS


def _is_presentable(headline: str) -> bool:
    fits = _FEWEST_WORDS <= len(headline.split()) <= _MOST_WORDS and len(headline) <= _MOST_CHARACTERS
    return fits and not any(markup in headline for markup in ("**", "\\", "$"))
