"""Cut an abstract into sentences, and begin one."""

import re

_ABBREVIATIONS = (
    "e.g i.e w.r.t i.i.d a.k.a U.S U.K z.B al vs cf viz resp approx ca Fig Figs Eq Eqs Dr Mr Mrs Ms Prof St"
    " Mt No Vol Inc Ltd"
)
_NO_ABBREVIATION = (
    "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS.split())
    + r"(?<!\s[A-Z]\.)(?<![:,;] \d\.)"
)
_CLOSERS = r"""["”’')\]]?"""
# One leading character class lets the regex engine skip quickly from mark to mark.
_END = re.compile(
    r"[.!?。！？।\n](?:"
    r"(?<=[.!?])(?:"
    r"(?= (?:We|The|Our|This|In) )"
    rf"|(?:(?<=[a-z]{{7}}\.)|{_NO_ABBREVIATION}){_CLOSERS}(?=\s(?![a-z][^A-Z]{{3}}))"
    r"|(?<=[a-z)%]{3}\.)(?=[A-Z][a-z]+,? [a-z])"  # A missing space, but not an address.
    r")|(?<=[。！？।])[”」』）]?|(?<=\n)\n)"
)

_MOST_LABELS = 2
"""As in "Abstract Background: ..."."""
_SECTIONS = (
    "abstract|summary|backgrounds?|introduction|context|importance|rationale|motivation|purpose|objectives?"
    "|aims?|goals?|hypothesis|study design|design|settings?|participants|patients|subjects|materials?"
    "|methods?|methodology|interventions?|main outcomes?|measures|results?|findings|data sources|discussion"
    "|conclusions?|interpretation|significance|relevance|funding|limitations|目的|背景|方法|结果|结论|摘要"
)
_OPENINGS = frozenset(section[:2] for section in _SECTIONS.split("|"))
_SECTION = re.compile(
    rf"(?i:((?:{_SECTIONS})(?:(?:, | and | & |/)(?:{_SECTIONS})){{0,3}})(?: of (?:the |this )(?:study"
    rf"|review))?)"
    r"(?:\s?[:：—]\s*|\.(?:\s+|$)|,?\s+(?=[A-Z一-鿿]))"
)


def split(text: str) -> list[str]:
    """The sentences of `text`, in order, each with its closing mark."""
    ends = [mark.end() for mark in _END.finditer(text)]
    pieces = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [piece for piece in pieces if piece]


def capitalised(text: str) -> str:
    """Leaves "mRNA" as it is."""
    return text[0].upper() + text[1:] if text.partition(" ")[0].islower() else text


def without_section(sentence: str) -> tuple[str, str]:
    """A structured abstract's label ("objective", or "") and the sentence after it."""
    section = ""
    for _ in range(_MOST_LABELS):
        if sentence[:2].lower() not in _OPENINGS or not (label := _SECTION.match(sentence)):
            break
        section, sentence = label[1].lower(), sentence[label.end() :]
    return section, sentence
