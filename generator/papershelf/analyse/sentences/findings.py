"""Find the sentence of an abstract that says what came of the work."""

import re
from collections.abc import Sequence

from papershelf.analyse.sentences.splitting import without_section
from papershelf.text.stems import stem
from papershelf.text.stop_words import EMPTY_WORDS
from papershelf.text.words import words

_SENTENCES_READ = 30
_ENOUGH = 1.0
_COST_OF_REPEATING = 4.0
_COST_PER_SENTENCE = 0.05
_COST_OF_EARLINESS = 1.2
_OPENS = "(?<=^ )"
# A sentence is searched with a space before it: a pattern that starts with a space, unlike one that starts
# with `\b`, lets the regex engine skip from word to word.
_SIGNS = {
    # A finding, a measurement, a comparison, a theorem.
    r" (?:[Ww]e|[Rr]esults|[Ff]indings|[Ee]xperiments|[Aa]nalys[ie]s|[Ee]valuations?)\b.{0,119}?"
    r" (?:show|find|found|prove|reveal|demonstrate|establish|confirm|indicate|suggest)\w{0,3} that\b": 2.0,
    r" (?:[Ww]e (?:\w+ )?(?:prove|find|found|show|identify)|reveal|[Ee]xperiments show\b(?! that))": 1.0,
    r"[0-9] ?(?:%|×|x\b|-fold|times\b|points\b|percent)": 3.0,
    r" (?:(?:outperform|surpass|improv|reduc|achiev|reach|match|boost|attain|increas|decreas|yield|deliver)"
    r"(?:e?s|ed|ing|e)?|gains|improvements?|better|faster|superior|associated with)\b": 1.3,
    r" (?:[Ee]xperiment|[Ee]mpirical|(?:[Ee]valuations|[Rr]esults|benchmarks|baselines)\b)": 0.6,
    r" (?:establish\w*|prov(?:e|ing)|deriv\w+)\b.{0,80}\b(?:bounds?|rates?|guarantees?|result|converge)": 1.6,
}
_FAULTS = {
    # What every paper says.
    r"(?:state-of-the-art|superior|SOTA) (?:performance|results)(?!.*\d)": 3.0,
    r" (?:effectiveness|superiority|validate|illustrate)": 0.5,
    # What needs the sentence before it.
    r"^ (?:This|These|Such|That|Both|Its?|They|The (?:resulting|same|latter))\b(?! results| findings)": 2.5,
    r" (?:(?:th(?:is|ese)|such) (?!paper|work|study|results|findings|as\b|that\b)|them\b)": 1.5,
    rf" (?:{_OPENS}(?:Further|Moreover|Additionally|In addition|Finally|Last|Second)"
    r"|[Ww]e (?:also|further))": 0.7,
    # A method, a list, a link or a question.
    rf" (?:{_OPENS}(?:To|By|Specifically)|[Ww]e (?:propose|introduce|present|design))\b": 1.2,
    r"\((?:1|i|2|ii)\)|^.{271}": 0.8,
    r"https?:| available (?:at|on|here)|\?$": 9.0,
}
_COMPILED_SIGNS, _COMPILED_FAULTS = (
    [(re.compile(pattern), worth) for pattern, worth in table.items()] for table in (_SIGNS, _FAULTS)
)
_WORTH_OF_SECTION = {"conclusion": 5, "interpretation": 5, "结论": 5, "result": 1, "finding": 1, "结果": 1}


def finding_index(sentences: Sequence[str], claim: int, title: str) -> int | None:
    """Which sentence tells most of a result and least of `title`. `claim` is the contribution's index."""
    best, enough = None, _ENOUGH
    for index, text in reversed(list(enumerate(sentences[:_SENTENCES_READ]))):
        label, sentence = without_section(text)
        # Results before the contribution are other people's, unless the authors speak.
        if not sentence or (index < claim and "We " not in sentence and " we " not in sentence):
            continue
        spaced = " " + sentence
        score = sum(worth for sign, worth in _COMPILED_SIGNS if sign.search(spaced))
        score += max((worth for name, worth in _WORTH_OF_SECTION.items() if name in label), default=0)
        score -= _COST_OF_EARLINESS if index <= claim else _COST_PER_SENTENCE * (index - claim)
        if score >= enough:  # The rest only takes away.
            score -= sum(cost for fault, cost in _COMPILED_FAULTS if fault.search(spaced))
            score -= _COST_OF_REPEATING * max(0, repetition(sentence, title) - 0.2)
        if score >= enough:
            best, enough = index, score
    return best


def repetition(sentence: str, title: str) -> float:
    """The share of the sentence's telling words that the title has already said."""
    own = _telling_stems(sentence)
    return len(own & _telling_stems(title)) / len(own) if own else 1.0


def _telling_stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in EMPTY_WORDS}
