"""What holds for every input. Shared by the property tests and the fuzzer."""

import re
from xml.etree.ElementTree import fromstring

from papershelf.text import from_bibtex, literal, render, render_markdown, to_plain
from papershelf.text.id_words import words

INLINE = {"em", "strong", "u", "code", "span", "sub", "sup"}
BLOCK = INLINE | {"p", "ul", "li", "a"}
MARKDOWN = BLOCK | {"ol", "pre", "blockquote", "hr", "br", "img", "table", "thead", "tbody", "tr", "th", "td"}
MARKDOWN |= {"s", "div", "section"} | {f"h{level}" for level in range(1, 7)}
MATHML = re.compile(
    "math|m(i|n|o|text|space|row|frac|sqrt|root|style|padded|phantom|sub|sup|subsup|under|over|underover"
    "|multiscripts|prescripts|table|tr|td|enclose)|b|i|em|code|span"
)


def parse(html):
    """Fails unless every element is closed, in order."""
    return fromstring(f"<root>{html}</root>")


def seen(html):
    return "".join(parse(html).itertext())


def check_elements(parent, allowed):
    for element in parent:
        if element.tag == "math":
            for part in element.iter():
                assert MATHML.fullmatch(part.tag), part.tag
                assert not any(name.startswith("on") or name in ("href", "src", "id") for name in part.attrib)
            continue
        assert element.tag in allowed, element.tag
        assert set(element.attrib) <= {"href", "src", "alt", "title", "class", "style", "start", "id"}
        check_elements(element, allowed)


def check_braces(tex):
    """As BibTeX counts them: escaped or not."""
    depth = 0
    for brace in re.findall("[{}]", tex):
        depth += 1 if brace == "{" else -1
        assert depth >= 0, tex
    assert depth == 0, tex


def check_render(source):
    inline, block = render(source), render(source, block=True)
    check_elements(parse(inline.html), INLINE)
    page = parse(block.html)
    check_elements(page, BLOCK)
    for link in page.iter("a"):
        assert link.get("href").lower().startswith(("http://", "https://"))
        assert link.get("href") in block.urls
        assert link.find(".//a") is None
    assert (inline.text, inline.tex) == (block.text, block.tex)
    check_braces(block.tex)
    assert render(from_bibtex(block.tex)).text == block.text
    "".join([block.html, block.tex, *block.problems, to_plain(source), *words(source)]).encode()


def check_literal(text):
    plain = literal(text)
    assert seen(plain.html) == plain.text
    check_braces(plain.tex)
    assert render(from_bibtex(plain.tex)).text == plain.text


def check_markdown(source):
    note = render_markdown(source, root="../")
    page = parse(note.html)
    check_elements(page, MARKDOWN)
    for link in page.iter("a"):
        assert link.get("href").lower().startswith(("http://", "https://", "mailto:", "../", "#"))
    for image in page.iter("img"):
        assert image.get("src").startswith(("../", "#"))
    check_braces(note.tex)
