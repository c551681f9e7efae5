"""The memory that 300 photos of 12 million pixels take, beside their size on the disk.

    python -m tests.benchmarks.pictures

The target is 400 MB. Release 0.1.0 held every file at once.
It needs Linux or macOS, and 5 GB of disk.
"""

import random
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from cards.starter.project import create_project
from tests.benchmarks.printing import run

PHOTOS = 300
TARGET_MB = 400


def write_photos(folder):
    """They differ in a comment, which is enough for each to be stored and decoded."""
    chance, file = random.Random(1), BytesIO()
    grain = Image.frombytes("RGB", (1000, 750), chance.randbytes(3 * 1000 * 750))
    grain.resize((4000, 3000)).save(file, "JPEG", quality=70, comment="number 000")
    for number in range(PHOTOS):
        photo = file.getvalue().replace(b"number 000", b"number %03d" % number)
        (folder / f"{number}.jpg").write_bytes(photo)
    rows = "".join(f"Card {number},Draw a card.,{number}.jpg\n" for number in range(PHOTOS))
    (folder / "deck.csv").write_text("name,text,art\n" + rows)
    return PHOTOS * len(file.getvalue()) / 1e6


def main():
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        print(f"{PHOTOS} photos, {write_photos(folder):.0f} MB of files")
        create_project(folder / "game.delve")
        print("| command | CPU seconds | memory, MB |\n| --- | --- | --- |")
        most = 0
        for *words, output in (
            ("import", "game.delve", "deck.csv", "--set", "Photos", "game.delve"),
            ("print", "deck.csv", "-o", "deck.pdf", "deck.pdf"),
        ):
            ran = run(folder, [sys.executable, "-m", "ui.cli", *words], output)
            print(f"| {words[0]} | {ran.cpu_seconds:.1f} | {ran.megabytes:.0f} |", flush=True)
            most = max(most, ran.megabytes)
    sys.exit(most > TARGET_MB)


if __name__ == "__main__":
    main()
