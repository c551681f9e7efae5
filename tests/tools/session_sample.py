"""Writes a project whose sessions hold every type of event and every kind of question.

    python -m tests.tools.session_sample

Run it once for each new format, beside `format_sample`. It never overwrites a sample.
"""

import json
import lzma
from dataclasses import replace
from itertools import count

from cards.messages import LocalText
from cards.store import Project
from cards.store.migrations import newest_format
from manager.campaign import new_campaign, open_session, start_session
from manager.engine import Dice, dump_event
from manager.engine.events import event_tags
from manager.games import ruleset
from tests.tools.altered_sets import altered_set
from tests.tools.format_sample import FOLDER
from tests.tools.inventions import with_inventions

FIRST_QUESTIONS = {
    "crawl": "hero free lay action shop place lair respawn event treasure attack fireball heal "
    "red blue strike",
    "brawl": "hero captain map route opener door monster boss throw landing magic dice scar item "
    "shop slot",
}
RULES_QUESTIONS = {"crawl": "roll choice spell swing", "brawl": "roll choice"}
CORRECTIONS = {"crawl": "set hero gold 20", "brawl": "set chest gold 20"}
MOST_STEPS = 450


def questions(game, format):
    return {*FIRST_QUESTIONS[game].split(), *(RULES_QUESTIONS[game].split() if format > 1 else ())}


def asked(game):
    """The kind of question. A crawl tells its rolls apart."""
    question = game.question()
    return question and (game.step.name if question.topic == "roll" else question.topic)


def steps_of(project, record):
    """For each step: its words, its events, and the question and the position after it."""
    timeline = open_session(project, record.id).timeline()
    for entry in list(timeline.log()):
        timeline.go_to(entry.number)
        yield {
            "words": entry.words,
            "events": [dump_event(event) for event in entry.events],
            "asked": asked(timeline.game),
            "position": timeline.game.position(),
        }


def play(project, cards, seed):
    """At a real table, so that every roll and draw is a stored question."""
    dice = Dice(seed).stream("player")
    campaign = new_campaign(cards, LocalText(cards.name))
    options = {"difficulty": "novice", "players": 3}
    session = start_session(
        project, campaign, options=options, seed=seed, real_dice=True, real_cards=True
    )
    while session.game.question() and session.at < MOST_STEPS:
        if session.at == 30 and asked(session.game) in ("action", "throw"):
            session.correct(CORRECTIONS[cards.game])
        elif hint := session.hint():
            session.act(hint if dice.below(12) else dice.choice(session.game.legal()))
        else:
            session.leave_to_chance()
    return campaign, session.record


def cover(project, game):
    """Keeps each game that shows something new, until nothing is lacking."""
    ruleset(game)  # which declares its events
    # The events of abilities are shared, and the crawl's sessions show them all.
    prefixes = (game, "ability") if game == "crawl" else game
    lacking = questions(game, newest_format()) | {t for t in event_tags() if t.startswith(prefixes)}
    for seed in count(1):
        cards = altered_set(game, Dice(seed).stream("sample"))
        cards = with_inventions(cards) if seed % 3 else cards
        cards = replace(cards, id=f"{game}-{seed}", name=f"{game} {seed}")
        cards = cards.with_settings({"floors": 1 + seed % 2})
        if game == "crawl" and seed % 2 == 0:
            cards = cards.with_settings({"lasting_wounds": False})  # so that a monster recovers
        if game == "brawl" and seed % 2 == 0:
            cards = cards.with_settings({"scar_hp": 9})  # so that a hero dies
        if game == "brawl" and seed > 1:
            monsters = cards.of_kind("monster")  # so that a hero faints
            cards = cards.with_cards(cards.edited(card, {"damage": 7}) for card in monsters)
        project.sets.save(cards)
        campaign, record = play(project, cards, seed)
        steps = list(steps_of(project, record))
        shown = {s["asked"] for s in steps} | {e["event"] for s in steps for e in s["events"]}
        if lacking & shown:
            yield str(record.id), steps
        else:
            project.campaigns.delete(campaign.id)
            project.sets.delete(cards.id)
        if not (lacking := lacking - shown):
            return


def main():
    path = FOLDER / f"format-{newest_format()}-sessions.delve"
    with Project.creating(path):
        pass
    with Project.open(path) as project:
        held = {id: steps for game in FIRST_QUESTIONS for id, steps in cover(project, game)}
    path.with_suffix(".json.xz").write_bytes(lzma.compress(json.dumps(held).encode()))


if __name__ == "__main__":
    main()
