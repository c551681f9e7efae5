"""Pictures and emoji as designers really save them, from the spreadsheet to the page."""

from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from cards.card_set import CardSet
from cards.exchange import import_spreadsheet, picture_from_file
from cards.layout import POINT, Bitmap, Sketch, Typesetter
from cards.layout.pictures.reading import resources_of
from cards.model import MemoryAssets, Shown
from cards.store import Project
from printing.outlets.pixels import frame_for, rasterise
from tests.printing.reading import read_pdf

BLUE, DARK, RED = (0, 170, 255), (32, 32, 32), (138, 43, 43)


@pytest.fixture
def field(data):
    return data / "field"


def near(colour, wanted):
    return all(abs(a - b) < 14 for a, b in zip(colour, wanted, strict=False))


def one_card(path, template="picture", bleed=0, field="art", **changes):
    assets, blank = MemoryAssets(), CardSet("deck")
    art = replace(picture_from_file(path, assets), **changes)
    card = blank.new_card("card", {"name": "A", field: str(art), "template": template})
    return Typesetter(blank.with_cards([card]), assets, bleed=bleed).card(card)


def test_edges_bleed_and_a_landscape_face(deckdelve, field, tmp_path):
    deckdelve("print", field / "edges.csv", "--bleed", 3, "-o", tmp_path / "out.pdf")
    image = read_pdf(tmp_path / "out.pdf")[0].image(per_mm=10).convert("RGB")
    left, top = (297 - 4 * 69.5) / 2 + 3, (210 - 2 * 94.9) / 2 + 3

    def at(card, x, y):
        return image.getpixel((int((left + 69.5 * card + x) * 10), int((top + y) * 10)))

    assert all(near(at(0, x / 10, 40), DARK) for x in range(-10, 11))
    for x, y in ((0.3, 0.3), (-0.5, -0.5), (63.2, 88.6), (0.3, 89.4)):
        assert near(at(1, x, y), DARK)
    for x, y, dx, dy in ((0, 40, 1, 0), (63.5, 40, -1, 0), (30, 0, 0, 1), (30, 88.9, 0, -1)):
        assert near(at(2, x - 0.3 * dx, y - 0.3 * dy), BLUE)
        assert near(at(2, x + 0.3 * dx, y + 0.3 * dy), RED)
    # The yellow rule runs all the way round.
    assert any(at(3, 30, y / 10)[1] > 180 for y in range(10, 40))
    assert any(at(3, x / 10, 44)[1] > 180 for x in range(10, 40))


def test_a_pictures_bleed_is_cut_off_a_print_without_bleed(field):
    ((bitmap, _),) = one_card(field / "art" / "has-bleed.png").front.leaves()
    assert bitmap.box == pytest.approx((-3.048, -3.048, 69.596, 94.996))


def test_the_two_sides_of_a_landscape_card_have_their_tops_along_one_edge(field):
    path = field / "art" / "landscape.png"
    sides = one_card(path).front, one_card(path, field="back_art").back
    tops = [matrix.apply(*item.box[:2])[0] for side in sides for item, matrix in side.leaves()]
    assert tops == pytest.approx([0, 63.5], abs=0.01)


def test_a_face_that_its_camera_marked_as_turned_is_turned_once(field, tmp_path):
    (exif := Image.Exif())[0x0112] = 6
    face = Image.open(field / "art" / "face1.png")
    face.rotate(90, expand=True).save(tmp_path / "face.jpg", exif=exif)
    ((bitmap, matrix),) = one_card(tmp_path / "face.jpg").front.leaves()
    assert (matrix.a, bitmap.box) == (1, pytest.approx((0, 0, 63.5, 88.9)))


def test_finished_faces_fill_their_cards(deckdelve, field, tmp_path):
    ran = deckdelve("print", field / "finished-faces.csv", "-o", tmp_path / "out.pdf")
    boxes = [box[2:] for _, box in read_pdf(tmp_path / "out.pdf")[0].walk().pictures]
    assert (ran.err, boxes) == ("", [pytest.approx((63.5, 88.9), abs=0.01)] * 3)


def test_a_wide_picture_under_a_cards_words_stays_upright(field):
    leaves = one_card(field / "art" / "landscape.png", "full-art").front.leaves()
    assert [matrix.a for item, matrix in leaves if isinstance(item, Bitmap)] == [1]


@pytest.mark.parametrize("name", ["landscape", "has-bleed", "line-art"])
def test_a_picture_that_was_stored_before_is_cropped_as_it_was(field, name):
    ((bitmap, matrix),) = one_card(
        field / "art" / f"{name}.png", shown=Shown.CROPPED
    ).front.leaves()
    assert matrix.a == 1
    assert min(bitmap.box.width - 63.5, bitmap.box.height - 88.9) == pytest.approx(0)


