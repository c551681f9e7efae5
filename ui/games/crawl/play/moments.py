"""The crawl's big moments, and what its first game explains."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from cards.abilities.wording import in_a_row
from cards.messages import msg
from manager.engine import Event
from manager.games.crawl import Crawl, events, sees
from ui.screens.moments import Lesson, Moment, Tone

# What a table's entry does ends where the monsters' go, or the next entry, begins.
_AFTERWARDS = (events.Went, events.Struck, events.Drawn, events.FloorEntered)


def moments(game: Crawl, happened: Sequence[Event]) -> Iterator[Moment]:
    cards = game.cards
    for place, event in enumerate(happened, 1):
        match event:
            case events.FloorEntered():
                floors = game.state.catalog.rules.floors
                floor = msg("Floor {floor} of {floors}", floor=event.floor, floors=floors)
                yield Moment(floor, msg("Find the key, and then the exit."), icon="dungeon-gate")
            case events.Drawn(card=str(card)):
                effects = takewhile(lambda e: not isinstance(e, _AFTERWARDS), happened[place:])
                told = in_a_row([words for e in effects if (words := e.sentence(cards))][:3])
                if event.table == "event":
                    yield Moment(msg("Event"), told, card)
                else:
                    yield Moment(msg("Treasure"), told, card, tone=Tone.GOOD)
            case events.Spawned() if cards.by_id[event.card].kind == "boss":
                name = cards.by_id[event.card].title
                yield Moment(name, msg("A boss is on this floor."), event.card, tone=Tone.BAD)
            case events.Slain() if cards.by_id[event.card].kind == "boss":
                yield Moment(
                    msg("The boss falls"), event.sentence(cards), event.card, tone=Tone.GOOD
                )


def lessons(game: Crawl, topic: str, threatened: bool) -> Iterator[Lesson]:
    state = game.state
    if topic == "action":
        yield Lesson(
            "goal",
            "key",
            msg(
                "Fetch the key, and leave by the exit. "
                "Each time that the hero acts, the monsters act too."
            ),
        )
        if threatened:
            yield Lesson(
                "threats",
                "crossed-swords",
                msg("Red squares are danger: a monster would attack the hero there."),
            )
        if any(sees(state.board, (), monster.at, state.hero.at) for monster in state.monsters):
            yield Lesson(
                "rolls",
                "rolling-dices",
                msg(
                    "Low rolls are good: an attack hits if the die shows no more than the "
                    "attacker's skill."
                ),
            )
        yield Lesson(
            "edges",
            "treasure-map",
            msg("The dashed lines are the edges of the map cards. Crossing one brings an event."),
        )
        if state.hero.hp * 2 <= state.hero.max_hp:
            yield Lesson(
                "rest", "heart-plus", msg("Leaving by the exit brings the hero back to full HP.")
            )
    elif topic == "shop":
        yield Lesson(
            "shop",
            "shop",
            msg("Under each card stands what it would change. Equipment is never put down."),
        )
