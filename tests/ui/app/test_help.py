"""The manual as the window shows it."""

import re

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QTextDocument

from ui.app.help import MANUAL, PAGE, pages


def shown(manual):
    return manual.contents.currentItem().data(PAGE)


def test_help_in_a_chinese_window_is_chinese(window):
    window.prefer("language", "zh")
    window.show_workspace("design").show_page("abilities")
    window.studio.ask_for_help()
    reader = window.manual.reader
    assert reader.toPlainText().startswith("设计一个能力")
    reader.anchorClicked.emit(QUrl("../tutorial.md#3-fight-it"))
    assert reader.cursorForPosition(QPoint(30, 8)).block().text() == "3. 和它打一场"
    reader.anchorClicked.emit(QUrl("../file-format.md"))
    assert "application_id" in reader.toPlainText()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_page_shows_its_pictures_and_follows_its_links(window, language):
    window.prefer("language", language)
    window.show_help("tutorial")
    manual, reader = window.manual, window.manual.reader
    tried = set()
    for name, path in pages().items():
        text = path.read_text(encoding="utf-8")
        manual.show_page(name)
        # Bold that ends in a mark and touches a Chinese word is not bold to Markdown.
        assert "**" not in reader.toPlainText() or re.search(r"`[^`\n]*\*\*", text), name
        for picture in re.findall(r"!\[.*?\]\((.*?)\)", text)[:1]:
            kind = QTextDocument.ResourceType.ImageResource.value
            assert not reader.loadResource(kind, picture).isNull(), picture
        for file, anchor in re.findall(r"\]\(([^):#]+\.md)#([^)]+)\)", text):
            target = (path.parent / file).resolve()
            if target not in pages().values() or (target.parent, path.parent) in tried:
                continue
            tried.add((target.parent, path.parent))
            manual.show_page(name)
            reader.anchorClicked.emit(QUrl(f"{file}#{anchor}"))
            assert pages()[shown(manual)] == target
            assert reader.verticalScrollBar().value() > 0, (file, anchor)
    assert (MANUAL, MANUAL) in tried or language == "zh"
