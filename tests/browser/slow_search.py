"""The query language as docs/search.md defines it, evaluated the slow and obvious way over papers.json.

A query is a tuple: ("and", a, b), ("or", a, b), ("not", a), ("year", first, last), or (kind, field, text)
with the kind "word", "phrase" or "prefix". Only word splitting and the stemmers are shared with the product.
Abbreviations are not known here, so a catalogue must have none.
"""

from papershelf.search.terms import words
from papershelf.text.stems import snowball, stem
from papershelf.text.stop_words import STOP_WORDS
from papershelf.text.words import fold


def written(query):
    """The query as a reader types it."""
    match query:
        case ("and" | "or" as operator, left, right):
            return f"({written(left)} {operator.upper()} {written(right)})"
        case ("not", inner):
            return f"NOT {written(inner)}" if inner[0] == "not" else f"-{written(inner)}"
        case ("year", first, last):
            return f"year:{first or ''}..{last or ''}"
        case (kind, field, text):
            return (field and f"{field}:") + {"word": text, "phrase": f'"{text}"', "prefix": f"{text}*"}[kind]


def form(word):
    return (word,) if word in STOP_WORDS else stem(word)


def has_run(text, run, same=form):
    have, wanted = list(map(same, words(text))), list(map(same, run))
    return any(have[at : at + len(wanted)] == wanted for at in range(len(have)))


class SlowSearch:
    def __init__(self, papers, language):
        self.papers = papers
        self.written = {word for paper in papers for text in self.texts(paper, "") for word in text.split()}
        self.vocabulary = {word for each in self.written for word in words(each)}
        self.root = None if language == "en" else snowball(language)

    def ids(self, query):
        return {paper["id"] for paper in self.papers if self.satisfies(paper, query)}

    def texts(self, paper, field):
        everything = [paper["title"], paper["abstract"], *paper["keywords"], *paper["tags"]]
        return {"": everything, "title": everything[:1], "abstract": everything[1:2], "author": []}[field]

    def satisfies(self, paper, query):
        match query:
            case ("and", left, right):
                return self.satisfies(paper, left) and self.satisfies(paper, right)
            case ("or", left, right):
                return self.satisfies(paper, left) or self.satisfies(paper, right)
            case ("not", inner):
                return not self.satisfies(paper, inner)
            case ("year", first, last):
                return paper["year"] is not None and (first or 0) <= paper["year"] <= (last or 9999)
        kind, field, text = query
        run, names = words(text), paper["authors"] if field in ("", "author") else []
        if kind == "prefix":
            runs = [(*run[:-1], word) for word in self.vocabulary if word.startswith(run[-1])]
            in_name = any(word.startswith(run[0]) for name in names for word in words(name))
        else:
            runs = self.wordings(text) if kind == "word" else [run]
            in_name = any(has_run(name, run, str) for name in names)
        return in_name or any(has_run(part, each) for part in self.texts(paper, field) for each in runs)

    def wordings(self, text):
        """A word stands for itself with or without its hyphens, and for its forms in the site's language."""
        joined = "".join(words(text))
        related = [each for each in self.written if form("".join(words(each))) == form(joined)]
        if self.root:
            roots = {fold(self.root(each.lower())) for each in related if each.isalpha()}
            related += [each for each in self.written if fold(self.root(each.lower())) in roots]
        return [words(text), (joined,), *map(words, related)]
