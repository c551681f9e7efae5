"""A stored session that stands in the middle of a chain of abilities, with real dice."""

from dataclasses import replace

import pytest

from cards.abilities import Definition
from cards.messages import LocalText
from cards.sets import with_definitions
from cards.store import Project
from manager.campaign import new_campaign, open_session, start_session
from manager.engine.scenario import read_scenarios, write_scenarios
from tests.ui.driving import click, press, words
from tests.ui.play.seating import pick, play_workspace
from ui.play.game.open_game import OpenGame

# The first rule's second roll is still to come, and the second rule waits in the queue.
RULES = ("gain(gold, roll), gain(gold, roll)", "gain(gold, 10)")


class Crawling:
    name, head, holder, options = "crawl", "when steps", "abilities", {"hero": "hero-delver"}

    def set_off(self, table):
        table.act(table.game.legal()[0])
        for monster in table.game.position()["monsters"]:
            table.correct("remove {} {}".format(*monster["at"]))
        table.correct("set hero gold 0")
        table.session.use_real(dice=True, cards=False)
        state = table.game.state
        to = next(
            a
            for a in state.board.walking[state.hero.at]
            if not state.board.crosses(state.hero.at, a)
        )
        table.parent().game_screen.controls.click(to)

    def gold(self, position):
        return position["hero"]["gold"]

    def expect(self, gold):
        return {"hero": {"gold": gold}}


class Brawling:
    name, head, holder, options = "brawl", "when misses", "green", {"players": 1}

    def set_off(self, table):
        while table.game.topic != "throw":
            table.act(table.game.answers("elect", "lay", "first", "go")[0])
        table.correct("set chest gold 0")
        table.do(lambda: table.session.use_real(dice=True, cards=False))
        screen = table.parent().game_screen
        screen.throwing.tray.pick(table.game.answers("aim")[0].split()[1])
        press("o")

    def gold(self, position):
        return position["chest"]["gold"]

    def expect(self, gold):
        return {"chest": {"gold": gold}}


@pytest.fixture(params=[Crawling(), Brawling()], ids=lambda game: game.name)
def game(request):
    return request.param


@pytest.fixture
def page(qtbot, opened, game):
    """After the first of the ability's two rolls, which was a 2."""
    opened.select(f"starter-{game.name}")
    luck = Definition("luck", LocalText("Luck"), rules=tuple(f"{game.head}: {r}" for r in RULES))
    omen = Definition("omen", LocalText("Omen"), sentence=LocalText("Knock on wood."))
    cards = with_definitions(opened.current, [luck, omen])
    for hero in cards.of_kind("hero"):
        cards = cards.with_edit(hero.id, {game.holder: "luck, omen"})
    opened.edit("Luck", cards)
    campaign = new_campaign(cards, LocalText("Chains"))
    session = start_session(opened.project, campaign, options=game.options, seed=1)
    workspace = play_workspace(qtbot, opened)
    workspace.show_open_game(OpenGame(session, campaign))
    game.set_off(workspace.page.table)
    assert workspace.page.answers.prompt.text() == "Roll for Luck."
    press("2")
    assert game.gold(session.game.position()) == 2
    yield workspace.page
    workspace.close()


def gold(game, page):
    return game.gold(page.table.game.position())


def test_real_dice_ask_and_the_log_names_the_ability(game, page):
    press("5")
    assert gold(game, page) == 17
    said = [line.text() for step in page.table.session.log() for line in step.sentences()]
    assert "Luck: The die shows 5." in said
    assert sum("Luck" in line and "gold" in line.lower() for line in said) == 3


def test_only_an_ability_without_rules_is_left_to_the_table(page):
    assert "Omen: Knock on wood." in words(page.side)
    assert "Luck" not in words(page.side)


def test_undo_and_redo(game, page):
    page.table.undo()
    assert (gold(game, page), page.answers.isVisible()) == (0, True)
    page.table.redo()
    assert gold(game, page) == 2
    press("1")
    page.table.undo()
    press("6")
    assert gold(game, page) == 18


def test_resuming_from_the_file(game, page, project_file):
    with Project.open(project_file) as again:
        session = open_session(again, page.table.session.record.id)
        session.act("roll 3")
        assert game.gold(session.game.position()) == 15


def test_the_latest_cards(game, page, opened):
    hero = opened.current.of_kind("hero")[0]
    opened.edit("Rename", opened.current.with_edit(hero.id, {"name": "Newcomer"}))
    click(page, "Use the latest cards")
    assert page.table.cards.by_id[hero.id].name == "Newcomer"
    press("3")
    assert gold(game, page) == 15


def test_the_latest_cards_drop_a_rule_under_way_that_has_changed(game, page, opened):
    luck = replace(opened.current.lexicon.own["luck"], rules=(f"{game.head}: gain(gold, 1)",))
    opened.edit("Luck", with_definitions(opened.current, [luck]))
    click(page, "Use the latest cards")
    assert (gold(game, page), page.table.game.question().chance) == (2, False)


def test_saving_as_a_scenario(game, page, dialogs, deckdelve, tmp_path):
    path = tmp_path / "chain.toml"
    dialogs.pick(path)
    pick(page, "Save as a scenario…")
    (scenario,) = read_scenarios(path)
    write_scenarios(path, [{**scenario, "rolls": [4], "expect": game.expect(16)}])
    ran = deckdelve("scenario", path)
    assert ran.status == 0, ran.out + ran.err
