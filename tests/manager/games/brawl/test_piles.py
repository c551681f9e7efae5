from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from cards.starter import starter_set
from manager.games.brawl import Brawl
from manager.games.brawl.rules.piles import unseen_items

CARDS = starter_set("brawl").with_edit("left-handed-dagger", {"quantity": 3})
PILE = Brawl.start(CARDS, {}).catalog.piles["item"]
ITEM = st.sampled_from(["left-handed-dagger", *PILE[:4], "since-deleted"])


@given(st.lists(st.one_of(ITEM, st.lists(ITEM, max_size=5)), max_size=12))
def test_the_item_deck_lacks_one_copy_for_each_dealt_however_often_it_is_made_again(changes):
    game = Brawl.start(CARDS, {})
    for change in changes:
        if isinstance(change, str):
            game.state.dealt.append(change)
        else:
            game.state.dealt = list(change)
        assert Counter(unseen_items(game)) == Counter(PILE) - Counter(game.state.dealt)
