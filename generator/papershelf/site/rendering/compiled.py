"""Keeps compiled templates in memory, so that the next build in this process need not compile them again.

That is a large part of a small build, and of the wait for an edit under `serve`.
"""

from functools import lru_cache

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket


class _InMemory(BytecodeCache):
    """Jinja stores a checksum of the source with the code, and so notices an edited template."""

    def __init__(self) -> None:
        self._stored: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._stored.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._stored[bucket.key] = bucket.bytecode_to_string()


@lru_cache(maxsize=4)
def compiled_templates(settings: str) -> BytecodeCache:
    """Jinja applies a filter to a constant as it compiles, so `settings` stands for all that filters read."""
    return _InMemory()
