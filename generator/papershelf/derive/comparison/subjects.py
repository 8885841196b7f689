"""What each paper is about: all that tags, related papers and the map need from its text."""

from collections.abc import Sequence
from dataclasses import dataclass

from papershelf.derive.arrangement import Document
from papershelf.derive.comparison import topics
from papershelf.derive.comparison.arrays import Flags, Floats
from papershelf.derive.comparison.neighbours import latent_vectors, nearest
from papershelf.derive.comparison.related import profiles
from papershelf.derive.comparison.shared_terms import Terms, find_terms
from papershelf.derive.comparison.tokens import tokenise
from papershelf.derive.vocabulary import Vocabulary
from papershelf.model import Tag

_SMOOTHING_NEIGHBOURS = 25


@dataclass(frozen=True, slots=True)
class Subjects:
    """Each field but `terms` has one item for each paper."""

    terms: Terms
    in_field: Flags
    tags: list[list[Tag]]
    """From the vocabulary."""
    profiles: Floats
    clarity: Floats


def find_subjects(papers: Sequence[Document], vocabulary: Vocabulary) -> Subjects:
    found, terms = _read(papers, vocabulary)
    latent = latent_vectors(terms.weights, terms.papers)
    known = vocabulary.topics

    # Each paper's own words find its likes, and their evidence then steadies its own.
    scores = topics.topic_scores(known, found.within(found.for_field >= 1, known))
    alike = nearest(profiles(latent, known, scores), _SMOOTHING_NEIGHBOURS)
    in_field = found.in_field(alike)
    evidence = found.within(in_field, known)
    scores = topics.topic_scores(known, evidence, alike)

    return Subjects(
        terms=terms,
        in_field=in_field,
        tags=topics.chosen_tags(papers, known, evidence, scores),
        profiles=profiles(latent, known, scores),
        clarity=topics.clarity(known, scores),
    )


def _read(papers: Sequence[Document], vocabulary: Vocabulary) -> tuple[topics.Evidence, Terms]:
    """The tokens are the largest arrays of a build, and most of them are freed on return."""
    tokens = tokenise(papers)
    return topics.gather_evidence(tokens, vocabulary), find_terms(tokens)
