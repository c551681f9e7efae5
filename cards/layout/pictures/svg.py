"""SVG art. It stays vector where our shapes look as resvg draws them, and resvg draws the rest."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from PIL import Image, ImageChops
from resvg_py import svg_to_bytes

from cards.assets import FONTS
from cards.files import MEGABYTE
from cards.layout.drawing.display import Item
from cards.layout.drawing.placing import Source, Vector
from cards.layout.drawing.raster import Raster, not_a_picture
from cards.layout.pictures.svg_vetting import NAMESPACE, Vetted, self_contained, spelled
from cards.messages import InputError, msg

MAX_SVG_BYTES = 30 * MEGABYTE

# The most pixels along a rendered picture, and along the two that are compared.
_LONGEST = 4096
_COMPARED = 640
# With more than this, a PDF would be slow to write and to show.
_VECTOR_ELEMENTS = 5_000
_VECTOR_CHARACTERS = 1_000_000
_NEVER_FLAT = frozenset(
    {"text", "image", "linearGradient", "radialGradient", "pattern", "mask", "filter"}
)
_LENGTH = re.compile(r"\s*([\d.]+(?:e[-+]?\d+)?)\s*(px|pt|pc|mm|cm|in|em|)\s*")
_UNITS = {"pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}


@dataclass(frozen=True)
class Rendered(Raster):
    """Drawn anew at each size that is asked for."""

    # Its lines should be as sharp as the text beside them.
    fineness = 2

    def pixels(self, width: int, height: int) -> Image.Image:
        size = max(1, min(width, self.width)), max(1, min(height, self.height))
        with _explained():
            root = self_contained(self.fetch() or b"").root
            _settle_size(root)
            # Twice as fine and then halved, so that close lines do not beat against the pixels.
            times = 2 if max(size) <= _LONGEST / 3 else 1
            return _render(root, (size[0] * times, size[1] * times)).reduce(times)


def read_svg(digest: str, data: bytes) -> Source:
    if len(data) > MAX_SVG_BYTES:
        raise InputError(
            msg("The picture is larger than {limit} MB.", limit=MAX_SVG_BYTES // MEGABYTE)
        )
    with _explained():
        vetted = self_contained(data)
        width, height = _settle_size(vetted.root)
        size = _scaled(width, height, _LONGEST)
        rendered = Rendered(digest, *size, False, lambda: data, vetted.has_links)
        items = _exact_shapes(vetted, width, height)
    return rendered if items is None else Vector(digest, width, height, items, rendered)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DefusedXmlException as error:
        raise InputError(msg("The SVG picture declares entities. Save it as plain SVG.")) from error
    except (ValueError, SyntaxError, LookupError, ArithmeticError, RecursionError) as error:
        raise not_a_picture() from error
    except BaseException as error:
        # A fault within resvg is no ordinary exception, and its class cannot be imported.
        if type(error).__name__ == "PanicException":
            raise not_a_picture() from error
        raise


def _settle_size(root: Element) -> tuple[float, float]:
    """In CSS pixels. The root gets them, and a view box, so that it can be drawn at any size."""
    lengths = (_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height"))
    width, height = (float(m[1]) * _UNITS.get(m[2], 1) if m else 0 for m in lengths)
    view = [float(number) for number in root.get("viewBox", "").replace(",", " ").split()]
    if len(view) == 4:
        width = width or (height or view[3]) * view[2] / view[3]
        height = height or width * view[3] / view[2]
    else:
        if not (width and height):
            width, height = _render(root, (_COMPARED, _COMPARED), stretch=False).size
            return width, height
        root.set("viewBox", f"0 0 {width} {height}")
    if not (1e-3 < width < 1e7 and 1e-3 < height < 1e7):
        raise not_a_picture()
    root.attrib.update(width=str(width), height=str(height))
    return width, height


def _scaled(width: float, height: float, longest: int) -> tuple[int, int]:
    scale = longest / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _render(root: Element, size: tuple[int, int], stretch: bool = True) -> Image.Image:
    if "viewBox" in root.attrib:
        root.attrib.update(width=str(size[0]), height=str(size[1]))
    has_text = any(element.tag == "text" for element in root.iter())
    image = _pixels(spelled(root), size, has_text)
    return image.resize(size) if stretch and image.size != size else image


def _pixels(svg: str, size: tuple[int, int], has_text: bool = False) -> Image.Image:
    png = svg_to_bytes(
        svg,
        width=size[0],
        height=size[1],
        dpi=96,
        skip_system_fonts=True,
        font_dirs=[str(FONTS)] if has_text else None,
        font_family="Lato",
        sans_serif_family="Lato",
        # resvg also takes this one for any family that it does not have.
        serif_family="Lato",
    )
    return Image.open(BytesIO(png)).convert("RGBA")


def _exact_shapes(vetted: Vetted, width: float, height: float) -> tuple[Item, ...] | None:
    """No list could name all that svglib gets wrong, so its shapes are drawn and compared."""
    root = vetted.root
    is_light = vetted.elements <= _VECTOR_ELEMENTS and vetted.characters <= _VECTOR_CHARACTERS
    is_flat = _NEVER_FLAT.isdisjoint(element.tag for element in root.iter())
    if vetted.has_links or not (is_light and is_flat and "viewBox" in root.attrib):
        return None
    from cards.layout.pictures.svg_shapes import read_shapes, spell_shapes

    size = _scaled(width, height, _COMPARED)
    try:
        items = read_shapes(spelled(root), width)
    except Exception:  # svglib raises whatever a strange attribute leads it to
        return None
    frame = f'width="{size[0]}" height="{size[1]}" viewBox="0 0 {width} {height}"'
    ours = _pixels(f'<svg xmlns="{NAMESPACE}" {frame}>{"".join(spell_shapes(items))}</svg>', size)
    return items if _look_alike(ours, _render(root, size)) else None


def _look_alike(one: Image.Image, other: Image.Image) -> bool:
    """Edges may be smoothed a little differently. A lost corner or a wrong tint may not."""
    pairs = zip(one.convert("RGBa").split(), other.convert("RGBa").split(), strict=True)
    for channel, its in pairs:
        apart = ImageChops.difference(channel, its)
        if any(apart.reduce(2).histogram()[96:]) or any(apart.reduce(16).histogram()[10:]):
            return False
    return True
