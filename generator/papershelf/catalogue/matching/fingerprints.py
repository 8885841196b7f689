"""Checksums of a record, enough to recognise it after an edit, and how alike two sets of them are.

Words are kept as checksums of one byte and pairs of words as checksums of two, so that each stands for
hundreds of texts. That is why a hidden paper's fingerprint can be published. Sites store these values:
to change how one is made, raise the format of the memory.
"""

import math
import re
import struct
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from zlib import crc32

import msgspec

from papershelf.catalogue.matching.traits import SERIAL, Traits, last_name
from papershelf.text.id_words import plain_form

_PHRASES = 32
_PHRASES_IN_A_PART = 3
_AUTHORS = 10
_LINKS = 4
_FEW_WORDS = 3
_NUMBER = re.compile(r"\d+")

SURE = 2.5
"""The likeness from which two fingerprints are taken for one paper's."""


class Fingerprint(msgspec.Struct, frozen=True, omit_defaults=True):
    """Checksums of a record's facts. Each is empty or zero if the record lacks that fact."""

    title: bytes = b""
    """A byte for each word."""
    serial: bytes = b""
    """The same for those of its words that could number it, as in "Part II"."""
    text: int = 0
    """Of the whole abstract."""
    phrases: bytes = b""
    """The lowest checksums of the abstract's word pairs, a sample that most edits leave as it is."""
    authors: bytes = b""
    identifiers: bytes = b""
    """For each, a byte for its scheme and three for its value."""
    links: bytes = b""
    key: int = 0
    place: bytes = b""
    """Year, venue and first page."""

    def exact_keys(self) -> list[Hashable]:
        """Two fingerprints that share one of these are worth comparing."""
        whole = [key for key in enumerate((self.title, self.text, self.key, self.authors)) if key[1]]
        return [*whole, *_split(self.identifiers, 4), *_split(self.links, 3)]

    def loose_keys(self) -> list[Hashable]:
        """Two fingerprints that share several of these are worth comparing."""
        words = _split(self.title, 1) if len(self.title) <= _FEW_WORDS else []
        return [*_split(self.phrases, 2), *words, *pairwise(self.title)]


def fingerprint(traits: Traits) -> Fingerprint:
    record = traits.record
    year, venue, pages = (str(record.fields.get(name, "")) for name in ("year", "venue", "pages"))
    page = _NUMBER.search(pages)
    title_words = traits.title.split()
    return Fingerprint(
        title=_sums(title_words),
        serial=_sums(sorted(set(filter(SERIAL.fullmatch, title_words)))),
        text=_sum(traits.abstract, 4),
        phrases=_phrases(traits.abstract),
        authors=_sums(list(map(last_name, record.authors[:_AUTHORS]))),
        identifiers=b"".join(
            [_sums([scheme]) + _sum(value, 3).to_bytes(3) for scheme, value in traits.identifiers.items()]
        ),
        links=b"".join([_sum(link.url, 3).to_bytes(3) for link in record.links[:_LINKS]]),
        key=_sum(record.key, 3),
        place=_sums([year, venue.lower(), page[0] if page else ""]),
    )


def completed(own: Fingerprint, other: Fingerprint) -> Fingerprint:
    """`own`, with the title, authors and identifiers of `other` where it has none."""
    titled = own if own.title else other
    return msgspec.structs.replace(
        own,
        title=titled.title,
        serial=titled.serial,
        authors=own.authors or other.authors,
        identifiers=own.identifiers or other.identifiers,
    )


def is_unchanged(old: Fingerprint, new: Fingerprint) -> bool:
    """Are title, abstract, authors and place the same? `old` may have looked-up facts that `new` lacks."""
    is_same_title = old.title == new.title or not new.title
    is_same_authors = old.authors == new.authors or not new.authors
    return old.text == new.text and old.place[:2] == new.place[:2] and is_same_title and is_same_authors


