"""What a cell or a column seems to hold."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import median

from cards.exchange.cells import picture_of, value_of

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".webp", ".svg", ".avif", ".gif", ".bmp", ".tif", ".tiff"),
    # These cannot be read. They are found all the same, so that the user is told why.
    *(".heic", ".heif"),
)

_SAMPLE = 150
_NUMBER = re.compile(r"[+\-−]?\d+([.,]\d+)*(%|[eE][+-]\d+)?")
_PATH = re.compile(r"(https?|file)://\S+|[A-Za-z]:\\.+|\S*[\\/]\S*\.[A-Za-z]{3,4}")
_COUNTER = re.compile(r"[A-Za-z#_-]{0,6}([0-9]{1,9})")
_HAN = re.compile("[\u3400-\u9fff]")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(value_of(cell)))


def is_picture(cell: str) -> bool:
    return cell.lower().endswith(PICTURE_SUFFIXES) or bool(picture_of(cell))


def is_path(cell: str) -> bool:
    """Whether it names a file or a web page."""
    return is_picture(cell) or bool(_PATH.fullmatch(cell))


def is_sentence(cell: str) -> bool:
    return length(cell) > 36 or (cell[-1] in ".。?？" and length(cell) > 4)


def counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells are running numbers, such as 7, 8, 9 or C-01, C-02, C-03."""
    found = [_COUNTER.fullmatch(cell) for cell in cells if cell]
    numbers = [int(match[1]) for match in found if match]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    return len(numbers) == len(found) > 2 and steps >= 0.8 * (len(numbers) - 1)


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    """Whether more than half of the cells that are not empty pass, going by an even sample."""
    filled = [cell for cell in cells if cell]
    filled = filled[:: len(filled) // _SAMPLE + 1]
    return 2 * sum(bool(test(cell)) for cell in filled) > len(filled)


def length(cell: str) -> int:
    """About how many letters it would take in English."""
    return sum(3 if unicodedata.east_asian_width(c) == "W" else 1 for c in cell[:200])


def usual_length(cells: Sequence[str]) -> float:
    return median([length(cell) for cell in cells if cell][:200] or [0])


def is_chinese(cells: Sequence[str]) -> bool:
    return mostly(_HAN.search, cells) and not re.search("[\u3041-\u30fa]", "".join(cells))
