"""A position as JSON for scripts, and its question as a sentence."""

from dataclasses import asdict

from cards.messages import Listing, Wording, msg
from cards.model import Json
from manager.abilities import asking
from manager.abilities.correcting import uses
from manager.abilities.statuses import spell_statuses, status_labels
from manager.abilities.story import tale_of, verdict_words
from manager.engine import Status
from manager.games.brawl.events.labels import die_label, title
from manager.games.brawl.rules.damage import conditions, relief, usable_weapons
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import hero_title
from manager.games.brawl.rules.state import MONSTER, Hero, Topic


def position(play: Play) -> Json:
    """Seats count from 1, as in actions."""
    state, fight = play.state, play.state.fight
    return {
        "status": state.status.value,
        "question": play.topic if state.status == Status.PLAYING else None,
        "difficulty": state.difficulty,
        "score": state.score,
        "floor": state.floor,
        "maps": list(state.maps),
        "route": [{"map": card, "side": side} for card, side in state.route],
        "path": list(state.path),
        "exits": list(state.exits),
        "monsters_left": len(state.deck),
        "bosses_left": state.bosses,
        "captain": None if state.captain is None else state.captain + 1,
        "thrower": (fight.thrower if fight else state.opener) + 1,
        "rally": bool(relief(play)) if fight else state.rally,
        "chest": asdict(state.chest),
        "heroes": [_hero(play, hero, seat + 1) for seat, hero in enumerate(state.heroes)],
        "cast": list(state.cast),
        "frozen": list(state.frozen),
        "fight": _fight(play) if fight else None,
        "shop": asdict(state.shop) if state.shop else None,
    }


def _hero(play: Play, hero: Hero, piece: int) -> Json:
    card = play.cards.by_id.get(hero.card)
    return {
        "card": hero.card,
        "name": card.name if card else "",
        "player": hero.player,
        "aim": hero.aim,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "dead": hero.dead,
        "skills": list(hero.skills),
        "durability": sum(armor.durability for armor in play.held(hero, "armor")),
        "gear": [asdict(item) for item in hero.gear],
        "statuses": spell_statuses(play.abilities, piece),
        "uses": {id: left for id, (left, _) in uses(play, piece).items()},
    }


def _fight(play: Play) -> Json:
    fight = play.fight
    shown = asdict(fight)
    del shown["thrower"]
    if throw := shown["throw"]:
        throw.update(weapons=list(throw["weapons"]), skills=list(throw["skills"]))
    shown["threw"] = [seat + 1 for seat in fight.threw]
    shown["conditions"] = list(conditions(play, usable_weapons(play)))
    shown["statuses"] = spell_statuses(play.abilities, MONSTER)
    return shown


def sketch(play: Play) -> list[Wording | str]:
    state, cards = play.state, play.cards
    lines: list[Wording | str] = [
        msg("Floor {n}. Chest: {gold} gold, {souls} souls, {xp} XP.", n=state.floor).fill(
            **asdict(state.chest)
        )
    ]
    health = msg("{name}: {hp} of {max_hp} HP")
    for seat, hero in enumerate(state.heroes, 1):
        if hero.card:
            name = msg("{seat}. {hero}", seat=seat, hero=title(cards, hero.card))
            gear = [title(cards, item.card) for item in hero.gear]
            lines.append(
                Listing(
                    [
                        health.fill(name=name, hp=hero.hp, max_hp=hero.max_hp),
                        *gear,
                        *status_labels(play, seat),
                    ]
                )
            )
    if fight := state.fight:
        foe = health.fill(name=title(cards, fight.monster), hp=fight.hp, max_hp=fight.max_hp)
        lines.append(
            Listing(
                [
                    foe,
                    *map(str, cards.by_id[fight.monster].abilities("abilities")),
                    *status_labels(play, MONSTER),
                ]
            )
        )
        lines.append(msg("Dice left: {dice}", dice=Listing([*map(die_label, fight.dice)])))
        for condition in conditions(play, usable_weapons(play)):
            lines.append(msg("Every throw: {n}.", n=title(cards, condition)))
    return lines


def prompt(play: Play) -> Wording:
    state = play.state
    if state.status == Status.WON:
        return msg("The party wins, and scores {n}!", n=state.score)
    if verdict := tale_of(play).verdict:
        return verdict_words(verdict)
    if state.status == Status.LOST:
        monster = title(play.cards, state.killed_by or "")
        return msg("The party loses to {monster}.", monster=monster)
    if state.crowded is not None:
        hero = hero_title(play, state.crowded)
        return msg("{hero} has no room. Where does the old card go?", hero=hero)
    if play.step.frame:
        return asking.prompt(play, play.step)
    if state.fight:
        return _fight_prompt(play)
    return {
        Topic.HERO: msg("Which hero does seat {n} draw?", n=state.seat + 1),
        Topic.CAPTAIN: msg("Elect a captain."),
        Topic.MAP: msg("Which map card is drawn?"),
        Topic.ROUTE: msg("Captain, choose the map for floor {n}.", n=len(state.route) + 1),
        Topic.OPENER: msg("Captain, who throws first?"),
        Topic.DOOR: msg("Captain, which way?"),
        Topic.MONSTER: msg("Which monster is turned over?"),
        Topic.BOSS: msg("Which boss is turned over?"),
        Topic.ITEM: msg("Which item does the merchant show?"),
        Topic.SHOP: (
            msg("The merchant has fled. Help yourselves.")
            if state.shop and state.shop.beaten
            else msg("The merchant is open for business.")
        ),
    }[Topic(state.asked)]


def _who(play: Play, seat: int) -> Wording:
    hero, player = hero_title(play, seat), play.state.heroes[seat].player
    return msg("{player} ({hero})", player=player, hero=hero) if player else hero


def _fight_prompt(play: Play) -> Wording:
    hero = _who(play, play.fight.thrower)
    match play.state.asked:
        case Topic.THROW if play.fight.again:
            return msg("{hero} throws again.", hero=hero)
        case Topic.THROW:
            return msg("{hero} throws.", hero=hero)
        case Topic.LANDING:
            return msg("Where does the die land?")
        case Topic.MAGIC if play.throw.skills:
            return msg("A rune! Does {hero} use a skill?", hero=hero)
        case Topic.MAGIC:
            return msg("Any potion or spell on this throw?")
        case Topic.DICE:
            return msg("No die is left. What now, captain?")
        case _:
            return msg("Which skill does {hero} lose?", hero=_who(play, play.state.seat))
