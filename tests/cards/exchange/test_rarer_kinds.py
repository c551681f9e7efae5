"""Terrain, bosses, minions and heroes' abilities in sheets, and the sheets that only look so."""

import string

import pytest

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.exchange import RowsRefused, export_spreadsheet, import_spreadsheet
from cards.messages import LocalText
from cards.model import MemoryAssets
from cards.model.grid import SQUARES
from cards.sets import with_definitions
from tests.cards.exchange.reading import column, warned

MAP, TRAP = "map,Hall,,,<t./.K>,TT", "terrain,Trap,T,3,,"


def knowing(game, *keys):
    return with_definitions(CardSet("deck", game), [Definition(k, LocalText(k)) for k in keys])


def kinds(done):
    return [card.kind for card in done.cards]


@pytest.fixture
def trapped(read):
    return read(f"kind,name,symbol,cost,front,back\n{MAP}\n{TRAP}", "crawl").card_set


@pytest.mark.parametrize("heading", ["kind", "Type", "类别"])
@pytest.mark.parametrize("rows", [(MAP, TRAP), (TRAP, MAP)])
def test_maps_use_the_sheets_terrain_in_any_order(read, heading, rows):
    done = read("\n".join([f"{heading},name,symbol,cost,front,back", *rows]), "crawl")
    assert [card.kind for card in done.card_set.cards] == [row.split(",")[0] for row in rows]
    assert done.card_set.of_kind("map")[0].text("front") == "<T.\n.K>"
    assert done.card_set.of_kind("terrain")[0].number("cost") == 3


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_every_symbol_and_every_new_kind_comes_back(tmp_path, suffix):
    blank = knowing("crawl", "brave")
    marks = string.ascii_uppercase + string.digits + string.punctuation
    symbols = [each for each in marks if each not in (*SQUARES, "/")]
    squares = [
        blank.new_card("terrain", {"name": "A", "symbol": s, "cost": 2, "abilities": "brave"})
        for s in symbols
    ]
    fitted = blank.with_cards(squares)
    cards = blank.with_cards(
        [
            *(fitted.new_card("map", {"front": s * 3, "back": f"{s}./.{s}"}) for s in symbols),
            *squares,
            blank.new_card("hero", {"abilities": "brave", "Abilities": "Sings well"}),
            blank.new_card("item", {"price": 7}),
            blank.new_card("boss", {"guards": "key", "habits": "swift"}),
            blank.new_card("minion", {"habits": "flying"}),
        ]
    )
    export_spreadsheet(cards, tmp_path / f"all{suffix}", MemoryAssets())
    for into in (blank, cards):
        after = import_spreadsheet(tmp_path / f"all{suffix}", into).card_set
        assert (after.cards, after.columns) == (cards.cards, cards.columns)


def test_two_rows_with_one_symbol_are_refused(read):
    with pytest.raises(RowsRefused, match="Row 3, column Symbol: “T” already stands for Trap"):
        read("Name,Symbol,Barrier\nTrap,T,none\nTar,t,gap", "crawl")


def test_maps_outside_the_sheet_follow_its_terrain(read, trapped):
    done = read("kind,name,symbol\nterrain,Trap,X", trapped)
    assert done.card_set.of_kind("map")[0].text("back") == "XX"
    assert "The maps now spell Trap as “X”." in warned(done)
    done = read("kind,name,symbol\nterrain,Pit,P", trapped, remove_missing=True)
    assert done.card_set.of_kind("map")[0].text("back") == ".."
    assert "3 squares of Trap on the maps are now floor." in warned(done)


def test_a_map_row_that_uses_a_symbol_which_the_sheet_takes_away_is_refused(read, trapped):
    with pytest.raises(RowsRefused, match="Row 2, column front: Row 1 of the map has “T”"):
        read(f"kind,name,symbol,cost,front,back\n{MAP}\nterrain,Trap,X,3,,", trapped)


