"""The dialog in which a simulated game is chosen for the replay."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from cards.document import Table
from cards.messages import Listing, msg, say, tr
from manager.balance import Comparison, Experiment, Impact, Outcome, Simulation, Tuning
from manager.engine import Status
from ui.balance.table import TableView
from ui.shell import Dialog, column, label, row

Replayable = Simulation | Comparison | Impact | Tuning
_ENDINGS = {Status.WON: msg("Won"), Status.LOST: msg("Lost"), Status.PLAYING: msg("Unfinished")}


class Run(NamedTuple):
    name: str
    experiment: Experiment
    games: int
    listed: Sequence[Outcome] = ()
    # The card that Impact took out of these games.
    without: str | None = None


def _runs(result: Replayable) -> list[Run]:
    def run(name: str, simulation: Simulation) -> Run:
        return Run(name, simulation.experiment, simulation.tally.games, simulation.tally.listed)

    match result:
        case Simulation():
            return [run(tr("Simulation"), result)]
        case Comparison():
            return [run(tr("After"), result.after), run(tr("Before"), result.before)]
        case Impact():
            base, games = result.base, result.base.tally.games
            without = (
                Run(tr("Without {name}", name=card.title), result.experiment, games, (), card.id)
                for card, _ in result.ranking()
            )
            return [run(tr("With every card"), base), *without]
        case Tuning():
            before = run(tr("Before"), result.baseline)
            fresh = result.confirmation if result.proposal else None
            return [run(tr("After"), fresh), before] if fresh else [before]


class ReplayPicker(Dialog):
    def __init__(self, parent: QWidget, result: Replayable) -> None:
        super().__init__(parent, tr("Replay a game"), tr("Open the replay"))
        self._result, self._runs = result, _runs(result)
        self._shown: list[Outcome] = []
        self.version = QComboBox()
        self.version.setAccessibleName(tr("Version"))
        self.version.addItems([run.name for run in self._runs])
        self.ending = QComboBox()
        self.ending.setAccessibleName(tr("Result"))
        self.ending.addItem(tr("All games"))
        for status, words in _ENDINGS.items():
            self.ending.addItem(say(words), status.value)
        self.table = TableView(stretched=4)
        self.table.setAccessibleName(tr("Games"))
        self.number = QSpinBox(minimum=1)
        self.number.setAccessibleName(tr("Game number"))
        self.body.addLayout(
            column(
                row(self.version, self.ending, None),
                (self.table, 1),
                row(label(tr("Game number")), self.number, None),
            )
        )
        self.version.setVisible(len(self._runs) > 1)
        if self._run.listed:
            self.resize(760, 520)
        self.version.currentIndexChanged.connect(self._refill)
        self.ending.currentIndexChanged.connect(self._refill)
        self.table.selectionModel().selectionChanged.connect(self._follow_table)
        self.table.row_activated.connect(self.accept)
        self._refill()

    def chosen(self) -> tuple[Experiment, int]:
        run, number = self._run, self.number.value()
        if run.without and isinstance(self._result, Impact):
            return self._result.without(run.without, number), number
        return run.experiment, number

    @property
    def _run(self) -> Run:
        return self._runs[self.version.currentIndex()]

    def _refill(self) -> None:
        run, ending = self._run, self.ending.currentData()
        by_id = run.experiment.cards.by_id
        self._shown = [game for game in run.listed if ending in (None, game.status.value)]
        self.table.setVisible(bool(run.listed))
        self.ending.setVisible(bool(run.listed))
        self.number.setMaximum(max(run.games, 1))
        headings = (
            tr("Game number"),
            tr("Result"),
            tr("Floor"),
            tr("Rounds"),
            tr("Heroes"),
            tr("Killed by"),
        )
        rows = tuple(
            (
                game.number,
                say(_ENDINGS[game.status]),
                game.floor,
                game.rounds,
                say(Listing([by_id[hero].title for hero in game.heroes])),
                say(by_id[game.killed_by].title) if game.killed_by else "",
            )
            for game in self._shown
        )
        self.table.show_table(Table(headings, rows))

    def _follow_table(self) -> None:
        if (place := self.table.chosen_row()) is not None:
            self.number.setValue(self._shown[place].number)
