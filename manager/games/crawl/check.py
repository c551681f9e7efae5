"""What keeps a set from being played, or played well."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from cards.card_set import CardSet
from cards.games.crawl import SPEC, terrain_by_symbol
from cards.messages import InputError, Listing, msg
from cards.model import DIE_FACES, Card, Finding, Severity
from cards.model.grid import SQUARES
from cards.progress import giving_way
from manager.games.crawl.ability_check import check_abilities
from manager.games.crawl.board.layouts import CARDS_A_FLOOR, MARKS, SIDES
from manager.games.crawl.board.passages import idle_abilities, passages_of
from manager.games.crawl.board.reachable import reach, survey
from manager.games.crawl.board.squares import SHOP
from manager.games.crawl.catalog import Catalog, side_title
from manager.games.crawl.rules.state import State

ERROR, WARNING = Severity.ERROR, Severity.WARNING
_TABLES = ("monster", "event", "treasure")


def check(cards: CardSet) -> list[Finding]:
    catalog = Catalog.of(cards)
    found = [*_lacking(catalog), *_doubled(catalog), *_shops(catalog), *_beyond_last_floor(catalog)]
    found += [*_shared_symbols(cards), *_wrong_barriers(cards)]
    if not _map_faults(catalog):
        found += [*_unused_sides(catalog), *_unreachable(catalog)]
    return found + check_abilities(cards)


def require_playable(catalog: Catalog) -> None:
    if lacking := _lacking(catalog):
        opening = msg("The set “{name}” cannot be played yet.", name=catalog.cards.name)
        raise InputError(opening, *(finding.message for finding in lacking))


def refuse_new_lacks(before: Catalog, now: Catalog) -> None:
    """Newer cards pass the checks of a new game. A scenario's few cards never did."""
    if not _lacking(before):
        require_playable(now)


def require_dealable(state: State) -> None:
    """A game under way needs only what it has still to choose or lay out."""
    catalog = state.catalog
    # A scenario's board is made of no cards, and it ends with its floor.
    to_lay = not state.on_floor or (state.layout and state.floor < catalog.rules.floors)
    if (to_lay and _map_faults(catalog)) or not (state.hero.card or catalog.heroes):
        require_playable(catalog)


@lru_cache(maxsize=8)
def _lacking(catalog: Catalog) -> list[Finding]:
    found = []
    if not catalog.heroes:
        found.append(Finding(ERROR, "no-hero", msg("The set needs a hero."), kind="hero"))
    found += _map_faults(catalog)
    found += _plan_faults(catalog)
    filled = (catalog.lairs.keys(), catalog.events.keys(), catalog.treasure.keys())
    for kind, table in zip(_TABLES, filled, strict=True):
        for floor in range(catalog.first_floor, catalog.rules.floors + 1):
            if gaps := [str(face) for face in DIE_FACES if (floor, face) not in table]:
                words = msg("Floor {floor}, {table}: no card for a roll of {faces}.")
                words = words.fill(floor=floor, table=SPEC.kind(kind).plural, faces=Listing(gaps))
                found.append(Finding(ERROR, "table-gap", words, kind=kind))
    return found


def chapter_faults(catalog: Catalog) -> list[Finding]:
    """Of the cards that a chapter is played with."""
    if found := _lacking(catalog):
        return found
    passages = passages_of(catalog.cards)
    for floor, plan in catalog.plans.items():
        for mark in reach(catalog.dealer.board(plan), passages)[0]:
            words = msg("Floor {floor}: {square} cannot be reached on foot.", floor=floor)
            found = [*found, Finding(ERROR, "unreachable", words.fill(square=SQUARES[mark].label))]
    return found


def _plan_faults(catalog: Catalog) -> Iterator[Finding]:
    for floor, plan in catalog.plans.items():
        squares = "".join(row for laid in plan for row in catalog.dealer.rows(laid))
        if len(plan) != CARDS_A_FLOOR or any(squares.count(mark) != 1 for mark in MARKS):
            words = msg("Floor {floor} needs four map cards, with one entrance, exit and key.")
            yield Finding(ERROR, "no-layout", words.fill(floor=floor))
    chapter = catalog.chapter
    if chapter and chapter.goal == "slay" and not catalog.bosses.get(catalog.rules.floors):
        yield Finding(ERROR, "no-boss", msg("There is no boss to slay. Give the chapter one."))


def map_faults(cards: CardSet) -> list[Finding]:
    """What keeps any floor from being laid out."""
    return _map_faults(Catalog.of(cards))


@lru_cache(maxsize=8)
def _map_faults(catalog: Catalog) -> list[Finding]:
    dealer = catalog.dealer
    count = sum(dealer.copies.values())
    is_dealt = len(catalog.plans) <= catalog.rules.floors - catalog.first_floor
    if is_dealt and count < CARDS_A_FLOOR:
        words = msg("A floor needs four map cards, and the set has {count}.", count=count)
        return [Finding(ERROR, "too-few-maps", words, kind="map")]
    sizes = {side: f"{len(rows[0])} × {len(rows)}" for side, rows in dealer.sides.items()}
    usual = Counter(sizes.values()).most_common(1)[0][0]
    odd = msg("{side} is {size} squares, but the other maps are {usual}.", usual=usual)
    found = [
        Finding(
            ERROR, "map-size", odd.fill(side=side_title(catalog.cards, *side), size=size), *side
        )
        for side, size in sizes.items()
        if size != usual
    ]
    if is_dealt and not found and not dealer.options([]):
        squares = "".join(chain.from_iterable(dealer.sides.values()))
        absent = [SQUARES[mark].label for mark in MARKS if mark not in squares]
        words = msg("No four map cards have exactly one entrance, exit and key between them.")
        if absent:
            words = msg("The maps still need these squares: {squares}.", squares=Listing(absent))
        found.append(Finding(ERROR, "no-layout", words, next(iter(dealer.copies)), "front"))
    return found


