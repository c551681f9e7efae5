"""One game as it is played: each step is stored before anyone sees it, and can be undone."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple, Self

from cards.card_set import CardSet
from cards.messages import Wording, msg
from cards.model import Json
from cards.store import Outcome, SessionRecord, Step, StepKind
from manager.abilities.story import Told
from manager.campaign.camp import Camp
from manager.campaign.camp_bot import camp_answer
from manager.campaign.journal import Journal, MemoryJournal
from manager.campaign.outcome import outcome_of
from manager.engine import (
    Bot,
    Dice,
    Event,
    Game,
    IllegalAction,
    Question,
    Status,
    dump_event,
    load_event,
)
from manager.games import ruleset

# Words, or a way to find them with the session's dice, such as an on-screen throw's scatter.
Answer = str | Callable[[Dice], str]
Narrator = Callable[[Event, CardSet], Wording | None]


@dataclass(frozen=True)
class LogEntry:
    """One step of the log."""

    number: int
    kind: StepKind
    words: str
    events: tuple[Event, ...]
    cards: CardSet
    outcome: Outcome

    def sentences(
        self, narrate: Narrator = lambda event, cards: event.sentence(cards)
    ) -> list[Wording]:
        said = [sentence for event in self.events if (sentence := narrate(event, self.cards))]
        if self.kind is StepKind.CARDS:
            return [msg("The latest cards were brought in."), *said]
        if self.kind is StepKind.CORRECTION and not said:
            return [msg("The table ruled: {words}", words=self.words)]
        return said


class _Hint(NamedTuple):
    step: Step
    at: int
    bot: Bot
    answer: str


def new_dice(seed: int | None = None) -> Dice:
    return Dice(secrets.randbits(48) if seed is None else seed)


class Session:
    """`game` is the position in force. It is there to be read, and undo replaces it.

    Once a story's game is over, `camp` takes the answers and the corrections.
    """

    def __init__(self, journal: Journal, *, watching: bool = False) -> None:
        self._journal = journal
        # A timeline looks at the steps and leaves no trace.
        self.watching = watching
        self._hint: _Hint | None = None
        self.at = journal.record.at
        self._step, self.game, self.camp = self._position(self.at)

    @classmethod
    def begin(cls, journal: Journal, game: Game, dice: Dice) -> Self:
        """Makes `game` the first step of an empty journal."""
        opening: list[Event] = [Told("story", game.cards.chapter_id)] * bool(game.cards.chapter_id)
        events = opening + _settle(game, dice, journal.record)
        camp, closing = _closed(game, journal.record)
        step = _step_of(StepKind.START, "", events + closing, game, dice, Outcome(), camp)
        journal.put_step(replace(journal.record, outcome=step.outcome), step, game.cards)
        return cls(journal)

    @classmethod
    def throwaway(cls, game: Game, dice: Dice) -> Self:
        return cls.begin(MemoryJournal(SessionRecord()), game, dice)

    @classmethod
    def try_game(cls, cards: CardSet, options: Json, seed: int | None = None) -> Self:
        """A throw-away game from the start."""
        return cls.throwaway(ruleset(cards.game).game.start(cards, options), new_dice(seed))

    @classmethod
    def try_card(cls, cards: CardSet, card_id: str, seed: int | None = None) -> Self:
        dice = new_dice(seed)
        return cls.throwaway(ruleset(cards.game).try_card(cards, card_id, dice), dice)

    @classmethod
    def replay(cls, cards: CardSet, options: Json, answers: Iterable[str]) -> Self:
        """A throw-away copy of a game, from every answer given in it, chance's included."""
        game, dice = ruleset(cards.game).game.start(cards, options), new_dice()
        journal = MemoryJournal(SessionRecord(at=-1))
        kind, words = StepKind.START, ""
        events: list[Event] = []

        def close_step() -> None:
            step = _step_of(kind, words, events, game, dice, journal.record.outcome)
            journal.put_step(_advanced(journal.record, step), step, cards)

        for answer in answers:
            question = game.question()
            if question and not question.chance:
                close_step()
                kind, words, events = StepKind.ACTION, answer, []
            events += game.apply(answer)
        close_step()
        return cls(journal)

    @property
    def record(self) -> SessionRecord:
        return self._journal.record

    @property
    def cards(self) -> CardSet:
        return self.game.cards

    @property
    def asked(self) -> Game | Camp:
        """Whichever has the question now."""
        return self.camp or self.game

    @property
    def outcome(self) -> Outcome:
        return self._step.outcome

    @property
    def words(self) -> str:
        """The answer or the correction that led to the position."""
        return self._step.words

    @property
    def stored(self) -> bool:
        return bool(self.record.id)

    @property
    def last(self) -> int:
        """The furthest step that can be gone to. A timeline leaves out what was undone."""
        return self.record.at if self.watching else self.record.last

    def act(self, answer: Answer) -> list[Event]:
        """Raises `InputError`, and changes nothing, if the rules or the disk refuse."""

        def play(dice: Dice) -> tuple[str, list[Event]]:
            words = answer if isinstance(answer, str) else answer(dice)
            return words, self.asked.apply(words)

        return self._take(StepKind.ACTION, play)

    def leave_to_chance(self) -> list[Event]:
        """The generator answers a question that was put to the table's dice or cards."""
        question = self.game.question()
        if not (question and question.chance):
            raise IllegalAction(msg("Nothing is being rolled or drawn."))
        return self.act(self.game.draw)

    def correct(self, words: str) -> list[Event]:
        return self._take(StepKind.CORRECTION, lambda _: (words, self.asked.correct(words)))

    def with_latest(self, cards: CardSet) -> CardSet:
        """`cards`, and those deleted from them that the position still holds."""
        held = self.game.cards_needed()
        gone = [c for c in self.cards.cards if c.id in held and c.id not in cards.by_id]
        return cards.with_cards(gone) if gone else cards

    def use_cards(self, cards: CardSet) -> None:
        latest = self.with_latest(cards)
        if latest == self.cards:
            raise IllegalAction(msg("This session already has the latest cards."))

        def swap(_: Dice) -> tuple[str, list[Event]]:
            self.game = self.game.with_cards(latest)
            self.camp = self.camp and self.camp.with_cards(latest)
            return "", self.camp.go_on() if self.camp else self.game.on_new_cards()

        self._take(StepKind.CARDS, swap)

    def use_real(self, *, dice: bool, cards: bool) -> list[Event]:
        """Sets the two switches. What the table was being asked, the generator may now answer."""
        self._journal.save(replace(self.record, real_dice=dice, real_cards=cards))
        if self.at == self.last and _left_to_generator(self.game.question(), self.record):
            return self.leave_to_chance()
        return []

    def undo(self) -> None:
        if self.at == 0:
            raise IllegalAction(msg("There is nothing to undo."))
        self.go_to(self.at - 1)

    def redo(self) -> None:
        if self.at == self.last:
            raise IllegalAction(msg("There is nothing to redo."))
        self.go_to(self.at + 1)

    def go_to(self, number: int) -> None:
        number = max(0, min(number, self.last))
        step, game, camp = self._position(number)
        if not self.watching:
            now = datetime.now(UTC)
            self._journal.save(replace(self.record, at=number, outcome=step.outcome, played_at=now))
        self.at, self._step, self.game, self.camp = number, step, game, camp

    def set_abandoned(self, abandoned: bool) -> None:
        self._journal.save(replace(self.record, abandoned=abandoned))

    def log(self, first: int = 0, last: int | None = None) -> Iterator[LogEntry]:
        steps = self._journal.steps(first, self.at if last is None else last)
        for number, (step, cards) in enumerate(steps, first):
            ruleset(cards.game)  # which declares the game's events
            events = tuple(map(load_event, step.events))
            yield LogEntry(number, step.kind, step.words, events, cards, step.outcome)

    def timeline(self) -> "Session":
        return Session(self._journal, watching=True)

    def branch(self) -> "Session":
        """A new session that goes on from the step shown, with the same dice to come."""
        old = self.record
        record = SessionRecord(
            old.campaign_id,
            old.chapter_id,
            old.players,
            at=self.at,
            last=self.at,
            own_from=self.at + 1,
            outcome=self.outcome,
            real_dice=old.real_dice,
            real_cards=old.real_cards,
            depth=old.depth,
        )
        return Session(self._journal.branch(record))

    def hint(self) -> str | None:
        """What the strong bot would answer. It has dice of its own, so asking changes nothing."""
        rules = ruleset(self.cards.game)
        question, make_bot = self.asked.question(), rules.strong_bot or rules.bot
        if question is None or question.chance or make_bot is None:
            return None
        dice = Dice(self._step.dice[0]).stream(f"hint {self.at}")
        if self.camp:
            return camp_answer(self.camp, dice)
        last = self._hint
        if last is None or last.step is not self._step:
            # A bot that forgot its plan at each step could go to and fro for ever.
            bot = last.bot if last and self._has_followed(last) else make_bot(dice)
            last = self._hint = _Hint(self._step, self.at, bot, bot.choose(self.game.clone()))
        return last.answer

    def _has_followed(self, hint: _Hint) -> bool:
        return (self.at, self.words) == (hint.at + 1, hint.answer)

    def _position(self, number: int) -> tuple[Step, Game, Camp | None]:
        step, cards = next(self._journal.steps(number, number))
        return step, *_restored(step, cards)

    def _take(self, kind: StepKind, play: Callable[[Dice], tuple[str, list[Event]]]) -> list[Event]:
        if self.watching:
            raise IllegalAction(msg("This is a replay. Branch from it to play on."))
        dice, cards = Dice(*self._step.dice), self.cards
        try:
            words, events = play(dice)
            events = events + _settle(self.game, dice, self.record)
            if self.outcome.status == "playing":
                self.camp, closing = _closed(self.game, self.record)
                events += closing
            words = " ".join(words.split())
            step = _step_of(kind, words, events, self.game, dice, self.outcome, self.camp)
            self._journal.put_step(_advanced(self.record, step), step, self.cards)
        except BaseException:
            self.game, self.camp = _restored(self._step, cards)
            raise
        self.at, self._step = self.record.at, step
        return events


