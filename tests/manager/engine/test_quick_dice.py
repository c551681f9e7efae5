from collections import Counter
from itertools import pairwise

from manager.engine.dice import QuickDice


def test_quick_dice_are_fair_and_follow_no_pattern():
    dice = QuickDice("fair")
    pairs = Counter(pairwise(dice.below(6) for _ in range(18_001)))
    chi_squared = sum((count - 500) ** 2 / 500 for count in pairs.values())
    assert len(pairs) == 36
    assert chi_squared < 67  # one run in a thousand passes this


def test_the_name_decides_the_draws():
    def draws(dice):
        return [dice.fraction() for _ in range(40)]

    assert draws(QuickDice("a")) == draws(QuickDice("a"))
    assert not {*draws(QuickDice("a"))} & {*draws(QuickDice("a").stream(1))}
