"""`deckdelve campaigns`."""

from typing import TYPE_CHECKING, Annotated

import typer

from cards.messages import InputError, labelled, msg, pmsg, say
from cards.model import Json
from ui.cli.common import AsJson, ProjectFile, chosen_sets, open_project, print_json, warn

if TYPE_CHECKING:
    from cards.campaign import Campaign
    from manager.campaign import Playthrough

_STATUSES = {
    "open": pmsg("chapter", "open"),
    "won": pmsg("chapter", "won"),
    "lost": pmsg("chapter", "lost"),
    "locked": pmsg("chapter", "locked"),
    "missed": pmsg("chapter", "missed"),
}


def run(
    file: ProjectFile,
    set_name: Annotated[
        str | None, typer.Option("--set", metavar="NAME", help="Only this set's campaigns.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the campaigns, with their chapters and their parties."""
    from manager.campaign import playthrough

    listed = []
    with open_project(file) as project:
        sets = {card_set.id: card_set.name for card_set in chosen_sets(project, set_name)}
        for campaign in project.campaigns.all():
            if set_name is None or campaign.set_id in sets:
                try:
                    found = playthrough(project, campaign)
                except InputError as error:
                    found = None
                    warn(error)
                listed.append((campaign, sets.get(campaign.set_id), found))
    if as_json:
        print_json([_as_json(*each) for each in listed])
        return
    for campaign, name, found in listed:
        print(say(msg("{name} ({n})", name=campaign.name, n=name) if name else campaign.name))
        for line in _lines(found) if found else ():
            print(" ", line)


def _as_json(campaign: "Campaign", set_name: str | None, found: "Playthrough | None") -> Json:
    from manager.campaign.party_view import party_json

    entry: Json = {"name": say(campaign.name), "set": set_name, "chapters": [], "party": []}
    if found is None:
        return entry
    story, course, party = found.story, found.course, party_json(found.cards, found.progress.party)
    chapters = []
    for chapter in story.chapters:
        ways = dict.fromkeys(link.to for link in chapter.links)
        chapters.append(
            {
                "id": chapter.id,
                "title": say(chapter.title),
                "status": course.statuses[chapter.id],
                "next": [say(each.title) for id in ways if (each := story.chapter(id))],
                "endings": [say(end.title) for id in ways if (end := story.ending(id))],
            }
        )
    return entry | {
        "chapters": chapters,
        "party": [hero for hero in party["party"] if hero["standing"] == "active"],
        "gold": party["gold"],
        "supplies": party["supplies"],
        "story": say(story.name) if campaign.story_id else None,
        "status": course.status,
        "ending": say(course.ending.title) if course.ending else None,
        "flags": list(found.progress.flags),
        "achievements": [say(each.title) for each in course.achievements],
    }


def _lines(found: "Playthrough") -> list[str]:
    from manager.campaign.party_view import party_lines

    course = found.course
    lines = [labelled(c.title, _STATUSES[course.statuses[c.id]]) for c in found.story.chapters]
    if course.ending:
        lines.append(msg("The story is over: {title}", title=course.ending.title))
    party = party_lines(found.cards, found.progress.party) if found.cards.spec.story else ()
    return [say(line) for line in (*lines, *party)]
