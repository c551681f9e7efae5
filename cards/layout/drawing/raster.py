"""Pictures made of pixels. Whatever the file holds, they come out upright, in RGB or RGBA."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING, ClassVar

from cards.messages import InputError, msg

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 150_000_000
MAX_SIDE = 65_000
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
_LOSSY = ("JPEG", "MPO", "WEBP", "AVIF")
_HEIC = re.compile(rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)", re.S)
_ORIENTATION = 0x0112
# EXIF's orientations that swap width and height.
_SIDEWAYS = (5, 6, 7, 8)


@dataclass(frozen=True)
class Raster:
    """The bytes are fetched when they are needed, so a large deck does not hold all of its art."""

    digest: str
    width: int
    height: int
    # A photograph, which may be stored with loss again.
    lossy: bool
    fetch: Callable[[], bytes | None] = field(compare=False, repr=False)
    # It was made from an SVG picture, some of whose parts are in other files.
    has_links: bool = False
    # How many times a photograph's resolution it is printed at.
    fineness: ClassVar[int] = 1

    def pixels(self, width: int, height: int) -> "Image":
        """The picture at this size, or at its own where that is smaller."""
        from PIL import Image, ImageOps

        size = max(1, min(width, self.width)), max(1, min(height, self.height))
        with _opened(self.fetch() or b"") as image:
            image.draft(None, size[::-1] if _is_sideways(image) else size)
            ImageOps.exif_transpose(image, in_place=True)
            return _in_rgb(image).resize(size, Image.Resampling.BICUBIC, reducing_gap=3)


def read_raster(digest: str, data: bytes) -> Raster:
    """Reads the header alone."""
    with _opened(data) as image:
        width, height = image.size[::-1] if _is_sideways(image) else image.size
        return Raster(digest, width, height, image.format in _LOSSY, lambda: data)


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    from PIL import Image

    too_large = InputError(
        msg("The picture has more than {limit} million pixels.", limit=MAX_PIXELS // 10**6)
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        if max(image.size) > MAX_SIDE:
            raise InputError(msg("The picture is over {limit} pixels long.", limit=MAX_SIDE))
        yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    # The AVIF decoder raises RuntimeError.
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        if _HEIC.match(data) and b"avif" not in data[:64]:
            cause = msg("HEIC pictures are not supported. Save it as a JPEG or a PNG.")
            raise InputError(cause) from error
        raise not_a_picture() from error


def not_a_picture() -> InputError:
    return InputError(msg("This is not a PNG, JPEG, WebP, AVIF or SVG picture, or it is damaged."))


def _is_sideways(image: "Image") -> bool:
    # Asking a PNG that declares no EXIF data would decode all of it.
    has_exif = "exif" in image.info or image.format == "TIFF"
    return has_exif and image.getexif().get(_ORIENTATION) in _SIDEWAYS


def _in_rgb(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white.
        image = image.convert("I").point(lambda grey: grey / 257 + 0.5).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if (profile := image.info.get("icc_profile")) and image.mode in ("CMYK", mode):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError):
            target = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), target, outputMode=mode) or image
            )
    return image if image.mode == mode else image.convert(mode)
