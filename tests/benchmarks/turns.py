"""A turn in the window, stored and painted, and its undo: at action 5 and at action 5,000.

    python -m tests.benchmarks.turns

The default bot plays the same turns twice in each game. The second time, corrections that leave the
position as it is come first, so that only the session's length differs. Animations are off. The
baseline is one bare SQLite commit in the same folder, which no stored turn can beat.
"""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

TURNS = 60
LENGTHS = (5, 5_000)
# For each game: what keeps its heroes alive, and a correction that changes nothing.
CORRECTIONS = {
    "crawl": (("set hero max_hp 99", "set hero hp 99"), "set hero gold 0"),
    "brawl": (("set hero 1 max_hp 99", "set hero 1 hp 99"), "set chest xp 0"),
}


def timed(work):
    """Milliseconds on the clock, and those of them that were spent computing."""
    clock, computing = time.perf_counter(), time.process_time()
    work()
    return (time.perf_counter() - clock) * 1000, (time.process_time() - computing) * 1000


def bare_commits(folder):
    with closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as file:
        file.execute("PRAGMA synchronous = EXTRA")
        file.execute("CREATE TABLE step (data)")
        insert = "INSERT INTO step VALUES (zeroblob(300))"
        return [timed(lambda: file.execute(insert)) for _ in range(TURNS)]


def grown_session(project, game, length):
    from manager.campaign import quick_games, start_session

    sturdy, padding = CORRECTIONS[game]
    campaign = quick_games(project, project.sets.named(game))
    with project.database.writing():
        session = start_session(project, campaign, seed=1)
        for _ in range(2):
            session.act(session.game.legal()[0])
        for correction in sturdy:
            session.correct(correction)
        while session.at < length:
            session.correct(padding)
    return campaign, session


def measure(app, window, game, length):
    from manager.engine import Dice
    from manager.games import ruleset
    from ui.play.game.open_game import OpenGame

    campaign, session = grown_session(window.opened.project, game, length)
    play = window.show_workspace("play")
    play.show_open_game(OpenGame(session, campaign))
    table, bot = play.page.table, ruleset(game).bot(Dice(1))

    def shown(change):
        change()
        # Once for the layouts that the change asked for, and once for the painting.
        for _ in range(2):
            app.processEvents()

    shown(lambda: None)
    turns, began = [], session.at
    while len(turns) < TURNS and table.game.legal():
        answer = bot.choose(table.game)
        turns.append(timed(lambda answer=answer: shown(lambda: table.act(answer))))
    assert session.at >= began + len(turns), "a turn was refused"
    undos = []
    # An undo takes back a whole throw, which may have been several answers.
    while session.at > began and len(undos) < len(turns):
        undos.append(timed(lambda: shown(play.history().undo)))
    assert session.at <= began, "an undo was refused"
    return turns, undos


def line(what, times):
    clock, computing = zip(*times, strict=True)
    figures = (median(clock), quantiles(clock, n=20)[-1], median(computing))
    print(f"{what:<34}" + "".join(f"{figure:8.1f}" for figure in figures))


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["DECKDELVE_HOME"] = name
        from PySide6.QtWidgets import QApplication

        from cards.starter.project import create_project
        from ui.app.collector import Collector
        from ui.app.start import warm_up
        from ui.app.window import MainWindow
        from ui.shell import remember

        app = QApplication.instance() or QApplication([])
        Collector(app)
        warm_up()
        remember("play/animated", False)
        create_project(folder / "turns.delve")
        window = MainWindow()
        window.resize(1280, 720)
        window.show()
        window.open_file(folder / "turns.delve")
        print(f"{'milliseconds':<34}{'median':>8}{'95%':>8}{'CPU':>8}")
        line("a bare SQLite commit", bare_commits(folder))
        for game in CORRECTIONS:
            for length in LENGTHS:
                turns, undos = measure(app, window, game, length)
                line(f"{game}: a turn at action {length:,}", turns)
                line(f"{game}: an undo at action {length:,}", undos)
        window.close()


if __name__ == "__main__":
    main()
