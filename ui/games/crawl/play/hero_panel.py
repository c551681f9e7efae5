"""The hero's card as it stands: HP, magic, stats, potions and gold."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cards.messages import pmsg, say
from manager.games.crawl import HERO, HERO_FIELDS, Hero, State, stats_of
from ui.games.crawl.play import look
from ui.games.crawl.play.card_pictures import CardPictures
from ui.games.crawl.play.notes import STATS, plain_stat
from ui.screens.statuses import CHIP, Pile, piles
from ui.shell import colours

# It is painted at this size, and scaled to the widget's width.
WIDTH, _HEIGHT = 220, 196
# The row for statuses, in a set that has any.
_PILES = 28
_ROWS = (STATS, ("red", "blue", "gold", "key"))
_TINTS = {"red": look.HURT, "blue": look.BLUE_POTION, "gold": look.GOLD, "key": look.GOLD}


class HeroPanel(QWidget):
    # With whether the pointer is on it.
    pointed = Signal(bool)

    def __init__(self, faces: CardPictures) -> None:
        super().__init__()
        self._faces = faces
        self._hero = Hero()
        self._piles: list[Pile] = []
        # The stats as they stand, and by how much abilities have changed each.
        self.values: dict[str, int] = {}
        self.changes: dict[str, int] = {}
        self._height = _HEIGHT + _PILES * bool(faces.cards.lexicon.statuses)

    def show_state(self, state: State) -> None:
        self._hero, self._piles = state.hero, piles(state, HERO)
        stats = stats_of(state, state.hero) if state.hero.card else state.hero
        self.values = {s: int(getattr(stats if s in STATS else state.hero, s)) for s in HERO_FIELDS}
        self.changes = {stat: self.values[stat] - plain_stat(state, stat) for stat in STATS}
        said = [f"{say(field.label)} {self.values[stat]}" for stat, field in HERO_FIELDS.items()]
        self.setAccessibleName(self._faces.name(state.hero.card))
        self.setAccessibleDescription(", ".join([*said, *(pile.name for pile in self._piles)]))
        self.update()

    def heightForWidth(self, width: int) -> int:
        return round(width * self._height / WIDTH)

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, self._height)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        hero, theme = self._hero, colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            card = QRectF(0.5, 0.5, WIDTH - 1, self._height - 1)
            look.paint_plate(painter, card, 9, theme.panel, look.pen(theme.border, 1))
            self._faces.paint_piece(painter, QRectF(9, 7, 36, 36), hero.card)
            name, box = self._faces.name(hero.card), QRectF(53, 7, WIDTH - 60, 36)
            look.paint_text(painter, box, name, 16, theme.text, bold=True, align=look.LEFT)
            _paint_gauge(painter, 52, "hp", hero.hp, hero.max_hp, look.MONSTER)
            _paint_gauge(painter, 76, "magic", hero.magic, hero.max_magic, look.MAGIC)
            for line, stats in enumerate(_ROWS):
                for place, stat in enumerate(stats):
                    cell = QRectF(8 + place * 51.75, 104 + line * 44, 48.75, 41)
                    value, change = self.values.get(stat, 0), self.changes.get(stat, 0)
                    _paint_stat(painter, cell, stat, value, change)
            self._paint_piles(painter)

    def _paint_piles(self, painter: QPainter) -> None:
        """With their names while there is room."""
        count = len(self._piles)
        width = (
            (WIDTH - 16) / count if count < 3 and count else min(44, (WIDTH - 16) / (count or 1))
        )
        for place, pile in enumerate(self._piles):
            chip = QRectF(8 + place * width, _HEIGHT - 2, min(width - 2, 23 * CHIP), 23)
            self._faces.paint_pile(painter, chip, pile)
            if count < 3:
                box = QRectF(chip.right() + 4, chip.top(), width - chip.width() - 6, 23)
                name, ink = say(pile.status.label), colours().text
                look.paint_text(painter, box, name, 14, ink, bold=True, align=look.LEFT)


def _paint_gauge(
    painter: QPainter, top: float, stat: str, value: int, most: int, colour: str
) -> None:
    theme, bar = colours(), QRectF(58, top + 2, WIDTH - 112, 16)
    name = say(HERO_FIELDS[stat].label)
    look.paint_text(
        painter, QRectF(10, top, 46, 20), name, 13, theme.muted, bold=True, align=look.LEFT
    )
    # One cell a point, as on the printed tracker, while the cells can still be told apart.
    cells = max(1, most) if most <= 20 else 1
    for cell in range(cells):
        box = QRectF(
            bar.left() + cell * bar.width() / cells, bar.top(), bar.width() / cells - 1.5, 16
        )
        look.paint_plate(painter, box, 2.5, theme.sunken)
        if filled := min(1, max(0, value * cells / max(1, most) - cell)):
            box.setWidth(box.width() * filled)
            look.paint_plate(painter, box, 2.5, colour)
    look.paint_text(
        painter, QRectF(WIDTH - 54, top, 48, 20), f"{value}/{most}", 16, theme.text, bold=True
    )


def _paint_stat(painter: QPainter, cell: QRectF, stat: str, value: int, change: int) -> None:
    theme, field = colours(), HERO_FIELDS[stat]
    ink = theme.text if not change else theme.good if change > 0 else theme.danger
    look.paint_plate(painter, cell, 6, theme.window, look.pen(ink, 1.5) if change else None)
    tint = _TINTS.get(stat, theme.text) if value else look.faded(theme.muted, 0.5)
    look.paint_icon(painter, field.icon, QRectF(cell.left() + 4, cell.top() + 4, 19, 19), tint)
    number = ("✓" if value else "–") if stat == "key" else str(value)
    box = QRectF(cell.left() + 23, cell.top() + 3, cell.width() - 24, 21)
    look.paint_text(painter, box, number, 18, ink, bold=True)
    name = {"red": pmsg("potion", "Red"), "blue": pmsg("potion", "Blue")}.get(stat, field.label)
    look.paint_text(painter, cell.adjusted(1, 25, -1, -2), say(name), 11, theme.muted)
    if change:
        corner = cell.topRight() + QPointF(-7, -1)
        words = f"{change:+}".replace("-", "−")
        look.paint_badge(painter, corner, words, 13, look.HEALED if change > 0 else look.HURT)
