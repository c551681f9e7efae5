"""What follows a chapter's game: its ending, the camp's offers, the way on, and the party."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QPushButton, QWidget

from cards.abilities.wording import in_a_row
from cards.chapters import card_title
from cards.chronicle import ability_name, change_words, skill_name
from cards.messages import Wording, labelled, msg, say, tr
from cards.story import Reward
from cards.story_words import (
    ability_icon,
    ability_sentence,
    card_icon_name,
    gear_summary,
    reward_words,
)
from manager.campaign import Camp, Offer, Playthrough
from ui.play.game.story_views import prose, show_at_once
from ui.play.party.corrections import Sheet
from ui.play.party.members import GOLD_ICON, SCAR_ICON, MemberPanel, Purse, picture, wrapped
from ui.screens.controller import GameTable
from ui.shell import (
    button,
    clear_layout,
    colours,
    column,
    icon_label,
    label,
    no_mnemonic,
    panel,
    plain_tip,
    row,
    scrolling,
    set_role,
)

PARTY_WIDTH, REFUSAL_HEIGHT = 270, 44
_HEADINGS = {
    "reward": msg("Choose one reward"),
    "learn": msg("Learn an ability"),
    "buy": msg("Shop"),
    "mend": msg("Mend a scar"),
    "choose": msg("Which way does the party go?"),
}
_VERBS = {"reward": msg("Take"), "learn": msg("Learn"), "buy": msg("Buy"), "mend": msg("Mend")}


class CampView(QWidget):
    # The camp is closed, and the table wants to play on.
    onward = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._table: GameTable | None = None
        self._stage = ""
        self._answering: dict[str, QPushButton] = {}
        self.title = label(role="title", wrap=True)
        self._offers, self._party, self._purse = column(spacing=10), column(), column()
        self._scroll = scrolling(column(self._offers, None))
        party = scrolling(column(self._party, None))
        party.setFixedWidth(PARTY_WIDTH)
        for area in (self._scroll, party):
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.prompt = label(role="muted", wrap=True)
        self.go = button("", self._go)
        self.go.setMinimumWidth(150)
        top = row(icon_label("tent", 30, colours().accent), (self.title, 1))
        left = column(top, (self._scroll, 1), row((self.prompt, 1), self.go))
        self.setLayout(row((left, 1), column(self._purse, (party, 1)), spacing=14))
        self.hide()

    def follow(self, table: GameTable | None) -> None:
        """With no table, it is put away."""
        self._table, camp = table, table.session.camp if table else None
        self.setVisible(camp is not None)
        if not (table and camp):
            self._stage = ""
            return
        focused = next((key for key, each in self._answering.items() if each.hasFocus()), "")
        scrolled, question = self._scroll.verticalScrollBar().value(), camp.question()
        before, self._stage = self._stage, question.topic if question else "closed"
        self._answering = {}
        for layout in (self._offers, self._party, self._purse):
            clear_layout(layout)
        offers, found = camp.offers(), Playthrough.at(camp.cards, camp.story, camp.progress)
        self._add_text(camp, found)
        self._add_offers(camp, offers)
        self._add_party(Sheet(camp.cards, camp.story, camp.progress, table.correct), offers)
        done = next((offer.label for offer in offers if offer.kind == "done"), None)
        self.go.setText(say(done or _onward(found)))
        self.go.setEnabled(bool(done) or not question)
        set_role(self.go, "primary" if self._stage in ("camp", "closed") else None)
        self.prompt.setText(say(camp.prompt()))
        for layout in (self._offers, self._party, self._purse):
            show_at_once(layout)
        self._scroll.verticalScrollBar().setValue(scrolled if before == self._stage else 0)
        able = {key: each for key, each in self._answering.items() if each.isEnabled()}
        first = self.go if self._stage in ("camp", "closed") else next(iter(able.values()), self.go)
        self.setFocusProxy(able.get(focused, first))

    def _go(self) -> None:
        if self._table and self._stage != "closed":
            self._table.act("done")
        else:
            self.onward.emit()

    def _add_text(self, camp: Camp, found: Playthrough) -> None:
        chapter, visit, ending = camp.chapter, camp.progress.visits[-1], found.course.ending
        over = ending if self._stage == "closed" else None
        self.title.setText(say(over.title if over else chapter.title))
        texts = [chapter.ending if visit.won else chapter.defeat, *([over.text] if over else [])]
        for text in filter(say, texts):
            self._offers.addWidget(panel(column(prose(text, 16), margin=14), "sunken"))
        if self._stage != "closed":
            return
        self._offers.addWidget(label(tr("The party's record"), "heading"))
        party = camp.progress.party
        lines = (say(change_words(camp.cards, camp.story, party, each)) for each in visit.changes)
        self._offers.addWidget(wrapped("\n".join(lines) or tr("Nothing has changed.")))
        if found.course.open:
            self._offers.addWidget(label(tr("Open chapters"), "heading"))
            self._offers.addWidget(wrapped("\n".join(say(c.title) for c in found.course.open)))

    def _add_offers(self, camp: Camp, offers: Sequence[Offer]) -> None:
        for kind, listed in groupby(offers, lambda offer: offer.kind):
            if kind not in _HEADINGS:
                continue
            self._offers.addWidget(label(say(_HEADINGS[kind]), "heading"))
            grid, across = QGridLayout(), 1 if kind == "choose" else 2
            grid.setSpacing(8)
            for place, (key, alike) in enumerate(groupby(listed, _thing)):
                grid.addWidget(self._tile(camp, key, list(alike)), *divmod(place, across))
            for place in range(across):
                grid.setColumnStretch(place, 1)
            self._offers.addLayout(grid)

    def _tile(self, camp: Camp, key: str, offers: Sequence[Offer]) -> QWidget:
        """One thing, with a button that takes it or that asks for whom."""
        first, cards = offers[0], camp.cards
        made = self._answering[key] = button(_verb(first))
        made.setAccessibleDescription(say(first.label))
        if len(offers) == 1:
            made.clicked.connect(partial(self._act, first.answer))
        else:
            members = camp.progress.party.members
            names = [
                members[o.member].player or card_title(cards, members[o.member].hero)
                for o in offers
            ]
            made.setMenu(self._menu(made, offers, names))
        refusal = first.refusal if all(offer.refusal for offer in offers) else None
        made.setEnabled(refusal is None)
        # Its room is kept, so that no button moves when a purchase refuses another.
        why = wrapped(refusal or "", "muted")
        why.setStyleSheet("font-size: 11px")
        why.setFixedHeight(REFUSAL_HEIGHT)
        why.setToolTip(plain_tip(why.text()))
        if first.kind == "choose":
            mark = icon_label("signpost", 26, colours().accent)
            return panel(row(mark, (wrapped(first.label, "heading"), 1), made, margin=12))
        icon, name, does = _look(camp, first)
        words = column(wrapped(name, "heading"), wrapped(does, "muted"), None, spacing=2)
        mark = picture(icon, 36, colours().muted if refusal else colours().accent)
        return panel(
            column((row(column(mark, None), (words, 1)), 1), row((why, 1), made), margin=10)
        )

    def _menu(
        self, parent: QWidget, offers: Sequence[Offer], names: Sequence[Wording | str]
    ) -> QMenu:
        menu = QMenu(parent)
        for offer, name in zip(offers, names, strict=True):
            words = labelled(name, offer.refusal) if offer.refusal else name
            entry = menu.addAction(no_mnemonic(say(words)), partial(self._act, offer.answer))
            entry.setEnabled(offer.refusal is None)
        return menu

    def _add_party(self, sheet: Sheet, offers: Sequence[Offer]) -> None:
        self._purse.addWidget(Purse(sheet))
        for place in sheet.progress.party.active:
            self._party.addWidget(hero := MemberPanel(sheet, place, brief=True))
            own = [o for o in offers if o.kind in ("give", "drop") and _giver(o) == place]
            if own:
                hero.body.addLayout(self._handover(own))

    def _handover(self, offers: Sequence[Offer]) -> QLayout:
        made = button(tr("Give or discard"), role="quiet")
        made.setMenu(self._menu(made, offers, [offer.label for offer in offers]))
        return row(made, None)

    def _act(self, answer: str) -> None:
        if self._table:
            self._table.act(answer)


def _thing(offer: Offer) -> str:
    """The same for each hero whom one thing is offered to. A scar is one hero's own."""
    return offer.answer if offer.kind == "mend" else " ".join(offer.answer.split()[:2])


