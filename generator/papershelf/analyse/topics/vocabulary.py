"""The topics that papers can be tagged with, read from YAML. docs/topics.md gives the format."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from importlib import resources
from pathlib import Path

from papershelf.analyse.tag_keys import cue_words, name_key
from papershelf.model import Tag
from papershelf.support import textfile, yamlfile
from papershelf.support.diagnostics import InputError, Location, Report, display_path, suggestion
from papershelf.support.yamlfile import Node

_STRENGTHS = {"strong": 1.0, "medium": 0.45, "weak": 0.18, "except": 0.0}
_CLAIM_STRENGTHS = {"claims": 0.8, "except": 0.0}
_FILE_KEYS = ("replace", "remove", "learn", "field", "areas", "topics", "facets")
_NAME_KEYS = ("aliases", "formerly", "description")
_TOPIC_KEYS = (*_STRENGTHS, "claims", *_NAME_KEYS, "needs", "unless", "broad", "weight", "link")
_SHORTEST_PREFIX = 3
_HEAVIEST = 5
_NUMBER = re.compile(r"[0-9]*\.?[0-9]+")

Cues = Mapping[tuple[str, ...], float]
"""Phrases, as folded words, and how much each says. A word that ends in `*` is a prefix."""


@dataclass(frozen=True, slots=True)
class Topic:
    """A topic or a facet, and the signs that a paper has it."""

    tag: Tag
    cues: Cues = field(default_factory=dict)
    claims: Cues = field(default_factory=dict)
    """Cues that count only in the title and the sentence of the contribution."""
    aliases: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()
    """The names of tags, of any kind, that are renamed to this one or merged into it."""
    description: str = ""
    needs: tuple[str, ...] = ()
    """The `name_key`s of topics that the paper must show as well."""
    unless: tuple[str, ...] = ()
    """The `name_key`s of topics that take the paper away from this one."""
    broad: bool = False
    """It gives first place to a more specific topic."""
    weight: float = 1.0
    """How much sharing it makes two papers alike: more for a subject than for a tool."""
    link: str = ""
    """A kind of link that earns the tag by itself."""
    guarded: bool = False
    """Only for papers of the vocabulary's field."""
    built_in: bool = False
    """False once the curator's file names it."""


@dataclass(frozen=True, slots=True)
class Vocabulary:
    topics: tuple[Topic, ...] = ()
    field: Cues = field(default_factory=dict)
    """The signs that a paper belongs to the field that the guarded topics carve up."""
    removed: tuple[tuple[str, Location], ...] = ()
    """The names to remove that are no topic here, and so may be a keyword, a heading or a learned topic."""
    learns: bool = True
    own_areas: tuple[str, ...] = ()
    """The areas that the curator's file adds."""

    def outside_its_field(self) -> "Vocabulary":
        """For a collection of another field, where a few papers may still look like machine learning."""
        return replace(self, topics=tuple(t for t in self.topics if not t.built_in or t.link))


def load_vocabulary(path: Path | None, report: Report) -> Vocabulary:
    """The built-in vocabulary, as extended or replaced by the file at `path`. Faults go in `report`."""
    built_in = _built_in()
    if path is None:
        return built_in
    try:
        document = yamlfile.parse_one(textfile.read_text(path, report), display_path(path))
    except InputError as error:
        report.messages.append(error.message)
        return built_in
    return _Reader(built_in, report).read(document)


@cache
def _built_in() -> Vocabulary:
    text = resources.files(__package__).joinpath("vocabulary.yaml").read_text("utf-8")
    faults = Report()
    read = _Reader(Vocabulary(), faults).read(yamlfile.parse_one(text, "built-in vocabulary.yaml"))
    assert not faults.messages, faults.messages
    return Vocabulary(tuple(replace(topic, built_in=True) for topic in read.topics), read.field)


