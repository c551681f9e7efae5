"""Whether this computer's table uses real dice and real cards, as it did last time."""

from typing import NamedTuple

from ui.shell import remember, remembered


class Switches(NamedTuple):
    dice: bool
    cards: bool


def usual_switches(game: str) -> Switches:
    return Switches(*(remembered(f"play/{game}/real_{name}", False) for name in Switches._fields))


def remember_switches(game: str, switches: Switches) -> None:
    for name, on in switches._asdict().items():
        remember(f"play/{game}/real_{name}", on)
