"""Copies of a set: in its project, and in another."""

from collections.abc import Collection
from dataclasses import replace

from cards.card_set import CardSet
from cards.model import Assets, new_id
from cards.sets.making import unused_name


def copy_set(card_set: CardSet, taken: Collection[str]) -> CardSet:
    """The same cards as a set of its own, under a name that is not `taken`."""
    return replace(card_set, id=new_id(), name=unused_name(card_set.name, taken))


def copy_assets(card_set: CardSet, source: Assets, target: Assets) -> None:
    """Copies the pictures, fonts and icons that the set uses, and no others."""
    from cards.store.assets import digests_of  # slow to import

    for digest in digests_of(card_set):
        if (data := source.asset(digest)) is not None:
            target.add_asset(data)
