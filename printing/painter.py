"""Draws display lists into a PDF. Text goes in as glyph codes, and is never read as markup."""

import math
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cards.layout import (
    POINT,
    Bitmap,
    Drawing,
    Face,
    GlyphRun,
    Group,
    Matrix,
    Raster,
    Shape,
    Sketch,
)
from cards.layout.drawing.colours import UNSEEN, channels
from cards.layout.drawing.display import Box, Colour, Gradient, Item, Outline
from cards.layout.drawing.glyphs import outlined
from cards.layout.drawing.outlines import extent, rectangle, transformed
from printing.pdf_fonts import PdfFont

if TYPE_CHECKING:
    from PIL.Image import Image

# ASCII85 makes every stream a quarter larger, and is slow.
rl_config.useA85 = 0

JPEG_QUALITY = 88
_EVERYWHERE = Box(0, 0, 0, 0).inset(-32_000)


@dataclass
class _Stream:
    """Operators, and what they refer to."""

    code: list[str] = field(default_factory=list)
    objects: set[str] = field(default_factory=set)
    opacities: set[tuple[int, int]] = field(default_factory=set)
    # Each picture's largest size in the stream's own units.
    pictures: dict[Raster, tuple[float, float]] = field(default_factory=dict)
    # It is see-through as a whole, and not part by part.
    faded: bool = False
    # The form whose lightness says how much of it shows, if it starts with `/M gs`.
    mask: str = ""
    # What `/S sh` paints.
    shading: str = ""
    # All that it paints lies in this. A reader makes a see-through form's layer as large.
    box: Box = _EVERYWHERE

    def needs(self, raster: Raster, width: float, height: float) -> None:
        known = self.pictures.get(raster, (0, 0))
        self.pictures[raster] = max(width, known[0]), max(height, known[1])

    def uses(self, name: str, form: "_Stream", scale: float) -> None:
        self.code.append(_use(name))
        self.objects.add(name)
        for raster, (width, height) in form.pictures.items():
            self.needs(raster, width * scale, height * scale)


