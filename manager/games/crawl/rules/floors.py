"""Setting out, laying a floor, and leaving it (C5, C6, C27)."""

from collections.abc import Sequence

from cards.messages import Wording, msg
from cards.model import Card
from manager.engine import IllegalAction, Status, Step
from manager.engine.verbs import Slot, Verb
from manager.games.crawl.board.layouts import CARDS_A_FLOOR, Laid
from manager.games.crawl.board.squares import ENTRANCE, LAIR
from manager.games.crawl.catalog import ItemCard, side_title, title
from manager.games.crawl.rules.effects import equip
from manager.games.crawl.rules.events import Bought, FloorEntered, HeroChosen, Left
from manager.games.crawl.rules.shop import ITEM, potions_fit, why_no_room
from manager.games.crawl.rules.slots import card_slot, spell_laid
from manager.games.crawl.rules.state import Hero, State


def named_hero(state: State, typed: str) -> Card:
    for card in state.catalog.named("hero", typed):
        if card.quantity:
            return card
    raise IllegalAction(msg("The set has no hero called “{name}”.", name=typed[:40]))


def choose_hero(state: State, card: Card) -> None:
    state.hero = Hero.of(card)
    state.events.append(HeroChosen(state.hero.card))
    state.agenda[:] = [Step("lay"), Step("free")] if free_items(state) else [Step("lay")]


def free_items(state: State) -> list[ItemCard]:
    return [item for item in state.shop if potions_fit(state.hero, item)]


def _take_free_item(state: State, item: ItemCard) -> None:
    hero = state.hero
    equip(hero, item)
    hero.magic = hero.max_magic
    state.events.append(Bought(item.id, 0, free=True))
    state.agenda.pop()


def _named_map(state: State, typed: str) -> Laid:
    turned = typed.lower().endswith(" turned")
    name, side = typed.rsplit(" ", 1 + turned)[:2]
    options = state.catalog.dealer.options(state.dealt)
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
    lairs = state.board.find(LAIR)[: state.catalog.rules.monster_dice]
    state.agenda[:] = [Step("lair", at=lair) for lair in reversed(lairs)]
    state.events.append(FloorEntered(state.floor, tuple(layout)))


def leave(state: State) -> None:
    hero = state.hero
    hero.key = False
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


_HERO = card_slot("NAME", lambda state: (card.id for card in state.catalog.heroes), named_hero)
_MAP: Slot[State] = Slot(
    "MAP front|back [turned]",
    lambda state: (
        spell_laid(state.catalog, laid) for laid in state.catalog.dealer.options(state.dealt)
    ),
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
