"""What a set's cards add up to, with no game played: counts, curves, odds and sample hands."""

from cards.statistics.counts import (
    Crossing,
    Group,
    averages,
    copies_of,
    counted_cards,
    crossing,
    curve,
    groups,
)
from cards.statistics.drawing import Condition, Relation, chance_of, percent, sample_hand
from cards.statistics.facets import Facet, facet_named, facets_of

__all__ = [
    "Condition",
    "Crossing",
    "Facet",
    "Group",
    "Relation",
    "averages",
    "chance_of",
    "copies_of",
    "counted_cards",
    "crossing",
    "curve",
    "facet_named",
    "facets_of",
    "groups",
    "percent",
    "sample_hand",
]
