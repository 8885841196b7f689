"""Sets of words, written as running text so that long lists stay short on the page."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def verb_forms(text: str) -> frozenset[str]:
    """The regular forms of each verb. Some are not words, which does no harm in a look-up."""
    forms = set()
    for verb in text.split():
        root = verb.removesuffix("e")
        forms |= {verb, verb + "s", verb + "es", root + "ed", root + "ing", verb + verb[-1] + "ing"}
        if verb.endswith("y"):
            forms |= {verb[:-1] + "ies", verb[:-1] + "ied"}
    return frozenset(forms)
