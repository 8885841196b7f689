"""The scripts under data/, from which the browser draws lists, filters and exports."""

from collections.abc import Callable, Iterator, Mapping

from papershelf.file import File
from papershelf.model import Catalogue, Paper
from papershelf.pages.data.shards import shard_files
from papershelf.pages.data.table import table_files


def data_files(
    catalogue: Catalogue,
    card: Callable[[Paper], str],
    cite: Callable[[Paper], Mapping[str, object]],
    digest_of: Callable[[Paper], str],
) -> Iterator[File]:
    """`digest_of(paper)` covers all that `card` and `cite` read, but not `related`, `point` or `source`."""
    for route, content in (*shard_files(catalogue, card, cite), *table_files(catalogue)):
        yield File.of(route, content)
