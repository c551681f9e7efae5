"""Copies of a set: in its project, in another, and in a file of its own."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from cards.card_set import CardSet
from cards.model import Assets, new_id
from cards.sets.making import unused_name

_DIGEST = re.compile(r"(?<![0-9a-f])[0-9a-f]{24}(?![0-9a-f])")


def copy_set(card_set: CardSet, taken: Collection[str]) -> CardSet:
    """The same cards as a set of its own, under a name that is not `taken`."""
    return replace(card_set, id=new_id(), name=unused_name(card_set.name, taken))


def copy_assets(card_set: CardSet, source: Assets, target: Assets) -> None:
    """Copies the pictures, fonts and icons that the set uses, and no others."""
    parts: list[object] = [card_set.templates, card_set.fonts, card_set.icons, card_set.kind_backs]
    parts += [card.fields for card in card_set.cards]
    spelled = json.dumps(parts, ensure_ascii=False, default=dict)
    for digest in sorted(set(_DIGEST.findall(spelled))):
        if (data := source.asset(digest)) is not None:
            target.add_asset(data)


def share_set(card_set: CardSet, assets: Assets, path: Path) -> None:
    """Writes a project that holds this set alone: no campaigns, notes or versions."""
    from cards.store import Project  # slow to import

    with Project.creating(path, overwrite=True) as shared:
        copy_assets(card_set, assets, shared)
        shared.sets.save(card_set)