class PdfPainter:
    """Finish with `save`, which embeds each picture once, as finely as its largest use needs."""

    def __init__(self, canvas: Canvas, dpi: float = 300) -> None:
        self.canvas = canvas
        self._dpi = dpi
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        self._document.ensureMinPdfVersion("transparency")
        self._fonts: dict[Face, PdfFont] = {}
        self._icons: dict[tuple[str, str], str] = {}
        # By the identity of a group's items, which are kept so that it stays theirs.
        self._shared: dict[int, tuple[tuple[Item, ...], str, _Stream]] = {}
        self._gradients: dict[tuple[Colour, Colour, bool, Box], str] = {}
        self._whole = _Stream()
        self._forms = 0

    def draw(
        self,
        drawing: Drawing,
        x: float,
        y: float,
        page_height: float,
        turn: float = 0,
        shared: bool = False,
    ) -> None:
        """Places it as `Sketch.place` does, in millimetres from the page's top left."""
        sketch = Sketch(0, 0)
        sketch.place(drawing, x, y, turn=turn, shared=shared)
        stream = _Stream(pictures=self._whole.pictures)
        self._items(tuple(sketch.items), stream, 1)
        if stream.opacities:
            # A form carries its own graphics states, so the canvas need not know of ours.
            name = self._form(stream)
            stream = _Stream([_use(name)], {name})
        page = Matrix(1 / POINT, 0, 0, -1 / POINT, 0, page_height / POINT)
        self.canvas.addLiteral("\n".join([f"q {_matrix(page)} cm 1 j 0 J", *stream.code, "Q"]))
        self.canvas._formsinuse += sorted(stream.objects)  # type: ignore[attr-defined]

    def page(self, drawing: Drawing) -> None:
        """A whole page of the drawing's size."""
        self.canvas.setPageSize((drawing.width / POINT, drawing.height / POINT))
        self.draw(drawing, 0, 0, drawing.height)
        self.canvas.showPage()

    def save(self) -> None:
        if self._whole.pictures:
            self._embed_pictures()
        for font in self._fonts.values():
            font.embed(self._document)
        self.canvas.save()

    def _embed_pictures(self) -> None:
        from concurrent.futures import ThreadPoolExecutor

        # Pillow lets go of the interpreter while it decodes and scales.
        with ThreadPoolExecutor(2) as pool:
            pictures = self._whole.pictures
            for raster, streams in zip(pictures, pool.map(self._encode, pictures), strict=True):
                image, *masks = streams
                for mask in masks:
                    image.dictionary["SMask"] = self._document.Reference(mask)
                self._document.Reference(image, pdfdoc.xObjectName(raster.digest))

    def _items(self, items: tuple[Item, ...], stream: _Stream, scale: float) -> None:
        for item in items:
            if isinstance(item, GlyphRun):
                self._text(item, stream)
            elif isinstance(item, Shape) and item.gradient:
                self._shaded(item, item.gradient, stream)
            elif isinstance(item, Shape):
                self._painted(stream, self._shape(item, stream), item.fill, item.stroke)
            elif isinstance(item, Bitmap):
                x, y, width, height = item.box
                stream.needs(item.raster, width * scale, height * scale)
                stream.objects.add(item.raster.digest)
                place = _matrix(Matrix(width, 0, 0, -height, x, y + height))
                stream.code.append(f"q {place} cm {_use(item.raster.digest)} Q")
            else:
                self._group(item, stream, scale * item.matrix.scale)

    def _group(self, group: Group, stream: _Stream, scale: float) -> None:
        stream.code.append(f"q {_matrix(group.matrix)} cm")
        if group.clip:
            stream.code.append(f"{_path(group.clip)} W{'*' * group.clip.even_odd} n")
        if group.opacity < 255 or group.mask:
            # Some readers forget the round joins within such a group.
            inner = _Stream(
                ["1 j"], faded=True, box=extent(group.clip) if group.clip else _EVERYWHERE
            )
            self._items(group.items, inner, 1)
            if group.mask:
                inner = self._masked(inner, group.mask)
            name, alpha = self._form(inner), group.opacity
            stream.opacities.add((alpha, alpha))
            stream.code.append(f"/A{alpha}_{alpha} gs")
            stream.uses(name, inner, scale)
        elif group.shared:
            if id(group.items) not in self._shared:
                inner = _Stream()
                self._items(group.items, inner, 1)
                self._shared[id(group.items)] = group.items, self._form(inner), inner
                inner.code.clear()
            _, name, inner = self._shared[id(group.items)]
            stream.uses(name, inner, scale)
        else:
            self._items(group.items, stream, scale)
        stream.code.append("Q")

    def _masked(self, content: _Stream, items: tuple[Item, ...]) -> _Stream:
        mask = _Stream(faded=True, box=content.box)
        self._items(items, mask, 1)
        whole = _Stream(["/M gs"], pictures=mask.pictures, faded=True, box=content.box)
        whole.mask = self._form(mask, is_mask=True)
        whole.uses(self._form(content), content, 1)
        return whole

    def _gradient(self, start: Colour, end: Colour, radial: bool, box: Box) -> str:
        (*first, opening), (*last, closing) = channels(start), channels(end)
        form = _Stream(["/S sh"], shading=_shading(first, last, radial), box=box)
        # A mask is slow to draw, and a difference this small cannot be seen.
        if abs(opening - closing) > 2:
            greys = _shading([opening] * 3, [closing] * 3, radial)
            form.mask = self._form(_Stream(["/S sh"], shading=greys, box=box), is_mask=True)
            form.code.insert(0, "/M gs")
            form.faded = True
        elif opening < 254:
            form.opacities.add((opening, opening))
            form.code.insert(0, f"/A{opening}_{opening} gs")
        return self._form(form)

    def _shaded(self, shape: Shape, gradient: Gradient, stream: _Stream) -> None:
        """One form serves all the gradients that differ only in their place and size."""
        outline = shape.outline
        seen = extent(transformed(rectangle(extent(outline)), gradient.matrix.inverted()))
        box = Box(*(round(number, 1) for number in seen.inset(-0.15)))
        key = gradient.start, gradient.end, gradient.radial, box
        if key not in self._gradients:
            self._gradients[key] = self._gradient(*key)
        name = self._gradients[key]
        stream.objects.add(name)
        clip = f"{_path(outline, 1 if outline.name else 3)} W{'*' * outline.even_odd} n"
        stream.code.append(f"q {clip} {_matrix(gradient.matrix)} cm {_use(name)} Q")
        if shape.stroke:
            self._items((shape._replace(fill=None, gradient=None),), stream, 1)

    def _painted(self, stream: _Stream, code: str, fill: str | None, stroke: str | None) -> None:
        ink, opacity = _ink(fill, stroke)
        if opacity == (255, 255):
            stream.code.append(f"{ink}{code}")
        else:
            stream.opacities.add(opacity)
            stream.code.append(f"q /A{opacity[0]}_{opacity[1]} gs {ink}{code} Q")

    def _shape(self, shape: Shape, stream: _Stream) -> str:
        operator = (
            "S" if not shape.fill else ("B" if shape.stroke else "f") + "*" * shape.outline.even_odd
        )
        pen = f"{_number(shape.width)} w [{_numbers(shape.dash)}] 0 d " if shape.stroke else ""
        # In a group that is faded, PDFium cuts the corners off a form's wide stroke.
        if stream.faded or not shape.outline.name:
            return f"{pen}{_path(shape.outline)} {operator}"
        # The form sets no colour, so one copy serves every colour.
        key = shape.outline.name, operator
        if key not in self._icons:
            self._icons[key] = self._form(_Stream([f"{_path(shape.outline, 1)} {operator}"]))
        stream.objects.add(self._icons[key])
        return pen + _use(self._icons[key])

    def _text(self, run: GlyphRun, stream: _Stream) -> None:
        font = self._fonts.get(run.face)
        if font is None:
            font = self._fonts[run.face] = PdfFont(run.face, f"T{len(self._fonts)}")
        axes = _text_axes(run.size, run.slant)
        shown = font.shown(run.words, run.spacing)
        if run.spacing:
            shown = f"{run.spacing:.4f} Tc {shown} 0 Tc"
            # A reader would take the gaps for spaces. PDFium loses emoji that are given so.
            if max(run.text) <= "\uffff":
                meant = run.text.encode("utf-16-be", "replace").hex()
                shown = f"/Span <</ActualText <feff{meant}>>> BDC {shown} EMC"
        code = f"BT /{font.name} 1 Tf {axes} {run.x:.3f} {run.y:.3f} Tm {shown} ET"
        if run.colour == UNSEEN:
            stream.code.append(f"q 3 Tr {code} Q")
            return
        if run.embolden:
            code = f"q {_number(run.embolden)} w [] 0 d 2 Tr {code} Q"
        self._painted(stream, code, run.colour, run.colour if run.embolden else None)
        if font.partial and not font.partial.isdisjoint(run.words):
            self._items(tuple(shape for glyph, shape in outlined(run) if not glyph.text), stream, 1)

    def _form(self, stream: _Stream, is_mask: bool = False) -> str:
        self._forms += 1
        name = f"D{self._forms}"
        resources: Any = pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        resources.XObject = self._document.xobjDict(sorted(stream.objects))
        resources.ExtGState = {
            f"A{fill}_{stroke}": pdfdoc.PDFDictionary({"ca": fill / 255, "CA": stroke / 255})
            for fill, stroke in sorted(stream.opacities)
        }
        if stream.mask:
            source = self._document.xobjDict([stream.mask])[pdfdoc.xObjectName(stream.mask)]
            mask = pdfdoc.PDFDictionary({"S": "/Luminosity", "G": source})
            resources.ExtGState["M"] = pdfdoc.PDFDictionary({"SMask": mask})
        if stream.shading:
            resources.Shading = {"S": stream.shading}
        box = stream.box
        group = f"<< /S /Transparency /I true {'/CS /DeviceRGB ' * is_mask}>>"
        form = _object(
            zlib.compress("\n".join(stream.code).encode()),
            "Form",
            "FlateDecode",
            BBox=pdfdoc.PDFArray([box.x, box.y, box.right, box.bottom]),
            Resources=resources,
            **({"Group": group} if stream.faded or is_mask else {}),
        )
        self._document.Reference(form, pdfdoc.xObjectName(name))
        return name

    def _encode(self, raster: Raster) -> list[Any]:
        """The picture's stream, then that of its transparency if it has any."""
        dpi = self._dpi * raster.fineness
        width, height = (math.ceil(mm / 25.4 * dpi) for mm in self._whole.pictures[raster])
        image = raster.pixels(width, height)
        streams = [_image(image.convert("RGB"), raster.lossy)]
        if image.mode == "RGBA" and (alpha := image.getchannel("A")).getextrema() != (255, 255):
            streams.append(_image(alpha, lossy=False))
        return streams


