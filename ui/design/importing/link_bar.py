"""Reloads linked spreadsheets when they are saved, and says how the shown set's link stands."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cards.card_set import CardSet
from cards.exchange import Import, import_spreadsheet
from cards.messages import InputError, labelled, tr
from cards.model import Finding
from ui.design.importing.attempt import in_window
from ui.design.importing.links import Link, Links, Stamp, stamp_of
from ui.shell import (
    OpenProject,
    Task,
    button,
    colours,
    icon_label,
    label,
    plain_tip,
    row,
    set_role,
    show_error,
)

# Files are polled: spreadsheets save by replacing the file, which ends a watch on it.
POLL_MS = 500
# The warnings that the bar itself shows, since a save can cause them unawares.
_LOSSES = ("column-gone", "hidden-rows", "formula")


class LinkBar(QWidget):
    """It follows the links of all the project's sets, and shows only for a set that has one."""

    def __init__(self, opened: OpenProject) -> None:
        super().__init__()
        self._opened, self._set_id = opened, ""
        self._links: dict[str, Link] = {}
        self._seen: dict[str, Stamp | None] = {}
        self._failures: dict[str, tuple[Stamp | None, InputError]] = {}
        self._warnings: dict[str, tuple[Finding, ...]] = {}
        self._task: Task | None = None
        picture, self._words = icon_label("link", 16, colours().muted), label(wrap=True)
        self._why = button(tr("Show why"), self._explain, role="flat")
        reload = button(tr("Reload"), self._reload_shown, icon_name="refresh-cw", role="flat")
        unlink = button(tr("Unlink"), self._unlink, icon_name="link-off", role="flat")
        self.setLayout(row(picture, (self._words, 1), self._why, reload, unlink, margin=4))
        self.hide()
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        # An import says how it went, and may have made or ended a link.
        opened.notified.connect(self._read_links)
        self._read_links()

    def show_set(self, set_id: str) -> None:
        self._set_id = set_id
        self._show()

    def look(self) -> None:
        """Reloads a file that has changed and then stayed the same, so is not half written."""
        for set_id, link in self._links.items():
            stamp, seen = stamp_of(link.path), self._seen.get(set_id, link.stamp)
            self._seen[set_id] = stamp
            tried = self._failures[set_id][0] if set_id in self._failures else link.stamp
            if stamp == seen and stamp != tried:
                self._reload(set_id)

    def _read_links(self) -> None:
        links = Links(self._opened).all()
        self._failures = {
            id: failure
            for id, failure in self._failures.items()
            if links.get(id) == self._links.get(id)
        }
        self._links = links
        self._show()

    def _reload_shown(self) -> None:
        self._reload(self._set_id)

    def _reload(self, set_id: str) -> None:
        into, link = self._opened.find(set_id), self._links[set_id]
        if into is None or (self._task and self._task.running):
            return
        stamp = stamp_of(link.path)
        work = partial(import_spreadsheet, link.path, into, link.options, self._opened)
        done, failed = partial(self._store, into, link, stamp), partial(self._fail, set_id, stamp)
        self._task = Task(self, work, done, failed)

    def _store(self, into: CardSet, link: Link, stamp: Stamp | None, done: Import) -> None:
        if self._links.get(into.id) != link:
            return
        if self._opened.find(into.id) is not into:  # it was edited meanwhile
            self._reload(into.id)
            return
        name = link.path.name
        try:
            self._opened.edit(tr("Reload {file}", file=name), done.card_set, assets=done.assets)
        except InputError as error:
            self._fail(into.id, stamp, error)
            return
        self._failures.pop(into.id, None)
        self._warnings[into.id] = done.warnings
        Links(self._opened).put(into.id, link.after(done, stamp))
        self._opened.notify(labelled(name, done.summary).text())

    def _fail(self, set_id: str, stamp: Stamp | None, error: InputError) -> None:
        if link := self._links.get(set_id):
            self._failures[set_id] = stamp, error
            self._opened.notify(_not_reloaded(link))

    def _explain(self) -> None:
        show_error(self, self._failures[self._set_id][1])

    def _unlink(self) -> None:
        Links(self._opened).put(self._set_id, None)
        self._read_links()

    def _show(self) -> None:
        link, failed = self._links.get(self._set_id), self._set_id in self._failures
        if link:
            warnings = self._warnings.get(self._set_id, ())
            lost = "\n".join(in_window(each) for each in warnings if each.code in _LOSSES)
            following = tr("Reloads whenever {file} is saved.", file=link.path.name)
            self._words.setText(_not_reloaded(link) if failed else lost or following)
            tip = "\n".join((str(link.path), *(in_window(each) for each in warnings)))
            self._words.setToolTip(plain_tip(tip))
            set_role(self._words, "error" if failed else "warning" if lost else "muted")
        self._why.setVisible(failed)
        self.setVisible(link is not None)


def _not_reloaded(link: Link) -> str:
    return tr("{file} could not be reloaded, so the cards are as they were.", file=link.path.name)
