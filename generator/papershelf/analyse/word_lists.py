"""The lists of words in word_lists.yaml, which says what each is for."""

from collections.abc import Iterator
from functools import cache
from importlib import resources

from papershelf.support import yamlfile

_LISTS: dict[str, str] = yamlfile.parse_one(
    resources.files(__package__).joinpath("word_lists.yaml").read_text("utf-8"), "word_lists.yaml"
).plain()


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(form for word in _LISTS[name].split() for form in _forms(word))


def lists_of(kind: str) -> dict[str, frozenset[str]]:
    """The lists whose names start with `kind`, by the rest of their names."""
    return {name.removeprefix(f"{kind} "): listed(name) for name in _LISTS if name.startswith(f"{kind} ")}


def _forms(word: str) -> Iterator[str]:
    """Some of a verb's forms are not words, which does no harm in a look-up."""
    if word.startswith("+"):
        yield from listed(word[1:])
    elif (verb := word.removesuffix("~")) == word:
        yield word.replace("_", " ")
    else:
        root = verb.removesuffix("e")
        yield from (verb, verb + "s", verb + "es", root + "ed", root + "ing", verb + verb[-1] + "ing")
        if verb.endswith("y"):
            yield from (verb[:-1] + "ies", verb[:-1] + "ied")


PROPOSING = listed("proposing")
MAKING = listed("making")
INQUIRING = listed("inquiring")
STUDYING = listed("studying")
REVIEWING = listed("reviewing")
FINDING = listed("finding")
ARGUING = listed("arguing")
USING = listed("using")
ACHIEVING = listed("achieving")
NAMING = listed("naming")
EMPTY_VERBS = listed("empty_verbs")
CONTAINERS = listed("containers")
ARTEFACTS = listed("artefacts")
VAGUE = listed("vague")
SHELLS = listed("shells")
LITERATURE = listed("literature")
PRAISE = listed("praise")
PADDING = listed("padding")
EMPTY = listed("empty")
BROAD = listed("broad")
DISCOVERIES = listed("discoveries")
MODIFIER_ENDS = listed("modifier_ends")
EPONYMS = listed("eponyms")
INSTITUTIONS = listed("institutions")
VERBS_OF_OTHER_FIELDS = listed("verbs_of_other_fields")
REPORTS = listed("reports")
