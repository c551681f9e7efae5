"""The table behind the interface that every game offers."""

from typing import Self

from cards.card_set import CardSet
from cards.messages import Wording, msg
from cards.model import Json
from manager.engine import Dice, Question, Status, Step, Summary
from manager.engine.catalog import BaseCatalog
from manager.engine.cloning import cloned
from manager.engine.kernel import AgendaGame
from manager.games.free import views
from manager.games.free.events import TABLE, in_turn
from manager.games.free.moves import SHUFFLE
from manager.games.free.pieces import die_in_the_air
from manager.games.free.saving import FORMAT
from manager.games.free.setup import match_set, new_state
from manager.games.free.state import LOOSE, Play
from manager.games.free.verbs import ACTIONS, CORRECTIONS, FLOW, MOST_SEEDS, TITLES, VERBS


class Tabletop(Play, AgendaGame[Play]):
    flow, actions, corrections = FLOW, ACTIONS, CORRECTIONS
    out_of_turn = msg("“{word}” does not answer this: {prompt}")

    @classmethod
    def start(cls, cards: CardSet, options: Json) -> Self:
        game = cls(cards, new_state(cards, options))
        FLOW.advance(game)
        return game

    @classmethod
    def restore(cls, cards: CardSet, state: Json) -> Self:
        game = cls(cards, FORMAT.load(state))
        game._require_cards()
        return game

    def with_cards(self, cards: CardSet) -> Self:
        game = type(self)(cards, cloned(self.state))
        if not game.state.over:
            match_set(game)
        game._require_cards()
        return game

    def _require_cards(self) -> None:
        kinds = {card.kind for card in self.cards.cards}
        in_play = ((copy.card, kinds) for stack in self.state.stacks() for copy in stack)
        BaseCatalog(self.cards).require(in_play)

    def cards_needed(self) -> set[str]:
        """A deleted card leaves the decks and the discards, but nobody's hand."""
        state = self.state
        kept = [p.cards for p in state.piles if p.role == LOOSE or state.over]
        return {copy.card for stack in (*kept, *(s.hand for s in state.seats)) for copy in stack}

    def clone(self) -> Self:
        return type(self)(self.cards, cloned(self.state))

    def dump(self) -> Json:
        return FORMAT.dump(self.state)

    @property
    def play(self) -> Play:
        return self

    @property
    def step(self) -> Step:
        return self.agenda[-1] if self.agenda else Step(TABLE)

    def question(self) -> Question | None:
        if self.state.over:
            return None
        return Question(self.step.name, chance=bool(self.agenda), seat=self.state.turn)

    def prompt(self) -> Wording:
        if self.state.over:
            return msg("The game is over.")
        if die := die_in_the_air(self):
            return msg("What does the d{sides} show?", sides=die.sides)
        if self.agenda:
            return msg("The cards are being shuffled.")
        return msg("It is the turn of {who}.", who=in_turn(self.state).words(self.cards))

    def legal(self) -> list[str]:
        """A choice among them: any spot, number or name may be given."""
        return [" ".join(answer.split()) for answer in self.answers()]

    def draw(self, dice: Dice) -> str:
        return f"mix {dice.below(MOST_SEEDS)}" if self.step.name == SHUFFLE else super().draw(dice)

    def position(self) -> Json:
        return views.position(self)

    def view(self, seat: int) -> Json:
        return {**super().view(seat), **views.private(self, seat)}

    def sketch(self) -> list[Wording | str]:
        return [*views.sketch(self)]

    def secrets(self, seat: int) -> list[Wording | str]:
        return [*views.secrets(self, seat)]

    def menu(self) -> list[tuple[str, Wording]]:
        if self.open_topic() != TABLE:
            return super().menu()
        return [(verb.form, TITLES[verb.word]) for verb in VERBS]

    def require_correctable(self) -> None:
        """There are no corrections: any position can be reached by playing."""

    def carry_on(self) -> None:
        """There are no corrections."""

    def summary(self) -> Summary:
        return Summary(Status.ENDED if self.state.over else Status.PLAYING, 0, 0, ())
