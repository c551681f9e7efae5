"""A set's house rules, and every other number of its game."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.messages import InputError, tr
from cards.model import Abilities, Field, Plain
from ui.design.abilities.sourced_editor import SourcedEditor
from ui.drawing import CardView
from ui.drawing.painter import paint_fitted
from ui.forms import Editor, Form
from ui.games import game_ui
from ui.shell import OpenProject, button, column, label, panel, row, scrolling


class _FigureView(CardView):
    """A figure has no white card behind it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.drawing:
            with QPainter(self) as painter:
                paint_fitted(painter, self.drawing, self.card_rect())


class RulesPage(QWidget):
    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._card_set = CardSet("")
        self.form = Form(())
        self._sheet = column(self.form, margin=18)
        self._scroll = scrolling(column(panel(self._sheet), None))
        self._scroll.setMaximumWidth(860)
        self.figure = _FigureView()
        self._reset = button(
            tr("Restore the standard rules"), self._restore, icon_name="rotate-ccw"
        )
        about = tr(
            "These belong to this set. Play, Balance and the printed rulebook all follow them, "
            "and a campaign can change them for itself."
        )
        side = column(
            label(about, "muted", wrap=True), row(self._reset, None), (self.figure, 4), None
        )
        self.setLayout(row((self._scroll, 5), (side, 2), spacing=16, margin=12))

    def show_set(self, card_set: CardSet) -> None:
        before, self._card_set = self._card_set, card_set
        if card_set.spec.settings != before.spec.settings:
            old, self.form = self.form, Form(card_set.spec.settings, special=self._editor)
            self._sheet.addWidget(self.form)
            self.form.show()
            self.form.focus_field(old.focused_field() or "")
            old.hide()
            old.deleteLater()
            self.form.previewed.connect(self._show_figure)
            self.form.committed.connect(self._store)
        self.form.set_context(card_set, None)
        self.form.set_values(card_set.settings, fresh=card_set.id != before.id)
        self._reset.setEnabled(bool(card_set.settings))
        self._show_figure()

    def commit(self) -> None:
        self.form.flush()

    def focus_field(self, name: str) -> None:
        if (editor := self.form.focus_field(name)) is not None:
            self._scroll.ensureWidgetVisible(editor)

    def _editor(self, field: Field) -> Editor | None:
        def give(card_set: CardSet, added: Callable[[str], str]) -> CardSet:
            spelled = card_set.settings.get(field.name, field.initial)
            return card_set.with_settings({field.name: added(str(spelled))})

        listed = field.type
        return SourcedEditor(self._opened, listed, give) if isinstance(listed, Abilities) else None

    def _show_figure(self) -> None:
        figure = game_ui(self._card_set.game).rules_figure
        self.figure.setVisible(figure is not None)
        if figure is None:
            return
        name, draw = figure
        self.figure.setAccessibleName(name.text())
        try:
            self.figure.show_drawing(draw(self._card_set.with_settings(self.form.pending)))
        except InputError:
            self.figure.show_drawing(None)

    def _store(self, changes: Mapping[str, Plain]) -> None:
        if card_set := self._opened.find(self._card_set.id):
            try:
                self._opened.edit(tr("Change the house rules"), card_set.with_settings(changes))
            except InputError as error:
                self.form.refuse(changes, error)
                self._opened.notify(error.text())

    def _restore(self) -> None:
        self.commit()
        self._opened.edit(tr("Restore the standard rules"), replace(self._card_set, settings={}))
