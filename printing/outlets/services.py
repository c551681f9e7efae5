"""The images that print services ask for: 300 dpi, upright, with bleed."""

from typing import NamedTuple

from cards.messages import InputError, Listing, msg
from printing.outlets.pixels import Frame
from printing.paper import Size

DPI = 300
_PIXELS_PER_MM = DPI / 25.4
# A card is scaled to the nearest stock, but by no more than this in either direction.
_MOST_SCALING = 1.3
_MOST_DISTORTION = 1.12

POKER = Size(63.5, 88.9)
BRIDGE = Size(57.15, 88.9)
MINI = Size(44.45, 63.5)
TAROT = Size(69.85, 120.65)
SQUARE = Size(88.9, 88.9)
STOCKS = (POKER, BRIDGE, MINI, TAROT, SQUARE)


class Service(NamedTuple):
    name: str
    bleed_pixels: float

    def stock_for(self, card: Size) -> Size:
        upright = card.upright

        def ratios(stock: Size) -> tuple[float, float]:
            return stock.width / upright.width, stock.height / upright.height

        def scaling(stock: Size) -> float:
            return max(max(ratio, 1 / ratio) for ratio in ratios(stock))

        alike = [s for s in STOCKS if max(ratios(s)) / min(ratios(s)) <= _MOST_DISTORTION]
        if not alike or min(map(scaling, alike)) > _MOST_SCALING:
            raise InputError(
                msg(
                    "{service} has no card near {size}. Its sizes are: {options}.",
                    service=self.name,
                    size=card.label,
                    options=Listing([stock.label for stock in STOCKS]),
                )
            )
        return min(alike, key=scaling)

    def frame(self, card: Size, *, back: bool = False) -> Frame:
        """All of the card lies inside the cut. A wide one lies on its side."""
        stock, upright = self.stock_for(card), card.upright
        scale = min(stock.width / upright.width, stock.height / upright.height)
        width, height = (round(side * _PIXELS_PER_MM + 2 * self.bleed_pixels) for side in stock)
        turn = (270 if back else 90) if card.is_landscape else 0
        return Frame(width, height, scale * _PIXELS_PER_MM, turn)

    def bleed_for(self, card: Size) -> float:
        """In the card's own millimetres: enough to reach every edge of its image."""
        frame = self.frame(card)
        sides = zip(frame[:2], card.upright, strict=True)
        return max((pixels / frame.pixels_per_mm - side) / 2 for pixels, side in sides) + 0.05


GAME_CRAFTER = Service("The Game Crafter", 37.5)
MAKE_PLAYING_CARDS = Service("MakePlayingCards", 36)
