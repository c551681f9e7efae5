"""Making a group of elements, and taking one apart."""

from collections.abc import Sequence
from dataclasses import replace

from cards.layout import Box
from cards.layout.templates.template import Element
from cards.messages import InputError, msg
from ui.design.templates.geometry import bounds, shifted


def grouped(elements: Sequence[Element]) -> Element:
    """Groups among them give their parts. Raises `InputError`."""
    if any(element.type == "rows" for element in elements):
        raise InputError(msg("Repeating rows cannot be part of a group."))
    parts = [replace(part, locked=False) for element in elements for part in parted(element)]
    box = bounds(parts)
    return Element("group", children=tuple(shifted(e, -box.x, -box.y) for e in parts)).at(box)


def parted(element: Element) -> list[Element]:
    """A group's parts take on its opacity, and its condition unless they have their own."""
    if element.type != "group":
        return [element]
    parts = (replace(e, opacity=e.opacity * element.opacity / 100) for e in element.members)
    return [
        e if e.when else replace(e, when=element.when, test=element.test, value=element.value)
        for e in parts
    ]


def refitted(group: Element) -> Element:
    """Its box closes around its parts, which stay where they are. A mask needs the box kept."""
    if not group.children or group.mask:
        return group
    box = bounds(group.children)
    centre = Box(*group.matrix.apply(*box.moved(group.x, group.y).centre), 0, 0)
    children = tuple(shifted(child, -box.x, -box.y) for child in group.children)
    return replace(group.at(centre.inset(-box.width / 2, -box.height / 2)), children=children)
