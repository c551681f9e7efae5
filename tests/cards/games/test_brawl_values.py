import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.assets import game_icons
from cards.card_set import CardSet
from cards.games.brawl import (
    Room,
    RoomMap,
    Target,
    map_faults,
    parse_rooms,
    place_rooms,
    spell_rooms,
)
from cards.layout.games.brawl.target import target_drawing
from cards.messages import InputError
from cards.starter import starter_set


def target(**settings):
    return Target.of(CardSet("set", "brawl").with_settings(settings).rules)


def test_a_map_is_read_however_it_is_typed():
    typed = "a -> b,c； b: Trap（weak  hand）→ 商人\r\n\nc treasure(3)>shop"
    assert RoomMap().clean(typed) == (
        "A plain > B C\nB trap(weak hand) > merchant\nC treasure(3) > merchant"
    )


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (";", "1 to 24 rooms"),
        ("A > B", "“B”, which is no room"),
        ("A; a", "“A” is given twice"),
        ("merchant", "given twice"),
        ("A; B cave", "Line 2 of the map: “cave” is not one of"),
        ("A trap", r"A trap\(blind\) > merchant"),
        ("A treasure(much)", "not a number"),
        ("A trap(blind > B", "Write a room like this"),
    ],
)
def test_a_faulty_map_says_how_to_mend_it(typed, said):
    with pytest.raises(InputError, match=said):
        RoomMap().clean(typed)


@given(st.lists(st.sets(st.sampled_from([*"ABCDE", "merchant"])), min_size=5, max_size=5))
def test_any_graph_is_kept_and_placed_and_a_sound_one_flows_one_way(exits):
    rooms = tuple(Room(n, exits=tuple(sorted(to))) for n, to in zip("ABCDE", exits, strict=True))
    assert parse_rooms(spell_rooms(rooms)) == rooms
    places = place_rooms(rooms)
    assert len(set(places.values())) == 6
    if not map_faults(rooms):
        assert all(places[room.name][0] < places[to][0] for room in rooms for to in room.exits)


def test_b10_zones_go_by_the_dies_centre():
    usual = target()
    along = [usual.zone_at(0, -y) for y in (0, 19, 20, 53, 54, 155, 156, 190, 191)]
    assert along == ["bullseye", "bullseye", "5", "5", "4", "2", "1", "1", "off"]
    assert [usual.zone_at(h.x, h.y) for h in usual.hazards] == ["bone"] * 4 + ["hole"] * 3
    assert target(bones=0, holes=0).zones == (*"12345", "bullseye", "off")


@given(st.integers(1, 9), st.integers(0, 8), st.integers(0, 6), st.integers(2, 50))
def test_any_target_has_a_spot_in_each_zone_and_hazards_inside_it(rings, bones, holes, bullseye):
    made = target(rings="1 " * rings, bones=bones, holes=holes, bullseye_size=bullseye)
    assert all(made.zone_at(*made.spot_in(zone, 3)) == zone for zone in made.zones)
    for _, x, y, radius in made.hazards:
        assert made.bullseye_radius + radius < math.hypot(x, y) < made.radius - radius


def test_the_target_is_drawn_at_its_true_size_with_the_sets_values():
    drawing = target_drawing(target(rings="2，4 8", bullseye_value=25, target_diameter=300))
    assert (drawing.width, drawing.height) == (300, 300)
    assert drawing.text.split() == ["2", "4", "8", "25"]


def test_every_icon_exists():
    named = (*starter_set("brawl").lexicon.by_id.values(), *starter_set("brawl").spec.kinds)
    icons = {each.icon for each in named} | {c.text("icon") for c in starter_set("brawl").cards}
    assert icons <= game_icons().keys()
