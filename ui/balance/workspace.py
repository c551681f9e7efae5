"""The Balance workspace: controls at the side, and a report that fills in as games finish."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtGui import QActionGroup, QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QStackedWidget, QTabBar

from cards.card_set import CardSet
from cards.files import safe_name
from cards.games.spec import Offer
from cards.messages import labelled, say, tr
from cards.progress import Progress
from manager.balance import (
    Impact,
    Result,
    Simulation,
    Tuning,
    report_of,
    save_csv,
    start_workers,
)
from ui.balance.players import Players
from ui.balance.replay_picker import Replayable, ReplayPicker
from ui.balance.report_view import ReportView
from ui.balance.studies import STUDIES, Tune
from ui.shell import (
    EmptyState,
    OpenProject,
    Replay,
    SetChooser,
    ShowCard,
    Task,
    TaskBar,
    Workspace,
    action,
    ask_save,
    button,
    column,
    file_types,
    icon,
    label,
    panel,
    reported,
    row,
    scrolling,
    tool_button,
    usual_paper,
)
from ui.statistics import StatisticsPage

# Between two redraws of a report that is filling in.
_REDRAW_SECONDS = 0.3
# On macOS Qt's Ctrl is Command, and Command+Tab belongs to the system.
_CONTROL = "Meta" if sys.platform == "darwin" else "Ctrl"
# A set's id, and a study's place among the tabs.
Slot = tuple[str, int]
# Results outlive the workspace, which is made anew when the language or the theme changes.
_results: "WeakKeyDictionary[OpenProject, dict[Slot, Result]]" = WeakKeyDictionary()


class BalanceWorkspace(Workspace):
    help_page = "balance"

    def __init__(self, opened: OpenProject) -> None:
        super().__init__(opened)
        self._results = _results.setdefault(opened, {})
        self._running: Slot | None = None
        self.studies = [study(opened) for study in STUDIES]
        self.players, self.view, self.bar = Players(opened), ReportView(), TaskBar()
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        for study in self.studies:
            self.tabs.addTab(icon(study.icon), say(study.name))
        # The last tab, which is no study: it plays no games, and any set has it.
        self.statistics = StatisticsPage(opened)
        self.tabs.addTab(icon("sigma"), tr("Statistics"))
        self._set_id = ""
        self._make_actions()
        self._lay_out()
        self.setFocusProxy(self.run_button)
        self.tabs.currentChanged.connect(self._show_set)
        self.players.bot.currentIndexChanged.connect(self._suit_bot)
        self.view.card_opened.connect(self._open_card)
        self.view.card_tuned.connect(self._tune_card)
        for signal in (opened.current_changed, opened.sets_changed, opened.changed):
            signal.connect(self._show_set)

    def _make_actions(self) -> None:
        self._run = action(self, tr("Run"), self.run, icon_name="play", shortcut="Ctrl+R")
        self._replay = action(self, tr("Replay a game…"), self._pick_replay, icon_name="film")
        self._csv = action(self, tr("Save as CSV…"), self._save_csv, icon_name="sheet")
        self._pdf = action(self, tr("Save as PDF…"), self._save_pdf, icon_name="file-text")
        self._tab_choices = QActionGroup(self)
        for place in range(self.tabs.count()):
            name = self.tabs.tabText(place)
            choice = action(self, name, partial(self.tabs.setCurrentIndex, place))
            self._tab_choices.addAction(choice).setCheckable(True)
        self._tab_steps = [
            action(self, name, partial(self._step_tab, step), shortcut=f"{_CONTROL}+{keys}")
            for name, step, keys in (
                (tr("Next tab"), 1, "Tab"),
                (tr("Previous tab"), -1, "Shift+Tab"),
            )
        ]
        self.run_button = button("", self.run, icon_name="play", role="primary")
        self._apply = button(
            tr("Apply the edit"), self._apply_edit, icon_name="check", role="primary"
        )
        self._follow = button(tr("Tune the strongest"), self._tune_first, icon_name=Tune.icon)
        self._skill = button(tr("See how much skill matters"), self._try_strong, icon_name="brain")
        for each in (self._apply, self._follow, self._skill):
            self.view.findings.beside.addWidget(each)

    def _lay_out(self) -> None:
        tools = [tool_button(each) for each in (self._replay, self._csv, self._pdf)]
        # Beside six tabs, a small screen has no room for their whole names.
        for each, short in ((self._csv, "CSV"), (self._pdf, "PDF")):
            each.setIconText(short)
        top = row(SetChooser(self.opened), 6, self.tabs, None, *tools, spacing=4, margin=8)
        controls = scrolling(column(*self.studies, 8, self.players, None, margin=12))
        self._side = panel(column((controls, 1), row(self.run_button, margin=12), spacing=0))
        self._side.setFixedWidth(290)
        self._pages, self._report = QStackedWidget(), scrolling(self.view)
        for study in self.studies:
            self._pages.addWidget(EmptyState(study.icon, say(study.question), say(study.purpose)))
        self._unplayable = EmptyState(
            "scale",
            tr("There is nothing to simulate"),
            tr(
                "A free-form set has no rules for a bot. Count it in Statistics, or try it in Play."
            ),
        )
        self._pages.addWidget(self._report)
        self._pages.addWidget(self._unplayable)
        self._pages.addWidget(self.statistics)
        self._notice = label(role="warning", wrap=True)
        main = column(self.bar, self._notice, (self._pages, 1))
        body = row(self._side, (main, 1), spacing=12, margin=12)
        self.setLayout(column(panel(top, "bar"), (body, 1), spacing=0))

    def menus(self) -> list[QMenu]:
        menu = QMenu(tr("&Balance"), self)
        menu.addActions([self._run, self._replay, self._csv, self._pdf])
        for group in (self._tab_choices.actions(), self._tab_steps):
            menu.addSeparator()
            menu.addActions(group)
        return [menu]

    def focusNextPrevChild(self, next: bool) -> bool:
        moved = super().focusNextPrevChild(next)
        # Qt scrolls to a button only when the keyboard was already on the page.
        if isinstance(reached := self.focusWidget(), QPushButton):
            self._report.ensureWidgetVisible(reached)
        return moved

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_set()

    def shut_down(self) -> None:
        self.bar.cancel()

    @property
    def result(self) -> Result | None:
        cards = self._cards
        return self._results.get((cards.id, self.tabs.currentIndex())) if cards else None

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def _cards(self) -> CardSet | None:
        cards = self.opened.current
        return cards if cards and cards.offers(Offer.SIMULATION) and not self._counting else None

    @property
    def _counting(self) -> bool:
        return self.tabs.currentIndex() == len(self.studies)

    def run(self) -> None:
        cards, place = self._cards, self.tabs.currentIndex()
        if cards is None or self.busy:
            return
        slot, study = (cards.id, place), self.studies[place]
        jobs, scheduler = self.players.jobs.value(), self.players.scheduler.text().strip()

        def work(progress: Progress) -> Result:
            shown = 0.0
            with start_workers(jobs, scheduler) as workers:
                for result in plan(workers):
                    progress(*result.progress)
                    if time.monotonic() > shown + _REDRAW_SECONDS:
                        shown = time.monotonic()
                        task.post(partial(self._keep, slot, result))
            return result

        with reported(self):
            plan = study.plan(self.players.experiment(cards))
            task = Task(self, work, partial(self._keep, slot))
            task.ended.connect(self._ended)
            self._running = slot
            self.bar.follow(task, labelled(study.name, cards.name).text())
            self.bar.cancel_button.setFocus()
            self._show_result()

    def _keep(self, slot: Slot, result: Result) -> None:
        self._results[slot] = result
        self._show_result()

    def _ended(self) -> None:
        self._running = None
        self._show_result()
        cancel = self.bar.cancel_button
        # Once pressed, it is disabled, and Qt has passed the keyboard on.
        if cancel.hasFocus() or (cancel.isVisible() and not cancel.isEnabled()):
            self.run_button.setFocus()

    @contextmanager
    def _keeping_focus(self) -> Iterator[None]:
        """From a control that is hidden, Qt would pass the keyboard to some setting."""
        held = self.window().focusWidget()
        shown = held is not None and held.isVisible() and self.isAncestorOf(held)
        yield
        if shown and held is not None and not held.isVisible():
            (self.run_button if self._cards and not self.busy else self.tabs).setFocus()

    def _step_tab(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def _show_set(self) -> None:
        if not self.isVisible():
            return
        if (current := self.opened.current) and current.id != self._set_id:
            self._set_id = current.id
            if not current.offers(Offer.SIMULATION):
                self.tabs.setCurrentIndex(len(self.studies))
        with self._keeping_focus():
            self._side.setVisible(self._cards is not None)
        self.setFocusProxy(self.run_button if self._cards else self.tabs)
        if cards := self._cards:
            self.players.show_set(cards)
            for study in self.studies:
                study.show_set(cards)
        self._show_study()

    def _show_study(self) -> None:
        self.help_page = "statistics" if self._counting else "balance"
        current = self.studies[0 if self._counting else self.tabs.currentIndex()]
        self._tab_choices.actions()[self.tabs.currentIndex()].setChecked(True)
        with self._keeping_focus():
            for study in self.studies:
                study.setVisible(study is current)
        self.run_button.setText(say(current.verb))
        self._report.verticalScrollBar().setValue(0)
        self._show_result()

    def _show_result(self) -> None:
        cards, result = self._cards, self.result
        for control in (self._run, self.run_button):
            control.setEnabled(cards is not None and not self.busy)
        self._replay.setEnabled(isinstance(result, Replayable))
        for each in (self._csv, self._pdf):
            each.setEnabled(result is not None)
        self._notice.setText(self._caveat())
        self._notice.setVisible(bool(self._notice.text()))
        with self._keeping_focus():
            self._show_page(cards, result)

    def _show_page(self, cards: CardSet | None, result: Result | None) -> None:
        if cards is None:
            self._pages.setCurrentWidget(self.statistics if self._counting else self._unplayable)
        elif result is None:
            self._pages.setCurrentIndex(self.tabs.currentIndex())
        else:
            filling = self._running == (cards.id, self.tabs.currentIndex())
            self.view.show_report(report_of(result), filling)
            self._apply.setVisible(isinstance(result, Tuning) and result.applies_to(cards))
            weighed = isinstance(result, Impact) and not filling and result.outlier is not None
            self._follow.setVisible(weighed)
            usual = isinstance(result, Simulation) and result.experiment.bot == "default"
            self._skill.setVisible(usual and not self.busy)
            self._pages.setCurrentWidget(self._report)

    def _caveat(self) -> str:
        cards, result = self._cards, self.result
        if cards is None or result is None:
            return ""
        if result.experiment.cards != cards:
            return tr("The set has changed since these games were played.")
        done, total = result.progress
        if done < total and self._running != (cards.id, self.tabs.currentIndex()):
            return tr("This run was stopped early. Its figures cover the games that were played.")
        return ""

    def _open_card(self, card_id: str) -> None:
        if (cards := self._cards) and card_id in cards.by_id:
            self.opened.request(ShowCard(cards.id, card_id))

    def _try_strong(self) -> None:
        self.players.bot.choose("strong")
        self.run()

    def _suit_bot(self) -> None:
        for study in self.studies:
            study.suit_bot(self.players.bot.currentData() == "strong")

    def _tune_first(self) -> None:
        if isinstance(self.result, Impact) and (card := self.result.outlier):
            self._tune_card(card.id)

    def _tune_card(self, card_id: str) -> None:
        for place, study in enumerate(self.studies):
            if isinstance(study, Tune) and (cards := self._cards):
                study.choose_card(cards, card_id)
                self.tabs.setCurrentIndex(place)

    def _apply_edit(self) -> None:
        if isinstance(self.result, Tuning) and (cards := self._cards):
            with reported(self):
                self.opened.edit(tr("Tune the set"), self.result.applied_to(cards))
                self.opened.notify(tr("The edit is applied. Undo takes it back in one step."))

    def _pick_replay(self) -> None:
        result = self.result
        if isinstance(result, Replayable) and (picker := ReplayPicker(self, result)).run():
            experiment, number = picker.chosen()
            title = tr("Simulated game {n}", n=number)
            self.opened.request(Replay(*experiment.record(number), title))

    def _save_csv(self) -> None:
        self._save(tr("CSV files (*.csv)"), ".csv")

    def _save_pdf(self) -> None:
        self._save(file_types.pdfs(), ".pdf")

    def _save(self, filters: str, suffix: str) -> None:
        from printing.report import write_document

        write = save_csv if suffix == ".csv" else partial(write_document, paper=usual_paper())
        if (result := self.result) is None:
            return
        report = report_of(result)
        name = safe_name(f"{result.experiment.cards.name} {report.title}") + suffix
        if path := ask_save(self, tr("Save the report"), filters, name):
            with reported(self):
                write(report.document(), path)
                self.opened.notify(tr("Saved {file}.", file=path.name))
