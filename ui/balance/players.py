"""The side panel's controls that every study shares: who plays, and where the games are run."""

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from cards.card_set import CardSet
from cards.messages import InputError, say, tr, within
from cards.model import Field
from manager.balance import BOTS, DECISION_LIMIT, MAX_JOBS, Experiment, processor_count
from manager.campaign import recorded_events
from ui.balance.studies import SideForm
from ui.forms import Editor, editor_for
from ui.shell import (
    OpenProject,
    Pick,
    button,
    column,
    label,
    panel,
    plain_tip,
    remember,
    remembered,
)


class Players(QWidget):
    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        self._fields: dict[str, Field] = {}
        self.editors: dict[str, Editor] = {}
        self.bot = Pick(options=((name, say(words)) for name, words in BOTS.items()), letters=6)
        self.thrower = Pick(letters=6)
        self._choices, self._always = SideForm(), SideForm()
        self._always.add(tr("Thrower"), self.thrower)
        self._always.add(tr("Bot"), self.bot)
        self.seed = QSpinBox(maximum=999_999_999, value=1)
        self.seed.setToolTip(plain_tip(tr("The same seed gives the same games.")))
        self._always.add(tr("Seed"), self.seed)
        self.limit = QSpinBox(minimum=1, maximum=1_000_000, singleStep=500, value=DECISION_LIMIT)
        self.limit.setToolTip(plain_tip(tr("A game with more decisions counts as unfinished.")))
        self.jobs = QSpinBox(minimum=1, maximum=MAX_JOBS)
        self.jobs.setValue(remembered("balance/jobs", processor_count()))
        self.jobs.valueChanged.connect(lambda count: remember("balance/jobs", count))
        self.scheduler = QLineEdit(placeholderText=tr("None"))
        rare = SideForm()
        rare.add(tr("Decision limit"), self.limit)
        rare.add(tr("Workers"), self.jobs)
        rare.add(tr("Dask scheduler"), self.scheduler)
        more, toggle = panel(rare, None), button(tr("More settings"), icon_name="settings-2")
        toggle.setProperty("role", "flat")
        toggle.setCheckable(True)
        toggle.toggled.connect(more.setVisible)
        heading = label(tr("Who plays"), "section")
        self.setLayout(column(heading, self._choices, self._always, toggle, more, spacing=6))
        more.hide()

    def show_set(self, cards: CardSet) -> None:
        lab = Experiment(cards).lab
        self._show_choices({field.name: field for field in lab.choices(cards)})
        fitted = (
            (campaign.id, tr("Fitted to {name}", name=campaign.name))
            for campaign in (self._opened.project.campaigns.all() if lab.fit else ())
            if campaign.game == cards.game
        )
        self.thrower.offer([(None, tr("The set's model")), *fitted])
        self._always.setRowVisible(self.thrower, lab.fit is not None)

    def experiment(self, cards: CardSet) -> Experiment:
        """Raises `InputError` for a value that cannot be used."""
        choices = {}
        for name, field in self._fields.items():
            with within(field.label):
                choices[name] = field.clean(self.editors[name].value())
        experiment = Experiment(
            cards, choices, self.bot.currentData(), self.seed.value(), self.limit.value()
        )
        if campaign_id := self.thrower.currentData():
            project = self._opened.project
            name = say(project.campaigns.get(campaign_id).name)
            return experiment.fitted(name, recorded_events(project, campaign_id))
        return experiment

    def _show_choices(self, fields: dict[str, Field]) -> None:
        if fields == self._fields:
            return
        typed = {name: editor.value() for name, editor in self.editors.items()}
        while self._choices.rowCount():
            self._choices.removeRow(0)
        self.editors = {name: editor_for(field) for name, field in fields.items()}
        for name, field in fields.items():
            same = name in self._fields and self._fields[name].initial == field.initial
            try:
                self.editors[name].set_value(field.clean(typed[name] if same else None))
            except InputError:
                self.editors[name].set_value(field.initial)
            self._choices.add(say(field.label), self.editors[name])
        self._fields = fields
