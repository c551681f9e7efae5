"""The brawl as the balance lab sees it."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from cards.abilities import status_id
from cards.card_set import CardSet
from cards.document import HeatMap
from cards.games.brawl import (
    DIFFICULTIES,
    GEAR,
    LEVELS,
    MERCHANT,
    ROOM_TYPES,
    SKILL_LEVEL,
    place_rooms,
)
from cards.messages import Wording, msg, say, tr
from cards.model import Field, Json, Whole
from manager.abilities.events import TokensChanged
from manager.abilities.rulebook import holding_in
from manager.engine import Event, Game, Lab, Ledger, Spot, Stall
from manager.games.brawl.catalog import SIDES, Catalog
from manager.games.brawl.events.fight import Beaten, Died, Hurt, Met, Thrown
from manager.games.brawl.events.journey import Bought, Dealt, Ended, Entered, Shown
from manager.games.brawl.events.labels import side_label
from manager.games.brawl.fitting import fit_thrower
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.setup import MAX_PLAYERS, USUAL_DIFFICULTY, USUAL_PLAYERS
from manager.games.brawl.rules.state import ROOM

# The throws after which a fight is no longer getting on.
_STUCK = 100


class BrawlLedger(Ledger):
    """A monster is charged with all the HP lost in its fight, sacrifices included."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert isinstance(game, Brawl)
        self._game = game
        self.acted = game.acted
        self._room: Spot | None = None
        self._dealt: set[str] = set()
        self._met_at = 0

    def note(self, events: list[Event]) -> None:
        for event in events:
            if noting := _NOTING.get(type(event)):
                noting(self, event)

    def involved(self, card_id: str) -> bool:
        kind = self._game.cards.by_id[card_id].kind
        if kind in ("monster", "boss"):
            return card_id in self.met
        if kind == "hero":
            return card_id in self._dealt
        return kind not in GEAR or card_id in self.offered

    def purpose(self) -> str:
        return self._game.agenda[-1].name

    def stall(self) -> Stall:
        fight = self._game.state.fight
        if fight is None or self.rounds - self._met_at < _STUCK:
            return Stall(self.floor, False)
        return Stall(self.floor, True, fight.monster)

    def _dealt_hero(self, event: Dealt) -> None:
        self._dealt.add(event.hero)

    def _entered(self, event: Entered) -> None:
        self._room = Spot(event.map, event.side, event.index)

    def _met(self, event: Met) -> None:
        state = self._game.state
        self.met[event.monster] += 1
        self._met_at = self.rounds
        game = self._game
        rules = game.catalog.monsters[event.monster].holding.get("always", ())
        if game.catalog.has_chains:
            for piece in (ROOM, *(seat + 1 for seat in game.conscious())):
                rules += game.holding(piece).get("always", ())
        for id in holding_in(rules) if rules else ():
            self.acted[id] += 1
        self.floor = state.floor
        self.track.append((sum(hero.hp for hero in state.heroes), state.chest.gold))

    def _tokens(self, event: TokensChanged) -> None:
        if event.tokens == event.change and "always" in self._game.book.of_status(event.status):
            self.acted[status_id(event.status)] += 1

    def _thrown(self, event: Thrown) -> None:
        self.rounds += 1

    def _hurt(self, event: Hurt) -> None:
        if event.monster:
            self.damage[event.monster] += event.lost

    def _beaten(self, event: Beaten) -> None:
        self.stage += 1

    def _died(self, event: Died) -> None:
        self._fall(event.monster, 1)

    def _ended(self, event: Ended) -> None:
        if killer := self._game.state.killed_by:
            self._fall(killer, len(self._game.living()))

    def _fall(self, killer: str, heroes: int) -> None:
        self.kills[killer] += heroes
        if self._room and self._game.cards.by_id[killer].kind == "monster":
            self.deaths += [self._room] * heroes

    def _shown(self, event: Shown) -> None:
        self.offered.add(event.item)

    def _bought(self, event: Bought) -> None:
        self.bought[event.item] += 1


