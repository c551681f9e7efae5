"""Comparing what a release stored with what today's code gives."""

import json
import lzma


def read_packed(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def assert_within(stored, found, place=""):
    """A later release may add keys, and may lose none."""
    if stored == found:
        return
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_within(value, found[key], f"{place}.{key}")
    elif isinstance(stored, list):
        assert len(found) == len(stored), f"{place}: {found} should be {stored}"
        for index, pair in enumerate(zip(stored, found, strict=True)):
            assert_within(*pair, f"{place}[{index}]")
    else:
        assert found == stored, place
