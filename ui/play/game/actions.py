"""The commands of a game on the table, for its tool bar and its menu."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from cards.games.spec import Offer
from cards.messages import pmsg, say, tr
from manager.campaign import Session
from ui.shell import action, remember, remembered


class GameActions(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.back = self._made(say(pmsg("leave a page", "Back")), "arrow-left", "Alt+Left")
        self.hint = self._made(tr("Hint"), "lightbulb", "?")
        self.correct = self._switch(tr("Corrections"), "pencil", "Ctrl+K")
        self.note = self._made(tr("Pin a note…"), "pin", "Ctrl+M")
        self.latest = self._made(tr("Use the latest cards"), "refresh-cw")
        self.timeline = self._switch(tr("Timeline"), "rotate-ccw-clock", "Ctrl+T")
        self.scenario = self._made(tr("Save as a scenario…"), "file-code")
        self.report = self._made(tr("Save the report…"), "file-text")
        self.real_dice = self._switch(tr("Real dice"), "dices", "Ctrl+D")
        self.real_cards = self._switch(tr("Real cards"), "layers", "Ctrl+Shift+D")
        self.tv = self._switch(tr("Players' view"), "tv", "F8")
        self.log = self._setting(tr("Log"), "play/log", "Ctrl+L")
        self.animated = self._setting(tr("Animations"), "play/animated")
        self.moments = self._setting(tr("Big moments"), "play/moments")
        self.explain = self._made(tr("Explain the screen again"))
        # In a menu an icon would stand in the place of the tick.
        for switch in (self.correct, self.timeline, self.real_dice, self.real_cards, self.tv):
            switch.setIconVisibleInMenu(False)

    def fill(self, menu: QMenu) -> QMenu:
        for group in (
            (self.hint, self.correct, self.note, self.latest),
            (self.real_dice, self.real_cards),
            (self.timeline, self.scenario, self.report),
            (self.tv, self.log, self.animated, self.moments, self.explain),
            (self.back,),
        ):
            menu.addSeparator()
            menu.addActions(group)
        return menu

    def follow(self, session: Session | None) -> None:
        """Enables what can be done with `session`."""
        playing = session is not None and not session.watching
        for each in (self.back, self.note, self.timeline, self.scenario, self.report):
            each.setEnabled(session is not None)
        for each in (self.correct, self.latest, self.real_dice, self.real_cards, self.explain):
            each.setEnabled(playing)
        # After a chapter it is the party that is corrected, at the camp.
        self.correct.setEnabled(playing and not (session and session.camp))
        self.timeline.setChecked(session is not None and session.watching)
        question = session.asked.question() if session else None
        self.hint.setEnabled(playing and question is not None and not question.chance)
        self.hint.setVisible(session is None or session.cards.offers(Offer.BOT))
        for each in (self.correct, self.real_cards):
            each.setVisible(session is None or session.cards.offers(Offer.REFEREE))
        if session:
            self.real_dice.setChecked(session.record.real_dice)
            self.real_cards.setChecked(session.record.real_cards)

    def _made(self, text: str, icon_name: str = "", shortcut: str | None = None) -> QAction:
        return action(self, text, icon_name=icon_name, shortcut=shortcut)

    def _switch(self, text: str, icon_name: str, shortcut: str | None) -> QAction:
        made = self._made(text, icon_name, shortcut)
        made.setCheckable(True)
        return made

    def _setting(self, text: str, key: str, shortcut: str | None = None) -> QAction:
        made = self._switch(text, "", shortcut)
        made.setChecked(remembered(key, True))
        made.toggled.connect(lambda on: remember(key, on))
        return made
