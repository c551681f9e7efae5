"""What can be done to the chosen elements."""

import atexit
import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from cards.layout import Box
from cards.layout.drawing.colours import PAPER
from cards.layout.library import find_template
from cards.layout.templates.properties import HOLDERS, TYPES, dump_template, read_template
from cards.layout.templates.sharing import carried_over
from cards.layout.templates.template import SAFE_MARGIN, Element, ElementType, Template
from cards.messages import pmsg, say, tr
from cards.model import Whole
from ui.design.templates import geometry, grouping
from ui.design.templates.draft import Draft
from ui.shell import action, reported

Keys = QKeySequence.StandardKey

TYPE_ICONS: dict[ElementType, str] = {
    "text": "type",
    "picture": "image",
    "icon": "sword",
    "shape": "shapes",
    "badge": "badge",
    "map": "map",
    "rows": "rows-3",
    "track": "grid-3x2",
    "group": "group",
}
_CLIPBOARD = "application/x-deckdelve-elements"


@atexit.register
def _release_clipboard() -> None:
    """Qt would delete copied elements after Python has gone, and crash."""
    if QGuiApplication.instance():
        clipboard = QGuiApplication.clipboard()
        if (held := clipboard.mimeData()) and held.hasFormat(_CLIPBOARD):
            clipboard.clear()


