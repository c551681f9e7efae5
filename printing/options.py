"""What a user may choose about a print."""

from dataclasses import dataclass
from enum import StrEnum

from cards.layout import Ink
from cards.messages import InputError, Message, labelled, msg
from printing.paper import Size, paper_size

MAX_MARGIN = 50
MAX_GAP = 50
MAX_BLEED = 10
MAX_OFFSET = 20
MIN_DPI, MAX_DPI = 10, 2400

Offset = tuple[float, float]


class Sides(StrEnum):
    FRONTS = "fronts"
    DUPLEX = "duplex"
    GUTTERFOLD = "gutterfold"
    # One card a page, front then back.
    SINGLE = "single"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


class Orientation(StrEnum):
    AUTO = "auto"
    PORTRAIT = "portrait"
    LANDSCAPE = "landscape"


class Marks(StrEnum):
    CROP = "crop"
    LINES = "lines"
    NONE = "none"


class Outlet(StrEnum):
    PNG = "png"
    TTS = "tts"
    GAME_CRAFTER = "gamecrafter"
    MPC = "mpc"


@dataclass(frozen=True)
class PrintOptions:
    """Lengths are in millimetres. A value out of range raises `InputError`."""

    paper: str = "a4"
    orientation: Orientation = Orientation.AUTO
    sides: Sides = Sides.FRONTS
    flip: Flip = Flip.LONG
    # Nine poker cards leave 6.35 mm on Letter, which home printers reach.
    margin: float = 6
    gap: float = 0
    bleed: float = 0
    marks: Marks = Marks.CROP
    # Moves the backs right and down on their page. None is what was remembered for the printer.
    offset: Offset | None = None
    ink: Ink = Ink.FULL
    kit: bool = False
    # Of the kit only the campaign books, with their party sheets.
    book: bool = False

    def __post_init__(self) -> None:
        paper_size(self.paper)
        _require(msg("Margin"), self.margin, 0, MAX_MARGIN)
        _require(msg("Gap"), self.gap, 0, MAX_GAP)
        require_bleed(self.bleed)
        for shift in self.offset or ():
            _require(msg("Offset"), shift, -MAX_OFFSET, MAX_OFFSET)

    @property
    def size(self) -> Size:
        return paper_size(self.paper)


def require_bleed(bleed: float) -> None:
    _require(msg("Bleed"), bleed, 0, MAX_BLEED)


def _require(name: Message, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        given = f"{value:g}"
        cause = msg("Use {low} to {high} mm, not {value}.", low=low, high=high, value=given)
        raise InputError(labelled(name, cause))
