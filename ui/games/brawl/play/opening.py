"""Before the first fight: the heroes as they are dealt, and the choice of maps."""

from functools import partial

from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from cards.messages import tr
from manager.games.brawl import SIDES, handle, side_label, title
from ui.drawing import CardView
from ui.games.brawl.play.describe import seat_name
from ui.games.brawl.play.pad import Pad, cut_left, cut_top
from ui.games.brawl.play.plates import LAST_KEY, Plate, Tile
from ui.games.brawl.play.rooms import draw_map
from ui.games.brawl.play.scene import Scene
from ui.shell import button, clear_layout, column, plain_tip, row, scrolling, spoken


class _SeatPlate(Plate):
    def __init__(self, scene: Scene, seat: int) -> None:
        super().__init__(scene)
        self._seat = seat
        self.setMinimumHeight(56)
        self.setToolTip(plain_tip(seat_name(scene.cards, scene.game.state.heroes[seat], seat)))

    def compose(self, pad: Pad) -> None:
        hero = self.scene.game.state.heroes[self._seat]
        name, bar = cut_top(pad.box.inset(5, 0), pad.box.height / 2)
        pad.words(hero.player or tr("Player {n}", n=self._seat + 1), name, 19, bold=True)
        if hero.card:
            pad.health(bar._replace(height=min(26, bar.height)), hero.hp, hero.max_hp)


class HeroDeal(QWidget):
    """Each seat's printed card, with what may be done about that seat."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._typesetter = scene.table.typesetter()
        # What each number key presses.
        self.by_key: dict[int, QAbstractButton] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        clear_layout(self._grid)
        self.by_key = {}
        heroes = self._scene.game.state.heroes
        across = len(heroes) if len(heroes) <= 4 else 3
        for margin in (0, across + 1):
            self._grid.setColumnStretch(margin, max(0, 3 - across))
        buttons = [self._buttons(seat) for seat in range(len(heroes))]
        most = max(map(len, buttons), default=0)
        for seat, hero in enumerate(heroes):
            picture = CardView()
            if hero.card:
                picture.show_drawing(
                    self._typesetter.card(self._scene.cards.by_id[hero.card]).front
                )
            gaps = (_gap() for _ in range(most - len(buttons[seat])))
            under = column((_SeatPlate(self._scene, seat), 1), *buttons[seat], *gaps, spacing=5)
            holder = QWidget()
            if across == len(heroes):
                holder.setLayout(column((picture, 4), (under, 1), margin=4))
            else:
                holder.setLayout(row((picture, 4), (column(None, under, None), 3), spacing=0))
            line, place = divmod(seat, across)
            self._grid.addWidget(holder, line, place + 1)
            self._grid.setColumnStretch(place + 1, 2)
            holder.show()

    def _buttons(self, seat: int) -> list[QWidget]:
        game, made = self._scene.game, list[QWidget]()
        captions = {
            "elect": tr("Captain ({key})", key=seat + 1),
            "first": tr("Throws first ({key})", key=seat + 1),
            "redraw": tr("Redraw ({n} HP)", n=game.rules["redraw_cost"]),
        }
        for verb, caption in captions.items():
            answer = f"{verb} {seat + 1}"
            if self._scene.playing and not game.refusal(answer):
                role = None if verb == "redraw" else "primary"
                press = button(caption, partial(self._scene.table.act, answer), role=role)
                press.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                made.append(spoken(press, self._scene.label(answer)))
                if role:
                    self.by_key[seat + 1] = press
        return made


def _gap() -> QWidget:
    """The room of a button that only another seat has, so that the seats stay in line."""
    made = button("")
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    policy.setRetainSizeWhenHidden(True)
    made.setSizePolicy(policy)
    made.hide()
    return made


class _SideTile(Tile):
    def __init__(self, scene: Scene, card: str, side: str, key: int) -> None:
        name = tr("{map} ({side})", map=title(scene.cards, card), side=side_label(side))
        super().__init__(scene, name)
        self._card, self._side, self._key = card, side, key
        self.setMinimumHeight(168)
        self.clicked.connect(self._lay)

    def _lay(self) -> None:
        self.scene.table.act(f"lay {handle(self._card)} {self._side}")

    def compose(self, pad: Pad) -> None:
        self.frame(pad)
        heading, plan = cut_top(pad.box.inset(8, 6), 22, 1)
        if self.scene.playing and self._key <= LAST_KEY:
            cap, heading = cut_left(heading, 22, 7)
            pad.key_cap(self._key, cap)
        pad.words(self.accessibleName(), heading, 16, serif=True)
        rooms = self.scene.game.catalog.rooms(self._card, self._side)
        draw_map(pad, plan.inset(0, max(0, plan.height - 240) / 2), self.scene.cards, rooms)


class MapChoice(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.by_key: dict[int, QAbstractButton] = {}
        self._list = column(spacing=6)
        self.setLayout(column(scrolling(self._list)))

    def refresh(self) -> None:
        clear_layout(self._list)
        self.by_key = {}
        for card in dict.fromkeys(self._scene.game.state.maps):
            sides = enumerate(SIDES, len(self.by_key) + 1)
            tiles = {key: _SideTile(self._scene, card, side, key) for key, side in sides}
            self.by_key.update(tiles)
            self._list.addLayout(row(*((tile, 1) for tile in tiles.values()), spacing=6), 1)
            for tile in tiles.values():
                tile.show()
