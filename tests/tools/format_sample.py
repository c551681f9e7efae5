"""Writes the present file format's sample, and what it holds, into tests/data/formats.

    python -m tests.tools.format_sample

Run it once for each new format. It never overwrites a sample.
"""

import io
import json
from dataclasses import replace
from pathlib import Path

from PIL import Image

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.layout.library import find_template, kind_template, with_kind_template, with_template
from cards.messages import LocalText
from cards.model import Picture
from cards.store import Project
from cards.store.codec import dump_set
from cards.store.migrations import newest_format
from manager.campaign import open_session, playthrough, start_session
from tests.tools.inventions import with_inventions
from tests.tools.plain_project import create_plain_project

FOLDER = Path(__file__).parents[1] / "data" / "formats"
STEPS = 45


def contents(project):
    """What a user would miss if it were gone."""
    sets = project.sets.all()
    campaigns = project.campaigns.all()
    sessions = [open_session(project, r.id) for c in campaigns for r in project.sessions.of(c.id)]
    return {
        "sets": [dump_set(card_set) for card_set in sets],
        "versions": [
            [version.name, [card.name for card in project.versions.load(version.id).cards]]
            for card_set in sets
            for version in project.versions.of(card_set.id)
        ],
        "notes": [[n.card_id, n.text] for s in sets for n in project.notes.of(s.id)],
        "campaigns": [
            [c.name.main, c.notes, [chapter.story.main for chapter in c.chapters]]
            for c in campaigns
        ],
        "sessions": [
            {
                "players": list(session.record.players),
                "at": session.at,
                "last": session.last,
                "log": [entry.words for entry in session.log()],
                "position": session.game.position(),
            }
            for session in sessions
        ],
    }


def add_own_set(project):
    png = io.BytesIO()
    Image.linear_gradient("L").resize((1000, 1000)).save(png, "PNG")
    art = Picture("dusk.png", project.add_asset(png.getvalue()), 0.4, 0.5, 1.2)
    blank = CardSet("我的 deck", version="0.3")
    values = {"name": "Dusk", "name@zh": "黄昏", "art": str(art), "quantity": 2, "Code": "007"}
    own = blank.with_cards([blank.new_card("card", values)])
    project.versions.keep(own, "First draft")
    own = with_template(own, "Mine", find_template(own, kind_template(own, "card")))
    project.sets.save(with_kind_template(own, "card", "Mine"))


def add_keyword_and_note(project):
    crawl = project.sets.named("crawl")
    loud = Definition("loud", LocalText("Loud"), "shouting", LocalText("Wakes the others."))
    bandit = "monster-keg-bandit"
    project.sets.save(replace(crawl, definitions=(loud,)).with_edit(bandit, {"habits": "loud"}))
    project.notes.pin(crawl.id, bandit, "Too easy?")


def add_rules(project):
    for name in ("crawl", "brawl"):
        cards = project.sets.named(name)
        project.versions.keep(cards, "Before the rules")
        project.sets.save(cards := with_inventions(cards))
        project.versions.keep(cards, "With rules")


def in_a_chain(game):
    """Whether one rule waits for an answer, and others wait for it."""
    return bool(game.step.frame and game.state.abilities.queue)


def half_play(project):
    """With real dice, so that a rule's roll is a question to stop at."""
    for campaign in project.campaigns.all():
        players = ["North", "East", "South"] if campaign.game == "brawl" else ["North"]
        chapter = playthrough(project, campaign).course.open[0]
        session = start_session(project, campaign, chapter, players=players, seed=3, real_dice=True)
        stopped = False
        while not stopped:
            stopped = session.at >= STEPS and in_a_chain(session.game)
            session.act(hint) if (hint := session.hint()) else session.leave_to_chance()
        session.undo()
        assert session.game.question()


def main():
    path = FOLDER / f"format-{newest_format()}.delve"
    FOLDER.mkdir(exist_ok=True)
    create_plain_project(path)
    with Project.open(path) as project:
        add_own_set(project)
        add_keyword_and_note(project)
        add_rules(project)
        half_play(project)
        held = json.dumps(contents(project), ensure_ascii=False)
    path.with_suffix(".json").write_text(held + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
