"""Short ways to declare a vocabulary's blocks."""

from collections.abc import Iterable, Mapping
from typing import Any

from cards.abilities.vocabulary import Block, Param, Role, Sentence, Shape, Takes
from cards.messages import Message
from cards.model import Choice, Option

ONE, WHO = Param("who", Takes.ONE), Param("who", Takes.WHO)
PLACE = Param("place", Takes.ONE)
AMOUNT, SIGNED = Param("n", Takes.AMOUNT), Param("n", Takes.SIGNED)
STATUS, ABILITY = Param("status", Takes.STATUS), Param("ability", Takes.ABILITY)
TAG = Param("tag", Takes.TAG)

Words = Message | tuple[Message, Message]


def choice(name: str, options: Mapping[str, Message]) -> Param:
    return Param(name, Takes.CHOICE, Choice(tuple(Option(*each) for each in options.items())))


def lacks(*words: str, **options: str) -> frozenset[str]:
    """Whole blocks, and then some options of others, each a list with spaces between."""
    parts = (f"{word} {option}" for word, some in options.items() for option in some.split())
    return frozenset((*" ".join(words).split(), *parts))


def _sentence(words: Words) -> Sentence:
    return Sentence(*words) if isinstance(words, tuple) else Sentence(words)


def block(
    role: Role,
    name: str,
    words: Words,
    *params: Param,
    by_option: Mapping[str, Words] | None = None,
    having: Words | None = None,
    context: str = "",
    holders: Iterable[str] = (),
    names: str | Mapping[str, str] = "",
    **rest: Any,
) -> Block:
    return Block(
        role,
        name,
        _sentence(words),
        params,
        by_option={option: _sentence(own) for option, own in (by_option or {}).items()},
        having=_sentence(having) if having else None,
        context=frozenset(context.split()),
        holders=frozenset(holders),
        names={"": names} if isinstance(names, str) else names,
        **rest,
    )


def head(
    name: str, words: Words, *params: Param, shape: Shape = Shape.SET_OFF, **rest: Any
) -> Block:
    """With an optional parameter, the second of its sentences is for when that is given."""
    return block(Role.HEAD, name, words, *params, shapes=shape, **rest)


def one(name: str, words: Words, *params: Param, **rest: Any) -> Block:
    return block(Role.ONE, name, words, *params, **rest)


def group(name: str, words: Words, *params: Param, **rest: Any) -> Block:
    """Its sentences name each member, and all of them together."""
    return block(Role.GROUP, name, words, *params, **rest)


def amount(name: str, words: Words, *params: Param, **rest: Any) -> Block:
    return block(Role.AMOUNT, name, words, *params, **rest)


def fact(name: str, words: tuple[Message, Message], *params: Param, **rest: Any) -> Block:
    return block(Role.FACT, name, words, *params, **rest)


def effect(
    name: str,
    label: Message,
    words: Words,
    *params: Param,
    shapes: Shape = Shape.ACTING,
    **rest: Any,
) -> Block:
    return block(Role.EFFECT, name, words, *params, label=label, shapes=shapes, **rest)
