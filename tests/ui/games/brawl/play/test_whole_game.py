"""Three players, from the start dialog to the score, by clicks alone."""

from PySide6.QtWidgets import QApplication

from cards.games.brawl import difficulty
from manager.games.brawl import Topic, price, title
from tests.ui.driving import click, words
from tests.ui.games.brawl.play.mastering import from_menu, offered, shown, spot


def open_brawl(window):
    window.opened.select("starter-brawl")
    return window.show_workspace("play")


def seat_three(dialog):
    dialog.count.setValue(3)
    for box, name in zip(dialog.seats, ("Ash", "Bo", "Cy"), strict=False):
        box.setEditText(name)
    dialog.setup.difficulty.setCurrentIndex(0)
    dialog.setup.skills[1].setValue(7)
    assert dialog.setup.skills[1].isVisible()
    click(dialog, "At a real table")
    assert not dialog.setup.skills[1].isVisible()
    click(dialog, "Start")


def click_answer(screen, *verbs):
    game = screen.scene.game
    click(screen, screen.scene.label(game.answers(*verbs)[0]))


def throw(screen):
    """The second throw of each fight shows a rune, and the third kills."""
    game = screen.scene.game
    click(screen, f"Throw the {game.answers('aim')[0].split()[1]} die")
    if game.fight.round > 1 or game.fight.again:
        click(screen, "Rune")
    spot(screen, 0, -100 if game.fight.round < 3 and not game.fight.again else 0)


def shop(screen):
    game = screen.scene.game
    for line in game.answers("buy")[:1]:
        item = line.split()[1]
        gold = game.state.chest.gold - price(game, item)
        name = str(title(game.cards, item))
        entries = from_menu(screen, name, "")
        from_menu(screen, name, next(e for e in entries if e.startswith(screen.scene.label(line))))
        assert screen.scene.game.state.chest.gold == gold
    if screen.scene.asks(Topic.SLOT):
        click_answer(screen, "discard")
    click(screen, "Move on")


def test_three_players_from_set_up_to_the_score(window, dialogs, monkeypatch):
    monkeypatch.setattr("manager.campaign.session.secrets.randbits", lambda bits: 7)
    workspace = open_brawl(window)
    dialogs.then(seat_three)
    click(workspace, "Play now")
    screen, table = workspace.page.game_screen, workspace.page.table
    assert [(h.player, h.aim) for h in table.game.state.heroes] == [
        ("Ash", 5),
        ("Bo", 7),
        ("Cy", 5),
    ]
    for verb in ("redraw", "elect", "lay", "lay", "lay", "first"):
        click_answer(screen, verb)
    assert table.game.state.heroes[0].paid == 1
    while table.game.question():
        steps = table.session.last
        table.moments.clear()
        QApplication.processEvents()
        if screen.scene.asks(Topic.THROW):
            throw(screen)
        elif screen.scene.asks(Topic.SHOP):
            shop(screen)
        else:
            click(screen, offered(screen)[0])
        assert steps < table.session.last < 300, str(table.game.prompt())
    score = difficulty(table.cards.rules, "novice").score
    assert f"Score: {score}" in shown(screen)
    assert "Victory" in words(workspace)
    assert (table.session.outcome.status, table.session.outcome.score) == ("won", score)


def test_a_set_that_cannot_fill_the_party_is_refused_at_set_up(window, dialogs):
    workspace, opened = open_brawl(window), window.opened
    spare = [card.id for card in opened.current.of_kind("hero")[2:]]
    opened.edit("Fewer heroes", opened.current.without_cards(spare))

    def refused(dialog):
        seat_three(dialog)
        assert dialog.error.text() == "Heroes: a party of 3 needs 3, and the set has 2."
        click(dialog, "Cancel")

    dialogs.then(refused)
    click(workspace, "Play now")
    assert workspace.page.table is None
