"""How sessions are compressed.

A step is JSON under zlib. Every 32nd is a key step, compressed alone; those after it are
compressed with it as their dictionary. So a step is small, and any one is read from two rows.
"""

import zlib

from cards.files import MEGABYTE
from cards.messages import damaged_record
from cards.store.columns import MAX_RECORD

KEY_EVERY = 32
MAX_STEP = MAX_RECORD
MAX_CARDS = 100 * MEGABYTE


def packed(text: bytes, known: bytes = b"") -> bytes:
    packer = zlib.compressobj(zdict=known)
    return packer.compress(text) + packer.flush()


def unpacked(data: bytes, known: bytes = b"", limit: int = MAX_STEP) -> bytes:
    unpacker = zlib.decompressobj(zdict=known)
    try:
        text = unpacker.decompress(data, limit + 1)
    except (zlib.error, TypeError) as error:
        raise damaged_record() from error
    if not unpacker.eof:
        raise damaged_record()
    return text
