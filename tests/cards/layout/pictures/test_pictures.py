from io import BytesIO

import pytest
from PIL import Image

from cards.layout import Box, read_picture
from cards.layout.drawing.placing import placement
from cards.messages import InputError
from cards.model import Picture


def saved(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize("name", ["phone.jpg", "cmyk.jpg"])
def test_turned_and_cmyk_photos_show_red_above_blue(data, name):
    raster = read_picture((data / "inputs" / name).read_bytes())
    image = raster.pixels(9999, 9999)
    assert image.size == (raster.width, raster.height)
    top, bottom = (image.getpixel((image.width // 2, y)) for y in (2, image.height - 3))
    assert top[0] > 150 > top[2]
    assert bottom[2] > 150 > bottom[0]


def test_sixteen_bit_grey_keeps_its_tone():
    raster = read_picture(saved(Image.new("I;16", (4, 4), 0x8080)))
    assert raster.pixels(4, 4).getpixel((1, 1)) == (128, 128, 128)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "AVIF"])
def test_transparency_is_kept(kind):
    raster = read_picture(saved(Image.new("RGBA", (4, 4), (9, 9, 9, 0)), kind))
    assert raster.pixels(4, 4).getpixel((1, 1))[3] == 0


@pytest.mark.parametrize(
    "data",
    [b"", b"text", b"<html/>", b"<svg", saved(Image.effect_noise((99, 99), 50), "JPEG")[:1500]],
    ids=["empty", "text", "html", "cut svg", "cut jpeg"],
)
def test_what_is_no_picture_is_refused(data):
    with pytest.raises(InputError, match="not a PNG"):
        read_picture(data)


def test_too_many_pixels_are_refused():
    with pytest.raises(InputError, match="150 million pixels"):
        read_picture(saved(Image.new("1", (13_000, 12_000))))


def test_pan_and_zoom_choose_what_the_frame_shows():
    wide, frame = read_picture(saved(Image.new("RGB", (200, 100)))), Box(0, 0, 50, 50)
    assert placement(wide, frame) == (-25, 0, 100, 50)
    assert placement(wide, frame, "contain") == (0, 12.5, 50, 25)
    assert placement(wide, frame, crop=Picture("", None, 1, 0, 2)) == (-150, 0, 200, 100)


def test_a_phones_108_megapixel_photo_is_read():
    raster = read_picture(saved(Image.new("L", (12_000, 9_000), 90), "JPEG"))
    assert (raster.width, raster.pixels(400, 300).getpixel((9, 9))) == (12_000, (90, 90, 90))
