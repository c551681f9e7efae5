"""Every number and switch of the rules, the target and the thrower model."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from cards.games.brawl.target import RingValues
from cards.messages import Message, msg
from cards.model import Choice, Decimal, Field, Flag, Option, Plain, Whole

LEVELS = (1, 2, 3, 4)


class Difficulty(NamedTuple):
    score: int
    # How many monsters of each level the deck holds.
    monsters: tuple[int, ...]
    bosses: int


_DIFFICULTIES = (
    (Option("novice", msg("Novice")), Difficulty(5, (4, 4, 4, 2), 1)),
    (Option("standard", msg("Standard")), Difficulty(10, (3, 3, 3, 5), 1)),
    (Option("expert", msg("Expert")), Difficulty(15, (2, 2, 2, 8), 1)),
    (Option("insane", msg("Insane")), Difficulty(20, (1, 1, 1, 11), 1)),
    (Option("nightmare", msg("Nightmare")), Difficulty(30, (1, 0, 0, 13), 2)),
)
DIFFICULTIES = Choice(tuple(option for option, _ in _DIFFICULTIES))


def difficulty(rules: Mapping[str, Plain], name: str) -> Difficulty:
    monsters = tuple(int(rules[f"{name}_level{level}"]) for level in LEVELS)
    return Difficulty(int(rules[f"{name}_score"]), monsters, int(rules[f"{name}_bosses"]))


def _difficulty_fields() -> Iterator[Field]:
    for option, usual in _DIFFICULTIES:
        yield from _group(
            msg("Difficulty: {name}", name=option.label),
            Field(f"{option.name}_score", msg("Score for a win"), Whole(0, 999), usual.score),
            *(
                Field(f"{option.name}_level{n}", msg("Level {n} monsters", n=n), Whole(), count)
                for n, count in zip(LEVELS, usual.monsters, strict=True)
            ),
            Field(f"{option.name}_bosses", msg("Final bosses"), Whole(1, 9), usual.bosses),
        )


def _group(heading: Message, *fields: Field) -> Iterator[Field]:
    return (replace(field, group=heading) for field in fields)


def _switch(name: str, label: Message, on: bool, help: Message) -> Field:
    return Field(name, label, Flag(), on, help)


SKILL_LEVEL = Decimal(1, 10, 0.5)

SETTINGS = (
    *_group(
        msg("House rules"),
        _switch("redraw", msg("Redraws"), True, msg("A player may pay HP for another hero.")),
        _switch(
            "impeach", msg("Impeachment"), True, msg("A new captain may be elected after a floor.")
        ),
        _switch("xp", msg("XP"), True, msg("A declined skill puts XP in the chest.")),
        _switch(
            "rune_needs_hit", msg("Runes need a hit"), False, msg("A rune on a miss does nothing.")
        ),
        _switch("rally", msg("Rally"), True, msg("After a death, the next monster deals less.")),
        _switch(
            "fight_merchant",
            msg("Fight the merchant"),
            True,
            msg("The party may fight the merchant for his stock."),
        ),
    ),
    *_group(
        msg("The party"),
        Field("floors", msg("Floors"), Whole(1, 9), 3, msg("Each is one map card.")),
        Field("start_gold", msg("Starting gold"), Whole(), 2),
        Field("start_souls", msg("Starting souls"), Whole(), 1),
        Field("redraw_cost", msg("HP for a redraw"), Whole(1, 99), 1),
        Field("decline_xp", msg("XP for a declined skill"), Whole(), 2),
        Field("disturb_cost", msg("HP for disturbing a die"), Whole(), 1),
        Field("scar_hp", msg("Max HP lost to a scar"), Whole(), 3),
        Field("death_heal", msg("HP healed for each death"), Whole(), 1),
        Field("rally_relief", msg("Damage that a rally takes off"), Whole(), 1),
        Field("rally_rounds", msg("Rounds of rally against a boss"), Whole(), 3),
    ),
    *_group(
        msg("The merchant's prices"),
        Field("stock_per_hero", msg("Items shown for each hero"), Whole(0, 9), 3),
        Field("rest_price", msg("Price of a rest"), Whole(), 1),
        Field("rest_heal", msg("HP that a rest heals"), Whole(1, 99), 1),
        Field("soul_price", msg("Price of a soul"), Whole(1, 99), 2),
        Field("resale_price", msg("Gold for a sold item"), Whole(), 1),
        Field("swap_step", msg("Rise in the price of each swap"), Whole(1, 99), 1),
        Field("freeze_limit", msg("Items that may be frozen"), Whole(0, 9), 3),
    ),
    *_group(
        msg("The target"),
        Field(
            "rings",
            msg("Ring values"),
            RingValues(),
            help=msg("One number for each ring, from the outermost in."),
        ),
        Field("bullseye_value", msg("Bullseye value"), Whole(1, 99), 10),
        Field("target_diameter", msg("Diameter (mm)"), Whole(100, 1000), 380),
        Field("bullseye_size", msg("Bullseye (% of the diameter)"), Whole(2, 50), 10),
        Field("bones", msg("Bones"), Whole(0, 8), 4),
        Field("holes", msg("Holes"), Whole(0, 6), 3),
        Field("die_size", msg("Die size (mm)"), Whole(5, 40), 16),
        Field("rune_faces", msg("Rune faces on a coloured die"), Whole(0, 6), 3),
        Field("soul_rune_faces", msg("Rune faces on a soul die"), Whole(0, 6), 1),
    ),
    *_group(
        msg("The thrower model"),
        Field(
            "thrower_skill",
            msg("Skill level"),
            SKILL_LEVEL,
            5.0,
            msg("5 is average. Four levels more halve the scatter."),
        ),
        Field(
            "scatter",
            msg("Scatter (% of the radius)"),
            Decimal(1, 300, 1),
            52.0,
            msg("The standard deviation of an average player's plain throw, along each axis."),
        ),
        Field(
            "condition_scatter",
            msg("Scatter for each point of difficulty (%)"),
            Decimal(0, 100, 1),
            10.0,
        ),
        Field(
            "condition_fumbles",
            msg("Fumbles for each point of difficulty (%)"),
            Decimal(0, 10, 0.5),
            2.0,
        ),
        Field("no_bounce", msg("Throws that fail to bounce (%)"), Decimal(0, 50, 0.5), 3.0),
    ),
    *_difficulty_fields(),
)
