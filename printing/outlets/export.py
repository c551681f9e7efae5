"""Writes a deck's images into a folder, with a list of which goes with which."""

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cards.exchange import escape_formula
from cards.layout import Drawing, Ink, PrintedCard, Sketch
from cards.messages import InputError, Message, msg, nmsg
from cards.model import Finding, Severity
from cards.progress import Progress, no_progress, share
from printing.deck import Deck, findings_of, require_few_enough
from printing.look import GILT, NIGHT
from printing.options import MAX_DPI, MIN_DPI, Outlet, require_bleed
from printing.outlets import services, tabletop
from printing.outlets.folder import filling, name_part
from printing.outlets.pixels import Frame, frame_for, rasterise, save_png
from printing.paper import Size
from printing.sheets.boxes import size_of

_TYPESETTING = 0.1


_SERVICES = {
    Outlet.GAME_CRAFTER: services.GAME_CRAFTER,
    Outlet.MPC: services.MAKE_PLAYING_CARDS,
}


class Exported(NamedTuple):
    images: int
    findings: Sequence[Finding]

    def summary(self, folder: Path) -> Message:
        one = nmsg("Made {n} image in {folder}.", "Made {n} images in {folder}.", self.images)
        return one.fill(folder=str(folder))


class _Entry(NamedTuple):
    """One line of the list."""

    card: PrintedCard
    front: str
    back: str


@dataclass(frozen=True)
class _Export:
    cards: Sequence[PrintedCard]
    drafts: Path
    prefix: str
    credit: str
    progress: Progress

    def one_by_one(self, frame: Callable[[Drawing, bool], Frame], dpi: float) -> list[_Entry]:
        """Numbers keep names apart, on file systems that ignore case too."""
        faces: dict[str, tuple[Drawing, Frame]] = {}
        backs: dict[int, str] = {}
        entries, digits = [], max(3, len(str(len(self.cards))))
        for number, card in enumerate(self.cards, 1):
            stem = f"{self.prefix}-{number:0{digits}}-{name_part(card.name, 'card')}"
            faces[f"{stem}-front.png"] = card.front, frame(card.front, False)
            if card.back and id(card.back) not in backs:
                backs[id(card.back)] = f"{stem}-back.png"
                faces[f"{stem}-back.png"] = card.back, frame(card.back, True)
            entries.append(_Entry(card, f"{stem}-front.png", backs.get(id(card.back), "")))
        images = rasterise([*faces.values()])
        for done, (name, image) in enumerate(zip(faces, images, strict=True)):
            self.progress(done, len(faces))
            save_png(image, self.drafts / name, dpi, self.credit)
        return entries

    def as_sheets(self, name: str, address: Callable[[str], str]) -> list[_Entry]:
        require_few_enough(self.cards)
        designs = [tabletop.Design(c, c.back or _plain_back(size_of(c.front))) for c in self.cards]
        sheets = tabletop.plan_sheets(designs)
        total = sum(len(s.designs) + (len(s.designs) if s.unique_backs else 1) for s in sheets)
        done = count(1)
        for sheet in sheets:
            tabletop.write_sheet(
                sheet,
                self.drafts,
                self.prefix,
                self.credit,
                lambda: self.progress(next(done), total),
            )
        saved = self.drafts / f"{self.prefix}.json"
        tabletop.write_saved_object(saved, sheets, name, self.credit, address)
        return [_Entry(d.card, *s.file_names(self.prefix)) for s in sheets for d in s.designs]


def export_images(
    deck: Deck,
    folder: Path,
    outlet: Outlet = Outlet.PNG,
    *,
    dpi: float = 300,
    bleed: float = 0,
    ink: Ink = Ink.FULL,
    url: str = "",
    progress: Progress = no_progress,
) -> Exported:
    """`dpi` and `bleed` are for plain PNG. `url` is where Tabletop Simulator's sheets will be."""
    if not MIN_DPI <= dpi <= MAX_DPI:
        raise InputError(msg("Use a resolution of {low} to {high} dpi.", low=MIN_DPI, high=MAX_DPI))
    require_bleed(bleed)
    typesetting = share(progress, 0, _TYPESETTING)
    cards = deck.typeset(ink, bleed if outlet is Outlet.PNG else 0, typesetting)
    findings = findings_of(cards)
    if service := _SERVICES.get(outlet):
        sizes = list(dict.fromkeys(size_of(card.front) for card in cards))
        findings += _scaled(service, sizes)
        cards = deck.typeset(ink, max(map(service.bleed_for, sizes)), typesetting)
    prefix = name_part(deck.card_set.name, "cards")
    if deck.language != deck.card_set.language:
        prefix += f"-{name_part(deck.language, 'other')}"
    with filling(folder, f"{prefix}-list.csv") as drafts:
        credit = deck.credit(cards)
        export = _Export(cards, drafts, prefix, credit, share(progress, _TYPESETTING, 1))
        if service:
            entries = export.one_by_one(
                lambda face, back: service.frame(size_of(face), back=back), services.DPI
            )
        elif outlet is Outlet.PNG:
            entries = export.one_by_one(lambda face, _: frame_for(face, dpi), dpi)
        else:
            base = url.rstrip("/") or folder.resolve().as_uri()
            entries = export.as_sheets(deck.card_set.name, lambda name: f"{base}/{quote(name)}")
        _write_list(drafts / f"{prefix}-list.csv", entries)
        if credit:
            (drafts / f"{prefix}-credits.txt").write_text(credit + "\n", encoding="utf-8")
        return Exported(len(list(drafts.glob("*.png"))), findings)


def _scaled(service: services.Service, sizes: Sequence[Size]) -> Iterator[Finding]:
    for size in sizes:
        stock = service.stock_for(size)
        if stock.label != size.upright.label:
            words = msg(
                "{service} has no card of {size}, so those cards are scaled to {stock}.",
                service=service.name,
                size=size.label,
                stock=stock.label,
            )
            yield Finding(Severity.WARNING, "scaled", words)


@cache
def _plain_back(size: Size) -> Drawing:
    """Tabletop Simulator cannot do without a back."""
    sketch = Sketch(*size)
    sketch.rect(sketch.box, fill=NIGHT)
    sketch.rect(sketch.box.inset(min(size) / 14), stroke=GILT, width=0.5, radius=2)
    return sketch.drawing()


def _write_list(path: Path, entries: Sequence[_Entry]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        rows = [
            (escape_formula(card.name), card.quantity, card.width, card.height, front, back)
            for card, front, back in entries
        ]
        csv.writer(file).writerows(
            [("name", "quantity", "width_mm", "height_mm", "front", "back"), *rows]
        )
