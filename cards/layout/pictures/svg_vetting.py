"""What is done to an SVG file before it is drawn, so that it stays inside and stays small."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from cards.layout.drawing.raster import read_raster
from cards.messages import InputError, msg

NAMESPACE = "http://www.w3.org/2000/svg"
MAX_SVG_ELEMENTS = 200_000
# Of outlines, text and styles: all but the pictures inside it.
MAX_SVG_CHARACTERS = 40_000_000
MAX_SVG_PIXELS = 40_000_000
_MAX_DEPTH = 200

_EMBEDDED = re.compile(r"\s*data:[^,]*?(;base64)?,(.*)", re.S)
_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
# Illustrator declares its namespaces as entities. Short plain ones cannot grow.
_ENTITY = re.compile(rb'<!ENTITY\s+(\w+)\s+"([^"&%<]{0,200})"\s*>')
_REFERENCE = re.compile(r"""url\(\s*["']?#([^)"']{1,200})""")
_CLASS = re.compile(r"\.([\w-]+)")
# What a rule costs for each element that it is tried on, and a letter, in characters.
_RULE_WEIGHT = 0.25
_TEXT_WEIGHT = 200


class Vetted(NamedTuple):
    # SVG's own elements have no namespace.
    root: Element
    # It named other files.
    has_links: bool
    # With each reuse counted.
    elements: int
    characters: float
    pixels: int


def spelled(root: Element) -> str:
    root.set("xmlns", NAMESPACE)
    return ElementTree.tostring(root, "unicode")


def self_contained(data: bytes) -> Vetted:
    for entity in list(_ENTITY.finditer(data[:8192])):
        if data.count(b"&%s;" % entity[1]) < 1000:
            data = data.replace(entity[0], b"").replace(b"&%s;" % entity[1], entity[2])
    if data.count(b"<") > 4 * MAX_SVG_ELEMENTS:
        raise _too_many_parts()
    root = fromstring(data)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    if root.tag != "svg":
        raise ValueError(root.tag)
    tally = _Tally(root)
    has_links = [_unlink(element, tally) for element in root.iter()]
    tally.add(root)
    return Vetted(root, any(has_links), tally.elements, tally.characters, tally.pixels)


def _unlink(element: Element, tally: "_Tally") -> bool:
    """Leaves only links within the file, and says whether a part of the picture went."""
    lost = False
    for name, value in list(element.items()):
        if not name.endswith("href"):
            continue
        # The renderer takes whatever else a picture names for a path, even `#this`.
        if value.startswith("#") and value[1:] in tally.named and element.tag != "image":
            continue
        del element.attrib[name]
        if embedded := _EMBEDDED.match(value):
            data = unquote_to_bytes(embedded[2])
            data = b64decode(data + b"==") if embedded[1] else data
            kind = next((kind for mark, kind in _SIGNATURES.items() if data.startswith(mark)), "")
            if kind:
                picture = read_raster("", data)
                inner = Vetted(element, False, 0, 0, picture.width * picture.height)
            else:
                inner = self_contained(data)
                kind, data = "svg+xml", spelled(inner.root).encode()
            element.set(name, f"data:image/{kind};base64,{b64encode(data).decode()}")
            tally.embedded[element] = inner
            lost |= inner.has_links
        elif value and not value.startswith("#"):
            lost |= element.tag in ("image", "use", "feImage")
    return lost


def _too_many_parts() -> InputError:
    return InputError(msg("The SVG picture has more than {limit} parts.", limit=MAX_SVG_ELEMENTS))


class _Tally:
    """Counts each element as often as it is used, since copies of copies multiply."""

    def __init__(self, root: Element) -> None:
        self.named: Mapping[str | None, Element] = {e.get("id"): e for e in root.iter()}
        self.embedded: dict[Element, Vetted] = {}
        self.elements = self.pixels = 0
        self.characters = 0.0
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

    def add(self, element: Element, within: tuple[str, ...] = (), depth: int = 0) -> None:
        """`within` holds the ids that led here. One that leads back to itself draws nothing."""
        self.elements += 1
        self.characters += self._rules * _RULE_WEIGHT
        words = len((element.text or "").strip()) + len((element.tail or "").strip())
        self.characters += words * (_TEXT_WEIGHT if element.tag in ("text", "tspan") else 1)
        if inner := self.embedded.get(element):
            self.elements += inner.elements
            self.characters += inner.characters
            self.pixels += inner.pixels
        used = set[str]()
        for name, value in element.items():
            if name.endswith("href"):
                self.characters += len(value) / 20
                used.update([value[1:]] * value.startswith("#"))
            else:
                self.characters += len(value)
                used.update(_REFERENCE.findall(value))
        for name in ("", *element.get("class", "").split()) if not within else ():
            used |= self._styled.get(name, set())
        if self.elements > MAX_SVG_ELEMENTS:
            raise _too_many_parts()
        if (
            self.characters > MAX_SVG_CHARACTERS
            or self.pixels > MAX_SVG_PIXELS
            or depth > _MAX_DEPTH
        ):
            raise InputError(msg("The SVG picture is too detailed. Simplify it, or use a PNG."))
        # What is only defined counts where it is used.
        for child in element if element.tag != "defs" else ():
            self.add(child, within, depth + 1)
        for id in (used & self.named.keys()).difference(within):
            self.add(self.named[id], (*within, id), depth + 1)