def _giver(offer: Offer) -> int:
    return int(offer.answer.split()[2]) - 1


def _verb(offer: Offer) -> str:
    verb = _VERBS.get(offer.kind, msg("Go this way"))
    return tr("{offer} ({n} gold)", offer=verb, n=offer.price) if offer.price else say(verb)


def _look(camp: Camp, offer: Offer) -> tuple[str, Wording, Wording]:
    """Its icon, its name, and what it does."""
    cards = camp.cards
    does = in_a_row(
        [gear_summary(cards, offer.card)] * bool(offer.card)
        + [ability_sentence(cards, offer.ability)] * bool(offer.ability)
    )
    if offer.kind == "mend":
        member = camp.progress.party.members[offer.member]
        scars = [ability_name(cards, each) for each in member.scars]
        scars += (skill_name(cards, member.hero, each) for each in member.lost_skills)
        scar = scars[int(offer.answer.split()[1]) - 1]
        return SCAR_ICON, labelled(member.player or card_title(cards, member.hero), scar), does
    if offer.kind == "learn":
        return ability_icon(cards, offer.ability), ability_name(cards, offer.ability), does
    icon = card_icon_name(cards, offer.card) or ability_icon(cards, offer.ability) or GOLD_ICON
    return icon, reward_words(cards, Reward(offer.gold, offer.card, offer.ability)), does


def _onward(found: Playthrough) -> str:
    opened = [chapter.id for chapter in found.course.open]
    if opened == [found.progress.visits[-1].chapter]:
        return tr("Try again")
    return tr("Next chapter") if len(opened) == 1 else tr("To the map")
