"""The blocks of the brawl's abilities."""

from dataclasses import replace
from pathlib import Path

from cards.abilities import common
from cards.abilities.common import BEARER
from cards.abilities.declaring import (
    ABILITY,
    AMOUNT,
    ONE,
    SIGNED,
    WHO,
    amount,
    choice,
    effect,
    fact,
    group,
    head,
    lacks,
    one,
)
from cards.abilities.vocabulary import Holder, Param, Shape, Takes, Vocabulary
from cards.games.brawl.dice import COLOUR
from cards.messages import msg, nmsg, pmsg

_MONSTER_LACKS = lacks(
    "items repair", add="bonus block", forbid="skills weapons armor potions soul_kill"
)
_HERO_LACKS = lacks(change="damage gold mark poison", forbid="attack ambush")
_ROOM_LACKS = lacks(
    "hp max_hp wounds items tokens",
    "hurt sap heal change repair add forbid give take clear cleanse",
)
_HOLDERS = {
    "monster": Holder(msg("Monster"), pmsg("a monster", "it"), pmsg("a monster", "its")),
    "skill": Holder(pmsg("holder", "Skill"), msg("this hero")),
    "card": Holder(msg("Potion, spell or die"), msg("the user")),
    "weapon": Holder(msg("Weapon"), msg("the wielder")),
    "armor": Holder(msg("Armor"), msg("the wearer")),
    "room": Holder(msg("Room"), pmsg("a thing", "the room")),
    BEARER: common.BEARER_HOLDER,
}
# A hero is whatever holds a skill.
_A_HERO = "skill"
_HEROES = ("skill", "weapon", "armor", BEARER)
_MONSTER = ("monster", BEARER)
_PIECES = (*_HEROES, "monster")
_STANDING = (*_PIECES, "room")
_THROWER, _THE_MONSTER = msg("the thrower"), pmsg("a monster", "the monster")
_CHEST, _THROW, _DIE = (
    pmsg("a thing", "the chest"),
    pmsg("a thing", "this throw"),
    pmsg("a thing", "this die"),
)
_COLOUR = Param("colour", Takes.CHOICE, COLOUR, open=True)
CONDITION = Param("condition", Takes.CARD, kinds=("condition",), open=True)
HERO = Param("hero", Takes.CARD, kinds=("hero",))

