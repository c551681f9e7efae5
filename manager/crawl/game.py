"""Nine-Card Crawl behind the interface that every game offers."""

from dataclasses import asdict
from typing import Self

from cards.games.crawl import FACES
from cards.messages import Wording, msg
from cards.model import CardSet, Json
from manager.crawl import agenda, corrections, phrases, saving
from manager.crawl.actions import Action, laying, parse
from manager.crawl.check import require_dealable, require_playable
from manager.crawl.deck import MONSTER_STATS, deck_of
from manager.crawl.floors import choose_hero
from manager.crawl.state import State, Step
from manager.engine import Dice, Event, Game, IllegalAction, Question, Status, Summary

POINTS_A_FLOOR = 25
# Python 3.11 looks an enum's member up slowly, and this one is needed at every step.
_PLAYING = Status.PLAYING


class Crawl(Game):
    """Nothing in a crawl is hidden, so screens and bots may read `state`, but never change it."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.cards = state.deck.cards

    @classmethod
    def start(cls, cards: CardSet, options: Json) -> Self:
        """The option `hero`, a name or an id, saves the first question."""
        deck = deck_of(cards)
        require_playable(deck)
        state = State(deck, agenda=[Step("hero")])
        if options.get("hero"):
            choose_hero(state, Action("hero", str(options["hero"])))
            state.events = []
        return cls(state)

    @classmethod
    def restore(cls, cards: CardSet, state: Json) -> Self:
        game = cls(saving.restore(deck_of(cards), state))
        if game.question():
            require_dealable(game.state)
        return game

    def dump(self) -> Json:
        return saving.dump(self.state)

    def position(self) -> Json:
        state, question = self.state, self.question()
        hero = {**asdict(state.hero), "at": list(state.hero.at)}
        monsters = [
            {
                "card": monster.breed.id,
                "name": self.cards.by_id[monster.breed.id].name,
                "at": list(monster.at),
                "hp": monster.hp,
                **{stat: getattr(monster.breed, stat) for stat in MONSTER_STATS},
                "habits": self.cards.by_id[monster.breed.id].text("habits"),
            }
            for monster in state.in_reading_order()
        ]
        return {
            "status": state.status.value,
            "asking": question.topic if question else None,
            "floor": state.floor,
            "round": state.rounds,
            "map": list(state.board.rows),
            "card_size": list(state.board.card_size),
            "hero": hero if state.hero.card else None,
            "monsters": monsters,
            "opened": [list(at) for at in state.opened],
            "killed": state.killed,
        }

    @property
    def step(self) -> Step:
        """What is asked, in more detail than the question gives: which roll, and for whom."""
        return self.state.agenda[-1] if self.state.agenda else agenda.HEROS_TURN

    def question(self) -> Question | None:
        state = self.state
        if state.agenda:
            return agenda.QUESTIONS[state.agenda[-1].name]
        return agenda.QUESTIONS["action"] if state.status is _PLAYING else None

    def prompt(self) -> Wording:
        return phrases.prompt(self.state)

    def sketch(self) -> list[Wording | str]:
        return phrases.sketch(self.state)

    def legal(self) -> list[str]:
        question = self.question()
        return agenda.legal_answers(self.state, question.topic) if question else []

    def label(self, answer: str) -> Wording:
        return phrases.label(self.state, parse(answer))

    def draw(self, dice: Dice) -> str:
        state = self.state
        if self.step.name == "lay":
            return laying(state.deck, dice.choice(state.deck.dealer.options(state.dealt)))
        return dice.choice(agenda.ROLL_ANSWERS)

    def leave_to_chance(self, dice: Dice) -> list[Event]:
        state = self.state
        if state.agenda[-1].name == "lay":
            return super().leave_to_chance(dice)
        events: list[Event] = []
        state.events = events
        agenda.roll(state, dice.choice(FACES))
        agenda.advance(state)
        return events

    def apply(self, answer: str) -> list[Event]:
        action, question, state = parse(answer), self.question(), self.state
        if question is None:
            raise IllegalAction(msg("The game is over."))
        answer_with = agenda.ANSWERS[question.topic].get(action.verb)
        if answer_with is None:
            words = msg("“{action}” is not possible now. {prompt}")
            raise IllegalAction(words.fill(action=action.verb, prompt=self.prompt()))
        events: list[Event] = []
        state.events = events
        answer_with(state, action)
        agenda.advance(state)
        return events

    def correct(self, correction: str) -> list[Event]:
        self.state.events = []
        corrections.correct(self.state, correction)
        return self.state.events

    def summary(self) -> Summary:
        state = self.state
        floors_left = state.floor - (state.status is not Status.WON)
        return Summary(
            state.status,
            state.floor,
            POINTS_A_FLOOR * floors_left + state.kills + state.hero.gold,
            (state.hero.card,) if state.hero.card else (),
            ((0, state.killed_by),) if state.status is Status.LOST else (),
            state.killed_by,
        )


def as_crawl(game: Game) -> Crawl:
    if not isinstance(game, Crawl):
        raise TypeError(f"{type(game).__name__} is not a crawl")
    return game
