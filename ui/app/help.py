"""The manual, read offline from the same pages as `docs/`."""

import re
from collections.abc import Iterable
from os.path import normpath
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QImage,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QTextBrowser, QWidget

from cards.games import GAMES
from cards.messages import current_language, tr
from ui.shell import action, colours, column, row

_BUNDLED = Path(__file__).with_name("manual")
MANUAL = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parents[2] / "docs"
# The pages for users, in reading order. The others follow them, as the reference.
GUIDE = (
    *("tutorial", "design", "abilities", "maps", "spreadsheets", "own-decks", "templates"),
    *("play", "campaigns", *GAMES, "depths", "balance", "statistics", "printing", "projects"),
)
PICTURE_WIDTH = 640
PAGE = Qt.ItemDataRole.UserRole


def pages() -> dict[str, Path]:
    """By name, such as `reference/maps`; in the app's language where there is a translation."""
    found = [*sorted(MANUAL.glob("reference/*.md")), *sorted(MANUAL.glob("*.md"))]
    english = {_name_of(path): path for path in found}
    local = {path.stem: path for path in (MANUAL / current_language()).glob("*.md")}
    return {name: local.get(name, english[name]) for name in (*GUIDE, *english)}


def _name_of(path: Path) -> str:
    """A translation has the name of its English page."""
    return f"reference/{path.stem}" if path.parent.name == "reference" else path.stem


def _anchors(page: Path) -> list[str]:
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


class _Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.path = MANUAL
        self.document().setDocumentMargin(22)

    def read(self, path: Path) -> None:
        self.path = path
        self.setMarkdown(path.read_text(encoding="utf-8"))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _style_table(frame)
        block = self.document().begin()
        while block.isValid():
            _style_block(block)
            block = block.next()
        _unescape_bars(self.document())
        cursor.endEditBlock()

    def go_to(self, heading: int) -> None:
        """Scrolls to a heading, by its place among the page's headings."""
        layout, block, tops = self.document().documentLayout(), self.document().begin(), []
        while block.isValid():
            # Asking for every block lays the whole page out, so that it can scroll that far.
            top = layout.blockBoundingRect(block).top()
            if block.blockFormat().headingLevel():
                tops.append(top)
            block = block.next()
        self.verticalScrollBar().setValue(int(tops[heading]) if heading else 0)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        picture = QImage(str(self.path.parent / QUrl(name).path()))
        if picture.width() > PICTURE_WIDTH:
            ratio = self.devicePixelRatioF()
            picture = picture.scaledToWidth(
                round(PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
            )
            picture.setDevicePixelRatio(ratio)
        return picture


def _style_table(table: QTextTable) -> None:
    style = table.format()
    style.setCellPadding(5)
    style.setBorder(1)
    style.setBorderCollapse(True)
    style.setBorderBrush(QColor(colours().border))
    style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    style.setTopMargin(8)
    style.setBottomMargin(8)
    table.setFormat(style)


def _style_block(block: QTextBlock) -> None:
    style = block.blockFormat()
    style.setNonBreakableLines(False)
    above = below = 10
    if style.headingLevel() > 1:
        above, below = 18, 6
    elif block.textList():
        above = below = 3
    elif QTextCursor(block).currentTable():
        above = below = 0
    elif _is_code(block):
        style.setBackground(QColor(colours().hover))
        above, below = (0 if _is_code(other) else 10 for other in (block.previous(), block.next()))
    style.setTopMargin(above)
    style.setBottomMargin(below)
    QTextCursor(block).setBlockFormat(style)


def _is_code(block: QTextBlock) -> bool:
    return block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeFence)


def _unescape_bars(document: QTextDocument) -> None:
    """A table's cell spells `|` with a backslash, which Qt keeps inside code."""
    found = QTextCursor(document)
    while not (found := document.find("\\|", found)).isNull():
        if found.currentTable():
            found.insertText("|")


class HelpWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Deckdelve manual"))
        self._pages = pages()
        self.search = QLineEdit(placeholderText=tr("Search the manual"), clearButtonEnabled=True)
        self.contents, self.reader = QListWidget(), _Reader()
        self.contents.setFixedWidth(230)
        self.contents.setWordWrap(True)
        self.search.setFixedWidth(230)
        self._texts = {name: p.read_text(encoding="utf-8") for name, p in self._pages.items()}
        self._items: dict[str, QListWidgetItem] = {}
        self._list(GUIDE)
        QListWidgetItem(f"\n{tr('For looking things up')}", self.contents).setFlags(
            Qt.ItemFlag.NoItemFlags
        )
        self._list(name for name in self._pages if name not in GUIDE)
        self.setLayout(row(column(self.search, self.contents), (self.reader, 1), margin=12))
        self.contents.currentItemChanged.connect(self._turn)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find)
        self.reader.anchorClicked.connect(self._follow)
        for does, keys in ((self.close, "Esc"), (self.close, "Ctrl+W"), (self._ask, "Ctrl+F")):
            self.addAction(action(self, "", does, shortcut=keys))
        self.resize(1000, 660)

    def show_page(self, name: str) -> None:
        self.search.clear()
        self.contents.setCurrentItem(self._items.get(name, self._items[GUIDE[0]]))
        self.show()
        self.raise_()
        self.activateWindow()
        self.reader.setFocus()

    def _list(self, names: Iterable[str]) -> None:
        for name in names:
            title = self._texts[name].partition("\n")[0].lstrip("# ")
            self._items[name] = QListWidgetItem(title, self.contents)
            self._items[name].setData(PAGE, name)

    def _ask(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _turn(self, item: QListWidgetItem | None) -> None:
        if item and item.data(PAGE):
            self.reader.read(self._pages[item.data(PAGE)])
            self._find()

    def _filter(self, typed: str) -> None:
        for name, item in self._items.items():
            item.setHidden(typed.casefold() not in self._texts[name].casefold())
        matching = [item for item in self._items.values() if not item.isHidden()]
        if matching and self.contents.currentItem() not in matching:
            self.contents.setCurrentItem(matching[0])
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)
        self._find()

    def _find(self) -> None:
        if (typed := self.search.text()) and not self.reader.find(typed):
            self.reader.moveCursor(QTextCursor.MoveOperation.Start)
            self.reader.find(typed)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
            return
        read = self.reader.path
        target = Path(normpath(read.parent / link.path())) if link.path() else read
        if (name := _name_of(target)) not in self._pages:
            return
        self.show_page(name)
        # A translation has its English page's headings, in the same order.
        named, shown = _anchors(target), _anchors(self._pages[name])
        anchor = link.fragment(QUrl.ComponentFormattingOption.FullyDecoded)
        found = anchor in named and len(named) == len(shown)
        self.reader.go_to(named.index(anchor) if found else 0)
