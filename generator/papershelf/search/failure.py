"""How the indexing process gives up."""


class IndexingError(Exception):
    """Its text says what is wrong and what to do."""


REINSTALL = "reinstall papershelf, which pins the Pagefind version that it works with"
