"""The animation of one step's events: what is where, at each moment. Times are in milliseconds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.layout.status_colours import status_colour
from cards.messages import pmsg, say, tr
from manager.abilities import events as any_game
from manager.engine import Event
from manager.games.crawl import HERO, HERO_FIELDS, At, Reason, State, ability_events, events, title
from ui.games.crawl.play import look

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
    """A monster that is slain or transformed, which stands until its span and then fades."""

    span: Span
    piece: int
    at: At
    card: str


class Flash(NamedTuple):
    """A square that has changed."""

    span: Span
    at: At


def between(start: At, to: At, part: float) -> tuple[float, float]:
    return start[0] + (to[0] - start[0]) * part, start[1] + (to[1] - start[1]) * part


@dataclass
class Animation:
    slides: dict[int, list[Slide]] = field(default_factory=dict)
    shots: list[Shot] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    pops: list[Pop] = field(default_factory=list)
    ghosts: list[Ghost] = field(default_factory=list)
    flashes: list[Flash] = field(default_factory=list)
    # When each piece that an ability brings on fades in.
    entrances: dict[int, Span] = field(default_factory=dict)
    length: float = 0
    _now: float = 0
    # Where each piece stands, at the event in hand.
    _places: dict[int, At] = field(default_factory=dict)

    @classmethod
    def of(cls, happened: Sequence[Event], state: State) -> "Animation":
        animation = cls()
        # What came before a new floor was laid out has no board left to be shown on.
        if any(isinstance(event, events.FloorEntered) for event in happened):
            return animation
        places = animation._places = {HERO: state.hero.at}
        for event in reversed(happened):
            if isinstance(event, events.Slain | ability_events.Transformed):
                places[event.monster] = event.at
            elif isinstance(event, _MOVES):
                places[_mover(event)] = event.start
        for event in happened:
            animation._add_move(event)
            animation._add_roll(event, places[HERO])
            animation._add_change(event, places[HERO])
            animation._add_tokens(event, state)
            animation._add_ability(event, state)
        return animation

    def opacity(self, piece: int, now: float) -> float:
        span = self.entrances.get(piece)
        return min(1, max(0, span.part(now))) if span else 1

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
        if isinstance(event, _MOVES) and event.start != event.to:
            length = ROLL if isinstance(event, ability_events.Moved) else STEP
            slide = Slide(self._span(length, wait=length), event.start, event.to)
            self.slides.setdefault(_mover(event), []).append(slide)
            self._places[_mover(event)] = event.to

    def _add_roll(self, event: Event, hero: At) -> None:
        match event:
            case events.Attacked() | events.Struck() | ability_events.Swung():
                self._roll(event.start, event.roll)
                colour = look.MONSTER if event.at == hero else look.HERO
                self.shots.append(
                    Shot(self._span(STRIKE, wait=STRIKE), event.start, event.at, colour)
                )
                if not event.hits:
                    self._pop(event.at, pmsg("attack", "Miss").text(), look.MISSED)
            case events.Cast():
                self._roll(event.start, event.roll)
                if not event.power:
                    self._pop(event.start, tr("Fizzle"), look.MISSED)
                elif event.at != event.start:
                    span = self._span(STRIKE, wait=STRIKE)
                    colour = look.FIRE if event.spell == "fireball" else look.MAGIC
                    self.shots.append(Shot(span, event.start, event.at, colour))
            case events.Drank() | events.Drawn() | any_game.Rolled():
                self._roll(hero, event.roll)
            case events.Spawned() if event.roll:
                self._roll(event.at, event.roll)

    def _add_change(self, event: Event, hero: At) -> None:
        match event:
            case events.Struck() if event.hits:
                words, colour = (f"−{event.lost}", look.HURT) if event.lost else ("0", look.MISSED)
                self._pop(event.at, words, colour)
            case events.Wounded():
                self._pop(event.at, f"−{event.damage}", look.HURT)
            case events.Slain():
                self.ghosts.append(Ghost(self._span(ROLL), event.monster, event.at, event.card))
                if event.gold:
                    self._pop(hero, tr("+{n} gold", n=event.gold), look.GOLD)
            case events.Recovered() | ability_events.Mended():
                self._pop(event.at, f"+{event.healed}", look.HEALED)
            case events.Went(reason=Reason.REGENERATES):
                self._pop(event.to, f"+{event.healed}", look.HEALED)
            case events.Cast(spell="heal") if event.power:
                self._pop(hero, f"+{event.healed}", look.HEALED)
            case events.Drank():
                self._pop(
                    hero, f"+{event.gained}", look.HEALED if event.colour == "red" else look.MAGIC
                )
            case events.Affected() if event.change:
                colour = _EFFECT_COLOURS.get(event.effect, look.MAGIC)
                self._pop(hero, _signed(event.change), colour)

    def _add_tokens(self, event: Event, state: State) -> None:
        if not isinstance(event, any_game.TokensChanged | any_game.Prevented):
            return
        at, lexicon = (
            self._places.get(event.piece) or state.place_of(event.piece),
            state.book.lexicon,
        )
        if at and isinstance(event, any_game.Prevented):
            self._pop(at, tr("{n} blocked", n=event.hp), look.BLUE_POTION)
        # Tokens that fade, and those on the ground, are seen on their piles.
        elif at and isinstance(event, any_game.TokensChanged) and event.ability and event.card:
            status = lexicon.status(event.status)
            words = f"{say(status.label)} {_signed(event.change)}"
            self._pop(at, words, status_colour(lexicon, status))

    def _add_ability(self, event: Event, state: State) -> None:
        hero = self._places[HERO]
        match event:
            case any_game.Used() | ability_events.Hastened():
                self._pop(hero, say(state.book.lexicon.label(event.ability)), look.MAGIC)
            case events.Spawned(roll=0):
                self.flashes.append(Flash(self._span(POP), event.at))
                self.entrances[event.monster] = self._span(ROLL, wait=STRIKE)
            case ability_events.Transformed():
                self.flashes.append(Flash(self._span(POP), event.at))
                span = self._span(ROLL, wait=STRIKE)
                self.ghosts.append(Ghost(span, event.monster, event.at, event.card))
                self.entrances[event.monster] = span
            case ability_events.Reshaped():
                self.flashes.append(Flash(self._span(POP), event.at))
            case any_game.TokensChanged(card="") if event.change > 0:
                if at := state.place_of(event.piece):
                    self.flashes.append(Flash(self._span(POP), at))
            case ability_events.StatChanged() if event.card == state.hero.card:
                words = f"{say(HERO_FIELDS[event.stat].label)} → {event.value}"
                self._pop(hero, words, look.MAGIC)
            case ability_events.Parted():
                sign = "+" if event.how == "returned" else "−"
                self._pop(hero, sign + say(title(state.catalog.cards, event.item)), look.GOLD)

    def _roll(self, at: At, face: int) -> None:
        self.rolls.append(Roll(self._span(ROLL + STRIKE + POP / 3, wait=ROLL * 0.6), at, face))

    def _pop(self, at: At, text: str, colour: str) -> None:
        self.pops.append(Pop(self._span(POP, wait=STRIKE), at, text, colour))


def _signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def _mover(event: events.Walked | events.Went | ability_events.Moved) -> int:
    if isinstance(event, events.Walked):
        return HERO
    return event.monster if isinstance(event, events.Went) else event.piece


_MOVES = (events.Walked, events.Went, ability_events.Moved)
_EFFECT_COLOURS = {"heal": look.HEALED, "hurt": look.HURT, "gold": look.GOLD, "red": look.MONSTER}
