"""One side of one card on each page, as print shops take them."""

from collections.abc import Iterator, Sequence
from functools import partial

from cards.layout import Box, Drawing, Sketch
from printing.pdf import Page
from printing.sheets.pages import Copy


def single_pages(copies: Sequence[Copy], bleed: float) -> Iterator[Page]:
    """Fronts and backs take turns, so a card with no back has an empty page among others."""
    has_backs = any(copy.back for copy in copies)
    for copy in copies:
        trim = copy.front.box.moved(bleed, bleed)
        for face in (copy.front, copy.back)[: 1 + has_backs]:
            yield Page(partial(_page, face, trim), trim=trim)


def _page(face: Drawing | None, trim: Box) -> Drawing:
    sketch = Sketch(trim.right + trim.x, trim.bottom + trim.y)
    if face:
        sketch.place(face, trim.x, trim.y, shared=True)
    return sketch.drawing()
