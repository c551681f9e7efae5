"""Tiled's two formats. A `.tmx` file is turned into, and written from, the shape of a `.tmj`."""

import json
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from cards.exchange.encodings import decode
from cards.exchange.markup import parse_xml
from cards.messages import InputError, msg
from cards.model import Json

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}


def parse_map(data: bytes) -> Json:
    found = _parse(data)
    if isinstance(found, Element) and found.tag == "map":
        tilesets = [_tileset(element) for element in found.iterfind("tileset")]
        found = {**found.attrib, "layers": _layers(found), "tilesets": tilesets}
    if not isinstance(found, dict) or "layers" not in found:
        raise InputError(msg("It is not a Tiled map. Deckdelve reads .tmx and .tmj files."))
    return found


def parse_tileset(data: bytes) -> Json:
    found = _parse(data)
    if isinstance(found, Element) and found.tag == "tileset":
        return _tileset(found)
    if not isinstance(found, dict) or "layers" in found:
        raise InputError(msg("It is not a Tiled tileset."))
    return found


def parse_template(data: bytes) -> tuple[Json, Json]:
    """The object, and the tileset that its tile is of."""
    found = _parse(data)
    if isinstance(found, Element):
        return _object(found.findall("object")[0]), _attributes(found, "tileset")
    return dict(found["object"]), found.get("tileset", {})


def _parse(data: bytes) -> Any:
    text = decode(data).text.lstrip()
    if text.startswith("{"):
        return json.loads(text)
    return parse_xml(text) if text.startswith("<") else None


def _attributes(parent: Element, tag: str) -> Json:
    return next((dict(element.attrib) for element in parent.iterfind(tag)), {})


def _described(element: Element) -> Json:
    # Tiled saves a value of several lines as the element's text.
    found = element.iterfind("properties/property")
    properties = [{"value": each.text or "", **each.attrib} for each in found]
    visible = element.get("visible") != "0"
    return {**element.attrib, "visible": visible, "properties": properties}


def _tileset(element: Element) -> Json:
    def pictured(each: Element) -> Json:
        return _described(each) | {"image": _attributes(each, "image").get("source", "")}

    tiles = [pictured(tile) for tile in element.iterfind("tile")]
    return pictured(element) | {"tiles": tiles, "tileoffset": _attributes(element, "tileoffset")}


def _object(element: Element) -> Json:
    thing = _described(element)
    for shape in element:
        if shape.tag in ("polygon", "polyline"):
            points = (pair.split(",") for pair in shape.get("points", "").split())
            thing[shape.tag] = [{"x": x, "y": y} for x, y in points]
        elif shape.tag in ("ellipse", "text"):
            thing[shape.tag] = True
    return thing


def _layers(parent: Element) -> list[Json]:
    layers = []
    for element in parent:
        if element.tag not in _LAYERS:
            continue
        layer = _described(element) | {"type": _LAYERS[element.tag], "layers": _layers(element)}
        layer["objects"] = [_object(each) for each in element.iterfind("object")]
        if (data := element.find("data")) is not None:
            layer |= {**data.attrib, "data": _tiles(data, data.get("encoding"))}
            if chunks := data.findall("chunk"):
                encoding = data.get("encoding")
                layer["chunks"] = [{**c.attrib, "data": _tiles(c, encoding)} for c in chunks]
        layers.append(layer)
    return layers


def _tiles(element: Element, encoding: str | None) -> str | list[str]:
    text = (element.text or "").strip()
    if encoding == "base64":
        return text
    if encoding == "csv":
        return text.replace(",", " ").split()
    return [tile.get("gid", "0") for tile in element.iterfind("tile")]


def spell_tmx(tiled: Json) -> bytes:
    """Writes what Deckdelve's own maps use, and no more."""

    def add(parent: Element | None, tag: str, values: Json, *left_out: str) -> Element:
        plain = {
            name: str(int(value) if isinstance(value, bool) else value)
            for name, value in values.items()
            if not isinstance(value, list) and name not in left_out
        }
        return Element(tag, plain) if parent is None else SubElement(parent, tag, plain)

    root = add(None, "map", tiled, "type")
    for tileset in tiled["tilesets"]:
        element = add(root, "tileset", tileset, "image", "imagewidth", "imageheight")
        size = {"width": tileset["imagewidth"], "height": tileset["imageheight"]}
        add(element, "image", {"source": tileset["image"], **size})
        for tile in tileset["tiles"]:
            described = add(element, "tile", tile)
            if "properties" in tile:
                properties = SubElement(described, "properties")
                for each in tile["properties"]:
                    add(properties, "property", each)
    for layer in tiled["layers"]:
        data = add(add(root, "layer", layer, "type"), "data", {"encoding": "csv"})
        tiles, width = list(map(str, layer["data"])), layer["width"]
        rows = (",".join(tiles[at : at + width]) for at in range(0, len(tiles), width))
        data.text = "\n" + ",\n".join(rows) + "\n"
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True))
