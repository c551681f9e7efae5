"""Ties the choices to the preview and to the outputs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from cards.card_set import CardSet
from cards.messages import InputError, tr
from cards.model import Finding
from manager.check import check_set
from printing.deck import Deck
from printing.history import last_print
from printing.job import BACKS_LEFT_OUT, NothingChanged
from printing.options import PrintOptions, Sides
from printing.paper import Size
from printing.printer import remembered_offset
from ui.print.calibration_dialog import CalibrationDialog
from ui.print.card_picker import CardPicker
from ui.print.findings import FindingList
from ui.print.order import Look, Order
from ui.print.outputs import Outputs
from ui.print.presets import PresetBar, keep_options, last_options
from ui.print.preview import ZOOM_STEP, Preview
from ui.print.settings_panel import Scope, SettingsPanel
from ui.shell import (
    EmptyState,
    OpenProject,
    SetChooser,
    ShowCard,
    Task,
    Workspace,
    action,
    button,
    column,
    label,
    panel,
    reported,
    row,
    scrolling,
    tool_button,
)

_PAUSE_MS = 120
_PANEL_WIDTH = 316


class PrintWorkspace(Workspace):
    help_page = "printing"

    def __init__(self, opened: OpenProject) -> None:
        super().__init__(opened)
        self._chosen: frozenset[str] = frozenset()
        self._sheet: Size | None = None
        self._laying_out: Task | None = None
        self._checking: Task | None = None
        self._checked: CardSet | None = None
        self._of_set: Sequence[Finding] = ()
        self._of_print: Sequence[Finding] = ()
        self._stale, self._printable = True, False
        # The set whose sides have been settled, and whether the app chose duplex for it.
        self._sided, self._for_its_backs = "", False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.settings, self.preview = SettingsPanel(), Preview()
        self._presets, self._findings = PresetBar(opened), FindingList()
        self._outputs = Outputs(opened, self)
        self._summary, self._zoom = label(), label(role="muted")
        self._stage = QStackedWidget()
        self._stage.addWidget(self.preview)
        self._make_actions()
        self._lay_out()
        self._connect()
        self._use(last_options())

    def _make_actions(self) -> None:
        def output(text: str, icon: str, keys: str, send: Callable[[Order], None]) -> QAction:
            return action(self, text, lambda: self._send(send), icon_name=icon, shortcut=keys)

        outputs, view, keys = self._outputs, self.preview, QKeySequence.StandardKey
        self._save = output(tr("Save PDF…"), "file-down", "Ctrl+E", outputs.save_pdf)
        self._print = output(tr("Print…"), "printer", "Ctrl+P", outputs.print_out)
        self._images = output(tr("Export images…"), "images", "Ctrl+Shift+E", outputs.export_images)
        self._save_button = button(
            tr("Save PDF…"), self._save.trigger, icon_name="file-down", role="primary"
        )
        self._zooms = [
            action(self, text, slot, icon_name=icon, shortcut=shortcut)
            for text, slot, icon, shortcut in (
                (
                    tr("Zoom out"),
                    lambda: view.zoom_to(view.zoom / ZOOM_STEP),
                    "zoom-out",
                    keys.ZoomOut,
                ),
                (
                    tr("Zoom in"),
                    lambda: view.zoom_to(view.zoom * ZOOM_STEP),
                    "zoom-in",
                    keys.ZoomIn,
                ),
                (tr("Actual size"), lambda: view.zoom_to(1), "ruler", None),
                (tr("Fit the page"), view.fit, "maximize", "Ctrl+0"),
            )
        ]
        self.addActions([self._save, self._print, self._images, *self._zooms])

    def _lay_out(self) -> None:
        outputs = (tool_button(self._images), tool_button(self._print), self._save_button)
        bar = row(SetChooser(self.opened), self._presets, None, *outputs, margin=8)
        side = scrolling(self.settings)
        side.setFixedWidth(_PANEL_WIDTH)
        zooms = row(*(tool_button(each, with_text=False) for each in self._zooms), spacing=2)
        foot = row(4, self._summary, 12, (self._outputs, 100), None, self._zoom, zooms, margin=4)
        pages = column((self._stage, 1), self._findings, foot, spacing=0)
        self.setLayout(column(panel(bar, "bar"), (row(side, (pages, 1), spacing=0), 1), spacing=0))
        self.setFocusProxy(self.settings.scope)

    def _connect(self) -> None:
        self._pause.timeout.connect(self._refresh)
        self.settings.edited.connect(self._edited)
        self.settings.choose_cards.connect(self._choose_cards)
        self.settings.calibrate.connect(self._calibrate)
        self._presets.chosen.connect(self._use)
        self._findings.opened.connect(self._open_card)
        self._outputs.busy_changed.connect(self._enable)
        self._outputs.recorded.connect(self._recorded)
        self._outputs.exported.connect(self._exported)
        self.preview.zoomed.connect(self._show_zoom)
        opened = self.opened
        for signal in (opened.changed, opened.current_changed, opened.reloaded):
            signal.connect(self._outdate)

    def menus(self) -> list[QMenu]:
        menu = QMenu(tr("&Print"), self)
        menu.addActions([self._save, self._print, self._images])
        menu.addAction(action(self, tr("Calibrate…"), self._calibrate, icon_name="crosshair"))
        menu.addSeparator()
        menu.addActions(self._zooms)
        return [menu]

    @property
    def is_current(self) -> bool:
        """Whether the preview shows the present set and choices."""
        return not self._stale and self._laying_out is None

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        # Work that nobody is waiting for would slow the other workspaces.
        if self._laying_out or self._checking:
            self._outdate()

    def _use(self, options: PrintOptions) -> None:
        self.settings.show_options(options)
        self._edited()

    def _edited(self) -> None:
        options = self.settings.options
        self._for_its_backs &= options.sides is Sides.DUPLEX
        keep_options(replace(options, sides=Sides.FRONTS) if self._for_its_backs else options)
        self._presets.show_options(self.settings.options)
        self._outdate()

    def _outdate(self) -> None:
        self._stale = True
        for task in filter(None, (self._laying_out, self._checking)):
            task.cancel()
        self._laying_out = self._checking = None
        if self.isVisible():
            self._pause.start()

    def _order(self) -> Order | None:
        if not (card_set := self.opened.current):
            return None
        settings = self.settings
        settings.show_set(card_set)
        if self._for_its_backs and card_set.id != self._sided:
            self._show_sides(Sides.FRONTS)
            self._sided = ""
        only = self._chosen if settings.scope.value is Scope.CHOSEN else None
        deck = Deck(
            card_set, self.opened, settings.language.value, settings.card_layout.value, only
        )
        changed = settings.scope.value is Scope.CHANGED
        return Order(
            deck, settings.options, last_print(self.opened.project, deck) if changed else None
        )

    def _refresh(self) -> None:
        self._pause.stop()
        self._stale = False
        order = self._order()
        self.settings.setEnabled(order is not None)
        if order is None:
            self._checked, self._of_set = None, ()
            self._say("layers", tr("Nothing to print yet"), tr("Make a set of cards in Design."))
            return

        if order.deck.card_set is not self._checked:
            self._checked, self._of_set = None, ()
        self._laying_out = Task(self, order.look, self._laid_out, self._refused)
        self._laying_out.progressed.connect(self._show_progress)
        self._summary.setText(tr("Laying out the pages"))
        self._printable = True
        self._enable()

    def _show_progress(self, done: int, total: int) -> None:
        if self.sender() is self._laying_out:
            self._summary.setText(tr("Laying out the pages") + f"  {done / total:.0%}")

    def _show_sides(self, sides: Sides) -> None:
        """The app's own choice, which is not remembered for other sets."""
        self._for_its_backs = sides is Sides.DUPLEX
        self.settings.show_options(replace(self.settings.options, sides=sides))
        self._presets.show_options(self.settings.options)

    def _laid_out(self, look: Look) -> None:
        card_set = self.opened.current
        if card_set and card_set.id != self._sided:
            self._sided = card_set.id
            if any(finding.code == BACKS_LEFT_OUT for finding in look.findings):
                self._show_sides(Sides.DUPLEX)
                self._refresh()
                return
        self._laying_out, self._sheet, self._of_print = None, look.sheet, look.findings
        self._summary.setText(look.summary.text())
        self.settings.show_offset(remembered_offset(look.sheet, self.settings.options.flip))
        self._stage.setCurrentWidget(self.preview)
        self.preview.show_pages(look.pages)
        self._list_findings()
        self._check()

    def _refused(self, error: InputError) -> None:
        self._laying_out = None
        if isinstance(error, NothingChanged):
            self._say("circle-check", tr("Your cards are up to date"), error.text())
        else:
            self._say("circle-exclamation-point", tr("This cannot be printed"), error.text())

    def _say(self, icon_name: str, title: str, text: str) -> None:
        earlier: QWidget | None = self._stage.widget(1)
        if earlier:
            self._stage.removeWidget(earlier)
            earlier.deleteLater()
        self._stage.setCurrentIndex(self._stage.addWidget(EmptyState(icon_name, title, text)))
        self.preview.show_pages(None)
        self._summary.clear()
        self._of_print, self._printable = (), False
        self._list_findings()
        self._enable()

    def _check(self) -> None:
        card_set, assets = self.opened.current, self.opened
        if card_set is None or card_set is self._checked:
            return

        def checked(findings: Sequence[Finding]) -> None:
            self._checked, self._of_set, self._checking = card_set, findings, None
            self._list_findings()

        self._checking = Task(self, partial(check_set, card_set, assets), checked)

    def _list_findings(self) -> None:
        self._findings.show_findings([*self._of_print, *self._of_set])

    def _enable(self) -> None:
        idle = not self._outputs.busy
        for control in (self._save, self._save_button, self._print):
            control.setEnabled(idle and self._printable)
        # Images need no paper, so a card that fits none can still be exported.
        self._images.setEnabled(idle and self.opened.current is not None)

    def _send(self, output: Callable[[Order], None]) -> None:
        with reported(self):
            self.settings.commit()
            if order := self._order():
                output(order)

    def _recorded(self) -> None:
        if self.settings.scope.value is Scope.CHANGED:
            self._outdate()

    def _exported(self, findings: Sequence[Finding]) -> None:
        self._findings.show_findings([*findings, *self._of_print, *self._of_set])

    def _show_zoom(self, zoom: float) -> None:
        self._zoom.setText(f"{zoom:.0%}" if self.preview.pages else "")

    def _choose_cards(self) -> None:
        if not (card_set := self.opened.current):
            return
        picker = CardPicker(self, card_set, self._chosen)
        if picker.run():
            self._chosen = picker.chosen
        elif self._chosen.isdisjoint(card_set.by_id):
            self.settings.scope.pick(Scope.ALL)
        self._outdate()

    def _calibrate(self) -> None:
        options = self.settings.options
        if CalibrationDialog(self, self._sheet or options.size, options.flip).run():
            self._outdate()

    def _open_card(self, finding: Finding) -> None:
        if finding.card_id and (card_set := self.opened.current):
            self.opened.request(ShowCard(card_set.id, finding.card_id, finding.field))
