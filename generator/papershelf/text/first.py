"""Source text to RichText, with the commonest markup resolved."""

import html
import re
from collections.abc import Mapping

from papershelf.text.richtext import RichText


def escape_tex(text: str) -> str:
    return re.sub(r"[%&#_$]", r"\\\g<0>", re.sub(r"[{}\\]", "", text))


def to_plain(source: str) -> str:
    source = re.sub(r"\\([%&#_$])", r"\1", source)
    return " ".join(re.sub(r"\\[a-zA-Z]+(?=\{)|\\[\"'`^~]|[{}$*\\]", "", source).split())


def from_bibtex(value: str) -> str:
    return " ".join(value.split())


def literal(text: str) -> RichText:
    return RichText(html.escape(text, quote=False), text, escape_tex(text))


def render(source: str, macros: Mapping[str, str] = {}, *, block: bool = False) -> RichText:
    plain = literal(to_plain(source))
    urls = tuple(url.rstrip(".,;") for url in re.findall(r"https?://[^\s{}()\[\]<>]+", source))
    return RichText(f"<p>{plain.html}</p>" if block and plain else plain.html, plain.text, plain.tex, urls)


def render_markdown(source: str, macros: Mapping[str, str] = {}, *, root: str = "") -> RichText:
    return render(source, macros, block=True)