class Commands(QObject):
    def __init__(self, draft: Draft, page: QWidget) -> None:
        super().__init__(page)
        self._draft, self._page = draft, page
        self.add = {
            kind: action(self, say(name), partial(self._add, kind), icon_name=TYPE_ICONS[kind])
            for kind, name in TYPES.items()
            if kind != "group"
        }
        self.duplicate = action(
            self, tr("Duplicate"), self._duplicate, icon_name="copy-plus", shortcut="Ctrl+D"
        )
        self.delete = action(
            self, tr("Delete"), self._delete, icon_name="trash", shortcut=Keys.Delete
        )
        self.lock = action(self, tr("Lock"), self._lock, icon_name="lock", shortcut="Ctrl+L")
        self.lock.setCheckable(True)
        self.enter = action(
            self, tr("Edit the row"), self._enter, icon_name="rows-3", shortcut="Ctrl+E"
        )
        self.group = action(
            self, say(pmsg("verb", "Group")), self._group, icon_name="group", shortcut="Ctrl+G"
        )
        self.ungroup = action(
            self, tr("Ungroup"), self._ungroup, icon_name="ungroup", shortcut="Ctrl+Shift+G"
        )
        self.follow = action(self, tr("As in the base template"), self._follow)
        self.order = [
            action(
                self, text, partial(self._reorder, text, steps), icon_name=picture, shortcut=keys
            )
            for text, steps, picture, keys in (
                (tr("Bring forward"), 1, "arrow-up", "Ctrl+]"),
                (tr("Send backward"), -1, "arrow-down", "Ctrl+["),
                (tr("Bring to the front"), 999, "bring-to-front", "Ctrl+Shift+]"),
                (tr("Send to the back"), -999, "send-to-back", "Ctrl+Shift+["),
            )
        ]
        self.align = [
            action(
                self, text, partial(self._align, text, axis, share), icon_name=f"align-{picture}"
            )
            for text, axis, share, picture in (
                (tr("Align left"), 0, 0, "start-vertical"),
                (tr("Centre across"), 0, 0.5, "center-vertical"),
                (tr("Align right"), 0, 1, "end-vertical"),
                (tr("Align top"), 1, 0, "start-horizontal"),
                (tr("Centre down"), 1, 0.5, "center-horizontal"),
                (tr("Align bottom"), 1, 1, "end-horizontal"),
            )
        ]
        self.spread = [
            action(
                self,
                text,
                partial(self._spread, text, axis),
                icon_name=f"align-{picture}-space-between",
            )
            for text, axis, picture in (
                (tr("Space evenly across"), 0, "horizontal"),
                (tr("Space evenly down"), 1, "vertical"),
            )
        ]
        copy = action(self, tr("Copy"), self._copy, shortcut=Keys.Copy)
        paste = action(self, tr("Paste"), self._paste, shortcut=Keys.Paste)
        everything = action(self, tr("Select all"), self._select_all, shortcut=Keys.SelectAll)
        self._need_a_choice = [
            copy,
            self.duplicate,
            self.delete,
            self.lock,
            *self.order,
            *self.align,
        ]
        self._editing = [
            copy,
            paste,
            self.duplicate,
            self.delete,
            everything,
            self.lock,
            self.group,
            self.ungroup,
            self.follow,
            self.enter,
        ]
        self.align_menu = QMenu(page)
        self.align_menu.addActions([*self.align, *self.spread])
        draft.changed.connect(self._enable)
        self._enable()

    def offer_in(self, *widgets: QWidget) -> None:
        """As their context menu, and by their keys. A text box keeps those keys for itself."""
        line = QAction(self)
        line.setSeparator(True)
        for widget in widgets:
            widget.addActions([*self._editing, line, *self.order])
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for each in (*self._editing, *self.order):
            each.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def _enable(self) -> None:
        draft, chosen = self._draft, self._draft.chosen
        for each in self._need_a_choice:
            each.setEnabled(bool(chosen))
        for each in self.spread:
            each.setEnabled(len(chosen) > 2)
        self.lock.setChecked(bool(chosen) and all(element.locked for element in chosen))
        self.add["rows"].setEnabled(draft.inside is None)
        types = [element.type for element in chosen]
        going_in = tr("Edit the group") if types == ["group"] else tr("Edit the row")
        self.enter.setText(tr("Back to the card") if draft.holder else going_in)
        self.enter.setVisible(bool(draft.holder) or (len(types) == 1 and types[0] in HOLDERS))
        self.group.setEnabled(len(chosen) > 1 and not draft.holder)
        self.ungroup.setEnabled("group" in types)
        self.follow.setVisible(bool(draft.stored.base and chosen))

    def _group(self) -> None:
        """It takes the place of the topmost."""
        draft = self._draft
        draft.leaving.emit()
        kept = [e for index, e in enumerate(draft.elements) if index not in draft.selected]
        place = draft.selected[-1] + 1 - len(draft.selected)
        with reported(self._page):
            kept.insert(place, grouping.grouped(draft.chosen))
            draft.commit(self.group.text(), draft.with_elements(kept), select=[place])

    def _ungroup(self) -> None:
        draft = self._draft
        draft.leaving.emit()
        found = [
            (part, index in draft.selected)
            for index, element in enumerate(draft.elements)
            for part in (grouping.parted(element) if index in draft.selected else [element])
        ]
        select = [index for index, (_, is_chosen) in enumerate(found) if is_chosen]
        draft.commit(tr("Ungroup"), draft.with_elements([e for e, _ in found]), select=select)

    def _follow(self) -> None:
        draft = self._draft
        draft.leaving.emit()
        base = find_template(draft.latest, draft.stored.base).side(draft.side)
        if holder := draft.holder:
            base = next((e.children for e in base if e.key == holder.key), ())
        theirs = {element.key: element for element in base}
        draft.commit(
            self.follow.text(), draft.with_chosen(theirs.get(e.key, e) for e in draft.chosen)
        )

    def _add(self, kind: ElementType) -> None:
        self._draft.leaving.emit()
        self._insert(tr("Add an element"), [_new_element(kind, self._draft)])

    def _insert(self, label: str, new: Sequence[Element]) -> None:
        draft, count = self._draft, len(self._draft.elements)
        if draft.holder:
            new = [part for e in new if e.type != "rows" for part in grouping.parted(e)]
        new = [replace(e, locked=False, key="") for e in new]
        draft.commit(
            label,
            draft.with_elements([*draft.elements, *new]),
            select=range(count, count + len(new)),
        )

    def _duplicate(self) -> None:
        self._insert(tr("Duplicate"), [geometry.shifted(e, 2, 2) for e in self._draft.chosen])

    def _delete(self) -> None:
        draft = self._draft
        draft.leaving.emit()
        kept = [
            e for index, e in enumerate(draft.elements) if index not in draft.selected or e.locked
        ]
        if len(kept) == len(draft.elements):
            draft.opened.notify(tr("Unlock it first."))
        else:
            draft.commit(tr("Delete"), draft.with_elements(kept), select=())

    def _copy(self) -> None:
        draft, held = self._draft, QMimeData()
        copied = Template(tuple(draft.chosen), palette=draft.stored.palette)
        data = dump_template(replace(copied, styles=draft.stored.styles), draft.card_set.language)
        held.setData(_CLIPBOARD, json.dumps(data).encode())
        QGuiApplication.clipboard().setMimeData(held)

    def _paste(self) -> None:
        held = QGuiApplication.clipboard().mimeData()
        if held and held.hasFormat(_CLIPBOARD):
            copied = read_template(json.loads(bytes(held.data(_CLIPBOARD).data())))
            self._insert(tr("Paste"), carried_over(copied, self._draft.stored).front)

    def _select_all(self) -> None:
        self._draft.select(
            n for n, element in enumerate(self._draft.elements) if not element.locked
        )

    def _lock(self) -> None:
        draft, locked = self._draft, self.lock.isChecked()
        changed = draft.with_chosen(replace(element, locked=locked) for element in draft.chosen)
        draft.commit(tr("Lock") if locked else tr("Unlock"), changed)

    def _enter(self) -> None:
        self._draft.enter(None if self._draft.holder else self._draft.selected[0])

    def _reorder(self, label: str, steps: int) -> None:
        draft = self._draft

        def place(index: int) -> float:
            return index + steps * (len(draft.selected) + 0.5) if index in draft.selected else index

        reorder(draft, label, sorted(range(len(draft.elements)), key=place))

    def _align(self, label: str, axis: int, share: float) -> None:
        """Several line up with each other, and one alone with the card's safe zone."""
        draft = self._draft
        area = draft.area if draft.holder else draft.area.inset(SAFE_MARGIN)
        within = geometry.bounds(draft.chosen) if len(draft.chosen) > 1 else area
        self._place(label, geometry.aligned(draft.chosen, within, axis, share))

    def _spread(self, label: str, axis: int) -> None:
        self._place(label, geometry.spread(self._draft.chosen, axis))

    def _place(self, label: str, placed: Sequence[Element]) -> None:
        pairs = zip(self._draft.chosen, placed, strict=True)
        self._draft.commit(
            label, self._draft.with_chosen(old if old.locked else new for old, new in pairs)
        )


