import csv
import json
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from PIL import Image

from cards.messages import InputError
from cards.progress import Cancelled
from printing.deck import Deck
from printing.options import Outlet
from printing.outlets import export_images, tabletop
from printing.outlets.services import GAME_CRAFTER, MAKE_PLAYING_CARDS
from printing.paper import Size
from tests.decks import kinds_set
from tests.printing.decks import BACK, FRONT, numbered, plain_set

WHITE = (255, 255, 255)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "card images"


def listed(folder):
    with next(folder.glob("*-list.csv")).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def image(path):
    with Image.open(path) as opened:
        return opened.copy()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("dpi", "bleed", "size"), [(300, 0, (750, 1050)), (72, 0, (180, 252)), (200, 3.175, (550, 750))]
)
def test_png_at_any_resolution_is_filled_to_its_edges(folder, dpi, bleed, size):
    export_images(Deck(numbered(1)), folder, dpi=dpi, bleed=bleed)
    front = image(folder / listed(folder)[0]["front"])
    assert (front.size, round(front.info["dpi"][0])) == (size, dpi)
    assert {front.getpixel((0, 0)), front.getpixel((size[0] - 1, size[1] - 1))} == {FRONT}


def test_names_are_unique_and_safe_and_each_design_is_one_file(folder):
    names = ["Orc", "orc", "Orc", "../../up", "CON", "a:b*c?", "", "龙" * 300, "=1+1"]
    cards = [{"name": name, "quantity": 3, "template": "backless"} for name in names]
    export_images(Deck(plain_set(*cards, name="../Set")), folder, dpi=20)
    files = [path.name for path in folder.glob("*.png")]
    assert len({name.casefold() for name in files}) == len(names)
    assert all(len(name.encode()) < 200 and not set(name) & set(":*?/\\ ") for name in files)
    assert [path.name for path in folder.parent.iterdir()] == [folder.name]
    assert [row["quantity"] for row in listed(folder)] == ["3"] * len(names)
    assert listed(folder)[-1]["name"] != "=1+1"


def test_a_shared_back_is_written_once(folder):
    export_images(Deck(plain_set({"name": "A"}, {"name": "A"}, {"name": "B"})), folder, dpi=20)
    first, second, third = (row["back"] for row in listed(folder))
    assert first == second != third
    assert image(folder / third).getpixel((1, 1)) == BACK


@pytest.mark.parametrize(
    ("card", "pixels"),
    [
        ((63.5, 88.9), (825, 1125)),
        ((57.15, 88.9), (750, 1125)),
        ((44.45, 63.5), (600, 825)),
        ((69.85, 120.65), (900, 1500)),
        ((88.9, 88.9), (1125, 1125)),
        ((63, 88), (825, 1125)),
        ((41, 63), (600, 825)),
        ((44, 67), (600, 825)),
        ((70, 70), (900, 900)),
        ((88.9, 139.7), (1125, 1725)),
        ((31.75, 44.45), (450, 600)),
        ((56, 87), (750, 1125)),
    ],
)
def test_the_game_crafters_sizes(card, pixels):
    assert GAME_CRAFTER.frame(Size(*card))[:2] == pixels


@pytest.mark.parametrize(
    ("outlet", "size", "bleed"),
    [(Outlet.GAME_CRAFTER, (825, 1125), 37.5), (Outlet.MPC, (822, 1122), 36)],
)
def test_a_service_gets_upright_fronts_and_backs_with_its_bleed(folder, outlet, size, bleed):
    made = export_images(Deck(plain_set({}, {"template": "wide"})), folder, outlet)
    assert (made.images, made.findings) == (4, [])
    for row in listed(folder):
        for side, colour in (("front", FRONT), ("back", BACK)):
            face, panel = image(folder / row[side]), round(bleed + 4 / 25.4 * 300)
            assert (face.size, face.mode, face.getpixel((0, 0))) == (size, "RGB", colour)
            assert [face.getpixel((panel + step, 560)) for step in (-2, 1)] == [colour, WHITE]


