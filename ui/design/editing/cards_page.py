"""The page on which cards are browsed and edited."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from cards.card_set import CardSet
from cards.messages import tr
from cards.model import Severity
from manager.check import Problem
from ui.design.art.actions import ArtActions
from ui.design.browsing.browser import Browser
from ui.design.browsing.kind_list import KindList
from ui.design.editing.card_actions import CardActions
from ui.design.editing.inspector import Inspector
from ui.design.problems.panel import ProblemPanel
from ui.design.problems.watcher import Watcher
from ui.shell import (
    EmptyState,
    ImportSheet,
    TaskBar,
    Workspace,
    action,
    button,
    column,
    remember,
    remembered,
    row,
    tool_button,
)


class CardsPage(QWidget):
    def __init__(self, workspace: Workspace, watcher: Watcher, link_bar: QWidget) -> None:
        super().__init__()
        self._opened, self._watcher = workspace.opened, watcher
        bar = TaskBar()
        self.desk = ArtActions(self, self._opened, bar)
        self._first_card = button(tr("Add a card"), self._add, icon_name="plus", role="primary")
        self.browser = browser = Browser(self._opened, self._empty_state())
        self.does = does = CardActions(workspace, browser, self.desk)
        self._first_card.addAction(does.paste)
        self.kinds, self.problems = KindList(), ProblemPanel(watcher)
        self.inspector = Inspector(self._opened, self.desk, does.try_card)
        self.show_form = action(self, tr("Preview and form"), icon_name="panel-right")
        self.show_form.setCheckable(True)
        self.show_form.setChecked(True)
        self.show_form.toggled.connect(self.inspector.setVisible)
        self.translations = action(self, tr("Other languages"), icon_name="languages")
        self.translations.setCheckable(True)
        self.translations.setChecked(True)
        self.translations.toggled.connect(self._show_translations)
        self._translations = tool_button(self.translations, with_text=False)
        tools = [tool_button(does.add)]
        tools += [tool_button(each, with_text=False) for each in (does.duplicate, does.delete)]
        browser.frame(tools, [self._translations, tool_button(self.show_form, with_text=False)])
        self._middle = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._middle.addWidget(browser)
        self._middle.addWidget(self.problems)
        self._middle.setSizes([3800, 2500])
        centre = QWidget()
        centre.setLayout(column(link_bar, bar, (self._middle, 1), spacing=6))
        sides = QSplitter(childrenCollapsible=False, handleWidth=10)
        sides.addWidget(centre)
        sides.addWidget(self.inspector)
        sides.setStretchFactor(0, 3)
        sides.setStretchFactor(1, 1)
        sides.setSizes([612, 376])
        self.setLayout(row(self.kinds, (sides, 1), margin=8))
        self.problems.hide()
        self.setFocusProxy(browser)
        self.kinds.picked.connect(self.show_kind)
        browser.query_changed.connect(self._show_kinds)
        browser.selection_changed.connect(self._show_selection)
        browser.gallery.activated.connect(self.edit_name)
        for view in (browser.gallery, browser.sheet):
            view.verticalScrollBar().valueChanged.connect(watcher.stand_aside)
        browser.sheet.doubleClicked.connect(self._edit_picture)
        does.added.connect(self.edit_name)
        self.inspector.typing.connect(watcher.stand_aside)
        self.inspector.notes.changed.connect(self._mark)
        self.problems.add_wanted.connect(does.add_card)
        self.problems.borrow_wanted.connect(does.borrow_cards)
        watcher.changed.connect(self._mark)
        self.translations.setChecked(remembered("design/translations", True))

    def show_set(self, card_set: CardSet) -> None:
        if card_set is not self.browser.table.card_set:
            self.browser.show_set(card_set)
            self._show_kinds()
            self.translations.setEnabled(len(card_set.languages) > 1)
            self._translations.setVisible(len(card_set.languages) > 1)

    def commit(self) -> None:
        self.inspector.commit()
        self.browser.sheet.finish_typing()

    def show_kind(self, kind: str | None) -> None:
        self.commit()
        self.browser.ask(replace(self.browser.query, kind=kind, values=frozenset(), sort=None))

    def show_problem(self, problem: Problem, *, mend: bool) -> None:
        finding = problem.finding
        if finding.card_id in self.browser.table.card_set.by_id:
            self.browser.reveal([finding.card_id or ""])
            self.inspector.preview.show_printing(
                problem.layout, problem.language, finding.field or ""
            )
            if mend:
                self.edit_field(finding.field or "name", problem.language)
        elif finding.kind:
            self.show_kind(finding.kind)
            if finding.code == "table-gap":
                self.browser.set_mode("dice", focus=mend)

    def edit_name(self) -> None:
        self.show_form.setChecked(True)
        self.inspector.focus_field("name", replace=True)

    def edit_field(self, field: str, language: str | None = None) -> None:
        self.show_form.setChecked(True)
        if language in self.browser.table.card_set.languages[1:]:
            self.translations.setChecked(True)
        self.inspector.focus_field(field)
        self.inspector.focus_field(f"{field}@{language}")

    def _show_translations(self, shown: bool) -> None:
        self.commit()
        remember("design/translations", shown)
        self.browser.table.translations = shown
        self.browser.ask(self.browser.query)
        self.inspector.show_translations(shown)

    def _empty_state(self) -> QWidget:
        load = button(tr("Import a spreadsheet…"), self._import, icon_name="file-spreadsheet")
        text = tr("Add the first one, or bring them in from a spreadsheet.")
        empty = EmptyState("playing-cards", tr("No cards here yet"), text, self._first_card, load)
        empty.setFocusProxy(self._first_card)
        return empty

    def _add(self) -> None:
        self.does.add.trigger()

    def _import(self) -> None:
        self._opened.request(ImportSheet())

    def _edit_picture(self) -> None:
        place = self.browser.sheet.currentIndex().column()
        if not self.browser.table.editable(place):
            self.edit_field(self.browser.table.columns[place].key)

    def _show_kinds(self) -> None:
        self.kinds.show_set(self.browser.table.card_set, self.browser.query.kind)

    def _show_selection(self) -> None:
        if self.browser.selected != self.inspector.card_ids():
            self.inspector.commit()
        self.inspector.show_cards(self.browser.table.card_set, self.browser.cards)

    def _mark(self) -> None:
        # Errors come first, and so are written last.
        marks: dict[str, Severity] = {
            id: problem.finding.severity
            for problem in reversed(self._watcher.problems)
            for id in (problem.finding.card_id, *problem.finding.others)
            if id
        }
        self.browser.table.mark(marks, self.inspector.notes.card_ids)
