"""Paper sizes, in millimetres."""

import re
import unicodedata
from typing import NamedTuple

from cards.messages import InputError, Listing, Message, msg

SMALLEST, LARGEST = 50, 2000

_CUSTOM = re.compile(r"(\d+(?:[.,]\d+)?)\s*[x×*]\s*(\d+(?:[.,]\d+)?)\s*(mm|cm|in)?")
_UNITS = {None: 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4}


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def upright(self) -> "Size":
        return self.turned if self.is_landscape else self

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    @property
    def label(self) -> Message:
        width, height = (f"{round(side, 2):g}" for side in self)
        return msg("{width} × {height} mm", width=width, height=height)


PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "legal": Size(215.9, 355.6),
    "a5": Size(148, 210),
    "tabloid": Size(279.4, 431.8),
}


def paper_size(typed: str) -> Size:
    """A paper's name, or its sides, such as `200x300` or `12x18in`."""
    spelling = unicodedata.normalize("NFKC", typed).strip().lower()
    if spelling in PAPERS:
        return PAPERS[spelling]
    match = _CUSTOM.fullmatch(spelling)
    if not match:
        raise InputError(
            msg(
                "“{value}” is not a paper. Use one of {options}, or a size such as 200x300.",
                value=typed,
                options=Listing([*PAPERS]),
            )
        )
    size = Size(*(float(side.replace(",", ".")) * _UNITS[match[3]] for side in match.group(1, 2)))
    if min(size) < SMALLEST or max(size) > LARGEST:
        raise InputError(
            msg("Each side of the paper must be {low} to {high} mm.", low=SMALLEST, high=LARGEST)
        )
    return size