def test_line_art_is_whole_on_a_pale_ground(deckdelve, field, project_file, tmp_path):
    deckdelve("import", project_file, field / "line-art.csv", "--set", "Rings")
    with Project.open(project_file) as project:
        rings = project.sets.find("Rings")
        front = Typesetter(rings, project).card(rings.cards[0]).front
        (box,) = (item.box for item, _ in front.leaves() if isinstance(item, Bitmap))
        (image,) = rasterise([(front, frame_for(front, 254))])
    assert 12.6 < box.y < box.bottom < 54
    assert near(image.getpixel((60, 330)), (255, 255, 255))
    assert near(image.getpixel((int(box.x * 10) + 9, int(box.centre[1] * 10))), (0, 0, 0))


def test_a_standee_shows_line_art_whole_too(field):
    assets, cards = MemoryAssets(), CardSet("deck")
    card = cards.new_card(
        "card", {"art": str(picture_from_file(field / "art/line-art.png", assets))}
    )
    sketch = Sketch(20, 40, resources_of(cards, assets))
    sketch.art(card, sketch.box)
    (ground, _), (bitmap, _) = sketch.drawing().leaves()
    assert (ground.fill, bitmap.box) == ("#ffffff", pytest.approx((0, 10, 20, 20)))


def sketched(mode, ground, ink, size=(400, 300)):
    image = Image.new(mode, size, ground)
    ImageDraw.Draw(image).ellipse((40, 40, 260, 260), outline=ink, width=6)
    return image


@pytest.mark.parametrize(
    ("image", "shown"),
    [
        (sketched("RGB", "white", "black"), Shown.WHOLE),
        (sketched("RGBA", (0, 0, 0, 0), "#301800"), Shown.WHOLE),
        (sketched("RGBA", (0, 0, 0, 0), "white"), Shown.CROPPED),
        (sketched("RGB", "white", "red"), Shown.CROPPED),
        (sketched("RGB", "grey", "black"), Shown.CROPPED),
        *((Image.new("RGB", size, "teal"), Shown.CROPPED) for size in [(600, 900), (1500, 1000)]),
        *((Image.new("RGB", size, "teal"), Shown.CROPPED) for size in [(750, 1050), (800, 600)]),
        *((Image.new("RGB", size, "teal"), Shown.FACE) for size in [(825, 1125), (750, 1125)]),
        *((Image.new("RGB", size, "teal"), Shown.FACE) for size in [(1125, 1125), (548, 748)]),
    ],
)
def test_how_a_picture_is_shown_is_guessed(image, shown, tmp_path):
    image.save(tmp_path / "art.png")
    assert picture_from_file(tmp_path / "art.png", MemoryAssets()).shown is shown


def test_every_emoji_is_drawn(deckdelve, field, tmp_path):
    ran = deckdelve("print", field / "emoji.csv", "-o", tmp_path / "out.pdf")
    assert "cannot be printed" not in ran.err
    assert set("🔥💰🎲🗡❤⚔⭐💀💧🛡") <= set(read_pdf(tmp_path / "out.pdf")[0].text)


def test_soft_hyphens_break_a_long_word_at_the_usual_size(field):
    cards = import_spreadsheet(field / "soft-hyphens.csv").card_set
    front = Typesetter(cards).card(cards.cards[0]).front
    broken = [run for run, _ in front.leaves() if getattr(run, "text", "").endswith("-")]
    assert broken
    assert all(run.size == pytest.approx(12 * POINT) for run in broken)


def test_a_detailed_svg_prints(deckdelve, field, tmp_path):
    ran = deckdelve("print", field / "detailed-svg.csv", "-o", tmp_path / "out.pdf")
    ((pixels, box),) = read_pdf(tmp_path / "out.pdf")[0].walk().pictures
    assert not ran.err
    assert pixels[0] / box.width * 25.4 == pytest.approx(600, abs=2)


@pytest.mark.parametrize("command", ["check", "import"])
def test_a_web_address_is_said_not_to_be_opened(deckdelve, field, project_file, command):
    sheet = field / "art-address.csv"
    into = (sheet,) if command == "check" else (project_file, sheet, "--set", "Bog")
    (line,) = deckdelve(command, *into).err.splitlines()
    assert "Web addresses are not opened" in line


def test_avif_prints_and_heic_is_said_not_to_be_supported(deckdelve, tmp_path):
    Image.new("RGB", (700, 500), "teal").save(tmp_path / "a.avif")
    (tmp_path / "b.HEIC").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99))
    (tmp_path / "deck.csv").write_text("Name,Text,Image\nA,Bites.,a.avif\nB,Claws.,b\n")
    ran = deckdelve("print", tmp_path / "deck.csv", "-o", tmp_path / "out.pdf")
    (line,) = ran.err.splitlines()
    assert "b.HEIC: HEIC pictures are not supported" in line
    assert len(read_pdf(tmp_path / "out.pdf")[0].walk().pictures) == 1
