"""What each block of a vocabulary does, and what a bot makes of it.

A behaviour is given the play, the frame, and then the value of each of the block's parameters: a
piece, several pieces, a number or a name. A test holds a game's behaviours to its vocabulary.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from cards.abilities import Role

F = TypeVar("F", bound=Callable[..., Any])


class Rate(NamedTuple):
    """How often a head comes round."""

    a_round: float = 0
    a_fight: float = 0
    a_floor: float = 0
    # The side of `other`: 1 for the holder's, -1 for the opposite one, 0 for nobody.
    other: int = 0


class Usually(NamedTuple):
    """Whom a word for pieces usually means."""

    # `players`, `monsters`, or else `own`, `opposite` or `other`, as the holder sees it.
    side: str
    number: float = 1


class Behaviour(NamedTuple):
    run: Callable[..., Any]
    # A head's `Rate`, a piece's `Usually`, a fact's chance, an amount's usual size, or an effect's
    # worth to the players in HP. The last two may be functions of a `Case` and the arguments.
    worth: Any


class Behaviours(dict[tuple[Role, str], Behaviour]):
    def add(self, role: Role, name: str, worth: object, run: Callable[..., Any]) -> None:
        self[role, name] = Behaviour(run, worth)

    def heads(self, **rates: Rate) -> None:
        for name, rate in rates.items():
            self.add(
                Role.HEAD, name.replace("before_", "before "), rate, lambda play, frame, n=0: n
            )

    def _declaring(self, role: Role, name: str, worth: object) -> Callable[[F], F]:
        def declare(run: F) -> F:
            self.add(role, name, worth, run)
            return run

        return declare

    def one(self, name: str, usually: Usually) -> Callable[[F], F]:
        return self._declaring(Role.ONE, name, usually)

    def group(self, name: str, usually: Usually) -> Callable[[F], F]:
        return self._declaring(Role.GROUP, name, usually)

    def amount(self, name: str, usual: float | Callable[..., float]) -> Callable[[F], F]:
        return self._declaring(Role.AMOUNT, name, usual)

    def fact(self, name: str, chance: float) -> Callable[[F], F]:
        return self._declaring(Role.FACT, name, chance)

    def effect(self, name: str, worth: float | Callable[..., float]) -> Callable[[F], F]:
        """One that holds gives its `Modifier`s, and its worth is for each round."""
        return self._declaring(Role.EFFECT, name, worth)
