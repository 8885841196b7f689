"""All that topics, related papers, the map and search read of the collection."""

from collections.abc import Sequence
from dataclasses import dataclass

from papershelf.analyse.collection.languages import languages_of
from papershelf.analyse.collection.latent import Latent, latent_vectors
from papershelf.analyse.collection.terms import Terms, find_terms
from papershelf.analyse.collection.tokens import Tokens, tokenise
from papershelf.analyse.documents import Document


@dataclass(frozen=True, slots=True)
class Collection:
    papers: Sequence[Document]
    language: str
    """The code of the language that most papers are in."""
    tokens: Tokens
    terms: Terms
    latent: Latent


def model_of(papers: Sequence[Document]) -> Collection:
    tokens = tokenise(papers)
    languages = languages_of(tokens)
    terms = find_terms(tokens, languages.is_stop_word)
    return Collection(papers, languages.main, tokens, terms, latent_vectors(terms))
