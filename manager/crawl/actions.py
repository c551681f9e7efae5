"""Reading and spelling answers, such as `attack 3 1` or `buy Short Sword`."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from cards.messages import msg, not_one_of
from manager.crawl.board import At
from manager.crawl.deck import Deck
from manager.crawl.layouts import Laid
from manager.engine import MalformedAction

SQUARE = r"(?P<x>-?\d{1,6}) (?P<y>-?\d{1,6})"
_NAME = r"(?P<word>.+)"

# For each verb, what follows it and an example.
_GRAMMAR = {
    "hero": (_NAME, "hero NAME"),
    "free": (_NAME, "free ITEM"),
    "lay": (_NAME + r" (?P<side>front|back)(?P<turned> turned)?", "lay MAP front|back [turned]"),
    "roll": (r"(?P<word>[1-6])", "roll 1|2|3|4|5|6"),
    "move": (r"(?P<word>[nesw])(?:(?<=n)orth|(?<=e)ast|(?<=s)outh|(?<=w)est)?", "move n|e|s|w"),
    "attack": (SQUARE, "attack X Y"),
    "fireball": (SQUARE, "fireball X Y"),
    "place": (SQUARE, "place X Y"),
    "drink": (r"(?P<word>red|blue)", "drink red|blue"),
    "buy": (_NAME, "buy ITEM"),
    **{verb: ("", verb) for verb in ("heal", "take", "open", "shop", "done", "leave", "wait")},
}


class Action(NamedTuple):
    verb: str
    # A direction, a colour, a face, or a card's name or id.
    word: str = ""
    at: At = (0, 0)
    side: str = ""
    turned: bool = False


@lru_cache(maxsize=4096)
def parse(answer: str) -> Action:
    first, rest = ([*answer.split(maxsplit=1), "", ""])[:2]
    verb = unicodedata.normalize("NFKC", first).lower()
    if verb not in _GRAMMAR:
        raise MalformedAction(not_one_of(first, _GRAMMAR))
    pattern, example = _GRAMMAR[verb]
    named = _NAME in pattern
    rest = " ".join(rest.split())
    match = re.fullmatch(pattern, rest if named else rest.lower(), re.IGNORECASE | re.ASCII)
    if match is None:
        raise MalformedAction(msg("Write this action as: {example}", example=example))
    parts = match.groupdict("")
    at = int(parts.get("x", 0)), int(parts.get("y", 0))
    side = parts.get("side", "").lower()
    return Action(verb, parts.get("word", ""), at, side, bool(parts.get("turned")))


def at_square(verb: str, at: At) -> str:
    return f"{verb} {at[0]} {at[1]}"


def laying(deck: Deck, laid: Laid) -> str:
    return f"lay {deck.spelling(laid.card)} {laid.side}{' turned' if laid.turned else ''}"
