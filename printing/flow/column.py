"""A column of any length, written from the top down."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from cards.layout import Box, Drawing, Sketch, TextBlock, TextStyle, set_text
from cards.layout.drawing.colours import INK, WHITE
from cards.layout.text.resources import BUNDLED, Resources
from cards.messages import Wording, say
from printing.flow.rows import Cell, Inset, Row, height_of, stacked
from printing.flow.tables import table_rows
from printing.look import ACCENT, ASIDE, BODY, HEADINGS, TINT

Words = Wording | str

_INDENT = 7.0
_MARKER = 4.6
# Numbered steps that are no taller than this, together, are not broken.
_FEW_STEPS = 30.0


class Column:
    """With `markup`, its words may hold bold type and icons, so users' text must be escaped."""

    def __init__(
        self, width: float, language: str, *, markup: bool = False, resources: Resources = BUNDLED
    ) -> None:
        self._resources = resources
        self.width, self.language, self._markup = width, language, markup
        self.rows: list[Row] = []

    def heading(self, words: Words, level: int = 1) -> None:
        main = level <= 1
        text = self._set(words, self.width, HEADINGS[0 if main else 1])
        self.rows.append(
            Row(
                (Cell(0, text),),
                space_above=6 if main else 3.5,
                padding=0.6 if main else 0,
                ruled=main,
                keep_with_next=True,
                bookmark=say(words, self.language) if main else "",
            )
        )

    def paragraph(self, words: Words, style: TextStyle = BODY, *, leads: bool = False) -> None:
        """One that `leads` stays with what follows it."""
        text = self._set(words, self.width, style)
        self.rows.append(Row((Cell(0, text),), space_above=2, keep_with_next=leads))

    def callout(self, words: Words) -> None:
        text = self._set(words, self.width - 6, BODY)
        self.rows.append(Row((Cell(3, text),), space_above=2.5, padding=2.2, fill=TINT))

    def steps(self, steps: Iterable[Words]) -> None:
        number_style = TextStyle(size=8, bold=True, colour=WHITE, align="centre", valign="middle")
        start = len(self.rows)
        for number, words in enumerate(steps, 1):
            marker = Sketch(_MARKER, _MARKER)
            marker.ellipse(Box(0, 0, _MARKER, _MARKER).inset(0.1), fill=ACCENT)
            marker.label(str(number), _MARKER / 2, _MARKER / 2, number_style)
            self.beside(marker.drawing(), words)
        if height_of(self.rows[start:]) <= _FEW_STEPS:
            self._keep(slice(start, -1))

    def point(self, icon: str, words: Words, colour: str = INK) -> None:
        marker = Sketch(_MARKER, _MARKER, self._resources)
        box = Box(0, 0, _MARKER, _MARKER)
        if not marker.icon(icon, box, colour):
            marker.ellipse(box.inset(1.6), fill=colour)
        self.beside(marker.drawing(), words)

    def beside(self, drawing: Drawing, words: Words) -> None:
        indent = drawing.width + _INDENT - _MARKER
        text = self._set(words, self.width - indent, BODY)
        self.rows.append(Row((Cell(indent, text),), (Inset(0, drawing),), space_above=1.7))

    def table(self, headings: Sequence[Words], rows: Iterable[Sequence[Words]]) -> None:
        top, *cells = ([say(cell, self.language) for cell in row] for row in (headings, *rows))
        self.rows += table_rows(top, cells, self.width, self._markup)

    def figure(self, drawing: Drawing, caption: Words = "") -> None:
        """Centred, and made smaller if too wide. A caption lets it float to the next column."""
        if drawing.width > self.width:
            scale = self.width / drawing.width
            smaller = Sketch(self.width, drawing.height * scale)
            smaller.place(drawing, 0, 0, scale)
            drawing = smaller.drawing()
        below = self._set(caption, self.width, replace(ASIDE, align="centre"))
        whole = Sketch(self.width, drawing.height + (below.height + 3 if caption else 0))
        whole.place(drawing, (self.width - drawing.width) / 2, 0)
        whole.block(below, 0, drawing.height + 2)
        inset = Inset(0, whole.drawing(bleed=1))
        self.rows.append(Row(insets=(inset,), space_above=3, floats=bool(caption)))

    @contextmanager
    def together(self, *, leads: bool = False) -> Iterator[None]:
        """What is written inside stays in one column, if it fits into one.

        If it `leads`, it also stays with what follows it.
        """
        start = len(self.rows)
        yield
        self._keep(slice(start, None if leads else -1))

    def pieces(self, drawings: Iterable[Drawing], gap: float) -> None:
        """Things to cut out, at their true size, in as many rows as they need."""
        line: list[Inset] = []
        x = 0.0
        for drawing in drawings:
            if line and x + drawing.width > self.width:
                self.rows.append(Row(insets=tuple(line), space_above=max(gap, 2)))
                line, x = [], 0
            line.append(Inset(x, drawing))
            x += drawing.width + gap
        if line:
            self.rows.append(Row(insets=tuple(line), space_above=max(gap, 2)))

    @property
    def missing(self) -> str:
        """The characters that no font has."""
        return "".join(cell.text.missing for row in self.rows for cell in row.cells)

    def drawing(self) -> Drawing:
        """The whole column in one piece."""
        sketch = Sketch(self.width, height_of(self.rows))
        for row, top in stacked(self.rows):
            row.draw(sketch, 0, top, self.width)
        return sketch.drawing(bleed=1)

    def _keep(self, kept: slice) -> None:
        self.rows[kept] = (replace(row, keep_with_next=True) for row in self.rows[kept])

    def _set(self, words: Words, width: float, style: TextStyle) -> TextBlock:
        return set_text(
            say(words, self.language), width, style, markup=self._markup, resources=self._resources
        )
