"""The bot's use of abilities that it has never seen, by what their rules would do here."""

from manager.abilities.worth import USUAL_ROUNDS, Subject, real_tokens
from manager.engine.agenda import Frame
from manager.games.crawl.board.squares import At, distance
from manager.games.crawl.bot import worth
from manager.games.crawl.rules.chosen import SPELL_VERBS, Power, aimed, powers, targets_of
from manager.games.crawl.rules.combat import spell_needs, targets
from manager.games.crawl.rules.state import HERO, Monster, State, is_square
from manager.games.crawl.rules.stats import can_see, hero_stats, monster_stats

# What a use is worth if it is kept for later.
_A_USE = 0.4
_A_POINT_OF_MAGIC = 1.0


def has_usual(state: State, verb: str) -> bool:
    """Whether the hero has this spell with its built-in rules, which the bot knows well."""
    key = SPELL_VERBS[verb][0]
    if not state.catalog.has_chains:
        return key in state.catalog.spell_keys
    held = powers(state, key)
    return bool(held) and _is_usual(state, held[0])


def _is_usual(state: State, power: Power) -> bool:
    definition = power.program.definition
    usual = state.book.lexicon.built_in.get(definition.name)
    return usual is not None and definition.rules == usual.rules


class Moment:
    """The pieces as they stand, for weighing rules against."""

    def __init__(self, state: State) -> None:
        self._state, hero = state, state.hero
        seeing = (
            m for m in state.monsters if can_see(state, monster_stats(state, m), m.at, hero.at)
        )
        self._foes = {monster.number: worth.sized_up(state, monster) for monster in seeing}
        near = [
            foe
            for n, foe in self._foes.items()
            if distance(state.monster(n).at, hero.at) <= foe.range + 2
        ]
        self.rounds = min(USUAL_ROUNDS, sum(foe.rounds for foe in near))
        # What it costs to spend this round on anything but the fight.
        self.action = max(0.3, 0.7 * sum(foe.hurt for foe in near)) if near else 0.15
        stats = hero_stats(state)
        for monster in targets(state, stats.range):
            if (foe := self._foes.get(monster.number)) and foe.rounds < worth.ENDLESS:
                # An attack does one round's share of the work of killing it.
                whole = self._monster(monster).weight * monster.hp
                self.action = max(self.action, whole / foe.rounds)

    def subject(self, piece: int) -> Subject:
        state = self._state
        if is_square(piece):
            at = state.place_of(piece)
            monster = state.monster_at(at)
            piece = monster.number if monster else HERO if at == state.hero.at else 0
        if piece == HERO:
            hero = state.hero
            weight = 1.6 if hero.hp <= 0.4 * hero.max_hp else 1
            return Subject(1, hero.hp, hero.max_hp - hero.hp, weight, 1, real_tokens(state, HERO))
        monster = state.standing(piece)
        return self._monster(monster) if monster else Subject(0)

    def _monster(self, monster: Monster) -> Subject:
        """One that has not seen the hero may never be met."""
        foe = self._foes.get(monster.number)
        weight = (
            (min(foe.cost, 15) + worth.GOLD * monster.card.gold / 2) / monster.hp if foe else 0.05
        )
        missing, tokens = monster.card.max_hp - monster.hp, real_tokens(self._state, monster.number)
        return Subject(-1, monster.hp, missing, weight, 1, tokens)

    def worth(self, frame: Frame) -> float:
        return worth.appraiser(self._state.catalog).now(
            self._state, frame, self.subject, self.rounds
        )

    def gain(self, power: Power, at: At | None) -> float:
        state = self._state
        value = self.worth(aimed(state, power, at))
        if power.is_spell:
            value = (value - _A_POINT_OF_MAGIC) * spell_needs(state.hero.magic) / worth.SIDES
        limit = power.program.limit
        kept = "discard" in power.program.words or (limit and limit.period != "round")
        return value - self.action - _A_USE * bool(kept)


def best_use(state: State) -> str | None:
    """The answer, if using an ability now is better than whatever else the hero would do."""
    own = [power for power in powers(state) if not _is_usual(state, power)]
    moment, best, answer = None, 0.0, None
    for power in own:
        squares = power.aims_at == "square"
        for at in targets_of(state, power):
            if not squares or state.monster_at(at):
                moment = moment or Moment(state)
                if (gain := moment.gain(power, at)) > best:
                    best, answer = gain, power.answer(at)
    return answer
