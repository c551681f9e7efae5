"""What a crawl's hero takes from one chapter to the next."""

from dataclasses import replace

from cards.card_set import CardSet
from cards.messages import Wording, msg
from cards.model import Finding
from cards.story import Gear, Member, Party
from manager.abilities.story import tale_of
from manager.engine import Game, Status
from manager.engine.carrying import Aftermath, Carrying, Survivor
from manager.games.crawl.catalog import EQUIPMENT_STATS, Catalog
from manager.games.crawl.check import chapter_faults
from manager.games.crawl.game import as_crawl
from manager.games.crawl.rules.chapter import geared, veteran
from manager.games.crawl.rules.effects import equip
from manager.games.crawl.rules.shop import why_no_room

_GROWING = ("max_hp", *EQUIPMENT_STATS)


def _aftermath(game: Game) -> Aftermath:
    state = as_crawl(game).state
    hero, catalog = state.hero, state.catalog
    growth = {s: getattr(hero, s) - geared(catalog, hero.card, hero.items, s) for s in _GROWING}
    # C27: a chapter's last floor is left like any other.
    if state.status is Status.WON:
        growth["max_hp"] += catalog.cards.by_id[hero.card].number("hp_rise")
    member = Member(
        hero.card,
        gear=tuple(Gear(item) for item in hero.items),
        supplies={"red": hero.red, "blue": hero.blue},
        growth={stat: n for stat, n in growth.items() if n},
    )
    place = tale_of(state).seats[0]
    survivor = Survivor(member, place, hero.hp == 0, state.killed_by or "", state.kills)
    return Aftermath((survivor,), Party(gold=hero.gold))


def _why_not_held(cards: CardSet, member: Member, card: str) -> Wording | None:
    if any(each.card == card for each in member.gear):
        return msg("Equipment sells once, and the hero has this already.")
    return why_no_room(veteran(cards, member), Catalog.of(cards).items[card])


def _with_card(cards: CardSet, member: Member, card: str) -> Member:
    hero, item = veteran(cards, member), Catalog.of(cards).items[card]
    equip(hero, item)
    supplies = {"red": hero.red, "blue": hero.blue} if item.red or item.blue else member.supplies
    gear = (*member.gear, Gear(card)) if item.equipment else member.gear
    return replace(member, gear=gear, supplies=supplies)


def _stats(cards: CardSet, member: Member) -> dict[str, int]:
    hero = veteran(cards, member)
    return {stat: getattr(hero, stat) for stat in (*_GROWING, "red", "blue")}


def _check(cards: CardSet) -> list[Finding]:
    return chapter_faults(Catalog.of(cards))


CARRYING = Carrying(_aftermath, _why_not_held, _with_card, _stats, _check)
