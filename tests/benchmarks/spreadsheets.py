"""Importing a spreadsheet, beside libraries that only read its cells.

python -m tests.benchmarks.spreadsheets
"""

import csv
import tempfile
import time
from pathlib import Path

import openpyxl

from cards.card_set import CardSet
from cards.exchange import export_spreadsheet, import_spreadsheet
from cards.model import MemoryAssets


def deck(count):
    blank = CardSet("deck")
    values = (
        {
            "name": f"Card {n}",
            "Cost": n % 7,
            "Type": "Spell",
            "text": f"Deal {n}, then draw a card.",
        }
        for n in range(count)
    )
    return blank.with_cards([blank.new_card("card", each) for each in values])


def cells_alone(path):
    if path.suffix == ".xlsx":
        workbook = openpyxl.load_workbook(path, read_only=True)
        rows = list(workbook.active.values)
        workbook.close()
        return rows
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def best_ms(work, *arguments):
    times = []
    for _ in range(5):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main():
    print("cards  form   import  cells alone (csv, openpyxl)  export; CPU ms, best of 5")
    with tempfile.TemporaryDirectory() as folder:
        for count in (500, 5000):
            for suffix in (".csv", ".xlsx"):
                path = Path(folder) / f"deck{suffix}"
                export = best_ms(export_spreadsheet, deck(count), path, MemoryAssets())
                ours, theirs = best_ms(import_spreadsheet, path), best_ms(cells_alone, path)
                print(f"{count:5}  {suffix:5}  {ours:6.0f}  {theirs:27.0f}  {export:6.0f}")


if __name__ == "__main__":
    main()
