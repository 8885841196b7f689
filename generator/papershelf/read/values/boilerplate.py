"""What databases and publishers add to a title or an abstract: labels, notices and their own markup."""

import html
import re

from papershelf.read.values.cleaning import clean

_PUBLISHER_MARKUP = re.compile(
    r"</(?:(?:jats|mml):\w+|p|AbstractText|italic|bold|inf|scp|h[1-6]|tex|tex-math)>"
)
_ABSTRACT_LABEL = re.compile(r"<((?:jats:)?title|h[1-6])>\s*(?:abstract|summary)\s*</\1>", re.IGNORECASE)
_PUBLISHER_TAG = re.compile(
    r"<(/?)(?:(?:jats|mml):([\w-]{1,40})|(p|AbstractText|sec|title|italic|bold|inf|scp|h[1-6]"
    r"|(?:inline-|disp-)?formula|tex|tex-math))(?:\s[^<>]{0,500})?/?>"
)
_INLINE_TAGS = {"italic": "i", "bold": "b", "inf": "sub", "sub": "sub", "sup": "sup"}
# doi.org's BibTeX writes the tags in a title as mathematics.
_TAG_IN_TEX = re.compile(r"\$\\(?:text)?less\$(/?[a-zA-Z][\w:-]{0,20})\$\\(?:text)?greater\$")
_ESCAPED_MARKUP = re.compile(r"&lt;(?:div|p|jats:\w+)&gt;")
_ESCAPED_PAIR = re.compile(r"&lt;(i|italic|sub|sup|inf|scp)&gt;([^<>&]{1,200})&lt;/\1&gt;")
_SMALL_CAPITALS = re.compile(r"<span style=.font-variant: ?small-caps;?.>([^<>]*)</span>")
# Crossref drops the spaces around a formula. An element's symbol, as in Bi₂Se₃, does touch one.
_WORD = r"(?!(?:th|st|nd|rd)\b)(?:[a-z]{2,30}|[A-Z][a-z]{2,30})"
_GLUED_FORMULA = re.compile(rf"\b{_WORD}(?=<(?:mml:)?math\b)|</(?:mml:)?math>(?={_WORD}\b)")
_OUTER_DIV = re.compile(r"</?div>")

# Google Scholar's kinds of result, and the end of a title in arXiv's feeds.
_AROUND_TITLE = re.compile(
    r"^(?:\[(?:PDF|HTML|BOOK|CITATION)\](?:\[(?:PDF|HTML|B|C)\])? )(?=\S)"
    r"|\.? \(arXiv:[\w./-]{1,30} \[[\w.-]{1,20}\](?: [A-Z ]{1,15})?\)$"
)

