"""Named JSON values, each valid for one key."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def load(self, name: str, key: str) -> Any:
        """None where the value is absent, damaged or was saved under another key."""
        try:
            checksum, _, body = (self.folder / f"{name}.json").read_bytes().partition(b"\n")
            return json.loads(body) if checksum == _checksum(key, body) else None
        except (OSError, ValueError):
            return None

    def save(self, name: str, key: str, value: object) -> None:
        body = json.dumps(value, separators=(",", ":")).encode()
        # A cache that cannot be written costs only time, and a torn one fails its checksum.
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            path = self.folder / f"{name}.json"
            path.unlink(missing_ok=True)
            path.write_bytes(_checksum(key, body) + b"\n" + body)

    def forget(self) -> None:
        for name in ("derived", "outcome"):
            (self.folder / f"{name}.json").unlink(missing_ok=True)


def _checksum(key: str, body: bytes) -> bytes:
    return hashlib.sha256(key.encode() + b"\n" + body).hexdigest().encode()
