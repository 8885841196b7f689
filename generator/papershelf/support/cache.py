"""What one build keeps for the next.

Values are stored by their type, so a new attribute of a dataclass is cached with no change here. They
are data and never code, and carry a checksum: a damaged value, or one from another program, is ignored.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from papershelf.support.digests import digest

Item = TypeVar("Item")
Value = TypeVar("Value")


class Cache:
    """One file for each named value. With no folder it stores nothing, and every value is computed."""

    def __init__(self, folder: Path | None = None, program: str = "") -> None:
        self._folder = folder
        self.program = program
        """A digest of the code that runs: ours, the libraries' and the plugins'."""

    def get(self, name: str, key: str, kind: type[Value]) -> Value | None:
        if self._folder is None:
            return None
        try:
            stored = (self._folder / f"{name}.msgpack").read_bytes()
            end = stored.find(b"\n")
            checksum, body = stored[:end], memoryview(stored)[end + 1 :]
            return msgspec.msgpack.decode(body, type=kind) if checksum == self._checksum(key, body) else None
        except (OSError, msgspec.DecodeError):
            return None

    def put(self, name: str, key: str, value: object) -> None:
        if self._folder is None:
            return
        body = msgspec.msgpack.encode(value)
        # A cache that cannot be written costs only time, and a torn one fails its checksum.
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            path = self._folder / f"{name}.msgpack"
            path.unlink(missing_ok=True)  # Never write through a symbolic link.
            with path.open("wb") as file:
                file.writelines([self._checksum(key, body), b"\n", body])

    def remember(self, name: str, inputs: object, kind: type[Value], compute: Callable[[], Value]) -> Value:
        """What `compute` gives. It runs only if `inputs`, which is all that it reads, has changed."""
        key = digest(inputs)
        if (value := self.get(name, key, kind)) is None:
            self.put(name, key, value := compute())
        return value

    def remember_each(
        self,
        name: str,
        items: Sequence[Item],
        kind: type[Value],
        compute: Callable[[list[Item]], Sequence[Value]],
        settings: object = None,
        *,
        keep_all: bool = False,
    ) -> list[Value]:
        """A value for each item. `compute` gets only the items that are not stored.

        `keep_all` is for values that are so slow to make that even one new one is worth storing.
        """
        key, digests = digest(settings), [digest(item) for item in items]
        known = self.get(name, key, dict[str, kind]) or {}  # type: ignore[valid-type]
        new = {own: item for own, item in zip(digests, items, strict=True) if own not in known}
        if new:
            known |= zip(new, compute(list(new.values())), strict=True)
        # Rewriting the file for a handful of new values would cost more than computing them next time.
        if len(new) > (0 if keep_all else len(items) // 200):
            self.put(name, key, {own: known[own] for own in digests})
        return [known[own] for own in digests]

    def _checksum(self, key: str, body: bytes | memoryview) -> bytes:
        return digest(self.program, key, sha256(body).digest()).encode()
