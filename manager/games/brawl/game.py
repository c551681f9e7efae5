"""Bullseye Brawl behind the engine's interface."""

from typing import Self

from cards.card_set import CardSet
from cards.messages import InputError, Listing, Wording, labelled, msg
from cards.model import Json
from manager.abilities.compiling import ROLL
from manager.abilities.running import drop_rules_under_way
from manager.engine import (
    Dice,
    Game,
    IllegalAction,
    Question,
    Status,
    Summary,
)
from manager.engine.cloning import cloned
from manager.games.brawl import views
from manager.games.brawl.catalog import Catalog, handle
from manager.games.brawl.rules import gear, journey, merchant, throwing
from manager.games.brawl.rules.chapter import set_out
from manager.games.brawl.rules.corrections import CORRECTIONS, carry_on
from manager.games.brawl.rules.piles import drawable, spare_heroes
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.setup import (
    MAX_PLAYERS,
    Options,
    new_state,
    read_options,
    refuse_new_lacks,
    refuse_unplayable,
)
from manager.games.brawl.rules.state import Topic
from manager.games.brawl.rules.steps import ACTIONS, FLOW, WITH_A_FRAME
from manager.games.brawl.saving import FORMAT, require_in_play, require_way_on

# For each seat, and last for the table.
_QUESTIONS = {
    name: [question._replace(seat=seat) for seat in (*range(MAX_PLAYERS), None)]
    for name, question in FLOW.questions.items()
}
_OWN = frozenset({Topic.HERO.value, Topic.SCAR.value, Topic.SLOT.value})
_THROWERS = frozenset({Topic.THROW.value, Topic.LANDING.value, Topic.MAGIC.value})
# Python 3.11 looks an enum's member up slowly, and these are needed at every step.
_PLAYING, _LANDING = Status.PLAYING, Topic.LANDING.value


class Brawl(Play):
    flow = FLOW
    actions = ACTIONS
    corrections = CORRECTIONS
    out_of_turn = msg("“{word}” does not answer this: {prompt}")

    @classmethod
    def start(cls, cards: CardSet, options: Json) -> Self:
        chosen = _options(Catalog.of(cards), options)
        refuse_unplayable(Catalog.of(cards), chosen)
        game = cls(cards, new_state(cards, chosen))
        if game.catalog.chapter:
            game.abilities.tale = options.get("tale")
            set_out(game)
            gear.note_crowding(game)
            if (spare := len(spare_heroes(game))) < sum(not h.card for h in game.state.heroes):
                words = msg(
                    "Too few heroes are left for the new players: {n} can be dealt. "
                    "Let one take over the hero of an absent player."
                )
                raise InputError(words.fill(n=spare))
        return game

    @classmethod
    def restore(cls, cards: CardSet, state: Json) -> Self:
        game = cls(cards, FORMAT.load(state))
        require_in_play(game)
        require_way_on(game)
        return game

    def with_cards(self, cards: CardSet) -> Self:
        game = type(self)(cards, cloned(self.state))
        require_in_play(game)
        if cards.definitions != self.cards.definitions:
            drop_rules_under_way(game, WITH_A_FRAME, self.cards.lexicon)
        if game.state.status is _PLAYING:
            refuse_new_lacks(self.catalog, game.catalog, game.state)
            if game.state.asked == Topic.ITEM:
                merchant.ask_stock(game)
            gear.note_crowding(game)
            FLOW.advance(game)
        require_way_on(game)
        return game

    def clone(self) -> Self:
        return type(self)(self.cards, cloned(self.state))

    def dump(self) -> Json:
        return FORMAT.dump(self.state)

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
        """What is nobody's own is the captain's (B2), and the table's until there is one."""
        state = self.state
        if state.status is not _PLAYING:
            return None
        step = self.agenda[-1] if state.crowded is None else self.step
        name, seat = step.name, state.captain
        if state.fight and name in _THROWERS:
            seat = state.fight.thrower
        elif step.frame and self.hero_of(step.frame.holder):
            seat = step.frame.holder - 1
        elif name in _OWN:
            seat = step.piece
        return _QUESTIONS[name][-1 if seat is None else seat]

    def open_topic(self) -> str:
        if self.state.status is not _PLAYING:
            return ""
        return self.agenda[-1].name if self.state.crowded is None else self.topic

    def prompt(self) -> Wording:
        return views.prompt(self)

    def draw(self, dice: Dice) -> str:
        if self.topic == ROLL:
            return super().draw(dice)
        if self.state.asked == _LANDING:
            return throwing.model_throw(self, dice, self.throw.die, self.throw.weapons)
        return f"draw {handle(dice.choice(drawable(self)))}"

    def deal(self, dice: Dice) -> None:
        if self.state.asked == _LANDING:
            aimed = self.throw
            throwing.enter(self, throwing.model_report(self, dice, aimed.die, aimed.weapons))
        else:
            journey.draw(self, dice.choice(drawable(self)))

    def require_correctable(self) -> None:
        if not self.question():
            raise IllegalAction(msg("The game is over."))
        if not all(hero.card for hero in self.state.heroes):
            raise IllegalAction(msg("The heroes have not been dealt yet."))
        if self.state.asked == _LANDING:
            raise IllegalAction(msg("A die is in the air."))

    def carry_on(self) -> None:
        carry_on(self)

    def summary(self) -> Summary:
        state = self.state
        # In a story a beaten party lives on, and only the dead have fallen.
        lost = state.status == Status.LOST and self.abilities.tale is None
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


def _options(catalog: Catalog, options: Json) -> Options:
    """A simulation starts thousands of games with the same."""
    spelled, last = repr(options), catalog.last_options
    if last is None or last[0] != spelled:
        last = catalog.last_options = spelled, read_options(catalog.cards, options)
    found: Options = last[1]
    return found


def as_brawl(game: Game) -> Brawl:
    if not isinstance(game, Brawl):
        raise TypeError(f"{type(game).__name__} is not a brawl")
    return game
