"""How much two folded texts have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

_ANCHORS = 16
_LONG_WORD = 8


@dataclass(frozen=True, slots=True)
class Overlap:
    """Shared word trigrams. Versions of one abstract share over half, unrelated ones under a tenth."""

    shared: int
    of_shorter: float
    of_longer: float


def overlap(first: str, second: str) -> Overlap:
    ours, theirs = _trigrams(first), _trigrams(second)
    shared = len(ours & theirs)
    if not shared:
        return Overlap(0, 0.0, 0.0)
    shorter, longer = sorted((len(ours), len(theirs)))
    return Overlap(shared, shared / shorter, shared / longer)


def anchors(tokens: Sequence[str]) -> tuple[int, ...]:
    """A few trigrams that another version of the text is likely to choose too, and other texts are not.

    They are those around its longest words. Checksums stand in for the trigrams, to save memory.
    """
    lengths = list(map(len, tokens))
    inner = range(1, len(tokens) - 1)
    chosen = [at for at in inner if lengths[at] >= _LONG_WORD]
    if len(chosen) < _ANCHORS:
        # Ties go by spelling, because in a script without spaces each character is a word.
        chosen = sorted(inner, key=tokens.__getitem__)
    chosen.sort(key=lengths.__getitem__)
    return tuple({crc32(" ".join(tokens[at - 1 : at + 2]).encode()) for at in chosen[-_ANCHORS:]})


def _trigrams(text: str) -> set[tuple[str, str, str]]:
    tokens = text.split()
    return set(zip(tokens, tokens[1:], tokens[2:], strict=False))
