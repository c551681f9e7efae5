import json
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cards.assets import FONTS, game_icon, game_icons
from cards.card_set import CardSet
from cards.layout import Bitmap, GlyphRun, Shape, Typesetter, template_names
from cards.layout.fonts.files import font_names
from cards.layout.games.free.pieces import PIECES
from cards.layout.library import find_template, with_kind_template, with_template, without_template
from cards.layout.templates.column_roles import guess_roles
from cards.layout.templates.properties import FIELDS, TYPES, dump_template, read_template
from cards.layout.templates.template import Element, Template
from cards.messages import InputError
from cards.model import MemoryAssets, Picture
from cards.starter import starter_set


def deck(*rows, template=None):
    cards = CardSet("Deck")
    cards = cards.with_cards(cards.new_card("card", row) for row in rows)
    if template:
        cards = with_kind_template(with_template(cards, "Mine", template), "card", "Mine")
    return cards


def words(content, **style):
    return Element("text", 5, 5, 50, 60, content, **style)


def first(cards, assets=None, **options):
    return Typesetter(cards, assets, **options).card(cards.cards[0])


def of_type(drawing, kind):
    return [item for item, _ in drawing.leaves() if isinstance(item, kind)]


def png(assets, size):
    file = BytesIO()
    Image.new("RGB", (size, size), "red").save(file, "PNG")
    return str(Picture("red.png", assets.add_asset(file.getvalue())))


def test_fields_flow_into_a_template_in_each_language():
    template = Template(
        (words("[name] [#number]/[#count] [#set] v[#version]\nCost: [Cost [gold]]"),)
    )
    cards = deck(
        {"name": "Rat", "name@zh": "鼠", "Cost [gold]": "007"}, {"name": "Bat"}, template=template
    )
    assert first(cards).front.text == "Rat 1/2 Deck v1 Cost: 007"
    assert first(cards, language="zh").front.text.startswith("鼠")
    assert "Cost" not in Typesetter(cards).deck()[1].front.text


def test_a_value_is_never_read_as_a_binding_and_a_name_never_as_markup():
    cards = deck(
        {"name": "*A* {hp}", "text": "[#set] *b"}, template=Template((words("[name]\n**[text]**"),))
    )
    runs = of_type(first(cards).front, GlyphRun)
    assert [(run.text, "Bold" in run.face.name) for run in runs] == [
        ("*A* {hp}", False),
        ("[#set] *b", True),
    ]


@pytest.mark.parametrize(
    ("test", "value", "shown"),
    [
        ("filled", "", ["2", "10", "Rare"]),
        ("empty", "", ["", "0"]),
        ("equals", "rare", ["Rare"]),
        ("equals", "2.0", ["2"]),
        ("differs", "2", ["", "0", "10", "Rare"]),
        ("contains", "AR", ["Rare"]),
        ("at-least", "3", ["10"]),
        ("at-most", "2", ["0", "2"]),
    ],
)
def test_visibility_follows_a_field(test, value, shown):
    values = ["", "0", "2", "10", "Rare"]
    cards = deck(
        *({"n": n} for n in values),
        template=Template((words("x", when="n", test=test, value=value),)),
    )
    assert [
        n for n, card in zip(values, Typesetter(cards).deck(), strict=True) if card.front.text
    ] == shown


def test_colour_follows_a_field():
    template = Template((Element("shape", fill="[Side]"),), colours=(("Sea", "#000080"),))
    cards = deck(
        *({"Side": side} for side in ("sea", "#123", "Elf", "Orc", "Elf")), template=template
    )
    sea, typed, elf, orc, again = (
        of_type(c.front, Shape)[0].fill for c in Typesetter(cards).deck()
    )
    assert (sea, typed) == ("#000080", "#112233")
    assert orc != elf == again


def test_a_card_overrides_its_kinds_template():
    cards = deck(
        {"name": "A"}, {"name": "B", "template": "Small"}, template=Template((words("usual"),))
    )
    cards = with_template(cards, "Small", Template((words("own"),), width=41, height=63))
    assert [(c.front.text, c.width, c.back) for c in Typesetter(cards).deck()] == [
        ("usual", 63.5, None),
        ("own", 41, None),
    ]
    assert Typesetter(without_template(cards, "Small")).deck()[1].front.text == "usual"


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"text": "word " * 900}, "overflow", "text"),
        ({"text": "ก"}, "missing-glyph", "text"),
        ({"text": "{no-such}"}, "unknown-icon", "text"),
        ({"icon": "no-such"}, "unknown-icon", "icon"),
        ({"art": "lost.png"}, "missing-art", "art"),
        ({"back_art": "lost.png"}, "missing-art", "back_art"),
        ({"template": "Gone"}, "bad-template", "template"),
    ],
)
def test_a_fault_is_reported_with_its_card_and_field(fields, code, field):
    cards = deck({"name": "Rat", **fields})
    (finding,) = Typesetter(cards).findings()
    assert (finding.code, finding.card_id, finding.field) == (code, cards.cards[0].id, field)
    assert finding.message.text().startswith("Rat: ")


