"""Good throwers who choose at random reach the shops and bosses that random throws never do."""

from itertools import chain

import pytest

from cards.messages import InputError
from cards.starter import starter_set
from manager.engine import Dice, dump_event, load_event
from manager.games.brawl import RULESET, Brawl
from manager.games.brawl.scenarios.runner import BrawlScript
from tests.manager.games.brawl.playing import wander


def steps(players, seed):
    options = {"players": players, "difficulty": "novice", "throws": "model", "skills": [10] * 6}
    game, dice = Brawl.start(starter_set("brawl"), options), Dice(seed)
    while question := game.question():
        answer = game.draw(dice) if question.chance else wander(game, dice)
        yield game, answer, dice


@pytest.mark.parametrize("players", [1, 3, 6])
def test_every_step_is_worded_stored_and_within_bounds(players):
    for game, answer, _ in steps(players, seed=players):
        assert game.prompt().text("zh") != game.prompt().text("en")
        assert game.label(answer).text()
        twin = Brawl.restore(game.cards, game.dump())
        events = game.apply(answer)
        assert twin.apply(answer) == events
        assert twin.state == game.state
        for event in events:
            assert load_event(dump_event(event)) == event
            assert (line := event.sentence(game.cards)) is None or line.text()
        assert all(line.text() for line in game.sketch())
        assert all(0 <= hero.hp <= hero.max_hp for hero in game.state.heroes)
        assert min(game.position()["chest"].values()) >= 0


def test_a_saved_position_plays_on_as_the_game_did():
    def view(game):
        shown = game.position()
        heroes = [
            (h["hp"], h["max_hp"], h["skills"], sorted(map(str, h["gear"])))
            for h in shown["heroes"]
        ]
        return heroes, shown["chest"], shown["thrower"], game.state.fight and game.fight.hp

    compared = set()
    for number, (game, answer, _) in enumerate(chain(*(steps(3, seed) for seed in range(4)))):
        verb = answer.split()[0]
        scripted = game.state.route and verb not in ("draw", "aim", "go", "elect", "lay", "first")
        if (
            not scripted
            or verb == "disturb"
            or "bump" in answer
            or (verb in compared and number % 9)
        ):
            game.apply(answer)
            continue
        twin = BrawlScript(RULESET.to_scenario(game)).game
        game.apply(answer)
        twin.apply(answer)
        assert view(twin) == view(game), answer
        compared.add(verb)
    assert {"throw", "skill", "buy", "leave"} <= compared


def test_corrections_at_any_moment_leave_a_game_that_can_go_on():
    corrections = [
        *(f"set hero {seat} {what}" for seat in (1, 2) for what in ("hp 0", "hp 2", "max_hp 3")),
        *("set hero 1 red off", "set monster hp 0", "set chest souls 0", "set chest xp 9"),
        *("give 1 barrel", "give 2 hot-sauce", "take 1 barrel", "set thrower 2", "remove die red"),
        *("add die special", "add die soul", "set captain 3", "set hero 3 max_hp 20"),
    ]
    made = 0
    for seed in range(12):
        for game, answer, dice in steps(3, seed):
            game.apply(answer)
            before = game.dump()
            try:
                made += bool(dice.below(3) == 0 and game.correct(dice.choice(corrections)))
            except InputError:
                assert game.dump() == before
            assert bool(Brawl.restore(game.cards, game.dump()).legal()) == bool(game.question())
    assert made > 100
