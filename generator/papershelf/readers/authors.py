"""Authors' names, in every order and joined in every way that exports write them."""

import html
import re
from collections.abc import Iterable, Sequence

from papershelf.model import Person
from papershelf.readers.cleaning import clean, text_of, tidy, without_entities
from papershelf.readers.name_parts import (
    ET_AL,
    HIDE,
    NO_ONE,
    PARTICLES,
    SUFFIX,
    comma_pieces,
    decoded,
    ends_in_initials,
    is_family,
    is_initials,
    is_organisation,
    person_named,
    plain_person,
)

_EMAIL = re.compile(r"(?<![^\s<,;|:])(?:mailto:)?[^\s<>,;|@]+@[^\s<>,;|]+")
_FOOTNOTE_MARKS = re.compile(r"[*†‡]|<sup>[^<>]{0,20}</sup>|\$\^[^$]{1,20}\$|< ?>")
_STRONG_SEPARATOR = re.compile(r"(?<!&amp)(?<!&apos)[;|\n；、•]| / ")
_ENTITY_NAME = re.compile(r"#x[0-9a-fA-F]{2,5}|#[0-9]{2,5}|quot|apos")
_LONGEST_CUT_NAME = 200
_AND = re.compile(r" (?:and|AND|&|\\&) ")
_NICKNAME = re.compile(r"\(([A-Z][a-z-]{1,20})\) ?(?=[A-Z][a-z])")
_NAME_IN_CAPITALS = re.compile(r" [A-Z][AEIOU][A-Z]$")
_BRACKETED_WORD = re.compile(r"\([A-Z][a-z-]{1,20}\)")
_BRACE = re.compile(r"([{}])")
_SPACED_COMMAND = re.compile(r"\\(?:[a-zA-Z]{1,2} (?=[a-z])|[cvuHrkdb] )")
_TIE = re.compile(r"(?<=[^\\\s])~|\xa0")
_BRACKET = re.compile(r"([()\[\]])")


def parse_person(text: str) -> Person:
    """One name. Its `family` is empty if the text names no one."""
    people = _people([_prepare(text).replace("\n", " ")])
    return people[0] if people else Person("")


def parse_people(text: str, *, commas_separate: bool = True) -> tuple[Person, ...]:
    """A list of names in one text.

    Without `commas_separate`, "García Márquez, Gabriel José" is known to be one person and not two.
    """
    plain = list(map(plain_person, text.split(" and ")))
    if all(plain):
        return tuple(filter(None, plain))
    text = _prepare(text)
    parts = [part for part in _STRONG_SEPARATOR.split(text) if part.strip()]
    if len(parts) > 1 and "\n" in text and _AND.search(unwrapped := " ".join(text.split())):
        parts = _STRONG_SEPARATOR.split(unwrapped)
    if len(parts) > 1:
        groups = (group for part in parts for group in _split_at_and(f" {part} "))
        return _people([name for group in groups for name in _pubmed_names(group)])
    parts = _split_at_and("".join(parts))
    if commas_separate and not all(map(_is_one_name, parts)):
        inverted = any(part.count(",") == 1 and _is_one_name(part) for part in parts)
        parts = [name for part in parts for name in _split_at_commas(part, inverted)]
    return _people(parts)


def with_nicknames(value: object) -> object:
    """Names from a format that has no affiliations, with the brackets of "Li, Hai (Helen)" protected."""
    if isinstance(value, list):
        return [with_nicknames(item) for item in value]
    return _BRACKETED_WORD.sub(r"{\g<0>}", value) if isinstance(value, str) and "(" in value else value


def people_of(items: Sequence[object]) -> tuple[Person, ...]:
    """A list whose items are each one name, as text or as a mapping."""
    plain = [plain_person(item) if isinstance(item, str) else None for item in items]
    if all(plain):
        return tuple(filter(None, plain))
    if len(whole := _rejoined(items)) < len(items):
        return people_of(whole)
    if any(plain):
        pairs = zip(items, plain, strict=True)
        return tuple(
            person for item, known in pairs for person in ([known] if known else _beside_plain(item))
        )
    if all(isinstance(item, str) for item in items):
        return _people([name for item in items for name in _listed_names(str(item))])
    return tuple(person for item in items for person in _people_in(item))


def _rejoined(items: Sequence[object]) -> list[object]:
    """Scraped lists are often cut at the semicolons of "O&amp;#x27;Neill", which makes three names of one."""
    whole: list[object] = []
    name_goes_on = False
    for item in items:
        last = whole[-1] if whole else None
        if not isinstance(item, str) or not isinstance(last, str) or len(last) > _LONGEST_CUT_NAME:
            whole.append(item)
        elif last.endswith("&amp") and _ENTITY_NAME.fullmatch(item):
            whole[-1] = last.removesuffix("&amp") + html.unescape(f"&{item};")
            name_goes_on = True
            continue
        elif name_goes_on and (" " not in item or item[0].islower()):
            whole[-1] = f"{last} {item}" if last.count('"') == 2 else last + item
        else:
            whole.append(item)
        name_goes_on = False
    return whole


def _listed_names(item: str) -> list[str]:
    return _prepare(item).replace("\n", " ").split(";")


def _beside_plain(item: object) -> Iterable[Person]:
    """The people in an item of a list whose other names do not put their initials last."""
    if not isinstance(item, str):
        return _people_in(item)
    return (person for name in _listed_names(item) if (person := person_named(name, False)).family)


