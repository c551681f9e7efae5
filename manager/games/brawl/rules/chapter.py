"""A brawl as a chapter of a story: its party, its floors and its objective."""

from dataclasses import replace

from cards.games.brawl import COLOURS, MERCHANT
from cards.story import Member
from manager.abilities.story import call_verdict, enter_verdict, tale_of
from manager.engine import Status, Step
from manager.games.brawl.catalog import Catalog
from manager.games.brawl.events.journey import Laid
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import Hero, Item, Topic


def veteran(catalog: Catalog, member: Member, hero: Hero) -> None:
    """Makes `hero` this member of the party. Cards that have left the set stay behind."""
    grown = catalog.heroes[member.hero].max_hp + member.growth.get("max_hp", 0)
    hero.player = hero.player or member.player
    hero.card, hero.abilities = member.hero, (*member.learned, *member.scars)
    hero.hp = hero.max_hp = max(1, grown - catalog.rules["scar_hp"] * len(member.lost_skills))
    hero.skills = [colour for colour in COLOURS if colour not in member.lost_skills]
    for each in member.gear:
        if card := catalog.items.get(each.card):
            left = max(1, card.durability - each.wear) if card.durability else 0
            hero.gear.append(Item(each.card, left, card.price == 0))


def set_out(play: Play) -> None:
    """Seats the party's heroes. The other seats are dealt one, as ever."""
    state, tale, chapter = play.state, tale_of(play), play.catalog.chapter
    assert chapter
    party, count = tale.progress.party, len(state.heroes)
    seats = (*tale.seats, *[-1] * count)[:count]
    play.abilities.tale = replace(tale, seats=seats, kills=(0,) * count)
    for hero, place in zip(state.heroes, seats, strict=True):
        if place >= 0:
            veteran(play.catalog, party.members[place], hero)
    state.dealt = [each.card for place in party.active for each in party.members[place].gear]
    chest = state.chest
    chest.gold = chest.gold if party.gold is None else party.gold
    # A party is never worse off for souls than one that is new.
    chest.souls = max(chest.souls, party.supplies.get("souls", 0))
    chest.xp = party.supplies.get("xp", 0)
    state.deck = [level for level in state.deck if level >= chapter.first_floor]
    state.bosses = 1 if chapter.boss else state.bosses
    waiting = [seat for seat, hero in enumerate(state.heroes) if not hero.card]
    play.ask(Topic.HERO if waiting else Topic.CAPTAIN, min(waiting, default=0))


def kept_heroes(play: Play) -> list[str]:
    """The cards of those who are missing this evening, or gone for good."""
    if (tale := play.abilities.tale) is None:
        return []
    members = enumerate(tale.progress.party.members)
    return [m.hero for place, m in members if m.standing != "left" and place not in tale.seats]


def is_veteran(play: Play, seat: int) -> bool:
    tale = play.abilities.tale
    return tale is not None and seat < len(tale.seats) and tale.seats[seat] >= 0


def lay_planned(play: Play) -> None:
    """Lays the floors that come next, as far as the chapter has fixed them."""
    route, plans = play.state.route, play.catalog.plans
    while plan := plans.get(len(route) + 1):
        route.append(plan)
        play.events.append(Laid(len(route), plan[0], plan[1]))


def count_round(play: Play) -> bool:
    """After a round that the monster has outlived. Gives whether that ends the chapter."""
    chapter, tale = play.catalog.chapter, tale_of(play)
    assert chapter
    if not chapter.rounds or (chapter.goal == "survive" and not play.fight.boss):
        return False
    play.abilities.tale = replace(tale, rounds=tale.rounds + 1)
    if is_over := tale.rounds + 1 >= chapter.rounds:
        call_verdict(play, "won" if chapter.goal == "survive" else "late")
    return is_over


def after_fight(play: Play, monster: str, boss: bool, thrower: int) -> None:
    state, chapter, tale = play.state, play.catalog.chapter, tale_of(play)
    assert chapter
    timed = bool(chapter.rounds) and chapter.goal != "survive"
    play.abilities.tale = tale = replace(
        tale,
        kills=tuple(n + (seat == thrower) for seat, n in enumerate(tale.kills)),
        slain=(*tale.slain, monster) if boss else tale.slain,
        rounds=tale.rounds + timed,
    )
    if state.status is not Status.PLAYING:
        return
    is_out = state.floor >= len(state.route) and MERCHANT in state.exits
    if is_out and chapter.goal in ("fetch", "escape") and not chapter.boss:
        call_verdict(play, "won")
    elif timed and tale.rounds >= chapter.rounds:
        call_verdict(play, "late")


def run_verdict(play: Play, step: Step) -> None:
    state = play.state
    del play.agenda[1:]
    if state.status is not Status.PLAYING:
        return
    state.thrown = None
    if step.card == "won":
        state.status, state.fight = Status.WON, None
        state.score = play.rules[f"{state.difficulty}_score"]
    else:
        state.status = Status.LOST
        state.killed_by = state.fight.monster if state.fight else None
    if state.fight is None:
        state.shop = None
        play.ask(Topic.DOOR)
    enter_verdict(play, step.card)