_FIRST_WORD = (
    r"(?:We|The|This|These|In|An?|Here|Background|Purpose|Objectives?|Aims?|Motivation|Introduction|Context)"
    r"(?![a-z-])"
)
_LEADING_LABEL = re.compile(
    r"(?:arXiv:\S{1,30} Announce Type: [\w-]{1,15}\s+)?"
    rf"(?:(?:Abstract|ABSTRACT)(?:\s*[:.—\n]\s*|\s+[-–]\s+| ?(?={_FIRST_WORD}))"
    r"|(?:\*\*|<b>|<strong>|\\textbf\{)(?:Abstract|ABSTRACT)[:.]?(?:\*\*|</b>|</strong>|\})[:.]?\s*"
    r"|(?:摘 ?要[:：]|[【\[]摘 ?要[】\]]|UNLABELLED:)\s*)"
)
_SIGN = r"(?:[©Ⓒⓒ]|&copy;|\{?\\(?:text)?copyright(?:\{\}|\})?)"
_YEAR = r"(?:19|20)\d\d\b"
_OWNER_WORD = r"[A-Z\d(&][\w().,&'’/-]{0,30}|of|and|the|for|by|de|part|et|al\.|under|exclusive|licen[cs]e|to"
# Scopus puts the notice first, and at times no space after it.
_OPENING_NOTICE = re.compile(
    rf"(?:Copyright:? )?{_SIGN}(?: (?:{_OWNER_WORD})){{1,20}}?(?:(?<! [A-Z])\.| (?:Ltd|Inc|Authors)\.?| al\.)"
    r"(?: Published by [^.]{1,60}(?:\.V)?\.)?(?: All [Rr]ights [Rr]eserved\.)?"
    r"(?: This is an open access article .{1,300}?(?:credited|cited|licen[cs]e)\.)?\s*(?=[A-Z][a-z ])"
)
# Every alternative of these two opens with a fixed character, which lets the search skip most of the text.
_MARKER = re.compile(
    r"\[(?:ABSTRACT FROM (?:AUTHOR|PUBLISHER)\]|PUBLICATION ABSTRACT|Copyright &y& |Figure not available)"
    r"|\(\w{4,12}\) \[ABSTRACT FROM "
    r"|\((?:APA )?Psyc(?:INFO|Info) Database Record|Copyright of .{1,200}? is the property of"
    r"|This article is protected by copyright|\(Contains \d+ (?:table|figure|note|footnote|reference)"
    r"|Graphic(?:al)? [Aa]bstract:? \[Figure not available|△ Less$"
)
_LAST_SENTENCES = (
    rf"(?:Crown )?(?:Copyright:? )?(?:{_SIGN}|\([Cc]\)(?= {_YEAR}.{{0,200}}$))|Copyright {_YEAR}"
    r"|(?:Published by|\d{4}) (?:Elsevier|Oxford University Press|BMJ)|All rights reserved\."
    r"|This is an open[ -]access article|Communicated by [A-Z]|Adapted from the source document"
    r"|(?i:supplementary information:? )The online version"
)
_CLOSING_NOTICE = re.compile(rf"[.?!)]\s(?:{_LAST_SENTENCES}).{{0,300}}$")
_LONGEST_NOTICE = 1000


def without_publisher_markup(text: str) -> str:
    """Text from Crossref, PubMed, Embase or IEEE with their XML reduced to paragraphs, HTML and TeX."""
    if "<" not in text and "&" not in text and "less" not in text:
        return text
    if "$\\less" in text or "$\\textless" in text:
        text = _TAG_IN_TEX.sub(r"<\1>", text)
    if _ESCAPED_MARKUP.match(text) or "&lt;mml:math" in text:
        text = _OUTER_DIV.sub("", html.unescape(text))
    if text.startswith("<![CDATA[") and text.endswith("]]>"):
        text = text.removeprefix("<![CDATA[").removesuffix("]]>").strip()
    text = _ESCAPED_PAIR.sub(r"<\1>\2</\1>", text)
    if "<" not in text:
        return text
    text = _GLUED_FORMULA.sub(r"\g<0> ", _SMALL_CAPITALS.sub(r"\1", text))
    if not _PUBLISHER_MARKUP.search(text):
        return text
    return clean(_PUBLISHER_TAG.sub(_stand_in, _ABSTRACT_LABEL.sub("", text)))


def _stand_in(tag: re.Match[str]) -> str:
    closing, name = tag[1], tag[2] or tag[3]
    if name in _INLINE_TAGS:
        return f"<{closing}{_INLINE_TAGS[name]}>"
    if name == "title" or name[1:].isdigit():
        return "</b> " if closing else "\n\n<b>"
    return "\n\n" if closing and name in ("p", "sec", "AbstractText") else ""


def bare_title(title: str) -> str:
    """A title without what Google Scholar puts before it and arXiv's feeds put after it."""
    return _AROUND_TITLE.sub("", title) if title.startswith("[") or title.endswith(")") else title


def bare_abstract(abstract: str) -> str:
    """An abstract without its label and notices, unless that leaves nothing."""
    text = abstract
    for opening in (_OPENING_NOTICE, _LEADING_LABEL):
        if found := opening.match(text):
            text = text[found.end() :]
    start = max(0, len(text) - _LONGEST_NOTICE)
    if marker := _MARKER.search(text, start):
        text = text[: marker.start()].rstrip()
    if notice := _CLOSING_NOTICE.search(text, start):
        text = text[: notice.start() + 1]
    return text or abstract
