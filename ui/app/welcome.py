"""The page that shows while no project is open."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from cards.messages import tr
from ui.app.about import logo
from ui.app.recent import recent_projects
from ui.shell import button, colours, column, icon_label, label, plain_tip, row
from ui.shell.widgets import Slot

if TYPE_CHECKING:
    from ui.app.projects import Projects

RECENT_SHOWN = 4


def _tile(icon_name: str, title: str, text: str, clicked: Slot) -> QPushButton:
    made = button("", clicked)
    made.setAccessibleName(title)
    made.setFixedSize(260, 190)
    picture = icon_label(icon_name, 34, colours().accent)
    heading = label(title, "heading", wrap=True)
    made.setLayout(column(picture, 4, heading, label(text, "muted", wrap=True), None, margin=20))
    return made


class Welcome(QWidget):
    def __init__(self, projects: "Projects") -> None:
        super().__init__()
        starter = _tile(
            "swords",
            tr("Start with two games"),
            tr("A solo crawl with two dungeons, and a party dice game: play, change and print."),
            projects.new_starter,
        )
        tiles = row(
            starter,
            _tile(
                "file-plus",
                tr("Start empty"),
                tr("A new project for a game of your own."),
                projects.new_empty,
            ),
            _tile(
                "sheet",
                tr("Start from a spreadsheet"),
                tr("Each row of an Excel, OpenDocument or CSV file becomes a card."),
                projects.new_from_sheet,
            ),
            spacing=16,
        )
        slogan = label(tr("Design, play, balance and print dungeon card games."), "muted")
        name = column(None, label("Deckdelve", "title"), slogan, None, spacing=0)
        earlier = column(spacing=0)
        earlier.addWidget(
            button(
                tr("Open a project…"), projects.ask_to_open, icon_name="folder-open", role="flat"
            )
        )
        for path in recent_projects()[:RECENT_SHOWN]:
            entry = button(path.stem, partial(projects.open, path), icon_name="clock", role="flat")
            entry.setToolTip(plain_tip(str(path)))
            earlier.addWidget(entry)
        page = column(None, row(logo(84), name, None, spacing=16), tiles, earlier, None, spacing=26)
        self.setLayout(row(None, page, None, margin=24))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusProxy(starter)
