"""The crawl as the balance lab sees it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cards.card_set import CardSet
from cards.document import HeatMap
from cards.messages import Wording, msg, tr
from cards.model import Choice, Field, Json, Option
from cards.squares import own_squares
from manager.abilities.events import TokensChanged
from manager.abilities.rulebook import Held, holding_in
from manager.engine import Event, Game, Lab, Ledger, Spot, Stall
from manager.games.crawl.board.layouts import SIDES, printed_square
from manager.games.crawl.board.squares import distance
from manager.games.crawl.catalog import Catalog
from manager.games.crawl.game import as_crawl
from manager.games.crawl.rules.ability_events import Transformed
from manager.games.crawl.rules.events import (
    Affected,
    Bought,
    Died,
    Drawn,
    FloorEntered,
    Spawned,
    Struck,
    Went,
)
from manager.games.crawl.rules.monsters import HIDDEN

_TICK = 10
# The rounds after which a floor is no longer getting on, and how near a monster is then to blame.
_STUCK, _IN_THE_WAY = 250, 4
_HARM = frozenset({"hurt", "strike", "attack"})
_EACH = "each"


class CrawlLedger(Ledger):
    """A monster is met once it has seen the hero, and an entry when it is rolled."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._state = as_crawl(game).state
        self._asleep: set[int] = set()
        self._entered_at = 0
        self.acted = self._state.acted

    def note(self, events: list[Event]) -> None:
        state = self._state
        for event in events:
            if noting := _NOTING.get(type(event)):
                noting(self, event)
        self.rounds, self.floor, self.stage = state.rounds, state.floor, state.floor
        if state.rounds >= len(self.track) * _TICK:
            self.track.append((state.hero.hp, state.hero.gold))

    def involved(self, card_id: str) -> bool:
        # The bot weighs items by the monsters of floors ahead, and routes by the floor's tables.
        state = self._state
        card = state.catalog.cards.by_id[card_id]
        if card.kind == "hero":
            return card_id == state.hero.card
        return card.kind not in ("item", "event", "treasure") or card.number("floor") <= state.floor

    def purpose(self) -> str:
        return self._state.agenda[-1].name

    def stall(self) -> Stall:
        state = self._state
        if state.rounds - self._entered_at < _STUCK:
            return Stall(state.floor, False)
        # A guard bars the way from wherever it stands.
        foes = [
            (0 if m.card.guards in ("key", "exit") else distance(m.at, state.hero.at), m.card.id)
            for m in state.monsters
        ]
        near = [foe for foe in foes if foe[0] <= _IN_THE_WAY]
        return Stall(state.floor, True, min(near)[1] if near else "")

    def _entered(self, event: FloorEntered) -> None:
        state = self._state
        self._entered_at = state.rounds
        self.offered.update(item.id for item in state.shop)
        catalog = state.catalog
        if event.floor == 1 and catalog.has_chains:
            self._count_holding(catalog.hero_rules[state.hero.card])
        for symbol, rules in catalog.terrain_rules.items():
            if state.board.find(symbol):
                self.met[catalog.terrain[symbol].card] += 1
                self._count_holding(rules)

    def _count_holding(self, rules: Iterable[Held]) -> None:
        for id in holding_in(rules):
            self.acted[id] += 1

    def _tokens(self, event: TokensChanged) -> None:
        if event.tokens == event.change:
            self._count_holding(self._state.book.of_status(event.status).get("always", ()))

    def _transformed(self, event: Transformed) -> None:
        self._asleep.add(event.monster)

    def _spawn(self, event: Spawned) -> None:
        self._asleep.add(event.monster)

    def _wake(self, event: Went | Struck) -> None:
        if event.monster in self._asleep and not (type(event) is Went and event.reason in HIDDEN):
            self._asleep.remove(event.monster)
            self.met[event.card] += 1
            self._count_holding(self._state.catalog.monsters[event.card].holding.get("always", ()))

    def _struck(self, event: Struck) -> None:
        self._wake(event)
        self.damage[event.card] += event.lost

    def _drawn(self, event: Drawn) -> None:
        entry = self._state.catalog.entries.get(event.card or "")
        if entry and any(held.program and held.program.words & _HARM for held in entry.rules):
            self.met[entry.id] += 1

    def _affected(self, event: Affected) -> None:
        if event.effect == "hurt":
            self.damage[event.card] -= event.change

    def _bought(self, event: Bought) -> None:
        self.bought[event.card] += 1
        self._count_holding(self._state.catalog.items[event.card].rules)

    def _died(self, event: Died) -> None:
        board = self._state.board
        laid, (x, y) = printed_square(board, self._state.layout, event.at)
        self.deaths.append(Spot(laid.card, laid.side, y * board.card_size[0] + x))
        if event.card:
            self.kills[event.card] += 1


_NOTING: dict[type[Event], Callable[[CrawlLedger, Any], None]] = {
    FloorEntered: CrawlLedger._entered,
    Spawned: CrawlLedger._spawn,
    Went: CrawlLedger._wake,
    Struck: CrawlLedger._struck,
    Drawn: CrawlLedger._drawn,
    Affected: CrawlLedger._affected,
    Bought: CrawlLedger._bought,
    TokensChanged: CrawlLedger._tokens,
    Transformed: CrawlLedger._transformed,
    Died: CrawlLedger._died,
}


def _choices(cards: CardSet) -> tuple[Field, ...]:
    heroes = (
        Option(card.id, msg("{name}", name=card.title), (card.name,))
        for card in cards.of_kind("hero")
        if card.quantity
    )
    return (Field("hero", msg("Hero"), Choice((Option(_EACH, msg("Each in turn")), *heroes))),)


def _options(cards: CardSet, chosen: Json, number: int) -> Json:
    if chosen["hero"] != _EACH:
        return chosen
    heroes = Catalog.of(cards).heroes
    return {"hero": heroes[(number - 1) % len(heroes)].id} if heroes else {}


def _describe(cards: CardSet, chosen: Json) -> Wording:
    if chosen["hero"] == _EACH:
        return msg("The heroes take turns.")
    return msg("The hero is {name}.", name=cards.by_id[chosen["hero"]].title)


def _tables(cards: CardSet) -> list[list[str]]:
    catalog = Catalog.of(cards)
    faces = (
        {place: card.id for place, card in catalog.lairs.items()},
        {place: card.id for place, card in catalog.events.items()},
        {place: card.id for place, card in catalog.treasure.items()},
    )
    return [
        [id for place, id in table.items() if place[0] == floor]
        for table in faces
        for floor in range(1, catalog.rules.floors + 1)
    ]


def _heat_maps(cards: CardSet, deaths: Mapping[Spot, int]) -> list[HeatMap]:
    found = []
    for card in Catalog.of(cards).in_play("map"):
        for side in SIDES:
            rows = tuple(card.text(side).split("\n"))
            width = len(rows[0])
            counts = tuple(
                tuple(deaths.get(Spot(card.id, side, y * width + x), 0) for x in range(width))
                for y in range(len(rows))
            )
            name = tr("{card}, {side}", card=card.title, side=cards.kind("map").by_name[side].label)
            found.append(HeatMap(name, rows, counts, own=(*own_squares(cards).values(),)))
    return found


LAB = Lab(
    ledger=CrawlLedger,
    tick=msg("Rounds"),
    tick_size=_TICK,
    peers={
        "hero": (),
        **dict.fromkeys(("monster", "boss", "item", "event", "treasure"), ("floor",)),
    },
    tables=_tables,
    placing=("floor", "face", "guards"),
    choices=_choices,
    options=_options,
    describe=_describe,
    heat_maps=_heat_maps,
)
