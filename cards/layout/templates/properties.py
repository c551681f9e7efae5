"""What is valid in a template, and its stored form. The designer's forms derive from this."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from cards.layout.drawing.colours import read_colour
from cards.layout.drawing.cuts import CUTS
from cards.layout.drawing.silhouettes import SHAPES
from cards.layout.templates.sharing import STYLED, styled
from cards.layout.templates.template import SHARED, Element, ElementType, Template
from cards.messages import LANGUAGES, InputError, LocalText, Message, Wording, msg, pmsg, say
from cards.model import (
    Choice,
    Decimal,
    Field,
    FieldType,
    Flag,
    Icon,
    Json,
    Option,
    Plain,
    Text,
    Whole,
    clean_fields,
    split_language,
)

MAX_ELEMENTS = 200
SHADES = {
    "accent": msg("Accent"),
    "accent-dark": msg("Dark accent"),
    "accent-light": msg("Light accent"),
    "accent-pale": pmsg("colour", "Pale accent"),
    "on-accent": msg("Legible on the accent"),
}
TYPES: dict[ElementType, Message] = {
    "text": msg("Text"),
    "picture": msg("Picture"),
    "icon": msg("Icon"),
    "shape": msg("Shape"),
    "badge": msg("Stat badge"),
    "map": msg("Map"),
    "rows": msg("Repeating rows"),
    "track": msg("Number track"),
    "group": pmsg("elements", "Group"),
}


@dataclass(frozen=True)
class Paint(FieldType):
    """A colour, a shade of the accent, a shared colour, a field in square brackets, or nothing."""

    def clean(self, raw: object) -> str:
        text = Text().clean(raw)
        if not text or text in SHADES or (text.startswith("[") and text.endswith("]")):
            return text
        if text.startswith(SHARED):
            return text
        if colour := read_colour(text):
            return colour
        raise InputError(msg("“{value}” is not a colour. Write it like #3f7d3a.", value=text[:40]))


def _choice(**labels: Message) -> Choice:
    return Choice(tuple(Option(name.replace("_", "-"), label) for name, label in labels.items()))


_NAME = Text(translatable=False)
_TESTS = _choice(
    filled=msg("is filled in"),
    empty=msg("is empty or 0"),
    equals=pmsg("test", "is"),
    differs=pmsg("test", "is not"),
    contains=pmsg("test", "contains"),
    at_least=msg("is at least"),
    at_most=msg("is at most"),
)
_ALIGN = _choice(
    left=pmsg("align", "Left"),
    centre=pmsg("align", "Centre"),
    right=pmsg("align", "Right"),
    justify=pmsg("align", "Justified"),
)
_VALIGN = _choice(
    top=pmsg("align", "Top"), middle=pmsg("align", "Middle"), bottom=pmsg("align", "Bottom")
)
_FIT = _choice(cover=msg("Fill the frame"), contain=msg("Show all of it"))
_GRADIENT = _choice(linear=pmsg("gradient", "Straight"), radial=pmsg("gradient", "From the middle"))
_BLANK = Element("text")

FIELDS = {
    name: Field(name, label, type_, getattr(_BLANK, name))
    for name, label, type_ in (
        ("name", msg("Name"), _NAME),
        ("x", pmsg("position", "X"), Decimal(-1000, 1000, 0.5)),
        ("y", pmsg("position", "Y"), Decimal(-1000, 1000, 0.5)),
        ("width", msg("Width"), Decimal(0.1, 2000, 0.5)),
        ("height", msg("Height"), Decimal(0.1, 2000, 0.5)),
        ("turn", msg("Rotation"), Decimal(-360, 360, 15)),
        ("locked", msg("Locked"), Flag()),
        ("when", msg("Show when"), _NAME),
        ("test", pmsg("condition", "Test"), _TESTS),
        ("value", msg("Value"), _NAME),
        ("content", msg("Content"), Text(multiline=True)),
        ("caption", msg("Caption"), Text()),
        ("caption_size", msg("Caption's size"), Decimal(3, 200, 0.5)),
        ("icon", msg("Icon"), Icon()),
        ("colour", msg("Colour"), Paint()),
        ("icon_colour", msg("Icon colour"), Paint()),
        ("fill", pmsg("colour", "Fill"), Paint()),
        ("stroke", msg("Outline"), Paint()),
        ("stroke_width", msg("Line width"), Decimal(0, 20, 0.1)),
        ("shape", msg("Shape"), SHAPES),
        ("radius", msg("Corners"), Decimal(0, 100, 0.5)),
        ("font", msg("Font"), _NAME),
        ("size", pmsg("text", "Size"), Decimal(3, 200, 0.5)),
        ("min_size", msg("Shrink to"), Decimal(3, 200, 0.5)),
        ("bold", msg("Bold"), Flag()),
        ("italic", msg("Italic"), Flag()),
        ("align", pmsg("align", "Across"), _ALIGN),
        ("valign", pmsg("align", "Down"), _VALIGN),
        ("leading", msg("Line spacing"), Decimal(0.8, 3, 0.05)),
        ("spacing", msg("Letter spacing, %"), Decimal(-20, 200, 1)),
        ("capitals", msg("Capitals"), Flag()),
        ("curve", msg("Curve, degrees"), Decimal(-360, 360, 10)),
        ("shadow", msg("Shadow"), Paint()),
        ("shadow_x", msg("Shadow across"), Decimal(-20, 20, 0.1)),
        ("shadow_y", msg("Shadow down"), Decimal(-20, 20, 0.1)),
        ("fit", pmsg("picture", "Fit"), _FIT),
        ("square", msg("Smallest square"), Decimal(0, 100, 1)),
        ("first", msg("First number"), Whole(0, 999)),
        ("source", msg("Kind"), _NAME),
        ("match", msg("With the same"), _NAME),
        ("order", msg("Sorted by"), _NAME),
        ("rows", msg("Rows"), Whole(1, 60)),
        ("opacity", msg("Opacity, %"), Decimal(0, 100, 5)),
        ("blend", msg("Blends into"), Paint()),
        ("gradient", msg("Gradient"), _GRADIENT),
        ("angle", msg("Its angle"), Decimal(-360, 360, 15)),
        ("mask", pmsg("picture", "Mask"), _NAME),
        ("repeat", pmsg("icon", "How many"), _NAME),
        ("gap", pmsg("icon", "Gap"), Decimal(-50, 50, 0.1)),
        ("style", msg("Text style"), _NAME),
        ("key", msg("Name"), _NAME),
    )
}
COMMON: tuple[str, ...] = (
    "name",
    "x",
    "y",
    "width",
    "height",
    "turn",
    "locked",
    "when",
    "test",
    "value",
)
COMMON += ("opacity", "mask", "key")
BLEND = ("blend", "gradient", "angle")
_FRAME = ("fill", "stroke", "stroke_width", "radius")
_LETTERS = ("colour", "font", "size", "min_size", "bold")
_BACKING = ("stroke", "stroke_width", "shadow", "shadow_x", "shadow_y")
EFFECTS = ("spacing", "curve", *_BACKING)
PROPERTIES: dict[ElementType, tuple[str, ...]] = {
    "text": (
        "content",
        "style",
        *_LETTERS,
        "italic",
        "align",
        "valign",
        "leading",
        "icon_colour",
        "capitals",
        *EFFECTS,
        *BLEND,
    ),
    "picture": ("content", "fit", "shape", "stroke", "stroke_width", "radius"),
    "icon": ("content", "colour", "repeat", "align", "gap", *_BACKING, *BLEND),
    "shape": ("shape", *_FRAME, *BLEND),
    "badge": ("content", "icon", "caption", "caption_size", "shape", *_LETTERS, *_FRAME, *BLEND),
    "map": ("content", "square"),
    "rows": ("source", "match", "order", "rows", "fill"),
    "track": ("content", "first", *_LETTERS, *_FRAME),
    "group": (),
}
CARD_FIELDS = (
    Field("width", msg("Width"), Decimal(10, 600, 0.5), Template.width),
    Field("height", msg("Height"), Decimal(10, 600, 0.5), Template.height),
    Field("accent", msg("Accent"), Paint(), Template.accent),
    Field("cut", msg("Cut out as"), CUTS, Template.cut),
)
_TURNED = Field("back_turned", msg("Back"), Flag(), False)
# Those that have parts, and cannot be parts.
HOLDERS = ("rows", "group")
_WORDS = ("content", "caption")


def element_values(element: Element, language: str) -> dict[str, Plain]:
    """Its properties, with words in the main language `language` and translations as `name@zh`."""
    values: dict[str, Plain] = {}
    for name in (*COMMON, *PROPERTIES[element.type]):
        value = getattr(element, name)
        values[name] = say(value, language) if name in _WORDS else value
        if isinstance(value, LocalText):
            values[name] = value.main
            values |= {f"{name}@{code}": text for code, text in value.translations.items()}
        elif isinstance(value, Message):
            others = (code for code in LANGUAGES if value.text(code) != values[name])
            values |= {f"{name}@{code}": value.text(code) for code in others}
    return values


def with_values(element: Element, changes: Mapping[str, object], language: str = "en") -> Element:
    """Raises `CardError`. Names that its type does not use are ignored."""
    names = [name for name in (*COMMON, *PROPERTIES[element.type]) if name in changes]
    cleaned: dict[str, Any] = clean_fields((FIELDS[name] for name in names), changes)
    for name in {split_language(key)[0] for key in changes}.intersection(
        _WORDS, PROPERTIES[element.type]
    ):
        cleaned[name] = _wording(name, {**element_values(element, language), **changes})
    return replace(element, **cleaned)


def _wording(name: str, values: Mapping[str, object]) -> Wording | str:
    texts = {
        code: Text().clean(value)
        for (field, code), value in zip(map(split_language, values), values.values(), strict=True)
        if field == name
    }
    translations = {code: text for code, text in texts.items() if code and text}
    return LocalText(texts[None], translations) if translations else texts[None]


def dump_template(template: Template, language: str) -> Json:
    """Only what differs from the defaults is stored."""

    styles = {style.name: style for style in template.styles}

    def dump(element: Element) -> Json:
        values = element_values(element, language).items()
        data: Json = {name: v for name, v in values if v != getattr(_BLANK, name, None)}
        if element.style in styles:
            data = {name: value for name, value in data.items() if name not in STYLED}
        if element.pictures:
            data["pictures"] = dict(element.pictures)
        if element.children:
            data["children"] = [*map(dump, element.children)]
        return {"type": element.type, **data}

    later = {
        "base": template.base,
        "back_turned": template.back_turned,
        "palette": dict(template.palette),
        "styles": {
            name: {key: value for key, value in dump(style).items() if key in STYLED}
            for name, style in styles.items()
        },
    }
    return {
        **{name: value for name, value in later.items() if value},
        **{field.name: getattr(template, field.name) for field in CARD_FIELDS},
        "colours": dict(template.colours),
        "front": [*map(dump, template.front)],
        "back": [*map(dump, template.back)],
    }


def read_template(data: Json) -> Template:
    """Raises `InputError`."""
    return _read(json.dumps(data))


@lru_cache(maxsize=64)
def _read(text: str) -> Template:
    data = shaped(json.loads(text), dict)
    card: dict[str, Any] = clean_fields((*CARD_FIELDS, _TURNED), data)
    styles = (
        with_values(Element("text", name=name), {k: style[k] for k in STYLED if k in style})
        for name, entry in shaped(data.get("styles", {}), dict).items()
        for style in [shaped(entry, dict)]
    )
    template = Template(
        _elements(data.get("front", [])),
        _elements(data.get("back", [])),
        colours=_colours(data.get("colours", {})),
        palette=_colours(data.get("palette", {})),
        styles=tuple(styles),
        base=shaped(data.get("base", ""), str),
        **card,
    )
    return styled(template)


def _colours(data: object) -> tuple[tuple[str, str], ...]:
    entries = shaped(data, dict).items()
    return tuple((name, read_colour(Paint().clean(colour)) or "") for name, colour in entries)


def _elements(data: object, held: bool = False) -> tuple[Element, ...]:
    elements = []
    for entry in shaped(data, list):
        name = shaped(entry, dict).get("type")
        type_ = next((known for known in TYPES if known == name), None)
        if type_ is None or (held and type_ in HOLDERS):
            raise InputError(msg("“{value}” is not a type of element.", value=str(name)[:40]))
        children = _elements(entry.get("children", []), True) if type_ in HOLDERS else ()
        by_value = shaped(entry.get("pictures", {}), dict).items()
        pictures = tuple((value, _NAME.clean(picture)) for value, picture in by_value)
        elements.append(with_values(Element(type_, children=children, pictures=pictures), entry))
        if sum(1 + len(element.children) for element in elements) > MAX_ELEMENTS:
            raise InputError(msg("A side holds at most {limit} elements.", limit=MAX_ELEMENTS))
    return tuple(elements)


def damaged() -> InputError:
    return InputError(msg("The stored template is damaged."))


def shaped(data: object, shape: type) -> Any:
    if not isinstance(data, shape):
        raise damaged()
    return data