def likeness(old: Fingerprint, new: Fingerprint, traits: Traits, old_title: str = "") -> float:
    """Points for each fact that agrees, less points for each that does not. `traits` are those of `new`.

    A long title or an abstract is enough by itself, unless other facts speak against it. `old_title`,
    where it is known, tells a mended slip in a title of few words from a different title.
    """
    # Each share runs from 0 to 1. It is None, as are year, venue and page below, if either record lacks it.
    title, text = _title_share(old, new), _text_share(old, new)
    if title is not None and title < 0.75 and len(new.title) <= _FEW_WORDS and old_title:
        title = 0.75 if SequenceMatcher(None, plain_form(old_title), traits.title).ratio() >= 0.9 else title
    same_identifier = _shares(old.identifiers, new.identifiers, 4)
    other_identifier = not same_identifier and _shares(old.identifiers[::4], new.identifiers[::4], 1)
    same_key = bool(old.key) and old.key == new.key
    year, venue, page = (
        ours == theirs if ours and theirs else None
        for ours, theirs in zip(old.place.ljust(3, b"\0")[:3], new.place.ljust(3, b"\0"), strict=True)
    )
    if title is not None and title < 1 and not same_identifier:
        # Sister studies, chapters and sequels are alike in all but their page, identifier or number.
        is_elsewhere = page is False or (other_identifier and not (text == 1 and title >= 0.75))
        if is_elsewhere and not same_key:
            return 0
        if _are_in_series(old, new, text) and not (same_key and text is None) and text != 1:
            return 0

    points = 4.0 * same_identifier - 1.5 * other_identifier
    points += 1.5 * same_key + _shares(old.links, new.links, 3)
    points += 0.5 * (year is True and venue is not False) - (year is False) - (page is False)
    if title == 1:
        points += 1 if traits.has_stock_title else 2.5 if traits.has_short_title else 4
    elif title is not None:
        points += 2.5 if title >= 0.75 else 1.25 if title >= 0.6 else 0.25 if title >= 0.4 else -1
    if text is not None:
        # Near the top every word pair counts, so that an edit stands out among texts from one template.
        points += 2.5 + math.log(0.6 / (1.05 - text)) if text >= 0.45 else 1 if text >= 0.2 else -1.5
    if (authors := _author_share(old, new)) is not None:
        points += 1 if authors == 1 else 0.5 if authors >= 0.5 else -2
    return points


def is_another_paper(old: Fingerprint, new: Fingerprint) -> bool:
    """Do the title, the authors and any abstract all differ, so that not even one DOI makes them one?"""
    title, text, authors = _title_share(old, new), _text_share(old, new), _author_share(old, new)
    return title is not None and authors is not None and max(title, text or 0, authors) < 0.4


def has_nothing_in_common(old: Fingerprint, new: Fingerprint) -> bool:
    """Has each an identifier or a key of its own, and a title and any abstract unlike the other's?"""
    has_names = (old.identifiers and new.identifiers) or (old.key and new.key)
    shares_name = _shares(old.identifiers, new.identifiers, 4) or (old.key and old.key == new.key)
    title, text = _title_share(old, new), _text_share(old, new)
    return bool(has_names) and not shares_name and title is not None and max(title, text or 0) < 0.4


def is_part_of(old: Fingerprint, text: str) -> bool:
    """Is half of a plain text from the abstract of `old`, or half of that abstract in the text?"""
    shared, most = _shared_phrases(old, text)
    return shared >= max(_PHRASES_IN_A_PART, most / 2)


def is_rest_of(old: Fingerprint, text: str, others: Sequence[str], *, is_title: bool) -> bool:
    """As `is_part_of`, for a text that stands next to `others`, which are what is left of the abstract.

    A sentence may be too short to have a phrase in the sample. Many titles are, so one needs proof.
    """
    shared, most = _shared_phrases(old, text)
    joined = (" ".join(pair) for other in others for pair in ((other, text), (text, other)))
    return shared >= max(is_title, most / 2) or any(_sum(whole, 4) == old.text for whole in joined)


