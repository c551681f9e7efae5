"""The same design on another size of card. The safe margin keeps its width."""

from dataclasses import replace

from cards.layout.drawing.display import Box
from cards.layout.templates.template import SAFE_MARGIN, Element, Template

# Decimal places that are kept in turning.
_FINE = 8


def resized(template: Template, width: float, height: float) -> Template:
    new = replace(template, width=width, height=height)
    old_room, new_room = (each.box("front").inset(SAFE_MARGIN) for each in (template, new))
    scale = min(new_room.width / old_room.width, new_room.height / old_room.height)
    for side in ("front", "back"):
        cards = template.box(side), new.box(side)
        new = new.with_side(side, tuple(_carried(e, *cards, scale) for e in template.side(side)))
    return replace(new, styles=tuple(e.scaled_to(e.box, scale) for e in template.styles))


def turned_sideways(template: Template, back_too: bool = True) -> Template:
    """The card has as much room as before, so text and round things keep their size."""
    new = replace(template, width=template.height, height=template.width)
    new = replace(new, back_turned=template.back_turned == back_too)
    for side in ("front", "back") if back_too else ("front",):
        cards = template.box(side), new.box(side)
        new = new.with_side(
            side, tuple(_tidy(_carried(e, *cards, 1, _FINE)) for e in template.side(side))
        )
    return new


def _carried(element: Element, old: Box, new: Box, scale: float, places: int = 3) -> Element:
    """`scale` is for text, and for what must stay round."""
    is_round = element.width == element.height and element.shape == "ellipse"
    size = element.width * scale if is_round else None
    x, width = _span(element.x, element.width, old.width, new.width, size)
    y, height = _span(element.y, element.height, old.height, new.height, size)
    return element.scaled_to(Box(x, y, width, height), scale, places)


def _span(
    start: float, length: float, old: float, new: float, size: float | None
) -> tuple[float, float]:
    """Where it starts along one side of the card, and how long it is."""
    old, new = old - 2 * SAFE_MARGIN, new - 2 * SAFE_MARGIN

    def carried(edge: float, before: float, after: float) -> float:
        return edge + min(max(edge - SAFE_MARGIN, 0), before) * (after / before - 1)

    if size is None:
        first = carried(start, old, new)
        return first, carried(start + length, old, new) - first
    if length < old and size < new:
        # It keeps its share of the room that is left, so a coin stays in its corner.
        return carried(start, old - length, new - size), size
    return carried(start + length / 2, old, new) - size / 2, size


def _tidy(element: Element) -> Element:
    """Mends what rounding loses on the way there and back."""
    box = (round(n, 3) if abs(n - round(n, 3)) < 1e-6 else n for n in element.box)
    return replace(element.at(Box(*box), _FINE), children=tuple(map(_tidy, element.children)))
