"""The pictures of a sheet's rows: named in a cell or lying in one, and whether each is a face."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cards.card_set import CardSet
from cards.exchange.art_files import PictureFolder, picture_from_bytes
from cards.exchange.cells import picture_of
from cards.exchange.rows import Row
from cards.exchange.sheet import warning
from cards.messages import InputError, msg
from cards.model import Assets, Card, Finding, MemoryAssets, Picture, digest_of, split_language
from cards.model.parts import Part
from cards.model.pictures import Shown

_FACE = "picture"
_WORDLESS = ("quantity", "art", "back_art", "template")


class RowArt:
    def __init__(self, folder: PictureFolder) -> None:
        self._folder = folder
        self._named: dict[str, None] = {}
        # The workbook's own pictures, by their names in it.
        self._held = MemoryAssets()
        self._found: dict[str, Picture] = {}
        self._refusals: dict[str, InputError] = {}

    def picture(self, cell: str, old: Picture | None) -> Picture:
        """`old` is the card's so far, whose crop is kept."""
        if not (data := picture_of(cell)):
            self._named[cell] = None
            return self._folder.picture(cell, old)
        name = str(cell)
        if name not in self._found:
            try:
                self._found[name] = picture_from_bytes(data, name, self._held)
            except InputError as error:
                self._found[name], self._refusals[name] = Picture(name), error
        # A workbook numbers its pictures anew at each save.
        return old if old and old.digest == digest_of(data) else self._found[name]

    def assets(self) -> MemoryAssets:
        assets = self._folder.assets_for(self._named)
        for digest in self._held.added:
            assets.add_asset(self._held.added[digest])
        return assets

    def refused(self) -> frozenset[str]:
        return self._folder.refused(self._named).union(self._refusals)

    def warnings(self) -> list[Finding]:
        refusals = (warning("bad-art", error) for error in self._refusals.values())
        return [*self._folder.warnings(self._named), *refusals]


def with_faces(
    rows: Sequence[Row], cards: list[Card], into: CardSet, parts: Mapping[str, str], assets: Assets
) -> tuple[list[Card], list[Finding]]:
    """In a sheet of nothing but pictures, each new card is its picture, from edge to edge."""
    if not into.spec.free_form or into.kind_templates or into.templates:
        return cards, []

    def words(card: Card) -> set[str]:
        filled = {split_language(name)[0] for name, value in card.fields.items() if value}
        unseen = (Part.HIDDEN, Part.NUMBER)
        return {name for name in filled if name not in _WORDLESS and parts.get(name) not in unseen}

    pairs = [(r, c) for r, c in zip(rows, cards, strict=True) if r.table.column("art")]
    pairs = [(r, c) for r, c in pairs if "template" not in r.values and not r.table.is_ours]
    printed = {name for _, card in pairs for name in words(card)}
    templates = {}
    if printed <= {"name"}:
        new = {
            c.id: art for r, c in pairs if not r.card and (art := c.picture("art")) and art.digest
        }
        # With a name beside it, only its shape tells a face from an illustration.
        if not printed or all(_is_face(art, assets) for art in new.values()):
            templates = dict.fromkeys(new, _FACE)
    said = msg(
        "The pictures have a card's shape, so each fills its card, and the names are not printed. "
        "If they are illustrations, add a column Template that says Classic."
    )
    found = [warning("faces", said)] if templates and printed else []
    # A face that has gained words must show them.
    for row, card in pairs:
        old = row.card
        if (
            old
            and old.text("template") == _FACE
            and words(card) - {"name"}
            and not words(old) - {"name"}
        ):
            templates[card.id] = ""
    return [
        replace(c, fields={**c.fields, "template": templates[c.id]}) if c.id in templates else c
        for c in cards
    ], found


def _is_face(art: Picture, assets: Assets) -> bool:
    # A sheet without pictures never needs these.
    from cards.layout.pictures.looks import has_shape
    from cards.layout.pictures.reading import open_picture
    from cards.layout.templates.template import POKER

    digest = art.digest or ""
    source = open_picture(digest, assets.asset(digest) or b"")
    upright = art.shown == Shown.FACE and source.height > source.width
    return upright or has_shape(source, POKER.width, POKER.height)
