"""Two phrases from different places of an abstract as one headline."""

from collections.abc import Sequence

from papershelf.derive.headlines import dictionary
from papershelf.derive.headlines.drafts import Draft
from papershelf.derive.headlines.scoring import Scorer
from papershelf.derive.headlines.topic_phrases import Topic
from papershelf.derive.headlines.trimming import names_a_process
from papershelf.derive.headlines.word_lists import ARTEFACTS

_COST_OF_JOINING = 0.012
_COST_PER_WORD = 0.004
"""The longer the draft, the less sure that a topic fits at its end."""
_COST_PER_LINK = 0.018
_FEWEST_TOPIC_WORDS = 2


def with_topic(draft: Draft, topic: Topic, scorer: Scorer) -> Draft | None:
    """From "sparse pruning" and "graph search": "sparse pruning for graph search"."""
    words = _without_echo(topic.words, draft, scorer)
    if not words:
        return _merged(draft, topic, scorer)
    spelled = scorer.spelled(draft.words)
    cost = draft.cost + topic.cost + _COST_OF_JOINING + _COST_PER_WORD * len(spelled)
    is_process = names_a_process(scorer.spelled(words)[-1])
    if draft.link == "via":
        return Draft((*words, "via", *draft.words), cost) if is_process else None
    link = _link(draft, spelled, topic, is_process)
    cost += _COST_PER_LINK * sum(dictionary.tag_of(word) in "PT" for word in spelled)
    return Draft((*draft.words, link, *words), cost) if link else None


def with_means(draft: Draft, means: Draft, scorer: Scorer) -> Draft | None:
    """From "graph search" and "sparse pruning": "graph search via sparse pruning"."""
    spelled = scorer.spelled(draft.words)
    is_a_doing = spelled[0].endswith("ing") or (
        names_a_process(spelled[-1]) and spelled[0] not in ("a", "an")
    )
    if not is_a_doing or len(spelled) > 7 or _without_echo(means.words, draft, scorer) != means.words:
        return None
    return Draft((*draft.words, "via", *means.words), draft.cost + means.cost - 0.01)


def _merged(draft: Draft, topic: Topic, scorer: Scorer) -> Draft | None:
    """A draft and a topic that share one word, which is then said once."""
    words, full = draft.words, scorer.spelled(topic.words)
    shared = [at for at, word in enumerate(words) if word in full]
    if len(shared) != 1 or draft.link == "via" or len(full) < 3:
        return None
    at, cost = shared[0], draft.cost + topic.cost
    before = dictionary.tag_of(words[at - 1]) if at else "P"
    after = dictionary.tag_of(words[at + 1]) if at + 1 < len(words) else "P"
    if words[at] == full[-1] and names_a_process(words[at]) and before in "PO" and after == "P":
        # "detection under noise" and "infrared crack detection": "infrared crack detection under noise".
        return Draft((*words[:at], *topic.words, *words[at + 1 :]), cost)
    if at == len(words) - 2 and words[-1] in ARTEFACTS and before in "JD" and "for" in topic.links:
        # "a glaze benchmark" and "glaze defect detection": "a benchmark for glaze defect detection".
        return with_topic(draft._replace(words=(*words[:at], words[-1])), topic, scorer)
    return None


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
    if draft.link in ("of", "on"):
        return draft.link if topic.cost <= 0 else ""
    if "for" in spelled:
        choices = ["in"]
    elif draft.link == "in" and spelled[0].endswith("ing"):
        choices = ["for", "in"] if is_process else ["in", "for"]
    else:
        choices = [draft.link]
    return next((link for link in choices if link in topic.links and link not in spelled), "")
