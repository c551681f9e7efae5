"""A designer's copy of a built-in word."""

from dataclasses import replace

from cards.messages import LocalText
from cards.sets import with_label
from cards.sets.definitions import with_rules
from cards.starter import starter_set


def changed_copy(**changes):
    cards = starter_set("crawl")
    copy = replace(cards.lexicon.by_id["healing"], label=LocalText("Mend"), aliases=(), **changes)
    cards = with_label(cards, None, copy)
    cards = with_rules(cards, cards.definitions[0], ["spell: heal(self, 5)"])
    [mend] = cards.definitions
    return cards.lexicon.sentence(mend).text("en"), mend.wording_is_stale


def test_a_changed_copy_is_worded_from_its_new_rules():
    assert changed_copy() == ("As a spell: the hero heals 5 HP.", False)


def test_the_designers_own_wording_is_kept_and_flagged():
    assert changed_copy(sentence=LocalText("Feel better.")) == ("Feel better.", True)
