"""What a cell or a column seems to hold."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from statistics import median

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".webp", ".svg", ".avif", ".gif", ".bmp", ".tif", ".tiff"),
    # These cannot be read. They are found all the same, so that the user is told why.
    *(".heic", ".heif"),
)

_NUMBER = re.compile(r"[+\-−]?\d+([.,]\d+)*%?")
_HAN = re.compile("[\u3400-\u9fff]")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_picture(cell: str) -> bool:
    return cell.lower().endswith(PICTURE_SUFFIXES)


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    """Whether more than half of the cells that are not empty pass."""
    filled = [cell for cell in cells if cell]
    return 2 * sum(bool(test(cell)) for cell in filled) > len(filled)


def length(cell: str) -> int:
    """About how many letters it would take in English."""
    return sum(3 if unicodedata.east_asian_width(c) == "W" else 1 for c in cell[:200])


def usual_length(cells: Sequence[str]) -> float:
    return median([length(cell) for cell in cells if cell][:200] or [0])


def is_chinese(cells: Sequence[str]) -> bool:
    return mostly(_HAN.search, cells) and not re.search("[\u3041-\u30fa]", "".join(cells))
