"""One cause gives one warning, which names the card."""

from dataclasses import replace

import pytest

from cards.card_set import CardSet
from cards.layout import Layout, Typesetter
from cards.layout.library import with_kind_template, with_template
from cards.layout.problems import Fault
from cards.layout.templates.template import Element, Template
from cards.model import MemoryAssets
from cards.starter import starter_set
from manager.check import check_set
from printing.deck import Deck
from printing.job import prepare
from printing.options import PrintOptions


def warnings(card_set):
    """The check and the print agree on how many there are."""
    found = check_set(card_set, MemoryAssets())
    printed = prepare(Deck(card_set), PrintOptions()).findings
    assert [each.code for each in printed if isinstance(each, Fault)] == [
        each.code for each in found
    ]
    return found


def deck(count=9, name="deck", **fields):
    blank = CardSet(name)
    values = ({"name": f"Card {n}", "text": "Draw.", **fields} for n in range(1, count + 1))
    return blank.with_cards([blank.new_card("card", each) for each in values])


@pytest.mark.parametrize(
    ("kind", "field", "value"),
    [("monster", "max_hp", 100), ("hero", "max_hp", 99), ("item", "price", 300)],
)
def test_a_number_too_large_for_its_track_is_told_of_its_card(kind, field, value):
    crawl = starter_set("crawl")
    card = crawl.edited(crawl.of_kind(kind)[1], {field: value})
    (finding,) = warnings(crawl.with_cards([card]))
    assert (finding.code, finding.card_id, finding.field) == ("overflow", card.id, field)
    assert finding.message.text().startswith(f"{card.name}: A track")


def test_a_character_in_the_sets_name_blames_no_card():
    (finding,) = warnings(deck(name="deck \U00013000"))
    assert (finding.card_id, finding.message.text()[:17]) == (None, "Set's name: These")


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"template": "gear"}, "bad-template"),
        ({"back_art": "back.png"}, "missing-art"),
        ({"text": "Pay {zork}."}, "unknown-icon"),
    ],
)
def test_a_fault_that_many_cards_share_names_the_first_few(fields, code):
    cards = deck(**fields)
    (finding,) = warnings(cards)
    assert (finding.code, finding.card_id) == (code, cards.cards[0].id)
    assert finding.message.text().startswith("Card 1, Card 2, Card 3 and 6 more: ")
    assert finding.others == tuple(card.id for card in cards.cards[1:])


def test_a_lost_folder_is_one_fault_and_a_few_lost_pictures_are_named_each():
    def said(count):
        cards = deck(count)
        cards = cards.with_cards([cards.edited(c, {"art": f"{c.name}.png"}) for c in cards.cards])
        return [finding.message.text() for finding in warnings(cards)]

    assert said(2) == [f"Card {n}: The picture “Card {n}.png” is missing." for n in (1, 2)]
    assert said(9) == [
        "Card 1, Card 2, Card 3 and 6 more: Their pictures are missing, such as “Card 1.png”."
    ]


def test_an_element_too_near_the_edge_is_one_fault_whatever_it_says():
    template = Template((Element("text", 0, 0, 40, 10, "[name]"),))
    cards = with_kind_template(with_template(deck(2), "edge", template), "card", "edge")
    (finding,) = warnings(cards)
    assert finding.message.text().startswith("Card 1, Card 2: “Card 1” is within")


def test_a_missing_script_is_one_fault_and_different_faults_stay_apart():
    cards = deck(4)
    texts = ("ภาษา", "ไทย", "{zork}", "{zurk}")
    edited = [cards.edited(card, {"text": t}) for card, t in zip(cards.cards, texts, strict=True)]
    names = [each.message.text().partition(":")[0] for each in warnings(cards.with_cards(edited))]
    assert names == ["Card 1, Card 2", "Card 3", "Card 4"]


@pytest.mark.parametrize(
    ("kind", "heading"), [("item", "Shop"), ("event", "Events:"), ("treasure", "Treasure:")]
)
def test_a_shop_that_runs_over_goes_on_under_its_own_heading_alone(kind, heading):
    crawl = starter_set("crawl")
    first = crawl.of_kind(kind)[0]
    crawl = crawl.with_cards([replace(first, id=f"more-{n}") for n in range(4)])
    shop = next(p for p in Typesetter(crawl).deck(Layout.NINE) if p.key == "crawl-shop/1")
    headings = ["Shop", "Events:", "Treasure:"]
    assert [each for each in headings if each in shop.front.text] == headings
    assert [each for each in headings if each in shop.back.text] == [heading]