def _left_to_generator(question: Question | None, record: SessionRecord) -> bool:
    if question is None or not question.chance:
        return False
    rolled = question.topic == "roll"
    drawn = question.picks_card or not rolled
    return not ((rolled and record.real_dice) or (drawn and record.real_cards))


def _settle(game: Game, dice: Dice, record: SessionRecord) -> list[Event]:
    events: list[Event] = []
    while _left_to_generator(game.question(), record):
        events += game.leave_to_chance(dice)
    return events


def _step_of(
    kind: StepKind,
    words: str,
    events: list[Event],
    game: Game,
    dice: Dice,
    before: Outcome,
    camp: Camp | None = None,
) -> Step:
    outcome = outcome_of(game, before, corrected=kind is StepKind.CORRECTION)
    dumped = tuple(map(dump_event, events))
    if camp:
        # A correction of the party is none of the game.
        corrections = outcome.corrections if before.status == "playing" else before.corrections
        outcome = replace(outcome, camping=bool(camp.question()), corrections=corrections)
    state = camp.dump() if camp else None
    return Step(kind, words, dumped, game.dump(), (dice.seed, dice.counter), outcome, state)


def _closed(game: Game, record: SessionRecord) -> tuple[Camp | None, list[Event]]:
    """What follows a chapter's game, if it is over."""
    if not game.cards.chapter_id or game.question():
        return None, []
    won = game.summary().status is Status.WON
    told = Told("ending" if won else "defeat", game.cards.chapter_id)
    camp, events = Camp.after(game, record.players) if record.depth else (None, [])
    return camp, [told, *events]


def _advanced(record: SessionRecord, step: Step) -> SessionRecord:
    number = record.at + 1
    return replace(
        record,
        at=number,
        last=number,
        own_from=min(record.own_from, number),
        outcome=step.outcome,
        abandoned=False,
        played_at=datetime.now(UTC),
    )


def _restored(step: Step, cards: CardSet) -> tuple[Game, Camp | None]:
    game = ruleset(cards.game).game.restore(cards, step.state)
    return game, Camp.restore(cards, step.camp) if step.camp else None
