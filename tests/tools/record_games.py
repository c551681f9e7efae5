"""Records whole seeded games into tests/data/games, for every later release to replay.

    python -m tests.tools.record_games

Run it once, on the commit of a release. It never overwrites a recording.
"""

import json
import lzma
from pathlib import Path

from cards import VERSION
from cards.starter import starter_set
from cards.store.codec import dump_set
from manager.engine import Dice, RandomBot, dump_event
from manager.games import ruleset
from tests.tools.altered_sets import altered_set

FOLDER = Path(__file__).parents[1] / "data" / "games"
ALTERED = {"crawl": 10, "brawl": 16}
# An altered crawl can stalemate.
MOST_ANSWERS = 2_500
DIFFICULTIES = ("novice", "standard", "novice", "expert", "novice", "nightmare")


def plays(game):
    """Each set, with the options, the player and the seed of each game played on it."""
    sets = {"starter": starter_set(game)}
    for number in range(1, ALTERED[game] + 1):
        sets[f"altered-{number}"] = altered_set(game, Dice(number).stream(game))
    seed = 0
    for name, cards in sets.items():
        games = []
        for player in ("default", "random") * (3 if name == "starter" else 1):
            seed += 1
            party = {
                "players": 1 + seed * 7 // 2 % 6,
                "difficulty": DIFFICULTIES[seed // 2 % 6],
                "throws": "model" if player == "default" else "any",
            }
            games.append((party if game == "brawl" else {}, player, seed))
        yield name, cards, games


def record(cards, options, player, seed):
    rules, dice = ruleset(cards.game), Dice(seed)
    bot = (rules.bot if player == "default" else RandomBot)(dice.stream("player"))
    game, steps = rules.game.start(cards, options), []
    while (question := game.question()) and len(steps) < MOST_ANSWERS:
        legal = None if question.chance else game.legal()
        answer = game.draw(dice) if question.chance else bot.choose(game)
        events = [dump_event(event) for event in game.apply(answer)]
        steps.append(
            {
                "topic": question.topic,
                "legal": legal,
                "answer": answer,
                "events": events,
                "state": game.dump(),
                "position": game.position(),
            }
        )
    return {"options": options, "player": player, "seed": seed, "steps": steps}


def main():
    folder = FOLDER / VERSION
    folder.mkdir(parents=True)
    for game in ALTERED:
        for name, cards, games in plays(game):
            data = {"set": dump_set(cards), "games": [record(cards, *each) for each in games]}
            packed = lzma.compress(json.dumps(data, separators=(",", ":")).encode())
            (folder / f"{game}-{name}.json.xz").write_bytes(packed)


if __name__ == "__main__":
    main()
