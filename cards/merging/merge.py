"""A merge of two copies of a set: what they changed, what is in conflict, and the result."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from cards.abilities.definition import key_of
from cards.card_set import CardSet
from cards.layout.library import built_in
from cards.layout.templates.properties import dump_template
from cards.merging.fingerprints import Fingerprints, Path, fingerprint
from cards.merging.trees import ABSENT, ORDER, Difference, Trees, Who
from cards.messages import InputError, msg, within
from cards.model import Card, Json
from cards.model.own_kinds import PLAIN
from cards.store.codec import dump_set, load_set

_SET = TypeAdapter(CardSet)
# Each copy keeps its own.
_OWN = ("id", "name")


def _stock(card_set: CardSet) -> dict[str, Json]:
    """The built-in templates. The first edit to one stores all of it, and changes only a part."""
    made = ((name, each.make(card_set)) for name, each in built_in(card_set).items())
    return {name: dump_template(template, card_set.language) for name, template in made}


def _tree(card_set: CardSet, stock: Mapping[str, Json]) -> Json:
    whole = replace(card_set, templates={**stock, **card_set.templates})
    tree: Json = _SET.dump_python(whole, mode="json", exclude={*_OWN})
    for card in tree["cards"]:
        # A card from an older release lacks the fields that a newer one leaves blank.
        card["fields"] = _filled(card["fields"])
        if card_set.spec.free_form:
            # It follows from a field.
            card["kind"] = PLAIN.name
    for data, definition in zip(tree["definitions"], card_set.definitions, strict=True):
        data["id"] = definition.id
    return tree


def _filled(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value != ""}


def fingerprints_of(card_set: CardSet) -> bytes:
    return fingerprint(_tree(card_set, _stock(card_set)))


class Merge:
    def __init__(
        self, mine: CardSet, theirs: CardSet, bases: Sequence[bytes], damaged: Iterable[str] = ()
    ) -> None:
        """`damaged` are the ids of cards that a side lacks only because they cannot be read."""
        if mine.game != theirs.game:
            raise InputError(
                msg(
                    "“{mine}” and “{theirs}” are for different games, so they cannot be merged.",
                    mine=mine.name,
                    theirs=theirs.name,
                )
            )
        self.mine, self.theirs, self.has_base = mine, theirs, bool(bases)
        unsure = {("cards", id) for id in damaged}
        # What each side uses in the place of a template that only the other has edited.
        self._stock = [
            {name: data for name, data in _stock(one).items() if name in only}
            for one, other in ((mine, theirs), (theirs, mine))
            for only in [other.templates.keys() - one.templates.keys()]
        ]
        ours, others = map(_tree, (mine, theirs), self._stock)
        self._trees = Trees(ours, others, [*map(Fingerprints, bases)], unsure)
        found = _with_uses_in_conflict(self._trees.differences) if bases else None
        # Their changes and the conflicts. My own changes stay, and are not listed.
        self.changes = tuple(d for d in found or self._trees.differences if d.who is not Who.MINE)
        self.conflicts = tuple(each for each in self.changes if each.who is Who.BOTH)

    def preferring(self, side: Who) -> set[Path]:
        """All their changes, with every conflict settled for this side."""
        return {each.path for each in self.changes if Who.THEIRS in (each.who, side)}

    def result(self, taken: Collection[Path]) -> CardSet:
        """Mine, with their side of these changes. Raises `InputError` if they do not fit."""
        own = {name: getattr(self.mine, name) for name in _OWN}
        try:
            made = _SET.validate_python(self._trees.merged(taken) | own)
        except ValidationError as error:
            raise InputError(msg("Take all the changes to one thing, or none.")) from error
        with within(msg("These changes do not fit together")):
            load_set(dump_set(made))
        templates = {
            name: data
            for name, data in made.templates.items()
            if data == self.mine.templates.get(name)
            or all(data != stock.get(name) for stock in self._stock)
        }
        return replace(made, cards=tuple(map(self._with_blanks, made.cards)), templates=templates)

    def _with_blanks(self, card: Card) -> Card:
        sides = [each for side in (self.mine, self.theirs) if (each := side.by_id.get(card.id))]
        for side in sides:
            if side.kind == card.kind and _filled({**side.fields}) == card.fields:
                return side
        blanks = {name: "" for side in sides for name, value in side.fields.items() if value == ""}
        return replace(card, fields={**card.fields, **blanks, **card.fields})


def _with_uses_in_conflict(differences: Sequence[Difference]) -> list[Difference]:
    """Removing a card, an ability or the like is a conflict if the other side has newly used it."""
    mine = "\n".join(_written(d, d.mine) for d in differences if d.who is not Who.THEIRS)
    theirs = "\n".join(_written(d, d.theirs) for d in differences if d.who is not Who.MINE)

    def judged() -> Iterator[Difference]:
        for each in differences:
            left, uses = (each.theirs, mine) if each.who is Who.THEIRS else (each.mine, theirs)
            kept = each.mine if each.who is Who.THEIRS else each.theirs
            is_thing = len(each.path) == 2 or (
                isinstance(kept, dict) and isinstance(each.path[-1], str)
            )
            key = key_of(str(each.path[-1]))
            used = left is ABSENT and is_thing and key in uses
            if used and re.search(rf"(?<![\w-]){re.escape(key)}(?![\w-])", uses):
                yield replace(each, who=Who.BOTH)
            else:
                yield each

    return [*judged()]


def _written(difference: Difference, value: object) -> str:
    if value is ABSENT or difference.path[-1] == ORDER:
        return ""
    return json.dumps([difference.path[3:], value], ensure_ascii=False)