_NOTING: dict[type[Event], Callable[[BrawlLedger, Any], None]] = {
    Dealt: BrawlLedger._dealt_hero,
    Entered: BrawlLedger._entered,
    Met: BrawlLedger._met,
    Thrown: BrawlLedger._thrown,
    TokensChanged: BrawlLedger._tokens,
    Hurt: BrawlLedger._hurt,
    Beaten: BrawlLedger._beaten,
    Died: BrawlLedger._died,
    Ended: BrawlLedger._ended,
    Shown: BrawlLedger._shown,
    Bought: BrawlLedger._bought,
}


def _choices(cards: CardSet) -> tuple[Field, ...]:
    return (
        Field("players", msg("Players"), Whole(1, MAX_PLAYERS), USUAL_PLAYERS),
        Field("difficulty", msg("Difficulty"), DIFFICULTIES, USUAL_DIFFICULTY),
        Field("skill", msg("Skill level"), SKILL_LEVEL, cards.rules["thrower_skill"]),
    )


def _options(cards: CardSet, chosen: Json, number: int) -> Json:
    """With `model`, no bot can say that it threw a bullseye."""
    players, difficulty = chosen["players"], chosen["difficulty"]
    skills = [chosen["skill"]] * players
    return {"players": players, "difficulty": difficulty, "skills": skills, "throws": "model"}


def _describe(cards: CardSet, chosen: Json) -> Wording:
    return msg(
        "Players: {players}. Difficulty: {difficulty}. Thrower: skill level {skill} (5 is average),"
        " scatter {scatter}%.",
        players=chosen["players"],
        difficulty=DIFFICULTIES.label(chosen["difficulty"]),
        skill=format(chosen["skill"], "g"),
        scatter=format(cards.rules["scatter"], "g"),
    )


def _tables(cards: CardSet) -> list[list[str]]:
    """A level's monsters, unless some have more copies than others."""
    piles = (Counter(Catalog.of(cards).piles[level]) for level in LEVELS)
    return [list(pile) for pile in piles if len(set(pile.values())) == 1]


def _floor_name(cards: CardSet, floor: int) -> str:
    return str(floor) if floor <= int(cards.rules["floors"]) else tr("Boss")


def _heat_maps(cards: CardSet, deaths: Mapping[Spot, int]) -> list[HeatMap]:
    maps = dict.fromkeys(Catalog.of(cards).piles["map"])
    return [_heat_map(cards, deaths, card, side) for card in maps for side in SIDES]


def _heat_map(cards: CardSet, deaths: Mapping[Spot, int], card: str, side: str) -> HeatMap:
    """A row for each step from the entrance."""
    rooms = Catalog.of(cards).rooms(card, side)
    places = place_rooms(rooms)
    steps = sorted({along for name, (along, _) in places.items() if name != MERCHANT})
    rows = [[n for n, room in enumerate(rooms) if places[room.name][0] == step] for step in steps]
    width = max(map(len, rows))
    cells = [[None] * ((width - len(row)) // 2) + row + [None] * width for row in rows]
    grid = [row[:width] for row in cells]

    def name(n: int | None) -> str:
        return "" if n is None else f"{rooms[n].name} {say(ROOM_TYPES[rooms[n].type].label)}"

    return HeatMap(
        tr("{card}, {side}", card=cards.by_id[card].title, side=side_label(side)),
        tuple("".join(" " if n is None else "." for n in row) for row in grid),
        tuple(
            tuple(0 if n is None else deaths.get(Spot(card, side, n), 0) for n in row)
            for row in grid
        ),
        tuple(tuple(map(name, row)) for row in grid),
    )


LAB = Lab(
    ledger=BrawlLedger,
    tick=msg("Fights won"),
    tick_size=1,
    peers={"monster": ("level",), **dict.fromkeys(("boss", "hero", *GEAR, "spell", "die"), ())},
    tables=_tables,
    placing=("level", "key"),
    choices=_choices,
    options=_options,
    describe=_describe,
    heat_maps=_heat_maps,
    floor_name=_floor_name,
    fit=fit_thrower,
)
