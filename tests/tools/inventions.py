"""A starter set with abilities of its own, which between them cause every event of a rule."""

import tomllib

from cards.abilities import read_definitions
from cards.model import spell
from cards.sets import with_definitions

CRAWL = """
[ability.venom]
name = "Venom"
"name@zh" = "毒牙"
icon = "fangs"
sentence = "Its bite may give {n} Poison."
tags = ["poison"]
rules = ["when hits if roll <= 4: give(other, poison, n)"]

[status.poison]
fades = true
most = 4
rules = ["when turn_end: hurt(self, 1)"]

[status.slime]
lasts = true
rules = ["when entered: give(other, poison, 1)"]

[ability]
dodge.rules = ["before hurt if roll <= 3: prevent(lost)"]
leech.rules = ["when hits if roll <= 4: heal(self, lost)", "when hits if chosen: push(other, 1)"]
hasten.rules = ["when kills limit 2 a floor: act_again, change(self, max_hp, 1)"]
riposte.rules = ["when attacked limit 1 a round: attack(other, 3, 1)"]
shout.rules = ["action limit 1 a floor: hurt(monsters, 1)"]
frost.rules = ["spell(3): hurt(other, power), give(other, poison, 1)"]
charm.rules = ["when hurt: heal(self, 2), discard"]
split.rules = ["when dies: summon(Blob, self), cover(self, 0, slime, 1), reshape(self, Spikes)"]
mend.rules = ["when turn_end if wounds(self) > 0 limit 2 a floor: heal(self, 1)"]
moult.rules = ["when hurt: transform(self, Blob)"]
spikes.rules = ["when entered if roll <= 3: hurt(other, n)"]
trapdoor.rules = ["when used limit 1 a game: fall(floor)"]
fizzle.rules = ["when appears: hurt(self, 1)", "when dies: summon(Spark, self)"]
spark.rules = ["when used: summon(Spark, hero)"]
"""
BRAWL = """
[status.burn]
name = "Burn"
"name@zh" = "灼烧"
fades = true
rules = ["when round_end: hurt(self, 1)"]

[ability]
ignite.rules = ["when hits if roll < 5: give(other, burn, n)", "when hits if chosen: heal(self, 1)"]
rally.rules = ["action limit 1 a fight: heal(heroes, 1), regain(red)"]
dodge.rules = ["before hurt if roll <= 3: prevent(lost)"]
brittle.rules = ["when hurt: change(self, max_hp, 1), discard"]
grab.rules = ["when missed if roll <= 3: snatch(red)", "when missed: give(other, burn, 1)"]
draught.rules = ["when fight_start: gain(gold, 1)"]
"""
# For each kind: its list, and the abilities that its cards get in turn.
GIVEN = {
    "crawl": {
        "hero": ("abilities", ["dodge, leech, leech, hasten, riposte, frost, shout"]),
        "item": ("abilities", ["charm", ""]),
        "monster": ("habits", ["venom(2)", "split", "mend", "moult"]),
        "event": ("effects", ["", "", "trapdoor", "", "spark", ""]),
    },
    "brawl": {
        "hero": ("red", ["ignite(2), rally, dodge"]),
        "monster": ("abilities", ["grab", "dodge"]),
        "armor": ("abilities", ["brittle"]),
        "condition": ("abilities", ["draught"]),
    },
}
ADDED = {
    "crawl": [
        ("minion", {"name": "Blob", "max_hp": 1}),
        ("minion", {"name": "Spark", "max_hp": 1, "gold": 0, "habits": "fizzle"}),
        ("boss", {"name": "Slime King", "floor": 1, "max_hp": 3, "habits": "split, venom(1)"}),
        ("terrain", {"name": "Spikes", "symbol": "T", "cost": 2, "abilities": "spikes(1)"}),
    ],
    "brawl": [],
}


def with_inventions(cards):
    document = tomllib.loads({"crawl": CRAWL, "brawl": BRAWL}[cards.game])
    cards = with_definitions(cards, read_definitions(cards.lexicon.vocabulary, document))
    for kind, (field, words) in GIVEN[cards.game].items():
        for place, card in enumerate(cards.of_kind(kind)):
            listed = spell([*card.abilities(field), words[place % len(words)]])
            cards = cards.with_edit(card.id, {field: listed})
    added = (cards.new_card(kind, values, values["name"]) for kind, values in ADDED[cards.game])
    cards = cards.with_cards(added)
    for card in cards.of_kind("map") if cards.of_kind("terrain") else ():
        cards = cards.with_edit(card.id, {"front": card.text("front").replace("...", ".T.", 1)})
    return cards
