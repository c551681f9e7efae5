"""Corrections, newer cards, damaged states, trying a card, and saving a position."""

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.card_set import CardSet
from cards.messages import InputError
from cards.sets.definitions import with_library_entry
from cards.sets.examples import trial
from cards.starter import starter_set
from manager.engine import Dice, IllegalAction, MalformedAction, settle
from manager.engine.scenario import differences, parse_scenarios
from manager.games.crawl import RULESET, Crawl, beside
from manager.games.crawl.board.sight import sees
from manager.games.crawl.rules.stats import monster_stats
from manager.games.crawl.scenarios.reader import position_of
from tests.manager.games.crawl.dungeons import log, monster, on_first_floor, play, position

SHOP = [{"name": "Axe", "damage": 3}, {"name": "Knife", "damage": 2}, {"name": "Vial", "red": 1}]


@pytest.fixture
def game():
    return position("..../.#~.", monsters=[monster(3, 0, name="Imp")], shop=SHOP)


@pytest.mark.parametrize(
    ("corrections", "expect", "sentence"),
    [
        ("set hero gold 7", {"hero": {"gold": 7}}, "The table sets Gold of Hero to 7."),
        (
            "set hero max_hp 3",
            {"hero": {"hp": 3, "max_hp": 3}},
            "The table sets Max HP of Hero to 3.",
        ),
        ("set hero hp 0", {"status": "lost"}, "The hero falls."),
        ("set 3 0 hp 1;set 3 0 max_hp 5", {"monsters": [{"hp": 4}]}, "of Imp to 5."),
        ("move hero 0 1", {"hero": {"at": [0, 1]}}, "The table moves Hero to (0, 1)."),
        ("move 3 0 3 1", {"monsters": [{"at": [3, 1]}]}, "The table moves Imp to (3, 1)."),
        ("add imp 1 0", {"monsters": [{"at": [1, 0]}, {}]}, "The table adds Imp at (1, 0)."),
        ("remove 3 0", {"monsters": []}, "The table removes Imp from (3, 0)."),
        ("give Axe", {"hero": {"damage": 3, "gold": 0}}, "The table gives the hero Axe."),
        ("give Axe;give Knife;take Axe", {"hero": {"damage": 2}}, "takes Axe from the hero."),
        ("take Vial", {"hero": {"red": 0}}, "takes Vial from the hero."),
    ],
)
def test_a_correction_is_made_logged_and_stored(game, corrections, expect, sentence):
    events = [event for words in corrections.split(";") for event in game.correct(words)]
    assert log(game, events)[-1].endswith(sentence)
    assert not [*differences(expect, Crawl.restore(game.cards, game.dump()).position())]


@pytest.mark.parametrize(
    "words",
    [
        *("set hero hp 9", "set hero red 7", "set hero gold -1", "set hero luck 1", "set 0 1 hp 1"),
        *("set 3 0 hp 0", "move hero 1 1", "move hero 3 0", "move 3 0 2 1", "move hero 9 9"),
        *("add Orc 1 0", "add Imp 0 0", "remove 0 0", "take Axe", "give Imp", "shuffle", ""),
    ],
)
def test_a_refused_correction_changes_nothing(game, words):
    before = game.dump()
    with pytest.raises((IllegalAction, MalformedAction)):
        game.correct(words)
    assert game.dump() == before


def test_a_correction_in_mid_round_drops_what_no_longer_applies():
    game = position("....", monsters=[monster(1, 0)])
    play(game, "attack 1 0", 6)
    assert game.step.name == "strike"
    game.correct("move 1 0 3 0")
    assert game.question().topic == "action"
    game.correct("move 3 0 1 0")
    game.apply("attack 1 0")
    game.correct("remove 1 0")
    assert game.question().topic == "action"


def test_a_cornered_monster_that_is_moved_thinks_again():
    game = position("....", monsters=[monster(3, 0, habits="flee(2)")], rules={"wait": True})
    game.apply("wait")
    assert game.legal() == ["place 3 0", "place 2 0"]
    game.correct("move 3 0 1 0")
    assert (game.question().topic, game.state.monsters[0].at) == ("action", (2, 0))


def test_newer_cards_reach_the_pieces_in_play():
    game = on_first_floor()
    kind = game.state.monsters[0].card.id
    cards = game.cards.with_edit(kind, {"max_hp": 9, "habits": "swift"})
    cards = cards.with_edit("hero-delver", {"max_hp": 11, "armor": 2})
    state = game.with_cards(cards).state
    assert (state.monsters[0].hp, monster_stats(state, state.monsters[0]).steps) == (9, 2)
    assert (state.hero.hp, state.hero.max_hp, state.hero.armor) == (11, 11, 2)
    for gone in (kind, "hero-delver", "map-vault"):
        with pytest.raises(InputError):
            game.with_cards(cards.without_cards([gone]))