@pytest.mark.parametrize(
    ("element", "codes"),
    [
        (Element("text", 0, 0, 63.5, 88.9, "x", align="centre", valign="middle"), []),
        (Element("text", 2.5, 20, 30, 10, "x"), ["safe-zone"]),
        (Element("text", 4, 4, 55, 6, "x", turn=45), ["safe-zone"]),
        (words("x", font="Gone"), ["missing-font"]),
        (words("[nothing]"), ["bad-template"]),
        (Element("map", content="[name]"), ["bad-map"]),
    ],
)
def test_a_fault_in_the_template_is_reported(element, codes):
    assert [
        f.code for f in first(deck({"name": "Rat"}, template=Template((element,)))).findings
    ] == codes


@pytest.mark.parametrize(("pixels", "codes"), [(149, ["low-dpi"]), (151, [])])
def test_art_under_150_dpi_is_reported(pixels, codes):
    assets = MemoryAssets()
    cards = deck(
        {"art": png(assets, pixels)},
        template=Template((Element("picture", 5, 5, 25.4, 25.4, "[art]"),)),
    )
    assert [f.code for f in first(cards, assets).findings] == codes


def test_each_card_has_its_own_art_and_a_wordless_one_is_centred():
    assets = MemoryAssets()
    printed = Typesetter(
        deck({"name": "A", "art": png(assets, 8)}, {"art": png(assets, 9)}), assets
    ).deck()
    assert [of_type(card.front, Bitmap)[0].raster.width for card in printed] == [8, 9]
    [(art, matrix)] = [leaf for leaf in printed[0].front.leaves() if isinstance(leaf[0], Bitmap)]
    assert matrix.apply(*art.box.centre) == pytest.approx(printed[0].front.box.centre)


def test_rows_that_have_no_room_are_reported():
    rows = Element(
        "rows",
        5,
        5,
        50,
        30,
        order="name",
        rows=3,
        children=(Element("text", content="[name]", height=5),),
    )
    printed = first(deck(*({"name": name} for name in "AFEDCB"), template=Template((rows,))))
    assert printed.front.text == "B C D E"
    assert [f.message.text() for f in printed.findings] == ["A: 1 row does not fit on the card."]


def test_the_fingerprint_follows_the_look_alone():
    cards = deck({"name": "A", "text": "x"}, {"name": "B"})
    card = cards.cards[0]
    before = first(cards).fingerprint
    moved = replace(cards, version="2", cards=cards.cards[::-1], fonts={"Unused": "0" * 24})
    assert Typesetter(moved, bleed=3).card(card).fingerprint == before
    assert first(cards.with_edit(card.id, {"quantity": 3})).fingerprint == before
    assert first(cards.with_edit(card.id, {"text": "y"})).fingerprint != before
    assert first(with_kind_template(cards, "card", "words")).fingerprint != before


def test_columns_are_placed_by_what_they_hold():
    rows = (
        {
            "name": f"N{n}",
            "ID": str(n),
            "Mana": "2",
            "Power": f"+{n}",
            "Type": "Elf",
            "Lore": "Old",
            "Artist": f"A{n}",
        }
        for n in range(3)
    )
    cards = deck(*rows)
    roles = guess_roles(cards)
    assert (roles.serial, roles.cost, roles.stats, roles.groups, roles.flavour) == (
        "ID",
        "Mana",
        ("Power",),
        ("Type",),
        "Lore",
    )
    for name in set(template_names(cards)) - {"picture", *PIECES}:
        printed = first(with_kind_template(cards, "card", name))
        assert all(value in printed.front.text for value in ("N0", "2", "+0", "Elf", "Old", "A0"))
        assert not printed.findings


