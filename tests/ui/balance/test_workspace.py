import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from cards.card_set import CardSet
from cards.document import Table
from cards.messages import set_language
from manager.balance import Experiment
from manager.games import ruleset
from tests.manager.balance.sets import small_crawl, with_abilities, with_story, with_tyrant
from tests.ui.driving import choose, click, find_button, focused, press, words
from ui.balance import WORKSPACE
from ui.balance.knob_picker import KnobPicker
from ui.balance.table import TableView
from ui.shell import Replay, ShowCard

SIMULATE, COMPARE, IMPACT, TUNE, CAMPAIGN = range(5)


@pytest.fixture
def build(qtbot, opened):
    opened.edit("add", small_crawl())

    def built():
        made = WORKSPACE(opened)
        qtbot.addWidget(made)
        made.resize(1204, 693)
        made.show()
        made.players.jobs.setValue(1)
        return made

    return built


@pytest.fixture
def lab(build):
    return build()


@pytest.fixture
def run(lab, qtbot):
    def ran(tab, games, points=0):
        lab.tabs.setCurrentIndex(tab)
        lab.studies[tab].games.setValue(games)
        lab.studies[tab].reach.setValue(points)
        QTest.mouseClick(lab.run_button, Qt.MouseButton.LeftButton)
        qtbot.waitUntil(lambda: not lab.busy, timeout=120_000)
        # Qt shows the findings' new labels at its next turn.
        qtbot.wait(10)
        return lab.result

    return ran


@pytest.fixture
def requests(opened):
    asked = []
    opened.requested.connect(asked.append)
    return asked


def test_a_simulation_shows_its_figures_until_the_set_changes(lab, run, opened, requests):
    assert "How hard is this set?" in words(lab)
    tally = run(SIMULATE, 30).tally
    assert lab.view.tiles[0].value.text() == f"{tally.wins / 30:.1%}"
    assert "Bot: Default" in words(lab)
    assert not lab.grab().isNull()
    assert lab.minimumSizeHint().width() <= 1204
    items = lab.view.parts[-1].view
    items.sortByColumn(2, Qt.SortOrder.AscendingOrder)
    items.selectRow(0)
    QTest.keyClick(items, Qt.Key.Key_Return)
    assert requests == [ShowCard("small", "relic")]
    opened.edit("plant", with_tyrant(opened.current))
    assert "The set has changed" in words(lab)
    opened.undo_stack.undo()
    assert "The set has changed" not in words(lab)


def test_a_run_fills_in_and_can_be_cancelled(lab, qtbot):
    lab.studies[SIMULATE].games.setValue(5_000_000)
    lab.studies[SIMULATE].reach.setValue(0.1)
    click(lab, "Simulate")
    qtbot.waitUntil(lambda: lab.result is not None and lab.result.tally.games > 20, timeout=30_000)
    assert not lab.run_button.isEnabled()
    assert "They appear when the games are done." in words(lab.view.findings)
    click(lab, "Cancel")
    qtbot.waitUntil(lambda: not lab.busy, timeout=30_000)
    assert "stopped early" in words(lab)
    assert lab.focusWidget() is lab.run_button
    assert lab.view.tiles[1].value.text() == f"{lab.result.tally.games:,}"


def test_a_run_stops_at_its_precision_and_opens_with_findings_that_lead_to_cards(
    lab, run, opened, requests, qtbot
):
    opened.edit("plant", with_tyrant(opened.current))
    assert 60 < run(SIMULATE, 5000, points=10).tally.games <= 100
    qtbot.waitUntil(lambda: "Toad alone causes" in words(lab.view.findings))
    click(lab, "Show the card")
    assert requests == [ShowCard("small", "toad")]
    assert "precision" not in words(lab.view.findings)
    run(SIMULATE, 20, points=10)
    qtbot.waitUntil(lambda: "±10 points was not reached" in words(lab.view.findings))


def test_one_button_plays_both_levels_at_a_precision_that_the_strong_bot_can_afford(
    lab, run, qtbot
):
    run(SIMULATE, 2, points=2.5)
    click(lab, "See how much skill matters")
    assert lab.studies[SIMULATE].reach.value() == 10
    qtbot.waitUntil(lambda: not lab.busy and "Skill gap" in words(lab), timeout=60_000)
    assert "Bot: Strong" in words(lab)
    lab.players.bot.choose("default")
    assert lab.studies[SIMULATE].reach.value() == 2.5


