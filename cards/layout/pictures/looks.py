"""What a picture seems to be: line art, or a finished card with its bleed or its flaws."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cards.layout.drawing.colours import from_channels
from cards.layout.drawing.display import Colour
from cards.layout.drawing.placing import Source, Vector
from cards.layout.drawing.raster import Raster
from cards.layout.templates.template import CARD_SIZES
from cards.model import Shown

if TYPE_CHECKING:
    from PIL.Image import Image

# The print services' bleeds, in millimetres: an eighth of an inch, 36 px, 3 mm and a tenth.
_BLEEDS = (3.175, 3.048, 3.0, 2.54)
_USUAL_DPI = (300, 600)
# Any photo may have these proportions.
_PHOTO_SHAPES = (1, 2 / 3, 3 / 4, 4 / 5, 9 / 16)
# A grey this light counts as bare paper.
_PAPER = 232
_EDGE_PIXELS = 1100


class Flaws(NamedTuple):
    """Of a finished face, as shares of its width."""

    # Slivers of paper at the left, the top, the right and the bottom.
    slivers: tuple[float, ...] = (0, 0, 0, 0)
    radius: float = 0
    # The colour just inside each round corner, clockwise from the top left.
    corners: tuple[Colour, ...] = ()


def _raster(source: Source) -> Raster:
    return source.raster if isinstance(source, Vector) else source


def glance(source: Source, longest: int = 128) -> "Image":
    """A small copy. Raises `InputError` if any of the file is damaged."""
    raster = _raster(source)
    scale = min(1, longest / max(raster.width, raster.height))
    return raster.pixels(round(raster.width * scale), round(raster.height * scale))


def likely_shown(source: Source) -> Shown:
    """A picture that would print rightly as it is stays `CROPPED`. Raises `InputError`."""
    if _is_line_art(glance(source)):
        return Shown.WHOLE
    is_wide = source.width > source.height
    for _, _, *size in CARD_SIZES.values():
        width, height = size[::-1] if is_wide else size
        if bleed_of(source, width, height):
            return Shown.FACE
        if has_shape(source, width, height) and (
            (is_wide and width > height) or flaws_of(source) != Flaws()
        ):
            return Shown.FACE
    return Shown.CROPPED


def has_shape(source: Source, width: float, height: float, within: float = 0.012) -> bool:
    return abs(source.width * height / (source.height * width) - 1) < within


def bleed_of(source: Source, width: float, height: float) -> float:
    """How much bleed the picture has, if it is a card of this size."""

    def misfit(bleed: float) -> float:
        dpi = source.width / (width + 2 * bleed) * 25.4
        return min(abs(dpi / usual - 1) for usual in _USUAL_DPI)

    likely = [b for b in _BLEEDS if has_shape(source, width + 2 * b, height + 2 * b, 0.004)]
    if not likely:
        return 0
    bleed = min(likely, key=misfit)
    short, long = sorted((source.width, source.height))
    could_be_photo = any(abs(short / long - shape) < 0.004 for shape in _PHOTO_SHAPES)
    is_plain = not could_be_photo and not has_shape(source, width, height)
    return bleed if is_plain or misfit(bleed) < 0.003 else 0


def _on_paper(image: "Image") -> "Image":
    from PIL import Image

    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")


def _is_line_art(image: "Image") -> bool:
    """Dark marks on nothing, or grey ones on paper with hardly any along the edges."""
    from PIL import ImageChops, ImageStat

    if min(image.size) < 8:
        return False
    if image.mode == "RGBA":
        alpha = image.getchannel("A")
        marks = alpha.point(lambda opacity: 255 * (opacity > 16))
        is_open = marks.getbbox() and ImageStat.Stat(alpha).mean[0] < 170
        if is_open and ImageStat.Stat(image.convert("L"), marks).mean[0] < 70:
            return True
    printed = _on_paper(image)
    grey = printed.convert("L")
    whole = grey.histogram()
    inner = grey.crop((1, 1, grey.width - 1, grey.height - 1)).histogram()
    paper, rim = sum(whole[_PAPER:]), sum(whole) - sum(inner)
    if paper < 0.25 * sum(whole) or paper - sum(inner[_PAPER:]) < 0.75 * rim:
        return False
    if not any(whole[:_PAPER]):
        return False
    red, green, blue = printed.split()
    tint = ImageChops.lighter(ImageChops.difference(red, green), ImageChops.difference(green, blue))
    return sum(tint.histogram()[24:]) < 0.005 * sum(whole)


@lru_cache(maxsize=1024)
def flaws_of(source: Source) -> Flaws:
    """What a careless export or a scan leaves along the edges. A white border is no flaw."""
    from PIL.Image import Transpose

    image = _on_paper(glance(source, _EDGE_PIXELS))
    width, height = image.size
    if min(width, height) < 100:
        return Flaws()
    grey, limit = image.convert("L"), min(width, height) // 100 + 1
    # Each in turn has its edge at the top.
    turns = (Transpose.ROTATE_270, None, Transpose.ROTATE_90, Transpose.ROTATE_180)
    depths = []
    for turn in turns:
        side = grey if turn is None else grey.transpose(turn)
        rows = (side.crop((side.width // 5, y, side.width * 4 // 5, y + 1)) for y in range(limit))
        depths.append(
            next((y for y, row in enumerate(rows) if any(row.histogram()[:_PAPER])), limit)
        )
    if limit in depths:
        return Flaws()
    # A little more, which smoothing would otherwise mix with the paper.
    left, top, right, bottom = slivers = [depth and depth + 3 for depth in depths]
    last_x, last_y = width - 1 - right, height - 1 - bottom
    starts = (
        (left, top, 1, 1),
        (last_x, top, -1, 1),
        (last_x, last_y, -1, -1),
        (left, last_y, 1, -1),
    )
    diagonals = [[(x + dx * n, y + dy * n) for n in range(4 * limit)] for x, y, dx, dy in starts]
    greys = grey.tobytes()
    gaps = [
        next((n for n, (x, y) in enumerate(diagonal[:-3]) if greys[y * width + x] < _PAPER), 0)
        for diagonal in diagonals
    ]
    flaws = Flaws(tuple(sliver / width for sliver in slivers))
    if min(gaps) == 0 or max(gaps) > 2 * min(gaps) + 1:
        return flaws
    spots = (diagonal[gap + 3] for diagonal, gap in zip(diagonals, gaps, strict=True))
    corners = (from_channels(*image.crop((x, y, x + 1, y + 1)).tobytes()) for x, y in spots)
    # A quarter circle leaves 0.29 of its radius bare, along the diagonal.
    return flaws._replace(radius=(max(gaps) + 2) / 0.29 / width, corners=tuple(corners))
