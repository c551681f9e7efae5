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
from cards.card_set import CardSet
from cards.chapters import card_title, objective, standing_rules
from cards.messages import InputError, Listing, Wording, labelled, msg, say, tr
from cards.model import Text
from cards.story_words import house_rule_words
from manager.campaign import latest_cards, playthrough, start_session
from manager.games import ruleset
from ui.games import game_ui
from ui.play.game.open_game import OpenGame
from ui.play.game.story_views import prose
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
WIDTH = 640
STORY_HEIGHT = 110
# In place of a hero of the party.
NEW = -1


def start_game(
    parent: QWidget, opened: OpenProject, campaign: Campaign, chapter: Chapter | None
) -> OpenGame | None:
    """Asks only if there is something to ask. Raises `InputError`."""
    screen, seats = game_ui(campaign.game).screen, ruleset(campaign.game).seats
    seated = screen.open_seating or (seats == 1 and len(campaign.players) <= 1)
    if seated and not chapter and screen.setup is Setup:
        dice, cards = usual_switches(campaign.game)
        session = start_session(
            opened.project,
            campaign,
            players=campaign.players[:seats],
            real_dice=dice,
            real_cards=cards,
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
        self._found = (
            playthrough(opened.project, campaign) if campaign.story_id and chapter else None
        )
        self._add_briefing(cards)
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

    def _add_briefing(self, cards: CardSet) -> None:
        """The story scrolls. What the table must know to play is always in view."""
        chapter, found = self._chapter, self._found
        if chapter and say(chapter.story):
            words = panel(column(prose(chapter.story, 16), None, margin=12), "sunken")
            area = scrolling(words)
            words.ensurePolished()
            area.setFixedHeight(min(STORY_HEIGHT, words.heightForWidth(WIDTH - 50)))
            self.body.addWidget(area)
        lines: list[Wording] = []
        if found and chapter:
            lines.append(labelled(msg("Objective"), objective(found.cards, chapter)))
            lines += standing_rules(found.cards, found.story, chapter)
        names = (*self._campaign.rules, *(chapter.rules if chapter else ()))
        if rules := house_rule_words(cards, names):
            lines.append(labelled(msg("House rules"), " · ".join(map(say, rules))))
        if found and chapter and found.course.statuses[chapter.id] != "open":
            lines.append(
                msg("This chapter is over. Playing it again changes nothing in the story.")
            )
        if lines:
            self.body.addWidget(label("\n".join(map(say, lines)), wrap=True))

    def _add_seats(self, most: int) -> None:
        roster = self._campaign.players
        records = self._opened.project.sessions.of(self._campaign.id)
        before = records[-1].players if records and any(records[-1].players) else ()
        seated = before or roster or (records[-1].players if records else ())
        self.count = spoken(QSpinBox(minimum=1, maximum=most), tr("Players"))
        self.count.setValue(min(len(seated) or USUAL_PARTY, self.setup.largest_party(most)))
        self.count.setMinimumWidth(70)
        self.seats = [Pick(tr("Player {n}", n=index + 1)) for index in range(most)]
        self.heroes = [Pick(tr("Hero of player {n}", n=n)) for n in range(1, most + 1)]
        self._absent = label(role="muted", wrap=True)
        self._party = self._party_choices()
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
            self.heroes[index].offer([*self._party.items(), (NEW, tr("Another hero"))])
            self.heroes[index].activated.connect(self._name_absent)
            grid.addLayout(column(seat, self.heroes[index], spacing=2), index // 3, index % 3)
        for place in range(3):
            grid.setColumnStretch(place, 1)
        many = tr("At the table tonight") if self._party else tr("Players")
        heading = label(many if most > 1 else tr("Player"), "section")
        self.body.addLayout(column(row(heading, self.count, None), grid, self._absent, spacing=6))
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
        self.setup.seat(players := self._players())
        places = self._found.seating(players, self._chapter) if self._found else []
        if len(self.seats) == 1 and places == [NEW]:
            # Whoever holds the die, a game for one goes on with its hero.
            places = list(self._party)[:1]
        for index, hero in enumerate(self.heroes):
            hero.setVisible(bool(self._party) and index < len(players))
            hero.choose(places[index] if index < len(places) else NEW)
        self._name_absent()

    def _party_choices(self) -> dict[int, str]:
        """The heroes who can play, by their places in the party."""
        if not (found := self._found):
            return {}
        members = found.progress.party.members
        places = found.available(self._chapter)
        return {place: say(card_title(found.cards, members[place].hero)) for place in places}

    def _members(self) -> list[int]:
        return [hero.currentData() for hero in self.heroes[: self.count.value()]]

    def _name_absent(self) -> None:
        absent = Listing([name for p, name in self._party.items() if p not in self._members()])
        words = tr("Staying at the camp, with all that they own: {heroes}", heroes=absent)
        self._absent.setText(words if absent.items else "")
        # Where somebody may come to be absent, the line keeps its room.
        self._absent.setVisible(bool(absent.items) or len(self._party) > 1)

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
                members=self._members() if self._party else None,
            )
            kept = replace(
                campaign,
                players=tuple(dict.fromkeys((*campaign.players, *named))),
                options=campaign.options | {k: v for k, v in options.items() if k not in fixed},
            )
            kept = project.campaigns.update(campaign, kept)
        self.started = OpenGame(session, kept)
        remember_switches(campaign.game, real)
