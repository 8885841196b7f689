"""Two phrases from different places of an abstract as one headline."""

from collections.abc import Sequence

from papershelf.analyse.headlines import dictionary
from papershelf.analyse.headlines.drafts import Draft
from papershelf.analyse.headlines.scoring import Scorer
from papershelf.analyse.headlines.topic_phrases import Topic
from papershelf.analyse.headlines.trimming import names_a_process

_COST_OF_JOINING = 0.012
_COST_PER_WORD = 0.004
"""The longer the draft, the less sure that a topic fits at its end."""
_COST_PER_LINK = 0.018
_FEWEST_TOPIC_WORDS = 2


def with_topic(draft: Draft, topic: Topic, scorer: Scorer) -> Draft | None:
    """From "sparse pruning" and "graph search": "sparse pruning for graph search"."""
    words = _without_echo(topic.words, draft, scorer)
    if not words:
        return None
    spelled = scorer.spelled(draft.words)
    cost = draft.cost + topic.cost + _COST_OF_JOINING + _COST_PER_WORD * len(spelled)
    is_process = names_a_process(scorer.spelled(words)[-1])
    if draft.link == "via":
        return Draft((*words, "via", *draft.words), cost) if is_process else None
    link = _link(draft, spelled, topic, is_process)
    cost += _COST_PER_LINK * sum(dictionary.tag_of(word) in "PT" for word in spelled)
    return Draft((*draft.words, link, *words), cost) if link else None


def _without_echo(words: tuple[str, ...], draft: Draft, scorer: Scorer) -> tuple[str, ...]:
    """`words` less the leading adjectives that the draft has too; nothing if they still repeat it."""
    if any(word.removesuffix("s") in other for word in words if word[:2].isupper() for other in draft.words):
        return ()
    if scorer.spelled(words)[-1] == draft.words[-1] + "s":
        return ()
    said = scorer.stems(draft.words).keys()
    while not said.isdisjoint(scorer.stems(words)):
        if dictionary.tag_of(words[0]) not in "JE" or len(words) < 2 or words[1] in ("and", "or"):
            return ()
        words = words[1:]
        if len(scorer.spelled(words)) < _FEWEST_TOPIC_WORDS:
            return ()
    return words


def _link(draft: Draft, spelled: Sequence[str], topic: Topic, is_process: bool) -> str:
    """The preposition between a draft and a topic; nothing if none would read well."""
    if "for" in spelled:
        choices = ["in"]
    elif draft.link == "in" and spelled[0].endswith("ing"):
        choices = ["for", "in"] if is_process else ["in", "for"]
    else:
        choices = [draft.link]
    return next((link for link in choices if link in topic.links and link not in spelled), "")