def _people_in(item: object) -> tuple[Person, ...]:
    if isinstance(item, list):
        return people_of(item)
    if not isinstance(item, dict):
        return people_of([text_of(item)])
    parts = {re.sub(r"[-_ ]", "", str(key)).lower(): value for key, value in item.items()}

    def part(*keys: str) -> str:
        texts = (value for key in keys if isinstance(value := parts.get(key), str))
        return decoded(_EMAIL.sub("", tidy(next(filter(None, texts), ""))))

    if text_of(parts.get("creatortype")) not in ("", "author", "presenter"):
        return ()
    given = part("given", "first", "firstname", "givenname", "givennames", "forename")
    if family := part("family", "last", "lastname", "familyname", "familynames", "surname"):
        particles = (part("droppingparticle"), part("nondroppingparticle", "particle"))
        family = " ".join(filter(None, (*particles, family))).replace("' ", "'").replace("’ ", "’")
        return (Person(family, given, part("suffix")),)
    if whole := part("literal", "collectivename"):
        return (Person(whole),)
    keys = ("fullname", "name", "displayname", "author", "text", "value", "rawauthorname")
    return _people_in(next((parts[key] for key in keys if parts.get(key)), given))


def _prepare(text: str) -> str:
    """The text without addresses, affiliations and marks, and with its brace groups made single words."""
    text = clean(text)
    if "@" in text:
        text = _EMAIL.sub("", text)
    text = _TIE.sub(" ", without_entities(text).replace("，", ","))
    if "\\" in text:
        text = _SPACED_COMMAND.sub(lambda command: command[0].translate(HIDE), text)
    if "{" in text:
        text = "".join(_hide_groups(text))
    if "(" in text or "[" in text:
        text = "".join(_outside_brackets(_NICKNAME.sub("\x05\\1\x06 ", text)))
    return _FOOTNOTE_MARKS.sub("", text)


def _hide_groups(text: str) -> Iterable[str]:
    depth = 0
    for piece in _BRACE.split(text):
        depth = max(0, depth + (piece == "{") - (piece == "}"))
        yield piece.replace("\n", " ").translate(HIDE) if depth else piece


def _outside_brackets(text: str) -> Iterable[str]:
    """An affiliation in brackets may hold any separator. A bracket that never closes ends at a semicolon."""
    pieces = _BRACKET.split(text)
    balanced = text.count("(") + text.count("[") == text.count(")") + text.count("]")
    depth = braces = 0
    for piece in pieces:
        if piece in ("(", "[") and not braces:
            depth += 1
        elif piece in (")", "]") and not braces:
            depth = max(0, depth - 1)
        elif not depth:
            braces = max(0, braces + piece.count("{") - piece.count("}"))
            yield piece
        elif not balanced and ";" in piece:
            depth = 0
            yield piece[piece.index(";") :]


def _split_at_and(text: str) -> list[str]:
    groups: list[list[str]] = []
    for part in filter(None, (part.strip(" ") for part in _AND.split(text))):
        pair = (groups[-1][-1], part) if groups else ()
        # "Food and Drug Administration" is one author.
        if any(name.isalpha() and name != "others" for name in pair) and any(map(is_organisation, pair)):
            groups[-1].append(part)
        else:
            groups.append([part])
    return [" and ".join(group) for group in groups]


def _pubmed_names(text: str) -> list[str]:
    """PubMed parts people with commas, and keeps the semicolon for groups: "Lee A, Xu JK; Kiln Group"."""
    pieces = comma_pieces(text)
    is_list = len(pieces) > 1 and all(ends_in_initials(piece.split()) for piece in pieces)
    return pieces if is_list else [text]


def _is_one_name(text: str) -> bool:
    pieces = [piece for piece in comma_pieces(ET_AL.sub("", text)) if not SUFFIX.fullmatch(piece)]
    if len(pieces) != 2 or text.startswith(("family=", "given=")):
        return len(pieces) < 2 or "=" in text
    family, given = (piece.split() for piece in pieces)
    if ends_in_initials(family) or is_organisation(pieces[1]):
        return False
    return is_family(family) or len(given) == 1 or is_initials(given[-1]) or given[-1] in PARTICLES


def _split_at_commas(text: str, inverted: bool) -> list[str]:
    if inverted and text.count(",") == 1:
        return [text]
    pieces = [piece for piece in comma_pieces(text) if not NO_ONE.fullmatch(piece)]
    if len(pieces) % 2 == 0 and all(is_family(piece.split()) for piece in pieces[::2]):
        return [f"{family}, {given}" for family, given in zip(pieces[::2], pieces[1::2], strict=True)]
    names: list[list[str]] = []
    for piece in pieces:
        if names and (SUFFIX.fullmatch(piece) or all(map(is_initials, piece.split()))):
            names[-1].append(piece)
        else:
            names.append([piece])
    return [", ".join(name) for name in names]


def _people(names: Sequence[str]) -> tuple[Person, ...]:
    # "Yang Z., Xu JK" puts initials last. "Weinan E" beside ordinary names does not.
    telling = (name for name in names if not name[-1:].islower() and not _NAME_IN_CAPITALS.search(name))
    initials_last = any(ends_in_initials(name.split()) for name in telling) and all(
        name.split()[-1].isupper() or ends_in_initials(name.split())
        for name in (ET_AL.sub("", name).strip().removesuffix(".") for name in names)
        if " " in name and not is_organisation(name) and not NO_ONE.fullmatch(name)
    )
    people = (person_named(name, initials_last) for name in names)
    return tuple(person for person in people if person.family)
