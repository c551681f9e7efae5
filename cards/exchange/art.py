"""Turns any picture into one that both painters can trust: upright 8-bit sRGB, JPEG or PNG."""

import io
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from cards.messages import InputError, msg

MAX_MEGAPIXELS = 80
# Enough for 600 dpi across the long side of a tarot card, enlarged twice.
MAX_SIDE = 6000

# Pillow has other readers, some of which start programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_PNG_DEPTH = 24


def stored_form(data: bytes) -> bytes:
    """A picture that is already fit is kept byte for byte, so storing twice changes nothing."""
    if _is_svg(data):
        from cards.exchange.svg import render_svg

        return _encoded(render_svg(data), photo=False)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of odd metadata, and of sizes that are checked here
            return _from_raster(data)
    except Image.DecompressionBombError as error:
        raise _too_large() from error
    except UnidentifiedImageError as error:
        raise InputError(msg("It is not a PNG, JPEG, WebP or SVG picture.")) from error
    except (OSError, ValueError, SyntaxError, EOFError, TypeError) as error:
        raise InputError(msg("It is damaged or cut off.")) from error


def _is_svg(data: bytes) -> bool:
    head = data[:4000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return head.startswith(b"<") and b"svg" in head


def _too_large() -> InputError:
    return InputError(
        msg("It has more than the limit of {limit} million pixels.", limit=MAX_MEGAPIXELS)
    )


def _from_raster(data: bytes) -> bytes:
    image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
        raise _too_large()
    if _is_fit(image, data):
        # Decoding finds a file that is cut off. A JPEG can do it at an eighth of the size.
        image.draft(None, (1, 1))
        image.load()
        return data
    photo = image.format in ("JPEG", "MPO") or (image.format == "WEBP" and b"VP8L" not in data[:64])
    profile = image.info.get("icc_profile")
    ImageOps.exif_transpose(image, in_place=True)
    image = _in_srgb(_in_8_bits(image), profile)
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    return _encoded(image, photo=photo)


def _is_fit(image: Image.Image, data: bytes) -> bool:
    if image.format == "JPEG":
        plain = image.mode in ("RGB", "L")
    else:
        plain = image.format == "PNG" and image.mode in ("RGB", "RGBA") and data[_PNG_DEPTH] == 8
    if not plain or max(image.size) > MAX_SIDE or "transparency" in image.info:
        return False
    profile, exif = image.info.get("icc_profile"), image.getexif()
    # Where a photo was taken is no part of a card, and projects get mailed.
    private = ExifTags.IFD.GPSInfo in exif
    upright = exif.get(ExifTags.Base.Orientation, 1) == 1
    return upright and not private and (not profile or b"sRGB" in profile)


def _in_8_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion of deep greys clips them to white."""
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    if not image.mode.startswith("I"):
        return image.convert("RGBA") if image.has_transparency_data else image
    deep, clear = image.convert("I"), image.info.get("transparency")
    grey = deep.point(lambda value: value / 257 + 0.5).convert("L")
    grey.info.clear()
    if isinstance(clear, int):
        grey.putalpha(deep.point([255 * (level != clear) for level in range(65536)], "L"))
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile:
        from PIL import ImageCms

        # A broken profile is no reason to refuse the picture.
        with suppress(ImageCms.PyCMSError, OSError):
            source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, target, outputMode=mode) or image
    return image.convert(mode)


def _encoded(image: Image.Image, *, photo: bool) -> bytes:
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    image.info.clear()
    written = io.BytesIO()
    if photo and image.mode == "RGB":
        image.save(written, "JPEG", quality=93, subsampling=0)
    else:
        image.save(written, "PNG", compress_level=3)
    return written.getvalue()
