"""The addresses in a page, as a browser would find them."""

from html.parser import HTMLParser


class _Collector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.addresses: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.addresses += [value for name, value in attrs if name in ("href", "src") and value]


def addresses(page: str) -> list[str]:
    collector = _Collector()
    collector.feed(page)
    return collector.addresses
