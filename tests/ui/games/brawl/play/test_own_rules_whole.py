"""Games on sets full of abilities, by the screen's own controls."""

import random

import pytest

from manager.games.brawl import Topic
from tests.abilities import composed_set
from tests.manager.games.brawl.playing import first_fight
from tests.ui.driving import click
from tests.ui.games.brawl.play.mastering import from_menu, offered, seat, shown, spot
from tests.ui.games.stocked import stocked_set


def play_by_mouse(qtbot, cards, seed, steps):
    """Gives the verbs that were used."""
    screen = seat(qtbot, first_fight(cards, players=3), real=False)
    table, dice, verbs = screen.table, random.Random(seed), set()
    while table.game.question() and table.session.at < steps:
        game, before = table.game, table.session.at
        assert shown(screen)
        ready = [t for t in screen.powers.tiles.values() if t.isVisible() and t.isEnabled()]
        assert len(ready) == len({tuple(line.split()[1:3]) for line in game.answers("use")})
        if ready and dice.random() < 0.5:
            use(screen, dice.choice(ready))
        elif screen.scene.asks(Topic.THROW):
            click(screen, f"Throw the {game.answers('aim')[0].split()[1]} die")
            spot(screen, 0, 0)
        elif screen.scene.asks(Topic.SHOP) and game.answers("buy"):
            table.act(dice.choice(game.answers("buy")))
        else:
            click(screen, dice.choice(offered(screen)[: 2 if game.topic == Topic.CHOICE else 1]))
        assert table.session.at > before, game.prompt().text()
        verbs |= {step.words.split()[0] for step in table.session.log(before + 1)}
    return verbs


def use(screen, tile):
    if len(tile.answers) > 1:
        from_menu(screen, tile.accessibleName(), screen.table.game.label(tile.answers[0]).text())
    else:
        click(screen, tile.accessibleName())


@pytest.mark.parametrize(("make", "seed"), [(stocked_set, 1), (composed_set, 2)])
def test_every_question_can_be_answered_by_mouse(qtbot, make, seed):
    assert "throw" in play_by_mouse(qtbot, make("brawl", seed), seed, 30)
