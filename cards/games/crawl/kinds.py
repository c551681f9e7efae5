"""The crawl's kinds of card and its house rules."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cards.games.crawl.story import STORY
from cards.games.crawl.vocabulary import VOCABULARY
from cards.games.spec import GameSpec, Offer
from cards.messages import InputError, msg, pmsg
from cards.model import Abilities, Card, Choice, Field, FieldType, Flag, Kind, Option, Whole
from cards.model.grid import Grid, Symbol

MAX_POTIONS = 6

FLOOR = Field("floor", msg("Floor"), Whole(1, 99), icon="3d-stairs", required=True)
FACE = Field(
    "face",
    msg("Die face"),
    Whole(1, 6),
    help=msg("The roll that picks this entry on its floor."),
    icon="perspective-dice-six-faces-random",
    required=True,
)
MAX_HP = Field("max_hp", msg("Max HP"), Whole(1, 999), 2, icon="hearts", required=True)
SKILL = Field(
    "skill", msg("Skill"), Whole(0, 6), 2, msg("Hits on a roll of this or less."), "bullseye"
)
DAMAGE = Field("damage", msg("Damage"), Whole(), 1, icon="broadsword")
ARMOR = Field("armor", msg("Armor"), Whole(), icon="checked-shield")
RANGE = Field("range", msg("Range"), Whole(1, 99), icon="bow-arrow")
MAX_MAGIC = Field("max_magic", msg("Max magic"), Whole(), 2, icon="magic-swirl")
RED = Field("red", msg("Red potions"), Whole(0, MAX_POTIONS), 1, icon="health-potion")
BLUE = Field("blue", msg("Blue potions"), Whole(0, MAX_POTIONS), 1, icon="magic-potion")
GOLD = Field("gold", msg("Gold"), Whole(0, 999), icon="two-coins")
HP_RISE = Field(
    "hp_rise", msg("HP rise"), Whole(), 2, msg("Max HP gained on leaving a floor."), "upgrade"
)
PRICE = Field("price", msg("Price"), Whole(0, 999), 1, icon="two-coins")
_EFFECTS = Field("effects", msg("Effects"), Abilities("event"), "nothing")
_HABITS = Field("habits", msg("Habits"), Abilities("monster"))
_ABILITIES = Field("abilities", msg("Abilities"), Abilities("hero"))
_MONSTER = (SKILL, DAMAGE, RANGE, GOLD, _HABITS)
_GUARDS = Field(
    "guards",
    msg("Guards"),
    Choice(
        (
            Option("exit", msg("The exit")),
            Option("key", msg("The key")),
            Option("nothing", msg("Nothing")),
        )
    ),
    help=msg("It starts there, and that cannot be used until it is slain."),
    icon="padlock",
)
_TERRAIN = (
    Field("symbol", msg("Symbol"), Symbol(), help=msg("Stands for it in a map."), required=True),
    Field(
        "barrier",
        msg("Barrier"),
        Choice(
            (
                Option("none", msg("Open, like floor")),
                Option("gap", msg("Only flyers cross it")),
                Option("solid", msg("Solid, like a wall")),
            )
        ),
    ),
    Field(
        "cost",
        msg("Detour"),
        Whole(),
        help=msg("How many more steps a monster will take to go round it."),
        icon="path-distance",
    ),
    Field("abilities", msg("Abilities"), Abilities("square")),
)

# On an item, 0 leaves the hero's stat alone.
_ITEM_STATS = (
    replace(SKILL, default=0),
    replace(DAMAGE, default=0),
    ARMOR,
    replace(RANGE, type=Whole()),
    replace(MAX_MAGIC, default=0),
    replace(RED, default=0),
    replace(BLUE, default=0),
)

KINDS = (
    Kind(
        "hero",
        msg("Hero"),
        msg("Heroes"),
        "visored-helm",
        (
            replace(MAX_HP, default=8),
            SKILL,
            DAMAGE,
            ARMOR,
            RANGE,
            MAX_MAGIC,
            RED,
            BLUE,
            GOLD,
            HP_RISE,
            _ABILITIES,
        ),
    ),
    Kind(
        "monster",
        msg("Monster"),
        msg("Monsters"),
        "ogre",
        (FLOOR, FACE, MAX_HP, *_MONSTER),
    ),
    Kind("item", msg("Item"), msg("Items"), "swap-bag", (FLOOR, PRICE, *_ITEM_STATS, _ABILITIES)),
    Kind("event", msg("Event"), msg("Events"), "uncertainty", (FLOOR, FACE, _EFFECTS)),
    Kind(
        "treasure",
        msg("Treasure"),
        msg("Treasures"),
        "open-treasure-chest",
        (FLOOR, FACE, _EFFECTS),
    ),
    Kind(
        "map",
        msg("Map"),
        msg("Maps"),
        "treasure-map",
        (Field("front", msg("Front"), Grid()), Field("back", msg("Back"), Grid())),
    ),
    Kind(
        "boss",
        msg("Boss"),
        msg("Bosses"),
        "crowned-skull",
        (FLOOR, _GUARDS, replace(MAX_HP, default=6), *_MONSTER),
    ),
    Kind("minion", msg("Minion"), msg("Minions"), "imp", (replace(MAX_HP, default=1), *_MONSTER)),
    Kind("terrain", msg("Terrain"), pmsg("plural", "Terrain"), "wolf-trap", _TERRAIN),
)

SETTINGS = (
    Field("floors", msg("Floors"), Whole(1, 99), 4, msg("Leaving this floor wins.")),
    Field(
        "monster_dice",
        msg("Monster dice"),
        Whole(0, 99),
        7,
        msg("The most monsters that stand on the board."),
    ),
    Field(
        "turn_cards",
        msg("Turn map cards"),
        Flag(),
        True,
        msg("Each map card may be laid out with a half turn."),
    ),
    Field(
        "lasting_wounds",
        msg("Lasting wounds"),
        Flag(),
        help=msg("A monster stays wounded when you aim at another."),
    ),
    Field(
        "wide_fireball",
        msg("Wide fireball"),
        Flag(),
        help=msg("One fireball burns every monster in reach."),
    ),
    Field("wait", msg("Waiting"), Flag(), help=msg("The hero may spend an action doing nothing.")),
    Field(
        "ask_on_ties",
        msg("Ask on ties"),
        Flag(),
        help=msg("The player picks among a monster's equally short routes."),
    ),
    Field(
        "spells",
        msg("Spells"),
        Abilities("hero"),
        "fireball, healing",
        msg("Every hero has these."),
    ),
)


def _fit(type: FieldType, cards: Sequence[Card]) -> FieldType:
    if not isinstance(type, Grid):
        return type
    return replace(type, own="".join(terrain_by_symbol(cards)))


def terrain_by_symbol(cards: Iterable[Card]) -> dict[str, Card]:
    """Of two with one symbol, the later is played."""
    found = {}
    for card in cards:
        if card.kind == "terrain":
            with suppress(InputError):  # `check` reports it
                found[Symbol().clean(card.text("symbol"))] = card
    return found


SPEC = GameSpec(
    "crawl",
    msg("Nine-Card Crawl"),
    msg("One hero against a dungeon, on nine cards."),
    KINDS,
    SETTINGS,
    Offer.PLAY | Offer.BOT | Offer.SIMULATION | Offer.STARTER | Offer.KIT | Offer.REFEREE,
    Path(__file__).parent,
    VOCABULARY,
    _fit,
    story=STORY,
)
