"""Writes a deck's images into a folder, with a list of which goes with which."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cards.exchange import escape_formula
from cards.exchange.sheet import some
from cards.layout import Drawing, Ink, PrintedCard, Sketch
from cards.messages import InputError, Message, msg, nmsg
from cards.model import Finding, Severity
from cards.progress import Progress, no_progress, share
from printing.deck import Deck, findings_of, require_few_enough
from printing.look import GILT, NIGHT
from printing.options import MAX_DPI, MIN_DPI, Outlet, require_bleed
from printing.outlets import services, tabletop
from printing.outlets.describing import Describer
from printing.outlets.folder import filling, name_part
from printing.outlets.pixels import Frame, frame_for, rasterise, save_png, shape_of
from printing.outlets.saved_object import Saved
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

    def one_by_one(
        self, frame: Callable[[Drawing, bool], Frame], dpi: float, *, cut_out: bool = False
    ) -> list[_Entry]:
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
            if cut_out and faces[name][0].is_piece:
                image.putalpha(shape_of(*faces[name]))
            save_png(image, self.drafts / name, dpi, self.credit)
        return entries

    def for_the_tabletop(self, deck: Deck, address: Callable[[str], str]) -> list[_Entry]:
        require_few_enough(self.cards)
        words = Describer(deck)
        designs = [
            tabletop.Design(card, _back_of(card), words.deck(card), words.description(card))
            for card in self.cards
        ]
        sheets = tabletop.plan_sheets([each for each in designs if not each.card.front.is_piece])
        loose = [each for each in designs if each.card.front.is_piece]
        total = sum(len(s.designs) + (len(s.designs) if s.unique_backs else 1) for s in sheets)
        done = count(1)

        def advance() -> None:
            self.progress(next(done), total + len(loose))

        written = [
            (sheet, tabletop.write_sheet(sheet, self.drafts, self.prefix, self.credit, advance))
            for sheet in sheets
        ]
        pieces = []
        for design in loose:
            stem = f"{self.prefix}-{name_part(design.card.name, 'piece')}"
            pieces.append((design, tabletop.write_piece(design, self.drafts, stem, self.credit)))
            advance()
        saved = Saved(deck.card_set.name, self.credit, address)
        saved.write(self.drafts / f"{self.prefix}.json", written, pieces)
        dealt = [(design, files) for sheet, files in written for design in sheet.designs]
        return [_Entry(design.card, *files) for design, files in (*dealt, *pieces)]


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
    advice: list[Finding] = []
    if service := _SERVICES.get(outlet):
        kept, advice = _stocked(service, cards)
        reach = max(service.bleed_for(*_blank(card.front)) for card in kept)
        keys = {card.key for card in kept}
        cards = [card for card in deck.typeset(ink, reach, typesetting) if card.key in keys]
    else:
        kept = cards
    findings = findings_of(kept) + advice
    prefix = name_part(deck.card_set.name, "cards")
    if deck.language != deck.card_set.language:
        prefix += f"-{name_part(deck.language, 'other')}"
    with filling(folder, f"{prefix}-list.csv") as drafts:
        credit = deck.credit(cards)
        export = _Export(cards, drafts, prefix, credit, share(progress, _TYPESETTING, 1))
        if service:
            entries = export.one_by_one(
                lambda face, back: service.frame(*_blank(face), back=back), services.DPI
            )
        elif outlet is Outlet.PNG:
            entries = export.one_by_one(lambda face, _: frame_for(face, dpi), dpi, cut_out=True)
        else:
            base = url.rstrip("/") or folder.resolve().as_uri()
            entries = export.for_the_tabletop(deck, lambda name: f"{base}/{quote(name)}")
        _write_list(drafts / f"{prefix}-list.csv", entries, service)
        if credit:
            (drafts / f"{prefix}-credits.txt").write_text(credit + "\n", encoding="utf-8")
        return Exported(len(list(drafts.glob("*.png"))), findings)


def _blank(face: Drawing) -> tuple[Size, str]:
    return size_of(face), face.cut


def _stocked(
    service: services.Service, cards: Sequence[PrintedCard]
) -> tuple[list[PrintedCard], list[Finding]]:
    """Those that the service can make, and what is left out or scaled."""
    alike: dict[tuple[Size, str], list[PrintedCard]] = {}
    for card in cards:
        alike.setdefault(_blank(card.front), []).append(card)
    stocks = {blank: service.nearest(*blank) for blank in alike}
    if not any(stocks.values()):
        raise InputError(*(service.lack(*blank) for blank in alike))
    findings = []
    for (size, cut), stock in stocks.items():
        if stock is None:
            words = msg(
                "Left out: {names}. {cause}",
                names=some([card.name for card in alike[size, cut]], most=20),
                cause=service.lack(size, cut),
            )
            findings.append(Finding(Severity.WARNING, "left-out", words))
        elif stock.size.label != size.upright.label:
            words = msg(
                "{service} has no card of {size}, so those cards are scaled to {stock}.",
                service=service.name,
                size=size.label,
                stock=stock.size.label,
            )
            findings.append(Finding(Severity.WARNING, "scaled", words))
    return [card for card in cards if stocks[_blank(card.front)]], findings


def _back_of(card: PrintedCard) -> Drawing:
    """A piece with no back is the same on both sides."""
    return card.back or (card.front if card.front.is_piece else _plain_back(size_of(card.front)))


@cache
def _plain_back(size: Size) -> Drawing:
    """Tabletop Simulator cannot do without a back."""
    sketch = Sketch(*size)
    sketch.rect(sketch.box, fill=NIGHT)
    sketch.rect(sketch.box.inset(min(size) / 14), stroke=GILT, width=0.5, radius=2)
    return sketch.drawing()


def _write_list(path: Path, entries: Sequence[_Entry], service: services.Service | None) -> None:
    """For a service, it also says what to order."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        headings = ("name", "quantity", "width_mm", "height_mm", "front", "back")
        writer.writerow((*headings, "product") if service else headings)
        for card, *files in entries:
            row = (escape_formula(card.name), card.quantity, card.width, card.height, *files)
            writer.writerow((*row, service.stock_for(*_blank(card.front)).name) if service else row)
