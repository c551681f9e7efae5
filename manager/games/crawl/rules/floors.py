"""Setting out, laying a floor, and leaving it (C5, C6, C27)."""

from collections.abc import Sequence

from cards.messages import Wording, msg
from cards.model import Card
from manager.abilities.rulebook import reminders_in
from manager.abilities.running import set_off
from manager.engine import IllegalAction, Status, Step
from manager.engine.verbs import Slot, Verb
from manager.games.crawl.board.layouts import CARDS_A_FLOOR, Laid
from manager.games.crawl.board.squares import ENTRANCE, EXIT, KEY, LAIR, At, Neighbours
from manager.games.crawl.catalog import ItemCard, MonsterCard, side_title, title
from manager.games.crawl.rules.chapter import (
    hero_choices,
    last_goal,
    lay_options,
    take_from_party,
    turn_back,
)
from manager.games.crawl.rules.effects import obtain, spawn
from manager.games.crawl.rules.events import (
    Bought,
    FloorEntered,
    HeroChosen,
    Left,
    Reminded,
    Spawned,
)
from manager.games.crawl.rules.rounds import end_floor
from manager.games.crawl.rules.shop import ITEM, potions_fit, why_no_room
from manager.games.crawl.rules.slots import card_slot, spell_laid
from manager.games.crawl.rules.state import Hero, State


def named_hero(state: State, typed: str) -> Card:
    for card in state.catalog.named("hero", typed):
        if card.id in hero_choices(state):
            return card
    raise IllegalAction(msg("The set has no hero called “{name}”.", name=typed[:40]))


def choose_hero(state: State, card: Card) -> None:
    state.hero = Hero.of(card)
    if state.catalog.chapter:
        take_from_party(state)
    state.events.append(HeroChosen(card.id))
    state.events += (
        Reminded(card.id, key) for key in reminders_in(state.catalog.hero_rules[card.id])
    )
    # A hero who brings gear from an earlier chapter has had the free item.
    is_given = free_items(state) and not state.hero.items
    state.agenda[:] = [Step("lay"), Step("free")] if is_given else [Step("lay")]


def free_items(state: State) -> list[ItemCard]:
    return [item for item in state.shop if potions_fit(state.hero, item)]


def _take_free_item(state: State, item: ItemCard) -> None:
    hero = state.hero
    state.events.append(Bought(item.id, 0, free=True))
    obtain(state, item)
    hero.magic = hero.max_magic
    state.agenda.pop()


def _named_map(state: State, typed: str) -> Laid:
    turned = typed.lower().endswith(" turned")
    name, side = typed.rsplit(" ", 1 + turned)[:2]
    options = lay_options(state)
    for card in state.catalog.named("map", name):
        if (laid := Laid(card.id, side.lower(), turned)) in options:
            return laid
    raise IllegalAction(
        msg("That cannot be laid now. A floor is four cards with one entrance, exit and key.")
    )


def lay_card(state: State, laid: Laid) -> None:
    state.dealt.append(laid)
    if len(state.dealt) == CARDS_A_FLOOR:
        _enter(state, state.dealt)


def _enter(state: State, layout: Sequence[Laid]) -> None:
    state.board = state.catalog.dealer.board(layout)
    state.layout, state.dealt = list(layout), []
    state.monsters, state.opened, state.killed = [], [], 0
    state.hero.at = state.board.find(ENTRANCE)[0]
    if last_goal(state) == "fetch":
        turn_back(state)
    lairs = state.board.find(LAIR)[: state.catalog.rules.monster_dice]
    state.agenda[:] = [Step("lair", at=lair) for lair in reversed(lairs)]
    state.events.append(FloorEntered(state.floor, tuple(layout)))
    if state.catalog.has_chains:
        state.agenda.insert(0, Step("floor_start"))
    for boss in state.catalog.bosses.get(state.floor, ()):
        _place_boss(state, boss)


def _place_boss(state: State, card: MonsterCard) -> None:
    """On what it guards, or else as far from the entrance as a walk can lead."""
    board, entrance = state.board, state.hero.at
    posts = (
        board.find({"key": KEY, "exit": EXIT}[card.guards])
        if card.guards in ("key", "exit")
        else []
    )
    reached = walked_from(board.walking, posts[0] if posts else entrance)
    free = [at for at in reached if state.is_free(at) and board[at] != LAIR]
    if free:
        monster = spawn(state, card, free[0 if posts else -1])
        state.events.append(Spawned(monster.number, card.id, monster.at, 0))
        set_off(state, monster.number, "appears")


def walked_from(neighbours: Neighbours, start: At) -> list[At]:
    """The squares that can be reached, the nearest first."""
    found, seen = [start], {start}
    for at in found:
        beyond = [square for square in neighbours[at] if square not in seen]
        found += beyond
        seen.update(beyond)
    return found


def fall_to(state: State, floor: int) -> None:
    """With no rest, and without the key."""
    end_floor(state)
    state.hero.key, state.floor = False, floor
    state.agenda[:] = [Step("lay")]


def leave(state: State) -> None:
    hero = state.hero
    hero.key = False
    end_floor(state)
    won = state.floor >= state.catalog.rules.floors
    if not won:
        hero.max_hp += state.catalog.cards.by_id[hero.card].number("hp_rise")
    hero.hp = hero.max_hp
    state.events.append(Left(state.floor, hero.max_hp, won))
    if won:
        state.status = Status.WON
        state.agenda.clear()
    else:
        state.floor += 1
        state.agenda[:] = [Step("lay")]


def _map_label(state: State, laid: Laid) -> Wording:
    side = side_title(state.catalog.cards, laid.card, laid.side)
    return msg("{side}, turned", side=side) if laid.turned else side


_HERO = card_slot("NAME", hero_choices, named_hero)
_MAP: Slot[State] = Slot(
    "MAP front|back [turned]",
    lambda state: (spell_laid(state.catalog, laid) for laid in lay_options(state)),
    _named_map,
    ".+ (?:front|back)(?: turned)?",
)
VERBS: tuple[Verb[State], ...] = (
    Verb("hero", ("hero",), (_HERO,), choose_hero, lambda state, card: card.title),
    Verb(
        "free",
        ("free",),
        (ITEM,),
        _take_free_item,
        lambda state, item: title(state.catalog.cards, item.id),
        lambda state, item: why_no_room(state.hero, item),
    ),
    Verb("lay", ("lay",), (_MAP,), lay_card, _map_label),
)
