"""A crawl as a chapter of a story: its hero, its floors and its objective."""

from dataclasses import replace

from cards.card_set import CardSet
from cards.games.crawl import MAX_POTIONS
from cards.messages import Wording, msg
from cards.story import Member
from manager.abilities.story import call_verdict, enter_verdict, tale_of
from manager.engine import Status, Step
from manager.games.crawl.board.layouts import Laid
from manager.games.crawl.board.squares import ENTRANCE, EXIT, FLOOR, Board
from manager.games.crawl.catalog import EQUIPMENT_STATS, Catalog
from manager.games.crawl.rules.effects import obtain, then_run_queue
from manager.games.crawl.rules.events import Bought
from manager.games.crawl.rules.state import Hero, State

_SHUT = msg("There is no way out: hold on until the time is up.")


def geared(catalog: Catalog, hero: str, items: list[str], stat: str) -> int:
    """C15: the best of the hero's card and the equipment."""
    given = [catalog.items[item].stats.get(stat, 0) for item in items]
    return max([catalog.cards.by_id[hero].number(stat), *given])


def veteran(cards: CardSet, member: Member) -> Hero:
    """Cards that have left the set stay behind."""
    catalog = Catalog.of(cards)
    hero = Hero.of(cards.by_id[member.hero])
    hero.items = [each.card for each in member.gear if each.card in catalog.items]
    hero.abilities = (*member.learned, *member.scars)
    hero.changes = {stat: n for stat, n in member.growth.items() if n}
    for stat in ("max_hp", *EQUIPMENT_STATS):
        value = geared(catalog, hero.card, hero.items, stat) + hero.changes.get(stat, 0)
        setattr(hero, stat, max(int(stat in ("max_hp", "range")), value))
    hero.hp, hero.magic = hero.max_hp, hero.max_magic
    hero.red = min(member.supplies.get("red", hero.red), MAX_POTIONS)
    hero.blue = min(member.supplies.get("blue", hero.blue), MAX_POTIONS)
    return hero


def take_from_party(state: State) -> None:
    """The hero who has been chosen brings what the party keeps for them."""
    tale = tale_of(state)
    party, card = tale.progress.party, state.hero.card
    places = [*(p for p in tale.seats if p >= 0), *reversed(range(len(party.members)))]
    place = next((p for p in places if party.members[p].hero == card), -1)
    if place >= 0:
        state.hero = veteran(state.catalog.cards, party.members[place])
    if party.gold is not None:
        state.hero.gold = party.gold
    state.abilities.tale = replace(tale, seats=(place,))


def hero_choices(state: State) -> list[str]:
    """All who are in play, but for those who are gone for good."""
    found = [card.id for card in state.catalog.heroes]
    if (tale := state.abilities.tale) is None:
        return found
    dead = {each.hero for each in tale.progress.party.members if each.standing == "dead"}
    return [card for card in found if card not in dead]


def lay_options(state: State) -> list[Laid]:
    """A chapter's own layout leaves one card to lay at each place."""
    plan = state.catalog.plans.get(state.floor)
    return [plan[len(state.dealt)]] if plan else state.catalog.dealer.options(state.dealt)


def last_goal(state: State) -> str:
    """The chapter's goal, once the hero is on the floor where it lies."""
    chapter = state.catalog.chapter
    return chapter.goal if chapter and state.floor >= state.catalog.rules.floors else ""


def turn_back(state: State) -> None:
    """A prize must be brought back: the way in is the way out."""
    board = state.board
    rows = [row.replace(EXIT, FLOOR).replace(ENTRANCE, EXIT) for row in board.rows]
    state.board = Board(rows, board.card_size, state.catalog.terrain)


def take_prize(state: State) -> None:
    chapter = state.catalog.chapter
    item = state.catalog.items.get(chapter.target) if chapter else None
    if item and item.id not in state.hero.items:
        state.events.append(Bought(item.id, 0, free=True))
        then_run_queue(state)
        obtain(state, item)


def why_no_way_out(state: State) -> Wording | None:
    return _SHUT if last_goal(state) == "survive" else None


def judge(state: State, round_is_over: bool) -> None:
    chapter = state.catalog.chapter
    assert chapter
    if round_is_over and chapter.rounds:
        state.abilities.tale = replace(tale_of(state), rounds=state.rounds)
    if last_goal(state) == "slay" and not any(monster.card.guards for monster in state.monsters):
        call_verdict(state, "won")
    elif round_is_over and 0 < chapter.rounds <= state.rounds:
        call_verdict(state, "won" if chapter.goal == "survive" else "late")


def run_verdict(state: State, step: Step) -> None:
    state.status = Status.WON if step.card == "won" else Status.LOST
    state.agenda.clear()
    enter_verdict(state, step.card)
