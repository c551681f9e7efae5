"""A drag across a table of 300 different cards, all face up, frame by frame.

    python -m tests.benchmarks.table

A frame is one move of the mouse, handled and painted, and its target is 16 ms. The baseline is the
same drag over the same cards in Qt's own QGraphicsView, the usual way to build such a table. The
drop is stored in the project file. The statistics are timed after an edit of one card.
"""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.turns import timed

CARDS, FRAMES, DRAGS, TARGET_MS = 300, 60, 5, 16
SIZES = ((1280, 720), (1920, 1080))


def big_deck(count):
    from tests.decks import DUEL, HEADINGS, deck_of

    rows = (dict(zip(HEADINGS, DUEL[n % len(DUEL)], strict=True)) for n in range(count))
    numbered = ({**row, "name": f"{row['name']} {n}", "quantity": 1} for n, row in enumerate(rows))
    return deck_of(numbered, f"{count} cards")


def drag(app, widget, start, end):
    """The time of each frame, the first of which picks the card up, and of the drop."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    def handled(act, *arguments, **named):
        def frame():
            act(widget, *arguments, **named)
            # A scene asks for its repaint in one round of events, and gets it in the next.
            app.processEvents()
            app.processEvents()

        return timed(frame)[1]

    handled(QTest.mousePress, Qt.MouseButton.LeftButton, pos=start.toPoint())
    path = [(start + (end - start) * (n / FRAMES)).toPoint() for n in range(2, FRAMES + 1)]
    frames = [handled(QTest.mouseMove, point) for point in path]
    return frames, handled(QTest.mouseRelease, Qt.MouseButton.LeftButton, pos=path[-1])


def graphics_view(canvas):
    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QBrush
    from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QGraphicsView

    from ui.games.free.painting import felt

    area, view = QRectF(canvas.rect()), QGraphicsView()
    view.setScene(scene := QGraphicsScene(area.adjusted(0, 0, -4, -4), view))
    scene.setBackgroundBrush(QBrush(felt(area, 1)))
    for item in (item for item in canvas.scene.items if item.face):
        card = scene.addPixmap(
            canvas.faces.pixmap(item.face, True, item.rect.height(), urgent=True)
        )
        card.setPos(item.rect.topLeft())
        card.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable)
    view.places = [card.pos() for card in scene.items()]
    view.resize(canvas.size())
    view.show()
    return view


def tell(title, times):
    worst = f"95% {quantiles(times, n=20, method='inclusive')[-1]:6.1f}   worst {max(times):6.1f}"
    print(f"  {title:34} median {median(times):6.1f}   {worst}")


def measure(app, window):
    from manager.campaign import quick_games, start_session
    from ui.play.game.open_game import OpenGame

    project, play = window.opened.project, window.show_workspace("play")
    campaign = quick_games(project, window.opened.current)
    session = start_session(project, campaign, seed=1)
    session.act(f"lay p1 {CARDS}")
    play.show_open_game(OpenGame(session, campaign))
    canvas = play.page.game_screen.canvas

    def settle():
        app.processEvents()
        while not canvas.all_drawn:
            app.processEvents()

    print(f"  {'drawing every card, once':34} {timed(settle)[1]:13.0f}")
    ours, drops, theirs = [], [], []
    for number in range(DRAGS):
        start = [item for item in canvas.scene.items if item.face][number].rect.center()
        end, before = canvas.scene.felt.bottomRight() * (0.9 - number / 20), session.at
        view = graphics_view(canvas)
        app.processEvents()
        theirs += drag(app, view.viewport(), start, end)[0]
        assert view.places != [card.pos() for card in view.scene().items()]
        view.close()
        settle()
        frames, drop = drag(app, canvas, start, end)
        assert session.at == before + 1
        ours, drops = ours + frames, [*drops, drop]
    tell("a frame", ours)
    tell("a frame in QGraphicsView", theirs)
    tell("the drop, stored and painted", drops)
    canvas.select(canvas.scene.loose())
    start = canvas.scene.loose()[0].rect.center()
    tell("a frame, with all of them dragged", drag(app, canvas, start, start + end * 0.1)[0])
    return max(ours)


def count(app, window, cards):
    window.opened.edit("", replace(big_deck(cards), name=f"counted {cards}"))
    window.show_workspace("balance")

    def edit(cost):
        window.opened.edit("", window.opened.current.with_edit("id-001", {"Cost": cost}))
        app.processEvents()

    tell(f"statistics of {cards} cards, an edit", [timed(lambda n=n: edit(n))[1] for n in range(8)])


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DECKDELVE_HOME=home, DECKDELVE_LANG="en")
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        from PySide6.QtWidgets import QApplication

        from cards.starter.project import create_project
        from ui.app.window import MainWindow

        app, window, worst = QApplication([]), MainWindow(), []
        create_project(path := Path(home) / "table.delve")
        window.show()
        window.open_file(path)
        window.opened.edit("", big_deck(CARDS))
        for size in SIZES:
            print(f"{CARDS} cards in a window of {size[0]} x {size[1]}, in ms of computing")
            window.resize(*size)
            worst.append(measure(app, window))
        for cards in (CARDS, 5000):
            count(app, window, cards)
        window.close()
    return max(worst) >= TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
