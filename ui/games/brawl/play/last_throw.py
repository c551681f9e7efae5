"""The last real throw, which can be amended until anything else has been done."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cards.games.brawl import zone_label
from cards.layout.drawing.display import Point
from cards.messages import Wording, msg
from cards.store import StepKind
from manager.campaign import Session
from manager.games.brawl import (
    Brawl,
    Throw,
    Thrown,
    conditions,
    die_label,
    pickable_dice,
    rune_faces,
    spell_throw,
    title,
    usable_weapons,
)


class Amendment(NamedTuple):
    name: Wording
    throw: Throw


class LastThrow:
    def __init__(self, session: Session, step: int, thrown: Thrown, placed: bool) -> None:
        self._session, self.step, self.seat, self.conditions = (
            session,
            step,
            thrown.seat,
            thrown.conditions,
        )
        self.throw = Throw(
            thrown.die, thrown.zone, thrown.rune, thrown.bounced, thrown.met, thrown.weapons
        )
        self._spot: Point | None = thrown.at if placed else None
        self._before: Brawl | None = None

    @classmethod
    def of(cls, session: Session) -> "LastThrow | None":
        step = session.at - (session.words == "pass")
        if step < 1 or not session.words.startswith(("throw ", "pass")):
            return None
        entry = next(session.log(step, step))
        thrown = [event for event in entry.events if isinstance(event, Thrown) and event.entered]
        if not (thrown and entry.kind is StepKind.ACTION and entry.words.startswith("throw ")):
            return None
        return cls(session, step, thrown[0], " at=" in entry.words)

    @property
    def before(self) -> Brawl:
        """The position in which it was thrown."""
        if self._before is None:
            timeline = self._session.timeline()
            timeline.go_to(self.step - 1)
            assert isinstance(timeline.game, Brawl)
            self._before = timeline.game
        return self._before

    def answer(self, throw: Throw) -> str:
        game = self.before
        met = throw.met or not conditions(game, throw.weapons)
        throw = replace(throw, met=met, rune=throw.rune and rune_faces(game, throw.die) > 0)
        return spell_throw(game, throw, self._spot if throw.zone == self.throw.zone else None)

    def other_zones(self) -> Iterator[Amendment]:
        for zone in self.before.catalog.target.zones:
            if zone != self.throw.zone:
                yield Amendment(
                    msg("It landed: {zone}", zone=zone_label(zone)), replace(self.throw, zone=zone)
                )

    def other_dice(self) -> Iterator[Amendment]:
        for die in pickable_dice(self.before):
            if die != self.throw.die:
                name = msg("It was the {die} die", die=die_label(die))
                yield Amendment(name, replace(self.throw, die=die))

    def other_weapons(self) -> Iterator[Amendment]:
        game, used = self.before, self.throw.weapons
        held = usable_weapons(game)
        for weapon in dict.fromkeys(held):
            if weapon in used:
                name, weapons = msg("It was without {item}"), [w for w in used if w != weapon]
            else:
                name, weapons = msg("It was with {item}"), [w for w in held if w in (*used, weapon)]
            changed = replace(self.throw, weapons=tuple(weapons))
            yield Amendment(name.fill(item=title(game.cards, weapon)), changed)
