import base64
from io import BytesIO

import pytest
from PIL import Image

from cards.layout import Bitmap, Box, Drawing, Shape, read_picture
from cards.layout.drawing.placing import placement
from cards.messages import InputError
from cards.model import Picture


def saved(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


def svg(body, prolog=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{prolog}<svg {names} viewBox="0 0 100 50">{body}</svg>'.encode()


def parts(data):
    return list(Drawing(1, 1, read_picture(data).items).leaves())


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


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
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
    with pytest.raises(InputError, match="80 million pixels"):
        read_picture(saved(Image.new("1", (10_000, 9_000))))


def test_pan_and_zoom_choose_what_the_frame_shows():
    wide, frame = read_picture(saved(Image.new("RGB", (200, 100)))), Box(0, 0, 50, 50)
    assert placement(wide, frame) == (-25, 0, 100, 50)
    assert placement(wide, frame, "contain") == (0, 12.5, 50, 25)
    assert placement(wide, frame, crop=Picture("", None, 1, 0, 2)) == (-150, 0, 200, 100)


def test_svg_stays_vector_and_upright():
    data = svg('<rect y="40" width="10" height="10" fill="#ff0000" fill-opacity="0.5"/>')
    picture, ((shape, matrix),) = read_picture(data), parts(data)
    assert picture.width == 2 * picture.height
    assert shape.fill == "#ff000080"
    assert matrix.apply(0, 50) == pytest.approx((0, picture.height))


def test_svg_gradients_run_between_their_colours():
    stops = '<stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue"/>'
    body = f'<defs><linearGradient id="g">{stops}</linearGradient></defs>'
    body += '<rect width="9" height="9" fill="url(#g)"/>'
    fills = [shape.fill for shape, _ in parts(svg(body))]
    assert (fills[0], fills[len(fills) // 2], fills[-1]) == ("#ff0000", "#800080", "#0000ff")


def test_svg_shows_the_pictures_inside_it_and_none_from_outside(tmp_path):
    png = saved(Image.new("RGB", (2, 2)))
    (outside := tmp_path / "outside.png").write_bytes(png)
    links = ["data:image/png;base64," + base64.b64encode(png).decode(), outside, outside.as_uri()]
    body = "".join(f'<image width="9" height="9" xlink:href="{link}"/>' for link in links)
    assert [type(item) for item, _ in parts(svg(body))] == [Bitmap]


def test_svg_text_is_set_in_a_bundled_font():
    ((run, _),) = parts(svg('<text y="20" font-family="Nowhere" font-weight="bold">Hello</text>'))
    assert (run.text, run.face.name) == ("Hello", "Lato-Bold.ttf")


def test_svg_entities_that_name_a_file_are_refused(tmp_path):
    prolog = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{(tmp_path / "own.txt").as_uri()}">]>'
    with pytest.raises(InputError, match="entities"):
        read_picture(svg("<text>&e;</text>", prolog))


def test_svg_with_illustrators_plain_entities_is_read():
    data = svg('<rect width="9" height="9" fill="&c;"/>', '<!DOCTYPE svg [<!ENTITY c "red">]>')
    assert [type(item) for item, _ in parts(data)] == [Shape]


def test_svg_copies_of_copies_are_refused():
    layers = (f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(8))
    with pytest.raises(InputError, match="parts"):
        read_picture(svg('<rect id="a0" width="1" height="1"/>' + "".join(layers)))
