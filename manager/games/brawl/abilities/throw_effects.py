"""The effects on the throw in hand. Each is a change to it alone, so a bot can try it on a copy."""

from collections.abc import Callable
from functools import partial

from cards.abilities import Role
from manager.abilities.compiling import MOST
from manager.engine.agenda import Frame
from manager.games.brawl.abilities.prices import DAMAGE, SOUL, TYPICAL_THROW
from manager.games.brawl.catalog import BEHAVIOURS
from manager.games.brawl.events.fight import Affected
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import Throw

_MOST_DOUBLINGS = 12
_IN_THE_SUM = ("boost", "double", "multiply", "lucky")
_MOST_CAUSES = 12


def _boost(throw: Throw, n: int) -> None:
    throw.boost = max(-MOST, min(throw.boost + n, MOST))


def _double(throw: Throw) -> None:
    throw.doubled = min(throw.doubled + 1, _MOST_DOUBLINGS)


def _multiply(throw: Throw, n: int) -> None:
    throw.times = min(throw.times * n, MOST)


def _lucky(throw: Throw, n: int) -> None:
    throw.lucky = max(throw.lucky, n)


def _flag(name: str) -> Callable[[Throw], None]:
    return lambda throw: setattr(throw, name, True)


def _run(name: str, play: Play, frame: Frame, *args: int) -> None:
    fight = play.state.fight
    if fight and fight.throw:
        throw, n = fight.throw, args[0] if args else 0
        boost = throw.boost
        ON_THROW[name](throw, *args)
        # A built-in word is called what its effect is.
        if name in _IN_THE_SUM and frame.ability != name and len(throw.causes) < _MOST_CAUSES:
            throw.causes += ((name, frame.ability, throw.boost - boost if name == "boost" else n),)
        play.events.append(Affected(frame.ability, abs(n), "dull" if n < 0 else name))


_EFFECTS: dict[str, tuple[Callable[..., None], object]] = {
    "boost": (_boost, lambda case, n: 0.9 * DAMAGE * n),
    "double": (_double, TYPICAL_THROW * DAMAGE),
    "multiply": (_multiply, lambda case, n: TYPICAL_THROW * DAMAGE * (min(n, 4) - 1)),
    "lucky": (_lucky, lambda case, n: 0.7 * DAMAGE * n),
    "spoil": (_flag("spoiled"), -TYPICAL_THROW * DAMAGE),
    "guard": (_flag("guard"), 0.7),
    "reroll": (_flag("reroll"), TYPICAL_THROW * DAMAGE),
    "recover": (_flag("recover"), SOUL),
    "pierce": (_flag("pierce"), 0.7),
}
ON_THROW = {name: change for name, (change, _) in _EFFECTS.items()}
for _name, (_, _worth) in _EFFECTS.items():
    BEHAVIOURS.add(Role.EFFECT, _name, _worth, partial(_run, _name))
