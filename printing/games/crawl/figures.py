"""The pictures in the crawl's rulebook."""

from collections.abc import Sequence
from itertools import combinations

from cards.layout import Box, Drawing, Sketch, TextStyle, draw_grid
from cards.layout.drawing.colours import INK, WHITE
from cards.squares import own_squares
from printing.kit.parts import Kit
from printing.kit.pieces import BLUE, GREEN, RED, token
from printing.look import ACCENT

_SQUARE = 10.0

At = tuple[int, int]

_MOST_MAPS_TRIED = 16


def swatch(kit: Kit, symbol: str, size: float = 7) -> Drawing:
    sketch = Sketch(size, size, kit.resources)
    draw_grid(sketch, [symbol], sketch.box.inset(0.2), kit.low_ink, own_squares(kit.card_set))
    return sketch.drawing()


def sample_floor(kit: Kit, width: float) -> Drawing | None:
    """The first four map cards that make a floor, two by two."""
    fronts = [card.text("front") for card in kit.in_play("map")[:_MOST_MAPS_TRIED]]
    floors = (
        four for four in combinations(fronts, 4) if all("".join(four).count(s) == 1 for s in "<K>")
    )
    return floor_figure(kit, [front.split() for front in next(floors, fronts[:4])], width)


def floor_figure(kit: Kit, sides: Sequence[Sequence[str]], width: float) -> Drawing | None:
    if len(sides) != 4 or not all(sides):
        return None
    across = (width - 1) / 2
    down = min(across * len(sides[0]) / len(sides[0][0]), across)
    sketch = Sketch(width, 2 * down + 1, kit.resources)
    for place, rows in enumerate(sides):
        box = Box(place % 2 * (across + 1), place // 2 * (down + 1), across, down)
        draw_grid(sketch, rows, box.inset(0.2), kit.low_ink, own_squares(kit.card_set))
    return sketch.drawing()


def sight(kit: Kit) -> Drawing:
    board = _Board(kit, (".......", "..#....", "....~..", "......."))
    hero = (0, 2)
    for letter, at, seen in (("A", (6, 2), True), ("B", (4, 0), False), ("C", (1, 0), True)):
        board.line([hero, at], GREEN if seen else RED, () if seen else (1.4, 1))
        board.monster(at, letter)
    board.hero(hero)
    return board.sketch.drawing()


def chase(kit: Kit) -> Drawing:
    board = _Board(kit, ("...#...", "...~...", "...~...", "......."))
    route = [(5, 2), (5, 3), (4, 3), (3, 3), (2, 3), (2, 2), (1, 2)]
    board.line(route, RED, (1.4, 1))
    board.line(route[:2], RED, ())
    board.sketch.ellipse(board.square(route[1]).inset(3.6), fill=RED)
    board.monster(route[0], "A")
    board.hero(route[-1])
    return board.sketch.drawing()


class _Board:
    def __init__(self, kit: Kit, rows: Sequence[str]) -> None:
        self._kit = kit
        width, height = _SQUARE * len(rows[0]), _SQUARE * len(rows)
        self.sketch = Sketch(width + 1, height + 1)
        draw_grid(self.sketch, rows, Box(0.5, 0.5, width, height), kit.low_ink)

    def square(self, at: At) -> Box:
        return Box(0.5 + at[0] * _SQUARE, 0.5 + at[1] * _SQUARE, _SQUARE, _SQUARE)

    def line(self, squares: Sequence[At], colour: str, dash: tuple[float, ...]) -> None:
        self.sketch.line([self.square(at).centre for at in squares], colour, 0.6, dash)

    def hero(self, at: At) -> None:
        box = self.square(at).inset(0.8)
        self.sketch.ellipse(box, fill=WHITE)
        self.sketch.place(token(self._kit, "visored-helm", BLUE, box.width), box.x, box.y)

    def monster(self, at: At, letter: str) -> None:
        box = self.square(at).inset(1.2)
        self.sketch.rect(box, WHITE, INK, 0.35, radius=1.4)
        style = TextStyle(12, ACCENT, bold=True, align="centre", valign="middle")
        self.sketch.label(letter, *box.centre, style)
