"""A crawl of one small floor, which plays in a millisecond or two."""

import tomllib

from cards.abilities import read_definitions
from cards.card_set import CardSet
from cards.sets import with_definitions
from cards.story import read_story

MAPS = ("<../#.#", "L.K/#.#", "#.#/S.L", "#.#/L.>")
MONSTERS = ("Rat", "Bat", "Newt", "Toad", "Crab", "Moth")
ABILITIES = """
ability.loud = {name = "Loud", "name@zh" = "吵闹"}
ability.unused = {}

[ability.venom]
"name@zh" = "毒牙"
rules = ["when hits if roll <= 5 limit 3 a floor: give(other, poison, n), gain(gold, -1)"]

[status.poison]
"name@zh" = "毒"
fades = true
most = 5
rules = ["when turn_end: hurt(self, 1)"]
"""
STORY = """
name = "Errand"
defeats = 2
ending = [{id = "home", title = "Home"}]

[[chapter]]
id = "porch"
title = "Porch"
script = ["when floor_start: win"]
rewards = [{gold = 7}]
link = [{to = "den"}, {to = "attic", needs = ["ladder"]}]

[[chapter]]
id = "den"
title = "Den"
link = [{to = "home"}]

[[chapter]]
id = "attic"
title = "Attic"
"""


def small_crawl(name="small", **settings):
    blank = CardSet(name, "crawl", id=name).with_settings({"floors": 1, "turn_cards": False})
    open_maps = (rows.replace("#", ".") for rows in MAPS)
    rows = [
        ("hero", {"name": "Ann", "max_hp": 5, "skill": 3, "red": 0, "blue": 0, "max_magic": 0}),
        ("item", {"name": "Tonic", "floor": 1, "price": 2, "red": 1}),
        ("item", {"name": "Relic", "floor": 1, "price": 99}),
        *(("map", {"name": f"M{n}", "front": m, "back": m}) for n, m in enumerate(open_maps)),
    ]
    for face, monster in enumerate(MONSTERS, 1):
        place = {"floor": 1, "face": face}
        rows += [
            ("monster", {"name": monster, **place, "max_hp": 2, "skill": 2, "gold": 1}),
            ("event", {"name": f"Event {face}", **place, "effects": "nothing"}),
            ("treasure", {"name": f"Hoard {face}", **place, "effects": "gold(1)"}),
        ]
    cards = (blank.new_card(kind, values, values["name"].lower()) for kind, values in rows)
    return blank.with_cards(cards).with_settings(settings)


def with_tyrant(cards):
    """The Toad, made far too strong."""
    return cards.with_edit("toad", {"max_hp": 9, "skill": 6, "damage": 5, "range": 4})


def with_story(cards):
    """A chapter that is won at once, one that is played, and one that never opens."""
    return cards.with_story(read_story(tomllib.loads(STORY), "errand"))


def with_abilities(cards):
    """The Rat has venom, and the Bat a reminder."""
    definitions = read_definitions(cards.lexicon.vocabulary, tomllib.loads(ABILITIES))
    cards = with_definitions(cards, definitions).with_edit("rat", {"habits": "venom(2)"})
    return cards.with_edit("bat", {"habits": "loud"})
