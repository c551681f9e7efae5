"""Games on sets full of abilities, by the mouse. A twin game checks every step."""

import random

import pytest

from manager.campaign import Session
from manager.games.crawl import Crawl
from tests.abilities import composed_set
from tests.ui.games.crawl.play.hands import by_mouse, hover, screen_for
from tests.ui.games.stocked import stocked_set
from ui.games.crawl.play.screen import CrawlScreen
from ui.screens.screen import View


def play_by_mouse(qtbot, cards, seed, steps):
    """Gives the verbs that were used."""
    screen = screen_for(qtbot, Crawl.start(cards, {}), seed=seed)
    table, dice, verbs = screen.table, random.Random(seed), set()
    table.animated = True
    players = table.attach(CrawlScreen(table, View.TV))
    qtbot.addWidget(players)
    twin = Session.try_game(cards, {}, seed=seed)
    while twin.game.question() and twin.at < steps:
        uses = twin.game.answers("use")
        answer = dice.choice(uses) if uses and dice.random() < 0.3 else twin.hint()
        twin.act(answer)
        by_mouse(screen, answer)
        assert table.game.dump() == twin.game.dump(), answer
        verbs.add(answer.split()[0])
        if table.game.state.on_floor and table.game.state.monsters:
            hover(screen, dice.choice(table.game.state.monsters).at)
        screen.board.film.setCurrentTime(dice.randrange(900))
        assert not dice.choice((screen, players)).grab().isNull()
    return verbs


@pytest.mark.parametrize(("make", "seed"), [(stocked_set, 1), (composed_set, 2)])
def test_every_answer_can_be_given_by_mouse(qtbot, make, seed):
    assert play_by_mouse(qtbot, make("crawl", seed), seed, 40) >= {"hero", "move"}
