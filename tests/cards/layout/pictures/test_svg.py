import base64
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from cards.layout import Drawing, Shape, Sketch, read_picture
from cards.layout.pictures.looks import glance
from cards.messages import InputError
from printing.pdf import Page, Pdf
from printing.viewing import PdfPages

FIELD = Path(__file__).parents[3] / "data" / "field"


def svg(body, prolog="", size='viewBox="0 0 100 50"'):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{prolog}<svg {names} {size}>{body}</svg>".encode()


def parts(data):
    return list(Drawing(1, 1, read_picture(data).items).leaves())


def embedded(data, kind):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


@pytest.mark.parametrize("path", sorted((FIELD / "svg").iterdir()), ids=lambda path: path.stem)
def test_svg_prints_as_librsvg_draws_it(path):
    """`svg-drawn` holds the output of `rsvg-convert -w 100`."""
    sketch, file = Sketch(40, 40), BytesIO()
    sketch.picture(read_picture(path.read_bytes()), sketch.box)
    Pdf("", "en", [Page.of(sketch.drawing())]).write_to(file)
    with PdfPages(file.getvalue()) as pages:
        ours = pages.image(0, 400, 400).convert("RGB").reduce(16)
    drawn = Image.open(FIELD / "svg-drawn" / f"{path.stem}.png").convert("RGBA")
    theirs = Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB")
    apart = ImageStat.Stat(ImageChops.difference(ours, theirs.reduce(4)))
    assert max(apart.mean) < 3
    assert max(high for _, high in apart.extrema) < 48


def test_flat_shapes_stay_vector_and_upright():
    data = svg('<rect y="40" width="10" height="10" fill="#ff0000" fill-opacity="0.5"/>')
    picture, ((shape, matrix),) = read_picture(data), parts(data)
    assert picture.width == 2 * picture.height
    assert shape.fill == "#ff000080"
    assert matrix.apply(0, 50) == pytest.approx((0, picture.height))


def test_curves_clips_and_round_joins_stay_vector():
    body = """<style>.a{fill:#369}</style><clipPath id="c"><rect width="60" height="30"/></clipPath>
        <g transform="rotate(9)"><circle class="a" cx="50" cy="20" r="15" clip-path="url(#c)"/></g>
        <path d="M5 5q20 40 30 9L9 40" fill="none" stroke="red" stroke-linejoin="round"/>"""
    data = svg(body, size='width="50mm" height="25mm" viewBox="0 0 100 50"')
    assert [(shape.fill, shape.stroke) for shape, _ in parts(data)] == [
        ("#336699", None),
        (None, "#ff0000"),
    ]


@pytest.mark.parametrize(
    "size", ['width="2in" height="1in"', 'width="100%" viewBox="9,9,100,50"', ""]
)
def test_a_size_may_be_given_in_any_way(size):
    image = glance(read_picture(svg('<rect width="200" height="100" fill="red"/>', size=size)))
    assert (image.size, image.getpixel((120, 60))) == ((128, 64), (255, 0, 0, 255))


def test_it_shows_the_pictures_inside_it_and_none_from_outside(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("outside.png", "#a"):
        Image.new("RGB", (2, 2), "red").save(tmp_path / name, "PNG")
    outside = tmp_path / "outside.png"

    def image(link):
        return f'<image id="a" width="50" height="50" xlink:href="{link}"/>'

    def shows(body):
        return glance(read_picture(svg(body))).getpixel((9, 9))[3] > 0

    inside = image(embedded(outside.read_bytes(), "png"))
    assert shows(inside)
    assert shows(image(embedded(svg(inside, size='viewBox="0 0 50 50"'), "svg+xml")))
    assert not read_picture(svg(inside)).has_links
    filtered = f'<filter id="f"><feImage href="{outside}"/></filter>'
    assert not shows(filtered + '<rect width="50" height="50" filter="url(#f)"/>')
    assert not shows(image("#a"))
    for link in (outside, outside.name, outside.as_uri(), embedded(svg(image(outside)), "svg+xml")):
        assert not shows(image(link))
        assert read_picture(svg(image(link))).has_links


@pytest.mark.parametrize("words", ["Hello", "地牢"])
def test_text_is_set_in_a_bundled_font(words):
    data = svg(f'<text y="40" font-size="40" font-family="Nowhere">{words}</text>')
    assert glance(read_picture(data)).getbbox()[2] > 90


def test_entities_that_name_a_file_are_refused(tmp_path):
    prolog = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{(tmp_path / "own.txt").as_uri()}">]>'
    with pytest.raises(InputError, match="entities"):
        read_picture(svg("<text>&e;</text>", prolog))


def test_illustrators_plain_entities_are_read():
    data = svg('<rect width="9" height="9" fill="&c;"/>', '<!DOCTYPE svg [<!ENTITY c "red">]>')
    assert [type(item) for item, _ in parts(data)] == [Shape]


def test_copies_of_copies_are_refused():
    layers = (f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(8))
    with pytest.raises(InputError, match="parts"):
        read_picture(svg('<rect id="a0" width="1" height="1"/>' + "".join(layers)))
