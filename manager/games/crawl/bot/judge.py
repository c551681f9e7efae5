"""What the strong bot tries in a crawl, and what it makes of where a try leads."""

import math
from collections.abc import Hashable

from manager.engine import Dice, Game, Status
from manager.engine.lookahead import Judge, Lookahead
from manager.games.crawl.board.squares import distance
from manager.games.crawl.bot import worth
from manager.games.crawl.bot.player import CrawlBot
from manager.games.crawl.game import as_crawl
from manager.games.crawl.rules.state import Monster, State
from manager.games.crawl.rules.stats import monster_stats

_ROUNDS = 6
# In rounds. A step aside must be taken back.
_DELAYS = {"wait": 1, "move": 2}
# The share of the hero's HP that a fight must threaten, to be worth a look.
_AT_STAKE = 0.25
# In HP. The last few are worth more than one each, as death comes near.
_DEATH, _LOW_HP, _GOLD = 20.0, 4.0, 0.4
# Of its fight's cost: a monster that has been shaken off may yet have to be fought.
_LEFT_BEHIND = 0.8


def strong_bot(dice: Dice) -> Lookahead:
    return Lookahead(dice, CrawlBot(dice.stream("habits"), arms_first=True), CrawlJudge)


class CrawlJudge(Judge):
    def __init__(self, game: Game) -> None:
        self._game = as_crawl(game)
        self._state = state = self._game.state
        self._foes = [monster.number for monster in state.monsters if _is_near(state, monster)]
        self._usual, self._rounds = "", _ROUNDS

    def options(self, usual: str) -> list[str]:
        state, hero, self._usual = self._state, self._state.hero, usual
        if not self._foes or self._game.open_topic() not in ("action", "choice", "place"):
            return []
        cost = sum([worth.sized_up(state, state.monster(n)).cost for n in self._foes])
        if cost < _AT_STAKE * hero.hp:
            return []
        idle = {usual, "shop"}
        if hero.hp == hero.max_hp:
            idle |= {"heal", "drink red"}
        if hero.magic == hero.max_magic:
            idle.add("drink blue")
        return [answer for answer in self._game.legal() if answer not in idle]

    def position(self) -> Hashable:
        state, hero = self._state, self._state.hero
        pieces = [(monster.number, monster.at, monster.hp) for monster in state.monsters]
        return hero.at, hero.hp, hero.magic, hero.red, hero.blue, repr(state.abilities), *pieces

    def begin(self, answer: str) -> None:
        """A guard must be fought, so a try that dawdles must not end just short of that fight."""
        dawdles = answer != self._usual and any(m.card.guards for m in self._state.monsters)
        self._rounds = _ROUNDS + dawdles * _DELAYS.get(answer.split()[0], 0)

    def purpose(self, game: Game) -> int:
        state = as_crawl(game).state
        step = state.agenda[-1]
        whose = step.piece + 1 if step.name == "strike" else int(step.name == "event")
        return (state.rounds - self._state.rounds) << 8 | whose & 255

    def has_seen_enough(self, game: Game) -> bool:
        state, start = as_crawl(game).state, self._state
        if state.agenda:
            return state.agenda[-1].name in ("shop", "lay")
        return state.rounds >= start.rounds + self._rounds

    def worth(self, game: Game) -> float:
        state = as_crawl(game).state
        hero = state.hero
        if state.status is not Status.PLAYING:
            return 100.0 if state.status is Status.WON else -_DEATH
        hp = float(hero.hp)
        if state.floor == self._state.floor:
            for monster in state.monsters:
                if _is_near(state, monster):
                    hp -= min(worth.sized_up(state, monster).cost, 8)
                elif monster.number in self._foes:
                    hp -= _LEFT_BEHIND * min(worth.sized_up(state, monster).cost, 8)
        else:
            hp += 2
        stores = 0.8 * (worth.RED * hero.red + hero.magic + 2 * hero.blue)
        peril = _DEATH / (1 + math.exp(min(30, (hp + 0.3 * stores) * 2 / _LOW_HP)))
        return max(
            -_DEATH, hp + stores + _GOLD * (hero.gold - self._state.hero.gold) + hero.key - peril
        )


def _is_near(state: State, monster: Monster) -> bool:
    """Whether it sees the hero, and could strike in two rounds."""
    stats = monster_stats(state, monster)
    reach = max(stats.range + 2 * stats.steps, state.hero.range)
    return distance(monster.at, state.hero.at) <= 2 or state.in_reach(
        monster.at, state.hero.at, reach
    )