def _shared_phrases(old: Fingerprint, text: str) -> tuple[int, int]:
    """How many of the sampled word pairs the text has, and how many it would if either held the other."""
    sample = set(_split(old.phrases, 2))
    end = max(sample) if len(old.phrases) >= 2 * _PHRASES else b"\xff\xff"
    sums = ((pair >> 16).to_bytes(2) for pair in _pair_sums(text.encode("utf-8", "replace").split()))
    comparable = {value for value in sums if value <= end}
    return len(sample & comparable), min(len(sample), len(comparable))


def _are_in_series(old: Fingerprint, new: Fingerprint, text: float | None) -> bool:
    """Are the titles like "Part I" and "Part II", or, with no abstract to say otherwise, "X" and "X 2"?"""
    ours, theirs = set(old.serial), set(new.serial)
    if ours - theirs and theirs - ours:
        return True
    return ours != theirs and len(old.title) != len(new.title) and (text or 0) < 0.45


def _title_share(old: Fingerprint, new: Fingerprint) -> float | None:
    if not (old.title and new.title):
        return None
    if old.title == new.title:
        return 1
    shorter, longer = sorted((old.title, new.title), key=len)
    share = 2 * len(set(shorter) & set(longer)) / (len(set(shorter)) + len(set(longer)))
    # A subtitle or a method's name was added, or taken away.
    return min(max(share, 0.75 if len(shorter) >= 4 and shorter in longer else 0), 0.99)


def _text_share(old: Fingerprint, new: Fingerprint) -> float | None:
    """How much of the shorter abstract is in the other. Unrelated ones share under 0.2."""
    if not (old.text and new.text):
        return None
    if old.text == new.text:
        return 1
    samples = [_split(of.phrases, 2) for of in (old, new)]
    # Above the end of a full sample, it is unknown what its abstract holds.
    end = min((sample[-1] for sample in samples if len(sample) >= _PHRASES), default=b"\xff\xff")
    shorter, longer = sorted(({value for value in sample if value <= end} for sample in samples), key=len)
    shared = len(shorter & longer)
    if shared < 3 or 5 * len(shorter) < len(longer):
        return 0
    share = min(shared / len(shorter), 0.99)
    # Two sentences share half their word pairs by chance, so a short text may differ in about one word.
    is_short = min(map(len, samples)) < _PHRASES
    return min(share, 0.3) if is_short and share < 0.7 and len(shorter) - shared > 2 else share


def _author_share(old: Fingerprint, new: Fingerprint) -> float | None:
    if not (old.authors and new.authors):
        return None
    ours, theirs = set(old.authors), set(new.authors)
    return 1 if ours == theirs else min(len(ours & theirs) / min(len(ours), len(theirs)), 0.99)


def _phrases(abstract: str) -> bytes:
    if not abstract:
        return b""
    pairs = _pair_sums([b"^", *abstract.encode("utf-8", "replace").split(), b"$"])
    # Sorting takes longer than summing, and the lowest quarter of the range mostly holds enough.
    low = {value for value in pairs if value < 1 << 30}
    lowest = sorted(low if len(low) >= _PHRASES else set(pairs))[:_PHRASES]
    return struct.pack(f">{len(lowest)}H", *[value >> 16 for value in lowest])


def _pair_sums(words: list[bytes]) -> list[int]:
    return list(map(crc32, words[1:], map(crc32, words)))


def _sum(text: str, size: int) -> int:
    """A checksum of `size` bytes that is zero only for no text."""
    return crc32(text.encode("utf-8", "replace")) % ((1 << 8 * size) - 1) + 1 if text else 0


def _sums(texts: list[str]) -> bytes:
    """A checksum of one byte for each text."""
    return bytes([crc32(text.encode("utf-8", "replace")) % 255 + 1 if text else 0 for text in texts])


def _split(values: bytes, size: int) -> list[bytes]:
    return [values[at : at + size] for at in range(0, len(values), size)]


def _shares(ours: bytes, theirs: bytes, size: int) -> bool:
    return not set(_split(ours, size)).isdisjoint(_split(theirs, size))