def _image(image: "Image", lossy: bool) -> Any:
    data, encoding = b"" if lossy else zlib.compress(image.tobytes()), "FlateDecode"
    # A painting saved as PNG hardly deflates, and would make a page of tens of megabytes.
    if lossy or (image.mode == "RGB" and len(data) > image.width * image.height + 20_000):
        file = BytesIO()
        image.save(file, "JPEG", quality=JPEG_QUALITY)
        data, encoding = file.getvalue(), "DCTDecode"
    space = pdfdoc.PDFName("DeviceRGB" if image.mode == "RGB" else "DeviceGray")
    size = {"Width": image.width, "Height": image.height}
    return _object(data, "Image", encoding, ColorSpace=space, BitsPerComponent=8, **size)


def _object(data: bytes, subtype: str, encoding: str, **entries: object) -> Any:
    names = {"Type": "XObject", "Subtype": subtype, "Filter": encoding}
    entries |= {key: pdfdoc.PDFName(name) for key, name in names.items()}
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data)


def _shading(start: list[int], end: list[int], radial: bool) -> str:
    first, last = (_numbers(tuple(value / 255 for value in rgb)) for rgb in (start, end))
    form = "3 /Coords [0 0 0 0 0 1]" if radial else "2 /Coords [0 -1 0 1]"
    ramp = f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{first}] /C1 [{last}] >>"
    return f"<< /ShadingType {form} /ColorSpace /DeviceRGB /Extend [true true] /Function {ramp} >>"