def test_a_long_table_keeps_its_headings_in_view(lab, run, opened, qtbot):
    opened.select("starter-brawl")
    run(SIMULATE, 5)
    lab.resize(1204, 400)
    table = max(lab.view.findChildren(TableView), key=TableView.height)
    page, headings = lab.view.parentWidget(), table.horizontalHeader()
    qtbot.waitUntil(lambda: table.mapTo(page, QPoint()).y() > page.height())
    bar, top = page.parentWidget().verticalScrollBar(), table.mapTo(lab.view, QPoint()).y()
    bar.setValue(top + 300)
    lab.view.show_report(lab.view.report)
    qtbot.wait(10)
    assert headings.mapTo(page, QPoint()).y() == 0
    assert page.childAt(40, 10).parentWidget() is headings
    bar.setValue(top - 100)
    assert headings.y() == table.frameWidth()


def test_any_game_opens_in_the_replay(lab, run, dialogs, requests):
    lost = [game for game in run(SIMULATE, 40).tally.listed if game.status == "lost"]

    def pick(picker):
        picker.ending.setCurrentText("Lost")
        picker.table.selectRow(len(lost) - 1)
        click(picker, "Open the replay")

    dialogs.then(pick)
    click(lab, "Replay a game…")
    (request,) = requests
    assert isinstance(request, Replay)
    assert request.title == f"Simulated game {lost[-1].number}"
    game = ruleset("crawl").game.start(request.cards, request.options)
    for answer in request.answers:
        game.apply(answer)
    assert game.summary().killed_by == lost[-1].killed_by


def test_a_report_is_saved(lab, run, dialogs, tmp_path):
    assert not find_button(lab, "Save as CSV…").isEnabled()
    run(SIMULATE, 5)
    for kind, start in (("CSV", b"\xef\xbb\xbfSimulation"), ("PDF", b"%PDF")):
        path = tmp_path / f"report.{kind.lower()}"
        dialogs.pick(path)
        click(lab, f"Save as {kind}…")
        assert path.read_bytes().startswith(start)


def test_a_kept_version_is_compared_with_the_edited_set(lab, run, opened, dialogs):
    opened.remove_set("remove", "starter-crawl")
    dialogs.press("Close")
    assert run(COMPARE, 60) is None
    assert "nothing to compare" in dialogs.said[0]
    dialogs.type("gentle")
    click(lab, "Keep this version…")
    opened.edit("plant", with_tyrant(opened.current))
    assert run(COMPARE, 60).pairs.difference.high < 0
    assert "The set has become harder, by about" in words(lab)


def test_the_outlier_is_tuned_and_the_edit_is_one_undo_step(lab, run, opened, dialogs):
    planted = with_tyrant(opened.current)
    opened.edit("plant", planted)
    run(IMPACT, 30)
    assert lab.view.tiles[0].value.text() == "Toad"
    click(lab, "Tune the strongest")
    assert "5 numbers: Toad" in words(lab)
    assert lab.focusWidget() is lab.run_button

    def only_skill(picker):
        click(picker, "Untick all shown")
        QTest.keyClicks(picker.search, "toad skill")
        click(picker, "Tick all shown")
        click(picker, "OK")

    dialogs.then(only_skill)
    click(lab, "Choose numbers…")
    assert "1 number: Toad" in words(lab)
    # What a Toad that never hits gives, over 1,000 games.
    lab.studies[TUNE].target.setValue(79)
    assert run(TUNE, 60).confirmed
    steps = opened.undo_stack.count()
    click(lab, "Apply the edit")
    assert opened.project.sets.named("small").by_id["toad"].number("skill") == 0
    assert opened.undo_stack.count() == steps + 1
    assert lab.focusWidget() is lab.run_button
    opened.undo_stack.undo()
    assert opened.current == planted


def test_a_story_is_played_through_and_its_deadliest_card_opens(
    lab, run, opened, dialogs, requests
):
    dialogs.press("Close")
    assert run(CAMPAIGN, 10) is None
    assert "no story yet" in dialogs.said[0]
    opened.edit("write", with_story(with_tyrant(opened.current)))
    tally = run(CAMPAIGN, 10).tally
    assert lab.view.tiles[0].value.text() == f"{tally.wins / 10:.1%}"
    assert not find_button(lab, "Replay a game…").isEnabled()
    chapters = lab.view.parts[2].view
    chapters.selectRow(1)
    QTest.keyClick(chapters, Qt.Key.Key_Return)
    assert requests == [ShowCard("small", "toad")]


