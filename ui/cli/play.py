"""`deckdelve play`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from cards.messages import InputError, LocalText, say, too_long, tr
from cards.model import Json, Text
from ui.cli.common import AsJson, ProjectFile, SetName, open_project, print_json

if TYPE_CHECKING:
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
    as_json: AsJson = False,
) -> None:
    """Play a campaign's unfinished session, or a new one: an action, undo or redo a line."""
    given = {"players": players, "difficulty": difficulty}
    options = {name: value for name, value in given.items() if value is not None}
    show = _show_json if as_json else _show_text
    with open_project(file) as project:
        session = _session(project, set_name, Text().clean(campaign), seed, options)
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


def _session(
    project: "Project", set_name: str, name: str, seed: int | None, options: Json
) -> "Session":
    from manager.campaign import new_campaign, next_chapter, open_session, start_session, under_way
    from manager.games import ruleset

    card_set = project.sets.named(set_name)
    campaign = project.campaigns.find(card_set.id, name) or new_campaign(card_set, LocalText(name))
    records = project.sessions.of(campaign.id)
    if record := under_way(records):
        return open_session(project, record.id)
    seated = () if "players" in options else campaign.players[: ruleset(campaign.game).seats]
    return start_session(
        project,
        campaign,
        next_chapter(campaign, records),
        options=campaign.options | options,
        players=seated,
        seed=seed,
    )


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
    line = {"state": session.game.position(), "legal": session.game.legal()}
    print_json(line | {"error": str(error)} if error else line)


def _show_text(session: "Session", logged: bool, error: InputError | None) -> None:
    if error:
        print(error, file=sys.stderr, flush=True)
        return
    game = session.game
    for entry in session.log(session.at) if logged else ():
        for sentence in entry.sentences():
            print(say(sentence))
    for row in game.sketch():
        print(say(row))
    print(say(game.prompt()))
    if (question := game.question()) is None:
        for row in game.secrets(0):
            print(say(row))
    elif game.secrets(question.seat or 0):
        print(tr("Type “view” to see what only you may see."))
    menu = game.menu()
    width = max((len(answer) for answer, _ in menu[:LISTED]), default=0)
    for answer, label in menu[:LISTED]:
        print(f"  {answer:{width}}  {say(label)}")
    if len(menu) > LISTED:
        print(" ", tr("and {n} more", n=len(menu) - LISTED))
    sys.stdout.flush()
