"""What the kernel gives every game."""

from copy import deepcopy
from dataclasses import dataclass, replace

import pytest

from cards.abilities import Definition
from cards.games import games_offering
from cards.games.spec import Offer
from cards.messages import InputError, LocalText
from cards.starter import starter_set
from manager.engine import Dice, settle
from manager.engine.agenda import Flow
from manager.engine.saving import StateFormat
from manager.games import ruleset

every_game = pytest.mark.parametrize("name", games_offering(Offer.BOT))


def positions(cards, count=250):
    rules, dice = ruleset(cards.game), Dice(5)
    game, bot = rules.game.start(cards, {"throws": "model"}), rules.bot(dice.stream("bot"))
    for _ in range(count):
        yield game
        if not (question := game.question()):
            return
        game.apply(game.draw(dice) if question.chance else bot.choose(game))


@every_game
def test_a_clone_plays_on_alike_and_apart(name):
    for game in positions(starter_set(name)):
        before, twin = game.dump(), game.clone()
        assert twin.dump() == before
        restored = type(game).restore(game.cards, before)
        for each in (twin, restored):
            dice = Dice(1)
            for _ in range(6):
                settle(each, dice)
                if each.question():
                    each.apply(dice.choice(each.legal()))
        assert twin.dump() == restored.dump()
        assert game.dump() == before


@every_game
def test_restoring_runs_no_rule_and_leaves_the_record_alone(name, monkeypatch):
    cards = starter_set(name)
    stored = [game.dump() for game in positions(cards)]
    kept = deepcopy(stored)
    monkeypatch.setattr(Flow, "advance", None)
    assert [ruleset(name).game.restore(cards, state).dump() for state in stored] == kept == stored


@every_game
def test_a_state_from_a_newer_release_is_called_newer(name):
    game = ruleset(name).game.start(starter_set(name), {})
    state = game.dump()
    with pytest.raises(InputError, match="newer Deckdelve"):
        type(game).restore(game.cards, {"version": state["version"] + 1, "shape": "unknown"})


@every_game
def test_only_the_seat_that_is_asked_is_offered_answers(name):
    for game in positions(starter_set(name)):
        question = game.question()
        for seat in range(len(game.summary().heroes) + 1 if question else 0):
            view = game.view(seat)
            assert view.pop("answers") == (game.legal() if question.seat in (seat, None) else [])
            assert view == game.position()


def test_a_brawl_asks_the_thrower_to_throw_and_the_captain_the_way():
    asked = set()
    for game in positions(starter_set("brawl")):
        question, shown = game.question(), game.position()
        if question and (role := {"throw": "thrower", "door": "captain"}.get(question.topic)):
            assert question.seat == shown[role] - 1
            asked.add((role, question.seat))
    assert len(asked) == 5


def test_upgraders_run_in_order_from_the_stored_version():
    @dataclass
    class Purse:
        gold: int

    steps = [lambda data: {"gold": data["coins"] + 1}, lambda data: {"gold": data["gold"] * 10}]
    purses = StateFormat(Purse, lambda purse: True, steps)
    assert purses.load({"version": 1, "coins": 2}) == Purse(30)
    assert purses.load({"version": 2, "gold": 2}) == Purse(20)
    assert purses.load(purses.dump(Purse(2))) == Purse(2)


@pytest.mark.parametrize(
    ("name", "field", "word", "tag"),
    [
        ("crawl", "habits", "swift", "crawl.reminded"),
        ("brawl", "abilities", "crush", "brawl.reminded"),
    ],
)
def test_a_sets_own_keyword_wins_over_a_built_in_word(name, field, word, tag):
    """As when a later release adds a word that a designer has already used."""

    def story(cards, spelling):
        cards = cards.with_cards(
            cards.edited(c, {field: spelling}) for c in cards.of_kind("monster")
        )
        rules, dice, events = ruleset(name), Dice(2), []
        game, bot = rules.game.start(cards, {"throws": "model"}), rules.bot(Dice(3))
        while question := game.question():
            events += game.apply(game.draw(dice) if question.chance else bot.choose(game))
        return events

    plain = starter_set(name)
    own = replace(plain, definitions=(Definition(word, LocalText("Mine"), "", LocalText("Ours.")),))
    assert own.kind("monster").by_name[field].type.word(word).label == LocalText("Mine")
    told = story(own, word)
    assert tag in {event.tag for event in told}
    assert [event for event in told if event.tag != tag] == story(plain, "") != story(plain, word)