def reorder(draft: Draft, label: str, order: Sequence[int]) -> None:
    """`order` gives the elements' present places, from the lowest up."""
    draft.leaving.emit()
    select = [order.index(index) for index in draft.selected]
    draft.commit(
        label, draft.with_elements([draft.elements[index] for index in order]), select=select
    )


def _new_element(kind: ElementType, draft: Draft) -> Element:
    """One that shows something at once, in the middle of the card."""
    fields = draft.card_set.fields(draft.subject.kind)
    numbers = [
        field.name
        for field in fields[2:]
        if isinstance(field.type, Whole) or draft.subject.text(field.name).isdecimal()
    ]
    number = f"[{numbers[0]}]" if numbers else "1"
    name = Element("text", 1, 0, 38, 5, "[name]", valign="middle")
    element = {
        "text": Element(kind, 0, 0, 40, 8, "[name]", size=11, align="centre", valign="middle"),
        "picture": Element(kind, 0, 0, 36, 27, "[art]"),
        "icon": Element(kind, 0, 0, 16, 16, "[#icon]"),
        "shape": Element(kind, 0, 0, 26, 16, fill="accent-light", stroke="accent", radius=1.5),
        "badge": Element(
            kind,
            0,
            0,
            11,
            11,
            number,
            shape="ellipse",
            fill="accent-dark",
            stroke=PAPER,
            colour=PAPER,
            size=14,
            bold=True,
        ),
        "map": Element(kind, 0, 0, 49, 35, "[front]"),
        "rows": Element(kind, 0, 0, 40, 30, fill="accent-pale", children=(name,)),
        "track": Element(
            kind, 0, 0, 42, 16, "10", fill=PAPER, stroke="accent", radius=1, bold=True
        ),
    }[kind]
    area = draft.area
    width, height = min(element.width, area.width), min(element.height, area.height)
    return element.at(Box(*area.centre, 0, 0).inset(-width / 2, -height / 2))
