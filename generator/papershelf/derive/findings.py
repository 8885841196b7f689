"""Find the sentence of an abstract that says what came of the work."""

import re
from collections.abc import Sequence

from papershelf.derive.sentences import without_section
from papershelf.language.stop_words import EMPTY_WORDS

_SENTENCES_READ = 30
_ENOUGH = 1.0
_COST_OF_REPEATING = 4.0
_COST_PER_SENTENCE = 0.05
_COST_OF_EARLINESS = 1.2
_STEM_LENGTH = 5
_SIGNS = {
    # A finding, a measurement, a comparison, a theorem.
    r"\b(?:[Ww]e|[Rr]esults|[Ff]indings|[Ee]xperiments|[Aa]nalys[ie]s|[Ee]valuations?)\b.{0,120}?"
    r"\b(?:show|find|found|prove|reveal|demonstrate|establish|confirm|indicate|suggest)\w{0,3} that\b": 2.0,
    r"\b(?:[Ww]e (?:\w+ )?(?:prove|find|found|show|identify)|reveal(?:s|ed)?"
    r"|[Ee]xperiments show\b(?! that))": 1.0,
    r"\d ?(?:%|×|x\b|-fold|times\b|points\b|percent)": 3.0,
    r"\b(?:outperform|surpass|improv|reduc|achiev|reach|match|boost|attain|increas|decreas|yield|deliver)"
    r"(?:e?s|ed|ing|e)?\b|\b(?:gains|improvements?|better|faster|superior|associated with)\b": 1.3,
    r"\b(?:[Ee]xperiment\w*|[Ee]mpirical\w*|[Ee]valuations|[Rr]esults|benchmarks|baselines)\b": 0.6,
    r"\b(?:establish\w*|prov(?:e|ing)|deriv\w+)\b.{0,80}"
    r"\b(?:bounds?|rates?|guarantees?|result|converge)": 1.6,
    # What every paper says.
    r"(?:state-of-the-art|superior|SOTA) (?:performance|results)(?!.*\d)": -3.0,
    r"effectiveness|superiority|\bvalidate|\billustrate": -0.5,
    # What needs the sentence before it.
    r"^(?:This|These|Such|That|Both|Its?|They|The (?:resulting|same|latter))\b(?! results| findings)": -2.5,
    r"\b(?:th(?:is|ese)|such) (?!paper|work|study|results|findings|as\b|that\b)|\bthem\b": -1.5,
    r"^(?:Further|Moreover|Additionally|In addition|Finally|Last|Second)|\b[Ww]e (?:also|further)": -0.7,
    # A method, a list, a link or a question.
    r"^(?:To|By|Specifically)\b|\b[Ww]e (?:propose|introduce|present|design)\b": -1.2,
    r"\((?:1|i|2|ii)\)|^.{270}": -0.8,
    r"https?:|\bavailable (?:at|on|here)|\?$": -9.0,
}
_COMPILED_SIGNS = [(re.compile(pattern), worth) for pattern, worth in _SIGNS.items()]
_WORTH_OF_SECTION = {"conclusion": 5, "interpretation": 5, "结论": 5, "result": 1, "finding": 1, "结果": 1}
_WORD = re.compile(r"\w+")
_AUTHORS = re.compile(r"\b[Ww]e ")


def finding_index(sentences: Sequence[str], claim: int, title: str) -> int | None:
    """Which sentence tells most of a result and least of `title`. `claim` is the contribution's index."""
    scores = {}
    for index, text in enumerate(sentences[:_SENTENCES_READ]):
        label, sentence = without_section(text)
        # Results before the contribution are other people's, unless the authors speak.
        if sentence and (index >= claim or _AUTHORS.search(sentence)):
            scores[index] = (
                sum(worth for sign, worth in _COMPILED_SIGNS if sign.search(sentence))
                + max((worth for name, worth in _WORTH_OF_SECTION.items() if name in label), default=0)
                - _COST_OF_REPEATING * max(0, repetition(sentence, title) - 0.2)
                - (_COST_OF_EARLINESS if index <= claim else _COST_PER_SENTENCE * (index - claim))
            )
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best] >= _ENOUGH else None


def repetition(sentence: str, title: str) -> float:
    """The share of the sentence's telling words that the title has already said."""
    own = _telling_stems(sentence)
    return len(own & _telling_stems(title)) / len(own) if own else 1.0


def _telling_stems(text: str) -> set[str]:
    return {word[:_STEM_LENGTH] for word in _WORD.findall(text.lower()) if word not in EMPTY_WORDS}
