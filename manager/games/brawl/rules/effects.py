"""What the words of skills, potions, spells, weapons and special dice do."""

from collections.abc import Sequence

from cards.model import Ability
from manager.engine import Step
from manager.games.brawl.events.fight import Affected, Reminded
from manager.games.brawl.rules.harm import change_chest, change_monster, heal, heal_all, lose_hp
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import Fight, Throw

# These do nothing once the fight is over.
ON_MONSTER = frozenset({"strike", "surprise", "mark", "poison", "weaken", "unbind"})
ON_THROW = frozenset({"boost", "double", "guard", "reroll", "recover", "pierce", "lucky"})
BEFORE_FIGHT = frozenset({"surprise", "scout"})
_CHEST = {"gold": "gold", "loot": "gold", "soul": "souls", "xp": "xp", "study": "xp"}


def fire(play: Play, effects: Sequence[Ability], user: int, step: str = "effect") -> None:
    """Puts them on the agenda, so what follows them must be there already."""
    play.agenda += [Step(step, user, None, e.word, e.n) for e in reversed(effects)]


def fire_passives(play: Play, found: Sequence[tuple[int, Ability]]) -> None:
    for seat, effect in reversed(found):
        fire(play, [effect], seat, "passive")


def run_passive(play: Play, step: Step) -> None:
    if play.state.heroes[step.piece].hp:
        run_effect(play, step)


def run_effect(play: Play, step: Step) -> None:
    fight, word, n = play.state.fight, step.card, step.done
    if word in play.catalog.keywords:
        play.events.append(Reminded(word))
    elif word in ON_THROW:
        if fight and fight.throw:
            on_throw(fight.throw, word, n)
            play.events.append(Affected(word, n))
    elif word in ON_MONSTER:
        if fight and fight.hp:
            _on_monster(play, fight, word, n)
    else:
        _on_party(play, step.piece, word, n)


def passives(play: Play, before_fight: bool) -> list[tuple[int, Ability]]:
    """Each seat's words that act before a fight, or those that act after one."""
    found = []
    for seat, hero in enumerate(play.state.heroes):
        if hero.hp > 0:
            for colour, effect in play.catalog.heroes[hero.card].passives:
                if (effect.word in BEFORE_FIGHT) == before_fight and colour in hero.skills:
                    found.append((seat, effect))
    return found


def on_throw(throw: Throw, word: str, n: int) -> None:
    match word:
        case "boost":
            throw.boost += n
        case "double":
            throw.doubled += 1
        case "lucky":
            throw.lucky = max(throw.lucky, n)
        case _:
            setattr(throw, word, True)


def _on_monster(play: Play, fight: Fight, word: str, n: int) -> None:
    match word:
        case "strike" | "surprise":
            change_monster(play, -n, word)
            return
        case "mark":
            fight.mark += n
            if fight.throw:
                fight.throw.own_mark += n
        case "poison":
            fight.poison += n
        case "weaken":
            fight.damage = max(0, fight.damage - n)
        case "unbind":
            fight.unbound = True
    play.events.append(Affected(word, n))


def _on_party(play: Play, user: int, word: str, n: int) -> None:
    heroes = play.state.heroes
    match word:
        case "heal" | "nap":
            heal(play, user, n, word)
        case "heal_all" | "feast":
            heal_all(play, n, word)
        case "aid":
            wounded = [seat for seat in play.conscious() if heroes[seat].hp < heroes[seat].max_hp]
            heal(play, min(wounded, key=lambda seat: heroes[seat].hp, default=user), n, word)
        case "strain":
            lose_hp(play, user, n, word, keep=1)
        case "repair":
            for armor in play.held(heroes[user], "armor"):
                worn = play.catalog.items[armor.card].durability - armor.durability
                if worn > 0:
                    armor.durability += min(n, worn)
                    play.events.append(Affected(word, min(n, worn)))
        case _ if word in _CHEST:
            change_chest(play, _CHEST[word], n, word)
