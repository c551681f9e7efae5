"""The actions that throw a die (B8 to B10): entered by the table, or aimed and left to chance."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from cards.games.brawl import SPECIAL, zone_label
from cards.messages import Listing, Wording, msg
from manager.engine import Dice, IllegalAction
from manager.engine.verbs import Slot, Verb, not_on_offer
from manager.games.brawl.events.labels import die_label, title
from manager.games.brawl.rules.damage import conditions, pickable_dice, rune_faces, usable_weapons
from manager.games.brawl.rules.fight import land
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import usage
from manager.games.brawl.rules.state import Lying, Throw, Topic

Point = tuple[float, float]

FORM = "throw DIE ZONE [rune] [weapon] [fumble] [nobounce]"
_FLAGS = frozenset({"rune", "weapon", "fumble", "nobounce", "at", "bump", "model"})
_POINT = re.compile(r"(-?\d{1,6}),(-?\d{1,6})")


@dataclass(slots=True)
class ThrowReport:
    throw: Throw
    # Where the die lies, if that is known, and where the die that it disturbed was dropped.
    at: Point | None
    bump: Point | None
    entered: bool


def weapon_words(play: Play, weapons: Sequence[str]) -> list[str]:
    """`weapon` for all that the thrower holds, or `weapon=2` for some, counted from 1."""
    if not weapons:
        return []
    held: list[str | None] = list(usable_weapons(play))
    if len(weapons) == len(held):
        return ["weapon"]
    numbers = []
    for weapon in weapons:
        numbers.append(held.index(weapon) + 1)
        held[numbers[-1] - 1] = None
    return ["weapon=" + ",".join(map(str, numbers))]


def spell_throw(play: Play, throw: Throw, at: Point | None = None) -> str:
    words = ["throw", throw.die, throw.zone, *["rune"] * throw.rune]
    words += weapon_words(play, throw.weapons)
    words += ["fumble"] * (not throw.met) + ["nobounce"] * (not throw.bounced)
    return " ".join([*words, f"at={round(at[0])},{round(at[1])}"] if at else words)


def model_report(
    play: Play, dice: Dice, die: str, weapons: tuple[str, ...], aim: Point = (0, 0)
) -> ThrowReport:
    """How the thrower model says that the present thrower's die lands."""
    catalog = play.catalog
    target, difficulty = catalog.target, catalog.difficulty(conditions(play, weapons))
    x, y, bounced, met = catalog.model.land(dice, play.thrower.aim, difficulty, aim)
    across, down, bump = round(x), round(y), None
    rune = dice.below(6) < rune_faces(play, die)
    for other in play.fight.lying:
        dx, dy = abs(across - other.x), abs(down - other.y)
        if math.sqrt(dx * dx + dy * dy) < target.die_size:
            out, angle = target.radius * math.sqrt(dice.fraction()), math.tau * dice.fraction()
            bump = round(out * math.cos(angle)), round(out * math.sin(angle))
            break
    throw = Throw(die, catalog.zones.at(across, down), rune, bounced, met, weapons)
    return ThrowReport(throw, (across, down), bump, False)


def model_throw(
    play: Play, dice: Dice, die: str, weapons: Sequence[str], aim: Point = (0, 0)
) -> str:
    """The thrower model's answer, in words."""
    report = model_report(play, dice, die, tuple(weapons), aim)
    bump = " bump={},{}".format(*map(round, report.bump)) if report.bump else ""
    return f"{spell_throw(play, report.throw, report.at)}{bump} model"


def enter(play: Play, report: ThrowReport) -> None:
    throw, fight = report.throw, play.fight
    x, y = spot = report.at or play.catalog.target.spot_in(throw.zone, fight.round - 1)
    if report.bump:
        struck = min(fight.lying, key=lambda other: math.dist(spot, (other.x, other.y)))
        struck.x, struck.y = map(round, report.bump)
    here = Lying(throw.die, round(x), round(y), throw.rune)
    land(play, throw, here, entered=report.entered, bumped=report.bump is not None)


def weapon_choices(play: Play) -> list[tuple[str, ...]]:
    held = usable_weapons(play)
    if len(held) < 2:
        return [tuple(held), ()] if held else [()]
    chosen = (some for count in range(len(held), -1, -1) for some in combinations(held, count))
    return list(dict.fromkeys(chosen))


def _pick_die(play: Play, die: str) -> str:
    dice = pickable_dice(play)
    if die in dice:
        return die
    if dice == [SPECIAL]:
        raise IllegalAction(msg("The special die must be thrown first."))
    raise IllegalAction(
        msg("No “{value}” die can be thrown now, only: {dice}.", value=die[:40], dice=Listing(dice))
    )


