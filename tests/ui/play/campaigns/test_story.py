from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from cards.campaign import Campaign, Chapter
from cards.messages import LocalText
from manager.campaign import playthrough
from tests.manager.campaign import stories
from tests.ui.driving import click, find_button, words
from tests.ui.play.seating import play_workspace
from ui.play.campaigns.campaign_page import PARTY, SESSIONS, TOTALS

TALKING = """
name = "Talk"
[[chapter]]
title = "Toll"
last_floor = 1
goal = "escape"
rounds = 9
rules = { wait = true }
script = [
    "when floor_start: tell(hello)",
    "always: add(monsters, damage, 2)",
    "when round_end if not told(toll) and offer(toll): gain(gold, 3)",
]
[passage.hello]
text = "<b>Mind the step."
[passage.toll]
text = "A troll waits."
yes = "Rob him"
no = "Nod"
yes_sets = ["robber"]
[achievement.robber]
title = "Highwayman"
"""


def lobby_of(qtbot, opened, game, text=None):
    cards = replace(stories.story_set(game, text), id=f"starter-{game}")
    opened.edit("Story", cards)
    opened.select(cards.id)
    campaign = Campaign(LocalText("Ours"), cards.id, game, story_id="story")
    play = play_workspace(qtbot, opened)
    play.lobby.refresh(opened.project.campaigns.add(campaign).id)
    return play


def to_first_action(play):
    table = play.page.table
    while table.game.question().topic not in ("action", "throw"):
        table.act(table.game.legal()[0])
    table.moments.clear()
    return table


def win(play):
    table = to_first_action(play)
    table.do(lambda: stories.win(table.session))


def pick(parent, button, *path):
    found = find_button(parent, button)
    menu = found.menu() or found.defaultAction().menu()
    menu.aboutToShow.emit()
    for text in path:
        entry = next(each for each in menu.actions() if each.text().startswith(text))
        assert entry.isEnabled()
        menu = entry.menu() or menu
    entry.trigger()


def titles(play):
    return sorted(node.title for node in play.lobby.page.chapters.map.nodes.values())


def progress(play, opened):
    return playthrough(opened.project, play.lobby.page.campaign).progress


def test_a_chapter_leads_through_the_camp_to_the_next_and_the_map_keeps_its_secrets(
    qtbot, opened, dialogs
):
    play = lobby_of(qtbot, opened, "crawl")
    assert titles(play) == ["?", "Gate"]
    dialogs.press("Start")
    click(play, "Start a session")
    assert "Objective: Find the key, and leave floor 1." in dialogs.said[0]
    win(play)
    click(play, "To the camp")
    assert "It opens." in words(play)
    gold = progress(play, opened).party.gold
    click(play, "Take")
    play.history().undo()
    assert progress(play, opened).party.gold == gold
    QTest.keyClick(play.focusWidget(), Qt.Key.Key_Return)
    click(play, "Back")
    assert titles(play) == ["?", "Gate"]
    click(play, "Resume")
    click(play, "Learn (3 gold)")
    assert not find_button(play, "Learn").isEnabled()
    click(play, "Break camp")
    click(play, "Go this way")
    assert play.page.table.moments.current is None
    dialogs.press("Start")
    click(play, "Next chapter")
    hero = to_first_action(play).game.state.hero
    assert (hero.gold, hero.abilities) == (gold + 7 - 3, ("tough(2)",))
    click(play, "Back")
    assert titles(play) == ["?", "Gate", "River"]


def test_passages_wait_to_be_read_and_an_offer_is_answered_on_both_screens(qtbot, opened, dialogs):
    play = lobby_of(qtbot, opened, "crawl", TALKING)
    dialogs.press("Start")
    click(play, "Start a session")
    assert "House rules: Waiting: On" in dialogs.said[0]
    assert "Each monster has +2 damage." in dialogs.said[0]
    assert "passage" not in dialogs.said[0]
    play.page.commands.tv.setChecked(True)
    table, passage, tv = to_first_action(play), play.page.passage, play.page.tv
    qtbot.waitUntil(lambda: all("<b>Mind the step." in words(v) for v in (passage, tv.passage)))
    QTest.keyClick(play.focusWidget(), Qt.Key.Key_Return)
    assert (passage.isVisible(), tv.passage.isVisible()) == (False, False)
    table.act("wait")
    assert "A troll waits." in words(passage)
    click(passage, "Rob him")
    assert words(passage).strip() == "Achievement earned: Highwayman"
    assert "8 rounds are left." in words(play.page.objective)
    play.history().undo()
    assert "A troll waits." in words(passage)


