"""An ability that is built by clicks is obeyed in a game, counted in Balance and printed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from cards.messages import say
from manager.engine import Dice
from manager.games.crawl.board.squares import beside, distance
from manager.games.crawl.rules.slots import move_towards
from manager.games.crawl.rules.state import HERO
from manager.games.crawl.rules.stats import hero_stats
from tests.printing.reading import close_pdfs, pdf_text
from tests.ui.design.abilities import ideas
from tests.ui.design.abilities.building import rules
from tests.ui.design.using import click_cell, listed, open_kind, pick, type_on
from tests.ui.driving import click, focused
from tests.ui.games.crawl.play.hands import by_mouse
from ui.games.crawl.play.hero_panel import HeroPanel


@pytest.fixture(autouse=True)
def _same_dungeon(monkeypatch):
    monkeypatch.setattr("manager.campaign.session.new_dice", lambda seed=None: Dice(1))
    yield
    close_pdfs()


def win_rate(window, qtbot):
    click(window.studio, "Balance")
    lab = window.studio.workspace
    lab.players.jobs.setValue(1)
    lab.studies[0].games.setValue(80)
    click(lab, "Simulate")
    qtbot.waitUntil(lambda: not lab.busy, timeout=120_000)
    return float(lab.view.tiles[0].value.text().rstrip("%"))


def printed(window, qtbot, dialogs, path, language):
    click(window.studio, "Print")
    shop = window.studio.workspace
    [box] = (c for c in shop.findChildren(QComboBox) if c.accessibleName() == "Language")
    qtbot.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findText(language)):
        qtbot.keyClick(box, Qt.Key.Key_Down)
    assert box.currentText() == language
    qtbot.waitUntil(lambda: shop.is_current, timeout=60_000)
    dialogs.pick(path)
    with qtbot.waitSignal(window.opened.notified, timeout=60_000):
        click(shop, "Save PDF…")
    return "".join(pdf_text(path).split())


def towards(state, answers, goal):
    """A step along the shortest way to a square."""
    way, reached = {goal: None}, [goal]
    for at in reached:
        for near in state.board.walking[at] if at in state.board.walking.open else ():
            if near not in way:
                way[near] = at
                reached.append(near)
    step = way.get(state.hero.at) and move_towards(state.hero.at, way[state.hero.at])
    return step if step in answers else None


def next_answer(game, *, fighting):
    """Uses what the set has added, or else goes up to the nearest monster."""
    state, answers = game.state, game.answers()
    foe = min(state.monsters, key=lambda monster: distance(monster.at, state.hero.at), default=None)
    own = [a for a in answers if "freeze" in a or (fighting and a.startswith("attack"))]
    step = foe and towards(state, answers, foe.at)
    return next(filter(None, (*own, step, "heal" in answers and "heal", answers[0])))


def log_of(table):
    return " ".join(say(line) for entry in table.session.log() for line in entry.sentences())


def test_venom_is_built_played_measured_and_printed(window, qtbot, dialogs, tmp_path):
    before = win_rate(window, qtbot)
    click(window.studio, "Design")
    design = window.studio.workspace
    page = design.show_page("abilities")
    ideas.poison(page, dialogs)
    assert rules(page) == ["when hits: give(other, poison, n)"]
    page.naming.form.focus_field("label@zh").focusProxy().insert("毒牙")
    page.open("status.poison")
    page.naming.form.focus_field("label@zh").focusProxy().insert("中毒")

    design.show_page("cards")
    open_kind(design, "Monsters")
    for name in ("Soot Bat", "Lid Beetle", "Cork Goblin", "Keg Bandit"):
        click_cell(design.cards.browser.gallery, listed(design).index(name))
        pick(design.cards.inspector.form, "habits", "Venom")
        qtbot.keyClick(focused(), Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        type_on("3\r")
    assert window.opened.current.by_id["monster-keg-bandit"].text("habits") == "venom(3)"

    click(design, "Try this card")
    play = window.studio.workspace.page
    for _ in range(30):
        if "Poison: " not in log_of(play.table):
            by_mouse(play.game_screen, next_answer(play.table.game, fighting=False))
    assert play.table.game.state.abilities.tokens[HERO]["poison"] >= 2
    assert "Venom" in log_of(play.table)
    assert "Poison" in play.game_screen.findChild(HeroPanel).accessibleDescription()

    assert win_rate(window, qtbot) < before - 10

    english = printed(window, qtbot, dialogs, tmp_path / "en.pdf", "English")
    assert "Whenithits,thetargetgainsXPoison." in english
    chinese = printed(window, qtbot, dialogs, tmp_path / "zh.pdf", "简体中文")
    assert "毒牙X此怪物命中时，目标获得X层「中毒」。" in chinese


def tried(window, dialogs, idea):
    page = window.show_workspace("design").show_page("abilities")
    idea(page, dialogs)
    click(page, "Try it")
    return window.studio.workspace.page.table


def on_board(state, name):
    return [
        monster
        for monster in state.monsters
        if state.catalog.cards.by_id[monster.card.id].name == name
    ]


def step_onto_the_terrain(table):
    state = table.game.state
    [terrain] = table.cards.of_kind("terrain")
    ways = {way: beside(state.hero.at, way) for way in "nesw"}
    way = next(way for way, at in ways.items() if state.board[at] == terrain.text("symbol"))
    return f"move {way}", ways[way]


@pytest.mark.parametrize(
    ("idea", "fighting", "said"),
    [
        (ideas.poison, False, "Poison: "),
        (ideas.slime, True, "Split: "),
        (ideas.pusher, False, "Shove: "),
        (ideas.summoner, False, "Summoner: "),
        (ideas.shield, False, "Shield: "),
        (ideas.vampire_sword, True, "Vampiric: "),
        (ideas.freeze_spell, False, "Freeze: "),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_an_idea_is_built_by_clicks_and_acts_when_it_is_tried(
    window, dialogs, idea, fighting, said
):
    table = tried(window, dialogs, idea)
    for correction in ("set hero skill 5", "set hero damage 2", "set hero hp 6"):
        assert table.correct(correction)
    for _ in range(30):
        if said not in log_of(table):
            assert table.act(next_answer(table.game, fighting=fighting))
    assert said in log_of(table)
    if idea is ideas.slime:
        assert len(on_board(table.game.state, "Slimelet")) == 2


def test_a_trap_hurts_the_hero_who_steps_on_it(window, dialogs):
    table = tried(window, dialogs, ideas.trap)
    assert table.act(step_onto_the_terrain(table)[0])
    assert "Spikes: " in log_of(table)
    assert table.game.state.hero.hp <= 6


def test_a_locked_door_opens_only_with_the_key(window, dialogs):
    table = tried(window, dialogs, ideas.locked_door)
    move, door = step_onto_the_terrain(table)
    assert table.correct("set hero key 0")
    assert move not in table.game.answers()
    assert table.correct("set hero key 1")
    assert table.act(move)
    assert table.game.state.board[door] == "."


def test_a_passive_power_holds_while_its_test_passes(window, dialogs):
    table = tried(window, dialogs, ideas.passive_power)
    assert hero_stats(table.game.state).damage == 1
    assert table.correct("set hero hp 4")
    assert hero_stats(table.game.state).damage == 2
