"""Writes a project in which a story of each game stands at every question of its camp.

    python -m tests.tools.story_sample

Run it once for each new format, beside `format_sample`. It never overwrites a sample.
"""

import json
from dataclasses import replace

from cards.chronicle import history
from cards.messages import LocalText
from cards.store import Project
from cards.store.migrations import newest_format
from cards.story import Passage
from manager.campaign import correct_party, new_campaign, open_session, playthrough
from manager.campaign.party_view import party_json
from manager.engine import dump_event
from tests.manager.campaign.stories import lose, set_gold, start, story_set, win
from tests.tools.format_sample import FOLDER

_HEADS = {"crawl": "round_end", "brawl": "lands"}


def told(project):
    """What each group would miss if it were gone."""
    found = {}
    for campaign in project.campaigns.all():
        now = playthrough(project, campaign)
        sessions = [open_session(project, record.id) for record in project.sessions.of(campaign.id)]
        found[campaign.game] = {
            **party_json(now.cards, now.progress.party),
            "statuses": now.course.statuses,
            "flags": list(now.progress.flags),
            "history": [len(lines) for _, lines in history(now.cards, now.story, now.progress)],
            "events": [
                dump_event(event)
                for session in sessions
                for entry in session.log()
                for event in entry.events
                if event.tag.startswith("story")
            ],
        }
    return found


def with_an_offer(game):
    cards = story_set(game)
    story = cards.stories[0]
    rule = f"when {_HEADS[game]} if offer(toll): tell(paid), set_flag(through), win"
    story = story.with_chapter(replace(story.chapter("cell"), script=(rule,)))
    passages = (Passage("toll", LocalText("Pay?")), Passage("paid", LocalText("Go.")))
    return cards.with_story(replace(story, passages=passages))


def play(project, game):
    project.sets.save(cards := with_an_offer(game))
    campaign = project.campaigns.add(new_campaign(cards, LocalText("Ours"), "story"))
    players = ["North", "South"] if game == "brawl" else ["North"]
    set_gold(session := start(project, campaign, players=players), 20)
    win(session)
    for answer in ("reward 2 1", "learn 1 1", "buy 1 1", "done", "choose 1"):
        session.act(answer)
    correct_party(project, campaign, "unflag through")
    lose(session := start(project, campaign, players=players))
    session.act("done")
    session = start(project, campaign, players=players)
    while session.game.question().topic != "choice":
        session.act(session.hint())
    session.act("yes")


def main():
    path = FOLDER / f"format-{newest_format()}-stories.delve"
    with Project.creating(path) as project:
        for game in _HEADS:
            play(project, game)
        held = json.dumps(told(project), ensure_ascii=False)
    path.with_suffix(".json").write_text(held + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
