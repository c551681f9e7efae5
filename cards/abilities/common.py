"""The blocks that every game has."""

from cards.abilities.declaring import (
    ABILITY,
    AMOUNT,
    ONE,
    SIGNED,
    STATUS,
    TAG,
    WHO,
    amount,
    effect,
    fact,
    head,
    one,
)
from cards.abilities.vocabulary import Holder, Param, Shape, Takes
from cards.messages import msg, nmsg, pmsg

# A status's rules are held by whatever bears its tokens.
BEARER = "status"
BEARER_HOLDER = Holder(msg("Status"), msg("the bearer"))
HARMFUL = "harmful"
TAGS = {
    HARMFUL: pmsg("tag", "harmful"),
    "fire": pmsg("tag", "fire"),
    "poison": pmsg("tag", "poison"),
}
ROUND = {"round": nmsg("Once a round.", "Up to {n} times a round.", 1)}
FLOOR_AND_GAME = {
    "floor": nmsg("Once a floor.", "Up to {n} times a floor.", 1),
    "game": nmsg("Once a game.", "Up to {n} times a game.", 1),
}
_DEALING = ("hits", "hit", "hurts", "attacks", "kills")
_OTHER = Param("m", Takes.SIGNED)
_FLAG, _PASSAGE = Param("flag", Takes.FLAG), Param("passage", Takes.PASSAGE)

BLOCKS = (
    head("always", msg("at all times"), shape=Shape.HOLDING),
    head(
        "before hurt",
        msg("when {it} would lose HP"),
        shape=Shape.PREVENTING,
        other=msg("the source"),
        context="lost harm",
    ),
    one("self", msg("{it}")),
    one("other", msg("nobody"), context="other"),
    amount("n", msg("its number")),
    amount("roll", msg("a die roll"), shapes=Shape.PASSING, rolls=1),
    amount("same_roll", msg("that same roll"), shapes=Shape.PASSING),
    amount(
        "lost",
        msg("the damage taken"),
        context="lost",
        by_option={
            **{f"when {head}": msg("the damage dealt") for head in _DEALING},
            "some": msg("any HP was lost"),
            "when before hurt": msg("the incoming damage"),
        },
    ),
    amount(
        "tokens",
        msg("the number of {status} tokens on {who}"),
        ONE,
        STATUS,
        having=(msg("{who} has {n} {status}"), msg("{who} has no {status}")),
        by_option={"some": msg("{who} has any {status}")},
    ),
    amount(
        "count",
        msg("the number of {all}"),
        WHO,
        having=(msg("there are {n} {all}"), msg("there are no {all}")),
        by_option={"some": msg("there are any {all}")},
    ),
    amount("round", msg("the round number")),
    amount("floor", msg("the floor number")),
    amount("half", msg("half of {n} (rounded up)"), SIGNED),
    amount("times", msg("{n} times {m}"), SIGNED, _OTHER),
    amount("least", msg("the lower of {n} and {m}"), SIGNED, _OTHER),
    amount("greatest", msg("the higher of {n} and {m}"), SIGNED, _OTHER),
    fact("has", (msg("{who} has {ability}"), msg("{who} does not have {ability}")), ONE, ABILITY),
    fact(
        "harm_is",
        (msg("the harm is {tag} damage"), msg("the harm is not {tag} damage")),
        TAG,
        context="harm",
    ),
    fact("even", (msg("{n} is even"), msg("{n} is odd")), SIGNED),
    fact(
        "every",
        (
            msg("the round number is a multiple of {n}"),
            msg("the round number is not a multiple of {n}"),
        ),
        AMOUNT,
    ),
    fact(
        "chosen",
        (msg("the player wishes"), msg("the player declines")),
        shapes=Shape.PASSING,
        asks=True,
    ),
    fact(
        "declined",
        (msg("the player just declined"), msg("the player just agreed")),
        shapes=Shape.PASSING,
    ),
    effect("give", msg("give tokens"), msg("{who} gains {n} {status}"), WHO, STATUS, AMOUNT),
    effect(
        "take",
        msg("take tokens"),
        msg("{who} loses {n} {status}"),
        WHO,
        STATUS,
        AMOUNT,
        shapes=Shape.PASSING,
    ),
    effect("clear", msg("clear a status"), msg("{who} loses all {status}"), WHO, STATUS),
    effect(
        "cleanse", msg("clear statuses by tag"), msg("{who} loses every {tag} status"), WHO, TAG
    ),
    effect(
        "prevent",
        msg("prevent harm"),
        msg("that loss is reduced by {n}"),
        AMOUNT,
        shapes=Shape.PREVENTING,
        by_option={
            "lost": msg("that loss is prevented"),
            "half(lost)": msg("that loss is halved (rounded down)"),
        },
    ),
    effect(
        "reflect",
        msg("turn harm back"),
        msg("the source loses {n} of that HP instead"),
        AMOUNT,
        shapes=Shape.PREVENTING,
        by_option={"lost": msg("the source loses that HP instead")},
    ),
    effect("nothing", msg("do nothing"), msg("nothing happens")),
    fact("flag", (msg("the flag {flag} is set"), msg("the flag {flag} is not set")), _FLAG),
    fact(
        "told",
        (msg("passage {passage} has been read"), msg("passage {passage} has not been read")),
        _PASSAGE,
    ),
    fact(
        "offer",
        (
            msg("the table reads passage {passage} and agrees"),
            msg("the table reads passage {passage} and declines"),
        ),
        _PASSAGE,
        shapes=Shape.PASSING,
        asks=True,
    ),
    effect(
        "tell",
        msg("read a passage"),
        msg("passage {passage} is read out (the first time only)"),
        _PASSAGE,
        shapes=Shape.PASSING,
    ),
    effect(
        "set_flag",
        msg("set a flag"),
        pmsg("effect", "the flag {flag} is set"),
        _FLAG,
        shapes=Shape.PASSING,
    ),
    effect(
        "clear_flag",
        msg("clear a flag"),
        msg("the flag {flag} is cleared"),
        _FLAG,
        shapes=Shape.PASSING,
    ),
    effect("win", msg("win the game"), msg("the game is won")),
    effect("lose", msg("lose the game"), msg("the game is lost")),
)
