"""The Depths on paper."""

from cards.layout import Layout, Shape, Typesetter
from cards.layout.templates.parts import MORE_ICON
from cards.starter import starter_set

DEPTHS = starter_set("depths")


def icons(side):
    return [item.outline.name for item, _ in side.leaves() if isinstance(item, Shape)]


def named(name):
    return next(card for card in DEPTHS.cards if card.name == name)


def test_its_monsters_stand_in_the_sea_and_their_sayings_are_set_off_in_chinese():
    front = Typesetter(DEPTHS, language="zh").card(named("Moray")).front
    assert "ship-wreck" in icons(front)
    assert "——血没止住" in "".join(front.text.split())


def test_a_row_points_to_more_rules_though_its_name_leaves_no_room():
    pocket = named("Dead Man's Pocket")

    def books(cards):
        table = Typesetter(cards).deck(Layout.NINE, [pocket.id])[0]
        return icons(table.back).count(MORE_ICON)

    assert books(DEPTHS) == books(DEPTHS.with_edit(pocket.id, {"name": "Pocket"})) > 0
