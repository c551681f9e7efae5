"""A report as one CSV file: its tables, and the numbers behind its charts, one under another."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cards.document import Block, Chart, Document, Heading, HeatMap, Paragraph, Table
from cards.files import replacing
from cards.messages import tr
from manager.balance.report import TitledTable, in_percent

Row = Sequence[str | int | float]


def chart_table(chart: Chart) -> TitledTable:
    columns: list[tuple[str, Sequence[float]]] = []
    for series in chart.series:
        columns.append((series.name or chart.title, series.values))
        if series.intervals:
            lows, highs = zip(*series.intervals, strict=True)
            columns += [(tr("At least"), lows), (tr("At most"), highs)]
    unit = " (%)" if chart.percent else ""
    headings = (chart.label_axis or tr("Card"), *(name + unit for name, _ in columns))
    rows: tuple[tuple[str | float, ...], ...] = tuple(
        (label, *(in_percent(v[at]) if chart.percent else round(v[at], 2) for _, v in columns))
        for at, label in enumerate(chart.labels)
    )
    return TitledTable(headings, rows, chart.title)


def _rows(block: Block) -> Iterator[Row]:
    match block:
        case Heading(text):
            yield from ((), (text,))
        case Paragraph(text):
            yield (text,)
        case Table(headings, rows):
            yield from (headings, *rows)
        case Chart(title):
            yield from ((), (title,), *_rows(chart_table(block)))
        case HeatMap(title, squares, counts, names):
            yield from ((), (title,), ("x", "y", tr("Name"), tr("Heroes killed")))
            for y, row in enumerate(counts):
                for x, count in enumerate(row):
                    if count:
                        yield x, y, names[y][x] if names else squares[y][x], count


def save_csv(document: Document, path: Path) -> None:
    from cards.exchange import write_csv  # workers never need it

    rows = [row for block in document.blocks for row in _rows(block)]
    with replacing(path) as draft:
        write_csv(draft, [(document.title, document.subtitle), *rows])
