"""What stands beside the rules: the card, the printed sentence, what is wrong, and Try it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton

from cards.abilities import Definition
from cards.abilities.lexicon import needed_by
from cards.card_set import CardSet
from cards.layout import Typesetter
from cards.messages import InputError, Listing, LocalText, Wording, say, tr
from cards.model import Assets, Finding
from cards.sets import cards_using
from cards.sets.definitions import in_house_rules
from cards.sets.examples import example
from cards.sets.lacking import lacking_cards
from ui.design.browsing.card_table import severity_icon
from ui.design.listing import reading_language
from ui.drawing import CardView
from ui.forms import icon_in_set, language_name
from ui.shell import Pick, button, clear_layout, column, label, row, scrolling

USERS_NAMED = 8
CARD_HEIGHT = 280


class Beside(QFrame):
    # The id of a status that its rules name.
    open_wanted = Signal(str)
    give_wanted = Signal()
    # A parameter, and the name of the card that it lacks.
    card_wanted = Signal(object, str)
    # True to keep the designer's wording, and False for the made one.
    wording_settled = Signal(bool)

    def __init__(self, assets: Assets, try_it: QAction) -> None:
        super().__init__()
        self.setProperty("role", "sunken")
        self.setFixedWidth(310)
        self._assets = assets
        self._shown: tuple[CardSet, Definition] | None = None
        self._findings: Sequence[Finding] = ()
        self.view, self.sentence = CardView(), label(wrap=True)
        self.view.setAccessibleName(tr("Preview"))
        self.view.setFixedHeight(CARD_HEIGHT)
        self._token = QLabel(alignment=Qt.AlignmentFlag.AlignCenter, margin=16)
        self.language = Pick(tr("Language of the preview"), letters=8)
        self.language.activated.connect(self._draw)
        self._stale, self._made = QFrame(), label(role="muted", wrap=True)
        self._stale.setLayout(self._stale_notice())
        self._mends, self._problems, self._statuses = column(), column(), column(spacing=2)
        self._users = label(role="muted", wrap=True)
        words = column(
            *(row((label(tr("Printed sentence"), "section"), 1), self.language), self.sentence),
            *(self._stale, self._mends, self._problems, self._users, self._statuses, None),
            spacing=6,
        )
        scroll = scrolling(words)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        trying = button(try_it.text(), try_it.trigger, icon_name="play", role="primary")
        trying.setToolTip(try_it.toolTip())
        self.give = button(tr("Give it to a card…"), self.give_wanted.emit)
        bottom = row((self.give, 1), (trying, 1))
        self.setLayout(column(self.view, self._token, (scroll, 1), bottom, margin=12))

    def show_definition(self, card_set: CardSet, definition: Definition) -> None:
        """The set may be a draft."""
        if not self._shown or self._shown[0].languages != card_set.languages:
            self.language.offer((code, language_name(code)) for code in card_set.languages)
            self.language.choose(reading_language(card_set))
            self.language.setVisible(len(card_set.languages) > 1)
        self._shown = card_set, definition
        self.give.setVisible(not definition.is_status)
        self._stale.setVisible(definition.wording_is_stale)
        self._users.setText(_whereabouts(card_set, definition))
        clear_layout(self._mends)
        for name, param in lacking_cards(card_set, definition).items():
            said = tr("It names “{name}”, and the set has no such card.", name=name)
            make = button(tr("Make that card"), partial(self.card_wanted.emit, param, name))
            self._mends.addLayout(column(label(said, "error", wrap=True), row(make, None)))
        self._draw()

    def show_findings(self, findings: Sequence[Finding]) -> None:
        """But for those that stand here already, with a button that mends them."""
        lacking = lacking_cards(*self._shown).values() if self._shown else ()
        mended = {"stale-wording", *(f"missing-{param.kinds[0]}" for param in lacking)}
        findings = [finding for finding in findings if finding.code not in mended]
        if findings == self._findings:
            return
        self._findings = findings
        clear_layout(self._problems)
        for finding in findings:
            mark = QLabel()
            mark.setPixmap(severity_icon(finding.severity).pixmap(16, 16))
            words = label(say(finding.message), wrap=True)
            self._problems.addLayout(row(column(2, mark, None, spacing=0), (words, 1), spacing=6))

    def _stale_notice(self) -> QLayout:
        said = tr("The rules have changed since you wrote this. Is it still true?")
        keep = button(tr("It is still true"), partial(self.wording_settled.emit, True))
        drop = button(tr("Use the made wording"), partial(self.wording_settled.emit, False))
        return column(label(said, "warning", wrap=True), self._made, keep, drop, spacing=4)

    def _draw(self) -> None:
        if self._shown is None:
            return
        (card_set, definition), language = self._shown, self.language.currentData()
        lexicon = card_set.lexicon
        self.sentence.setText(lexicon.sentence(definition).text(language) or "—")
        made = lexicon.worded(definition).text(language)
        self._made.setText(tr("The rules say: {sentence}", sentence=made or "—"))
        clear_layout(self._statuses)
        for id in needed_by(lexicon, [definition.id])[1:]:
            if (status := lexicon.by_id.get(id)) and status.is_status:
                self._statuses.addLayout(row(self._link(card_set, status), None))
                words = lexicon.sentence(status).text(language)
                self._statuses.addWidget(label(words, "muted", wrap=True))
        drawing = None
        try:
            if found := example(card_set, definition):
                drawing = Typesetter(found.cards, self._assets, language).card(found.card).front
        except InputError as error:  # a value from another program's file
            self._users.setText(error.text())
        self.view.show_drawing(drawing)
        self.view.setVisible(drawing is not None)
        self._token.setPixmap(icon_in_set(self, card_set, definition.icon).pixmap(80, 80))
        self._token.setVisible(drawing is None)

    def _link(self, card_set: CardSet, status: Definition) -> QPushButton:
        made = button(say(status.label), partial(self.open_wanted.emit, status.id))
        made.setIcon(icon_in_set(self, card_set, status.icon))
        made.setAccessibleName(tr("Open the rules of {name}", name=status.label))
        return made


def naming(card_set: CardSet, definition: Definition) -> list[Wording]:
    """The names of the set's other definitions whose rules lead to this one."""
    others = (each for each in card_set.definitions if each.id != definition.id)
    return [d.label for d in others if definition.id in needed_by(card_set.lexicon, [d.id])]


def _whereabouts(card_set: CardSet, definition: Definition) -> str:
    if definition.is_status:
        if names := naming(card_set, definition):
            return tr("Used by: {names}", names=_some(names))
        return tr("The effect “give tokens” puts it on a piece.")
    if names := [card.title for card in cards_using(card_set, definition.name)]:
        return tr("On these cards: {names}", names=_some(names))
    for field, ability in in_house_rules(card_set):
        if ability.word == definition.name:
            return tr("In the house rule “{name}”.", name=field.label)
    return tr("No card has it yet.")


def _some(names: list[Wording]) -> Wording:
    return Listing(names[:USERS_NAMED] + [LocalText("…")] * (len(names) > USERS_NAMED))