def test_another_size_is_scaled_with_a_warning_or_refused(folder):
    made = export_images(Deck(plain_set({"template": "mini"})), folder, Outlet.GAME_CRAFTER)
    face = image(folder / listed(folder)[0]["front"])
    assert "41 × 63 mm" in made.findings[0].message.text()
    assert (face.size, face.getpixel((0, 0)), face.getpixel((599, 824))) == (
        (600, 825),
        FRONT,
        FRONT,
    )
    with pytest.raises(InputError, match="no card near 250 × 300 mm"):
        MAKE_PLAYING_CARDS.frame(Size(250, 300))


@pytest.mark.parametrize("count", [2, 7, 71])
def test_a_saved_deck_finds_each_card_in_its_sheets(folder, monkeypatch, count):
    monkeypatch.setattr(tabletop, "MOST_PIXELS", 700)
    card_set = plain_set({"quantity": 3, "template": "backless"}, *[{}] * (count - 1))
    export_images(Deck(card_set), folder, Outlet.TTS)
    [deck] = json.loads((folder / "plain.json").read_text("utf-8"))["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert (len(deck["DeckIDs"]), len(set(deck["DeckIDs"]))) == (count + 2, count)
    for key, entry in deck["CustomDeck"].items():
        columns, rows = entry["NumWidth"], entry["NumHeight"]
        sheet = image(Path(url2pathname(urlsplit(entry["FaceURL"]).path)))
        width, height = sheet.width / columns, sheet.height / rows
        assert (2 <= columns <= 10, 2 <= rows <= 7, entry["BackIsHidden"]) == (True, True, True)
        assert (width % 1, height % 1, width / height) == (0, 0, pytest.approx(5 / 7, abs=0.01))
        assert (sheet.mode, max(sheet.size) <= 700) == ("RGB", True)
        filled = [
            int(key) * 100 + slot
            for slot in range(columns * rows)
            if sheet.getpixel((slot % columns * width + 1, slot // columns * height + 1)) == FRONT
        ]
        assert filled == sorted({id for id in deck["DeckIDs"] if id // 100 == int(key)})
        backs = image(Path(url2pathname(urlsplit(entry["BackURL"]).path)))
        assert backs.size == (sheet.size if entry["UniqueBack"] else (width, height))


def test_a_full_sheet_keeps_within_4096_pixels():
    designs = [tabletop.Design(card, card.back) for card in Deck(numbered(70)).typeset()]
    [sheet] = tabletop.plan_sheets(designs)
    assert 4000 < sheet.frame.width * sheet.columns <= 4096
    assert sheet.frame.height * sheet.rows <= 4096


def test_hosted_sheets_and_a_pile_for_each_size(folder):
    deck = Deck(plain_set({}, {}, {"template": "mini"}))
    export_images(deck, folder, Outlet.TTS, url="https://cards.example/my/")
    piles = json.loads((folder / "plain.json").read_text("utf-8"))["ObjectStates"]
    assert [pile["Name"] for pile in piles] == ["DeckCustom", "Card"]
    [sheet] = folder.glob("plain-sheet-2-fronts-*.png")
    assert piles[1]["CustomDeck"]["2"]["FaceURL"] == f"https://cards.example/my/{sheet.name}"


def saved_objects(folder):
    return json.loads(next(folder.glob("*.json")).read_text("utf-8"))["ObjectStates"]


def test_the_tabletop_gets_a_named_deck_for_each_kind_and_tokens_as_tiles(folder):
    card_set = kinds_set().with_edit("Wolf", {"text": "Gain {heart}. [b]old"})
    export_images(Deck(card_set), folder, Outlet.TTS)
    creatures, spells, bag = saved_objects(folder)
    assert [(each["Name"], each["Nickname"]) for each in (creatures, spells, bag)] == [
        ("DeckCustom", "Creature"),
        ("DeckCustom", "Spell"),
        ("Bag", "Gold"),
    ]
    said = creatures["ContainedObjects"][0]["Description"].split("\n")
    assert (said[0], "Cost: 2" in said) == ("Gain (heart). (b)old", True)
    tile, *others = bag["ContainedObjects"]
    shape = tile["CustomImage"]["CustomTile"]["Type"]
    assert (tile["Name"], shape, len(others)) == ("Custom_Tile", 2, 5)
    assert tile["Transform"]["scaleX"] * 2 / 3.06 * 88.9 == pytest.approx(25, abs=0.01)
    face = image(Path(url2pathname(urlsplit(tile["CustomImage"]["ImageURL"]).path)))
    assert face.width == face.height
    assert len({each["Transform"]["posX"] for each in (creatures, spells, bag)}) == 3


def test_the_tabletop_gets_true_sizes_and_sideways_cards(folder):
    deck = Deck(plain_set({}, {"template": "mini"}, {"template": "wide", "quantity": 2}))
    export_images(deck, folder, Outlet.TTS)
    found = [(each["Transform"]["scaleZ"], each["SidewaysCard"]) for each in saved_objects(folder)]
    mini, wide = (pytest.approx(height / 88.9, abs=1e-3) for height in (63, 63.5))
    assert found == [(1, False), (mini, False), (wide, True)]


def test_a_sheets_name_changes_with_its_pixels_alone(folder, monkeypatch):
    monkeypatch.setattr(tabletop, "MOST_PIXELS", 700)

    def names(card_set):
        export_images(Deck(card_set), folder, Outlet.TTS)
        return {path.name for path in folder.glob("*.png")}

    before = names(kinds_set())
    assert names(kinds_set().with_edit("Frost", {"quantity": 4})) == before
    after = names(kinds_set().with_edit("Frost", {"text": "Freeze two."}))
    [gone], [new] = before - after, after - before
    assert gone[:20] == new[:20] == "mine-sheet-2-fronts-"


def test_a_piece_that_a_service_lacks_is_named_and_left_out(folder):
    made = export_images(Deck(kinds_set()), folder, Outlet.MPC)
    [finding] = made.findings
    assert finding.message.text() == "Left out: Gold. MakePlayingCards has no piece of that shape."
    assert [row["name"] for row in listed(folder)] == ["Wolf", "Bear", "Fireball", "Frost"]
    with pytest.raises(InputError, match="no piece of that shape"):
        export_images(Deck(kinds_set(), only={"Gold"}), folder, Outlet.MPC)


def test_a_token_is_a_chit_for_the_game_crafter_and_see_through_as_a_png(folder):
    gold = Deck(kinds_set(), only={"Gold"})
    export_images(gold, folder, Outlet.GAME_CRAFTER)
    [row] = listed(folder)
    assert (row["product"], image(folder / row["front"]).size) == ("Large Circle Chit", (375, 375))
    export_images(gold, folder, dpi=100)
    face = image(folder / listed(folder)[0]["front"])
    assert [face.getpixel(at)[3] for at in ((2, 2), (49, 2))] == [0, 255]


def test_exporting_again_drops_a_renamed_cards_file_and_nothing_else(folder):
    export_images(Deck(plain_set({"name": "Old"})), folder, dpi=20)
    (folder / "plain-mine.png").write_bytes(b"mine")
    export_images(Deck(plain_set({"name": "New"})), folder, dpi=20)
    names = {path.name for path in folder.glob("*.png")}
    assert names == {"plain-001-new-front.png", "plain-001-new-back.png", "plain-mine.png"}


def test_cancelling_or_a_locked_file_leaves_the_earlier_images(folder, monkeypatch):
    export_images(Deck(numbered(3)), folder, dpi=20)
    before, move = contents(folder), Path.replace

    def cancel(done, total):
        if done > total / 2:
            raise Cancelled

    def locked(path, target):
        if path == folder / "plain-003-c002-front.png":
            raise PermissionError(13, "in use")
        return move(path, target)

    with pytest.raises(Cancelled):
        export_images(Deck(numbered(3)), folder, dpi=30, progress=cancel)
    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(InputError, match="another program has it open"):
        export_images(Deck(numbered(3)), folder, dpi=30)
    assert contents(folder) == before


def test_an_image_too_large_is_refused_and_leaves_no_folder(folder):
    with pytest.raises(InputError, match="too large"):
        export_images(Deck(plain_set({"template": "huge"})), folder, dpi=2400)
    assert not folder.exists()
