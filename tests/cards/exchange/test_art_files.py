import io
import os
import unicodedata

import pytest
from PIL import Image

from cards.exchange import match_pictures, picture_from_bytes
from cards.layout import Typesetter
from cards.messages import InputError
from cards.model import MemoryAssets, digest_of
from tests.cards.exchange.reading import warned

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><circle r="2"/></svg>'


def picture(form="PNG", colour="red"):
    saved = io.BytesIO()
    Image.new("RGB", (40, 40), colour).save(saved, form)
    return saved.getvalue()


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


@pytest.mark.parametrize("data", [*map(picture, ("PNG", "JPEG", "WEBP")), SVG], ids=range(4))
def test_each_form_is_stored_as_it_is(data):
    assets = MemoryAssets()
    assert assets.asset(picture_from_bytes(data, "art", assets).digest) == data


@pytest.mark.parametrize("data", [b"", b"words", picture()[:60], SVG[:-8]], ids=range(4))
def test_what_is_no_whole_picture_is_refused_by_name(data):
    assets = MemoryAssets()
    with pytest.raises(InputError, match=r"^rat\.png: "):
        picture_from_bytes(data, "rat.png", assets)
    assert not assets.added


@pytest.mark.parametrize(
    "cell",
    [
        "Images/Épée.png",
        ".\\images\\ÉPÉE.PNG",
        "C:\\Users\\kim\\deck\\Images\\Épée.png",
        "file:///home/kim/Images/%C3%89p%C3%A9e.png",
        "../Images/Épée.png",
        "Épée.png",
        "Images/Épée",
    ],
)
def test_a_path_as_any_computer_writes_it(read, tmp_path, cell):
    put(tmp_path / "Images" / unicodedata.normalize("NFD", "Épée.png"), picture())
    done = read(f"name,image\nSword,{cell}\n")
    assert done.cards[0].picture("art").digest == digest_of(picture())
    assert not done.warnings


def test_no_cell_reaches_outside_the_folder(read, tmp_path):
    put(tmp_path / "private.png", picture())
    (tmp_path / "deck").mkdir()
    cells = ["../private.png", str(tmp_path / "private.png"), (tmp_path / "private.png").as_uri()]
    if os.name == "posix":
        (tmp_path / "deck" / "link.png").symlink_to(tmp_path / "private.png")
        (tmp_path / "deck" / "up").symlink_to(tmp_path)
        cells += ["link.png", "up/private.png"]
    text = "name,image\n" + "\n".join(f"a,{cell}" for cell in cells)
    done = read(text, file="deck/deck.csv")
    assert not done.assets.added
    assert "3 pictures were not found" in warned(done)
    assert read(text, file="deck/deck.csv", art_folder=tmp_path).assets.added


def test_only_a_picture_column_loads_files(read, tmp_path):
    put(tmp_path / "rat.png", picture())
    assert not read("name,text\nrat.png,rat.png\n").assets.added


def test_a_damaged_picture_is_a_warning(read, tmp_path):
    put(tmp_path / "rat.png", b"not yet drawn")
    done = read("name,art\nRat,rat.png\n")
    assert done.cards[0].text("art") == "rat.png"
    assert "rat.png: This is not a PNG" in warned(done)


def test_a_refused_picture_is_not_also_said_to_be_lost(read, tmp_path, monkeypatch):
    monkeypatch.setattr("cards.exchange.art_files.MAX_PICTURE_MB", 1)
    put(tmp_path / "rat.png", b"not yet drawn")
    put(tmp_path / "ogre.png", bytes(2**21))
    done = read("name,art,back_art\nRat,rat.png,ogre.png\nOgre,ogre.png,\nImp,imp.png,\n")
    assert [each.code for each in done.warnings] == ["missing-art", "bad-art", "bad-art"]
    assert str(done.warnings[0].message).endswith("below it: imp.png")
    printed = done.without_refused_art
    typesetter = Typesetter(printed, done.assets, "en")
    said = [str(each.message) for card in printed.cards for each in typesetter.card(card).findings]
    assert said == ["Imp: The picture “imp.png” is missing."]


def test_importing_again_takes_a_repainted_picture_and_keeps_one_that_is_gone(read, tmp_path):
    text = "name,art\nRat,rat.png\n"
    put(tmp_path / "rat.png", picture())
    first = read(text)
    put(tmp_path / "rat.png", picture(colour="blue"))
    second = read(text, first.card_set, assets=first.assets)
    assert second.changed[0].picture("art").digest == digest_of(picture(colour="blue"))
    (tmp_path / "rat.png").unlink()
    assert read(text, second.card_set, assets=second.assets).card_set == second.card_set


def test_a_folder_is_matched_to_cards_by_name(read, tmp_path):
    cards = read(
        "name,name@zh,art\nSoot Bat,,\nÉpéiste,,\nRat,鼠,\nImp,,x/i1.png\nOgre,,\n,,\n"
    ).cards
    names = ["soot_bat.PNG", "more/03 - epeiste.jpg", "鼠.webp", "i1.svg", "ogre.txt", "-.png"]
    for name in names:
        put(tmp_path / "art" / name, b"")
    expected = {
        card.id: tmp_path / "art" / name for card, name in zip(cards, names[:4], strict=False)
    }
    assert match_pictures(tmp_path / "art", cards) == expected
