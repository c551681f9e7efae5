"""`deckdelve play`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from cards.messages import InputError, LocalText, msg, not_one_of, say, too_long, tr
from cards.model import Json, Text
from ui.cli.common import AsJson, ProjectFile, SetName, open_project, print_json

if TYPE_CHECKING:
    from cards.campaign import Campaign
    from cards.store import Project
    from manager.campaign import Session

# Beyond so many, a person is shown the first few answers and a count.
LISTED = 40
LONGEST_LINE = 1000


def run(
    file: ProjectFile,
    set_name: SetName,
    campaign: Annotated[
        str, typer.Option("--campaign", metavar="NAME", help="The campaign. A new name starts one.")
    ],
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="S", help="The dice of a new session.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The size of a new brawl's party.")
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="NAME", help="A new brawl's difficulty.")
    ] = None,
    story: Annotated[
        str | None, typer.Option(metavar="NAME", help="The story that a new campaign plays.")
    ] = None,
    chapter: Annotated[
        str | None, typer.Option(metavar="TITLE", help="A new session's chapter, of those open.")
    ] = None,
    hero: Annotated[str | None, typer.Option(metavar="NAME", help="A new crawl's hero.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play a campaign's unfinished session, or a new one: an action, undo or redo a line."""
    given = {"players": players, "difficulty": difficulty, "hero": hero}
    options = {name: value for name, value in given.items() if value is not None}
    show = _show_json if as_json else _show_text
    with open_project(file) as project:
        chosen = _campaign(project, set_name, Text().clean(campaign), story)
        session = _session(project, chosen, chapter, seed, options)
        show(session, True, None)
        for line in sys.stdin:
            if (words := line.lstrip("\ufeff").strip()) == "view":
                _show_view(session, as_json)
                continue
            try:
                logged = _obey(session, words)
            except InputError as error:
                show(session, False, error)
            else:
                show(session, logged, None)


def _campaign(project: "Project", set_name: str, name: str, story: str | None) -> "Campaign":
    """A new one plays the story that is asked for, or the one that it is named after."""
    from manager.campaign import new_campaign

    card_set = project.sets.named(set_name)
    told = next((each for each in card_set.stories if each.is_called(story or name)), None)
    if story and not card_set.stories:
        raise InputError(msg("The set “{name}” has no stories.", name=card_set.name))
    if story and told is None:
        raise InputError(not_one_of(story, (each.name for each in card_set.stories)))
    found = project.campaigns.find(card_set.id, name)
    if found and story and told and found.story_id != told.id:
        raise InputError(msg("“{name}” does not play that story. Use a new name.", name=name))
    return found or new_campaign(card_set, LocalText(name), told.id if told else "")


def _session(
    project: "Project", campaign: "Campaign", title: str | None, seed: int | None, options: Json
) -> "Session":
    from manager.campaign import open_session, playthrough, start_session, under_way
    from manager.games import ruleset

    if record := under_way(project.sessions.of(campaign.id)):
        return open_session(project, record.id)
    found = playthrough(project, campaign)
    # After its last chapter, a campaign goes on without a script.
    chapter = next(iter(found.course.open), None)
    if title is not None:
        chapter = found.story.chapter_called(title)
        if chapter is None:
            raise InputError(not_one_of(title, (each.title for each in found.course.open)))
    seated = () if "players" in options else campaign.players[: ruleset(campaign.game).seats]
    options = campaign.options | options
    return start_session(project, campaign, chapter, options=options, players=seated, seed=seed)


def _obey(session: "Session", line: str) -> bool:
    """Whether the line made a step that is worth telling."""
    if len(line) > LONGEST_LINE:
        raise InputError(too_long(LONGEST_LINE))
    match line.split(maxsplit=1):
        case ["undo"]:
            session.undo()
            return False
        case ["redo"]:
            session.redo()
        case ["correct", words]:
            session.correct(words)
        case _:
            session.act(line)
    return True


def _show_view(session: "Session", as_json: bool) -> None:
    """Secrets are printed only on request, and only those of the seat that is asked."""
    game, question = session.game, session.game.question()
    seat = (question.seat if question else None) or 0
    if as_json:
        print_json({"state": game.position(), "legal": game.legal(), "view": game.view(seat)})
        return
    for row in game.secrets(seat) or game.sketch():
        print(say(row), flush=True)


def _show_json(session: "Session", logged: bool, error: InputError | None) -> None:
    state, camp = session.game.position(), session.camp
    if camp:
        state |= {"camp": camp.position(), "result": state["status"]}
        # As ever, there are legal lines just as long as the status is `playing`.
        if question := camp.question():
            state |= {"status": "playing", "asking": question.topic}
    line = {"state": state, "legal": session.asked.legal()}
    print_json(line | {"error": str(error)} if error else line)


def _show_text(session: "Session", logged: bool, error: InputError | None) -> None:
    from manager.abilities.story import objective_of

    if error:
        print(error, file=sys.stderr, flush=True)
        return
    game = session.game
    for entry in session.log(session.at) if logged else ():
        for sentence in entry.sentences():
            print(say(sentence))
    asked = session.asked
    for row in [*filter(None, [game.question() and objective_of(game)]), *asked.sketch()]:
        print(say(row))
    print(say(asked.prompt()))
    if (question := game.question()) is None:
        for row in game.secrets(0):
            print(say(row))
    elif game.secrets(question.seat or 0):
        print(tr("Type “view” to see what only you may see."))
    menu = asked.menu()
    width = max((len(answer) for answer, _ in menu[:LISTED]), default=0)
    for answer, label in menu[:LISTED]:
        print(f"  {answer:{width}}  {say(label)}")
    if len(menu) > LISTED:
        print(" ", tr("and {n} more", n=len(menu) - LISTED))
    sys.stdout.flush()