def _doubled(catalog: Catalog) -> Iterator[Finding]:
    for kind in _TABLES:
        places: dict[tuple[int, int], list[Card]] = {}
        for card in giving_way(catalog.in_play(kind)):
            places.setdefault((card.number("floor"), card.number("face")), []).append(card)
        for (floor, face), (*others, played) in places.items():
            for card in giving_way(others):
                words = msg(
                    "{card} and {played} are both on floor {floor}, face {face}. "
                    "Only {played} is played.",
                    card=card.title,
                    played=played.title,
                    floor=floor,
                    face=face,
                )
                yield Finding(WARNING, "duplicate-face", words, card.id, "face")


def _shared_symbols(cards: CardSet) -> Iterator[Finding]:
    terrain = terrain_by_symbol(cards.cards)
    for card in cards.of_kind("terrain"):
        played = terrain.get(card.text("symbol"), card)
        if played is not card:
            words = msg(
                "{card} and {played} both have the symbol “{symbol}”, so maps show only "
                "{played}. Give one of them another symbol.",
                card=card.title,
                played=played.title,
                symbol=card.text("symbol"),
            )
            yield Finding(ERROR, "duplicate-symbol", words, card.id, "symbol")


def _wrong_barriers(cards: CardSet) -> Iterator[Finding]:
    for card in cards.of_kind("terrain"):
        words = msg("{card} has {ability}, but nobody can step onto it. Make it open.")
        if card.text("barrier") in ("", "none"):
            words = msg("{card} has {ability}, but it is open already. Give it a barrier.")
        for key in idle_abilities(cards, card):
            said = words.fill(card=card.title, ability=cards.lexicon.label(key))
            yield Finding(WARNING, "wrong-barrier", said, card.id, "barrier")


def _shops(catalog: Catalog) -> Iterator[Finding]:
    has_shop = any(SHOP in row for rows in catalog.dealer.sides.values() for row in rows)
    # Floor 1's list is also where the free item comes from.
    for floor in range(1, catalog.rules.floors + 1 if has_shop else 2):
        if floor not in catalog.shops:
            words = msg("The shop on floor {floor} has nothing to sell.", floor=floor)
            yield Finding(WARNING, "empty-shop", words, kind="item")


def _beyond_last_floor(catalog: Catalog) -> Iterator[Finding]:
    """Unless the designer set `floors`: a short crawl with a whole set is a common house rule."""
    for kind in (*_TABLES, "item"):
        for card in giving_way(catalog.in_play(kind)):
            if (
                card.number("floor") > catalog.rules.floors
                and "floors" not in catalog.cards.settings
            ):
                words = msg("{card} is never met: the crawl ends on floor {last}.")
                words = words.fill(card=card.title, last=catalog.rules.floors)
                yield Finding(WARNING, "beyond-last-floor", words, card.id, "floor")


def _unused_sides(catalog: Catalog) -> Iterator[Finding]:
    dealt = {laid[:2] for laid in catalog.dealer.options([])}
    for card in catalog.dealer.copies:
        for side in SIDES:
            if (card, side) not in dealt:
                words = msg(
                    "{side} is never laid out: no layout with it has exactly one entrance, "
                    "exit and key.",
                    side=side_title(catalog.cards, card, side),
                )
                # With only four cards, a table cannot shuffle this side away.
                spare = sum(catalog.dealer.copies.values()) > CARDS_A_FLOOR
                yield Finding(WARNING if spare else ERROR, "unused-side", words, card, side)


def _unreachable(catalog: Catalog) -> Iterator[Finding]:
    result = survey(catalog.dealer, passages_of(catalog.cards))
    terrain = terrain_by_symbol(catalog.cards.cards)
    for fault in result.faults:
        board = catalog.dealer.board(fault.layout).rows
        if fault.depends_on:
            words = msg(
                "In {count} of {total} layouts, the hero gets to the key and the exit only if "
                "the rules of {terrain} allow it, and that depends on how the game goes.",
                count=fault.failures,
                total=result.checked,
                terrain=Listing([terrain[symbol].title for symbol in fault.depends_on]),
            )
            yield Finding(WARNING, "doubtful-way", words, *fault.blamed, board=board)
            continue
        words = msg(
            "{square} cannot be reached on foot in {count} of {total} layouts, "
            "most often with {side}.",
            square=SQUARES[fault.mark].label,
            count=fault.failures,
            total=result.checked,
            side=side_title(catalog.cards, *fault.blamed),
        )
        yield Finding(ERROR, "unreachable", words, *fault.blamed, board=board)
    if not result.complete:
        words = msg("The maps have too many layouts to try. Only {count} were checked.")
        yield Finding(WARNING, "layouts-unchecked", words.fill(count=result.checked))
