"""A new game's options, and what a set lacks for them."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.card_set import CardSet
from cards.games.brawl import DIFFICULTIES, LEVELS, SKILL_LEVEL, difficulty, map_faults
from cards.messages import InputError, Wording, labelled, msg, within
from cards.model import FieldType, Finding, Json, Severity, Text, Whole
from manager.engine.verbs import not_on_offer
from manager.games.brawl.catalog import SIDES, Catalog
from manager.games.brawl.events.labels import side_label, title
from manager.games.brawl.rules.state import Chest, Hero, State

MAX_PLAYERS = 6
USUAL_PLAYERS = 4
USUAL_DIFFICULTY = "standard"


class Options(NamedTuple):
    players: int
    difficulty: str
    # By seat.
    names: list[str]
    skills: list[float]
    throws: str


def read_options(cards: CardSet, options: Json) -> Options:
    """Options that other games use are ignored."""

    def clean(key: str, kind: FieldType, *raw: object) -> list[str]:
        if not raw:
            return []
        with within(key):
            return [str(kind.clean(each)) for each in raw]

    names, skills = (options.get(key) or [] for key in ("names", "skills"))
    if not (isinstance(names, list | tuple) and isinstance(skills, list | tuple)):
        raise InputError(msg("This must be a list in square brackets."))
    count = options.get("players", len(names) or USUAL_PLAYERS)
    players = int(clean("players", Whole(1, MAX_PLAYERS), count)[0])
    usual = cards.rules["thrower_skill"]
    throws = str(options.get("throws", "any"))
    if throws not in ("any", "table", "model"):
        raise not_on_offer(throws, ("any", "table", "model"))
    levels = [usual if skill is None else skill for skill in [*skills, *[None] * players][:players]]
    return Options(
        players,
        clean("difficulty", DIFFICULTIES, options.get("difficulty") or USUAL_DIFFICULTY)[0],
        clean("names", Text(), *names[:players]) + [""] * (players - len(names)),
        [float(level) for level in clean("skills", SKILL_LEVEL, *levels)],
        throws,
    )


def new_state(cards: CardSet, options: Options) -> State:
    rules, chosen = Catalog.of(cards).rules, difficulty(cards.rules, options.difficulty)
    return State(
        [Hero(player=n, aim=skill) for n, skill in zip(options.names, options.skills, strict=True)],
        Chest(rules["start_gold"], rules["start_souls"]),
        options.difficulty,
        options.throws,
        deck=[level for level, n in zip(LEVELS, chosen.monsters, strict=True) for _ in range(n)],
        bosses=chosen.bosses,
    )


def _lack(kind: str, sentence: Wording) -> Finding:
    return Finding(Severity.ERROR, f"too-few-{kind}", sentence, kind=kind)


def party_lacks(catalog: Catalog, players: int) -> Iterator[Finding]:
    if (found := len(catalog.piles["hero"])) < players:
        sentence = msg("Heroes: a party of {n} needs {n}, and the set has {found}.")
        yield _lack("hero", sentence.fill(n=players, found=found))


def difficulty_lacks(catalog: Catalog, name: str) -> Iterator[Finding]:
    chosen, label = difficulty(catalog.cards.rules, name), DIFFICULTIES.label(name)
    needs = msg("{what}: {difficulty} needs {n}, and the set has {found}.", difficulty=label)
    for level, count in zip(LEVELS, chosen.monsters, strict=True):
        if (found := len(catalog.piles[level])) < count:
            what = msg("Level {n} monsters", n=level)
            yield _lack("monster", needs.fill(what=what, n=count, found=found))
    if not any(chosen.monsters) and not catalog.piles[LEVELS[-1]]:
        yield _lack("monster", needs.fill(what=msg("Level {n} monsters", n=4), n=1, found=0))
    bosses = 1 if catalog.chapter and catalog.chapter.boss else chosen.bosses
    if (found := len(catalog.piles["boss"])) < bosses:
        yield _lack("boss", needs.fill(what=msg("Bosses"), n=bosses, found=found))


def map_lacks(catalog: Catalog) -> Iterator[Finding]:
    maps, floors = catalog.piles["map"], catalog.maps_to_draw
    if len(maps) < floors:
        sentence = msg("Maps: the floors need {n}, and the set has {found}.")
        yield _lack("map", sentence.fill(n=floors, found=len(maps)))
    for card in dict.fromkeys([*maps, *(card for card, _ in catalog.plans.values())]):
        for side in SIDES:
            try:
                faults: list[Wording] = [*map_faults(catalog.rooms(card, side))]
            except InputError as error:
                faults = [error]
            for fault in faults:
                name = msg("{map} ({side})", map=title(catalog.cards, card), side=side_label(side))
                sentence = labelled(name, fault)
                yield Finding(Severity.ERROR, "map-route", sentence, card, side)


def chapter_lacks(catalog: Catalog) -> list[Finding]:
    """Of the cards that a chapter is played with."""
    options = read_options(catalog.cards, catalog.chapter.options if catalog.chapter else {})
    lacks = [*party_lacks(catalog, 1), *difficulty_lacks(catalog, options.difficulty)]
    return [*lacks, *map_lacks(catalog)]


def game_lacks(catalog: Catalog, players: int, level: str) -> list[Finding]:
    return [*party_lacks(catalog, players), *difficulty_lacks(catalog, level), *map_lacks(catalog)]


def refuse_new_lacks(before: Catalog, now: Catalog, state: State) -> None:
    """Newer cards pass the checks of a new game. A scenario's few cards never did."""
    game = len(state.heroes), state.difficulty
    if (lacks := game_lacks(now, *game)) and not game_lacks(before, *game):
        raise InputError(*(lack.message for lack in lacks))


def refuse_unplayable(catalog: Catalog, options: Options) -> None:
    if (options.players, options.difficulty) in catalog.playable:
        return
    if lacks := game_lacks(catalog, options.players, options.difficulty):
        raise InputError(*(lack.message for lack in lacks))
    catalog.playable.add((options.players, options.difficulty))
