"""A built page as a list of elements, for assertions that need no browser."""

from dataclasses import dataclass
from html.parser import HTMLParser

_VOID = {"meta", "link", "input", "img", "br", "hr"}


@dataclass
class Element:
    tag: str
    attributes: dict
    parents: tuple
    text: str = ""

    def __getitem__(self, name):
        return self.attributes[name]


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append(element := Element(tag, dict(attrs), tuple(self._open)))
        if tag not in _VOID:
            self._open.append(element)

    def handle_endtag(self, tag):
        if tag not in _VOID:
            assert self._open.pop().tag == tag

    def handle_data(self, data):
        for element in self._open:
            element.text += data

    def all(self, tag=None, inside=None, **attributes):
        """`data_paper=True` asks only that the attribute is there; `class_` is `class`."""
        wanted = {name.strip("_").replace("_", "-"): value for name, value in attributes.items()}
        return [
            element
            for element in self.elements
            if tag in (None, element.tag)
            and (inside is None or any(parent is inside for parent in element.parents))
            and all(
                name in element.attributes and value in (True, element[name])
                for name, value in wanted.items()
            )
        ]

    def one(self, tag=None, **filters):
        [element] = self.all(tag, **filters)
        return element

    @property
    def paper_ids(self):
        return [element["data-paper"] for element in self.all(data_paper=True)]
