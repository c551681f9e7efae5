"""What a brawl's party takes from one chapter to the next."""

from dataclasses import replace

from cards.card_set import CardSet
from cards.games.brawl import COLOURS
from cards.messages import Wording, msg
from cards.model import Finding
from cards.story import Gear, Member, Party
from manager.abilities.story import tale_of
from manager.engine import Game
from manager.engine.carrying import Aftermath, Carrying, Survivor
from manager.games.brawl.catalog import Catalog
from manager.games.brawl.events.labels import title
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.chapter import veteran
from manager.games.brawl.rules.setup import chapter_lacks
from manager.games.brawl.rules.state import Hero


def _aftermath(game: Game) -> Aftermath:
    assert isinstance(game, Brawl)
    state, catalog, tale = game.state, game.catalog, tale_of(game)
    survivors = []
    for hero, place, kills in zip(state.heroes, tale.seats, tale.kills, strict=True):
        # One who comes back from the dead is as they set out.
        member = tale.progress.party.members[place] if place >= 0 else Member(hero.card)
        if not hero.dead:
            lost = tuple(colour for colour in COLOURS if colour not in hero.skills)
            whole = hero.max_hp + catalog.rules["scar_hp"] * len(lost)
            grown = whole - catalog.heroes[hero.card].max_hp
            member = replace(member, lost_skills=lost, growth={"max_hp": grown} if grown else {})
        gear = tuple(
            Gear(item.card, max(0, catalog.items[item.card].durability - item.durability))
            for item in hero.gear
        )
        member = replace(member, gear=gear)
        survivors.append(Survivor(member, place, hero.dead, hero.felled_by or "", kills))
    supplies = {"souls": state.chest.souls, "xp": state.chest.xp}
    return Aftermath(tuple(survivors), Party(gold=state.chest.gold, supplies=supplies))


def _why_not_held(cards: CardSet, member: Member, card: str) -> Wording | None:
    catalog = Catalog.of(cards)
    kind = catalog.items[card].kind
    slots = catalog.heroes[member.hero].slots[kind]
    held = [
        e for e in member.gear if e.card in catalog.items and catalog.items[e.card].kind == kind
    ]
    if len(held) < slots:
        return None
    words = msg("{hero} has no slot for {item}.")
    if slots:
        words = msg("{hero} has no free slot for {item}. Give an item away, or drop one.")
    return words.fill(hero=title(cards, member.hero), item=title(cards, card))


def _with_card(cards: CardSet, member: Member, card: str) -> Member:
    return replace(member, gear=(*member.gear, Gear(card)))


def _stats(cards: CardSet, member: Member) -> dict[str, int]:
    hero = Hero()
    veteran(Catalog.of(cards), member, hero)
    return {"max_hp": hero.max_hp}


def _check(cards: CardSet) -> list[Finding]:
    return chapter_lacks(Catalog.of(cards))


CARRYING = Carrying(_aftermath, _why_not_held, _with_card, _stats, _check, hands_over_prize=True)
