"""Free-form decks, for the table and the statistics."""

from cards.card_set import CardSet
from cards.sets.kinds import with_kind_column

HEADINGS = ("name", "quantity", "Type", "Cost", "Power", "icon", "text")
DUEL = (
    ("Cellar Rat", 4, "Creature", 1, 1, "rat", "When it dies, draw a card."),
    ("Soot Bat", 3, "Creature", 2, 1, "bat", "Flying."),
    ("Gate Warden", 4, "Creature", 2, 2, "visored-helm", "Foes must attack it first."),
    ("Moor Wolf", 4, "Creature", 3, 3, "wolf-head", "+1 Power for each other wolf."),
    ("Cave Troll", 2, "Creature", 5, 5, "troll", "Heals at the end of each turn."),
    ("Old Wyrm", 1, "Creature", 7, 8, "dragon-head", "Flying. Burns every other creature."),
    ("Spark", 3, "Spell", 1, "", "lightning-arc", "Deal 2 damage."),
    ("Second Sight", 2, "Spell", 2, "", "crystal-ball", "Look at your top three cards."),
    ("Firestorm", 3, "Spell", 4, "", "fireball", "Deal 3 damage to each creature."),
    ("Mending", 2, "Spell", 3, "", "health-potion", "Gain 5 life."),
    ("Rune Blade", 2, "Relic", 3, 2, "broadsword", "Its bearer has +2 Power."),
    ("Oak Shield", 2, "Relic", 4, 1, "round-shield", "Prevent 1 damage each turn."),
    ("Deep Well", 8, "Land", "", "", "well", "Turn it to pay 1."),
)


def deck_of(rows, name="deck"):
    blank = CardSet(name)
    return blank.with_cards(blank.new_card("card", r, f"id-{n:03}") for n, r in enumerate(rows))


def duel():
    """13 cards in 40 copies."""
    return deck_of((dict(zip(HEADINGS, row, strict=True)) for row in DUEL), "Duel")


KINDS_SHEET = (
    ("name", "Type", "Type@zh", "Cost", "Rarity", "Unique", "text", "quantity"),
    ("Wolf", "Creature", "生物", "2", "Common", "x", "Bites twice.", "3"),
    ("Bear", "Creature", "生物", "4", "Rare", "", "Sleeps.", "2"),
    ("Fireball", "Spell", "法术", "3", "Common", "", "Deal 3 damage.", "3"),
    ("Frost", "spell", "法术", "1", "Rare", "", "Freeze a creature.", "1"),
    ("Gold", "Token", "标记", "", "", "", "", "6"),
)


def kinds_set():
    """Three kinds of the designer's own, one of them round tokens. A card's id is its name."""
    headings, *rows = KINDS_SHEET
    blank = CardSet("Mine", id="mine", kind_templates={"token": "round-token"})
    cards = (blank.new_card("card", dict(zip(headings, r, strict=True)), r[0]) for r in rows)
    return with_kind_column(blank.with_cards(cards), "Type")
