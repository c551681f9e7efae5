"""Plain sets whose cards are easy to find and measure on a page."""

from cards.card_set import CardSet
from cards.layout.library import with_kind_template, with_template
from cards.layout.templates.template import Element, Template

POKER = (63.5, 88.9)
FRONT, BACK = (0, 0, 255), (255, 0, 0)


def template(width, height, back=True):
    def side(colour, words):
        return (
            Element("shape", 0, 0, width, height, fill=colour),
            Element("shape", 4, 4, width - 8, height - 8, fill="#ffffff"),
            Element("text", 5, 6, width - 10, 10, words, align="centre"),
        )

    behind = side("#ff0000", "B-[name]") if back else ()
    return Template(side("#0000ff", "F-[name]"), behind, width, height)


def plain_set(*cards, name="Plain"):
    """A card is its fields. Its template is `poker`, `backless`, `mini`, `wide` or `huge`."""
    card_set = CardSet(name, version="2.1")
    for key, shape in {
        "poker": POKER,
        "backless": (*POKER, False),
        "mini": (41, 63),
        "wide": POKER[::-1],
        "huge": (250, 300),
    }.items():
        card_set = with_template(card_set, key, template(*shape))
    kind = card_set.spec.kinds[0].name
    card_set = with_kind_template(card_set, kind, "poker")
    return card_set.with_cards(
        card_set.new_card(kind, {"name": f"c{number:03}", **fields}, f"id{number}")
        for number, fields in enumerate(cards)
    )


def numbered(count):
    return plain_set(*[{}] * count)


def trims(page, size=POKER):
    """Where the cards of this size lie, found by the white panel 4 mm inside each."""
    return [box.inset(-4) for box in page.walk().boxes(size[0] - 8, size[1] - 8)]