def _pick_weapons(play: Play, numbers: str | None) -> tuple[str, ...]:
    if numbers is None:
        return ()
    held = usable_weapons(play)
    if not held:
        raise IllegalAction(msg("The thrower has no weapon to use."))
    if not numbers:
        return tuple(held)
    places = [str(number) for number in range(1, len(held) + 1)]
    chosen = numbers.split(",")
    for number in chosen:
        if number not in places:
            raise not_on_offer(number, places)
    return tuple(weapon for place, weapon in zip(places, held, strict=True) if place in chosen)


def _point(text: str | None) -> Point | None:
    if text is None:
        return None
    if match := _POINT.fullmatch(text):
        return int(match[1]), int(match[2])
    raise usage("at=X,Y")


def _with(play: Play, line: Wording, weapons: Sequence[str]) -> Wording:
    if not weapons:
        return line
    names = Listing([title(play.cards, weapon) for weapon in weapons])
    return msg("{throw}, with {weapons}", throw=line, weapons=names)


def _read_aim(play: Play, typed: str) -> Throw:
    words = typed.split()
    flag, _, numbers = words[1].partition("=") if len(words) > 1 else ("", "", "")
    if not 1 <= len(words) <= 2 or (len(words) == 2 and flag != "weapon"):
        raise usage("aim DIE [weapon]")
    if play.state.throws == "table":
        raise IllegalAction(msg("Here each throw's result must be entered."))
    return Throw(_pick_die(play, words[0]), weapons=_pick_weapons(play, numbers if flag else None))


def _aims(play: Play) -> Iterator[str]:
    if play.state.throws != "table":
        for die, weapons in product(pickable_dice(play), weapon_choices(play)):
            yield " ".join([die, *weapon_words(play, weapons)])


def _aim(play: Play, throw: Throw) -> None:
    """Chance then answers with the `throw`."""
    play.fight.throw = throw
    play.ask(Topic.LANDING)


def _aim_label(play: Play, throw: Throw) -> Wording:
    return _with(play, msg("Throw the {die} die", die=die_label(throw.die)), throw.weapons)


def _read_throw(play: Play, typed: str) -> ThrowReport:
    words, flags = typed.split(), {}
    for word in words[2:]:
        flag, _, value = word.partition("=")
        if flag not in _FLAGS or (value and flag in ("rune", "fumble", "nobounce", "model")):
            raise usage(FORM)
        flags[flag] = value
    if len(words) != len(flags) + 2:
        raise usage(FORM)
    die, zone, target = _pick_die(play, words[0]), words[1], play.catalog.target
    weapons = _pick_weapons(play, flags.get("weapon"))
    if play.state.asked == Topic.LANDING:
        aimed = play.throw
        if die != aimed.die or sorted(weapons) != sorted(aimed.weapons):
            raise IllegalAction(msg("That is not the throw that was aimed."))
    elif play.state.throws == "model":
        raise IllegalAction(msg("Here each throw is aimed, and chance lands it."))
    if zone not in target.zones:
        raise not_on_offer(zone, target.zones)
    if "rune" in flags and not rune_faces(play, die):
        raise IllegalAction(msg("This die has no rune."))
    if "bump" in flags and not play.fight.lying:
        raise IllegalAction(msg("No thrown die is lying there."))
    at, bump = _point(flags.get("at")), _point(flags.get("bump"))
    if at and target.zone_at(*at) != zone:
        raise IllegalAction(msg("That spot is not in that zone."))
    bounced, met = "nobounce" not in flags, "fumble" not in flags
    throw = Throw(die, zone, "rune" in flags, bounced, met, weapons)
    return ThrowReport(throw, at, bump, "model" not in flags)


def _throws(play: Play) -> Iterator[str]:
    if play.state.asked == Topic.LANDING:
        picks = [(play.throw.die, play.throw.weapons)]
    elif play.state.throws != "model":
        picks = list(product(pickable_dice(play), weapon_choices(play)))
    else:
        return
    for die, weapons in picks:
        flags = product(
            ("", " rune") if rune_faces(play, die) else ("",),
            ["".join(f" {word}" for word in weapon_words(play, weapons))],
            ("", " fumble") if conditions(play, weapons) else ("",),
            ("", " nobounce"),
        )
        for zone, chosen in product(play.catalog.target.zones, flags):
            yield f"{die} {zone}{''.join(chosen)}"


def _throw_label(play: Play, report: ThrowReport) -> Wording:
    throw = report.throw
    parts = [msg("{die} die: {zone}", die=die_label(throw.die), zone=zone_label(throw.zone))]
    parts += [msg("Rune")] * throw.rune + [msg("Fumble")] * (not throw.met)
    parts += [msg("No bounce")] * (not throw.bounced)
    return _with(play, Listing(parts), throw.weapons)


VERBS: tuple[Verb[Play], ...] = (
    Verb("aim", (Topic.THROW,), (Slot("DIE [weapon]", _aims, _read_aim, ".+"),), _aim, _aim_label),
    Verb(
        "throw",
        (Topic.THROW, Topic.LANDING),
        (Slot(FORM.removeprefix("throw "), _throws, _read_throw, ".+"),),
        enter,
        _throw_label,
    ),
)
