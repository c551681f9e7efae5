"""What a piece has that its card does not show: its statuses, changed stats and loot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cards.games.crawl import SPEC
from cards.messages import Listing, say, tr
from manager.games.crawl import HERO, HERO_FIELDS, At, Monster, State, square_piece, stats_of
from ui.games.crawl.play import look
from ui.games.crawl.play.card_pictures import CardPictures
from ui.screens.powers import unchosen_uses
from ui.screens.statuses import CHIP, Pile, piles
from ui.shell import colours

STATS = ("skill", "damage", "armor", "range")
# It is painted at this width, and scaled to the widget's.
_WIDTH, _MARK, _PAD = 220, 20, 6
_TEXT = _PAD + _MARK * CHIP + _PAD
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft


class Note(NamedTuple):
    # A pile of tokens, or an icon's name.
    mark: Pile | str
    heading: str
    sentence: str = ""


def about_piece(state: State, faces: CardPictures, piece: int) -> list[Note]:
    lexicon = state.book.lexicon
    found = [Note(p, say(p.status.label), p.sentence(lexicon)) for p in piles(state, piece)]
    if state.catalog.has_chains:
        found += (Note(d.icon, say(d.label), left) for d, left in unchosen_uses(state, piece))
    if monster := state.standing(piece):
        return [*_about_monster(state, faces, monster), *found]
    return [*_changed_hero(state), *found] if piece == HERO else found


def about_ground(state: State, faces: CardPictures, at: At) -> list[Note]:
    return [
        note._replace(heading=tr("On the ground: {status}", status=note.heading))
        if isinstance(note.mark, Pile)
        else note
        for note in about_piece(state, faces, square_piece(at))
    ]


def _changed(stat: str, plain: int, now: int) -> Iterator[Note]:
    if plain != now:
        field = HERO_FIELDS[stat]
        yield Note(field.icon, f"{say(field.label)} {plain} → {now}")


def _changed_hero(state: State) -> Iterator[Note]:
    hero, stats = state.hero, stats_of(state, state.hero)
    for stat in STATS:
        yield from _changed(stat, plain_stat(state, stat), getattr(stats, stat))
    for stat in ("max_hp", "max_magic"):
        yield from _changed(stat, plain_stat(state, stat), getattr(hero, stat))


def plain_stat(state: State, stat: str) -> int:
    """The hero's, as the card and the gear give it."""
    return int(getattr(state.hero, stat)) - state.hero.changes.get(stat, 0)


def changed_stats(state: State, monster: Monster) -> list[Note]:
    if not state.catalog.has_chains:
        return []
    printed, stats = state.catalog.monsters[monster.card.id], stats_of(state, monster)
    found = [n for s in STATS for n in _changed(s, getattr(printed, s), getattr(stats, s))]
    return [*found, *_changed("max_hp", printed.max_hp, monster.card.max_hp)]


def _about_monster(state: State, faces: CardPictures, monster: Monster) -> Iterator[Note]:
    yield from changed_stats(state, monster)
    if monster.card.guards in ("key", "exit"):
        guarded = tr("It guards the key.") if monster.card.guards == "key" else ""
        yield Note(SPEC.kind("boss").icon, guarded or tr("It guards the exit."))
    if monster.loot:
        loot = Listing([faces.name(item) for item in monster.loot])
        yield Note(SPEC.kind("item").icon, tr("It has taken"), say(loot))


class Notes(QWidget):
    def __init__(self, faces: CardPictures) -> None:
        super().__init__()
        self._faces = faces
        self.notes: Sequence[Note] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.hide()

    def show_notes(self, notes: Sequence[Note]) -> None:
        self.notes = notes
        self.setAccessibleName("\n".join(f"{n.heading} {n.sentence}".strip() for n in notes))
        self.setVisible(bool(notes))
        self.updateGeometry()
        self.update()

    def _heights(self, size: float) -> list[float]:
        metrics, room = QFontMetricsF(look.font(size)), QRectF(0, 0, _WIDTH - _TEXT - _PAD, 9999)
        return [
            _MARK
            + 2
            + (metrics.boundingRect(room, _WRAPPED, n.sentence).height() if n.sentence else 0)
            for n in self.notes
        ]

    def sizeHint(self) -> QSize:
        parent = self.parentWidget()
        scale = parent.width() / _WIDTH if parent else 1
        return QSize(_WIDTH, round((sum(self._heights(13)) + 2 * _PAD) * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = colours(), self.width() / _WIDTH
        room = self.height() / scale
        size = next((s for s in (13, 12, 11) if sum(self._heights(s)) + _PAD <= room), 10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            plate = QRectF(0.5, 0.5, _WIDTH - 1, room - 1)
            look.paint_plate(painter, plate, 9, theme.panel, look.pen(theme.border, 1))
            top: float = _PAD
            for note, height in zip(self.notes, self._heights(size), strict=True):
                mark = QRectF(_PAD, top, _MARK * CHIP, _MARK)
                if isinstance(note.mark, str):
                    icon = look.around(mark.center(), _MARK - 2)
                    self._faces.paint_icon(painter, note.mark, icon, theme.accent, "sparkles")
                else:
                    self._faces.paint_pile(painter, mark, note.mark)
                line = QRectF(_TEXT, top, _WIDTH - _TEXT - _PAD, _MARK)
                look.paint_text(
                    painter, line, note.heading, 14, theme.text, bold=True, align=look.LEFT
                )
                painter.setFont(look.font(size))
                painter.drawText(line.adjusted(0, _MARK, 0, height), _WRAPPED, note.sentence)
                top += height