def _use(name: str) -> str:
    return f"/{pdfdoc.xObjectName(name)} Do"


@lru_cache(maxsize=1024)
def _ink(fill: str | None, stroke: str | None) -> tuple[str, tuple[int, int]]:
    """The operators that set both colours, and their opacities."""
    code, opacities = "", []
    for colour, operator in ((fill, "rg"), (stroke, "RG")):
        *rgb, alpha = channels(colour or "#000000")
        opacities.append(alpha)
        if colour:
            code += f"{_numbers(tuple(value / 255 for value in rgb))} {operator} "
    return code, (opacities[0], opacities[1])


def _number(value: float, places: int = 3) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def _numbers(values: tuple[float, ...], places: int = 3) -> str:
    return " ".join([_number(value, places) for value in values])


@lru_cache(maxsize=1024)
def _matrix(matrix: Matrix) -> str:
    return _numbers(matrix, 6)


@lru_cache(maxsize=1024)
def _text_axes(size: float, slant: float) -> str:
    return _numbers((size, 0, slant * size, -size), 5)


@lru_cache(maxsize=1024)
def _path(outline: Outline, places: int = 3) -> str:
    parts = []
    for steps, closed in outline.contours:
        for index, step in enumerate(steps):
            operator = "c" if len(step) == 6 else "l" if index else "m"
            parts.append(f"{_numbers(step, places)} {operator}")
        if closed and steps:
            parts.append("h")
    return " ".join(parts) or "0 0 m"
