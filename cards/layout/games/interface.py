"""What a game tells the typesetter."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.card_set import CardSet
from cards.layout.drawing.display import Box
from cards.layout.grids import draw_grid
from cards.layout.printed import Layout
from cards.layout.problems import Problem
from cards.layout.sketch import Sketch
from cards.layout.templates.parts import BuiltIn
from cards.layout.templates.source import Source
from cards.layout.templates.template import Template
from cards.messages import Wording, msg
from cards.model import Card
from cards.model.grid import Grid
from cards.model.values import as_text
from cards.squares import own_squares


class Single(NamedTuple):
    """A card that is printed on its own."""

    card: Card
    # Stands in for its kind's built-in template, if that is the one that it uses.
    template: str = ""


class Shared(NamedTuple):
    """A template on which other cards are rows."""

    # A stand-in card for each face, whose fields the template's own elements are filled from.
    subjects: Callable[[Source], list[Card]]
    # Whether the back has rows too. If not, the fronts follow each other on both sides.
    two_sided: bool = False


class MapArea(NamedTuple):
    sketch: Sketch
    box: Box
    # The least width of a square, in millimetres.
    square: float
    low_ink: bool


def draw_squares(area: MapArea, source: Source, text: str) -> list[Problem]:
    own = own_squares(source.card_set)
    rows = Grid(own="".join(own)).clean(text).split("\n")
    side = draw_grid(area.sketch, rows, area.box, area.low_ink, own).height / len(rows)
    if side >= area.square:
        return []
    cause = msg(
        "Its squares are {found} mm wide, too small for {wanted} mm dice.",
        found=round(side, 1),
        wanted=as_text(area.square),
    )
    return [Problem("small-squares", cause)]


def square_looks(card_set: CardSet, text: str, language: str) -> str:
    """All that a map's picture takes from the cards of the set's own squares."""
    used = (each for each in own_squares(card_set).values() if each.symbol in text.upper())
    return " ".join(f"{each.symbol} {each.icon!r} {each.barrier}" for each in used)


def each_alone(cards: Iterable[Card], layout: Layout) -> Iterator[Single | str]:
    return map(Single, cards)


@dataclass(frozen=True)
class GameLayout:
    templates: Mapping[str, BuiltIn]
    # The name of a kind's template, with `{kind}` in it.
    usual_template: str
    # The ways that a set can be printed, the usual one first.
    layouts: tuple[Layout, ...] = (Layout.CARDS,)
    # The deck in order: cards on their own, and the names of shared templates.
    plan: Callable[[Iterable[Card], Layout], Iterator[Single | str]] = each_alone
    shared: Mapping[str, Shared] = field(default_factory=dict)
    # The fields that only the shared cards' stand-ins have.
    computed: Mapping[str, Wording] = field(default_factory=dict)
    # What a template is for, if `plan` chooses it and no card does.
    purposes: Mapping[str, Wording] = field(default_factory=dict)
    # Raises `InputError` if the text is not a map.
    draw_map: Callable[[MapArea, Source, str], list[Problem]] = draw_squares
    # What a map prints of other cards, which is then part of its look.
    map_words: Callable[[CardSet, str, str], str] = square_looks
    # The further cards' title and back, and their paper from 11 to 85.9 mm down.
    further: Template = field(default_factory=Template)
