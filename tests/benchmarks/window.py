"""A project of 5,000 cards in the window: opening it, typing, and scrolling the gallery.

    python -m tests.benchmarks.window [--cards N]

It runs on Qt's offscreen platform, which paints every pixel in software. The baseline is the
same work on 50 cards.
"""

import argparse
import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

STARTED = time.perf_counter()
PICTURES = 50
SENTENCE = "When it falls, every hero in reach takes one wound."
# The longer of these store the edit and start the problem check, so that keys land in the check.
PAUSES = (0.2, 1.0, 1.3, 2.5, 0.95, 0.4, 1.7, 6.0)


def make_project(path, game, count):
    """The starter's cards over and over, in two languages. One in ten has a photograph."""
    from PIL import Image

    from cards.card_set import CardSet
    from cards.model import Picture
    from cards.starter import starter_set
    from cards.store import Project

    models = starter_set("brawl" if game == "free" else game).of_kind("monster")
    with Project.creating(path) as project:
        art = []
        for number in range(PICTURES):
            file = io.BytesIO()
            bands = [Image.effect_noise((150, 100), 40 + number) for _ in "RGB"]
            Image.merge("RGB", bands).resize((1500, 1000)).save(file, "JPEG")
            art.append(str(Picture(f"{number}.jpg", project.add_asset(file.getvalue()))))
        base = CardSet("big") if game == "free" else starter_set(game)
        cards = []
        for number, model in enumerate(islice(cycle(models), count - len(base.cards))):
            fields = {**model.fields, "name": f"{model.name} {number}"}
            fields["art"] = "" if number % 10 else art[number // 10 % PICTURES]
            cards.append(base.new_card("card" if game == "free" else "monster", fields))
        project.sets.save(base.with_cards(cards))


def spin(seconds):
    """Lets the window run. Gives the time at which it should have stopped."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, timer = QEventLoop(), QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    due = time.perf_counter() + seconds
    loop.exec()
    return min(due, time.perf_counter())


def key_time(inspector, box, letter, due):
    """From when the key was due to the painted preview, so a busy window's delay counts too."""
    from PySide6.QtTest import QTest

    assert box.hasFocus()
    QTest.keyClicks(box, letter)
    inspector.preview.view.repaint()
    return time.perf_counter() - due


def keystrokes(inspector, box):
    """At a typist's pace, with a pause before each word."""
    times = []
    for word, pause in zip(SENTENCE.split(), cycle(PAUSES)):
        for letter in " " + word:
            times.append(key_time(inspector, box, letter, spin(pause if letter == " " else 0.1)))
        assert word in inspector.preview.view.drawing.text
    return times


def unlucky_keystrokes(inspector, box):
    """Each comes just as the window begins to store what was typed before it."""
    from PySide6.QtWidgets import QApplication

    times = []
    for letter in "Unluckily":
        due = spin(0.2)
        inspector.commit()
        QApplication.processEvents()
        times.append(key_time(inspector, box, letter, due))
    return times


def stalls(design):
    """The gaps between frames while the gallery is wheeled along, and then dragged to its end."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    gallery, loop, gaps = design.cards.browser.gallery, QEventLoop(), []
    bar = gallery.verticalScrollBar()
    places = iter([*range(0, 12_000, 40), *(bar.maximum() * n // 150 for n in range(151))])
    last = time.perf_counter()

    def frame():
        nonlocal last
        if (place := next(places, None)) is None:
            loop.quit()
            return
        bar.setValue(place)
        gallery.viewport().repaint()
        now = time.perf_counter()
        gaps.append(now - last)
        last = now

    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(frame)
    timer.start()
    loop.exec()
    timer.stop()
    return gaps


def fill(design):
    """How long the cards in view take to appear."""
    gallery, start = design.cards.browser.gallery, time.perf_counter()
    while not gallery.all_drawn():
        spin(0.005)
    return time.perf_counter() - start


def measure(path):
    from PySide6.QtWidgets import QApplication

    app = QApplication([])
    from ui.app.collector import Collector
    from ui.app.start import warm_up
    from ui.app.window import MainWindow

    Collector(app)
    window = MainWindow()
    window.resize(1280, 720)
    window.show()
    window.activateWindow()
    app.processEvents()
    warm_up()
    start = time.perf_counter()
    window.open_file(path)
    design = window.show_workspace("design")
    window.repaint()
    opened = time.perf_counter()
    figures = {"open, s": opened - start, "start and open, s": opened - STARTED}
    figures["first cards drawn, s"] = fill(design)
    inspector = design.cards.inspector
    box = inspector.form.focus_field("text").focusProxy()
    typed = sorted(keystrokes(inspector, box))
    figures["keystroke, median ms"] = statistics.median(typed) * 1000
    figures["keystroke, 95th percentile ms"] = typed[len(typed) * 95 // 100] * 1000
    figures["keystroke, worst ms"] = typed[-1] * 1000
    unlucky = unlucky_keystrokes(inspector, box)
    figures["the same during a store, median ms"] = statistics.median(unlucky) * 1000
    gaps = stalls(design)
    figures["scrolling, median frame ms"] = statistics.median(gaps) * 1000
    figures["scrolling, worst frame ms"] = max(gaps) * 1000
    window.close()
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=5000)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(measure(arguments.measure)))
        return
    results = {}
    for game, count in (("free", 50), ("free", arguments.cards), ("crawl", arguments.cards)):
        with tempfile.TemporaryDirectory() as home:
            path = Path(home) / "big.delve"
            make_project(path, game, count)
            # A process of its own, so that nothing is imported or laid out beforehand.
            command = [sys.executable, "-m", "tests.benchmarks.window", "--measure", path]
            settings = {"DECKDELVE_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
            output = subprocess.check_output(command, env=os.environ | settings)
            results[f"{count} {game}"] = json.loads(output)
    print(f"{'':36}", *(f"{name:>11}" for name in results))
    for figure in next(iter(results.values())):
        print(f"{figure:36}", *(f"{each[figure]:11.2f}" for each in results.values()))


if __name__ == "__main__":
    main()
