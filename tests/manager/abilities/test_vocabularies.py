"""A block is declared in `cards` and behaves in `manager`. The two lists must be equal."""

import inspect

import pytest

from cards.abilities import Role
from cards.games import games_offering
from cards.games.spec import Offer
from cards.starter import starter_set
from manager.abilities.behaviours import Rate, Usually
from manager.games import ruleset

WORTHS = {Role.HEAD: Rate, Role.ONE: Usually, Role.GROUP: Usually}


@pytest.mark.parametrize("name", games_offering(Offer.REFEREE))
def test_each_block_has_a_behaviour_and_a_worth(name):
    book = ruleset(name).game.start(starter_set(name), {}).play.book
    blocks = book.lexicon.vocabulary.blocks
    assert book.behaviours.keys() == blocks.keys()
    for key, block in blocks.items():
        run, worth = book.behaviours[key]
        arguments = [None] * len(block.params)
        inspect.signature(run).bind(None, None, *arguments, *[1] * (block.rolls + block.asks))
        if callable(worth):
            inspect.signature(worth).bind(None, *arguments)
        else:
            assert isinstance(worth, WORTHS.get(block.role, int | float)), key
