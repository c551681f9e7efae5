"""The hero's card as it stands: HP, magic, stats, potions and gold."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cards.messages import pmsg, say
from manager.games.crawl import HERO_FIELDS, Hero
from ui.games.crawl.play import look
from ui.games.crawl.play.card_pictures import CardPictures
from ui.shell import colours

# It is painted at this size, and scaled to the widget's width.
WIDTH, HEIGHT = 220, 196
_ROWS = (("skill", "damage", "armor", "range"), ("red", "blue", "gold", "key"))
_TINTS = {"red": look.HURT, "blue": look.BLUE_POTION, "gold": look.GOLD, "key": look.GOLD}


class HeroPanel(QWidget):
    def __init__(self, faces: CardPictures) -> None:
        super().__init__()
        self._faces = faces
        self._hero = Hero()

    def show_hero(self, hero: Hero) -> None:
        self._hero = hero
        stats = (
            f"{say(field.label)} {int(getattr(hero, stat))}" for stat, field in HERO_FIELDS.items()
        )
        self.setAccessibleName(self._faces.name(hero.card))
        self.setAccessibleDescription(", ".join(stats))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        hero, theme = self._hero, colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            card = QRectF(0.5, 0.5, WIDTH - 1, HEIGHT - 1)
            look.paint_plate(painter, card, 9, theme.panel, look.pen(theme.border, 1))
            self._faces.paint_piece(painter, QRectF(9, 7, 36, 36), hero.card)
            name, box = self._faces.name(hero.card), QRectF(53, 7, WIDTH - 60, 36)
            look.paint_text(painter, box, name, 16, theme.text, bold=True, align=look.LEFT)
            _paint_gauge(painter, 52, "hp", hero.hp, hero.max_hp, look.MONSTER)
            _paint_gauge(painter, 76, "magic", hero.magic, hero.max_magic, look.MAGIC)
            for line, stats in enumerate(_ROWS):
                for place, stat in enumerate(stats):
                    cell = QRectF(8 + place * 51.75, 104 + line * 44, 48.75, 41)
                    _paint_stat(painter, cell, stat, getattr(hero, stat))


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


def _paint_stat(painter: QPainter, cell: QRectF, stat: str, value: int) -> None:
    theme, field = colours(), HERO_FIELDS[stat]
    look.paint_plate(painter, cell, 6, theme.window)
    tint = _TINTS.get(stat, theme.text) if value else look.faded(theme.muted, 0.5)
    look.paint_icon(painter, field.icon, QRectF(cell.left() + 4, cell.top() + 4, 19, 19), tint)
    number = ("✓" if value else "–") if stat == "key" else str(value)
    box = QRectF(cell.left() + 23, cell.top() + 3, cell.width() - 24, 21)
    look.paint_text(painter, box, number, 18, theme.text, bold=True)
    name = {"red": pmsg("potion", "Red"), "blue": pmsg("potion", "Blue")}.get(stat, field.label)
    look.paint_text(painter, cell.adjusted(1, 25, -1, -2), say(name), 11, theme.muted)
