"""Made-up abstracts: two different seeds share no wording."""

import random

_SYLLABLES = ("ka", "lo", "mi", "ren", "tu", "vas", "pe", "dor", "shi", "na", "gul", "fe", "zo", "bri")


def prose(seed, length=120):
    chance = random.Random(seed)
    words = ("".join(chance.choices(_SYLLABLES, k=chance.randint(2, 5))) for _ in range(length))
    return " ".join(words).capitalize() + "."


def reworded(text, every):
    """With one word in `every` replaced, which changes three trigrams in `every`."""
    return " ".join("other" if at % every == every - 1 else word for at, word in enumerate(text.split()))
