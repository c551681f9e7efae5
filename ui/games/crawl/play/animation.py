"""The animation of one step's events: what is where, at each moment. Times are in milliseconds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.messages import pmsg, tr
from manager.engine import Event
from manager.games.crawl import At, Reason
from manager.games.crawl.rules import events
from ui.games.crawl.play import look

# Monsters are numbered from 1.
HERO = 0

STEP, STRIKE, ROLL, POP = 110, 200, 300, 750
# A longer film is played faster.
LONGEST = 2200


class Span(NamedTuple):
    begins: float
    length: float

    def part(self, now: float) -> float:
        """Below 0 before it, and above 1 after it."""
        return (now - self.begins) / self.length


class Slide(NamedTuple):
    span: Span
    start: At
    to: At


class Shot(NamedTuple):
    span: Span
    start: At
    to: At
    colour: str


class Roll(NamedTuple):
    span: Span
    at: At
    face: int


class Pop(NamedTuple):
    span: Span
    at: At
    text: str
    colour: str


class Ghost(NamedTuple):
    """A slain monster, which stands until its span and then fades."""

    span: Span
    at: At
    card: str


def between(start: At, to: At, part: float) -> tuple[float, float]:
    return start[0] + (to[0] - start[0]) * part, start[1] + (to[1] - start[1]) * part


@dataclass
class Animation:
    slides: dict[int, list[Slide]] = field(default_factory=dict)
    shots: list[Shot] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    pops: list[Pop] = field(default_factory=list)
    ghosts: list[Ghost] = field(default_factory=list)
    length: float = 0
    _now: float = 0

    @classmethod
    def of(cls, happened: Sequence[Event], hero: At) -> "Animation":
        animation = cls()
        # What came before a new floor was laid out has no board left to be shown on.
        if not any(isinstance(event, events.FloorEntered) for event in happened):
            for event in happened:
                animation._add_move(event)
                animation._add_roll(event, hero)
                animation._add_change(event, hero)
        return animation

    def place(self, piece: int, now: float, resting: At) -> tuple[float, float]:
        for slide in self.slides.get(piece, ()):
            part = max(0, slide.span.part(now))
            if part < 1:
                return between(slide.start, slide.to, part * part * (3 - 2 * part))
        return resting

    def _span(self, length: float, *, wait: float = 0) -> Span:
        span = Span(self._now, length)
        self.length = max(self.length, self._now + length)
        self._now += wait
        return span

    def _add_move(self, event: Event) -> None:
        if isinstance(event, events.Walked | events.Went) and event.start != event.to:
            piece = event.monster if isinstance(event, events.Went) else HERO
            slide = Slide(self._span(STEP, wait=STEP), event.start, event.to)
            self.slides.setdefault(piece, []).append(slide)

    def _add_roll(self, event: Event, hero: At) -> None:
        match event:
            case events.Attacked() | events.Struck():
                self._roll(event.start, event.roll)
                colour = look.HERO if isinstance(event, events.Attacked) else look.MONSTER
                self.shots.append(
                    Shot(self._span(STRIKE, wait=STRIKE), event.start, event.at, colour)
                )
                if not event.hits:
                    self._pop(event.at, pmsg("attack", "Miss").text(), look.MISSED)
            case events.Cast():
                self._roll(event.start, event.roll)
                if not event.power:
                    self._pop(event.start, tr("Fizzle"), look.MISSED)
                elif event.spell == "fireball":
                    span = self._span(STRIKE, wait=STRIKE)
                    self.shots.append(Shot(span, event.start, event.at, look.FIRE))
            case events.Drank() | events.Drawn():
                self._roll(hero, event.roll)
            case events.Spawned():
                self._roll(event.at, event.roll)

    def _add_change(self, event: Event, hero: At) -> None:
        match event:
            case events.Struck() if event.hits:
                words, colour = (f"−{event.lost}", look.HURT) if event.lost else ("0", look.MISSED)
                self._pop(event.at, words, colour)
            case events.Wounded():
                self._pop(event.at, f"−{event.damage}", look.HURT)
            case events.Slain():
                self.ghosts.append(Ghost(self._span(ROLL), event.at, event.card))
                if event.gold:
                    self._pop(hero, tr("+{n} gold", n=event.gold), look.GOLD)
            case events.Recovered():
                self._pop(event.at, f"+{event.healed}", look.HEALED)
            case events.Went(reason=Reason.REGENERATES):
                self._pop(event.to, "+1", look.HEALED)
            case events.Cast(spell="heal") if event.power:
                self._pop(hero, f"+{event.healed}", look.HEALED)
            case events.Drank():
                self._pop(
                    hero, f"+{event.gained}", look.HEALED if event.colour == "red" else look.MAGIC
                )
            case events.Affected() if event.change:
                colour = _EFFECT_COLOURS.get(event.effect, look.MAGIC)
                self._pop(hero, f"{event.change:+}".replace("-", "−"), colour)

    def _roll(self, at: At, face: int) -> None:
        self.rolls.append(Roll(self._span(ROLL + STRIKE + POP / 3, wait=ROLL * 0.6), at, face))

    def _pop(self, at: At, text: str, colour: str) -> None:
        self.pops.append(Pop(self._span(POP, wait=STRIKE), at, text, colour))


_EFFECT_COLOURS = {"heal": look.HEALED, "hurt": look.HURT, "gold": look.GOLD, "red": look.MONSTER}
