from cards.layout import Bitmap, Shape, Typesetter
from tests.ui.design.own_deck.walk import GOLD, NIGHT, build


def test_a_full_art_deck_is_made_from_a_spreadsheet(window, dialogs, tmp_path):
    designer = build(window, dialogs, tmp_path)
    cards = designer.stored
    assert [kind.name for kind in cards.spec.kinds] == ["creature", "place", "spell", "token"]
    assert [e.stroke for e in designer.front if e.content == "[name]"] == [NIGHT]
    for language, title in (("en", "Sky Whale"), ("zh", "云鲸")):
        deck = Typesetter(cards, window.opened, language).deck()
        assert title in deck[0].front.text
        assert [finding for card in deck for finding in card.findings] == []
    assert [card.front.cut for card in deck] == ["card"] * 6 + ["round"] * 3
    for card, cost in zip(deck, (5, 2, 3, 1, 4, 2), strict=False):
        shapes = [item for item, _ in card.front.leaves() if isinstance(item, Shape)]
        assert sum(s.outline.name == "round-star" and s.fill == GOLD for s in shapes) == cost
        for side in (card.front, card.back):
            assert any(isinstance(item, Bitmap) for item, _ in side.leaves())
