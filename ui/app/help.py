"""The manual, read offline from the same pages as `docs/`."""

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
# The pages in reading order. Any others follow them.
ORDER = (
    *("tutorial", "design", "abilities", "ability-words", "spreadsheets", "templates", "maps"),
    *(
        "play",
        "campaigns",
        *GAMES,
        "balance",
        "statistics",
        "printing",
        "projects",
        "installing",
        "commands",
        "scenarios",
    ),
)
PICTURE_WIDTH = 640
PAGE = Qt.ItemDataRole.UserRole


def pages() -> dict[str, Path]:
    """By name; in the app's language where there is a translation."""
    rank = {name: place for place, name in enumerate(ORDER)}
    found = sorted(MANUAL.glob("*.md"), key=lambda p: (rank.get(p.stem, len(rank)), p.stem))
    local = {path.stem: path for path in (MANUAL / current_language()).glob("*.md")}
    return {path.stem: local.get(path.stem, path) for path in found}


class _Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._folder = MANUAL
        self.document().setDocumentMargin(22)

    def read(self, path: Path) -> None:
        self._folder = path.parent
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

    def go_to(self, anchor: str) -> None:
        block = self.document().begin()
        while block.isValid():
            words = "".join(c for c in block.text().lower() if c.isalnum() or c in " -")
            if block.blockFormat().headingLevel() and words.replace(" ", "-") == anchor:
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(int(top))
            block = block.next()

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        picture = QImage(str(self._folder / QUrl(name).path()))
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
        for name, text in self._texts.items():
            QListWidgetItem(text.partition("\n")[0].lstrip("# "), self.contents).setData(PAGE, name)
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
        names = list(self._pages)
        self.contents.setCurrentRow(names.index(name) if name in names else 0)
        self.show()
        self.raise_()
        self.activateWindow()
        self.reader.setFocus()

    def _ask(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _turn(self, item: QListWidgetItem | None) -> None:
        if item:
            self.reader.read(self._pages[item.data(PAGE)])
            self._find()

    def _filter(self, typed: str) -> None:
        matching = [typed.casefold() in text.casefold() for text in self._texts.values()]
        for place, matches in enumerate(matching):
            self.contents.setRowHidden(place, not matches)
        if any(matching) and not matching[self.contents.currentRow()]:
            self.contents.setCurrentRow(matching.index(True))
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
        if (name := Path(link.path()).stem) in self._pages:
            self.show_page(name)
        self.reader.go_to(link.fragment())
