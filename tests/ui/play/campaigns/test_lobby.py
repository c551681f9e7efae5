import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from cards.card_set import CardSet
from cards.messages import LocalText
from cards.store.backups import backups_of
from manager.campaign import recap, start_session
from tests.manager.campaign.playing import lose, win
from tests.manager.campaign.stories import story_set
from tests.ui.driving import click, press, words
from tests.ui.play.seating import cells, pick, play_workspace
from ui.play.campaigns.campaign_page import FALLEN, SESSIONS, TOTALS
from ui.shell import TryCard

KETTLE = "The Cellar of the Crooked Kettle"


@pytest.fixture
def play(qtbot, opened):
    return play_workspace(qtbot, opened)


def listed(play):
    return [play.lobby.list.item(row).text() for row in range(play.lobby.list.count())]


def shown(play, opened):
    return opened.project.campaigns.get(play.lobby.page.campaign.id)


def test_a_campaign_is_made_with_players_and_house_rules_and_played(play, opened, dialogs):
    def fill_in(dialog):
        dialog.name.setText(KETTLE)
        click(dialog, "Create")
        assert "already has a campaign named" in words(dialog)
        dialog.name.setText("<i>Tuesdays</i>")
        dialog.players.setPlainText(" Ash \n\nBo\nAsh")
        dialog.rules.editor("wait").findChild(QCheckBox).click()
        click(dialog, "Create")

    def seat(dialog):
        dialog.seats[0].setCurrentIndex(1)
        click(dialog, "Start")

    dialogs.then(fill_in)
    click(play, "New campaign…")
    campaign = shown(play, opened)
    assert (campaign.players, campaign.rules) == (("Ash", "Bo"), {"wait": True})
    assert "<i>Tuesdays</i>" in words(play)
    dialogs.then(seat)
    click(play, "Start a session")
    assert (play.page.table.players, play.page.table.cards.rules["wait"]) == (("Bo",), True)


def test_a_campaign_that_is_given_no_name_takes_its_storys(play, opened, dialogs):
    story = replace(story_set("crawl").stories[0], id="hive", name=LocalText("The Hive"))
    opened.edit("Story", opened.current.with_story(story))

    def pick_story(dialog):
        dialog.story.choose("hive")
        click(dialog, "Create")

    dialogs.then(pick_story)
    click(play, "New campaign…")
    assert (shown(play, opened).name, shown(play, opened).story_id) == (story.name, "hive")


def test_a_party_is_seated_and_remembered(play, opened, dialogs):
    def seat(dialog):
        dialog.count.setValue(3)
        for place, name in zip(dialog.seats, ("Ash", "Ash", ""), strict=False):
            place.setEditText(name)
        click(dialog, "Start")
        assert "“Ash” is given twice." in words(dialog)
        dialog.seats[1].setEditText("Bo")
        click(dialog, "Start")

    play.lobby.list.setCurrentRow(1)
    assert opened.current.game == "brawl"
    dialogs.then(seat)
    click(play, "Play now")
    assert len(play.page.table.session.outcome.heroes) == 3
    click(play, "Back")
    assert shown(play, opened).players == ("Ash", "Bo")
    dialogs.press("Start")
    click(play, "Play now")
    assert play.page.table.players == ("Ash", "Bo", "")


def test_winning_a_chapter_tells_its_ending_and_leads_to_the_next(play, dialogs):
    assert "Next: One More Barrel" in words(play)
    dialogs.press("Start")
    click(play, "Start a session")
    assert "has run out of ale" in dialogs.said[0]
    table = play.page.table
    table.do(lambda: win(table.session))
    assert "Victory" in words(play)
    assert "The ale is warm." in words(play)
    dialogs.press("Start")
    click(play, "Next chapter")
    click(play, "Back")
    assert "Under way: The Well Runs Hot" in words(play)
    click(play, "Give up")
    assert "Next: The Well Runs Hot" in words(play)


def test_the_page_shows_sessions_totals_and_the_fallen(qtbot, opened, dialogs):
    project = opened.project
    campaign = project.campaigns.all()[0]
    with project.database.writing():
        for end in (win, lose):
            session = start_session(
                project, campaign, campaign.chapters[0], players=["Ash"], seed=1
            )
            end(session)
    won, lost = (str(record.outcome.score) for record in project.sessions.of(campaign.id))
    killer, play = session.outcome.killed_by.name.main, play_workspace(qtbot, opened)
    page = play.lobby.page
    assert [row[2:] for row in cells(page.sessions.list)] == [
        ["One More Barrel", "Wren the Delver (Ash)", "Lost ✎", lost, "1", killer],
        ["One More Barrel", "Wren the Delver (Ash)", "Won ✎", won, "1", ""],
    ]
    assert cells(page.totals.list)[0][:4] == ["Ash", "2", "1", "1"]
    assert page.totals.chart.block.labels == ("1", "2")
    page.tabs.setCurrentIndex(TOTALS)
    taken = recap(session).players[0].tally.taken
    qtbot.waitUntil(lambda: cells(page.totals.list)[0][-2] == str(taken))
    page.tabs.setCurrentIndex(FALLEN)
    qtbot.waitUntil(lambda: f"Fell to {killer} on floor 1" in words(page))
    page.tabs.setCurrentIndex(SESSIONS)
    dialogs.press("Delete")
    click(page, "Delete…")
    assert [row[4] for row in cells(page.sessions.list)] == ["Won ✎"]
    click(page, "Timeline")
    assert "Step 0 of" in words(play)


