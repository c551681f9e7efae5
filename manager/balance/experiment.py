"""A run of simulated games, on the engine that the window plays."""

import pickle
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.messages import InputError, msg, not_one_of, pmsg
from cards.model import Json, clean_fields
from cards.sets.holdings import holdings
from manager.engine import Bot, Dice, Event, Fit, Lab, Ledger, RandomBot, Status, Summary, play_out
from manager.games import ruleset

BOTS = {
    "default": pmsg("bot", "Default"),
    "strong": pmsg("bot", "Strong"),
    "random": pmsg("bot", "Random"),
}
DECISION_LIMIT = 3_000


class Played(NamedTuple):
    summary: Summary
    ledger: Ledger

    @property
    def won(self) -> bool:
        return self.summary.status is Status.WON


class Recording(NamedTuple):
    """A game as every answer that it was given, chance's included."""

    cards: CardSet
    options: Json
    answers: list[str]


@dataclass(frozen=True)
class Experiment:
    """All that decides a run of games. They are numbered from 1, and each has its own seed."""

    cards: CardSet
    # Values for the lab's choices, such as the hero or the difficulty.
    choices: Json = field(default_factory=dict)
    bot: str = "default"
    seed: int = 1
    # A game that takes more of the bot's decisions than this is unfinished.
    limit: int = DECISION_LIMIT
    # The thrower model that stands in for the set's own, and the campaign it was fitted to.
    fit: Fit | None = None
    fitted_to: str = ""

    @cached_property
    def lab(self) -> Lab:
        lab = ruleset(self.cards.game).lab
        if lab is None:
            raise InputError(msg("This game cannot be simulated."))
        return lab

    @cached_property
    def played_cards(self) -> CardSet:
        return self.cards.with_settings(self.fit.settings) if self.fit else self.cards

    @cached_property
    def chosen(self) -> Json:
        """Every choice, defaults included. Raises `CardError`."""
        return clean_fields(self.lab.choices(self.played_cards), self.choices)

    @cached_property
    def ignored(self) -> list[Definition]:
        """The reminders on cards in play: only a table can carry them out."""
        reminders = [definition for definition in self.cards.definitions if definition.is_reminder]
        held = {each.ability.word for each in holdings(self.cards)} if reminders else ()
        return [definition for definition in reminders if definition.name in held]

    @property
    def is_slow(self) -> bool:
        """A bot that looks ahead takes a hundred times as long, so its jobs are kept small."""
        return self.bot == "strong"

    def require_playable(self) -> None:
        """Raises `InputError` now, and not from inside a worker."""
        _ = self.bot_maker
        ruleset(self.cards.game).game.start(self.played_cards, self._options(1))

    def with_cards(self, cards: CardSet) -> "Experiment":
        return replace(self, cards=cards)

    def fitted(self, campaign: str, events: Iterable[Event]) -> "Experiment":
        """With the thrower model fitted to what a campaign has recorded."""
        if self.lab.fit is None:
            raise InputError(msg("This game has no throws to fit a model to."))
        return replace(self, fit=self.lab.fit(self.cards, events), fitted_to=campaign)

    def play(self, number: int, answers: list[str] | None = None) -> Played:
        game = ruleset(self.cards.game).game.start(self.played_cards, self._options(number))
        ledger = self.lab.ledger(game)
        own = Dice(self.seed).stream(number)
        bot = self.bot_maker(own.stream("bot"))
        play_out(game, ledger, bot, own, self.limit, answers)
        return Played(game.summary(), ledger)

    def record(self, number: int) -> Recording:
        """Plays a game again for the replay, so that a run need keep none."""
        answers: list[str] = []
        self.play(number, answers)
        return Recording(self.played_cards, self._options(number), answers)

    def pack(self) -> bytes:
        """For a worker. `replace` leaves behind whatever has been cached."""
        return pickle.dumps(replace(self, cards=replace(self.cards)))

    def _options(self, number: int) -> Json:
        return self.lab.options(self.played_cards, self.chosen, number)

    @property
    def bot_maker(self) -> Callable[[Dice], Bot]:
        if self.bot not in BOTS:
            raise InputError(not_one_of(self.bot, BOTS))
        rules = ruleset(self.cards.game)
        if self.is_slow and rules.strong_bot is None:
            raise InputError(msg("This game has no strong bot."))
        makers = {"default": rules.bot, "strong": rules.strong_bot}
        return makers.get(self.bot) or RandomBot


@lru_cache(maxsize=8)
def unpack(packed: bytes) -> Experiment:
    """The same object for each batch, so that the engine reads a set's cards only once."""
    experiment: Experiment = pickle.loads(
        packed
    )  # made by `pack` in this run, and never read from a file
    return experiment
