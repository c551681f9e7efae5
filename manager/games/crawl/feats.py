"""The hero's blows and wounds, for a recap."""

from collections.abc import Iterable
from dataclasses import replace

from cards.messages import msg
from manager.engine import Event, Game
from manager.engine.feats import Feat, Scorer
from manager.games.crawl.game import as_crawl
from manager.games.crawl.rules.events import Affected, Attacked, Slain, Struck, Wounded


def _feats(events: Iterable[tuple[int, Event]]) -> list[Feat]:
    """All that a monster loses in one step is one blow, whichever rules add to it."""
    found: list[Feat] = []
    blows: dict[tuple[int, int], int] = {}
    for step, event in events:
        if isinstance(event, Attacked):
            found.append(Feat(step, 0, event.card, tries=1, hits=int(event.hits)))
        elif isinstance(event, Wounded):
            place = blows.setdefault((step, event.monster), len(found))
            if place == len(found):
                found.append(Feat(step, 0, event.card))
            found[place] = replace(found[place], damage=found[place].damage + event.damage)
        elif isinstance(event, Slain):
            found.append(Feat(step, 0, event.card, kills=1))
        elif isinstance(event, Struck):
            found.append(Feat(step, 0, event.card, taken=event.lost))
        elif isinstance(event, Affected) and event.effect == "hurt":
            found.append(Feat(step, 0, event.card, taken=abs(event.change)))
    return found


def _health(game: Game) -> tuple[int, int]:
    hero = as_crawl(game).state.hero
    return hero.hp, hero.max_hp


SCORER = Scorer(_feats, _health, msg("Best blow"))
