"""The things that the lab can do, each with its own controls."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from cards.card_set import CardSet
from cards.messages import InputError, Listing, Message, msg, nmsg, say, tr
from manager.balance import (
    TUNE_PRECISION,
    Experiment,
    Goal,
    Knob,
    Result,
    Workers,
    compare,
    impact,
    knobs,
    play_campaigns,
    simulate,
    tune,
)
from manager.campaign import playthrough
from ui.balance.knob_picker import KnobPicker
from ui.shell import OpenProject, Pick, ask_text, button, label, plain_tip, reported

Plan = Callable[[Workers], Iterator[Result]]
_NAMES_SHOWN = 4
_MOST_GAMES = 10_000
_SLOW_PRECISION = 10


class SideForm(QFormLayout):
    """Its fields line up with those of the other forms in the side panel."""

    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(self, name: str, field: QWidget) -> None:
        words = label(name, wrap=True)
        words.setFixedWidth(96)
        field.setAccessibleName(name)
        self.addRow(words, field)


class Study(QWidget):
    name: ClassVar[Message]
    verb: ClassVar[Message]
    icon: ClassVar[str]
    question: ClassVar[Message]
    purpose: ClassVar[Message]
    games_label: ClassVar[Message] = msg("Games, at most")
    # In points.
    usual_precision: ClassVar[float] = 2.5

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self.opened = opened
        self.form = SideForm()
        self.reach = QDoubleSpinBox(decimals=1, maximum=50, singleStep=0.5, prefix="± ")
        self.reach.setSuffix(tr(" points"))
        self.reach.setSpecialValueText(tr("Play every game"))
        self.reach.setValue(self.usual_precision)
        self.reach.setToolTip(
            plain_tip(tr("The study stops when its 95% intervals are as narrow as this."))
        )
        self.games = QSpinBox(minimum=1, maximum=10_000_000, singleStep=100, value=_MOST_GAMES)
        self.games.setGroupSeparatorShown(True)
        self.form.add(tr("Precision"), self.reach)
        self.form.add(say(self.games_label), self.games)
        self.setLayout(self.form)

    @property
    def precision(self) -> float | None:
        return self.reach.value() / 100 or None

    def suit_bot(self, slow: bool) -> None:
        """A slow bot is asked for less, unless the designer has chosen a precision."""
        if self.reach.value() == (self.usual_precision if slow else _SLOW_PRECISION):
            self.reach.setValue(_SLOW_PRECISION if slow else self.usual_precision)

    def show_set(self, cards: CardSet) -> None:
        """The set has changed, or another is current."""

    def plan(self, experiment: Experiment) -> Plan:
        """Reads the controls now, for work on another thread. Raises `InputError`."""
        raise NotImplementedError


class Simulate(Study):
    name = verb = msg("Simulate")
    icon = "chart-column"
    question = msg("How hard is this set?")
    purpose = msg("A bot plays it many times, by the same rules as in Play.")

    def plan(self, experiment: Experiment) -> Plan:
        return partial(simulate, experiment, self.games.value(), precision=self.precision)


class Compare(Study):
    name = verb = msg("Compare")
    icon = "git-compare"
    question = msg("What did an edit do?")
    purpose = msg("Keep a version, edit the set, and have both played on the same seeds.")

    def __init__(self, opened: OpenProject) -> None:
        super().__init__(opened)
        self.baseline = Pick(letters=6)
        self.baseline.setPlaceholderText(tr("No version yet"))
        self.keep_button = button(tr("Keep this version…"), self._keep, icon_name="bookmark")
        self.form.add(tr("Against"), self.baseline)
        self.form.addRow(self.keep_button)

    def show_set(self, cards: CardSet) -> None:
        versions = self.opened.project.versions.of(cards.id)
        others = (
            (other.id, tr("The set “{name}”", name=other.name))
            for other in self.opened.sets
            if other.game == cards.game and other.id != cards.id
        )
        self.baseline.offer([*((version.id, version.name) for version in versions), *others])

    def plan(self, experiment: Experiment) -> Plan:
        chosen, name = self.baseline.currentData(), self.baseline.currentText()
        if chosen is None:
            raise InputError(msg("There is nothing to compare with. Keep a version, then edit."))
        baseline = self.opened.find(chosen) or self.opened.project.versions.load(chosen)
        return partial(
            compare,
            experiment,
            baseline,
            self.games.value(),
            baseline_name=name,
            precision=self.precision,
        )

    def _keep(self) -> None:
        cards = self.opened.current
        if cards and (name := ask_text(self, tr("Keep a version"), tr("Name"), cards.version)):
            with reported(self):
                kept = self.opened.project.versions.keep(cards, name)
                self.show_set(cards)
                self.baseline.choose(kept)


class Weigh(Study):
    name = msg("Impact")
    verb = msg("Weigh the cards")
    icon = "scale"
    question = msg("Which card is out of line?")
    purpose = msg("Each card is swapped for its peers in turn, to see how far the win rate moves.")
    games_label = msg("Games a card, at most")

    def __init__(self, opened: OpenProject) -> None:
        super().__init__(opened)
        self.kind = Pick(letters=6)
        self.form.add(tr("Cards"), self.kind)

    def show_set(self, cards: CardSet) -> None:
        chosen = self.kind.currentData() or "monster"
        kinds = ((name, say(cards.kind(name).plural)) for name in Experiment(cards).lab.peers)
        self.kind.offer([*kinds, ("*", tr("All kinds"))])
        self.kind.choose(chosen)

    def plan(self, experiment: Experiment) -> Plan:
        kind = self.kind.currentData()
        kinds = None if kind == "*" else [kind]
        return partial(
            impact, experiment, self.games.value(), kinds=kinds, precision=self.precision
        )


class Tune(Study):
    name = msg("Tune")
    verb = msg("Find an edit")
    icon = "sliders-horizontal"
    question = msg("What is the least that must change?")
    purpose = msg("Give a target win rate and the numbers that may change, and get a small edit.")
    games_label = msg("Games a try, at most")
    usual_precision = 100 * TUNE_PRECISION

    def __init__(self, opened: OpenProject) -> None:
        super().__init__(opened)
        self._knobs: list[Knob] = []
        self._set_id = ""
        self.target = QSpinBox(minimum=1, maximum=99, value=45, suffix="%")
        self.tolerance = QSpinBox(minimum=1, maximum=25, value=5, prefix="± ", suffix="%")
        self.choose_button = button(tr("Choose numbers…"), self._choose, icon_name="list-checks")
        self.summary = label(role="muted", wrap=True)
        self.form.add(tr("Target win rate"), self.target)
        self.form.add(tr("Tolerance"), self.tolerance)
        self.form.addRow(self.choose_button)
        self.form.addRow(self.summary)

    def show_set(self, cards: CardSet) -> None:
        places = {knob.place for knob in self._knobs if cards.id == self._set_id}
        self._take(
            cards, [k for k in knobs(Experiment(cards)) if k.place in places] if places else []
        )

    def choose_card(self, cards: CardSet, card_id: str) -> None:
        self._take(cards, [knob for knob in knobs(Experiment(cards)) if knob.card == card_id])

    def plan(self, experiment: Experiment) -> Plan:
        goal = Goal(self.target.value() / 100, self._knobs, self.tolerance.value() / 100)
        return partial(tune, experiment, goal, self.games.value(), precision=self.precision)

    def _choose(self) -> None:
        if cards := self.opened.current:
            picker = KnobPicker(self, Experiment(cards), set(self._knobs))
            if picker.run():
                self._take(cards, picker.chosen())

    def _take(self, cards: CardSet, chosen: list[Knob]) -> None:
        self._knobs, self._set_id = chosen, cards.id
        owners = [*dict.fromkeys(say(knob.owner(cards)) for knob in chosen)]
        names = Listing(owners[:_NAMES_SHOWN] + ["…"] * (len(owners) > _NAMES_SHOWN))
        counted = nmsg("{n} number: {names}", "{n} numbers: {names}", len(chosen), names=names)
        self.summary.setText(say(counted) if chosen else tr("No numbers are chosen yet."))


class WholeCampaigns(Study):
    name = msg("Campaign")
    verb = msg("Play the campaign")
    icon = "route"
    question = msg("Where do parties fall?")
    purpose = msg("A bot plays a story from start to end, with the party that it carries.")
    games_label = msg("Campaigns, at most")
    usual_precision = 5

    def __init__(self, opened: OpenProject) -> None:
        super().__init__(opened)
        self.story = Pick(letters=6)
        self.story.setPlaceholderText(tr("No story yet"))
        self.form.add(tr("Story"), self.story)

    def show_set(self, cards: CardSet) -> None:
        # A campaign differs from its story only by chapters or house rules of its own.
        campaigns = (
            (each.id, tr("The campaign “{name}”", name=each.name))
            for each in self.opened.project.campaigns.all()
            if each.set_id == cards.id and (each.rules if each.story_id else each.chapters)
        )
        self.story.offer([*((story.id, say(story.name)) for story in cards.stories), *campaigns])

    def plan(self, experiment: Experiment) -> Plan:
        chosen, cards, project = self.story.currentData(), experiment.cards, self.opened.project
        if chosen is None:
            raise InputError(msg("This set has no story yet. Write one in Design."))
        if (story := cards.story(chosen)) is None:
            found = playthrough(project, project.campaigns.get(chosen))
            cards, story = found.cards, found.story
        games = self.games.value()
        return partial(play_campaigns, experiment, cards, story, games, precision=self.precision)


STUDIES = (Simulate, Compare, Weigh, Tune, WholeCampaigns)
