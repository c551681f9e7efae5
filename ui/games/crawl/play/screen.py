"""The crawl on the table."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QStackedWidget, QWidget

from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.messages import Wording, msg, say, tr
from manager.engine import Event, Question
from manager.games.crawl import At, as_crawl, at_square, forecast, printed_square, title
from manager.games.crawl.rules.events import Drawn, HeroChosen
from ui.games.crawl.play import hero_panel, notes, pointing
from ui.games.crawl.play.action_bar import ActionBar
from ui.games.crawl.play.board_view import BoardView, Marks
from ui.games.crawl.play.card_pictures import CardPictures
from ui.games.crawl.play.choices import TOPICS, Spread, offers
from ui.games.crawl.play.controls import Controls
from ui.games.crawl.play.corrections import Corrections, Hand
from ui.games.crawl.play.floor_picture import dealt_drawing
from ui.games.crawl.play.moments import lessons, moments
from ui.games.crawl.play.side_panel import Side
from ui.games.crawl.play.threats import Threats
from ui.screens.controller import GameTable
from ui.screens.moments import Lesson, Moment
from ui.screens.powers import rule_of, short_question
from ui.screens.screen import GameScreen, View
from ui.shell import (
    action,
    button,
    column,
    label,
    no_mnemonic,
    plain_tip,
    popup_menu,
    remember,
    remembered,
    row,
    set_role,
)

Key, Align = Qt.Key, Qt.AlignmentFlag
_ARROWS = {Key.Key_Up: "n", Key.Key_Right: "e", Key.Key_Down: "s", Key.Key_Left: "w"}
_COMMANDS = {
    Key.Key_A: "attack",
    Key.Key_F: "fireball",
    Key.Key_H: "heal",
    Key.Key_R: "drink red",
    Key.Key_B: "drink blue",
    Key.Key_W: "wait",
    Key.Key_Space: "use",
}
_NOT_OURS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class CrawlScreen(GameScreen):
    def __init__(self, table: GameTable, view: View) -> None:
        super().__init__(table, view)
        self._live = view is View.PLAY
        self._faces = faces = CardPictures(table.typesetter(), table.assets)
        self.threatened = Threats(self)
        self.controls, self.hand = Controls(table, self), Hand(table, self)
        self.board, self.spread = BoardView(faces), Spread(live=self._live)
        self.side, self.actions_bar = Side(faces), ActionBar(faces, self.controls.game.state)
        self.floor = label(role="badge")
        if view is View.TV:
            self.floor.setStyleSheet("font-size: 20px")
        self.prompt = label(role="large" if view is View.TV else "heading")
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.threats = QCheckBox(tr("Threats"))
        self.threats.setToolTip(
            plain_tip(tr("Mark the squares where the hero would be attacked (T)"))
        )
        self.threats.setChecked(bool(remembered("crawl/threats", True)))
        self.threats.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.done = button(tr("Leave the shop"), lambda: table.act("done"), role="primary")
        self.deal = button(tr("Leave it to the app"), self._deal, icon_name="shuffle")
        for way_out in (self.done, self.deal):
            way_out.setToolTip(plain_tip(f"{way_out.text()} (Esc)"))
            way_out.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.explanation = label(wrap=True)
        lines = 3 if table.cards.lexicon.has_own_rules else 2
        self.explanation.setFixedHeight(lines * self.explanation.fontMetrics().lineSpacing() + 6)
        self.explanation.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.yes = button("", lambda: table.act("yes"), role="primary")
        self.no = button("", lambda: table.act("no"))
        for made in (self.yes, self.no):
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._stage = QStackedWidget()
        for page in (self.board, self.spread):
            self._stage.addWidget(page)
        heading = row(self.floor, (self.prompt, 1), self.threats, self.done, self.deal, spacing=16)
        under = row((self.explanation, 1), self.yes, self.no)
        middle = column(heading, (self._stage, 1), under, self.actions_bar, spacing=4)
        self.setLayout(row((middle, 1), self.side, spacing=10))
        self.side.set_width(hero_panel.WIDTH)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._connect()

    def _connect(self) -> None:
        self.controls.changed.connect(self._show_pointing)
        self.hand.changed.connect(self._show_pointing)
        self.spread.pointed.connect(self._show_offered_rules)
        self.threatened.advanced.connect(self.board.update)
        self.hand.square_wanted.connect(self.setFocus)
        self.threats.toggled.connect(self._switch_threats)
        if self.view is not View.TV:
            self.board.pointed.connect(self.controls.point_at)
            self.side.pointed.connect(self.controls.point_at)
        if self._live:
            self.board.clicked.connect(self._click)
            self.board.dragged.connect(self._drag)
            self.board.menu_wanted.connect(self._open_menu)
            self.spread.chosen.connect(self.table.act)
            self.actions_bar.pressed.connect(self.controls.command)
            self.actions_bar.pointed.connect(self.controls.consider)

    def answers(self, question: Question) -> bool:
        return question.topic != "roll"

    def asking(self) -> str:
        """An ability's rule stands under the board."""
        game = self.controls.game
        return short_question(game.state, game.step) or super().asking()

    def narrate(self, event: Event, cards: CardSet) -> Wording | None:
        if isinstance(event, HeroChosen) and (player := "".join(self.table.players[:1])):
            return msg("{player} plays {hero}.", player=player, hero=title(cards, event.card))
        return event.sentence(cards)

    def moments(self, events: Sequence[Event]) -> Iterable[Moment]:
        return moments(self.controls.game, events)

    def lessons(self) -> Iterable[Lesson]:
        return lessons(self.controls.game, self.controls.topic, bool(self.threatened.found))

    def cards_in_play(self) -> Sequence[str]:
        state = as_crawl(self.table.game).state
        ids = [self.side.card_id, state.hero.card, *state.hero.items]
        if self.controls.topic in ("free", "shop"):
            ids += [item.id for item in state.shop]
        if state.on_floor:
            ids += [*(m.card.id for m in state.monsters), *(laid.card for laid in state.layout)]
            squares = state.catalog.terrain.items()
            ids += [kind.card for symbol, kind in squares if state.board.find(symbol)]
        ids += [e.card or "" for e in self.table.last_events if isinstance(e, Drawn)]
        return [card for card in dict.fromkeys(ids) if card in self.table.cards.by_id]

    def corrections(self) -> QWidget:
        return Corrections(self.table, self._faces, self.hand)

    def show_position(self, events: Sequence[Event]) -> None:
        game, topic = self.controls.game, self.controls.topic
        state, choosing, tv = game.state, topic in TOPICS, self.view is View.TV
        self.controls.position_changed()
        self.hand.drop()
        self.floor.setText(
            tr("Floor {floor} of {floors}", floor=state.floor, floors=state.catalog.rules.floors)
        )
        self.floor.setVisible(topic not in ("hero", "free"))
        self.done.setVisible(self._live and topic == "shop")
        self.threats.setVisible(bool(topic) and not (choosing or tv))
        self.deal.setVisible(self._live and topic == "lay")
        offered = offers(game, self._faces, topic) if choosing else ()
        self.explanation.setVisible(any(o.rules for o in offered) if choosing else not tv)
        for made, answer, key in ((self.yes, "yes", "Y"), (self.no, "no", "N")):
            made.setVisible(self._live and topic == "choice")
            if topic == "choice":
                made.setText(no_mnemonic(f"{say(game.label(answer))} ({key})"))
        self.actions_bar.setVisible(self._live and bool(topic) and not choosing)
        self.side.setVisible(bool(state.hero.card))
        self.side.show_state(state)
        self._stage.setCurrentWidget(self.spread if choosing else self.board)
        self.spread.show_offers(offered)
        self.board.show_state(state, events if self.table.animated else ())
        self._find_threats()

    def _find_threats(self) -> None:
        self.threatened.follow(self.controls.game.state, self.threats.isChecked())
        self._show_pointing()

    def _switch_threats(self, shown: bool) -> None:
        remember("crawl/threats", shown)
        self._find_threats()

    def _show_pointing(self) -> None:
        controls, marks = self.controls, Marks(threats=self.threatened.found)
        game = controls.game
        sentences = (
            pointing.explain(controls, marks) if game.state.on_floor and controls.topic else []
        )
        if self.table.correcting:
            marks.route, marks.asked = (), list(filter(None, [self.hand.held or self.hand.square]))
        self.board.show_marks(marks)
        self._explain(self._rule_in_hand() or say(in_a_row(sentences)))
        self.prompt.setText(self._prompt())
        self._show_subject()
        if self._live and game.state.on_floor:
            targets = {v: found[0] for v in controls.aimed if (found := controls.targets(v))}
            self.actions_bar.offer(game, game.legal(), controls.powers, targets, controls.armed)

    def _show_subject(self) -> None:
        state, at = self.controls.game.state, self.controls.pointer
        piece, card = pointing.subject(self.controls)
        ground = notes.about_ground(state, self._faces, at) if at else []
        # Over an empty square with tokens, a monster's notes would be taken for the square's.
        own = state.hero.card and not (ground and at and state.is_free(at))
        found = notes.about_piece(state, self._faces, piece) if own else []
        self.side.notes.show_notes(found + ground)
        self.side.show_card(card)
        if self.controls.topic == "lay":
            self.side.card.show_drawing(dealt_drawing(state, self._faces))

    def _show_offered_rules(self) -> None:
        self._explain(self.spread.rules)

    def _explain(self, words: str) -> None:
        line = self.explanation
        line.setText(words or self._advice())
        set_role(line, None if words else "muted")
        # Of a text that is too long, the start matters most.
        needed = line.fontMetrics().boundingRect(line.rect(), Qt.TextFlag.TextWordWrap, words)
        place = Align.AlignTop if needed.height() > line.height() else Align.AlignVCenter
        line.setAlignment(Align.AlignHCenter | place)

    def _rule_in_hand(self) -> str:
        game = self.controls.game
        if self.controls.topic in TOPICS:
            return self.spread.rules
        return rule_of(game.state, game.step.frame) if game.step.frame else ""

    def _advice(self) -> str:
        if self._live and self.controls.topic == "action" and not self.table.correcting:
            return tr(
                "Click a square or use the arrows to walk. "
                "Point at a monster, or press N, to see its plan."
            )
        return ""

    def _prompt(self) -> str:
        if self.hand.adding:
            return tr("Choose a square for {monster}.", monster=self._faces.name(self.hand.adding))
        if self._live and self.table.correcting and self.controls.topic == "action":
            return tr("Click a piece, then the square to put it on.")
        if self.controls.armed:
            return tr("Choose a target.")
        # The bar that asks for a real roll has the question already.
        if self._live and self.controls.topic == "roll":
            return ""
        return self.asking()

    def _deal(self) -> None:
        self.table.act(self.table.game.draw)

    def _click(self, at: At) -> None:
        if self.table.correcting:
            self.hand.click(at)
        else:
            self.controls.click(at)

    def _drag(self, start: At, to: At) -> None:
        if self.table.correcting:
            self.hand.drag(start, to)
        elif start == self.controls.game.state.hero.at or self.controls.topic == "place":
            self.controls.click(to)

    def _open_menu(self, at: At, where: QPoint) -> None:
        game, menu = self.controls.game, popup_menu(self)
        state, legal = game.state, game.legal()
        for answer in (at_square(verb, at) for verb in self.controls.aimed):
            if answer in legal:
                menu.addAction(
                    action(menu, say(game.label(answer)), partial(self.table.act, answer))
                )
        monster = state.monster_at(at)
        card = monster.card.id if monster else state.hero.card
        if state.is_free(at) and state.layout:
            card = printed_square(state.board, state.layout, at)[0].card
        words = tr("Pin a note to {card}…", card=self._faces.name(card))
        menu.addAction(action(menu, words, partial(self.table.pin_note, card)))
        menu.popup(where)

    def resizeEvent(self, event: QResizeEvent) -> None:
        share = 0.42 if self.view is View.TV else 0.36
        width = min(self.width() * 0.26, self.height() * share)
        self.side.set_width(max(hero_panel.WIDTH - 20, round(width)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ours = self.view is not View.TV and not event.modifiers() & _NOT_OURS
        handle = self._choosing_key if self.controls.topic in TOPICS else self._board_key
        if not (ours and handle(event)):
            super().keyPressEvent(event)

    def _choosing_key(self, event: QKeyEvent) -> bool:
        for way_out in (self.done, self.deal):
            if event.key() == Key.Key_Escape and not way_out.isHidden():
                way_out.click()
                return True
        return self._live and self.spread.handle_key(event)

    def _board_key(self, event: QKeyEvent) -> bool:
        key, controls = Key(event.key()), self.controls
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        letter = chr(key) if Key.Key_A <= key <= Key.Key_Z else ""
        if self._live and controls.topic == "choice" and letter in ("Y", "N"):
            if not event.isAutoRepeat():
                (self.yes if letter == "Y" else self.no).click()
        elif key in _ARROWS and (shifted or self.table.correcting or not self._live):
            controls.nudge_pointer(_ARROWS[key])
        elif key == Key.Key_N:
            controls.point_at_next_monster()
        elif key == Key.Key_T:
            self.threats.toggle()
        elif key == Key.Key_Escape:
            self.hand.drop()
            controls.cancel()
        elif not self._live:
            return False
        elif key in _ARROWS:
            # A held key walks down a corridor, but not on into a fight.
            if not event.isAutoRepeat() or forecast.uneventful(self.table.last_events):
                controls.step(_ARROWS[key])
        elif event.isAutoRepeat():
            return False
        elif key in (Key.Key_Return, Key.Key_Enter):
            self._click(controls.pointer or controls.game.state.hero.at)
        elif command := _COMMANDS.get(key) or self.actions_bar.verb_for(letter):
            controls.command(command)
        else:
            return False
        return True
