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
        for back in (False, True)[: 1 + has_backs]:
            yield Page(partial(_page, copy, back, trim), trim=trim)


def _page(copy: Copy, back: bool, trim: Box) -> Drawing:
    sketch = Sketch(trim.right + trim.x, trim.bottom + trim.y)
    if face := copy.face(back=back):
        sketch.place(face, trim.x, trim.y, shared=True)
    return sketch.drawing()
