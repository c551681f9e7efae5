"""What is settled before a game: who plays, the game's own choices, and whose dice are used."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QRadioButton,
    QSpinBox,
    QWidget,
)

from cards.campaign import Campaign, Chapter
from cards.messages import InputError, msg, say, tr
from cards.model import Text
from manager.campaign import latest_cards, start_session
from manager.games import ruleset
from ui.games import game_ui
from ui.play.game.open_game import OpenGame
from ui.play.switches import Switches, remember_switches, usual_switches
from ui.screens.screen import Setup
from ui.shell import (
    Dialog,
    OpenProject,
    Pick,
    column,
    label,
    panel,
    row,
    scrolling,
    spoken,
)

USUAL_PARTY = 4
WIDTH = 560
STORY_HEIGHT = 150


def start_game(
    parent: QWidget, opened: OpenProject, campaign: Campaign, chapter: Chapter | None
) -> OpenGame | None:
    """Asks only if there is something to ask. Raises `InputError`."""
    screen, seats = game_ui(campaign.game).screen, ruleset(campaign.game).seats
    seated = (seats == 1 or screen.open_seating) and len(campaign.players) <= seats
    if seated and not chapter and screen.setup is Setup:
        dice, cards = usual_switches(campaign.game)
        session = start_session(
            opened.project, campaign, players=campaign.players, real_dice=dice, real_cards=cards
        )
        return OpenGame(session, campaign)
    dialog = StartDialog(parent, opened, campaign, chapter)
    return dialog.started if dialog.run() else None


class StartDialog(Dialog):
    def __init__(
        self, parent: QWidget, opened: OpenProject, campaign: Campaign, chapter: Chapter | None
    ) -> None:
        cards = latest_cards(opened.project, campaign, chapter)
        super().__init__(parent, tr("New session"), tr("Start"))
        self.setMinimumWidth(WIDTH)
        self._opened, self._campaign, self._chapter = opened, campaign, chapter
        self.started: OpenGame | None = None
        self.body.addWidget(
            label(say(chapter.title if chapter else campaign.name), "title", wrap=True)
        )
        if chapter and say(chapter.story):
            self._add_story(say(chapter.story))
        fixed = chapter.options if chapter else {}
        self.setup = game_ui(campaign.game).screen.setup(cards, campaign.options | fixed)
        self.setup.fix(fixed)
        self._add_seats(ruleset(campaign.game).seats)
        usual = usual_switches(campaign.game)
        self._add_places(usual.dice)
        self.real_cards = QCheckBox(tr("Real cards: ask which card was drawn"))
        self.real_cards.setChecked(usual.cards)
        self.body.addLayout(column(self.setup, self.real_cards, None))
        self.accept_button.setFocus()
        self._fit()

    def _fit(self) -> None:
        """Left to itself, Qt would squeeze the dialog into two thirds of the screen."""
        self.ensurePolished()
        width = max(WIDTH, self.width() if self.isVisible() else 0)
        if layout := self.layout():
            layout.activate()
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))

    def _add_story(self, story: str) -> None:
        words = panel(column(label(story, wrap=True), None, margin=12), "sunken")
        area = scrolling(words)
        area.setFixedHeight(min(STORY_HEIGHT, words.heightForWidth(WIDTH - 50)))
        self.body.addWidget(area)

    def _add_seats(self, most: int) -> None:
        roster = self._campaign.players
        records = self._opened.project.sessions.of(self._campaign.id)
        before = records[-1].players if records and any(records[-1].players) else ()
        seated = before or roster or (records[-1].players if records else ())
        self.count = spoken(QSpinBox(minimum=1, maximum=most), tr("Players"))
        self.count.setValue(min(len(seated) or USUAL_PARTY, self.setup.largest_party(most)))
        self.count.setMinimumWidth(70)
        self.seats = [Pick(tr("Player {n}", n=index + 1)) for index in range(most)]
        grid = QGridLayout()
        grid.setSpacing(6)
        for index, seat in enumerate(self.seats):
            seat.setEditable(True)
            seat.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            seat.addItems(roster)
            seat.setEditText(seated[index] if index < len(seated) else "")
            if line := seat.lineEdit():
                line.setPlaceholderText(seat.accessibleName() if most > 1 else tr("Your name"))
                line.setMaxLength(40)
            seat.editTextChanged.connect(self._reseat)
            grid.addWidget(seat, index // 3, index % 3)
        for place in range(3):
            grid.setColumnStretch(place, 1)
        heading = label(tr("Players") if most > 1 else tr("Player"), "section")
        self.body.addLayout(column(row(heading, self.count, None), grid, spacing=6))
        self.count.setVisible(most > 1)
        self.count.valueChanged.connect(self._reseat)
        self.count.valueChanged.connect(self._fit)
        self._reseat()

    def _add_places(self, real: bool) -> None:
        self.real_dice = QRadioButton(tr("At a real table"))
        self.on_screen = QRadioButton(tr("On screen"))
        places, choices = QButtonGroup(self), row(spacing=16)
        for choice, about in (
            (self.real_dice, self.setup.at_a_table),
            (self.on_screen, self.setup.on_screen),
        ):
            places.addButton(choice)
            choice.setAccessibleDescription(say(about))
            words = row(24, (label(say(about), "muted", wrap=True), 1), spacing=0)
            place = column(choice, words, spacing=2)
            place.setAlignment(Qt.AlignmentFlag.AlignTop)
            choices.addLayout(place, 1)
        self.body.addLayout(column(label(tr("Where you play"), "section"), choices, spacing=6))
        (self.real_dice if real else self.on_screen).setChecked(True)
        self.setup.use_real_dice(real)
        self.real_dice.toggled.connect(self.setup.use_real_dice)
        self.real_dice.toggled.connect(self._fit)

    def _players(self) -> list[str]:
        return [Text().clean(seat.currentText()) for seat in self.seats[: self.count.value()]]

    def _reseat(self) -> None:
        for index, seat in enumerate(self.seats):
            seat.setVisible(index < self.count.value())
        self.setup.seat(self._players())

    def apply(self) -> None:
        project, campaign, players = self._opened.project, self._campaign, self._players()
        named = list(filter(None, players))
        if twice := next((name for name in named if named.count(name) > 1), None):
            raise InputError(msg("“{word}” is given twice.", word=twice))
        options, fixed = self.setup.options(), self._chapter.options if self._chapter else {}
        real = Switches(self.real_dice.isChecked(), self.real_cards.isChecked())
        with project.database.writing():
            session = start_session(
                project,
                campaign,
                self._chapter,
                options=options,
                players=players,
                real_dice=real.dice,
                real_cards=real.cards,
            )
            kept = replace(
                campaign,
                players=tuple(dict.fromkeys((*campaign.players, *named))),
                options=campaign.options | {k: v for k, v in options.items() if k not in fixed},
            )
            kept = project.campaigns.update(campaign, kept)
        self.started = OpenGame(session, kept)
        remember_switches(campaign.game, real)
