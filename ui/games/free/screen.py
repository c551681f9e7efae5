"""The table's screen: its buttons, its keys, and who may see which hand."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedLayout, QToolButton, QWidget

from cards.messages import msg, say, tr
from manager.engine import Event
from manager.games.free.game import Tabletop
from manager.games.free.state import DECK
from manager.games.free.verbs import TITLES
from ui.games.free.asking import Asking, game_at
from ui.games.free.canvas import TableCanvas
from ui.games.free.commands import Command, Commands, Offers, every, fill
from ui.games.free.faces import Faces
from ui.games.free.review import Review
from ui.games.free.scene import Item, Role, Sight
from ui.games.free.tray import Tray
from ui.screens.controller import GameTable
from ui.screens.screen import REPEATS, GameScreen, View
from ui.shell import (
    ShowHelp,
    action,
    button,
    clear_menu,
    column,
    label,
    panel,
    popup_menu,
    remember,
    remembered,
    row,
    tool_button,
)

COVERING = "play/cover_hands"
Key, Modifier = Qt.Key, Qt.KeyboardModifier
# These reach the deck from anywhere. A stray F or X would show one of its cards.
DECK_KEYS = (*"123456789DASBL", "Shift+L")
# Other keys that do the same.
ALIASES = {Key.Key_Delete: "X", Key.Key_Backspace: "X", Key.Key_Equal: "+", Key.Key_Home: "0"}


class TableScreen(GameScreen):
    open_seating = True

    def __init__(self, table: GameTable, view: View) -> None:
        super().__init__(table, view)
        self._playing = view is View.PLAY
        # The seat in turn when the position was last shown, and whether its hand is on view.
        self._turn: int | None = None
        self._uncovered = False
        self._deck = ""
        self._dragged = False
        faces = Faces(table.cards, table.assets)
        self.canvas = TableCanvas(self.game, faces, Sight(self._playing))
        self._asking = Asking(self, table, self.canvas.carry, self._switch_cover)
        self.tray, self.review = Tray(faces), Review(faces, table.opened, self._asking)
        self.tray.setParent(self.canvas)
        self.canvas.resized.connect(self._place_tray)
        self._bar = self._make_bar()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(panel(column(self._bar, (self.canvas, 1), spacing=6), None))
        self._pages.addWidget(self.review)
        self._bar.setVisible(self._playing)
        self.canvas.answered.connect(self._drop)
        self.canvas.activated.connect(self._activate)
        self.canvas.menu_wanted.connect(self._offer_menu)
        self.tray.pointed.connect(self._show_large)
        self.tray.activated.connect(lambda: self._run_usual(self._on_chosen()))
        self.tray.closed.connect(self._close_tray)
        self.tray.chosen_menu.setMenu(self._menu(self._on_chosen))
        self.tray.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.tray.list.customContextMenuRequested.connect(self._offer_tray_menu)

    @property
    def game(self) -> Tabletop:
        return game_at(self.table)

    @property
    def _offers(self) -> Offers:
        return Offers(self.game, self._asking)

    def show_position(self, events: Sequence[Event]) -> None:
        game, state = self.game, self.game.state
        looked_at = next((pile for pile in state.piles if pile.seen), None)
        if state.turn != self._turn:
            private = len(state.seats) > 1 and bool(game.hand or looked_at)
            covering: bool = remembered(COVERING, True)
            self._turn, self._uncovered = state.turn, not (private and covering)
        on_view = self._playing and self._uncovered
        moving = self.table.animated and self.isVisible() and not self._dragged
        self.canvas.show_play(game, Sight(self._playing, not on_view), events if moving else ())
        self.tray.show_pile(looked_at if on_view else None)
        self._place_tray()
        if reviewing := self._playing and state.over:
            self.review.show_play(game)
        self._pages.setCurrentIndex(reviewing)
        self._pass.setVisible(len(state.seats) > 1)
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        focus = self.review if reviewing else self.tray if self.tray.pile else self.canvas
        if self.focusProxy() is not focus:
            self.setFocusProxy(focus)
            if had_focus:
                self.setFocus()

    def cards_in_play(self) -> Sequence[str]:
        pointed = [self.canvas.large[0]] if self.canvas.large else []
        return [*pointed, *(item.face for item in self.canvas.scene.items[::-1] if item.face)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key acts on what is pointed at, and else on the deck or the table."""
        chorded = event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier)
        if chorded or not self._playing or self.game.state.over:
            event.ignore()
            return
        key = ALIASES.get(Key(event.key()), chr(event.key()) if 32 < event.key() < 127 else "?")
        if key.isalpha() and event.modifiers() & Modifier.ShiftModifier:
            key = f"Shift+{key}"
        item, deck = self.canvas.pointed, self._deck_item()
        near = self._on_chosen() if self.tray.list.hasFocus() else self._on(item)
        dealing = [c for c in every(self._offers.on(deck) if deck else ()) if c.key in DECK_KEYS]
        offered = every([*near, *self._on_table(), *dealing])
        if found := next((command for command in offered if command.key == key), None):
            self._note_deck(item)
            self._run(found)
        else:
            event.ignore()

    def _make_bar(self) -> QWidget:
        draw = action(self, say(TITLES["draw"]), partial(self._on_deck, "draw"), icon_name="hand")
        mix = action(
            self, say(TITLES["shuffle"]), partial(self._on_deck, "shuffle"), icon_name="shuffle"
        )
        tools = (
            tool_button(draw),
            self._menu_button(say(TITLES["deal"]), "users", self._deals),
            tool_button(mix),
            self._menu_button(tr("Pieces"), "dices", lambda: self._offers.additions()),
            self._menu_button(tr("The table"), "layout-grid", self._on_table),
        )
        tools[0].setProperty(REPEATS, True)
        advice = label(tr("Right-click anything for more."), "muted")
        advice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._pass = button(
            say(TITLES["pass"]),
            partial(self._act, "pass"),
            icon_name="skip-forward",
            role="primary",
        )
        end = action(self, say(TITLES["end"]), partial(self._act, "end"), icon_name="flag")
        bar = row(*tools, tool_button(end), 8, (advice, 1), self._pass, spacing=2)
        bar.addStrut(self._pass.sizeHint().height())
        return panel(bar, None)

    def _menu(self, commands: Callable[[], Commands]) -> QMenu:
        menu = QMenu(self)

        def refill() -> None:
            clear_menu(menu)
            fill(menu, commands(), self._run)

        menu.aboutToShow.connect(refill)
        return menu

    def _menu_button(
        self, text: str, icon_name: str, commands: Callable[[], Commands]
    ) -> QToolButton:
        opens = action(self, text, icon_name=icon_name)
        opens.setMenu(self._menu(commands))
        return tool_button(opens)

    def _on_table(self) -> Commands:
        asking, canvas, covering = self._asking, self.canvas, remembered(COVERING, True)
        forget = Command(msg("Forget the opening position"), asking.forget_opening)
        return [
            self._offers.seats(),
            Command(TITLES["pass"], "pass", "N"),
            *self._offers.straighten(),
            Command(msg("Roll all the dice"), "roll", "R"),
            Command(TITLES["gather"], "gather"),
            None,
            Command(
                msg("Cover the hand") if self._uncovered else msg("Show the hand"),
                self._switch_cover,
                "H",
            ),
            Command(
                msg("Cover hands between turns"),
                partial(remember, COVERING, not covering),
                checked=covering,
            ),
            None,
            Command(msg("Zoom in"), partial(canvas.zoom, 1), "Z"),
            Command(msg("Zoom out"), partial(canvas.zoom, -1), "Shift+Z"),
            Command(msg("Show the whole table"), partial(canvas.look_through, None), "0"),
            None,
            Command(msg("Keep as the opening position"), asking.keep_opening),
            *([forget] if asking.has_opening() else []),
            None,
            Command(msg("Keys and dragging"), self._help),
        ]

    def _on(self, item: Item | None) -> Commands:
        if group := self.canvas.group_with(item):
            return self._offers.on_group(group)
        return self._offers.on(item) if item else []

    def _on_chosen(self) -> Commands:
        return self._offers.held(*chosen) if (chosen := self.tray.chosen) else []

    def _deck_item(self) -> Item | None:
        """The deck that was used last."""
        piles = (item for item in self.canvas.scene.items if item.role is Role.PILE)
        decks = {item.pile.number: item for item in piles if item.pile and item.pile.role == DECK}
        return self.canvas.scene.find(Role.PILE, self._deck) or decks.get(min(decks, default=0))

    def _note_deck(self, item: Item | None) -> None:
        if item and item.pile and item.pile.role == DECK:
            self._deck = item.word

    def _on_deck(self, verb: str) -> None:
        if deck := self._deck_item():
            self._act(f"{verb} {deck.word}")

    def _deals(self) -> Commands:
        """A list for each deck, if there are several."""
        decks = [i for i in self.canvas.scene.items if i.text and i.pile and i.pile.role == DECK]
        lists = [self._offers.counts("deal", i.word)._replace(title=i.text) for i in decks]
        return lists if len(lists) != 1 else list(every(lists))

    def _act(self, answer: str) -> None:
        self.table.act(answer)
        self.setFocus()

    def _drop(self, answer: str) -> None:
        """What was dragged into place need not fly there."""
        self._dragged = True
        self._act(answer)
        self._dragged = False

    def _run(self, command: Command) -> None:
        if isinstance(command.does, str):
            self._act(command.does)
        elif callable(command.does):
            command.does()

    def _run_usual(self, commands: Commands) -> None:
        if usual := next((command for command in every(commands) if command.usual), None):
            self._run(usual)

    def _activate(self, item: Item) -> None:
        self._note_deck(item)
        self._run_usual(self._offers.on(item))

    def _offer_menu(self, item: Item | None, place: QPoint) -> None:
        self._note_deck(item)
        scene, point = self.canvas.scene, self.canvas.mapFromGlobal(place).toPointF()
        spot = scene.camera.spot(point) if scene.felt.contains(point) else None
        offered = self._on(item) or [*self._offers.additions(spot), None, *self._on_table()]
        fill(popup_menu(self), offered, self._run).popup(place)

    def _offer_tray_menu(self, point: QPoint) -> None:
        fill(popup_menu(self), self._on_chosen(), self._run).popup(
            self.tray.list.mapToGlobal(point)
        )

    def _switch_cover(self) -> None:
        self._uncovered = not self._uncovered
        self.show_position(())

    def _help(self) -> None:
        if self.table.opened:
            self.table.opened.request(ShowHelp(self.table.cards.game))

    def _place_tray(self) -> None:
        felt, height = self.canvas.scene.felt.toRect(), self.tray.sizeHint().height()
        self.tray.setGeometry(8, felt.bottom() - height - 4, felt.width() - 16, height)
        self.canvas.hidden_foot = height if self.tray.pile else 0

    def _show_large(self, card_id: str) -> None:
        self.canvas.show_large((card_id, QRectF()) if card_id else None)

    def _close_tray(self, shuffling: bool) -> None:
        self._act(f"shuffle {self.tray.pile}" if shuffling else "close")
