"""Sheets of cards as pages."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import chain

from cards.layout import Box, Drawing, PrintedCard, Sketch
from cards.layout.drawing.colours import INK
from cards.messages import InputError, Message, labelled, msg
from printing.look import FOLD_DASH, HAIRLINE, QUIET, SMALL_PRINT
from printing.options import Flip, Marks, Offset, PrintOptions, Sides
from printing.paper import Size
from printing.pdf import Page
from printing.printer import remembered_offset
from printing.sheets.boxes import SLACK, Line, size_of
from printing.sheets.imposition import Imposition, Slot, TooLarge, impose
from printing.sheets.margin import annotate
from printing.sheets.marks import Strip, cutting_marks, free_strips


@dataclass(frozen=True)
class Copy:
    """One piece of card to cut out."""

    name: str
    front: Drawing
    back: Drawing | None
    # Set where those only stand in, for the card that this lays out.
    real: Callable[[], PrintedCard] | None = None

    def face(self, *, back: bool) -> Drawing | None:
        card = self.real() if self.real else self
        return card.back if back else card.front


@dataclass(frozen=True)
class Caption:
    """What every sheet says in its margin."""

    title: str
    credit: str
    language: str


class CardSheets:
    def __init__(self, copies: Sequence[Copy], options: PrintOptions, caption: Caption) -> None:
        self._copies, self._options, self._caption = copies, options, caption
        try:
            self.plan: Imposition = impose([size_of(copy.front) for copy in copies], options)
        except TooLarge as error:
            name = copies[error.card].name
            raise InputError(labelled(name, error)) from error

    @cached_property
    def two_sided(self) -> bool:
        """With no back at all, every other page would be blank."""
        return self._options.sides is Sides.DUPLEX and any(copy.back for copy in self._copies)

    @cached_property
    def _offset(self) -> Offset:
        return self._options.offset or remembered_offset(self.plan.page, self._options.flip)

    @property
    def loses_backs(self) -> bool:
        """Whether the offset pushes part of a back off the paper."""
        (width, height), slots = self.plan.page, chain.from_iterable(self.plan.sheets)
        backs = (self.plan.behind(slot, self._offset).trim.inset(SLACK) for slot in slots)
        return self.two_sided and any(
            min(back.x, back.y, width - back.right, height - back.bottom) < 0 for back in backs
        )

    def pages(self) -> Iterator[Page]:
        for number, slots in enumerate(self.plan.sheets, 1):
            yield Page(partial(self._front, number, slots))
            if self.two_sided:
                yield Page(partial(self._back, number, slots))

    def _front(self, number: int, slots: Sequence[Slot]) -> Drawing:
        faces: list[tuple[Slot, Drawing | None]]
        faces = [(slot, self._copies[slot.card].face(back=False)) for slot in slots]
        if self._options.sides is not Sides.GUTTERFOLD:
            return self._side(faces, self._place(number), self._advice())
        return self._side(faces + self._backs(slots, (0, 0)), self._place(number), self._advice())

    def _back(self, number: int, slots: Sequence[Slot]) -> Drawing:
        return self._side(
            self._backs(slots, self._offset), msg("back of sheet {n}", n=number), None
        )

    def _backs(self, slots: Sequence[Slot], offset: Offset) -> list[tuple[Slot, Drawing | None]]:
        return [
            (self.plan.behind(slot, offset), self._copies[slot.card].face(back=True))
            for slot in slots
        ]

    def _place(self, number: int) -> Message:
        return msg("sheet {n} of {total}", n=number, total=len(self.plan.sheets))

    def _advice(self) -> Message | None:
        if self._options.sides is Sides.GUTTERFOLD:
            return msg("Fold on the dashed line, glue, then cut")
        return flip_advice(self._options.flip) if self.two_sided else None

    @cached_property
    def _repeated(self) -> set[int]:
        uses = Counter(id(face) for copy in self._copies for face in (copy.front, copy.back))
        return {face for face, count in uses.items() if count > 1}

    def _side(
        self, faces: Sequence[tuple[Slot, Drawing | None]], place: Message, advice: Message | None
    ) -> Drawing:
        options, caption = self._options, self._caption
        sketch = Sketch(*self.plan.page)
        for slot, face in faces:
            if face:
                x, y = slot.trim.centre
                shared = id(face) in self._repeated
                corner = x - face.width / 2, y - face.height / 2
                sketch.place(face, *corner, turn=slot.turn, shared=shared)
        trims = tuple(slot.trim for slot, _ in faces)
        fold = self.plan.fold if options.sides is Sides.GUTTERFOLD else None
        fronts = (self._copies[slot.card].front for slot, _ in faces)
        pieces = frozenset(place for place, front in enumerate(fronts) if front.is_piece)
        marks, strips = _surround(trims, options.bleed, self.plan.page, options.marks, fold, pieces)
        for line in marks:
            sketch.line([line[:2], line[2:]], INK, HAIRLINE)
        if fold:
            sketch.line([fold[:2], fold[2:]], QUIET, 2 * HAIRLINE, FOLD_DASH)
        notes = (
            f"{caption.title} · {place.text(caption.language)}",
            caption.credit,
            advice.text(caption.language) if advice else "",
        )
        annotate(sketch, strips, [note for note in notes if note], caption.language)
        return sketch.drawing()


def empty_side(paper: Size, language: str) -> Page:
    """The back of a sheet that has none, in a print on both sides."""
    sketch = Sketch(*paper)
    words = msg("This side is empty, so that the next part starts on a sheet of its own.")
    style = replace(SMALL_PRINT, align="centre")
    sketch.label(words.text(language), paper.width / 2, paper.height - 8, style)
    return Page.of(sketch.drawing())


def flip_advice(flip: Flip) -> Message:
    if flip is Flip.LONG:
        return msg("Print on both sides, flipping on the long edge")
    return msg("Print on both sides, flipping on the short edge")


@lru_cache(maxsize=8)
def _surround(
    trims: tuple[Box, ...],
    bleed: float,
    page: Size,
    style: Marks,
    fold: Line | None,
    pieces: frozenset[int],
) -> tuple[list[Line], list[Strip]]:
    """The same for every full sheet."""
    marks = cutting_marks(trims, bleed, page, style, pieces)
    inked = [trim.inset(-bleed) for trim in trims]
    return marks, free_strips(inked, [*marks, fold] if fold else marks, page)
