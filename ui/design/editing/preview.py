"""The selected card as it prints, following each keystroke."""

from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QComboBox, QFrame, QSizePolicy

from cards.card_set import CardSet
from cards.layout import Layout, PrintedCard, Typesetter, layouts
from cards.messages import InputError, say, tr
from cards.model import Assets, Card, Severity, split_language
from ui.design.art.actions import accept_copy, holds_picture
from ui.design.listing import reading_language
from ui.drawing import CardView
from ui.forms import language_name
from ui.shell import action, column, label, plain_tip, row, set_role, tool_button

_BACK_FIELDS = ("back", "back_art")


class Preview(QFrame):
    # The field that a picture is for, and what was dropped.
    dropped = Signal(str, object)

    def __init__(self, assets: Assets, try_card: QAction) -> None:
        super().__init__()
        self.setProperty("role", "sunken")
        self._assets = assets
        self._shown: tuple[CardSet, Card] | None = None
        self._languages: tuple[str, ...] = ()
        self._typesetter, self._language = Typesetter(CardSet("")), ""
        self.view = CardView()
        self.view.setAccessibleName(tr("Preview"))
        self.flip = action(self, tr("Back of the card"), self._draw, icon_name="repeat-2")
        self.flip.setIconText(tr("Back"))
        self.shared = action(self, tr("On the nine cards"), self._find_side, icon_name="rows-3")
        for toggle in (self.flip, self.shared):
            toggle.setCheckable(True)
        self.language = QComboBox()
        self.language.setAccessibleName(tr("Language of the preview"))
        self.language.activated.connect(self._draw)
        self.fault = label(role="warning", wrap=True)
        self.fault.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.fault.setMinimumWidth(136)
        self._shared_button, self._try_button = tool_button(self.shared), tool_button(try_card)
        self._try = try_card
        side = column(
            *(self.language, tool_button(self.flip), self._shared_button),
            *((self.fault, 1), self._try_button),
            spacing=4,
        )
        self.setLayout(row((self.view, 1), side, spacing=6, margin=8))
        self.setAcceptDrops(True)
        self.view.clicked.connect(self.flip.trigger)

    def show_card(self, card_set: CardSet, card: Card) -> None:
        """The card may be a draft, which differs from the set's."""
        if card_set.languages != self._languages:
            self._languages = card_set.languages
            self.language.clear()
            for code in card_set.languages:
                self.language.addItem(language_name(code), code)
            self.language.setCurrentIndex(self.language.findData(reading_language(card_set)))
            self.language.setVisible(len(card_set.languages) > 1)
        another = self._shown is None or self._shown[1].id != card.id
        self._shown = card_set, card
        self._shared_button.setVisible(Layout.NINE in layouts(card_set))
        self._try_button.setVisible(self._try.isVisible())
        if another and self.shared.isChecked():
            self._find_side()
        else:
            self._draw()

    def follow(self, key: str) -> None:
        """Turns to the language and the side on which a field shows. It does not draw."""
        if self._shown is None:
            return
        card_set, card = self._shown
        name, language = split_language(key)
        if any(f.name == name and f.translatable for f in card_set.fields(card.kind)):
            self.language.setCurrentIndex(self.language.findData(language or card_set.language))
        if name in ("front", "art", *_BACK_FIELDS):
            self.flip.setChecked(name in _BACK_FIELDS)

    def show_printing(self, layout: Layout | None, language: str | None, field: str) -> None:
        self.follow(field)
        if language:
            self.language.setCurrentIndex(self.language.findData(language))
        if layout:
            self.shared.setChecked(layout is Layout.NINE)
        self._find_side()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(holds_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        accept_copy(event)
        self.dropped.emit("back_art" if self.flip.isChecked() else "art", event.mimeData())

    def _printed(self, card_set: CardSet, card: Card) -> PrintedCard:
        language = self.language.currentData()
        if self.shared.isChecked() and Layout.NINE in layouts(card_set):
            typesetter = Typesetter(card_set.with_cards([card]), self._assets, language)
            for printed in typesetter.each(Layout.NINE, {card.id}):
                return printed
        # While a card is typed its set stays the same, and only the changed part is set again.
        if self._typesetter.card_set is not card_set or language != self._language:
            self._typesetter = Typesetter(card_set, self._assets, language)
            self._language = language
        return self._typesetter.card(card)

    def _find_side(self) -> None:
        """A shared card has rows on both sides."""
        if self._shown is None:
            return
        with suppress(InputError):
            printed = self._printed(*self._shown)
            name = self._shown[1].text("name", self.language.currentData())
            if printed.back and (name in printed.front.text) != (name in printed.back.text):
                self.flip.setChecked(name in printed.back.text)
        self._draw()

    def _draw(self) -> None:
        if self._shown is None:
            return
        try:
            printed = self._printed(*self._shown)
        except InputError as error:  # a value from another program's file, which the form can mend
            self.view.show_drawing(None)
            self.fault.setText(error.text())
            return
        self.flip.setEnabled(printed.back is not None)
        self.view.show_drawing((printed.back if self.flip.isChecked() else None) or printed.front)
        faults = sorted(printed.findings, key=lambda f: f.severity is not Severity.ERROR)
        self.fault.setText(say(faults[0].message) if faults else "")
        self.fault.setToolTip(plain_tip("\n".join(say(fault.message) for fault in faults)))
        if faults:
            set_role(self.fault, faults[0].severity.value)
