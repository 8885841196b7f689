"""Data as classic scripts, the one kind of file that a page can read from file:// (js/find/packed.js)."""

import base64
import json
import zlib

_GZIP_WINDOW = 31
_LEVEL = 5


def packed_bytes(data: bytes) -> bytes:
    return b'Packed.take("%s")\n' % base64.b64encode(data)


def packed_json(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return packed_bytes(zlib.compress(text.encode("utf-8", "replace"), _LEVEL, _GZIP_WINDOW))
