from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cards import story as model
from cards.story import Lesson, Link, Placed, Reward
from tests.manager.campaign.stories import story_set
from tests.ui.design.abilities.building import take
from tests.ui.design.using import CTRL, LEFT, SHIFT, pick, retype
from tests.ui.driving import click, press, words
from ui.design.story import fields as declared
from ui.design.story.graph import WHOLE
from ui.drawing.graph_layout import arranged, box_at

Key = Qt.Key


@pytest.fixture
def page(window):
    window.opened.edit("Story", replace(story_set("crawl"), id=window.opened.current.id))
    return window.show_workspace("design").show_page("story")


def middle(page, id):
    return page.canvas.mapFromScene(QPointF(*page.canvas.nodes[id].at))


def select(page, id):
    page.canvas.setFocus()
    QTest.mouseClick(page.canvas.viewport(), LEFT, pos=middle(page, id))


def drag(page, start, end):
    QTest.mousePress(page.canvas.viewport(), LEFT, pos=start)
    QTest.mouseMove(page.canvas.viewport(), end)
    QTest.mouseRelease(page.canvas.viewport(), LEFT, pos=end)


def enter(form, key, text):
    retype(form, key, text)
    form.flush()


def stored(window):
    return window.opened.project.sets.named("crawl").stories[0]


def test_a_story_is_written_by_keyboard_and_undone(window):
    window.opened.edit("None", replace(window.opened.current, stories=()))
    page = window.show_workspace("design").show_page("story")
    before = window.opened.undo_stack.index()
    click(page, "New story")
    QTest.keyClicks(window.focusWidget(), "Ale\r")
    page.canvas.setFocus()
    press(Key.Key_Down)
    press(Key.Key_N, CTRL)
    QTest.keyClicks(window.focusWidget(), "Cellar\r")
    first, second = stored(window).chapters
    assert (stored(window).name.main, second.title.main) == ("Ale", "Cellar")
    assert (first.links, second.links) == ((Link(second.id),), (Link("the-end"),))
    page.canvas.setFocus()
    x, y = page.canvas.nodes[second.id].at
    press(Key.Key_Right, SHIFT)
    assert stored(window).chapters[1].at == (x + 18, y)
    press(Key.Key_Delete)
    assert [chapter.links for chapter in stored(window).chapters] == [()]
    window.studio.workspace.history().undo()
    assert second.id in page.canvas.nodes
    window.opened.undo_stack.setIndex(before)
    assert window.opened.project.sets.named("crawl").stories == ()


def test_boxes_are_moved_and_joined_by_mouse_and_the_check_marks_them(qtbot, window, page):
    canvas = page.canvas
    select(page, "hill")
    drag(page, canvas.mapFromScene(canvas.handle()), middle(page, "rot"))
    assert stored(window).chapter("hill").links[-1] == Link("rot")
    x, y = canvas.nodes["hill"].at
    drag(page, middle(page, "hill"), canvas.mapFromScene(QPointF(x + 60, y)))
    assert abs(stored(window).chapter("hill").at[0] - x - 60) <= 6
    drag(page, canvas.mapFromScene(canvas.handle()), canvas.mapFromScene(QPointF(x + 90, y + 86)))
    added = stored(window).chapters[-1]
    assert stored(window).chapter("hill").links[-1].to == added.id
    select(page, "hill")
    ways = page.inspector.open("links")[0]
    ways.list.setCurrentRow(ways.list.count() - 1)
    enter(ways.item.form, "needs", "Dry Feet")
    qtbot.waitUntil(
        lambda: all(canvas.nodes[id].badge for id in ("hill", added.id)), timeout=30_000
    )
    assert "Nothing sets the flag “dry_feet”" in canvas.nodes["hill"].tip
    assert not canvas.nodes["gate"].badge
    select(page, WHOLE)
    drag(page, canvas.mapFromScene(canvas.handle()), middle(page, "river"))
    assert stored(window).chapters[0].id == "river"