@pytest.mark.parametrize(
    ("content", "file", "kind"),
    [
        ("Name,Floor,HP,Damage\nRat,1,2,1", "deck.csv", "monster"),
        ("Name,HP,Abilities\nRat,2,swift", "deck.csv", "monster"),
        ("Name,Symbol,HP,Habits\nRat,r,2,swift", "deck.csv", "monster"),
        ("Name,Symbol\nRat,r", "monsters.csv", "monster"),
        ("Name,Symbol,Abilities\nRat,r,swift", "deck.csv", "monster"),
        ("Name,Cost\nSword,3", "deck.csv", "item"),
        ("Name,Floor,HP,Guards\nRat,1,2,the bridge", "deck.csv", "monster"),
        ("Name,Floor,HP,Guards\nRat,1,2,key", "bosses.csv", "boss"),
        ("Name,Symbol,Cost\nAxe,T,3", "deck.csv", "item"),
        ("Name,Symbol,Cost\nTrap,T,3", "terrain.csv", "terrain"),
        ("Name,Symbol,Barrier,Cost\nTrap,T,gap,3", "deck.csv", "terrain"),
        ("名称,符号\n陷阱,T", "deck.csv", "terrain"),
        ("Name,HP,Damage\nImp,1,1", "minions.csv", "minion"),
    ],
)
def test_a_rarer_kind_is_guessed_only_when_no_usual_one_fits_as_well(read, content, file, kind):
    assert kinds(read(content, "crawl", file)) == [kind]


def test_monsters_that_are_called_bosses_stay_monsters_with_a_warning(read):
    content = "Name,Type,Floor,Face,HP\nRat,Minion,1,1,2\nKing,Boss,1,2,9"
    done = read(content, "crawl")
    assert (kinds(done), column(done, "Type")) == (["monster"] * 2, ["Minion", "Boss"])
    assert "also hints at: Boss, Minion" in warned(done)
    assert kinds(read(content, "crawl", columns={"Type": "kind"})) == ["minion", "boss"]
    done = read("Name,Floor,Face,HP\nKing,1,2,9", "crawl", "bosses.csv")
    assert (kinds(done), "also hints at: Boss" in warned(done)) == (["monster"], True)


@pytest.mark.parametrize(("heading", "own"), [("Abilities",) * 2, ("abilities", "abilities 2")])
@pytest.mark.parametrize(
    ("game", "kind"), [("crawl", "hero"), ("crawl", "item"), ("brawl", "armor")]
)
def test_prose_under_abilities_is_kept_as_a_column_of_its_own(read, game, kind, heading, own):
    content = f"Name,{heading}\nAda,Picks any lock\nBo,"
    done = read(content, game, kind=kind)
    assert (column(done, own), column(done, "abilities")) == (["Picks any lock", ""], ["", ""])
    assert f"the column “{heading}” is kept as text of your own" in warned(done)
    assert read(content, done.card_set, kind=kind).card_set == done.card_set
    if heading != "abilities":
        with pytest.raises(RowsRefused, match="Picks any lock"):
            read(content, game, kind=kind, columns={heading: "abilities"})


def test_one_column_holds_each_kinds_abilities(read):
    content = "Kind,Name,Abilities,Cost,Symbol\nmonster,Rat,swift,,\nitem,Axe,brave,4,"
    for more in ("", "\nterrain,Trap,brave,2,T"):
        done = read(content + more, knowing("crawl", "brave"))
        rat, axe, *others = done.cards
        assert (rat.text("habits"), axe.text("abilities"), axe.number("price")) == (
            "swift",
            "brave",
            4,
        )
        assert [(c.text("abilities"), c.number("cost")) for c in others] == [("brave", 2)] * bool(
            more
        )
        assert not {"habits", "abilities", "cost", "price"} & {*done.card_set.columns}


def test_armors_prose_beside_monsters_abilities(read):
    done = read("Kind,Name,Abilities\nmonster,Rat,thorns(1)\narmor,Cap,Keeps the rain off", "brawl")
    assert column(done, "abilities") == ["thorns(1)", ""]
    assert column(done, "Abilities") == ["", "Keeps the rain off"]


def test_a_chosen_field_means_what_it_does_for_the_kind(read):
    done = read("Name,X\nRat,swift", "crawl", kind="monster", columns={"X": "abilities"})
    assert (column(done, "habits"), done.card_set.columns) == (["swift"], ())
    done = read("Name,X\nAxe,5", "crawl", kind="item", columns={"X": "cost"})
    assert (column(done, "price"), done.card_set.columns) == ([5], ())
