"""What the questions of a form ask for. Their wording is free, so no list of column names can hold them."""

import re

CONSENT = "consent"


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

_LEAVE = _words("may can consent agree permission allow permit ok okay happy willing")
_PUBLISHING = _words("publish published publishing publication public publicly online website web")
_PAPER = _words("abstract submission contribution")
_ABOUT_CONSENT = _words("we i you do my our this it be being on for with to the your are is made title and")
_OTHER_MATTERS = _words("not no object email mail address contact slides recording video photo journal")
_REFUSAL = re.compile(r"(?:no|nein|non)\b|(?:i |we )?(?:do not|don['’]t|disagree|decline|prefer not)", re.I)


def asked_for(question: str) -> str | None:
    """The target of "Title of your talk", "Who are the authors? (in order)" or "May we publish it?"."""
    if re.search(r"\w\.\w", question.partition("(")[0]):
        return None  # The path of a nested value.
    gist = re.sub(r"[(\[?].*", "", question.lower(), flags=re.DOTALL)
    words = set(re.findall(r"[^\W\d_]+", re.sub(r"\bco[- ]", "co", gist)))
    if words & _LEAVE and words & _PUBLISHING and not words & _OTHER_MATTERS:
        is_about_paper = words & _PAPER or words <= _LEAVE | _PUBLISHING | _ABOUT_CONSENT
        return CONSENT if is_about_paper else None
    rest = words - _FILLER - ({"abstract"} if "title" in words else set())
    if rest & _LINK and len(linked := words & _LINKED.keys()) == 1 and rest <= _LINK | linked:
        return _LINKED[linked.pop()]
    if rest & {"author", "authors"} and len(rest) == 2:
        return "authors" if rest & _FIRST else "coauthors" if rest & _FURTHER else None
    return _ASKED.get(rest.pop()) if len(rest) == 1 else None


def is_refusal(answer: str) -> bool:
    return bool(_REFUSAL.match(answer))
