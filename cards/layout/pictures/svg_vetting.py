"""What is done to an SVG file before svglib sees it, so that it stays inside and stays small."""

import re
from base64 import b64decode
from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from cards.layout.drawing.raster import MAX_PIXELS, read_raster
from cards.messages import InputError, msg

MAX_SVG_ELEMENTS = 20_000
# Of outlines, text and styles: all but the pictures inside it.
MAX_SVG_CHARACTERS = 2_000_000

_EMBEDDED = re.compile(r"data:image/(png|jpe?g);base64,(.*)", re.S)
# Illustrator declares its namespaces as entities. Short plain ones cannot grow.
_ENTITY = re.compile(rb'<!ENTITY\s+(\w+)\s+"([^"&%<]{0,200})"\s*>')
_REFERENCE = re.compile(r"""url\(\s*["']?#([^)"']{1,200})""")
_CLASS = re.compile(r"\.([\w-]+)")
# What a rule costs for each element that it is tried on, and a gradient's bands, in characters.
_RULE_WEIGHT = 0.25
_GRADIENT_WEIGHT = 500
_TEXT_WEIGHT = 10


def self_contained(data: bytes) -> bytes:
    for entity in list(_ENTITY.finditer(data[:8192])):
        if data.count(b"&%s;" % entity[1]) < 1000:
            data = data.replace(entity[0], b"").replace(b"&%s;" % entity[1], entity[2])
    if data.count(b"<") > 4 * MAX_SVG_ELEMENTS:
        raise _too_many_parts()
    root = fromstring(data)
    if root.tag.rpartition("}")[2] != "svg":
        raise ValueError(root.tag)
    for element in root.iter():
        # svglib finds definitions only in the default namespace.
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        for name, value in element.items():
            if name.endswith("href") and not (value.startswith("#") or _EMBEDDED.match(value)):
                del element.attrib[name]
    _Tally(root).add(root)
    return bytes(ElementTree.tostring(root))


def _too_many_parts() -> InputError:
    return InputError(msg("The SVG picture has more than {limit} parts.", limit=MAX_SVG_ELEMENTS))


class _Tally:
    """Counts each element as often as it is used, since copies of copies multiply."""

    def __init__(self, root: Element) -> None:
        self._named: Mapping[str | None, Element] = {e.get("id"): e for e in root.iter()}
        self._elements = self._pixels = 0
        self._characters = 0.0
        # What the style sheets refer to: by class, and under "" for any element.
        self._styled: dict[str, set[str]] = {"": set()}
        self._rules = 0
        sheets = "".join(style.text or "" for style in root.iter("style"))
        for selectors, _, body in (rule.rpartition("{") for rule in sheets.split("}")):
            for selector in selectors.split(","):
                plain = _CLASS.fullmatch(selector.strip())
                self._rules += not plain
                self._styled.setdefault(plain[1] if plain else "", set())
                self._styled[plain[1] if plain else ""].update(_REFERENCE.findall(body[:2000]))

    def add(self, element: Element, *, referred: bool = False) -> None:
        self._elements += 1
        self._characters += self._rules * _RULE_WEIGHT
        self._characters += _GRADIENT_WEIGHT * (referred and element.tag.endswith("Gradient"))
        words = len((element.text or "").strip()) + len((element.tail or "").strip())
        self._characters += words * (_TEXT_WEIGHT if element.tag in ("text", "tspan") else 1)
        copied, painted = list[str](), set[str]()
        for name, value in element.items():
            if name.endswith("href") and (embedded := _EMBEDDED.match(value)):
                picture = read_raster("", b64decode(embedded[2]))
                self._pixels += picture.width * picture.height
                self._characters += len(value) / 20
                continue
            self._characters += len(value)
            copied += [value[1:]] if name.endswith("href") else []
            painted.update(_REFERENCE.findall(value))
        if self._elements > MAX_SVG_ELEMENTS:
            raise _too_many_parts()
        if self._characters > MAX_SVG_CHARACTERS or self._pixels > MAX_PIXELS // 2:
            raise InputError(msg("The SVG picture is too detailed. Simplify it, or use a PNG."))
        for child in (*element, *(self._named[id] for id in copied if id in self._named)):
            self.add(child, referred=referred)
        # A clip or a gradient takes no further one of its own.
        if not referred:
            for name in ("", *element.get("class", "").split()):
                painted |= self._styled.get(name, set())
            for id in painted & self._named.keys():
                self.add(self._named[id], referred=True)
