"""What lists of names carry besides names: markup, footnote marks, ORCIDs and "et al."."""

import re
from dataclasses import replace

from papershelf.model import Person
from papershelf.read.values.names.parts import decoded

_GROUP = r"((?:[^{}]|\{(?:[^{}]|\{[^{}]{0,20}\}){0,50}\}){0,200}+)"
# A lab sets its own members in bold, or links them to their pages.
_HIGHLIGHTED = re.compile(
    rf"\\(?:textbf|textit|textsc|emph|underline|uline)\{{{_GROUP}\}}|\{{\\(?:bf|it|em|bfseries) {_GROUP}\}}"
    r"|\[([^\[\]]{1,100})\]\((?:https?:|/)[^()\s]{0,300}\)|(?<![\w*])\*\*(\w[^*]{0,100})\*\*"
    r"|(?<!\w)__?([^\W_][^_]{0,100})__?(?!\w)|\{(et al\.?|others)\}"
)
_NO_PART_OF_A_NAME = re.compile(
    rf"\\(?:thanks|footnote|inst|orcid\w*)\{{{_GROUP}\}}|</?(?:b|i|u|em|strong|span|a)(?: [^<>]{{0,300}})?>"
    r"|(?:https?://orcid\.org/|ORCID:? ?)?\d{4}-\d{4}-\d{4}-\d{3}[\dX]|^[Bb]y:? (?=[A-Z]\S* )| @ [^,;|\n]*"
    r"|, (?:1\d|20)\d\d-(?:\d{4})?|(?<=[\u3400-\u9fff])(?:\d\d?(?:,\d\d?)*| (?:副?教授|博士|研究员))"
)
_MARK = r"[*∗⋆†‡§¶‖]|(?<=[^\W\d_])[#^&+](?=[#^&+]*(?:[\s,;|}]|$))"
_FOOTNOTE_MARKS = re.compile(
    rf"<sup>[^<>]{{0,20}}</sup>|\$\^[^$]{{1,20}}\$|\\textsuperscript\{{[^{{}}]{{0,20}}\}}|{_MARK}|< ?>"
    r"|[✉☯♠-♧◇◆\ufe0f]|[⁰¹²³⁴-⁹]+(?:[,˒][⁰¹²³⁴-⁹]+)*|[ᵃᵇᶜᵈᵉᶠ](?:,[ᵃᵇᶜᵈᵉᶠ])*|(?<=[^\W\d_])\^\d\d?(?:,\d\d?)*"
)
_NUMBERED_NAME = re.compile(
    r"(?<![\w~])([^\W\d]+\.? (?:[^\W\d]+['’-])?[^\W\d]+) ?(\d\d?)(?:, ?\d\d?)*(?= ?(?:[,;|\n]|and |$))"
)
_LETTERED_NAME = re.compile(r"(\S [A-Z][\w-]+) ([a-h])(?:, ?[a-h]\b)*(?= ?(?:[,;]|and |$))")
_SHOWN_MARK = re.compile(rf"(?<![)\s])\s?(?:{_MARK})")
_TEX_MARKS = {r"\dagger": "†", r"\ddagger": "‡", r"\ast": "*", r"\star": "*", "∗": "*", "⋆": "*"}
_MARK_WRAPPING = re.compile(r"</?sup>|\\textsuperscript|\$\^?|\([^()]*\)")
_ENDS_IN_OTHERS = re.compile(r"(?:\bothers|\bet\.? al\.?|\.\.\.|…|[,，]\s?等)[\s,;}]*$")


def without_markup(text: str) -> str:
    """A list of names without bold type, links, footnotes and ORCIDs."""
    text = text.replace("\\*", "∗")  # Markdown's escape keeps a star from starting emphasis.
    text = _HIGHLIGHTED.sub(lambda found: next(filter(None, found.groups()), ""), text)
    return _NO_PART_OF_A_NAME.sub("", text)


def without_marks(text: str) -> str:
    """A list of names without footnote marks, as in "Ann Lee1,2, Bo Chen2" and "Ann Lee a, Bo Chen b"."""
    text = _FOOTNOTE_MARKS.sub("", text)
    # Letters and numbers are marks only if they start at "a" or 1, and follow several different names.
    if (letters := _LETTERED_NAME.findall(text))[1:] and letters[0][1] == "a":
        text = _LETTERED_NAME.sub(r"\1", text)
    found = _NUMBERED_NAME.findall(text) if "1" in text else []
    are_footnotes = len({name for name, _ in found}) > 1 and found[0][1] == "1"
    return _NUMBERED_NAME.sub(r"\1", text) if are_footnotes else text


def with_marks(people: tuple[Person, ...], text: str) -> tuple[Person, ...]:
    """The people with what their list said besides names: marks such as a star, and a closing "et al."."""
    if not people:
        return people
    if _ENDS_IN_OTHERS.search(text[-30:]):
        people = (*people[:-1], replace(people[-1], and_others=True))
    for command, sign in _TEX_MARKS.items():
        text = text.replace(command, sign)
    if not re.search(_MARK, text):
        return people
    # A star after an affiliation is CMT's sign for whom to write to, so a bracket stays as a fence.
    text = decoded(_MARK_WRAPPING.sub(lambda found: ")" * found[0].endswith(")"), text))
    starts, position = [], 0
    for person in people:
        parts = [part.split()[0] for part in (person.family, person.given) if part]
        found = [
            (at, at + len(part)) for part in parts if (at := text.find(part, position, position + 300)) >= 0
        ]
        if not found:
            return people
        starts.append(min(found)[0])
        position = max(found)[1]
    stretches = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    marks = ("".join(dict.fromkeys(mark.strip() for mark in _SHOWN_MARK.findall(own))) for own in stretches)
    return tuple(replace(person, marks=own) for person, own in zip(people, marks, strict=True))
