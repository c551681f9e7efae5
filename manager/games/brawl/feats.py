"""Each player's throws and wounds, for a recap."""

from collections.abc import Iterable

from cards.games.brawl.target import BULLSEYE
from cards.messages import msg
from manager.engine import Event, Game
from manager.engine.feats import Feat, Scorer
from manager.games.brawl.events.fight import (
    CardUsed,
    Hit,
    Hurt,
    Met,
    Missed,
    MonsterChanged,
    SkillUsed,
    Smitten,
    Thrown,
)


def _feats(events: Iterable[tuple[int, Event]]) -> list[Feat]:
    """A throw counts once it is settled, so one that was taken back does not."""
    found: list[Feat] = []
    foe, hp, actor, centred = "", 0, 0, 0
    for step, event in events:
        if isinstance(event, Met):
            foe, hp = event.monster, event.hp
        elif isinstance(event, Thrown):
            actor, centred = event.seat, int(event.zone == BULLSEYE)
        elif isinstance(event, (CardUsed, SkillUsed)):
            actor = event.seat
        elif isinstance(event, Hit):
            damage, hp = max(0, sum(term.n for term in event.terms)), event.hp
            found.append(Feat(step, event.seat, foe, 1, 1, centred, damage, int(not hp)))
        elif isinstance(event, Smitten):
            found.append(Feat(step, event.seat, foe, 1, 1, 1, hp, 1))
        elif isinstance(event, Missed):
            found.append(Feat(step, event.seat, foe, tries=1))
        elif isinstance(event, MonsterChanged):
            hp = event.hp
            # Poison is the whole party's work.
            if event.change < 0 and event.cause != "poison":
                found.append(Feat(step, actor, foe, damage=-event.change, kills=int(not hp)))
        elif isinstance(event, Hurt):
            found.append(Feat(step, event.seat, event.monster, taken=event.lost))
    return found


def _health(game: Game) -> tuple[int, int]:
    heroes = game.position()["heroes"]
    return sum(hero["hp"] for hero in heroes), sum(hero["max_hp"] for hero in heroes)


SCORER = Scorer(_feats, _health, msg("Best throw"), bullseyes=True)
