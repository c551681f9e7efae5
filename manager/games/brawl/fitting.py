"""Fits the thrower model to the throws that people entered, by greatest likelihood."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.model import Decimal
from manager.engine import Event, Fit
from manager.games.brawl.catalog import Catalog
from manager.games.brawl.events.fight import Thrown

FEWEST_THROWS = 20
# The set's own rates count as this many throws, so that a short campaign gives no wild ones.
_PRIOR_THROWS = 10
# And its scatter for each point of difficulty is believed to within about this much.
_PRIOR_WIDTH = 0.1
_UNSEEN = 1e-9


def fit_thrower(cards: CardSet, events: Iterable[Event]) -> Fit:
    """Throws on the screen are left out, since the model itself landed them."""
    catalog = Catalog.of(cards)
    model, skill = catalog.model, float(cards.rules["thrower_skill"])
    throws = [event for event in events if isinstance(event, Thrown) and event.entered]
    if len(throws) < FEWEST_THROWS:
        raise InputError(
            msg(
                "Fitting needs {least} throws entered at the table, and the campaign has {n}.",
                least=FEWEST_THROWS,
                n=len(throws),
            )
        )
    hard = [(catalog.difficulty(throw.conditions), throw) for throw in throws]
    # A table may not bother to say where a void throw landed.
    landed = Counter(
        (difficulty, throw.zone)
        for difficulty, throw in hard
        if throw.bounced and throw.met and throw.zone in catalog.target.zones
    )
    fumbled = Counter((difficulty, not throw.met) for difficulty, throw in hard if difficulty)

    def landings(scatter: float, condition_scatter: float) -> float:
        candidate = replace(model, scatter=scatter, condition_scatter=condition_scatter)
        belief = -(((condition_scatter - model.condition_scatter) / _PRIOR_WIDTH) ** 2) / 2
        return belief + sum(
            count * math.log(candidate.odds(skill, difficulty)[zone] + _UNSEEN)
            for (difficulty, zone), count in landed.items()
        )

    def fumbles(rate: float) -> float:
        chance = replace(model, condition_fumbles=rate).fumble_chance
        prior = _PRIOR_THROWS * model.fumble_chance(2)
        seen = [*fumbled.items(), ((2, True), prior), ((2, False), _PRIOR_THROWS - prior)]
        return sum(
            count * math.log((chance(difficulty) if failed else 1 - chance(difficulty)) + _UNSEEN)
            for (difficulty, failed), count in seen
        )

    ranges = {f.name: f.type for f in cards.spec.settings if isinstance(f.type, Decimal)}
    scatter, extra = model.scatter, model.condition_scatter
    for _ in range(4 if landed else 0):
        scatter = _best(partial(landings, condition_scatter=extra), ranges["scatter"])
        extra = _best(partial(landings, scatter), ranges["condition_scatter"])
    flat = sum(not throw.bounced for throw in throws) + _PRIOR_THROWS * model.no_bounce
    found = {
        "scatter": scatter,
        "condition_scatter": extra,
        "condition_fumbles": _best(fumbles, ranges["condition_fumbles"]),
        "no_bounce": min(flat / (len(throws) + _PRIOR_THROWS), ranges["no_bounce"].high / 100),
    }
    return Fit({name: round(100 * share, 1) for name, share in found.items()}, len(throws))


def _best(likelihood: Callable[[float], float], setting: Decimal) -> float:
    """The peak within a setting's range of percentages, as a fraction."""
    low, high = setting.low / 100, setting.high / 100
    while high - low > 0.001:
        step = (high - low) * 0.382
        if likelihood(low + step) > likelihood(high - step):
            high -= step
        else:
            low += step
    return (low + high) / 2
