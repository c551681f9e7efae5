"""A template's shared colours and text styles: one change reaches all that use them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cards.layout.templates.template import SHARED, Element, Template

# What a text style settles.
STYLED = (
    *("colour", "font", "size", "min_size", "bold", "italic", "leading", "icon_colour"),
    *("capitals", "spacing", "stroke", "stroke_width", "shadow", "shadow_x", "shadow_y"),
    *("blend", "gradient", "angle"),
)
_PAINTS = ("colour", "fill", "stroke", "shadow", "icon_colour", "blend")


def _lettering(element: Element) -> dict[str, Any]:
    return {name: getattr(element, name) for name in STYLED}


def styled(template: Template) -> Template:
    """Each text as its style has it. One whose style has gone keeps its look."""
    styles = {style.name: _lettering(style) for style in template.styles}

    def dressed(e: Element) -> Element:
        return replace(e, **styles.get(e.style, {"style": ""})) if e.style else e

    return template.with_each(dressed)


def with_style(template: Template, name: str, like: Element) -> Template:
    styles = {style.name: style for style in template.styles}
    styles[name] = Element("text", name=name, **_lettering(like))
    return styled(replace(template, styles=tuple(styles.values())))


def without_style(template: Template, name: str) -> Template:
    return styled(replace(template, styles=tuple(s for s in template.styles if s.name != name)))


def with_shared_colours(template: Template, colours: Mapping[str, str]) -> Template:
    return replace(template, palette=tuple({**dict(template.palette), **colours}.items()))


def with_colour_shared(template: Template, name: str, colour: str) -> Template:
    """Whatever has this colour now follows it by its name."""
    return _repainted(with_shared_colours(template, {name: colour}), colour, SHARED + name)


def without_shared_colour(template: Template, name: str) -> Template:
    """Whatever followed it keeps its colour."""
    palette = dict(template.palette)
    colour = palette.pop(name)
    return _repainted(replace(template, palette=tuple(palette.items())), SHARED + name, colour)


def carried_over(copied: Template, into: Template) -> Template:
    """Its elements let go of the shared colours and styles that the other template lacks."""
    for name in dict(copied.palette).keys() - dict(into.palette).keys():
        copied = without_shared_colour(copied, name)
    return styled(replace(copied, styles=into.styles))


def _repainted(template: Template, old: str, new: str) -> Template:
    def repaint(element: Element) -> Element:
        paints: dict[str, Any] = {name: new for name in _PAINTS if getattr(element, name) == old}
        return replace(element, **paints)

    accent = new if template.accent == old else template.accent
    styles = tuple(map(repaint, template.styles))
    return replace(template.with_each(repaint), styles=styles, accent=accent)