class _Reader:
    """Lays one file over a vocabulary."""

    def __init__(self, base: Vocabulary, report: Report) -> None:
        self._report = report
        self._topics = {name_key(topic.tag.name): topic for topic in base.topics}
        self._field = dict(base.field)
        self._defined: dict[str, Location] = {}
        self._references: list[tuple[str, Location]] = []

    def read(self, document: Node) -> Vocabulary:
        keys = self._settings(document, _FILE_KEYS)
        if self._flag(keys.get("replace"), default=False):
            self._topics, self._field = {}, {}
        known_areas = {topic.tag.area for topic in self._topics.values()}
        removed = [
            (name, where)
            for name, where in self._phrases(keys.get("remove"))
            if not self._topics.pop(name_key(name), None)
        ]
        field_cues = self._cues(self._settings(keys.get("field"), tuple(_STRENGTHS)))
        self._field |= field_cues
        areas = self._mapping(keys.get("areas"), "areas, each with its topics")
        for area, topics in (*areas.items(), ("", keys.get("topics"))):
            for name, node in self._named(topics):
                self._add(Tag(name, "topic", area), node, guarded=bool(field_cues))
        for name, node in self._named(keys.get("facets")):
            self._add(Tag(name, "facet"), node, guarded=bool(field_cues))
        for name, where in self._references:
            if name_key(name) not in self._topics:
                self._report.error(where, f'there is no topic "{name}"; {self._advice(name)}')
        learns, own_areas = self._flag(keys.get("learn"), default=True), sorted(areas.keys() - known_areas)
        return Vocabulary(tuple(self._topics.values()), self._field, tuple(removed), learns, tuple(own_areas))

    def _add(self, tag: Tag, node: Node, *, guarded: bool) -> None:
        key = name_key(tag.name)
        if not key:
            self._report.error(node.location, "a topic has no name; give it one")
            return
        if key in self._defined:
            first = self._defined[key].line
            self._report.error(node.location, f'"{tag.name}" is already defined on line {first}; keep one')
            return
        self._defined[key] = node.location
        keys = self._settings(node, _TOPIC_KEYS)
        old = self._topics.get(key, Topic(tag, guarded=guarded))
        aliases = tuple(alias for alias, _ in self._phrases(keys.get("aliases")))
        formerly = tuple(name for name, _ in self._phrases(keys.get("formerly")))
        link = next((kind for kind, _ in self._phrases(keys.get("link"))), old.link)
        names = aliases if link else (tag.name, *aliases, *formerly)
        implied = {words: _STRENGTHS["strong"] for name in names if (words := cue_words(name))}
        self._topics[key] = replace(
            old,
            tag=tag,
            cues={**implied, **old.cues, **self._cues(keys)},
            claims={**old.claims, **self._cues(keys, _CLAIM_STRENGTHS)},
            aliases=old.aliases + aliases,
            formerly=formerly,
            description=self._text(keys.get("description")) or old.description,
            built_in=False,
            needs=old.needs + self._topic_keys(keys.get("needs")),
            unless=old.unless + self._topic_keys(keys.get("unless")),
            broad=self._flag(keys.get("broad"), default=old.broad),
            weight=self._weight(keys.get("weight"), default=old.weight),
            link=link,
        )

    def _cues(self, keys: Mapping[str, Node], strengths: Mapping[str, float] = _STRENGTHS) -> Cues:
        cues = {}
        for strength, weight in strengths.items():
            for phrase, where in self._phrases(keys.get(strength)):
                words = cue_words(phrase)
                if not words:
                    self._report.error(where, f'"{phrase}" has no word to look for; remove it')
                elif any(word.endswith("*") and len(word) <= _SHORTEST_PREFIX for word in words):
                    advice = f"put at least {_SHORTEST_PREFIX} letters before the *"
                    self._report.error(where, f'"{phrase}" would match too many words; {advice}')
                else:
                    cues[words] = weight
        return cues

    def _topic_keys(self, node: Node | None) -> tuple[str, ...]:
        names = list(self._phrases(node))
        self._references += names
        return tuple(name_key(name) for name, _ in names)

    def _advice(self, name: str) -> str:
        close = get_close_matches(name_key(name[:80]), self._topics, n=1)
        return f'did you mean "{self._topics[close[0]].tag.name}"?' if close else "check its spelling"

    def _named(self, node: Node | None) -> Iterator[tuple[str, Node]]:
        """Topics with their settings. A list gives names alone."""
        if node is not None and isinstance(node.value, dict):
            yield from ((" ".join(name.split()), child) for name, child in node.value.items())
        else:
            yield from ((name, Node("", where)) for name, where in self._phrases(node))

    def _mapping(self, node: Node | None, what: str) -> dict[str, Node]:
        if node is None or node.value == "":
            return {}
        if not isinstance(node.value, dict):
            self._report.error(node.location, f"expected {what}; write them as indented `name: ...` lines")
            return {}
        return node.value

    def _settings(self, node: Node | None, known: tuple[str, ...]) -> dict[str, Node]:
        keys = self._mapping(node, f"keys such as {', '.join(known[:3])}")
        for key, child in keys.items():
            if key not in known:
                self._report.error(child.location, f'unknown key "{key}"; {suggestion(key, known)}')
        return keys

    def _phrases(self, node: Node | None) -> Iterator[tuple[str, Location]]:
        """The items of a list, or of one text with commas between them."""
        if node is None:
            return
        listed = isinstance(node.value, list)
        for item in node.value if isinstance(node.value, list) else [node]:
            if isinstance(item.value, str):
                parts = [item.value] if listed else item.value.split(",")
                yield from ((" ".join(part.split()), item.location) for part in parts if part.strip())
            else:
                advice = "write a list of phrases, with quotes around one that holds a colon"
                self._report.error(item.location, f"expected a phrase; {advice}")

    def _text(self, node: Node | None) -> str:
        if node is not None and not isinstance(node.value, str):
            self._report.error(node.location, "expected a line of text; put quotes around it")
        return " ".join(node.value.split()) if node is not None and isinstance(node.value, str) else ""

    def _weight(self, node: Node | None, *, default: float) -> float:
        if node is None:
            return default
        if isinstance(node.value, str) and _NUMBER.fullmatch(node.value) and float(node.value) <= _HEAVIEST:
            return float(node.value)
        self._report.error(node.location, f"expected a weight; write a number from 0 to {_HEAVIEST}")
        return default

    def _flag(self, node: Node | None, *, default: bool) -> bool:
        if node is None:
            return default
        text = node.value.lower() if isinstance(node.value, str) else ""
        if text not in ("true", "yes", "false", "no"):
            self._report.error(node.location, "expected a yes or a no; write true or false")
        return text in ("true", "yes")
