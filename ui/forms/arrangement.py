"""Where a form's entries stand."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QSizePolicy, QWidget

from cards.messages import say
from cards.model import Flag
from ui.forms.form_row import FormRow
from ui.forms.icon_picker import card_icon
from ui.forms.simple import OwnChoiceEditor
from ui.forms.texts import LineEditor
from ui.shell import colours, column, label, plain_tip, row

Group = list[FormRow]

FEWEST_ACROSS = 3


class Arrangement:
    """Numbers share lines, translations stand beside their text, and like groups make a table."""

    def __init__(self, form: QWidget, *, explain: bool, across: int) -> None:
        self._explain, self._across = explain, across
        self._body = column(spacing=9)
        form.setLayout(self._body)

    def add(self, entries: list[FormRow]) -> None:
        groups = [list(group) for _, group in groupby(entries, lambda entry: entry.field.group)]
        for _, like in groupby(groups, lambda group: [entry.caption for entry in group]):
            run = list(like)
            if len(run) > 1 and all(entry.editor.narrow for entry in run[0]):
                self._add_table(run)
            else:
                for group in run:
                    self._add_group(group)
        self._body.addStretch(1)

    def _add_group(self, group: Group) -> None:
        if self._body.count():
            self._body.addSpacing(10 if self._explain else 4)
        if heading := group[0].field.group:
            self._body.addWidget(label(say(heading), "heading"))
        for shared, run in groupby(group, self._shares_a_line):
            if shared:
                entries = list(run)
                self._add_lines(entries, min(self._across, max(len(entries), FEWEST_ACROSS)))
            else:
                for _, texts in groupby(run, lambda entry: entry.field.name):
                    self._add_field(list(texts))

    def _shares_a_line(self, entry: FormRow) -> bool:
        return entry.editor.narrow and not (self._explain and entry.field.help)

    def _add_field(self, entries: list[FormRow]) -> None:
        """A field with its translations."""
        first = entries[0]
        help = first.field.help if self._explain else None
        hints = [label(say(help), "muted", wrap=True)] if help else []
        if isinstance(first.field.type, Flag):
            indented = (row(24, (hint, 1), spacing=0) for hint in hints)
            self._body.addLayout(column(first.editor, *indented, spacing=1))
            self._add_errors(entries)
        elif first.editor.narrow:
            first.editor.setFixedWidth(130)
            words = column(label(first.caption, wrap=True), *hints, spacing=1)
            self._body.addLayout(row((words, 1), first.editor, spacing=12))
            self._add_errors(entries)
        else:
            paired = isinstance(first.editor, LineEditor | OwnChoiceEditor) and len(entries) > 1
            self._add_lines(entries, 2 if paired else 1)
            for hint in hints:
                self._body.addWidget(hint)

    def _add_lines(self, entries: list[FormRow], across: int) -> None:
        for start in range(0, len(entries), across):
            line, grid = entries[start : start + across], self._grid(across)
            for place, entry in enumerate(line):
                grid.addLayout(self._caption(entry), 0, place)
                grid.addWidget(entry.editor, 1, place)
                if across > 1:
                    entry.editor.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            for place in range(len(line), across):
                # An empty column would get no spacing, and so widen the others.
                grid.addWidget(QWidget(), 1, place)
            self._add_errors(line)

    def _add_table(self, groups: list[Group]) -> None:
        self._body.addSpacing(10)
        grid = self._grid(len(groups[0]) + 1)
        grid.setColumnStretch(0, 0)
        grid.setVerticalSpacing(6)
        for place, entry in enumerate(groups[0], 1):
            heading = label(entry.caption, "section", wrap=True)
            grid.addWidget(heading, 0, place, Qt.AlignmentFlag.AlignBottom)
        for line, group in enumerate(groups, 1):
            title = say(group[0].field.group or "")
            grid.addWidget(label(title), line, 0)
            for place, entry in enumerate(group, 1):
                grid.addWidget(entry.editor, line, place)
                control = entry.editor.focusProxy() or entry.editor
                control.setAccessibleName(f"{title} · {entry.caption}")
        self._add_errors([entry for group in groups for entry in group])

    def _grid(self, across: int) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(2)
        for place in range(across):
            grid.setColumnStretch(place, 1)
        self._body.addLayout(grid)
        return grid

    def _add_errors(self, entries: list[FormRow]) -> None:
        for entry in entries:
            self._body.addWidget(entry.error)
            entry.error.hide()

    def _caption(self, entry: FormRow) -> QLayout:
        text = label(entry.caption, "section", wrap=True)
        text.setAlignment(Qt.AlignmentFlag.AlignBottom)
        # A long caption must not make its column wider than the others.
        policy = text.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        text.setSizePolicy(policy)
        text.setToolTip(plain_tip(say(entry.field.help or entry.caption)))
        if entry.field.help and not self._explain:
            entry.editor.setToolTip(text.toolTip())
        line = row((text, 1), *entry.editor.tools(), spacing=3)
        if entry.field.icon:
            picture = QLabel()
            picture.setPixmap(card_icon(entry.field.icon, colour=colours().muted).pixmap(14, 14))
            line.insertWidget(0, picture, alignment=Qt.AlignmentFlag.AlignBottom)
        return line