def test_a_chapter_gets_its_floors_rules_and_camp(window, page, dialogs):
    select(page, "hill")
    game, maps = page.inspector.open("game")
    enter(game.form, "rounds", "30")
    click(maps, "Add a map")
    enter(page.inspector.open("house")[0].form, "rules.monster_dice", "3")
    rewards, lessons, shop = page.inspector.open("camp")
    click(rewards, "Add a reward")
    click(lessons, "Add an ability")
    pick(lessons.item.form, "ability", "Limp")

    def tick(dialog):
        dialog.tree.topLevelItem(0).child(0).setCheckState(0, Qt.CheckState.Checked)
        click(dialog, "OK")

    dialogs.then(tick)
    shop.form.editor("shop").focusProxy().click()
    cards, hill = window.opened.current, stored(window).chapter("hill")
    assert (hill.rounds, hill.maps) == (30, (Placed(1, cards.of_kind("map")[0].id),))
    assert (hill.rules, hill.shop) == ({"monster_dice": 3}, (cards.of_kind("item")[0].id,))
    assert (hill.rewards, hill.lessons) == ((Reward(5),), (Lesson("limp"),))
    enter(
        page.inspector.open("house")[0].form, "rules.monster_dice", str(cards.rules["monster_dice"])
    )
    assert stored(window).chapter("hill").rules == {}


def test_a_rule_tells_a_new_passage_and_follows_its_name(window, page, dialogs):
    def write(dialog):
        dialog.focusWidget().setPlainText("A draught.")
        click(dialog, "Add")

    select(page, "hill")
    [script] = page.inspector.open("script")
    click(script, "Add a rule")
    take("at the start of each floor")
    script.rules.panels[0].chips["effect0"].click()
    take("read a passage")
    dialogs.then(write)
    take("New passage…")
    assert stored(window).chapter("hill").script == ("when floor_start: tell(passage_1)",)
    QApplication.processEvents()
    assert "A draught." in words(script)
    click(script, f"Passage {window.opened.current.lexicon.passages['passage_1']}")
    [passages] = page.inspector.sections
    enter(passages.item.form, "key", "Cold Air")
    assert stored(window).chapter("hill").script == ("when floor_start: tell(cold_air)",)
    assert stored(window).passage("cold_air").text.main == "A draught."
    click(passages, "Add a passage")
    enter(passages.item.form, "key", "cold_air")
    assert "given twice" in passages.item.form.error("key")


@pytest.mark.parametrize("game", ["crawl", "brawl"])
def test_every_field_of_the_model_has_its_place_in_a_form(game):
    cards = story_set(game)

    def edited(*forms):
        return {f.name.split(".")[0] for form in forms for f in form(cards, cards.stories[0])}

    def of(record, *elsewhere):
        return {each.name for each in fields(record)} - {"id", "at", *elsewhere}

    d = declared
    lists = {
        model.Link: d.LINKS,
        model.Placed: d.MAPS,
        model.Reward: d.REWARDS,
        model.Lesson: d.LESSONS,
        model.Passage: d.PASSAGES,
        model.Achievement: d.ACHIEVEMENTS,
    }
    listed = [each.attribute for each in lists.values()]
    unused = ["options"] if game == "crawl" else ["turned"]
    for record, each in lists.items():
        assert edited(each.fields) == of(record, *unused)
    chapter = edited(d.text_fields, d.game_fields, d.house_rule_fields, d.win_fields, d.shop_fields)
    assert chapter == of(model.Chapter, "script", *listed, *unused)
    story = edited(d.story_fields, d.party_fields, d.cost_fields)
    assert story == of(model.Story, "chapters", "endings", "renamed", *listed)
    assert edited(d.ending_fields) == of(model.Ending)


@given(st.lists(st.tuples(st.sampled_from("abcdefg"), st.sampled_from("abcdefg"))))
def test_boxes_never_overlap_and_arrows_point_down_where_there_is_no_loop(links):
    boxes = [box_at(at) for at in arranged("abcdefg", links).values()]
    assert sum(a.intersects(b) for a in boxes for b in boxes) == 7
    forward = [(a, b) for a, b in links if a < b]
    at = arranged("gcabfed", forward)
    assert all(at[a][1] < at[b][1] for a, b in forward)
