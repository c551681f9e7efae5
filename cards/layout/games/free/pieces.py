"""Templates for tokens and tiles."""

from functools import lru_cache

from cards.layout.drawing.cuts import HEXAGON, ROUND, SQUARE
from cards.layout.drawing.display import Box
from cards.layout.templates.column_roles import Roles, guess_roles
from cards.layout.templates.parts import BRASS, BuiltIn, Elements, badge, icon, line, shape, when
from cards.layout.templates.template import Element, Template
from cards.messages import Wording, msg

_TOKEN = Box(0, 0, 25, 25)
_TILE = Box(0, 0, 50.8, 44)
_BAND = "#14100ec4"


def _front(
    roles: Roles, whole: Box, figure: Box, caption: Box, size: float, *rim: Element
) -> Elements:
    """A picture over its name, or else the name alone. A number stands beside it."""
    words = {"bold": True, "align": "centre"}
    band = Box(0, caption.y - 0.3, whole.width, whole.height - caption.y + 0.3)
    alone = whole.inset(whole.width * 0.14, whole.height * 0.3)
    # An empty badge is not drawn, so the first number that the piece has lies on top.
    numbers = [name for name in (roles.cost, *roles.stats) if name][::-1]
    disc = Box(figure.right, figure.y + 4.9, 0, 0).inset(-3)
    above = Box(whole.centre[0], alone.y - 2.4, 0, 0).inset(-3)

    def number(box: Box, name: str) -> Element:
        return badge(box, f"[{name}]", shape="ellipse", size=9)

    return (
        icon(figure, "[#stand-in]", "on-accent"),
        Element("picture", content="[art]").at(whole),
        *when(
            "#picture",
            "filled",
            shape(band, _BAND),
            line(caption, "[name]", size=size, colour="#ffffff", **words),
        ),
        *when(
            "#picture", "empty", line(alone, "[name]", size=size + 4, colour="on-accent", **words)
        ),
        *rim,
        *when("#picture", "filled", *(number(disc, name) for name in numbers)),
        *when("#picture", "empty", *(number(above, name) for name in numbers)),
    )


@lru_cache(maxsize=12)
def _piece(cut: str, roles: Roles) -> Template:
    whole = _TILE if cut == HEXAGON else _TOKEN
    ground: Elements = (
        shape(whole, "accent", locked=True),
        shape(whole, "#ffffff17", shape="rays"),
    )
    rim: Elements = ()
    if cut == HEXAGON:
        front = _front(roles, whole, Box(14.9, 8.5, 21, 21), Box(10, 30.5, 30.8, 5.5), 11)
    else:
        form = "ellipse" if cut == ROUND else "rectangle"
        rim = (shape(whole.inset(1.2), shape=form, stroke=BRASS, stroke_width=0.4),)
        figure = Box(6.7, 3.6, 11.6, 11.6)
        front = _front(roles, whole, figure, Box(3.6, 15.9, 17.8, 3.4), 7.5, *rim)
    back = icon(whole.fitted().inset(whole.height * 0.22), "[#icon]", "on-accent")
    column = roles.colour or next(iter(roles.groups), "")
    accent = f"[{column}]" if column else Template.accent
    return Template((*ground, *front), (*ground, *rim, back), *whole[2:], accent=accent, cut=cut)


def _built_in(label: Wording, cut: str) -> BuiltIn:
    return BuiltIn(label, lambda card_set: _piece(cut, guess_roles(card_set)))


PIECES = {
    "round-token": _built_in(msg("Round token"), ROUND),
    "square-token": _built_in(msg("Square token"), SQUARE),
    "hex-tile": _built_in(msg("Hexagonal tile"), HEXAGON),
}
