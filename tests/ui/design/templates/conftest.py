import pytest

from cards.card_set import CardSet
from cards.layout.library import with_kind_template, with_template
from tests.ui.design.templates.designer import PLAIN, Designer
from ui.design import WORKSPACE


@pytest.fixture
def open_designer(qtbot, opened):
    def shown():
        made = WORKSPACE(opened)
        qtbot.addWidget(made, before_close_func=WORKSPACE.shut_down)
        made.resize(1204, 693)
        designer = Designer(made)
        made.show()
        made.activateWindow()
        qtbot.waitUntil(made.isActiveWindow)
        return designer

    return shown


@pytest.fixture
def designer(open_designer, opened):
    deck = CardSet("Deck")
    rows = ({"name": "Elf", "Side": "wood", "Cost": "2"}, {"name": "Orc", "Side": "war"})
    deck = deck.with_cards(deck.new_card("card", row) for row in rows)
    opened.edit("", with_kind_template(with_template(deck, "Plain", PLAIN), "card", "Plain"))
    opened.undo_stack.clear()
    return open_designer()
