"""Data as classic scripts, the one kind of file that a page can read from file:// (js/find/packed.js)."""

import base64
import zlib

import orjson

_GZIP_WINDOW = 31
_LEVEL = 4


def packed_bytes(data: bytes) -> bytes:
    return b'Packed.take("%s")\n' % base64.b64encode(data)


def packed_json(value: object) -> bytes:
    return packed_bytes(zlib.compress(orjson.dumps(value, default=list), _LEVEL, _GZIP_WINDOW))
