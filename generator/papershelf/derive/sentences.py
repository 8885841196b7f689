"""Cut an abstract into sentences."""

import re

_END = re.compile(r"""[.!?]["”’')\]]?(?:\s|(?=[A-Z][a-z]+[ ,]))|[。！？।][”」』）]?|\n\n""")
_ABBREVIATION = re.compile(
    r"(?:^|[\s(\[])(?:e\.g|i\.e|w\.r\.t|i\.i\.d|a\.k\.a|U\.S|U\.K|z\.\s?B|al|vs|cf|viz|resp|approx|ca|Figs?|Eqs?"
    r"|Dr|Mrs?|Ms|Prof|St|Mt|No|Vol|Inc|Ltd|[A-Z])$"
)
_LONGEST_ABBREVIATION = 8
_MOST_LABELS = 2
"""As in "Abstract Background: ..."."""
_SECTIONS = (
    "abstract|summary|background|introduction|context|importance|rationale|motivation|purpose|objectives?|aims?"
    "|goals?|hypothesis|study design|design|settings?|participants|patients|subjects|materials?|methods?"
    "|methodology|interventions?|main outcomes?|measures|results?|findings|data sources|discussion|conclusions?"
    "|interpretation|significance|relevance|funding|limitations"
)
_SECTION = re.compile(
    rf"(?i:((?:{_SECTIONS})(?:(?:, | and | & |/)(?:{_SECTIONS})){{0,3}})(?: of (?:the |this )?\w+)?)"
    r"(?:\s?[:—]\s*|\.\s+|,?\s+(?=[A-Z](?:[a-z]| [a-z])))|(目的|背景|方法|结果|结论|摘要)[:： ]\s*"
)


def split(text: str) -> list[str]:
    """The sentences of `text`, in order, each with its closing mark."""
    sentences = []
    start = 0
    for mark in _END.finditer(text):
        if _ends_sentence(text, mark):
            sentences.append(text[start : mark.end()].strip())
            start = mark.end()
    sentences.append(text[start:].strip())
    return [sentence for sentence in sentences if sentence]


def without_section(sentence: str) -> tuple[str, str]:
    """A structured abstract's label ("objective", or "") and the sentence after it."""
    section = ""
    for _ in range(_MOST_LABELS):
        if not (label := _SECTION.match(sentence)):
            break
        section, sentence = (label[1] or label[2]).lower(), sentence[label.end() :]
    return section, sentence


def _ends_sentence(text: str, mark: re.Match[str]) -> bool:
    at, after = mark.span()
    if text[at] not in ".!?":
        return True
    following = text[after : after + 4]
    if following[:1].islower() and following.islower():
        return False
    if after == at + 1:
        # No space follows: a typing slip after a plain word, but not "Node.Js" or an address.
        before = text[max(0, at - 40) : at].rpartition(" ")[2]
        return len(before) > 2 and before.rstrip(")%").replace("-", "").isalnum() and not before[0].isupper()
    window = text[max(0, at - _LONGEST_ABBREVIATION) : at]
    if (
        text[at] != "."
        or window[-4:].isalpha()
        and window[-4:].islower()
        and not window.endswith(("resp", "prox"))
    ):
        return True
    return not _ABBREVIATION.search(window) or following.startswith(("We ", "The ", "Our ", "This", "In "))