def test_a_campaign_is_renamed_copied_archived_and_deleted(play, opened, dialogs):
    page = play.lobby.page
    dialogs.type("Ale & Peril")
    pick(page, "Rename…")
    pick(page, "Copy…")
    assert listed(play) == ["Ale & Peril", "The Deposit", "Ale & Peril (2)"]
    assert len(shown(play, opened).chapters) == 3
    pick(page, "Archive")
    assert listed(play) == ["Ale & Peril", "The Deposit"]
    play.lobby.archived.click()
    for left in (2, 1, 0):
        play.lobby.list.setCurrentRow(0)
        dialogs.press("Delete")
        pick(page, "Delete…")
        assert len(listed(play)) == len(opened.project.campaigns.all()) == left
    assert "No campaigns yet" in words(play)


def test_notes_being_typed_stay_with_their_campaign(play, opened):
    QTest.keyClicks(play.lobby.page.notes, "Bring crisps")
    play.lobby.list.setCurrentRow(1)
    assert [campaign.notes for campaign in opened.project.campaigns.all()] == ["Bring crisps", ""]
    assert play.lobby.page.notes.toPlainText() == ""


def add_frost_keep(opened):
    opened.edit("Add", replace(opened.current, id="frost", name="<b>Frost Keep"))
    assert opened.current.id == "frost"


def test_a_set_with_no_campaign_leads_to_a_game_of_its_own(window):
    add_frost_keep(window.opened)
    play = window.show_workspace("play")
    assert "Play “<b>Frost Keep” at once" in words(play)
    assert not play.lobby.page.isVisible()
    press(Qt.Key.Key_Return)
    assert play.page.table.cards.id == "frost"


def test_tab_through_the_campaigns_keeps_the_set_and_an_arrow_picks_one(play, opened):
    add_frost_keep(opened)
    while not play.lobby.list.hasFocus():
        press(Qt.Key.Key_Tab)
    play.lobby.refresh()
    press(Qt.Key.Key_Tab)
    press(Qt.Key.Key_Backtab)
    assert opened.current.id == "frost"
    press(Qt.Key.Key_Down)
    assert (opened.current.id, KETTLE in words(play)) == ("starter-crawl", True)


def test_back_from_trying_a_card_leads_to_a_whole_game_of_its_set(window):
    window.show_workspace("play")
    window.show_workspace("design")
    add_frost_keep(window.opened)
    window.opened.request(TryCard("frost", "monster-ghoul"))
    play = window.studio.workspace
    click(play, "Back")
    assert KETTLE not in words(play)
    click(play, "Play now")
    assert play.page.table.cards.id == "frost"


def test_the_party_fits_the_heroes_and_an_error_has_room_until_an_edit(play, opened, dialogs):
    opened.select("starter-brawl")
    spare = [card.id for card in opened.current.of_kind("hero")[2:]]
    opened.edit("Fewer heroes", opened.current.without_cards(spare))

    def seat(dialog):
        assert dialog.count.value() == 2
        click(dialog, "On screen")
        skill = dialog.setup.skills[0]
        for _ in range(2):
            QTest.keyClick(dialog.count, Qt.Key.Key_Up)
            QApplication.processEvents()
            height = skill.height()
            click(dialog, "Start")
            QApplication.processEvents()
            assert "a party of 3 needs 3" in words(dialog)
            assert skill.height() == height >= skill.minimumSizeHint().height()
            QTest.keyClick(dialog.count, Qt.Key.Key_Down)
            assert not dialog.error.isVisible()
        click(dialog, "Start")

    dialogs.then(seat)
    click(play, "Play now")
    assert len(play.page.table.players) == 2


def test_a_set_that_cannot_be_played_says_why(play, opened, dialogs):
    opened.edit("Add", CardSet("notes"))
    dialogs.press("Close")
    click(play, "Play now")
    assert "no cards to play with" in dialogs.said.pop()
    opened.edit("Add", CardSet("blank", "crawl"))
    dialogs.press("Close")
    click(play, "Play now")
    assert "hero" in dialogs.said[0]
    opened.remove_set("Delete", "starter-crawl")
    play.lobby.list.setCurrentRow(0)
    dialogs.press("Close")
    click(play, "Start a session")
    assert "no longer in the project" in dialogs.said[1]


def test_a_damaged_session_does_not_hide_the_other_campaigns(qtbot, opened):
    start_session(opened.project, opened.project.campaigns.all()[0])
    with closing(sqlite3.connect(opened.project.path)) as file, file:
        file.execute("UPDATE session SET data = '{'")
    play = play_workspace(qtbot, opened)
    assert "damaged" in words(play)
    play.lobby.list.setCurrentRow(1)
    assert "Next: Normal Wear and Tear" in words(play)


@pytest.mark.parametrize(("table", "left"), [("session", [1, 1]), ("campaign", [1])])
def test_what_is_damaged_can_be_removed_and_the_rest_stays(qtbot, opened, dialogs, table, left):
    project = opened.project
    first, second = project.campaigns.all()
    for campaign in (first, first, second):
        start_session(project, campaign)
    with closing(sqlite3.connect(project.path)) as file, file:
        row = 1 if table == "session" else first.id
        file.execute(f"UPDATE {table} SET data = '{{' WHERE id = ?", [row])
    play = play_workspace(qtbot, opened)
    dialogs.press("Remove")
    click(play, "Remove what is damaged…")
    assert "damaged" not in words(play)
    assert [len(project.sessions.of(each.id)) for each in project.campaigns.all()] == left
    with closing(sqlite3.connect(backups_of(project.path)[0])) as backup:
        assert backup.execute("SELECT count(*) FROM session").fetchone() == (3,)
