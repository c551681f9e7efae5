"""What must hold of any game, whatever its players do."""

import json
from hashlib import sha256

import pytest

from cards.games import games_offering
from cards.games.brawl import DIFFICULTIES
from cards.games.spec import Offer
from cards.messages import LANGUAGES
from cards.starter import starter_set
from manager.engine import (
    Dice,
    IllegalAction,
    MalformedAction,
    RandomBot,
    Status,
    dump_event,
    load_event,
)
from manager.games import ruleset
from tests.decks import duel

# A game, its house rules and its start options.
CASES = [
    ("crawl", {}, {}),
    ("crawl", {"floors": 1, "monster_dice": 2, "turn_cards": False}, {"hero": "hero-warden"}),
    ("crawl", dict.fromkeys(("lasting_wounds", "wide_fireball", "wait", "ask_on_ties"), True), {}),
    ("brawl", dict.fromkeys(("redraw", "impeach", "xp", "rally", "fight_merchant"), False), {}),
    ("brawl", {"rune_needs_hit": True, "floors": 1, "rings": "2, 4", "holes": 0}, {"players": 2}),
]
PARTIES = [
    ("brawl", {}, {"players": players, "difficulty": option.name, "throws": "model"})
    for players in range(1, 7)
    for option in DIFFICULTIES.options
]
TABLES = [("free", {}, {"players": players}) for players in range(1, 7)]
RUNS = [
    *((*case, player) for case in CASES for player in ("random", "random again", "sensible")),
    *((*case, "random") for case in (*PARTIES, *TABLES)),
]
MOST_ANSWERS = 30_000
# Every answer of a game's opening is examined, and then one in so many.
OPENING, EVERY = 60, 13


def examine(game, stale):
    """Gives the game as it comes back from storage."""
    stored = json.loads(json.dumps(game.dump()))
    legal = game.legal()
    assert len(set(legal)) == len(legal)
    for language in LANGUAGES:
        assert game.prompt().text(language)
        assert all(game.label(answer).text(language) for answer in legal[:8])
    for answer in (stale, "dance 1 1"):
        trial = type(game).restore(game.cards, stored)
        try:
            trial.apply(answer)
        except (IllegalAction, MalformedAction):
            assert answer not in legal
            assert trial.dump() == stored
    restored = type(game).restore(game.cards, stored)
    assert (restored.dump(), restored.legal()) == (stored, legal)
    assert json.dumps(restored.position()) == json.dumps(game.position())
    return restored


def play_out(game, dice, choose, *, examined=False):
    """Gives the player's answers, a digest of all that happened, and the last state.

    Chance's answers are spelled and checked only if the game is examined.
    """
    story, answers, chosen = sha256(), [""], []
    while question := game.question():
        assert len(answers) < MOST_ANSWERS, "the game does not end"
        assert game.legal(), "the game is stuck"
        closely = examined and (len(answers) < OPENING or len(answers) % EVERY == 0)
        if closely:
            game = examine(game, answers[len(answers) // 2])
        if question.chance and not examined:
            answers.append("")
            events = game.leave_to_chance(dice)
        else:
            answers.append(game.draw(dice) if question.chance else choose(game))
            events = game.apply(answers[-1])
        if not question.chance:
            chosen.append(answers[-1])
        story.update(repr((events, dice)).encode())
        for event in events if closely else ():
            assert load_event(json.loads(json.dumps(dump_event(event)))) == event
            words = event.sentence(game.cards)
            assert words is None or all(words.text(language) for language in LANGUAGES)
    assert (game.legal(), game.position()["status"]) == ([], game.summary().status)
    assert game.summary().status is not Status.PLAYING
    return chosen, story.hexdigest(), examine(game, answers[-1]).dump()


@pytest.mark.parametrize(("name", "rules", "options", "player"), RUNS, ids=str)
def test_it_never_crashes_or_sticks_survives_storing_and_a_seed_repeats(
    name, rules, options, player
):
    """Random players die early, so the sensible bot plays too, to reach the later floors."""
    cards = starter_set(name) if name in games_offering(Offer.STARTER) else duel()
    start, cards = ruleset(name).game.start, cards.with_settings(rules)
    seed = Dice(0).stream(f"{player}{rules}{options}").seed
    bot = (ruleset(name).bot if player == "sensible" else RandomBot)(Dice(seed).stream("player"))
    first = play_out(start(cards, options), Dice(seed), bot.choose)
    answers = iter(first[0])
    again = play_out(start(cards, options), Dice(seed), lambda _: next(answers), examined=True)
    assert again == first
