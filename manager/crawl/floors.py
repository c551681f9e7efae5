"""Setting out, laying a floor, and leaving it (C5, C6, C27)."""

from collections.abc import Sequence

from cards.messages import msg
from cards.model import Card
from manager.crawl.actions import Action
from manager.crawl.board import ENTRANCE, LAIR
from manager.crawl.deck import Item
from manager.crawl.effects import equip
from manager.crawl.events import Bought, FloorEntered, HeroChosen, Left
from manager.crawl.layouts import CARDS_A_FLOOR, Laid
from manager.crawl.shop import find_item, potions_fit, require_room
from manager.crawl.state import Hero, State, Step
from manager.engine import IllegalAction, Status


def named_hero(state: State, typed: str) -> Card:
    for card in state.deck.named("hero", typed):
        if card.quantity:
            return card
    raise IllegalAction(msg("The set has no hero called “{name}”.", name=typed[:40]))


def choose_hero(state: State, action: Action) -> None:
    state.hero = Hero.of(named_hero(state, action.word))
    state.events.append(HeroChosen(state.hero.card))
    state.agenda = [Step("lay"), Step("free")] if free_items(state) else [Step("lay")]


def free_items(state: State) -> list[Item]:
    return [item for item in state.shop if potions_fit(state.hero, item)]


def take_free_item(state: State, action: Action) -> None:
    hero, item = state.hero, find_item(state, action.word)
    require_room(hero, item)
    equip(hero, item)
    hero.magic = hero.max_magic
    state.events.append(Bought(item.id, 0, free=True))
    state.agenda.pop()


def named_map(state: State, action: Action) -> Laid:
    options = state.deck.dealer.options(state.dealt)
    for card in state.deck.named("map", action.word):
        if (laid := Laid(card.id, action.side, action.turned)) in options:
            return laid
    raise IllegalAction(
        msg("That cannot be laid now. A floor is four cards with one entrance, exit and key.")
    )


def lay_card(state: State, action: Action) -> None:
    state.dealt.append(named_map(state, action))
    if len(state.dealt) == CARDS_A_FLOOR:
        _enter(state, state.dealt)


def _enter(state: State, layout: Sequence[Laid]) -> None:
    state.board = state.deck.dealer.board(layout)
    state.layout, state.dealt = list(layout), []
    state.monsters, state.opened, state.killed = [], [], 0
    state.hero.at = state.board.find(ENTRANCE)[0]
    lairs = state.board.find(LAIR)[: state.deck.rules.monster_dice]
    state.agenda = [Step("lair", at=lair) for lair in reversed(lairs)]
    state.events.append(FloorEntered(state.floor, tuple(layout)))


def leave(state: State) -> None:
    hero = state.hero
    hero.key = False
    won = state.floor >= state.deck.rules.floors
    if not won:
        hero.max_hp += state.deck.cards.by_id[hero.card].number("hp_rise")
    hero.hp = hero.max_hp
    state.events.append(Left(state.floor, hero.max_hp, won))
    if won:
        state.status, state.agenda = Status.WON, []
    else:
        state.floor += 1
        state.agenda = [Step("lay")]
