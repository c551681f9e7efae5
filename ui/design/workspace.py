"""The Design workspace: one set at a time, on several pages."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabBar, QWidget

from cards.card_set import CardSet
from cards.games.spec import Offer
from cards.messages import say, tr
from cards.sets.stories import story_place
from manager.check import Problem, tally
from ui.design.abilities.page import AbilitiesPage
from ui.design.browsing.card_table import severity_icon
from ui.design.definition_links import definition_at
from ui.design.editing.cards_page import CardsPage
from ui.design.editing.find_dialog import FindDialog
from ui.design.history import ShownHistory
from ui.design.importing import LinkBar
from ui.design.problems.watcher import Watcher
from ui.design.sets.actions import SetActions
from ui.design.sets.rules_page import RulesPage
from ui.design.sets.versions_page import VersionsPage
from ui.design.story.page import StoryPage
from ui.design.templates import TemplatePage
from ui.shell import (
    EmptyState,
    History,
    ImportSheet,
    OpenProject,
    Request,
    SetChange,
    SetChooser,
    ShowCard,
    ShowCards,
    Workspace,
    action,
    button,
    colours,
    column,
    icon,
    panel,
    remember,
    remembered,
    row,
    tool_button,
)

Keys = QKeySequence.StandardKey
_OF_A_GAME = ("rules", "abilities", "story")
_HELP_PAGES: dict[type, str] = {
    TemplatePage: "templates",
    AbilitiesPage: "abilities",
    StoryPage: "campaigns",
}


class Page(Protocol):
    def show_set(self, card_set: CardSet) -> None: ...

    def commit(self) -> None: ...


class Design(Workspace):
    help_page = "design"

    def __init__(self, opened: OpenProject) -> None:
        super().__init__(opened)
        self._shown_id: str | None = None
        self._history = ShownHistory(opened, self._reveal)
        self.watcher, self.sets, self._link = (
            Watcher(self, opened),
            SetActions(self),
            LinkBar(opened),
        )
        self.tabs, self._stack = QTabBar(expanding=False), QStackedWidget()
        self._problems = action(self, tr("Problems"), self._toggle_problems, shortcut="F8")
        self._problems.setCheckable(True)
        more = button(tr("Set"), icon_name="settings-2", role="flat")
        more.setMenu(self.sets.menu)
        self._problem_button = tool_button(self._problems)
        top = row(SetChooser(opened), more, 12, self.tabs, None)
        top.addWidget(self._problem_button)
        top.setContentsMargins(8, 6, 8, 6)
        self.setLayout(column(panel(top, "bar"), (self._stack, 1), spacing=0))
        self.cards = CardsPage(self, self.watcher, self._link)
        # Each is made when it is first shown.
        self._makers: dict[str, tuple[str, Callable[[], Page]]] = {
            "cards": (tr("Cards"), lambda: self.cards),
            "templates": (tr("Templates"), partial(TemplatePage, opened)),
            "rules": (tr("House rules"), partial(RulesPage, opened)),
            "abilities": (tr("Abilities"), partial(AbilitiesPage, opened, self.watcher)),
            "story": (tr("Story"), partial(StoryPage, opened, self.watcher)),
            "versions": (tr("Versions"), partial(VersionsPage, opened)),
        }
        self._pages: dict[str, Page] = {}
        for title, _ in self._makers.values():
            self.tabs.addTab(title)
        self._no_sets = self._empty_state()
        self._stack.addWidget(self._no_sets)
        self._cards_menu = self._make_cards_menu()
        self.page("cards")
        self.tabs.currentChanged.connect(self._turn)
        self.sets.created.connect(self._show_checklist)
        self.watcher.changed.connect(self._show_tally)
        self.cards.problems.chosen.connect(self._show_problem)
        self.cards.problems.closed.connect(self._problems.trigger)
        for signal in (opened.changed, opened.current_changed, opened.sets_changed):
            signal.connect(self._follow)
        self._refresh()
        self._return_to(remembered("design/place", dict[str, object]()))

    def page(self, name: str) -> Page:
        if name not in self._pages:
            made = self._pages[name] = self._makers[name][1]()
            assert isinstance(made, QWidget)
            self._stack.addWidget(made)
        return self._pages[name]

    def show_page(self, name: str) -> Page:
        self.tabs.setCurrentIndex(list(self._makers).index(name))
        return self.page(name)

    def history(self) -> History:
        return self._history

    def menus(self) -> list[QMenu]:
        return [self.sets.menu, self._cards_menu]

    def handle(self, request: Request) -> None:
        self.commit()
        if isinstance(request, ImportSheet):
            self.sets.import_from(request.path)
            self.show_page("cards")
        elif isinstance(request, ShowCards):
            self.handle(ShowCard(request.set_id))
            self.cards.browser.show_only(request.card_ids, request.title)
        elif isinstance(request, ShowCard):
            self.opened.select(request.set_id)
            if not definition_at(request.field):
                self.show_page("cards")
            self._refresh()
            if request.card_id:
                self.cards.browser.reveal([request.card_id])
            if request.field:
                self._edit(request.card_id, request.field)

    def commit(self) -> None:
        for page in list(self._pages.values()):
            page.commit()

    def shut_down(self) -> None:
        browser = self.cards.browser
        place = {"set": self._shown_id, "kind": browser.query.kind, "cards": browser.selected[:1]}
        remember("design/place", place)
        self.watcher.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.watcher.stop()

    def _return_to(self, place: dict[str, object]) -> None:
        """Where the designer was, before a restart or a change of theme or language."""
        card_set, kind, cards = self.opened.current, place.get("kind"), place.get("cards")
        if card_set and place.get("set") == card_set.id and isinstance(cards, list):
            if any(each.name == kind for each in card_set.spec.kinds):
                self.cards.show_kind(str(kind))
            self.cards.browser.reveal([str(id) for id in cards])

    def _empty_state(self) -> QWidget:
        new = button(tr("New set…"), self.sets.new.trigger, icon_name="plus", role="primary")
        load = button(tr("Import a spreadsheet…"), self.sets.load.trigger, icon_name="file-input")
        text = tr("A set holds the cards of one game, or of any deck that you want to print.")
        empty = EmptyState("layers", tr("This project has no sets yet"), text, new, load)
        empty.setFocusProxy(new)
        return empty

    def _make_cards_menu(self) -> QMenu:
        menu, page = QMenu(tr("&Cards"), self), self.cards
        does, browser = page.does, page.browser
        search = action(self, tr("Search"), self._search, icon_name="search", shortcut=Keys.Find)
        find = action(
            self, tr("Find and replace…"), self._find, icon_name="replace", shortcut="Ctrl+H"
        )
        edit = action(self, tr("Go to the form"), self._cross, icon_name="pencil", shortcut="F6")
        match = action(
            self, tr("Match a folder of pictures…"), page.desk.match_folder, icon_name="images"
        )
        larger = action(self, tr("Larger cards"), partial(browser.zoom, 1), shortcut="Ctrl+=")
        smaller = action(self, tr("Smaller cards"), partial(browser.zoom, -1), shortcut="Ctrl+-")
        back = action(self, tr("Previous card"), partial(browser.step, -1), shortcut="Ctrl+PgUp")
        on = action(self, tr("Next card"), partial(browser.step, 1), shortcut="Ctrl+PgDown")
        for group in (
            [does.add, does.kinds.menuAction(), does.duplicate, does.delete, edit, does.try_card],
            [does.copy, does.paste, does.earlier, does.later],
            [back, on, search, find, match],
            [*browser.modes.values(), larger, smaller],
            [page.show_form, page.translations, self._problems],
        ):
            menu.addActions(group)
            menu.addSeparator()
        return menu

    def _follow(self) -> None:
        if self.isVisible():
            self._refresh()

    def _turn(self) -> None:
        self.commit()
        self._refresh()
        page, selected = self._stack.currentWidget(), self.cards.browser.selected
        if isinstance(page, TemplatePage) and selected:
            page.show_card(selected[0])

    def _refresh(self) -> None:
        if self.opened.find(self._shown_id) is not self.opened.current:
            self.commit()
        card_set = self.opened.current
        self._shown_id = card_set.id if card_set else None
        self.sets.enable()
        for each in (self.tabs, self._problem_button):
            each.setVisible(card_set is not None)
        shown: QWidget | Page = self._no_sets
        if card_set is not None:
            with QSignalBlocker(self.tabs):
                for place, name in enumerate(self._makers):
                    wanted = not card_set.spec.free_form or name not in _OF_A_GAME
                    # Qt forgets to close the gap if a later call changes nothing.
                    if wanted != self.tabs.isTabVisible(place):
                        self.tabs.setTabVisible(place, wanted)
            shown = self.page(list(self._makers)[self.tabs.currentIndex()])
            shown.show_set(card_set)
            self._link.show_set(card_set.id)
            self.watcher.show_set(card_set)
        assert isinstance(shown, QWidget)
        self.help_page = _HELP_PAGES.get(type(shown), "design")
        self._stack.setCurrentWidget(shown)
        self.setFocusProxy(shown)
        # Qt gives a page's keyboard back to whatever last had it, even if that is now hidden.
        if self.isVisible() and (focused := self.focusWidget()) and not focused.isVisible():
            self.tabs.setFocus()
        # A disabled menu's keys are off too.
        self._cards_menu.menuAction().setEnabled(shown is self.cards)

    def _reveal(self, change: SetChange) -> None:
        """Shows what an undo or a redo did."""
        if isinstance(page := self._stack.currentWidget(), AbilitiesPage | StoryPage):
            page.reveal(change)
        if self._stack.currentWidget() is self.cards:
            changed = [card.id for card in change.after.cards if card.id in change.cards]
            if not set(changed) & set(self.cards.browser.selected):
                self.cards.browser.reveal(changed[:1])

    def _show_tally(self) -> None:
        findings = [problem.finding for problem in self.watcher.problems]
        known = bool(findings) or self.watcher.finished
        clear = icon("circle-check", colours().good) if known else icon("loader-circle")
        self._problems.setIcon(severity_icon(findings[0].severity) if findings else clear)
        self._problems.setIconText(say(tally(findings)) if known else tr("Checking…"))

    def _toggle_problems(self) -> None:
        panel = self.cards.problems
        if self._stack.currentWidget() is not self.cards:
            self._problems.setChecked(True)
            self.show_page("cards")
        panel.setVisible(self._problems.isChecked())
        panel.refresh()
        (panel if self._problems.isChecked() else self.cards).setFocus()

    def _show_checklist(self) -> None:
        self.show_page("cards")
        card_set = self.opened.current
        if card_set and card_set.offers(Offer.STARTER) and not card_set.cards:
            self._problems.setChecked(True)
            self.cards.problems.tabs.setCurrentIndex(1)
            self._toggle_problems()

    def _show_problem(self, problem: Problem, mend: bool) -> None:
        finding = problem.finding
        self.cards.show_problem(problem, mend=mend)
        if mend and finding.field and not finding.card_id:
            self._edit(None, finding.field)

    def _edit(self, card_id: str | None, field: str) -> None:
        settings = self.opened.current.spec.settings if self.opened.current else ()
        if card_id:
            self.cards.edit_field(field)
        elif id := definition_at(field):
            abilities = self.show_page("abilities")
            assert isinstance(abilities, AbilitiesPage)
            abilities.open(id)
        elif self.opened.current and story_place(self.opened.current, field):
            story = self.show_page("story")
            assert isinstance(story, StoryPage)
            story.open(field)
        elif any(setting.name == field for setting in settings):
            rules = self.show_page("rules")
            assert isinstance(rules, RulesPage)
            rules.focus_field(field)

    def _search(self) -> None:
        self.cards.browser.search.setFocus()
        self.cards.browser.search.selectAll()

    def _cross(self) -> None:
        """Between the cards and their form."""
        if (focused := self.focusWidget()) and self.cards.inspector.isAncestorOf(focused):
            self.cards.setFocus()
        else:
            self.cards.edit_field("quantity")
            self.cards.edit_field("name")

    def _find(self) -> None:
        self.commit()
        browser = self.cards.browser
        dialog = FindDialog(self, self.opened, browser.table.card_set, browser.selected)
        if not dialog.run() and dialog.cell:
            browser.reveal([dialog.cell.card_id])
            self.cards.edit_field(dialog.cell.field)
