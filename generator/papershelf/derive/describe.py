"""What one paper's abstract says about it: a headline, a key sentence and its own links."""

from dataclasses import replace

from papershelf.derive import sentences
from papershelf.derive.abstract_links import with_abstract_links
from papershelf.derive.headlines import headlines
from papershelf.derive.key_sentence import key_sentence
from papershelf.model import Paper
from papershelf.text import literal


def describe(paper: Paper) -> Paper:
    """The paper with its key sentence, the links in its abstract, and a headline if it has no title."""
    key = key_sentence(sentences.split(paper.abstract.text))
    links = with_abstract_links(paper.links, paper.abstract)
    if paper.title:
        return replace(paper, key_sentence=key, links=links)
    title = literal(next(headlines(paper.abstract.text)))
    return replace(paper, key_sentence=key, links=links, title=title, title_derived=True)
