"""Nine-Card Crawl behind the interface that every game offers."""

from dataclasses import asdict
from typing import Self

from cards.card_set import CardSet
from cards.messages import InputError, Wording, msg
from cards.model import Json
from manager.abilities.correcting import uses
from manager.abilities.state import Tale
from manager.abilities.statuses import spell_statuses
from manager.engine import Dice, Game, IllegalAction, Question, Status, Step, Summary
from manager.engine.cloning import cloned
from manager.engine.kernel import AgendaGame
from manager.games.crawl import saving
from manager.games.crawl.catalog import MONSTER_STATS, Catalog
from manager.games.crawl.check import refuse_new_lacks, require_dealable, require_playable
from manager.games.crawl.rules import prompts, steps
from manager.games.crawl.rules.chapter import hero_choices, lay_options
from manager.games.crawl.rules.corrections import CORRECTIONS
from manager.games.crawl.rules.effects import check_death
from manager.games.crawl.rules.floors import choose_hero, lay_card, named_hero
from manager.games.crawl.rules.slots import laying
from manager.games.crawl.rules.state import HERO, State, is_square

POINTS_A_FLOOR = 25
# Python 3.11 looks an enum's member up slowly, and this one is needed at every step.
_PLAYING = Status.PLAYING
_QUESTIONS = steps.FLOW.questions


class Crawl(AgendaGame[State]):
    """Nothing in a crawl is hidden, so screens and bots may read `state`, but never change it."""

    flow = steps.FLOW
    actions = steps.ACTIONS
    corrections = CORRECTIONS
    out_of_turn = msg("“{word}” is not possible now. {prompt}")

    def __init__(self, state: State) -> None:
        self.state = state
        self.cards = state.catalog.cards

    @classmethod
    def start(cls, cards: CardSet, options: Json) -> Self:
        """The option `hero`, a name or an id, saves the first question. A story gives `tale`."""
        catalog = Catalog.of(cards)
        require_playable(catalog)
        state = State(catalog, agenda=[Step("hero")])
        if catalog.chapter:
            state.floor = catalog.first_floor
            state.abilities.tale = tale = options.get("tale") or Tale()
            if tale.seats and tale.seats[0] >= 0:
                choose_hero(state, cards.by_id[tale.progress.party.members[tale.seats[0]].hero])
            elif not hero_choices(state):
                raise InputError(msg("No hero is left to play this chapter."))
        if options.get("hero") and not state.hero.card:
            choose_hero(state, named_hero(state, str(options["hero"])))
        state.events = []
        return cls(state)

    @classmethod
    def restore(cls, cards: CardSet, state: Json) -> Self:
        return cls._going_on(saving.restore(Catalog.of(cards), state))

    def with_cards(self, cards: CardSet) -> Self:
        state = saving.carried_over(self.state, Catalog.of(cards))
        if state.status is _PLAYING:
            refuse_new_lacks(self.state.catalog, state.catalog)
        return self._going_on(state)

    @classmethod
    def _going_on(cls, state: State) -> Self:
        if state.status is _PLAYING:
            require_dealable(state)
        return cls(state)

    def clone(self) -> Self:
        return type(self)(cloned(self.state))

    @property
    def play(self) -> State:
        return self.state

    def dump(self) -> Json:
        return saving.dump(self.state)

    def position(self) -> Json:
        state, question = self.state, self.question()
        hero = {
            **asdict(state.hero),
            "at": list(state.hero.at),
            "statuses": spell_statuses(state.abilities, HERO),
            "uses": {id: left for id, (left, _) in uses(state, HERO).items()},
        }
        monsters = [
            {
                "card": monster.card.id,
                "name": self.cards.by_id[monster.card.id].name,
                "at": list(monster.at),
                "hp": monster.hp,
                "armor": monster.card.armor,
                **{stat: getattr(monster.card, stat) for stat in MONSTER_STATS},
                "habits": self.cards.by_id[monster.card.id].text("habits"),
                "statuses": spell_statuses(state.abilities, monster.number),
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
            "squares": [
                {
                    "at": list(state.place_of(piece) or ()),
                    "statuses": spell_statuses(state.abilities, piece),
                }
                for piece in sorted(filter(is_square, state.abilities.tokens), reverse=True)
            ],
            "opened": [list(at) for at in state.opened],
            "killed": state.killed,
        }

    @property
    def step(self) -> Step:
        return self.state.agenda[-1] if self.state.agenda else steps.HEROS_TURN

    def question(self) -> Question | None:
        state = self.state
        if state.agenda:
            return _QUESTIONS[state.agenda[-1].name]
        return _QUESTIONS["action"] if state.status is _PLAYING else None

    def prompt(self) -> Wording:
        return prompts.prompt(self.state)

    def sketch(self) -> list[Wording | str]:
        return prompts.sketch(self.state)

    def draw(self, dice: Dice) -> str:
        state = self.state
        if self.step.name == "lay":
            return laying(state.catalog, dice.choice(lay_options(state)))
        return super().draw(dice)

    def deal(self, dice: Dice) -> None:
        lay_card(self.state, dice.choice(lay_options(self.state)))

    def require_correctable(self) -> None:
        if not self.state.hero.card:
            raise IllegalAction(msg("Choose a hero."))
        if self.state.status is not _PLAYING:
            raise IllegalAction(msg("The game is over. Undo its last step to correct it."))

    def carry_on(self) -> None:
        check_death(self.state, None)
        steps.repair(self.state)

    def summary(self) -> Summary:
        state = self.state
        floors_left = state.floor - state.catalog.first_floor + (state.status is Status.WON)
        return Summary(
            state.status,
            state.floor,
            POINTS_A_FLOOR * floors_left + state.kills + state.hero.gold,
            (state.hero.card,) if state.hero.card else (),
            ((0, state.killed_by),) if state.status is Status.LOST and not state.hero.hp else (),
            state.killed_by,
        )


def as_crawl(game: Game) -> Crawl:
    if not isinstance(game, Crawl):
        raise TypeError(f"{type(game).__name__} is not a crawl")
    return game