def test_the_controls_follow_the_game(lab, run, opened, dialogs):
    assert [*lab.players.editors] == ["hero"]
    opened.select("starter-brawl")
    lab.players.editors["players"].set_value(9)
    dialogs.press("Close")
    run(SIMULATE, 1)
    assert "Players: 9 is not between 1 and 6" in dialogs.said[0]
    lab.players.editors["players"].set_value(2)
    assert len(run(SIMULATE, 1).tally.hero_games) == 2
    opened.edit("add", CardSet("plain"))
    assert "There are no cards to count" in words(lab)
    lab.tabs.setCurrentIndex(SIMULATE)
    assert "There is nothing to simulate" in words(lab)
    assert not lab.run_button.isVisible()


def test_results_outlast_a_change_of_language(run, build):
    run(SIMULATE, 5)
    set_language("zh")
    assert "胜率" in words(build())


def test_every_row_of_the_numbers_has_room_for_its_checkbox(lab, opened):
    picker = KnobPicker(lab, Experiment(opened.current), ())
    picker.show()
    tree, top = picker.tree, picker.tree.topLevelItem(0)
    QTest.keyClick(tree, Qt.Key.Key_Home)
    QTest.keyClick(tree, Qt.Key.Key_Right)
    assert tree.visualItemRect(top).height() == tree.visualItemRect(top.child(0)).height() > 17


def test_the_report_scrolls_to_the_keyboards_row(window, qtbot):
    def row_shows():
        table = focused()
        (chosen,) = table.selectionModel().selectedRows()
        return table.viewport().visibleRegion().contains(table.visualRect(chosen).center())

    lab = window.show_workspace("balance")
    lab.players.jobs.setValue(1)
    lab.studies[SIMULATE].games.setValue(5)
    press(Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: lab.result is not None and not lab.busy, timeout=60_000)
    qtbot.waitUntil(lambda: lab.view.height() > lab.height())
    leads = ["Show the card" for finding in lab.view.report.findings if finding.card]
    for text in ("See how much skill matters", *leads):
        press(Qt.Key.Key_Tab)
        assert focused().text() == text
    tables = lab.view.findChildren(TableView)
    for table in tables:
        press(Qt.Key.Key_Tab)
        assert focused() is table
        assert row_shows()
    for _ in range(table.model().rowCount() - 1):
        press(Qt.Key.Key_Down)
        assert row_shows()
    last = table.chosen_row()
    lab.view.show_report(lab.view.report)
    assert table.chosen_row() == last
    press(Qt.Key.Key_Backtab)
    assert row_shows()


def test_the_tabs_have_keys_and_a_menu(window):
    control = Qt.KeyboardModifier.ControlModifier
    if sys.platform == "darwin":
        control = Qt.KeyboardModifier.MetaModifier
    lab = window.show_workspace("balance")
    lab.studies[SIMULATE].games.setFocus()
    press(Qt.Key.Key_Tab, control)
    assert (lab.tabs.currentIndex(), focused()) == (COMPARE, lab.run_button)
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
        press(key, control | Qt.KeyboardModifier.ShiftModifier)
    assert lab.tabs.currentIndex() == lab.tabs.count() - 1
    choose(window, "Balance", "Impact")
    assert lab.tabs.currentIndex() == IMPACT
    window.show_workspace("design")
    press(Qt.Key.Key_Tab, control)
    assert lab.tabs.currentIndex() == IMPACT


def test_the_table_model(qtbot, qtmodeltester):
    view = TableView()
    qtbot.addWidget(view)
    view.show_table(Table(("Card", "Share"), (("<b>Rat", -0.5), ("Bat", 1200.25))))
    qtmodeltester.check(view.source)
    assert [view.model().index(n, 1).data() for n in (0, 1)] == ["−0.50", "1,200.25"]


def test_a_report_shows_abilities_and_a_rules_number_is_picked(lab, run, opened, dialogs):
    run(SIMULATE, 5)
    assert "ignored" not in words(lab)
    opened.edit("invent", with_abilities(opened.current))
    run(SIMULATE, 20)
    assert "no rules to play by: Loud." in words(lab)
    assert "Abilities and statuses" in words(lab)

    def poisons_harm(picker):
        QTest.keyClicks(picker.search, "poison loses")
        click(picker, "Tick all shown")
        click(picker, "OK")

    lab.tabs.setCurrentIndex(TUNE)
    dialogs.then(poisons_harm)
    click(lab, "Choose numbers…")
    assert "1 number: Poison" in words(lab)
    [knob] = run(TUNE, 10).goal.knobs
    assert (knob.definition.id, knob.name, knob.value) == ("status.poison", "hurt", 1)
    assert "no rules to play by: Loud." in words(lab)
