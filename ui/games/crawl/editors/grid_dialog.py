"""The crawl's map painter."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QLayout, QSpinBox, QWidget

from cards.card_set import CardSet
from cards.messages import say, tr, within
from cards.model import Card, Field, Finding, Severity
from cards.model.grid import MAX_SIDE, stray_symbols
from cards.squares import free_symbol
from manager.games.crawl import RULESET
from ui.forms.map_dialog import SidesDialog
from ui.forms.map_field import project_of
from ui.games.crawl.editors.floor_preview import FloorPreview
from ui.games.crawl.editors.grid_canvas import GridCanvas, Tool
from ui.games.crawl.editors.grid_view import Looks
from ui.games.crawl.editors.palette import Palette
from ui.games.crawl.editors.strokes import Rows, resized
from ui.games.crawl.editors.terrain_dialog import TerrainDialog
from ui.games.crawl.editors.tiled_files import export_tiled, import_tiled
from ui.shell import (
    Task,
    action,
    button,
    column,
    label,
    panel,
    reported,
    row,
    set_role,
    tool_button,
)

CHECK_AFTER_MS = 300


class GridDialog(SidesDialog):
    def __init__(
        self, parent: QWidget, card_set: CardSet, card: Card, sides: Mapping[Field, str], side: str
    ) -> None:
        super().__init__(parent, card_set, card, sides, side)
        self.canvas, self.floor = GridCanvas(), FloorPreview()
        self.columns, self.rows = self._size_box(tr("Columns")), self._size_box(tr("Rows"))
        self._verdict, self._reading = label(wrap=True), label(wrap=True)
        self._findings = label(role="error", wrap=True)
        # The sides before a run of resizing, so that growing again brings back what was cut off.
        self._uncut: tuple[dict[str, str], dict[str, str]] = {}, {}
        self._check: Task | None = None
        self._pause = QTimer(self, singleShot=True, interval=CHECK_AFTER_MS)
        self._pause.timeout.connect(self._check_every_layout)
        self._palette = Palette(self.canvas.symbol)
        self._palette.chosen.connect(partial(setattr, self.canvas, "symbol"))
        self._palette.new_wanted.connect(self._add_terrain)
        self.canvas.stroked.connect(self._paint)
        self.floor.probed.connect(self._show_probe)
        tools = row(
            self._tools(),
            12,
            row(
                label(tr("Size"), "muted"), self.columns, label("×", "muted"), self.rows, spacing=6
            ),
            None,
            button(tr("From Tiled…"), self._import, icon_name="file-input"),
            button(tr("To Tiled…"), self._export, icon_name="file-output"),
        )
        by_mouse = tr("Drag to paint. The right button paints floor.")
        by_keys = tr("Arrow keys move, Space paints, and the digits and T choose what to paint.")
        hint = label(f"{by_mouse}\n{by_keys}", "muted", wrap=True)
        deal = button(tr("Deal again"), self.floor.deal_again, icon_name="shuffle", role="flat")
        preview = column(
            row(label(tr("Floor preview"), "section"), None, deal),
            (panel(column(self.floor, margin=8), "sunken"), 1),
            self._reading,
            self._verdict,
            self._findings,
            spacing=6,
        )
        painting = column((panel(column(self.canvas, margin=8), "sunken"), 1), hint, spacing=6)
        # Wrapped labels must not resize the canvas under a stroke.
        halves = [panel(half, None) for half in (painting, preview)]
        for half in halves:
            half.setMinimumWidth(340)
        self._findings.hide()
        self._use_set(card_set)
        self.lay_out(tools, row(self._palette, (halves[0], 1), (halves[1], 1), spacing=14))
        self.canvas.setFocus()

    def refresh(self) -> None:
        rows = self._rows(self.side)
        self.canvas.show_rows(rows)
        for box, count in ((self.columns, len(rows[0])), (self.rows, len(rows))):
            with QSignalBlocker(box):
                box.setValue(count)
        self.floor.show_card(self._edited(), self.side)
        self._pause.start()

    def apply(self) -> None:
        for field in self.card_set.kind(self.card.kind).own_fields:
            with within(field.label):
                field.clean(self.sides[field.name])

    def _rows(self, side: str) -> Rows:
        return tuple(self.sides[side].split("\n"))

    def _edited(self) -> Card:
        return replace(self.card, fields={**self.card.fields, **self.sides})

    def _size_box(self, name: str) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=MAX_SIDE)
        box.setKeyboardTracking(False)
        box.setAccessibleName(name)
        box.valueChanged.connect(self._resize_sides)
        return box

    def _tools(self) -> QLayout:
        group = QActionGroup(self)
        for tool, name, icon_name, key in (
            (Tool.BRUSH, tr("Brush"), "brush", "B"),
            (Tool.LINE, tr("Line"), "slash", "L"),
            (Tool.FILL, tr("Fill"), "paint-bucket", "F"),
        ):
            choose = partial(setattr, self.canvas, "tool", tool)
            each = group.addAction(action(self, name, choose, icon_name=icon_name, shortcut=key))
            each.setCheckable(True)
            each.setChecked(tool == self.canvas.tool)
        return row(*map(tool_button, group.actions()), spacing=2)

    def _use_set(self, card_set: CardSet) -> None:
        self.card_set = card_set
        self.canvas.looks = self.floor.looks = looks = Looks(card_set, project_of(self))
        self.floor.use_set(card_set)
        self._palette.offer(looks)

    def _add_terrain(self) -> None:
        with reported(self):
            # A symbol that has lost its card is offered first, so that its squares come back.
            wanted = stray_symbols("".join(self.sides.values()))
            symbol = free_symbol(self.canvas.looks.own, wanted)
            dialog = TerrainDialog(self, self.card_set, symbol)
            if dialog.run() and dialog.card:
                self._use_set(dialog.card_set)
                self._palette.choose(dialog.card.text("symbol"))
                self.refresh()
                self.canvas.setFocus()

    def _paint(self, rows: Rows, stroke: object) -> None:
        self.change({self.side: "\n".join(rows)}, stroke)

    def _resize_sides(self) -> None:
        if self._uncut[1] != self.sides:
            self._uncut = self.sides, {}
        size = self.columns.value(), self.rows.value()
        whole = self._uncut[0]
        sides = {s: "\n".join(resized(tuple(whole[s].split("\n")), *size)) for s in whole}
        self._uncut = whole, sides
        self.change(sides, "size")

    def _show_probe(self) -> None:
        self._reading.setText(self.floor.reading())
        sentence, role = self.floor.verdict()
        self._verdict.setText(sentence)
        set_role(self._verdict, role)

    def _check_every_layout(self) -> None:
        if self._check and self._check.running:
            self._check.cancel()
        cards = self.card_set.with_cards([self._edited()])
        self._check = Task(
            self, lambda _: RULESET.check(cards), self._show_findings, lambda _: None
        )

    def _show_findings(self, findings: list[Finding]) -> None:
        maps = {self.card.id, *(card.id for card in self.card_set.of_kind("map"))}
        shown = [f for f in findings if f.kind == "map" or f.card_id in maps][:2]
        self._findings.setText("\n".join(say(finding.message) for finding in shown))
        grave = any(finding.severity is Severity.ERROR for finding in shown)
        set_role(self._findings, "error" if grave else "warning")
        self._findings.setVisible(bool(shown))

    def _import(self) -> None:
        with reported(self):
            card_set, found = import_tiled(self, self.card_set)
            self._use_set(card_set)
            sides = {side or self.side: "\n".join(rows) for side, rows in found.items()}
            self.change({side: sides[side] for side in self.sides if side in sides})
            self.refresh()

    def _export(self) -> None:
        with reported(self):
            self.apply()
            sides = {side: self._rows(side) for side in self.sides}
            export_tiled(self, self.card_set, self.card.name, sides)
