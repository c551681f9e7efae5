"""Nothing is overwritten by a guess, and a linked sheet is followed."""

from hypothesis import given, settings
from hypothesis import strategies as st

from cards.card_set import CardSet
from cards.exchange import SheetOptions, import_spreadsheet
from cards.layout import Typesetter
from cards.starter import starter_sets
from tests.cards.exchange.reading import column, warned
from tests.cards.exchange.test_workbooks import xlsx

TEXTS = ["Draw a card.", "Lose a turn.", "Gain two coins.", "Swap seats.", "Roll again."]


def sheet(texts):
    return "Cost,Text\n" + "".join(f"1,{text}\n" for text in texts)


def texts(done):
    return [card.text("text") for card in done.card_set.cards]


def test_tabs_without_names_imported_one_by_one_all_stay(read):
    tabs = {
        f"Tab {t}": [["No.", "Text"], *([n, f"Deal {n} damage to room {t}."] for n in range(1, 9))]
        for t in range(7)
    }
    # Two tabs may share a card, and each has its copy.
    tabs["Tab 3"][1] = tabs["Tab 0"][1]
    data, into = xlsx(**tabs), CardSet("deck")
    for _ in range(2):
        for name in tabs:
            into = read(data, into, tab=name).card_set
        assert len(into.cards) == 56
    assert len(read(data, tab="all").cards) == 56


@settings(max_examples=30)
@given(st.integers(0, 4))
def test_an_edited_row_of_the_same_sheet_updates_its_card(read, at):
    first, edited = read(sheet(TEXTS)), [*TEXTS]
    edited[at] = "Something quite new."
    second = read(sheet(edited), first.card_set)
    assert texts(second) == edited
    assert [card.id for card in second.cards] == [card.id for card in first.cards]
    assert not second.warnings


@settings(max_examples=60)
@given(st.permutations(TEXTS), st.integers(0, 5))
def test_rows_that_are_moved_or_added_overwrite_nothing(read, order, at):
    first = read(sheet(TEXTS))
    second = read(sheet([*order[:at], "Something quite new.", *order[at:]]), first.card_set)
    assert texts(second) == [*TEXTS, "Something quite new."]


def test_rows_added_to_one_sheet_leave_the_next_sheets_cards(read):
    both = read(sheet(["Open the door.", "Shut the gate."]), read(sheet(TEXTS)).card_set)
    assert "--remove-missing" in warned(both)
    longer = read(sheet([*TEXTS, "Flee at once.", "Win the game."]), both.card_set)
    assert (len(longer.added), longer.changed) == (2, ())


def test_a_sheet_that_replaces_the_set_matches_in_order(read):
    first = read(sheet(TEXTS[:2]))
    second = read(sheet(TEXTS[2:4]), first.card_set, remove_missing=True)
    assert (texts(second), len(second.changed)) == (TEXTS[2:4], 2)


def test_namesakes_are_told_apart_by_their_cells_and_tabs(read):
    first = read("name,text\nRat,a\nRat,b\n")
    assert not read("name,text\nRat,b\nRat,a\n", first.card_set).changed
    tabs = {
        "Monk": [["Name", "Text"], ["Strike", "a"]],
        "Thief": [["Name", "Text"], ["Strike", "b"]],
    }
    first = read(xlsx(**tabs), tab="all")
    swapped = xlsx(
        Thief=[["Name", "Text"], ["Strike", "B"]], Monk=[["Name", "Text"], ["Strike", "A"]]
    )
    assert texts(read(swapped, first.card_set, tab="all")) == ["A", "B"]


def test_another_deck_that_shares_a_name_says_so(read):
    first = read("name,text\nRat,a\nBat,b\n")
    assert "by their names: Rat." in warned(
        read("name,text\nRat,c\nOwl,d\nElk,e\n", first.card_set)
    )
    assert not read("name,text\nRat,c\n", first.card_set).warnings


