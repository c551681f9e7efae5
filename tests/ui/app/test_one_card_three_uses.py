"""A habit that is picked in the form is obeyed in a game and printed on the card."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from manager.engine import Dice
from manager.games.crawl.board.squares import distance
from tests.printing.reading import close_pdfs, pdf_text
from tests.ui.design.using import click_cell, listed, open_kind, pick
from tests.ui.driving import click
from tests.ui.games.crawl.play.hands import by_mouse


@pytest.fixture(autouse=True)
def _same_dungeon(monkeypatch):
    monkeypatch.setattr("manager.campaign.session.new_dice", lambda seed=None: Dice(1))
    yield
    close_pdfs()


def squares_walked_in_one_round(window, design):
    click(design, "Try this card")
    page = window.studio.workspace.page
    state = page.table.game.state
    bandit = min(state.monsters, key=lambda monster: distance(monster.at, state.hero.at))
    assert bandit.card.id == "monster-keg-bandit"
    start = bandit.at
    by_mouse(page.game_screen, "heal")
    return distance(start, page.table.game.state.monster(bandit.number).at)


def printed_card(window, qtbot, dialogs, path):
    click(window.studio, "Print")
    shop = window.studio.workspace
    [layout] = (c for c in shop.findChildren(QComboBox) if c.accessibleName() == "Card layout")
    qtbot.keyClick(layout, Qt.Key.Key_End)
    qtbot.waitUntil(lambda: shop.is_current, timeout=60_000)
    dialogs.pick(path)
    with qtbot.waitSignal(window.opened.notified, timeout=60_000):
        click(shop, "Save PDF…")
    return pdf_text(path).partition("Keg Bandit")[2].partition("Mire Leech")[0]


def test_a_monster_given_swift_takes_two_steps_and_says_so_in_print(
    window, qtbot, dialogs, tmp_path
):
    design = window.show_workspace("design")
    open_kind(design, "Monsters")
    click_cell(design.cards.browser.gallery, listed(design).index("Keg Bandit"))
    assert squares_walked_in_one_round(window, design) == 1
    assert "Swift" not in printed_card(window, qtbot, dialogs, tmp_path / "before.pdf")

    click(window.studio, "Design")
    pick(design.cards.inspector.form, "habits", "Swift")
    assert squares_walked_in_one_round(window, design) == 2
    assert "Swift" in printed_card(window, qtbot, dialogs, tmp_path / "after.pdf")
