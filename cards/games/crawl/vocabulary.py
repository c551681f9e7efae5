"""The blocks of the crawl's abilities."""

from dataclasses import replace
from pathlib import Path

from cards.abilities import common
from cards.abilities.common import BEARER
from cards.abilities.declaring import (
    ABILITY,
    AMOUNT,
    ONE,
    PLACE,
    SIGNED,
    STATUS,
    WHO,
    Words,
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
from cards.messages import msg, nmsg, pmsg
from cards.model import Choice, Option
from cards.model.grid import SQUARES

MONSTER_KINDS = ("monster", "minion", "boss")
_THE_HERO = msg("the hero")
_PURSE = "magic max_magic red blue"
_MONSTER_LACKS = lacks(_PURSE, change="max_magic", forbid="cast")
_HERO_LACKS = lacks("transform banish", add="regeneration", allow="flee keep_distance hunt")
# Tokens come to a square by `cover` alone.
_SQUARE_LACKS = lacks(
    _PURSE,
    "hp max_hp skill damage armor range gold wounds items has is is_hero",
    "hurt strike attack heal give change add forbid allow",
    "push pull jump swap warp scatter transform banish",
)
_HOLDERS = {
    "monster": Holder(msg("Monster"), pmsg("a monster", "it"), pmsg("a monster", "its")),
    "hero": Holder(msg("Hero or item"), _THE_HERO),
    "square": Holder(msg("Square"), pmsg("a thing", "this square")),
    "event": Holder(msg("Event or treasure"), _THE_HERO),
    BEARER: common.BEARER_HOLDER,
}
# A monster may be made to attack another, so only the hero's foe is certain.
_FOE = {"hero": "monster"}
_PIECES = ("monster", "hero", BEARER)
_STANDING = (*_PIECES, "square")
_HERO, _MONSTER, _SQUARE = (("hero", BEARER), ("monster", BEARER), ("square", BEARER))
_TARGET, _PIECE = msg("the target"), msg("that piece")
_THAT_MONSTER = pmsg("a monster", "that monster")
_RANGE = replace(AMOUNT, optional=True)
MONSTER = Param("monster", Takes.CARD, kinds=MONSTER_KINDS)
TERRAIN = Param(
    "terrain",
    Takes.CARD,
    Choice(tuple(Option(s.name, s.label) for s in SQUARES.values() if s.symbol in ".#~^C")),
    ("terrain",),
)
_CHANGING = {
    "skill": pmsg("stat", "skill"),
    "damage": pmsg("stat", "damage"),
    "armor": pmsg("stat", "armor"),
    "range": pmsg("stat", "range"),
}
_MAX_HP, _MAX_MAGIC = pmsg("stat", "max HP"), pmsg("stat", "max magic")

_HEADS = (
    head(
        "hits", msg("when {it} hits"), holders=_STANDING, other=_TARGET, names=_FOE, context="lost"
    ),
    head("misses", msg("when {it} misses"), holders=_STANDING, other=_TARGET, names=_FOE),
    head(
        "attacks",
        msg("after {it} attacks"),
        holders=_STANDING,
        other=_TARGET,
        names=_FOE,
        context="lost",
    ),
    head(
        "attacked",
        msg("after {it} is attacked"),
        holders=_PIECES,
        other=msg("the attacker"),
        names=_FOE,
        context="lost",
    ),
    head(
        "hurt",
        msg("when {it} loses HP"),
        holders=_PIECES,
        other=msg("the source"),
        context="lost harm",
    ),
    head(
        "dies",
        msg("when {it} is slain"),
        holders=_MONSTER,
        other=msg("the slayer"),
        context="lost harm",
    ),
    head(
        "kills",
        msg("when {it} slays a monster"),
        holders=_PIECES,
        other=pmsg("a monster", "the slain monster"),
        names="monster",
        context="lost harm",
    ),
    head("turn_start", msg("at the start of {its} turn"), holders=_PIECES),
    head("turn_end", msg("at the end of {its} turn"), holders=_PIECES),
    head("round_end", msg("at the end of each round"), holders=_STANDING),
    head("floor_start", msg("at the start of each floor"), holders=_STANDING),
    head("appears", msg("when {it} appears"), holders=("monster",)),
    head(
        "steps",
        msg("when {it} takes a step"),
        holders=_PIECES,
        other=pmsg("a thing", "the square just left"),
        names="square",
        context="step",
    ),
    head("casts", msg("when {it} casts a spell"), holders=_HERO, other=_TARGET, names=_FOE),
    head("drinks", msg("when {it} drinks a potion"), holders=_HERO),
    head("bought", msg("when {it} gets this item"), holders=("hero",)),
    head(
        "entered",
        msg("when a piece stops on {it}"),
        holders=_SQUARE,
        other=_PIECE,
        by_option={"at the bearer": msg("when a piece stops on a square with these tokens")},
    ),
    head(
        "opened",
        msg("when {subject} tries to open {it}", subject=_THE_HERO),
        holders=_SQUARE,
        other=_THE_HERO,
        names="hero",
    ),
    head("used", msg("when it is rolled"), holders=("event",)),
    head(
        "action",
        (msg("as an action"), msg("as an action on a monster within {n} squares")),
        _RANGE,
        by_option={
            "within 1": msg("as an action on an adjacent monster"),
            "within 99": msg("as an action on a monster in sight"),
        },
        shape=Shape.CHOSEN,
        holders=_HERO,
        other=_THAT_MONSTER,
        names="monster",
    ),
    head(
        "spell",
        (msg("as a spell"), msg("as a spell on a monster within {n} squares")),
        _RANGE,
        by_option={
            "within 1": msg("as a spell on an adjacent monster"),
            "within 99": msg("as a spell on a monster in sight"),
        },
        shape=Shape.CHOSEN,
        holders=_HERO,
        other=_THAT_MONSTER,
        names="monster",
        context="power",
    ),
    head(
        "throw",
        msg("as an action on a square up to {n} away"),
        AMOUNT,
        by_option={
            "within 1": msg("as an action on an adjacent square"),
            "within 99": msg("as an action on a square in sight"),
        },
        shape=Shape.CHOSEN,
        holders=_HERO,
        other=pmsg("a thing", "that square"),
        names="square",
    ),
)


def _no_monster(words: Words, reach: str = "") -> dict[str, Words]:
    """Where the holder or the place is no monster, none is left out as "other"."""
    return {f"{reach}at the hero": words, f"{reach}at a thing": words}


_MONSTERS = (msg("each monster"), msg("monsters"))
_OTHER_MONSTERS = (msg("each other monster"), msg("other monsters"))
_WHO = (
    one("hero", _THE_HERO, names="hero"),
    one("nearest", pmsg("a monster", "the nearest monster in {its} sight"), names="monster"),
    group("monsters", _OTHER_MONSTERS, names="monster", by_option=_no_monster(_MONSTERS)),
    group(
        "near",
        (msg("each piece within {n} squares of {it}"), msg("pieces within {n} squares of {it}")),
        AMOUNT,
        by_option={
            "within 0 at the bearer": (
                msg("any piece on a square with these tokens"),
                msg("pieces on this square"),
            ),
            "within 0 at a thing": (msg("any piece on {it}"), msg("pieces on this square")),
            "within 1 at a thing": (
                msg("each piece on or next to {it}"),
                msg("pieces on or next to {it}"),
            ),
            "within 1": (msg("each piece next to {it}"), msg("pieces next to {it}")),
            "within 99 at a thing": (msg("each piece"), msg("pieces")),
            "within 99": (msg("each other piece"), msg("other pieces")),
        },
    ),
    group(
        "around",
        (
            msg("each other monster within {n} squares of {place}"),
            msg("other monsters within {n} squares of {place}"),
        ),
        PLACE,
        AMOUNT,
        names="monster",
        by_option={
            "within 1": (msg("each monster next to {place}"), msg("monsters next to {place}")),
            "within 1 at a thing": (
                msg("each monster on or next to {place}"),
                msg("monsters on or next to {place}"),
            ),
            "within 99": _OTHER_MONSTERS,
            **_no_monster(_MONSTERS, "within 99 "),
            **_no_monster(
                (
                    msg("each monster within {n} squares of {place}"),
                    msg("monsters within {n} squares of {place}"),
                )
            ),
        },
    ),
    group(
        "seen",
        (msg("each monster in {its} sight"), msg("monsters in {its} sight")),
        names="monster",
    ),
    group(
        "kin",
        (msg("each other monster with {ability}"), msg("other monsters with {ability}")),
        ABILITY,
        names="monster",
        by_option=_no_monster((msg("each monster with {ability}"), msg("monsters with {ability}"))),
    ),
    group(
        "passed",
        (
            msg("each monster next to both ends of that step (diagonals count)"),
            msg("monsters next to both ends of that step (diagonals count)"),
        ),
        context="step",
        names="monster",
    ),
    group(
        "blast",
        (msg("the spell's target"), msg("targets of the spell")),
        context="power other",
        names="monster",
    ),
)
_STATS = (
    amount("hp", msg("{whose} HP"), ONE, having=msg("{who} has {n} HP")),
    amount("max_hp", msg("{whose} max HP"), ONE),
    amount(
        "skill", msg("{whose} skill"), ONE, by_option={"when always": msg("{whose} base skill")}
    ),
    amount(
        "damage", msg("{whose} damage"), ONE, by_option={"when always": msg("{whose} base damage")}
    ),
    amount(
        "armor",
        msg("{whose} armor"),
        ONE,
        having=(msg("{who} has {n} armor"), msg("{who} has no armor")),
        by_option={"when always": msg("{whose} base armor")},
    ),
    amount(
        "range", msg("{whose} range"), ONE, by_option={"when always": msg("{whose} base range")}
    ),
    amount(
        "magic",
        msg("{whose} magic"),
        ONE,
        having=(msg("{who} has {n} magic"), msg("{who} has no magic")),
    ),
    amount("max_magic", msg("{whose} max magic"), ONE),
    amount(
        "gold",
        msg("{whose} gold"),
        ONE,
        having=(msg("{who} has {n} gold"), msg("{who} has no gold")),
    ),
    amount("red", msg("the number of {whose} red potions"), ONE),
    amount("blue", msg("the number of {whose} blue potions"), ONE),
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
    amount(
        "wounds",
        msg("{whose} missing HP"),
        ONE,
        having=(msg("{who} is missing {n} HP"), msg("{who} is unhurt")),
        by_option={"some": msg("{who} is wounded")},
    ),
    amount(
        "distance",
        msg("{its} distance from {who}"),
        ONE,
        having=nmsg("{it} is {n} square from {who}", "{it} is {n} squares from {who}", 1),
        by_option=dict.fromkeys(("= 1", "<= 1", "< 2"), msg("{it} is next to {who}")),
    ),
    amount(
        "named",
        msg("the number of copies of {monster} in play"),
        MONSTER,
        having=(
            nmsg("{n} {monster} is in play", "{n} copies of {monster} are in play", 1),
            msg("no {monster} is in play"),
        ),
    ),
    amount("power", msg("the spell's power"), context="power"),
)
_FACTS = (
    fact("sees", (msg("{it} sees {who}"), msg("{it} does not see {who}")), ONE),
    fact("is_hero", (msg("{who} is the hero"), msg("{who} is not the hero")), ONE),
    fact("is", (msg("{who} is {monster}"), msg("{who} is not {monster}")), ONE, MONSTER),
    fact(
        "has_key",
        (
            msg("{subject} has the key", subject=_THE_HERO),
            msg("{subject} does not have the key", subject=_THE_HERO),
        ),
    ),
    fact(
        "on",
        (msg("{who} stands on {terrain}"), msg("{who} does not stand on {terrain}")),
        ONE,
        TERRAIN,
    ),
)
_GAINS = {
    "gold": (
        msg("{subject} gains {n} gold", subject=_THE_HERO),
        msg("{subject} loses {n} gold", subject=_THE_HERO),
    ),
    "magic": (
        msg("{subject} gains {n} magic", subject=_THE_HERO),
        msg("{subject} loses {n} magic", subject=_THE_HERO),
    ),
    "red": (
        nmsg(
            "{subject} gains {n} red potion",
            "{subject} gains {n} red potions",
            1,
            subject=_THE_HERO,
        ),
        nmsg(
            "{subject} loses {n} red potion",
            "{subject} loses {n} red potions",
            1,
            subject=_THE_HERO,
        ),
    ),
    "blue": (
        nmsg(
            "{subject} gains {n} blue potion",
            "{subject} gains {n} blue potions",
            1,
            subject=_THE_HERO,
        ),
        nmsg(
            "{subject} loses {n} blue potion",
            "{subject} loses {n} blue potions",
            1,
            subject=_THE_HERO,
        ),
    ),
}
_ALL_GOLD = (
    msg("{subject} doubles their gold", subject=_THE_HERO),
    msg("{subject} loses all gold", subject=_THE_HERO),
)
_RESOURCE = choice(
    "what",
    {
        "gold": pmsg("stat", "gold"),
        "magic": pmsg("stat", "magic"),
        "red": pmsg("stat", "red potions"),
        "blue": pmsg("stat", "blue potions"),
    },
)
_SKILL, _DAMAGE = Param("skill", Takes.AMOUNT), Param("damage", Takes.AMOUNT)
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
        "strike",
        msg("strike, against armor"),
        msg("{who} takes {n} damage, reduced by armor"),
        WHO,
        AMOUNT,
    ),
    effect(
        "attack",
        msg("attack, with a roll"),
        msg("{it} attacks {who} with skill {skill} and damage {damage}"),
        WHO,
        _SKILL,
        _DAMAGE,
    ),
    effect("heal", msg("heal"), msg("{who} heals {n} HP"), WHO, AMOUNT),
    effect(
        "gain",
        msg("gain or lose"),
        _GAINS["gold"],
        _RESOURCE,
        SIGNED,
        by_option={**_GAINS, "gold, gold(hero)": _ALL_GOLD},
    ),
    effect(
        "change",
        msg("change a stat for good"),
        (
            msg("{whose} {stat} permanently rises by {n}"),
            msg("{whose} {stat} permanently falls by {n}"),
        ),
        WHO,
        choice("stat", {**_CHANGING, "max_hp": _MAX_HP, "max_magic": _MAX_MAGIC}),
        SIGNED,
    ),
    effect(
        "push",
        msg("push"),
        nmsg("{who} is pushed {n} square away", "{who} is pushed {n} squares away", 1),
        WHO,
        AMOUNT,
    ),
    effect(
        "pull",
        msg("pull"),
        nmsg("{who} is pulled {n} square closer", "{who} is pulled {n} squares closer", 1),
        WHO,
        AMOUNT,
    ),
    effect(
        "jump",
        msg("jump"),
        msg("{who} jumps to a free square next to {place}"),
        WHO,
        PLACE,
        by_option={"at a thing": msg("{who} jumps onto {place}, or else next to it")},
    ),
    effect(
        "swap", msg("change places"), msg("{it} changes places with {who}"), ONE, holders=_PIECES
    ),
    effect(
        "warp",
        msg("teleport to a kind of square"),
        msg("{who} is moved to the next free {terrain} in reading order"),
        WHO,
        TERRAIN,
    ),
    effect(
        "scatter",
        msg("teleport at random"),
        msg("{who} is moved to a random free square"),
        ONE,
        rolls=3,
    ),
    effect(
        "summon",
        msg("summon"),
        msg("one {monster} appears next to {place}"),
        MONSTER,
        PLACE,
        by_option={
            "again": msg("{times} copies of {monster} appear next to {place}"),
            "when dies self": msg("one {monster} appears in {its} place"),
            "at a thing": msg("one {monster} appears on or next to {place}"),
        },
    ),
    effect(
        "call",
        msg("summon by a roll"),
        msg("a monster rolled on floor {n}'s table appears next to {place}"),
        PLACE,
        AMOUNT,
        rolls=1,
        by_option={
            "floor": msg("a monster rolled on this floor's table appears next to {place}"),
            "again": msg(
                "{times} monsters, each rolled on floor {n}'s table, appear next to {place}"
            ),
        },
    ),
    effect(
        "respawn",
        msg("bring a monster back"),
        msg("a slain monster returns to a lair on the hero's map card"),
    ),
    effect("transform", msg("transform"), msg("{who} turns into {monster}"), WHO, MONSTER),
    effect("banish", msg("banish"), msg("{who} leaves the board, and drops no gold"), WHO),
    effect(
        "cover",
        msg("put tokens on squares"),
        msg("each square up to {reach} away from {place} gains {n} {status}"),
        PLACE,
        Param("reach", Takes.AMOUNT),
        STATUS,
        AMOUNT,
        by_option={
            "within 0 at a thing": msg("{place} gains {n} {status}"),
            "within 0": msg("{whose} square gains {n} {status}"),
            "within 1 at a thing": msg("{place} and those next to it each gain {n} {status}"),
            "within 1": msg("{whose} square and those next to it each gain {n} {status}"),
            "within 99": msg("every square gains {n} {status}"),
        },
    ),
    effect(
        "reshape",
        msg("change a square"),
        msg("{whose} square becomes {terrain}"),
        PLACE,
        TERRAIN,
        by_option={"at a thing": msg("{place} becomes {terrain}")},
    ),
    effect(
        "steal",
        msg("steal an item"),
        msg("{it} steals the hero's newest item (until slain)"),
        holders=_MONSTER,
    ),
    effect(
        "discard",
        msg("use this item up"),
        msg("this item is used up"),
        shapes=Shape.PASSING,
        holders=("hero",),
    ),
    effect("act_again", msg("act again"), msg("{subject} takes another action", subject=_THE_HERO)),
    effect(
        "fall",
        msg("send to a floor"),
        msg("{subject} is sent to floor {n}", subject=_THE_HERO),
        AMOUNT,
        by_option={"floor + 1": msg("{subject} is sent to the next floor", subject=_THE_HERO)},
    ),
)
_ADDED = {
    "steps": (
        nmsg("{who} takes {n} more step a turn", "{who} takes {n} more steps a turn", 1),
        nmsg("{who} takes {n} fewer step a turn", "{who} takes {n} fewer steps a turn", 1),
    ),
    "dice": (
        nmsg(
            "{who} attacks with {n} more die, and keeps the best",
            "{who} attacks with {n} more dice, and keeps the best",
            1,
        ),
        nmsg(
            "{who} attacks with {n} fewer die, but at least one",
            "{who} attacks with {n} fewer dice, but at least one",
            1,
        ),
    ),
    "regeneration": (
        msg("{who} heals {n} HP instead of moving when wounded"),
        msg("{who} regenerates {n} HP less"),
    ),
    "resistance": (
        nmsg(
            "{who} gains {n} fewer token of each harmful status",
            "{who} gains {n} fewer tokens of each harmful status",
            1,
        ),
        msg("{who} has {n} less resistance"),
    ),
}
_STAT = choice(
    "stat",
    {
        **_CHANGING,
        "steps": pmsg("stat", "steps"),
        "dice": pmsg("stat", "attack dice"),
        "regeneration": pmsg("stat", "regeneration"),
        "resistance": pmsg("stat", "resistance"),
    },
)
_FORBIDDEN = {
    "move": msg("{who} cannot move"),
    "attack": msg("{who} cannot attack"),
    "cast": msg("{who} cannot cast spells"),
    "heal": msg("{who} cannot heal"),
    "see": msg("{who} sees only adjacent squares"),
    "diagonal": msg("{who} attacks only along a row or a column"),
    "push": msg("{who} cannot be pushed or pulled"),
}
_ALLOWED = {
    "fly": msg("{who} flies"),
    "flee": msg("{who} backs away from the hero"),
    "keep_distance": msg("{who} steps back to shoot from further off"),
    "hunt": msg("{who} follows the hero, even unseen"),
    "pierce": msg("{whose} attacks ignore armor"),
}
_DEED = choice(
    "what",
    {
        "move": pmsg("forbid", "moving"),
        "attack": pmsg("forbid", "attacking"),
        "cast": pmsg("forbid", "casting spells"),
        "heal": pmsg("forbid", "healing"),
        "see": pmsg("forbid", "seeing far"),
        "diagonal": pmsg("forbid", "attacking at an angle"),
        "push": pmsg("forbid", "being pushed"),
    },
)
_WAY = choice(
    "what",
    {
        "fly": pmsg("allow", "flying"),
        "flee": pmsg("allow", "fleeing"),
        "keep_distance": pmsg("allow", "keeping a distance"),
        "hunt": pmsg("allow", "hunting unseen"),
        "pierce": pmsg("allow", "piercing armor"),
    },
)
_HAS = (msg("{who} has +{n} {stat}"), msg("{who} has −{n} {stat}"))
_HOLDING = (
    effect(
        "add",
        msg("add to a stat"),
        _HAS,
        WHO,
        _STAT,
        SIGNED,
        by_option=_ADDED,
        shapes=Shape.HOLDING,
        holders=_STANDING,
    ),
    effect(
        "base",
        msg("count as printed"),
        msg("{it} has {n} base {stat}"),
        choice("stat", {"armor": _CHANGING["armor"]}),
        AMOUNT,
        shapes=Shape.HOLDING,
        holders=_PIECES,
    ),
    effect(
        "forbid",
        msg("forbid"),
        _FORBIDDEN["move"],
        WHO,
        _DEED,
        by_option=_FORBIDDEN,
        shapes=Shape.HOLDING,
        holders=_STANDING,
    ),
    effect(
        "allow",
        msg("give a way of moving or fighting"),
        _ALLOWED["fly"],
        WHO,
        _WAY,
        by_option=_ALLOWED,
        shapes=Shape.HOLDING,
        holders=_STANDING,
    ),
)

VOCABULARY = Vocabulary(
    (*_HEADS, *_EFFECTS, *_HOLDING, *common.BLOCKS, *_WHO, *_STATS, *_FACTS),
    _HOLDERS,
    {**common.ROUND, **common.FLOOR_AND_GAME},
    {"attack": pmsg("tag", "attack"), "spell": pmsg("tag", "spell"), **common.TAGS},
    Path(__file__).parent,
    {
        "": msg("One token is removed after each of the bearer's turns."),
        "cover": msg("A square loses one at the end of each round."),
    },
    msg("The hero keeps these tokens from floor to floor."),
    {
        "monster": _MONSTER_LACKS,
        "square": _SQUARE_LACKS,
        **dict.fromkeys(("hero", "event"), _HERO_LACKS),
    },
)
