"""Ways to play a session on, for tests."""

from cards.messages import LocalText
from manager.campaign import new_campaign, start_session
from manager.engine import Dice


def started(project, game, seed=1, name="Tuesdays", **choices):
    card_set = project.sets.named(game)
    campaign = project.campaigns.find(card_set.id, name) or new_campaign(card_set, LocalText(name))
    return start_session(project, campaign, seed=seed, **choices)


def play_on(session, steps, seed=1):
    """Random answers, until the game ends or `steps` are made. Gives the answers."""
    will, given = Dice(seed), []
    while len(given) < steps and (legal := session.game.legal()):
        given.append(will.choice(legal))
        session.act(given[-1])
    return given


def win(session):
    """Plays a crawl to victory, with corrections to spare the walk."""
    while session.game.legal():
        if session.game.question().topic != "action":
            session.act(session.game.legal()[-1])
            continue
        for monster in session.game.position()["monsters"]:
            session.correct("remove {} {}".format(*monster["at"]))
        rows = session.game.position()["map"]
        y = next(y for y, row in enumerate(rows) if ">" in row)
        session.correct(f"move hero {rows[y].index('>')} {y}")
        session.correct("set hero key 1")
        session.act("leave")
    assert session.outcome.status == "won"


def lose(session):
    """Plays a crawl to its hero's death at a monster's hands."""
    while session.game.question().topic != "action":
        session.act(session.game.legal()[0])
    session.correct("set hero hp 1")
    session.correct("set hero armor 0")
    play_on(session, 5000)
    assert session.outcome.status == "lost"