def test_each_change_can_be_declined(read):
    first = read("name,text,Cost\nRat,a,1\nBat,b,2\n")
    text, before = "name,text,Cost\nRat,A,5\nOwl,c,3\n", first.card_set
    changes = read(text, before, remove_missing=True).changes_to(before)
    assert [(str(c.card), str(c.what), c.old, c.new) for c in changes] == [
        ("Rat", "Text", "a", "A"),
        ("Rat", "Cost", "1", "5"),
        ("Bat", "Removed", "b", ""),
        ("Owl", "New", "", "c"),
    ]
    keys = [change.key for change in changes]
    assert read(text, before, remove_missing=True, declined=frozenset(keys)).card_set == before
    done = read(text, before, remove_missing=True, declined=frozenset(keys[:1]))
    assert (texts(done), column(done, "Cost")) == (["a", "c"], ["5", "3"])


class Linked:
    def __init__(self, path, content, into=None, **options):
        self.path, self.options = path, SheetOptions(**options)
        self.card_set = into or CardSet("deck")
        self.save(content)

    def save(self, content):
        self.path.write_bytes(content.encode() if isinstance(content, str) else content)
        done = import_spreadsheet(self.path, self.card_set, self.options)
        self.card_set, self.options = done.card_set, done.following(self.options)
        return done

    @property
    def names(self):
        return [card.name for card in self.card_set.cards]


def test_a_linked_sheet_keeps_its_order_among_cards_made_here(tmp_path):
    link = Linked(tmp_path / "a.csv", "name\nRat\nBat\n")
    link.card_set = link.card_set.with_cards([link.card_set.new_card("card", {"name": "Own"})])
    link.save("name\nOwl\nBat\nElk\nRat\n")
    assert link.names == ["Owl", "Bat", "Elk", "Rat", "Own"]


def test_a_linked_sheet_without_names_follows_its_rows(tmp_path):
    link = Linked(tmp_path / "a.csv", sheet(TEXTS[:3]))
    ids = [card.id for card in link.card_set.cards]
    done = link.save(sheet(["New.", TEXTS[2], TEXTS[0], "Also new."]))
    assert texts(done) == ["New.", TEXTS[2], TEXTS[0], "Also new."]
    assert [card.id for card in done.cards[1:3]] == [ids[2], ids[0]]


def test_a_column_that_has_gone_leaves_no_stale_number(tmp_path):
    text = "name,Power,Notes\nRat,77,later\n"
    link = Linked(tmp_path / "a.csv", text, parts={"Power": "stat"})
    done = link.save("name,Might\nRat,3\n")
    assert warned(done).endswith("so they are now blank: Power.")
    assert "77" not in Typesetter(done.card_set).card(done.cards[0]).front.text
    assert not link.save("name,Might\nRat,4\n").warnings


def test_a_games_column_that_has_gone_is_named_until_it_is_back(tmp_path):
    crawl = CardSet("deck", starter_sets()[0].game)
    link = Linked(tmp_path / "monsters.csv", "name,floor,face,hp\nRat,1,1,7\n", crawl)
    for _ in range(2):
        done = link.save("name,floor,face\nRat,1,1\n")
        assert "print what they had: max_hp." in warned(done)
    assert column(done, "max_hp") == [7]
    assert not link.save("name,floor,face,hp\nRat,1,1,2\n").warnings


def test_an_import_that_lacks_a_printed_column_says_so(read):
    first = read("name,Power\nRat,7\n")
    assert "print what they had: Power." in warned(read("name\nRat\n", first.card_set))


def test_a_row_that_is_shown_again_prints_again(tmp_path, read):
    def hide(workbook):
        workbook["Deck"].row_dimensions[2].hidden = True

    rows = [["Name"], ["Rat"], ["Bat"]]
    link = Linked(tmp_path / "a.xlsx", xlsx(hide, Deck=rows))
    assert "do not print: Rat." in warned(read(xlsx(Deck=rows), link.card_set))
    assert link.save(xlsx(Deck=rows)).copies == 2
