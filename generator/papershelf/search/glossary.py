"""What abbreviations stand for: those that the catalogue's abstracts define, and some that all know."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from papershelf.search.terms import words
from papershelf.text.abbreviations import extract
from papershelf.text.stems import stem
from papershelf.text.stop_words import STOP_WORDS

_COMMON = {
    "ai": "artificial intelligence",
    "asr": "automatic speech recognition",
    "cnn": "convolutional neural network",
    "cot": "chain of thought",
    "dnn": "deep neural network",
    "dpo": "direct preference optimization",
    "gan": "generative adversarial network",
    "gnn": "graph neural network",
    "icl": "in context learning",
    "llm": "large language model",
    "lora": "low rank adaptation",
    "lstm": "long short term memory",
    "marl": "multi agent reinforcement learning",
    "mcmc": "markov chain monte carlo",
    "mdp": "markov decision process",
    "ml": "machine learning",
    "mllm": "multimodal large language model",
    "moe": "mixture of experts",
    "nerf": "neural radiance field",
    "nlp": "natural language processing",
    "ood": "out of distribution",
    "pca": "principal component analysis",
    "pde": "partial differential equation",
    "rag": "retrieval augmented generation",
    "rct": "randomized controlled trial",
    "rl": "reinforcement learning",
    "rlhf": "reinforcement learning from human feedback",
    "rnn": "recurrent neural network",
    "sgd": "stochastic gradient descent",
    "svm": "support vector machine",
    "vae": "variational autoencoder",
    "vit": "vision transformer",
    "vlm": "vision language model",
}
# Also a millilitre, a cloth and a bed.
_ALSO_WORDS = {"ml", "rag", "cot"}

# In a larger catalogue, what one paper alone defines is that paper's own name, and found as such.
_SMALL_CATALOGUE = 500
_MEANINGS = 2
_USES_PER_DEFINITION = 15


class Abbreviation(NamedTuple):
    short: str
    long: str
    reversible: bool
    """Whether a search for the long form should find the short one too: it means nothing else."""


def abbreviations(
    defined: Sequence[list[tuple[str, str]]], word_counts: Mapping[str, int]
) -> list[Abbreviation]:
    """`defined` has the `definitions` of each abstract."""
    meanings: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    spelling: dict[tuple[str, ...], str] = {}
    for own in defined:
        for short, long in own:
            meanings[short][_stems(long)] += 1
            spelling.setdefault(_stems(long), long)

    found = {}
    least = 1 if len(defined) < _SMALL_CATALOGUE else 2
    for short, counts in meanings.items():
        total = counts.total()
        for stems, count in counts.most_common(_MEANINGS):
            if count >= max(least, total / 4):
                plain = count >= 0.8 * total and word_counts.get(short, 0) <= _USES_PER_DEFINITION * count
                found[short, stems] = Abbreviation(short, spelling[stems], plain)
    for short, long in _COMMON.items():
        agreed = 2 * meanings[short][_stems(long)] >= meanings[short].total()
        found[short, _stems(long)] = Abbreviation(short, long, agreed and short not in _ALSO_WORDS)
    return sorted(found.values())


def definitions(abstract: str) -> list[tuple[str, str]]:
    """Each abbreviation that the abstract defines, and its long form, in words."""
    found = []
    for written, meaning in extract(abstract)[1].items():
        short, long = "".join(words(written.removesuffix("s"))), words(meaning)
        if len(short) > 1 and long and short not in STOP_WORDS and short not in long:
            found.append((short, " ".join(long)))
    return found


@cache
def _stems(long: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in long.split() if word not in STOP_WORDS)
