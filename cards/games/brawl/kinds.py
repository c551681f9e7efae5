"""The brawl's kinds of card."""

from dataclasses import replace
from pathlib import Path

from cards.games.brawl.rooms import RoomMap
from cards.games.brawl.settings import SETTINGS
from cards.games.brawl.story import STORY
from cards.games.brawl.vocabulary import VOCABULARY
from cards.games.spec import GameSpec, Offer
from cards.messages import msg, pmsg
from cards.model import Abilities, Choice, Decimal, Field, Kind, Option, Text, Whole
from cards.model.names import CardName

# The kinds that the merchant sells, from one deck. A hero has `<kind>_slots` for each.
GEAR = ("weapon", "armor", "potion")

_MAX_HP = Field("max_hp", msg("Max HP"), Whole(1, 999), 6, icon="hearts", required=True)
_LEVEL = Field("level", msg("Level"), Whole(1, 4), icon="rank-3", required=True)
_DAMAGE = Field(
    "damage", msg("Damage"), Whole(), 1, msg("What a miss costs the thrower."), "broadsword"
)
_GOLD = Field("gold", msg("Gold"), Whole(0, 999), 1, icon="two-coins")
_ABILITIES = Field("abilities", msg("Abilities"), Abilities("monster"))
_PRICE = Field("price", msg("Price"), Whole(0, 999), 2, msg("At 0 it is free."), "two-coins")
_EFFECTS = Field("effects", msg("Effects"), Abilities("card"), "strike(2)")
_KEY = Field(
    "key",
    msg("Short name"),
    Text(translatable=False),
    help=msg("What other cards call it, as in throw(blind). Its name works too."),
)
_SKILL = Abilities("skill")
_SKILLS = msg("Skills")
_SLOTS = msg("Slots")

_HERO = (
    replace(_MAX_HP, default=9),
    Field("red_name", msg("Red skill's name"), Text(), group=_SKILLS),
    Field("red", msg("Red skill"), _SKILL, "strike(1)", group=_SKILLS),
    Field("green_name", msg("Green skill's name"), Text(), group=_SKILLS),
    Field("green", msg("Green skill"), _SKILL, "heal(1)", group=_SKILLS),
    Field("blue_name", msg("Blue skill's name"), Text(), group=_SKILLS),
    Field("blue", msg("Blue skill"), _SKILL, "guard", group=_SKILLS),
    Field("weapon_slots", msg("Weapon slots"), Whole(0, 3), 1, icon="battle-axe", group=_SLOTS),
    Field("armor_slots", msg("Armor slots"), Whole(0, 3), 1, icon="breastplate", group=_SLOTS),
    Field("potion_slots", msg("Potion slots"), Whole(0, 3), 1, icon="round-potion", group=_SLOTS),
)
_WEAPON = (
    _PRICE,
    Field("bonus", msg("Bonus"), Whole(), 1, msg("Added to a throw's damage."), "broadsword"),
    Field("throw", msg("Throw condition"), CardName(), help=msg("Applies whenever it is used.")),
    Field("effects", msg("On a hit"), Abilities("weapon")),
)
_ARMOR = (
    _PRICE,
    Field("block", msg("Block"), Whole(1, 99), 1, msg("Taken off each hurt."), "checked-shield"),
    Field("durability", msg("Durability"), Whole(1, 99), 2, msg("How often it blocks."), "anvil"),
    Field("abilities", msg("Abilities"), Abilities("armor")),
)
_TIMING = Choice((Option("fight", msg("After a throw")), Option("after", msg("After a fight"))))
_SPELL = (
    Field("cost", msg("XP cost"), Whole(), 4, icon="round-star"),
    Field("timing", msg("When"), _TIMING),
    _EFFECTS,
)
_CONDITION = (
    _KEY,
    Field(
        "difficulty",
        msg("Difficulty"),
        Decimal(0, 10, 0.5),
        2.0,
        msg("How much it spoils a throw in the thrower model. 0 is not at all."),
        "stairs-goal",
    ),
    Field(
        "abilities",
        msg("Abilities"),
        Abilities("room"),
        help=msg("Held by each room that names this card."),
    ),
)
_DIE = (
    _KEY,
    Field("rune_faces", msg("Rune faces"), Whole(0, 6), 3, icon="rune-stone"),
    replace(_EFFECTS, help=msg("Fired by the die's rune.")),
)

KINDS = (
    Kind("hero", msg("Hero"), msg("Heroes"), "visored-helm", _HERO),
    Kind(
        "monster",
        msg("Monster"),
        msg("Monsters"),
        "ogre",
        (_LEVEL, _MAX_HP, _DAMAGE, _GOLD, _ABILITIES),
    ),
    Kind(
        "boss",
        msg("Boss"),
        msg("Bosses"),
        "crowned-skull",
        (replace(_MAX_HP, default=30), replace(_DAMAGE, default=4), _ABILITIES),
    ),
    Kind(
        "merchant",
        msg("Merchant"),
        msg("Merchants"),
        "goblin-head",
        (
            replace(_LEVEL, default=4),
            replace(_MAX_HP, default=30),
            replace(_DAMAGE, default=5),
            replace(_GOLD, default=10),
            replace(_ABILITIES, default="regenerate(1), soulproof"),
        ),
    ),
    Kind("weapon", msg("Weapon"), msg("Weapons"), "battle-axe", _WEAPON),
    Kind("armor", msg("Armor"), pmsg("plural", "Armor"), "breastplate", _ARMOR),
    Kind(
        "potion",
        msg("Potion"),
        msg("Potions"),
        "round-potion",
        (_PRICE, replace(_EFFECTS, default="heal(3)")),
    ),
    Kind("spell", msg("Spell"), msg("Spells"), "spell-book", _SPELL),
    Kind(
        "map",
        msg("Map"),
        msg("Maps"),
        "treasure-map",
        (Field("front", msg("Front"), RoomMap()), Field("back", msg("Back"), RoomMap())),
    ),
    Kind("condition", msg("Throw condition"), msg("Throw conditions"), "throwing-ball", _CONDITION),
    Kind("die", msg("Special die"), msg("Special dice"), "dice-fire", _DIE),
)

SPEC = GameSpec(
    "brawl",
    msg("Bullseye Brawl"),
    msg("A party throws dice at a target."),
    KINDS,
    SETTINGS,
    Offer.PLAY | Offer.BOT | Offer.SIMULATION | Offer.STARTER | Offer.KIT | Offer.REFEREE,
    Path(__file__).parent,
    VOCABULARY,
    story=STORY,
)
