"""Steps and examples of the manual that no other test follows."""

import re
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from cards.layout import Typesetter
from cards.messages import tr
from cards.store import Project
from tests.ui.design.using import retype
from tests.ui.driving import click

DOCS = Path(__file__).parents[3] / "docs"
RAT = "monster-cellar-rat"


@pytest.mark.parametrize("page", ["spreadsheets.md", "zh/spreadsheets.md"])
def test_the_example_sheet_imports_as_the_page_says(deckdelve, project_file, tmp_path, page):
    table = re.search(r"(^\|.*\n)+", (DOCS / page).read_text(encoding="utf-8"), re.M)[0]
    headings, _, *rows = (line.strip("| ").split(" | ") for line in table.splitlines())
    sheet = tmp_path / "deck.csv"
    sheet.write_text("\n".join(map(",".join, (headings, *rows))), encoding="utf-8")
    (tmp_path / "art").mkdir()
    for row in rows:
        Image.new("RGB", (900, 700), "teal").save(tmp_path / "art" / row[-1])
    ran = deckdelve("import", project_file, sheet, "--set", "mine")
    assert (ran.status, ran.err) == (0, "")
    with Project.open(project_file) as project:
        mine = project.sets.named("mine")
    for card, (name, copies, _, _, text, _) in zip(mine.cards, rows, strict=True):
        assert (card.name, card.quantity, card.text("text")) == (name, int(copies), text)
        assert card.picture("art").digest
    assert [mine.column_parts[heading] for heading in headings[2:4]] == ["cost", "type"]


@pytest.mark.parametrize("page", ["design.md", "projects.md"])
def test_the_keys_that_a_page_lists_are_bound(window, design, page):
    bound = {keys for each in window.findChildren(QAction) for keys in each.shortcuts()}
    bound |= {each.key() for each in window.findChildren(QShortcut)}
    table = (DOCS / page).read_text(encoding="utf-8").split("## Keys")[1]
    listed = re.findall(r"\b(?:(?:Ctrl|Alt)\+[^\s,]+|F\d+)", table)
    assert len(listed) > 5
    assert [keys for keys in listed if QKeySequence(keys) not in bound] == []


@pytest.mark.parametrize(("language", "name"), [("en", "Scorch"), ("zh", "灼烧")])
def test_the_tutorials_rat_gets_its_bite(window, dialogs, deckdelve, language, name):
    def take(dialog):
        dialog.entries.search.setText(name.lower())
        click(dialog, tr("Add"))

    window.prefer("language", language)
    design = window.show_workspace("design")
    design.cards.browser.reveal([RAT])
    form = design.cards.inspector.form
    retype(form, "max_hp", "3")
    retype(form, "damage", "2")
    dialogs.then(take)
    menu = form.editor("habits").findChild(QPushButton).menu()
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text() == tr("From the library…")).trigger()
    design.commit()
    opened = window.opened
    printed = Typesetter(opened.current, opened, language).card(opened.current.by_id[RAT])
    assert name in printed.front.text
    assert deckdelve("check", opened.project.path, "--set", "crawl").out == "No problems\n"


def test_a_chinese_window_shows_templates_with_chinese_cards(window):
    window.prefer("language", "zh")
    assert window.show_workspace("design").show_page("templates").draft.language == "zh"
