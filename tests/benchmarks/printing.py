"""Spreadsheet to PDF, as a whole command, beside protograf and a bare reportlab loop.

    python -m tests.benchmarks.printing

protograf is GPL, so it is installed into a throw-away environment, unless DECKDELVE_PROTOGRAF
names a Python that has it. Every program prints the same decks, nine poker cards to an A4 sheet.
A time runs from the start of the process to its end. The programs take turns, since the speed of a
shared machine drifts, and a figure is the median of the rounds. It needs Linux or macOS.
A process starts with the benchmark's own peak memory, about 70 MB, so no figure is below that.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image

from cards.layout import Sketch
from printing.outlets.pixels import frame_for, rasterise

ROOT = Path(__file__).parents[2]
ROUNDS = 7
PHOTOS = 50
ICONS = ("broadsword", "hearts", "two-coins", "checked-shield", "fireball", "key")
WORDS = (
    "when this enters play each hero draws one card then discards two unless the captain pays "
    "gold deal damage to every monster in reach and heal your weakest ally until next round"
)

# What a user of each would write: a framed card with a title, art, a cost, rules and icons.
PROTOGRAF = """
from protograf import *
Create(filename="protograf.pdf", paper="A4", margin=0.6)
Data(filename="for-others.csv")
Deck(width=6.35, height=8.89, grid_marks=True)
Card("all", rectangle(x=0.3, y=0.3, width=5.75, height=8.29, fill="linen", rounding=0.2))
Card("all", text(text=T("{{name}}"), x=3.17, y=1, font_size=12, align="centre"))
Card("all", text(text=T("{{cost}}"), x=0.8, y=1, font_size=12, align="centre"))
Card("all", text(text=T("{{text}}"), x=0.5, y=5.4, width=5.35, height=2.6, wrap=True, font_size=8))
if ART:
    Card("all", image(T("{{art}}"), x=0.5, y=1.4, width=5.35, height=3.57))
    Card("all", image(T("{{first}}"), x=0.5, y=8, width=0.4, height=0.4))
    Card("all", image(T("{{second}}"), x=1, y=8, width=0.4, height=0.4))
Save()
"""
REPORTLAB = """
import csv
from reportlab import rl_config
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas
rl_config.useA85 = 0
canvas = Canvas("reportlab.pdf")
for n, row in enumerate(csv.DictReader(open("for-others.csv"))):
    x, y = 28 + n % 3 * 180, 547 - n % 9 // 3 * 252
    canvas.roundRect(x + 8, y + 8, 164, 236, 6)
    canvas.setFont("Helvetica", 12)
    canvas.drawCentredString(x + 90, y + 224, row["name"])
    canvas.drawString(x + 16, y + 224, row["cost"])
    canvas.setFont("Helvetica", 8)
    for line, words in enumerate(simpleSplit(row["text"], "Helvetica", 8, 150)):
        canvas.drawString(x + 14, y + 90 - 10 * line, words)
    if ART:
        canvas.drawImage(row["art"], x + 14, y + 110, 152, 101)
        canvas.drawImage(row["first"], x + 14, y + 14, 11, 11)
        canvas.drawImage(row["second"], x + 28, y + 14, 11, 11)
    if n % 9 == 8:
        canvas.showPage()
canvas.save()
"""


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    pdf_megabytes: float


def write_pictures(folder):
    chance = random.Random(1)
    for number in range(PHOTOS):
        # Broad shapes under fine grain compress about as a photograph does.
        shapes, grain = (
            Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1])).resize(
                (1500, 1000)
            )
            for size in ((12, 8), (500, 333))
        )
        Image.blend(shapes, grain, 0.15).save(folder / f"photo{number}.jpg", quality=85)
    for name in ICONS:
        sketch = Sketch(4, 4)
        sketch.icon(name, sketch.box)
        [image] = rasterise([(sketch.drawing(), frame_for(sketch.drawing(), 400))])
        image.save(folder / f"{name}.png")


def write_deck(folder, count, art):
    """Icons are words in our text, and picture files for the others."""
    chance, ours, others = random.Random(count), [], []
    for number in range(count):
        text = " ".join(chance.choices(WORDS.split(), k=chance.randint(12, 30))).capitalize() + "."
        row = {"name": f"Card {number}", "cost": chance.randint(1, 9), "text": text}
        first, second = chance.sample(ICONS, 2)
        if art:
            row["art"] = f"photo{number % PHOTOS}.jpg"
        ours.append(row | {"text": f"{text} {{{first}}} {{{second}}}"} if art else row)
        others.append(row | {"first": f"{first}.png", "second": f"{second}.png"} if art else row)
    for name, rows in (("deck.csv", ours), ("for-others.csv", others)):
        with (folder / name).open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)
    for name, script in (("with_protograf.py", PROTOGRAF), ("with_reportlab.py", REPORTLAB)):
        (folder / name).write_text(f"ART = {art}\n{script}", encoding="utf-8")


def run(folder, command, pdf):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "HOME": str(folder)}
    # Every program's first run compiles its bytecode, as installing it would.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - start, status
    if status:
        raise SystemExit(f"failed: {command}")
    memory = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Run(seconds, used.ru_utime + used.ru_stime, memory, (folder / pdf).stat().st_size / 1e6)


def measure(folder, *programs, rounds=ROUNDS):
    """Each program's runs, but for its first."""
    _, *counted = ([run(folder, *each) for each in programs] for _ in range(rounds + 1))
    return list(zip(*counted, strict=True))


def usual(runs):
    return Run(*map(median, zip(*runs, strict=True)))


def protograf_python(folder):
    if given := os.environ.get("DECKDELVE_PROTOGRAF"):
        return given
    venv.create(folder / "protograf", with_pip=True)
    python = str(folder / "protograf" / "bin" / "python")
    subprocess.run([python, "-m", "pip", "install", "-q", "protograf"], check=True)
    return python


def show(work, program, run, note=""):
    figures = f"{run.seconds:.2f} | {run.cpu_seconds:.2f} | {run.megabytes:.0f}"
    print(f"| {work} | {program} | {figures} | {run.pdf_megabytes:.2f} | {note} |", flush=True)


def main():
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        peer = protograf_python(folder)
        ours = [sys.executable, "-m", "ui.cli", "print", "deck.csv", "-o", "deckdelve.pdf"]
        write_pictures(folder)
        print("| deck | program | seconds | CPU seconds | memory, MB | PDF, MB | |")
        print("| --- " * 7 + "|")
        for work, art in (("text cards", False), ("cards with icons and 50 JPEGs", True)):
            write_deck(folder, 500, art)
            theirs, small, bare = measure(
                folder,
                ([peer, "with_protograf.py"], "protograf.pdf"),
                (ours, "deckdelve.pdf"),
                ([sys.executable, "with_reportlab.py"], "reportlab.pdf"),
            )
            show(f"500 {work}", "protograf", usual(theirs))
            show(f"500 {work}", "bare reportlab", usual(bare))
            ratios = [a.seconds / b.seconds for a, b in zip(theirs, small, strict=True)]
            speed = f"{median(ratios):.1f} times protograf's speed"
            spread = f"({min(ratios):.1f} to {max(ratios):.1f})"
            show(f"500 {work}", "Deckdelve", usual(small), f"{speed} {spread}")
            write_deck(folder, 5000, art)
            large = usual(measure(folder, (ours, "deckdelve.pdf"), rounds=3)[0])
            growth = f"{large.seconds / usual(small).seconds:.1f} times the time of 500"
            show(f"5,000 {work}", "Deckdelve", large, growth)


if __name__ == "__main__":
    main()
