"""Bullseye Brawl behind the engine's interface."""

from collections.abc import Sequence
from typing import Any, Self

from cards.messages import InputError, Listing, Wording, labelled, msg
from cards.model import CardSet, Json
from manager.brawl import fight_moves, gear, journey, merchant, throwing, views
from manager.brawl.catalog import Catalog, handle
from manager.brawl.corrections import correct
from manager.brawl.moves import Verb
from manager.brawl.piles import drawable
from manager.brawl.play import Play
from manager.brawl.saving import dump_state, fit_to_cards, load_state
from manager.brawl.setup import new_state, read_options, refuse_unplayable
from manager.brawl.state import CHANCE, Topic
from manager.engine import (
    Dice,
    Event,
    Game,
    IllegalAction,
    MalformedAction,
    Question,
    Status,
    Summary,
)

_ALL = (*journey.VERBS, *throwing.VERBS, *merchant.VERBS, *fight_moves.VERBS, *gear.VERBS)
_WORDS = {verb.word for verb in _ALL}
_VERBS = {topic: {verb.word: verb for verb in _ALL if topic in verb.topics} for topic in Topic}
_QUESTIONS = {topic: Question(topic.value, topic in CHANCE) for topic in Topic}
# Python 3.11 looks an enum's member up slowly, and these are needed at every step.
_PLAYING, _LANDING = Status.PLAYING, Topic.LANDING


class Brawl(Play, Game):
    @classmethod
    def start(cls, cards: CardSet, options: Json) -> Self:
        chosen = read_options(cards, options)
        refuse_unplayable(Catalog.of(cards), chosen)
        return cls(cards, new_state(cards, chosen))

    @classmethod
    def restore(cls, cards: CardSet, state: Json) -> Self:
        game = cls(cards, load_state(state))
        fit_to_cards(game)
        return game

    def dump(self) -> Json:
        return dump_state(self.state)

    def position(self) -> Json:
        return views.position(self)

    def menu(self) -> list[tuple[str, Wording]]:
        entries: dict[str, Wording] = {}
        for answer in self.legal():
            word, *arguments = answer.split()
            if word == "throw":
                zones = Listing(self.catalog.target.zones)
                entries[throwing.FORM] = msg("ZONE is one of: {zones}", zones=zones)
            elif word == "buy":
                card = self.catalog.ids[arguments[0]]
                cost = msg("{n} gold", n=merchant.price(self, card))
                name = self.cards.by_id[card].title
                entries[f"buy {arguments[0]} SEAT"] = labelled(name, cost)
            else:
                entries[answer] = self.label(answer)
        return list(entries.items())

    def sketch(self) -> list[Wording | str]:
        return views.sketch(self)

    def question(self) -> Question | None:
        return _QUESTIONS[self.topic] if self.state.status is _PLAYING else None

    def prompt(self) -> Wording:
        return views.prompt(self)

    def legal(self) -> list[str]:
        return self.answers(*_VERBS[self.topic])

    def answers(self, *words: str) -> list[str]:
        """The legal lines that begin with one of `words`."""
        verbs = _VERBS[self.topic] if self.question() else {}
        return [line for word in words if word in verbs for line in verbs[word].answers(self)]

    def refusal(self, answer: str) -> Wording | None:
        """Why `apply` would refuse `answer`, if it would."""
        try:
            self._parse(answer)
        except InputError as error:
            return error
        return None

    def label(self, answer: str) -> Wording:
        verb, arguments = self._parse(answer)
        return verb.label(self, *arguments)

    def apply(self, answer: str) -> list[Event]:
        verb, arguments = self._parse(answer)
        self.events = []
        verb.do(self, *arguments)
        return self.events

    def draw(self, dice: Dice) -> str:
        if self.state.asked == _LANDING:
            return throwing.model_throw(self, dice, self.throw.die, self.throw.weapons)
        return f"draw {handle(dice.choice(drawable(self)))}"

    def leave_to_chance(self, dice: Dice) -> list[Event]:
        self.events = []
        if self.state.asked == _LANDING:
            aimed = self.throw
            throwing.enter(self, throwing.model_entry(self, dice, aimed.die, aimed.weapons))
        else:
            journey.draw(self, dice.choice(drawable(self)))
        return self.events

    def correct(self, correction: str) -> list[Event]:
        if not self.question():
            raise IllegalAction(msg("The game is over."))
        self.events = []
        correct(self, correction.split())
        return self.events

    def summary(self) -> Summary:
        state = self.state
        lost = state.status == Status.LOST
        return Summary(
            state.status,
            min(state.floor, len(state.route) or 1),
            state.score,
            tuple(hero.card for hero in state.heroes if hero.card),
            tuple(
                (seat, hero.felled_by if hero.dead else state.killed_by)
                for seat, hero in enumerate(state.heroes)
                if hero.dead or lost
            ),
            state.killed_by,
        )

    def _parse(self, answer: str) -> tuple[Verb, Sequence[Any]]:
        words = answer.split()
        word = words.pop(0) if words else ""
        if self.state.status is _PLAYING and (verb := _VERBS[self.topic].get(word)):
            return verb, verb.parse(self, words)
        if word not in _WORDS:
            raise MalformedAction(msg("“{word}” is no action of this game.", word=word[:40]))
        if not self.question():
            raise IllegalAction(msg("The game is over."))
        raise IllegalAction(
            msg("“{word}” does not answer this: {prompt}", word=word, prompt=self.prompt())
        )
