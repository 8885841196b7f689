"""Papers in, catalogue out."""

from collections.abc import Sequence
from dataclasses import replace

from papershelf.derive.spelling import cue_words
from papershelf.derive.vocabulary import Vocabulary
from papershelf.model import Catalogue, Paper


def organise(papers: Sequence[Paper], vocabulary: Vocabulary) -> Catalogue:
    """Tag each paper with the topics that its abstract names."""
    return Catalogue(tuple(p if p.tags_curated else _tagged(p, vocabulary) for p in papers), {})


def _tagged(paper: Paper, vocabulary: Vocabulary) -> Paper:
    text = f" {' '.join(cue_words(paper.abstract.text))} "
    found = (t.tag for t in vocabulary.topics if any(f" {' '.join(cue)} " in text for cue in t.cues))
    return replace(paper, tags=tuple(found))
