"""A card on the screen has the number that is printed on the paper one."""

from cards.layout import Typesetter
from manager.campaign import Session
from ui.screens.controller import GameTable


def test_a_game_with_cards_left_in_the_box_numbers_the_rest_as_printed(opened):
    whole = opened.current
    boxed, *_, shown = whole.of_kind("item")
    part = whole.without_cards([boxed.id])
    table = GameTable(Session.try_game(part, {}, seed=1), opened, opened=opened)
    on_paper = Typesetter(whole, opened).card(shown).front
    assert Typesetter(part, opened).card(shown).front != on_paper
    assert table.typesetter().card(shown).front == on_paper