def test_a_column_added_later_shows_in_a_template_made_earlier():
    cards = deck({"name": "A", "text": "x"})
    cards = with_template(cards, "automatic", find_template(cards, "automatic"))
    assert (
        "Rarity: mythic"
        in first(cards.with_edit(cards.cards[0].id, {"Rarity": "mythic"})).front.text
    )


def test_each_bundled_icon_is_found_by_itself():
    names = list(game_icons())
    assert all(game_icon(name) == game_icons()[name] for name in (*names[::200], names[-1]))
    assert game_icon(names[0][:-1]) is None


def test_a_back_that_prints_no_field_still_follows_its_cards_colour_and_conditions():
    back = (Element("shape", fill="[Tint]"), Element("shape", fill="#000000", when="Rare"))
    rows = ({"Tint": "#ff0000"}, {"Tint": "#0000ff"}, {"Tint": "#0000ff", "Rare": "yes"})
    cards = deck(*rows, template=Template((words("a"),), back))
    fills = [[s.fill for s in of_type(card.back, Shape)] for card in Typesetter(cards).deck()]
    assert fills == [["#ff0000"], ["#0000ff"], ["#0000ff", "#000000"]]


def test_own_fonts_and_icons_are_used():
    assets = MemoryAssets()
    data = (FONTS / "DejaVuSans.ttf").read_bytes()
    (name,) = font_names(data)
    digest = assets.add_asset(data)
    cards = deck({"text": "a{coin}中"}, template=Template((words("[text]", font=name),)))
    cards = replace(
        cards, fonts={name: digest}, icons={"coin": Picture.parse(png(assets, 8)).digest}
    )
    printed = first(cards, assets)
    assert name == "DejaVu Sans"
    assert [run.face.name for run in of_type(printed.front, GlyphRun)] == [
        digest,
        "wqy-microhei.ttc",
    ]
    assert len(of_type(printed.front, Bitmap)) == 1
    assert not printed.findings


@pytest.mark.parametrize("game", ["crawl", "brawl"])
@pytest.mark.parametrize("main", ["en", "zh"])
def test_a_stored_copy_of_each_built_in_template_prints_the_same(game, main):
    cards = starter_set(game)
    cards = replace(cards, cards=tuple({card.kind: card for card in cards.cards}.values()))
    copied = cards
    for name in template_names(cards, shared=True):
        stored = dump_template(find_template(cards, name), main)
        copied = replace(copied, templates={**copied.templates, name: stored})
    for language in ("en", "zh"):
        one, other = (Typesetter(s, language=language).deck("cards") for s in (cards, copied))
        assert [(c.front, c.back) for c in one] == [(c.front, c.back) for c in other]


def test_the_manuals_example_prints():
    manual = (Path(__file__).parents[3] / "docs/reference/templates.md").read_text(encoding="utf-8")
    template = read_template(json.loads(manual.split("```json")[1].split("```")[0]))
    printed = first(deck({"name": "Anne", "Faction": "pirate", "Cost": "2"}, template=template))
    assert (printed.front.text, printed.findings) == ("Anne of pirate 2", ())


JUNK = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        0.2,
        7,
        1e30,
        float("nan"),
        "",
        "x",
        "[name]",
        "[",
        "#12",
        "{[name]}",
        "die",
        [],
        {},
    ]
)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(list(TYPES)),
            st.dictionaries(st.sampled_from([*FIELDS, "children", "content@zh"]), JUNK, max_size=3),
        ),
        max_size=3,
    )
)
def test_a_stored_template_prints_or_is_reported_whatever_it_holds(elements):
    data = {"front": [{**values, "type": kind} for kind, values in elements]}
    cards = replace(deck({"name": "7", "template": "Odd"}), templates={"Odd": data})
    printed = first(cards)
    try:
        read_template(data)
    except InputError:
        assert [finding.code for finding in printed.findings] == ["bad-template"]
    assert printed.width == 63.5


def test_a_side_with_too_many_parts_keeps_the_first_and_says_so():
    track = Element("track", 5, 5, 50, 70, "200", size=6)
    fits, over = (first(deck({}, template=Template((track,) * n))) for n in (7, 200))
    assert over.front.text == fits.front.text
    said = [" ".join(str(each.message) for each in card.findings) for card in (fits, over)]
    assert ["at most 1500 parts" in each for each in said] == [False, True]


def test_a_message_quotes_the_words_and_not_their_markup():
    cards = deck({"text": "{hp} **Heal** " + "much " * 900}, template=Template((words("[text]"),)))
    assert "“Heal much much" in str(first(cards).findings[0].message)
