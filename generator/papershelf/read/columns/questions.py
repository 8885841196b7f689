"""What the questions of a form ask for. Their wording is free, so no list of column names can hold them."""

import re

from papershelf.read.values.verdicts import HOLDING_BACK, UNKNOWN, meanings


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ASKED = {
    **dict.fromkeys(("author", "authors", "speaker", "speakers", "presenter", "presenters"), "authors"),
    **dict.fromkeys(("coauthor", "coauthors", "copresenters"), "coauthors"),
    **{name: name for name in ("title", "abstract", "keywords")},
}
_FILLER = _words(
    """what who is are the your of a an all any if please enter provide give paste type list here full name
    names proposed proposal final talk paper poster presentation contribution submission project thesis work
    text in english max maximum short brief up to words characters s"""
)
_FIRST = _words("presenting main lead submitting primary")
_FURTHER = _words("other additional further")
_LINKED = {"paper": "url", "preprint": "url", "code": "code"}
_LINK = _words("link url")


def asked_for(question: str) -> str | None:
    """The target of "Title of your talk", "Who are the authors? (in order)" or "May we publish it?"."""
    if re.search(r"\w\.\w", question.partition("(")[0]):
        return None  # The path of a nested value.
    gist = re.sub(r"[(\[?].*", "", question.lower(), flags=re.DOTALL)
    words = set(re.findall(r"[^\W\d_]+", re.sub(r"\bco[- ]", "co", gist)))
    if _asks_leave_to_publish(question):
        return "consent"
    rest = words - _FILLER - ({"abstract"} if "title" in words else set())
    if rest & _LINK and len(linked := words & _LINKED.keys()) == 1 and rest <= _LINK | linked:
        return _LINKED[linked.pop()]
    if rest & {"author", "authors"} and len(rest) == 2:
        return "authors" if rest & _FIRST else "coauthors" if rest & _FURTHER else None
    return _ASKED.get(rest.pop()) if len(rest) == 1 else None


def _asks_leave_to_publish(question: str) -> bool:
    """Only where a yes cannot mean anything else. The gate asks the user about other questions."""
    words = meanings(question.partition("?")[0], "names")
    is_about_paper = "paper" in words or words.count(UNKNOWN) <= 2
    return (
        "leave" in words
        and ("publishing" in words or ("appearing" in words and "paper" in words))
        and is_about_paper
        and {*HOLDING_BACK, "other_thing", "other_matter"}.isdisjoint(words)
    )
