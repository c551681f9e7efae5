"""What letting a throw stand would come to. Nothing here changes the game."""

from collections.abc import Iterator

from manager.engine import Status
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.fight_actions import sacrifice_total
from manager.games.brawl.rules.state import Topic

# So many answers are tried. Beyond that, the table is given the benefit of the doubt.
_MOST_TRIED = 400


def magic_could_save(game: Brawl) -> bool:
    """Whether the throw threatens a faint or a defeat that potions and spells might avert."""
    return _Rehearsal().could_save(game)


def _losses(game: Brawl) -> int:
    """One for each hero who is down or about to be, and more than all of them for a defeat."""
    state = game.state
    if state.status is Status.LOST:
        return len(state.heroes) + 1
    down = sum(not hero.hp for hero in state.heroes)
    if game.open_topic() == Topic.DICE and not state.chest.souls:
        # Only a sacrifice brings the dice back.
        spare = sum(state.heroes[seat].hp - 1 for seat in game.conscious())
        down += spare < sacrifice_total(game)
    return down


class _Rehearsal:
    def __init__(self) -> None:
        self._left = _MOST_TRIED

    def could_save(self, game: Brawl) -> bool:
        worst = max(self._outcomes(self._after(game, "pass"), False), default=0)
        if worst <= _losses(game) and self._left > 0:
            return False
        return any(found < worst for found in self._outcomes(game, True, False)) or self._left <= 0

    def _after(self, game: Brawl, answer: str) -> Brawl:
        self._left -= 1
        copy = game.clone()
        copy.apply(answer)
        return copy

    def _outcomes(
        self, game: Brawl, magic: bool, may_pass: bool = True, since: str = ""
    ) -> Iterator[int]:
        """For each way that rolls and choices may go. Magic is tried in one order, from `since`."""
        topic = game.open_topic()
        if topic in (Topic.ROLL, Topic.CHOICE, Topic.SLOT):
            answers = game.legal()
        elif topic == Topic.MAGIC:
            answers = game.answers("pass", "decline") if may_pass else []
            if magic:
                answers += [line for line in game.answers("drink", "cast") if line >= since]
        else:
            yield _losses(game)
            return
        for answer in answers:
            if self._left > 0:
                used = answer if answer.startswith(("drink", "cast")) else since
                yield from self._outcomes(self._after(game, answer), magic, True, used)