_HEADS = (
    head("used", msg("when it is used"), holders=("skill", "card", "weapon"), context="throw"),
    head("ambushes", msg("as an ambush"), holders=("monster", "room")),
    head("fight_start", msg("at the start of the fight"), holders=_STANDING),
    head(
        "throws",
        msg("after {it} throws a die"),
        holders=_HEROES,
        other=_THE_MONSTER,
        names="monster",
        context="throw",
    ),
    head(
        "lands",
        msg("after any die lands"),
        holders=_STANDING,
        other=_THROWER,
        names=_A_HERO,
        context="throw",
    ),
    head(
        "hits",
        msg("when {it} hits"),
        holders=_HEROES,
        other=_THE_MONSTER,
        names="monster",
        context="lost",
    ),
    head("misses", msg("when {it} misses"), holders=_HEROES, other=_THE_MONSTER, names="monster"),
    head(
        "hit",
        msg("when a throw hits"),
        holders=(*_MONSTER, "room"),
        other=_THROWER,
        names=_A_HERO,
        context="lost",
    ),
    head(
        "missed",
        msg("when a throw misses"),
        holders=(*_MONSTER, "room"),
        other=_THROWER,
        names=_A_HERO,
    ),
    head(
        "hurt",
        msg("when {it} loses HP"),
        holders=_PIECES,
        other=msg("the source"),
        context="lost harm",
    ),
    head(
        "hurts",
        msg("when {it} hurts a hero"),
        holders=_MONSTER,
        other=msg("that hero"),
        names=_A_HERO,
        context="lost harm",
    ),
    head(
        "faints",
        msg("when any hero faints"),
        holders=_STANDING,
        other=msg("that hero"),
        names=_A_HERO,
    ),
    head(
        "round_end",
        msg("at the end of each round"),
        holders=_STANDING,
        other=_THROWER,
        names=_A_HERO,
    ),
    head("sacrifice", msg("when the party makes a sacrifice"), holders=_STANDING),
    head("dies", msg("when {it} is beaten"), holders=_MONSTER, other=_THROWER, names=_A_HERO),
    head("looted", msg("when {its} gold is taken"), holders=_MONSTER),
    head("fight_won", msg("after the fight is won"), holders=(*_HEROES, "room")),
    head(
        "action",
        msg("at any time in a fight"),
        by_option={"needing throw": msg("just after a throw")},
        shape=Shape.CHOSEN,
        holders=_HEROES,
        context="throw",
    ),
    head(
        "support",
        msg("at any time in a fight, for another hero"),
        by_option={"needing throw": msg("just after a throw, for another hero")},
        shape=Shape.CHOSEN,
        holders=_HEROES,
        other=msg("that hero"),
        names=_A_HERO,
        context="throw",
    ),
)
_WHO = (
    one("monster", _THE_MONSTER, names="monster", by_option={"at it": _HOLDERS["monster"].it}),
    one("thrower", _THROWER, names=_A_HERO),
    one("captain", msg("the captain"), names=_A_HERO),
    one("weakest", msg("the weakest wounded hero"), names=_A_HERO),
    one("strongest", msg("the hero with the most HP"), names=_A_HERO),
    one("called", msg("{hero}"), HERO, label=msg("a hero by name"), names=_A_HERO),
    group("heroes", (msg("each hero"), msg("conscious heroes")), names=_A_HERO),
    group(
        "others", (msg("each hero but the thrower"), msg("heroes but the thrower")), names=_A_HERO
    ),
)
_AMOUNTS = (
    amount("hp", msg("{whose} HP"), ONE, having=msg("{who} has {n} HP")),
    amount("max_hp", msg("{whose} max HP"), ONE),
    amount(
        "wounds",
        msg("{whose} missing HP"),
        ONE,
        having=(msg("{who} is missing {n} HP"), msg("{who} is unhurt")),
        by_option={"some": msg("{who} is wounded")},
    ),
    amount(
        "items",
        msg("the number of {whose} items"),
        ONE,
        having=(
            nmsg("{who} holds {n} item", "{who} holds {n} items", 1),
            msg("{who} holds no item"),
        ),
        by_option={"some": msg("{who} holds an item")},
    ),
    amount("damage", msg("the monster's damage"), by_option={"at it": msg("{its} damage")}),
    amount("level", msg("the monster's level"), by_option={"at it": msg("{its} level")}),
    amount(
        "gold",
        msg("the chest's gold"),
        having=(msg("the chest has {n} gold"), msg("the chest has no gold")),
    ),
    amount("souls", msg("the number of souls in the chest")),
    amount(
        "xp",
        msg("the chest's XP"),
        having=(msg("the chest has {n} XP"), msg("the chest has no XP")),
    ),
    amount("dice", msg("the number of dice left")),
    amount(
        "ring",
        msg("the value of the ring that the die lies on"),
        having=msg("the die lies on a ring worth {n}"),
    ),
    amount("met", msg("the number of earlier monsters on this floor with {ability}"), ABILITY),
)
_FACTS = (
    fact("die_is", (msg("the die is {colour}"), msg("the die is not {colour}")), _COLOUR),
    fact("rune", (msg("the rune is up"), msg("the rune is not up"))),
    fact(
        "bullseye",
        (msg("the die lies on the bullseye"), msg("the die does not lie on the bullseye")),
    ),
    fact("armed", (msg("the throw uses a weapon"), msg("the throw uses no weapon"))),
    fact("guarded", (msg("the throw is guarded"), msg("the throw is not guarded"))),
    fact("boss", (msg("the monster is a final boss"), msg("the monster is not a final boss"))),
    fact(
        "facing",
        (msg("the monster is {monster}"), msg("the monster is not {monster}")),
        Param("monster", Takes.CARD, kinds=("monster", "boss", "merchant")),
    ),
)
_GAINS = {
    "gold": (
        msg("{subject} gains {n} gold", subject=_CHEST),
        msg("{subject} loses {n} gold", subject=_CHEST),
    ),
    "souls": (
        nmsg("{subject} gains {n} soul", "{subject} gains {n} souls", 1, subject=_CHEST),
        nmsg("{subject} loses {n} soul", "{subject} loses {n} souls", 1, subject=_CHEST),
    ),
    "xp": (
        msg("{subject} gains {n} XP", subject=_CHEST),
        msg("{subject} loses {n} XP", subject=_CHEST),
    ),
}
_RESOURCE = choice(
    "what", {"gold": pmsg("stat", "gold"), "souls": pmsg("stat", "souls"), "xp": pmsg("stat", "XP")}
)
_CHANGED = {
    "mark": (
        msg("later throws at {who} deal {n} more"),
        msg("later throws at {who} gain {n} less from marks"),
    ),
    "poison": (
        msg("{who} loses {n} HP each round from now on"),
        msg("{who} loses {n} HP less to poison each round"),
    ),
}
_DAMAGE = pmsg("stat", "damage")
_LASTING = choice(
    "stat",
    {
        "damage": _DAMAGE,
        "max_hp": pmsg("stat", "max HP"),
        "gold": pmsg("stat", "gold"),
        "mark": pmsg("stat", "mark"),
        "poison": pmsg("stat", "poison"),
    },
)
_EFFECTS = (
    effect(
        "hurt",
        msg("hurt"),
        msg("{who} loses {n} HP"),
        WHO,
        AMOUNT,
        by_option={"self, hp(self)": msg("{who} loses all HP")},
    ),
    effect(
        "sap",
        msg("hurt, but leave 1 HP"),
        msg("{who} loses {n} HP, but keeps at least 1"),
        WHO,
        AMOUNT,
    ),
    effect("heal", msg("heal"), msg("{who} heals {n} HP"), WHO, AMOUNT),
    effect("revive", msg("wake the fainted"), msg("each fainted hero wakes with {n} HP"), AMOUNT),
    effect("gain", msg("gain or lose"), _GAINS["gold"], _RESOURCE, SIGNED, by_option=_GAINS),
    effect(
        "change",
        msg("change a stat for good"),
        (msg("{whose} {stat} rises by {n}"), msg("{whose} {stat} falls by {n}")),
        WHO,
        _LASTING,
        SIGNED,
        by_option=_CHANGED,
    ),
    effect(
        "repair",
        msg("repair or wear armor"),
        (msg("{whose} armor regains {n} durability"), msg("{whose} armor loses {n} durability")),
        WHO,
        SIGNED,
    ),
    effect(
        "boost",
        msg("change this throw's damage"),
        (
            msg("{subject} deals {n} more", subject=_THROW),
            msg("{subject} deals {n} less", subject=_THROW),
        ),
        SIGNED,
        context="throw",
    ),
    effect(
        "double",
        msg("double this die"),
        msg("{subject} is worth double", subject=_DIE),
        context="throw",
    ),
    effect(
        "multiply",
        msg("multiply this throw"),
        msg("{subject} deals {n} times as much", subject=_THROW),
        AMOUNT,
        context="throw",
    ),
    effect(
        "lucky",
        msg("set this die's least worth"),
        msg("{subject} counts as at least {n}, even on a miss", subject=_DIE),
        AMOUNT,
        context="throw",
    ),
    effect(
        "spoil",
        msg("spoil this throw"),
        msg("{subject} is a miss", subject=_THROW),
        context="throw",
    ),
    effect(
        "guard",
        msg("guard this throw"),
        msg("a miss with this throw hurts nobody"),
        context="throw",
    ),
    effect(
        "reroll",
        msg("throw again"),
        msg("{subject} is taken back and made again", subject=_THROW),
        context="throw",
    ),
    effect(
        "recover",
        msg("keep this die"),
        msg("{subject} is not used up", subject=_DIE),
        context="throw",
    ),
    effect(
        "pierce",
        msg("pierce"),
        msg("{subject} ignores toughness and caps", subject=_THROW),
        context="throw",
    ),
    effect(
        "unbind",
        msg("lift throw conditions"),
        msg("the room's and the monster's throw conditions are lifted"),
    ),
    effect("regain", msg("bring a die back"), msg("the {colour} die may be thrown again"), _COLOUR),
    effect("snatch", msg("take a die away"), msg("the {colour} die counts as thrown"), _COLOUR),
    effect(
        "surrender",
        msg("end the fight"),
        msg("the monster gives up its gold without a fight, and spare dice give no souls"),
        by_option={
            "at it": msg("{it} gives up its gold without a fight, and spare dice give no souls")
        },
    ),
    effect(
        "discard",
        msg("use this item up"),
        msg("this item is used up"),
        shapes=Shape.PASSING,
        holders=("weapon", "armor"),
    ),
)
_ADDED = {
    "toughness": (msg("throws at {who} deal {n} less"), msg("throws at {who} deal {n} more")),
    "bonus": (msg("{whose} throws deal {n} more"), msg("{whose} throws deal {n} less")),
    "block": (msg("{whose} armor blocks {n} more"), msg("{whose} armor blocks {n} less")),
}
_STAT = choice(
    "stat",
    {
        "damage": _DAMAGE,
        "toughness": pmsg("stat", "toughness"),
        "bonus": pmsg("stat", "throw bonus"),
        "block": pmsg("stat", "block"),
    },
)
_FORBIDDEN = {
    "attack": msg("{who} deals no damage on a miss"),
    "ambush": msg("{who} cannot ambush"),
    "skills": msg("{who} cannot use skills"),
    "weapons": msg("{who} cannot use weapons"),
    "armor": msg("{who} cannot use armor"),
    "potions": msg("{who} cannot use potions"),
    "heal": msg("{who} cannot heal"),
    "soul_kill": msg("{who} cannot kill at once with a soul die"),
}
_DEED = choice(
    "what",
    {
        "attack": pmsg("forbid", "attacking"),
        "ambush": pmsg("forbid", "ambushing"),
        "skills": pmsg("forbid", "skills"),
        "weapons": pmsg("forbid", "weapons"),
        "armor": pmsg("forbid", "armor"),
        "potions": pmsg("forbid", "potions"),
        "heal": pmsg("forbid", "healing"),
        "soul_kill": pmsg("forbid", "killing with a soul die"),
    },
)
_HOLDING = (
    effect(
        "add",
        msg("add to a stat"),
        (msg("{who} has +{n} {stat}"), msg("{who} has −{n} {stat}")),
        WHO,
        _STAT,
        SIGNED,
        by_option=_ADDED,
    ),
    effect("forbid", msg("forbid"), _FORBIDDEN["attack"], WHO, _DEED, by_option=_FORBIDDEN),
    effect(
        "require", msg("add a throw condition"), msg("every throw must meet {condition}"), CONDITION
    ),
    effect("ban", msg("ban a die"), msg("the {colour} die cannot be used"), _COLOUR),
    effect(
        "favour", msg("make a die worth double"), msg("the {colour} die is worth double"), _COLOUR
    ),
    effect("void", msg("make a ring a miss"), msg("ring {n} is a miss"), AMOUNT),
    effect("shrink", msg("make the outer rings misses"), msg("rings up to {n} are misses"), AMOUNT),
    effect("cap", msg("cap a throw's damage"), msg("no throw deals more than {n}"), AMOUNT),
)

VOCABULARY = Vocabulary(
    (
        *_HEADS,
        *_EFFECTS,
        *(replace(block, shapes=Shape.HOLDING, holders=frozenset(_STANDING)) for block in _HOLDING),
        *common.BLOCKS,
        *_WHO,
        *_AMOUNTS,
        *_FACTS,
    ),
    _HOLDERS,
    {
        **common.ROUND,
        "fight": nmsg("Once a fight.", "Up to {n} times a fight.", 1),
        **common.FLOOR_AND_GAME,
    },
    {"attack": pmsg("tag", "attack"), "throw": pmsg("tag", "throw"), **common.TAGS},
    Path(__file__).parent,
    {"": msg("One token is removed at the end of each round.")},
    msg("A hero keeps these tokens from fight to fight."),
    {
        "monster": _MONSTER_LACKS,
        "room": _ROOM_LACKS,
        **dict.fromkeys(("skill", "card", "weapon", "armor"), _HERO_LACKS),
    },
)
