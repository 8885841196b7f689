"""One parser for each kind of config value. Each raises InputError at the value's line."""

import os
import re
import zoneinfo
from pathlib import Path
from urllib.parse import quote

from papershelf.config.settings import NavLink
from papershelf.plugins import LoadedPlugin, load_plugin
from papershelf.support import urls
from papershelf.support.diagnostics import suggestion
from papershelf.support.yamlfile import TRUTH, Node

_COLOUR = re.compile(r"#?((?:[0-9a-f]{3}){1,2})", re.IGNORECASE)
_LANGUAGE = re.compile(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*")
_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:")


def text(node: Node) -> str:
    if not isinstance(node.value, str):
        raise node.error("expected text; put quotes around it if it holds a colon or brackets")
    return re.sub(r"[\x00-\x08\x0b-\x1f]", "", node.value).strip()


def line(node: Node) -> str:
    """Text on one line."""
    return " ".join(text(node).split())


def flag(node: Node) -> bool:
    if (word := text(node).lower()) not in TRUTH:
        raise node.error(f'"{word}" is neither true nor false; write one of those')
    return TRUTH[word]


def count(node: Node) -> int:
    if not re.fullmatch("[1-9][0-9]{0,8}", digits := text(node)):
        raise node.error(f'"{digits}" is not a count; write a whole number such as 10')
    return int(digits)


def one_of(node: Node, words: tuple[str, ...]) -> str:
    if (word := text(node)) not in words:
        raise node.error(f'"{word}" is not known; {suggestion(word, words)}')
    return word


def timezone(node: Node) -> str:
    zones = {zone.lower(): zone for zone in zoneinfo.available_timezones()}
    if zone := zones.get((name := text(node)).lower().replace(" ", "_")):
        return zone
    city = next(
        (zones[key] for key in sorted(zones) if key.endswith("/" + name.lower().replace(" ", "_"))), ""
    )
    advice = f'did you mean "{city}"?' if city else "write one such as Asia/Seoul or UTC"
    raise node.error(f'"{name}" is not a time zone; {advice}')


def site(node: Node, root: Path) -> str:
    """A published site: its web address, or its folder."""
    return name if not (name := text(node)) or urls.is_web_url(name) else str(path(node, root))


def colour(node: Node) -> str:
    if not (found := _COLOUR.fullmatch(text(node))):
        raise node.error('expected a colour; write it in hex and in quotes, as in "#1f5fa8"')
    return f"#{found[1]}"


def language(node: Node) -> str:
    if not _LANGUAGE.fullmatch(code := text(node)):
        raise node.error(f'"{code}" is not a language code; write one such as en or zh-CN')
    return code


def base_url(node: Node) -> str:
    url = quote(text(node), safe=":/%@[]?#~+")
    is_path = url.startswith("/") and not url.startswith("//")
    if url and (not (is_path or urls.is_web_url(url)) or re.search(r"[?#]", url)):
        advice = "write one such as https://example.org/reading/ or /reading/"
        raise node.error(f'"{text(node)}" is not a base URL; {advice}')
    return url and url.rstrip("/") + "/"


def mapping(node: Node) -> dict[str, str]:
    if not isinstance(node.value, dict):
        raise node.error('expected "name: value" lines; indent them under this key')
    return {name: text(value) for name, value in node.value.items()}


def publish(node: Node) -> dict[str, tuple[str, ...]]:
    """For each column, the values that publish a row."""
    if not isinstance(node.value, dict):
        raise node.error("expected columns with their values, as in `Decision: [Accept, Oral]`")
    for name, values in node.value.items():
        if not values.value:
            raise values.error(
                f'no value is listed for "{name}"; list those to publish, as in [Accept, Oral]'
            )
    return {name: tuple(map(line, values.items)) for name, values in node.value.items()}


def macros(node: Node) -> dict[str, str]:
    table = {name.removeprefix("\\"): body for name, body in mapping(node).items()}
    for name in table:
        if not re.fullmatch(r"[a-zA-Z]+", name):
            raise node.error(f'"{name}" is not a TeX command name; use letters only')
    return table


def navigation(node: Node) -> tuple[NavLink, ...]:
    """Accepts `Title: url` lines, a list of those, or a list of `title:` and `url:` pairs."""
    links: list[NavLink] = []
    for item in node.items:
        fields = mapping(item)
        if "title" in fields or "url" in fields:
            item.check_keys(("title", "url"))
            fields = {fields.get("title", ""): fields.get("url", "")}
        links.extend(_nav_link(title, url, item) for title, url in fields.items())
    return tuple(links)


def _nav_link(title: str, url: str, node: Node) -> NavLink:
    if not title or not url:
        raise node.error("a navigation link needs a title and a url; add the missing one")
    if urls.is_web_url(url) or url.startswith("mailto:"):
        return NavLink(title, url)
    if _SCHEME.match(url) or url.startswith("//") or re.search(r"[\\\t\n]", url):
        advice = "give an http(s) or mailto address, or a page of this site such as about.html"
        raise node.error(f'cannot link to "{url}"; {advice}')
    return NavLink(title, url.lstrip("/") or "index.html")


def path(node: Node, root: Path) -> Path:
    """A path that need not exist, made absolute from `root`."""
    if not (name := text(node)):
        raise node.error("the path is empty; give one, or remove it")
    return Path(os.path.normpath(root / os.path.expanduser(name)))  # noqa: PTH111 - Path's form can raise


def existing(node: Node, root: Path) -> Path:
    if not os.path.exists(found := path(node, root)):  # noqa: PTH110 - Path's form can raise
        raise node.error(f'"{text(node)}" does not exist; paths start at this file\'s folder')
    return found


def file(node: Node, root: Path) -> Path:
    if not (found := existing(node, root)).is_file():
        raise node.error(f'"{text(node)}" is a folder; name a file')
    return found


def folder(node: Node, root: Path) -> Path:
    if not (found := existing(node, root)).is_dir():
        raise node.error(f'"{text(node)}" is a file; name a folder')
    if root.is_relative_to(found):
        raise node.error(f'"{text(node)}" holds the whole project; name a folder of its own')
    return found


def sources(node: Node, root: Path) -> tuple[Path, ...]:
    return tuple(existing(item, root) for item in node.items)


def files(node: Node, root: Path) -> tuple[Path, ...]:
    return tuple(file(item, root) for item in node.items)


def plugins(node: Node, root: Path) -> tuple[LoadedPlugin, ...]:
    return tuple(load_plugin(text(item), root, item.location) for item in node.items)
