"""Where columns break."""

import pytest

from cards.starter import starter_set
from printing.deck import Deck
from printing.flow import Book, Column
from printing.games.crawl.tables import bestiary
from printing.kit.glossary import house_rules
from printing.kit.parts import Kit
from printing.options import PrintOptions
from printing.paper import PAPERS
from printing.pdf import Pdf
from tests.printing.reading import read_pdf

BOOK = Book(PAPERS["a4"], None, columns=2)


@pytest.fixture
def places(tmp_path):
    """The page and column of some words, when they are written after some lines of text."""

    def found(lines, write, *wanted):
        column = Column(BOOK.column_width, "en", markup=True)
        for _ in range(lines):
            column.paragraph("Text.")
        write(column)
        path = tmp_path / "flow.pdf"
        Pdf("Flow", "en", BOOK.pages(column.rows), "").write(path)
        pages = read_pdf(path)
        return [
            next(
                (number, page.find(words)[0][0] > BOOK.paper.width / 2)
                for number, page in enumerate(pages)
                if words in page.text
            )
            for words in wanted
        ]

    return found


def kit_of(game):
    return Kit(Deck(starter_set(game)), PrintOptions(kit=True))


@pytest.mark.parametrize("lines", [*range(20, 42, 2), *range(66, 80, 2)])
def test_a_heading_and_a_legend_stay_with_their_whole_table(places, lines):
    kit = kit_of("crawl")
    first = [m.name for m in kit.in_play("monster") if m.number("floor") == 1]
    wanted = "Bestiary", "Die face", "Gold", "Floor 1", *first
    assert len(set(places(lines, lambda column: bestiary(kit, column), *wanted))) == 1


@pytest.mark.parametrize("lines", [0, 2, 76])
def test_a_table_is_not_split_to_even_out_the_last_page(places, lines):
    kit = kit_of("brawl")
    found = places(lines, lambda column: house_rules(kit, column), "House rules", "merchant")
    assert len(set(found)) == 1


@pytest.mark.parametrize("lines", range(56, 66))
def test_a_long_table_breaks_but_leaves_no_row_alone(places, lines):
    names = [f"Row {n:02}" for n in range(20)]
    found = places(lines, lambda column: column.table(["Name"], zip(names)), *names)
    assert all(found.count(place) > 1 for place in found)


@pytest.mark.parametrize("lines", [1, 2, 3])
def test_a_few_steps_are_not_broken(places, lines):
    steps = "First", "Second", "Third"
    assert len(set(places(lines, lambda column: column.steps(steps), *steps))) == 1