def test_a_player_misses_an_evening_and_the_table_corrects_the_party(qtbot, opened, dialogs):
    def seat(*names):
        def answer(dialog):
            dialog.count.setValue(len(names))
            for box, name in zip(dialog.seats, names, strict=False):
                box.setEditText(name)
            dialogs.said.append(words(dialog))
            click(dialog, "Start")

        dialogs.then(answer)

    def number(dialog):
        dialog.findChild(QSpinBox).setValue(40)
        click(dialog, "OK")

    play = lobby_of(qtbot, opened, "brawl")
    seat("Ash", "Bo")
    click(play, "Start a session")
    win(play)
    for step in ("To the camp", "Take no reward"):
        click(play, step)
    pick(play, "Learn", "Bo")
    for step in ("Break camp", "Go this way", "Back"):
        click(play, step)
    play.lobby.page.tabs.setCurrentIndex(PARTY)
    qtbot.waitUntil(lambda: "Through the gate" in words(play))
    play.lobby.page.tabs.setCurrentIndex(TOTALS)
    chart = play.lobby.page.totals.chart
    qtbot.waitUntil(lambda: chart.block is not None)
    assert (chart.block.title, [each.name for each in chart.block.series]) == (
        "Damage",
        ["Ash", "Bo"],
    )
    play.lobby.page.tabs.setCurrentIndex(PARTY)
    before = progress(play, opened).party
    ash, bo = (opened.current.by_id[each.hero].name for each in before.members)
    assert before.members[1].learned == ("limp",)
    dialogs.then(number)
    pick(play, f"Correct {ash}", "Max HP")
    qtbot.waitUntil(lambda: "Max HP 40" in words(play).replace("\xa0", " "))
    click(play, "Undo the last correction")
    assert progress(play, opened).party == before
    seat("Cy", "Bo")
    click(play, "Start a session")
    assert f"with all that they own: {ash}" in dialogs.said[-1]
    heroes = [each.name.main for each in to_first_action(play).session.outcome.heroes]
    assert (heroes[1], ash in heroes) == (bo, False)


def test_a_new_campaign_plays_the_story_and_can_go_back_to_an_earlier_game(qtbot, opened, dialogs):
    def create(dialog):
        dialog.name.setText("Fridays")
        click(dialog, "Create")

    play = lobby_of(qtbot, opened, "crawl")
    dialogs.then(create)
    click(play, "New campaign…")
    page = play.lobby.page
    assert (page.campaign.name.main, page.campaign.story_id) == ("Fridays", "story")
    for _ in range(2):
        session = stories.start(opened.project, page.campaign)
        stories.lose(session)
        session.act("done")
    play.lobby.refresh()
    assert "Defeats: 2 of 3" in words(play)
    page.tabs.setCurrentIndex(SESSIONS)
    page.sessions.list.setCurrentItem(page.sessions.list.topLevelItem(1))
    dialogs.press("Go on from here")
    click(page, "Go on from here…")
    assert "Defeats: 1 of 3" in words(play)


def test_a_released_campaign_plays_its_own_chapters_and_lends_them_to_design(window, dialogs):
    opened, chapters = window.opened, (Chapter(LocalText(n), rules={"floors": 1}) for n in "AB")
    campaign = Campaign(LocalText("Old"), "starter-crawl", "crawl", chapters=tuple(chapters))
    opened.project.campaigns.add(campaign)
    play = window.show_workspace("play")
    play.lobby.refresh(campaign.id)
    assert titles(play) == ["A", "B"]
    dialogs.press("Start")
    click(play.lobby.page.chapters, "Start")
    win(play)
    dialogs.press("Start")
    click(play, "Next chapter")
    assert play.page.title.text() == "Old · B"
    click(play, "Back")
    click(play, "Copy to Design")
    assert window.studio.workspace.page("story").story.name.main == "Old"
    assert opened.project.campaigns.get(campaign.id).chapters == campaign.chapters
