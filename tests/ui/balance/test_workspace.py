import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cards.document import Table
from cards.messages import set_language
from cards.model import CardSet
from manager.games import ruleset
from tests.manager.balance.sets import small_crawl, with_tyrant
from tests.ui.driving import click, find_button, words
from ui.balance import WORKSPACE
from ui.balance.table import TableView
from ui.shell import Replay, ShowCard

SIMULATE, COMPARE, IMPACT, TUNE = range(4)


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
    def ran(tab, games):
        lab.tabs.setCurrentIndex(tab)
        lab.studies[tab].games.setValue(games)
        QTest.mouseClick(lab.run_button, Qt.MouseButton.LeftButton)
        qtbot.waitUntil(lambda: not lab.busy, timeout=120_000)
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
    click(lab, "Simulate")
    qtbot.waitUntil(lambda: lab.result is not None and lab.result.tally.games > 20, timeout=30_000)
    assert not lab.run_button.isEnabled()
    click(lab, "Cancel")
    qtbot.waitUntil(lambda: not lab.busy, timeout=30_000)
    assert "stopped early" in words(lab)
    assert lab.view.tiles[1].value.text() == f"{lab.result.tally.games:,}"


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
    assert "The set has become harder." in words(lab)


def test_the_outlier_is_tuned_and_the_edit_is_one_undo_step(lab, run, opened, dialogs):
    planted = with_tyrant(opened.current)
    opened.edit("plant", planted)
    run(IMPACT, 30)
    assert lab.view.tiles[0].value.text() == "Toad"
    click(lab, "Tune the strongest")
    assert "5 numbers: Toad" in words(lab)

    def only_skill(picker):
        click(picker, "Untick all shown")
        QTest.keyClicks(picker.search, "toad skill")
        click(picker, "Tick all shown")
        click(picker, "OK")

    dialogs.then(only_skill)
    click(lab, "Choose numbers…")
    assert "1 number: Toad" in words(lab)
    lab.studies[TUNE].target.setValue(85)
    assert run(TUNE, 60).confirmed
    steps = opened.undo_stack.count()
    click(lab, "Apply the edit")
    assert opened.project.sets.named("small").by_id["toad"].number("skill") == 0
    assert opened.undo_stack.count() == steps + 1
    opened.undo_stack.undo()
    assert opened.current == planted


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
    assert "There is nothing to simulate" in words(lab)
    assert not lab.run_button.isVisible()


def test_results_outlast_a_change_of_language(run, build):
    run(SIMULATE, 5)
    set_language("zh")
    assert "胜率" in words(build())


def test_the_table_model(qtbot, qtmodeltester):
    view = TableView()
    qtbot.addWidget(view)
    view.show_table(Table(("Card", "Share"), (("<b>Rat", -0.5), ("Bat", 1200.25))))
    qtmodeltester.check(view.source)
    assert [view.model().index(n, 1).data() for n in (0, 1)] == ["−0.50", "1,200.25"]
