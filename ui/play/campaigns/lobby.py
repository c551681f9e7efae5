"""The project's campaigns, and the way into a game."""

from datetime import UTC, datetime

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QListWidget,
    QListWidgetItem,
    QStackedWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cards.campaign import Campaign
from cards.card_set import CardSet
from cards.games.spec import Offer
from cards.messages import InputError, LocalText, nmsg, say, tr
from cards.store import SessionRecord
from manager.campaign import new_campaign, quick_games, under_way
from ui.play.campaigns.campaign_dialog import CampaignDialog
from ui.play.campaigns.campaign_page import CampaignPage
from ui.play.campaigns.start_dialog import start_game
from ui.shell import (
    EmptyState,
    OpenProject,
    SetChooser,
    action,
    button,
    colours,
    column,
    confirm,
    label,
    panel,
    reported,
    row,
    set_role,
    spoken,
    tool_button,
)

ID = Qt.ItemDataRole.UserRole
DETAIL = Qt.ItemDataRole.AccessibleDescriptionRole
NEVER = datetime.min.replace(tzinfo=UTC)


class Lobby(QWidget):
    sitting_wanted = Signal(object)
    campaign_made = Signal(str)

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened = opened
        # Whether to choose a campaign afresh, and whether only to read the chosen one again.
        self._stale, self._edited = True, False
        self.play_now = action(
            self, tr("Play now"), self._play, icon_name="play", shortcut="Ctrl+G"
        )
        self.new_campaign = action(
            self, tr("New campaign…"), self._make_campaign, icon_name="plus", shortcut="Ctrl+N"
        )
        self._play_button = button(tr("Play now"), self._play, icon_name="play", role="primary")
        self.list = spoken(QListWidget(), tr("Campaigns"))
        self.list.setItemDelegate(_TwoLines(self.list))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFixedWidth(240)
        set_role(self.list, "plain")
        self.archived = QCheckBox(tr("Show archived"))
        self.page = CampaignPage(opened)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.page)
        advice = tr("To play, first make or import a set in Design.")
        self._empty = EmptyState("swords", tr("No campaigns yet"), advice)
        self._pages.addWidget(self._empty)
        self._begin = button(tr("Play now"), self._play, icon_name="play", role="primary")
        plan = button(tr("New campaign…"), self._make_campaign, icon_name="plus")
        self._unplayed = EmptyState(
            "swords", tr("No campaigns yet for this set"), "", self._begin, plan
        )
        self._pages.addWidget(self._unplayed)
        mend = button(tr("Remove what is damaged…"), self._remove_damaged, icon_name="trash")
        self._fault = EmptyState("circle-exclamation-point", tr("This cannot be read"), "", mend)
        self._pages.addWidget(self._fault)
        bar = row(
            *(SetChooser(opened), self._play_button, tool_button(self.new_campaign)),
            None,
            margin=8,
        )
        left = column(label(tr("Campaigns"), "section"), (self.list, 1), self.archived)
        body = row(left, (self._pages, 1), spacing=20, margin=16)
        self.setLayout(column(panel(bar, "bar"), (body, 1), spacing=0))
        self.setFocusProxy(self.list)
        self.list.currentRowChanged.connect(self._chosen)
        self.list.itemActivated.connect(self._activate)
        self.archived.clicked.connect(self._refill)
        self.page.sitting_wanted.connect(self.sitting_wanted)
        self.page.edited.connect(self.refresh)
        opened.current_changed.connect(self._follow_set)
        opened.sets_changed.connect(self._refill)
        opened.changed.connect(self._follow_story)
        self._offer()

    def refresh(self, chosen: str | None = None) -> None:
        """Reads the campaigns again, and shows `chosen` or else the one that was shown."""
        # The set may have been changed elsewhere since that one was shown.
        item = None if self._stale else self.list.currentItem()
        self._stale = False
        self._fill(chosen or (item.data(ID) if item else None))

    def commit(self) -> None:
        self.page.commit()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._fill(None)
        elif self._edited:
            self.refresh()
        self._stale = self._edited = False

    def _playable(self) -> CardSet | None:
        current = self._opened.current
        return current if current and current.offers(Offer.PLAY) else None

    def _offer(self) -> None:
        for each in (self.play_now, self.new_campaign, self._play_button):
            each.setEnabled(self._playable() is not None)

    def _follow_set(self) -> None:
        self._offer()
        shown, current = self.page.campaign, self._opened.current
        if not self.isVisible():
            self._stale = True
        elif not (shown and current and shown.set_id == current.id):
            self._fill(None)

    def _follow_story(self) -> None:
        self._edited = True

    def _refill(self) -> None:
        if self.isVisible():
            self.refresh()
        else:
            self._stale = True

    def _fill(self, chosen: str | None) -> None:
        self.commit()
        try:
            every = self._opened.project.campaigns.all()
        except InputError as error:
            self.list.clear()
            self._show_fault(error)
            return
        records = {campaign.id: self._readable_sessions(campaign) for campaign in every}
        shown = [c for c in every if self.archived.isChecked() or not c.archived]
        self.archived.setVisible(any(campaign.archived for campaign in every))
        if all(campaign.id != chosen for campaign in shown):
            chosen = self._likeliest(shown, records)
        with QSignalBlocker(self.list):
            self.list.clear()
            # Unless told that none is current, Qt picks the first row on getting the keyboard.
            self.list.setCurrentIndex(QModelIndex())
            for campaign in shown:
                item = QListWidgetItem(say(campaign.name), self.list)
                item.setData(ID, campaign.id)
                item.setData(DETAIL, self._detail(campaign, records[campaign.id]))
                if campaign.id == chosen:
                    self.list.setCurrentItem(item)
        self._show_chosen()

    def _readable_sessions(self, campaign: Campaign) -> list[SessionRecord]:
        """A damaged campaign says so on its own page, and does not hide the others."""
        try:
            return self._opened.project.sessions.of(campaign.id)
        except InputError:
            return []

    def _likeliest(
        self, campaigns: list[Campaign], records: dict[str, list[SessionRecord]]
    ) -> str | None:
        """The campaign played last: of the current set, unless that cannot be played."""
        current = self._playable()
        own = [each.id for each in campaigns if not current or each.set_id == current.id]

        def played(id: str) -> datetime:
            return max((record.played_at for record in records[id]), default=NEVER)

        return max(own, key=played, default=None)

    def _detail(self, campaign: Campaign, records: list[SessionRecord]) -> str:
        card_set = self._opened.find(campaign.set_id)
        if campaign.archived:
            state = tr("Archived")
        elif under_way(records):
            state = tr("Under way")
        else:
            state = say(nmsg("{n} session", "{n} sessions", len(records)))
        return f"{card_set.name} · {state}" if card_set else state

    def _chosen(self) -> None:
        """The campaign's set becomes the current one, so that Play now starts the same game."""
        self._show_chosen()
        if self.page.campaign:
            self._opened.select(self.page.campaign.set_id)

    def _show_chosen(self) -> None:
        item = self.list.currentItem()
        try:
            self.page.show_campaign(item.data(ID) if item else None)
        except InputError as error:
            self._show_fault(error)
        else:
            self._turn_to(self.page if item else self._invitation())

    def _invitation(self) -> QWidget:
        card_set = self._playable()
        if card_set is None:
            return self._empty
        self._unplayed.body.setText(
            tr(
                "Play “{name}” at once, or start a campaign to keep a group's story.",
                name=card_set.name,
            )
        )
        return self._unplayed

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(self._begin if page is self._unplayed else self.list)

    def _show_fault(self, error: InputError) -> None:
        self._fault.body.setText(error.text())
        self._turn_to(self._fault)

    def _remove_damaged(self) -> None:
        question = tr(
            "Remove the sessions and campaigns that cannot be read? All else stays, "
            "and a backup is made first."
        )
        if confirm(self, question, tr("Remove"), danger=True):
            with reported(self):
                self._opened.project.campaigns.delete_damaged()
            self.refresh()

    def _activate(self) -> None:
        if self.page.isVisible():
            self.page.go.click()

    def _play(self) -> None:
        if card_set := self._playable():
            with reported(self):
                campaign = quick_games(self._opened.project, card_set)
                if open_game := start_game(self, self._opened, campaign, None):
                    self.sitting_wanted.emit(open_game)

    def _make_campaign(self) -> None:
        if card_set := self._playable():
            campaign = new_campaign(card_set, LocalText(""))
            if CampaignDialog(self, self._opened, campaign, new=True).run():
                self.campaign_made.emit(campaign.id)


class _TwoLines(QStyledItemDelegate):
    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(200, 54)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        look, box, state = colours(), option.rect.adjusted(1, 1, -1, -2), option.state  # type: ignore[attr-defined]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            focused = state & QStyle.StateFlag.State_HasFocus
            selected = state & QStyle.StateFlag.State_Selected
            painter.setPen(QColor(look.accent) if focused else QColor(Qt.GlobalColor.transparent))
            painter.setBrush(QColor(look.selection if selected else look.hover))
            painter.drawRoundedRect(box, 7, 7)
        font = QFont(painter.font())
        for top, text, colour in (
            (6, index.data(), look.text),
            (26, index.data(DETAIL), look.muted),
        ):
            font.setBold(colour == look.text)
            font.setPixelSize(14 if font.bold() else 12)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            line = QRect(box.left() + 10, box.top() + top, box.width() - 20, 20)
            fitted = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, line.width()
            )
            painter.drawText(
                line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted
            )
        painter.restore()
