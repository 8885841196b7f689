"""Find the sentence of an abstract that says what the paper contributes."""

import re
from collections.abc import Sequence

from papershelf.analyse.sentences.splitting import without_section
from papershelf.analyse.word_lists import lists_of

WORK = (
    r"(?:[a-z-]+ ){0,2}?(?:paper|work|study|article|review|survey|note|thesis|report|research|meta-analysis"
    r"|trial|chapter|letter)"
)
"""What authors call their paper: the "cohort study" of "this cohort study"."""

_SENTENCES_READ = 30
_PROPOSAL = 4.5
_OTHER_VERB = 1.5
_COST_PER_EARLIER_CLAIM = 0.45
_COST_OF_WEAKNESS = 1.2
_STRENGTH = {word: float(strength) for strength, words in lists_of("claim").items() for word in words}
_AUTHORS = re.compile(
    rf" (?:[Ww]e|[Tt]h(?:is|e present|e current) {WORK}|Our position|I) ((?:[\w-]+,? ){{1,3}})"
)
_STATES_AIM = re.compile(
    r"(?:The|Our) (?:\w+ )?(?:aim|objective|purpose|goal)s? (?:of (?:th|our)[\w -]{3,50} )?(?:was|were) to "
)
_BY_DOING = re.compile(r"by (?:\w+ly )?(\w+ing) ")
_AFTERTHOUGHT = re.compile(
    r"Further|Moreover|Additionally|In addition|Finally|Second|Third|Next|Then|Last|Also|Empirically"
    r"|Experiment|Extensive"
)
_VAGUE = re.compile(
    r" (?:this|these|such) (?:\w+ )?(?:gap|question|problem|issue|challenge|view|limitation)s?\b"
)
_IMPERSONAL_CUES = (
    re.compile(r" (?:is|are) (?:here )?(?:proposed|presented|introduced|described|developed|reported)\b"),
    re.compile(
        r"^(?:Conclusions?|CONCLUSIONS?|Interpretation|INTERPRETATION|In conclusion|In summary)\b.{20}"
    ),
    re.compile(
        r"提出|本文|本研究|提案|本稿|제안"
        r"|\b(?:[Nn]ous (?:pr[oé]|montr|étudi)|[Cc]et(?:te)? (?:article|étude)|[Ww]ir "
        r"|[Dd]iese[rm]? (?:Arbeit|Beitrag|Studie|Artikel)|[Pp]roponemos|[Pp]resentamos|[Pp]ropomos"
        r"|[Aa]presentamos|[Nn]?[Ee]st[ea] (?:art[ií]|traba|estud)|[Qq]uesto (?:lavoro|articolo|studio)"
        r"|предлага|В (?:данной )?(?:работе|статье))"
    ),
)
_AIMS = ("objective", "aim", "purpose", "goal", "目的")
_PROCEDURE = ("method", "design", "setting", "participants", "material", "data sources", "result", "findings")


def key_index(sentences: Sequence[str]) -> int:
    """Which of the sentences says most about the contribution. The first, when none says anything."""
    sentences = sentences[:_SENTENCES_READ]
    best, best_score, handicap, section = 0, 0.0, 0.0, ""
    for index, sentence in enumerate(sentences):
        label, sentence = without_section(sentence)
        section = label or section
        score = _claim(sentence)
        if label and sentence.startswith("To ") and any(aim in label for aim in _AIMS):
            score = _PROPOSAL
        elif section and any(part in section for part in _PROCEDURE):
            score = score - 2 if score < _PROPOSAL else score
        elif label and sentence and any(aim in label for aim in _AIMS):
            score = max(score, _OTHER_VERB)
        if score > 0:
            if score - handicap > best_score:
                best, best_score = index, score - handicap
            handicap += _COST_PER_EARLIER_CLAIM
            if best_score >= _PROPOSAL - handicap:
                break
    return (
        best
        if best_score >= _OTHER_VERB
        else _impersonal_claim(sentences, best if best_score > 0.2 else None)
    )


def _claim(sentence: str) -> float:
    """How strongly the authors say here what they did; 0 if they do not speak."""
    if " to " in sentence and _STATES_AIM.match(sentence):
        return _PROPOSAL
    may_speak = "We " in sentence or " we " in sentence or "his " in sentence or " I " in sentence
    if not (may_speak or sentence.startswith(("Our p", "The present", "The current"))):
        return 0.0
    authors = _AUTHORS.search(" " + sentence)
    if not authors:
        return 0.0
    words = authors[1].split()
    score = max((_STRENGTH[word] for word in words if word in _STRENGTH), default=_OTHER_VERB)
    if "position" in authors[0].split() or "position paper" in sentence:
        score = _PROPOSAL
    elif score < _PROPOSAL:
        if (means := _BY_DOING.search(sentence)) and means[1] in _STRENGTH:
            score = max(score, _STRENGTH[means[1]])
        elif " and propose " in sentence or " and introduce " in sentence:
            score = _STRENGTH["develop"]
        elif _VAGUE.search(sentence, authors.start()):
            score -= _COST_OF_WEAKNESS
    if words[0] in ("also", "further", "additionally") or _AFTERTHOUGHT.match(sentence):
        score -= _COST_OF_WEAKNESS
    return max(score - 2 * (len(sentence) - authors.start() < 40), 0.1)


def _impersonal_claim(sentences: Sequence[str], weak_claim: int | None) -> int:
    for cue in _IMPERSONAL_CUES:
        for index, sentence in enumerate(sentences):
            if cue.search(sentence):
                return index
    if weak_claim is not None:
        return weak_claim
    return next((n for n, sentence in enumerate(sentences) if len(without_section(sentence)[1]) > 20), 0)
