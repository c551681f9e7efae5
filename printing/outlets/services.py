"""The images that print services ask for: 300 dpi, upright, with bleed."""

from typing import NamedTuple

from cards.layout.drawing.cuts import ROUND, SQUARE
from cards.layout.drawing.display import CARD_CUT
from cards.messages import InputError, Listing, Message, msg
from printing.outlets.pixels import Frame
from printing.paper import Size

DPI = 300
_PIXELS_PER_MM = DPI / 25.4
# A card is scaled to the nearest stock, but by no more than this in either direction.
_MOST_SCALING = 1.3
_MOST_DISTORTION = 1.12


class Stock(NamedTuple):
    # As the service calls it.
    name: str
    size: Size
    cut: str = CARD_CUT
    # Where its image is not just its size with the service's usual bleed.
    pixels: tuple[int, int] | None = None


class Service(NamedTuple):
    name: str
    bleed_pixels: float
    stocks: tuple[Stock, ...]

    def nearest(self, card: Size, cut: str = CARD_CUT) -> Stock | None:
        upright = card.upright

        def ratios(stock: Stock) -> tuple[float, float]:
            return stock.size.width / upright.width, stock.size.height / upright.height

        def scaling(stock: Stock) -> float:
            return max(max(ratio, 1 / ratio) for ratio in ratios(stock))

        alike = (s for s in self.stocks if max(ratios(s)) / min(ratios(s)) <= _MOST_DISTORTION)
        near = (stock for stock in alike if stock.cut == cut and scaling(stock) <= _MOST_SCALING)
        return min(near, key=scaling, default=None)

    def lack(self, card: Size, cut: str = CARD_CUT) -> Message:
        sizes = Listing([stock.size.label for stock in self.stocks if stock.cut == cut])
        if not sizes.items:
            return msg("{service} has no piece of that shape.", service=self.name)
        if cut == CARD_CUT:
            words = msg("{service} has no card near {size}. Its sizes are: {options}.")
        else:
            words = msg("{service} has no such piece near {size}. Its sizes are: {options}.")
        return words.fill(service=self.name, size=card.label, options=sizes)

    def stock_for(self, card: Size, cut: str = CARD_CUT) -> Stock:
        if stock := self.nearest(card, cut):
            return stock
        raise InputError(self.lack(card, cut))

    def frame(self, card: Size, cut: str = CARD_CUT, *, back: bool = False) -> Frame:
        """All of the card lies inside the cut. A wide one lies on its side."""
        stock, upright = self.stock_for(card, cut), card.upright
        scale = min(stock.size.width / upright.width, stock.size.height / upright.height)
        usual = (round(side * _PIXELS_PER_MM + 2 * self.bleed_pixels) for side in stock.size)
        width, height = stock.pixels or usual
        turn = (270 if back else 90) if card.is_landscape else 0
        return Frame(width, height, scale * _PIXELS_PER_MM, turn)

    def bleed_for(self, card: Size, cut: str = CARD_CUT) -> float:
        """In the card's own millimetres: enough to reach every edge of its image."""
        frame = self.frame(card, cut)
        sides = zip(frame[:2], card.upright, strict=True)
        return max((pixels / frame.pixels_per_mm - side) / 2 for pixels, side in sides) + 0.05


_USUAL = (
    Stock("Poker", Size(63.5, 88.9)),
    Stock("Bridge", Size(57.15, 88.9)),
    Stock("Mini", Size(44.45, 63.5)),
    Stock("Tarot", Size(69.85, 120.65)),
    Stock("Square", Size(88.9, 88.9)),
)
_CHITS = tuple(
    Stock(f"{size} {shape} Chit", Size(side, side), cut)
    for shape, cut in (("Circle", ROUND), ("Square", SQUARE))
    for size, side in (("Small", 12.7), ("Medium", 19.05), ("Large", 25.4))
)
GAME_CRAFTER = Service(
    "The Game Crafter",
    37.5,
    (
        *_USUAL,
        Stock("Euro Square", Size(70, 70), pixels=(900, 900)),
        Stock("Small Square", Size(63.5, 63.5)),
        Stock("Jumbo", Size(88.9, 139.7)),
        Stock("Micro", Size(31.75, 44.45)),
        Stock("US Game", Size(56, 87), pixels=(750, 1125)),
        Stock("Business", Size(50.8, 88.9)),
        Stock("Domino", Size(44.45, 88.9)),
        Stock("Circle", Size(88.9, 88.9), ROUND),
        *_CHITS,
    ),
)
MAKE_PLAYING_CARDS = Service("MakePlayingCards", 36, _USUAL)