@pytest.mark.parametrize(
    "damage",
    [
        {"version": "1"},
        {"map": []},
        {"map": ["..", "."]},
        {"card_size": [0, 0]},
        {"monsters": 3},
        {"agenda": [["explode", 0, None, "", 0]]},
        {"agenda": [["strike", 0, None, "", 0]]},
        {"agenda": [["lair", 0, [99, 99], "", 0]]},
    ],
)
def test_a_damaged_state_is_refused(damage):
    game = on_first_floor()
    with pytest.raises(InputError, match="damaged"):
        Crawl.restore(game.cards, game.dump() | damage)


def test_every_starter_card_can_be_tried():
    cards = starter_set("crawl")
    for card in cards.cards[::3]:
        game = RULESET.try_card(cards, card.id, Dice(1))
        state = game.state
        assert state.floor == (card.number("floor") or 1)
        match card.kind:
            case "monster":
                met = state.monsters[-1]
                assert met.card.id == card.id
                assert sees(state.board, state.occupied(), met.at, state.hero.at)
            case "item" if state.catalog.items[card.id].equipment:
                assert card.id in state.hero.items
            case "item":
                printed = cards.by_id[state.hero.card]
                for colour in ("red", "blue"):
                    held = printed.number(colour) + card.number(colour)
                    assert getattr(state.hero, colour) == held
            case "map":
                assert state.layout[0].card == card.id
            case "hero":
                assert state.hero.card == card.id
            case _:
                assert settle(game, Dice(1))[0].card.startswith(card.id)


@pytest.mark.parametrize("word", ["locked_door", "iron_gate", "toll_gate", "spring"])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_tried_square_finds_the_hero_with_what_it_asks_for(word, seed):
    cards = with_library_entry(starter_set("crawl"), word)
    cards, card = trial(cards, cards.lexicon.by_id[word])
    game = RULESET.try_card(cards, card.id, Dice(seed))
    state, symbol = game.state, card.text("symbol")
    (way,) = (way for way in "nesw" if state.board[beside(state.hero.at, way)] == symbol)
    at, hp = beside(state.hero.at, way), state.hero.hp
    play(game, f"move {way}")
    assert state.hero.hp > hp if word == "spring" else state.board[at] == "."


@pytest.mark.parametrize("kind", ["monster", "item", "map", "hero", "event"])
def test_the_only_card_of_a_blank_set_can_be_tried(kind):
    blank = CardSet("mine", "crawl")
    game = RULESET.try_card(blank.with_cards([blank.new_card(kind, {}, "it")]), "it", Dice(1))
    settle(game, Dice(1))
    assert Crawl.restore(game.cards, game.dump()).question().topic == "action"


def _visible(game):
    seen = game.position()
    hero = {key: value for key, value in seen["hero"].items() if key not in ("card", "items")}
    return seen["asking"], seen["status"], hero, [(m["at"], m["hp"]) for m in seen["monsters"]]


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.integers(0, 120))
def test_any_position_saved_as_a_scenario_passes_and_plays_on_alike(seed, moves):
    cards = starter_set("crawl").with_settings({"ask_on_ties": bool(seed % 2)})
    game, dice = on_first_floor(cards, seed), Dice(seed)
    for _ in range(moves):
        if game.legal():
            game.apply(dice.choice(game.legal()))
    (saved,) = parse_scenarios(tomli_w.dumps({"scenario": [RULESET.to_scenario(game)]}))
    assert not [*differences(saved["expect"], RULESET.run_scenario(saved))]
    twin = position_of(saved)
    for _ in range(25):
        assert (_visible(twin), twin.legal()) == (_visible(game), game.legal())
        if game.legal():
            answer = dice.choice(game.legal())
            game.apply(answer)
            twin.apply(answer)


def test_a_won_game_is_saved_just_before_its_last_action():
    game = position(">.", {"key": True}, floor=4)
    game.apply("leave")
    assert RULESET.run_scenario(RULESET.to_scenario(game))["status"] == "won"


def test_the_terminal_shows_the_board():
    game = position("..K/.#.", monsters=[monster(1, 0, name="Imp")])
    lines = [line if isinstance(line, str) else line.text() for line in game.sketch()]
    assert lines[1:3] == [" 0  @  a  K", " 1  .  #  ."]
    assert lines[-1] == "a: Imp at (1, 0), with 2 of 2 HP."
