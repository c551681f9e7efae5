"""A study's report, in a terminal."""

from typing import TYPE_CHECKING

from cards.document import Chart
from cards.messages import labelled, say

if TYPE_CHECKING:
    from rich.table import Table

    from manager.balance import Report, TitledTable

# A longer table has its headings again after so many rows, which is about a screen.
_ROWS_A_HEADING = 30


def print_report(report: "Report") -> None:
    from rich.console import Console
    from rich.table import Table

    from manager.balance import TitledTable, chart_table

    console = Console(markup=False, emoji=False, highlight=False)
    console.print(labelled(report.title, report.subtitle).text())
    findings, headlines = Table.grid(padding=(0, 1)), Table.grid(padding=(0, 2))
    for finding in report.findings:
        findings.add_row("!" if finding.warns else "-", say(finding.words))
    for headline in report.headlines:
        headlines.add_row(*headline)
    for block in (findings, headlines, report.caveat):
        if block.row_count if isinstance(block, Table) else block:
            console.print("", block, sep="\n")
    # A chart of what a table lists says nothing more.
    listed = {row[0] for part in report.parts if isinstance(part, TitledTable) for row in part.rows}
    for part in report.parts:
        # Only charts with intervals are short enough, and matter enough, for a terminal.
        if isinstance(part, Chart) and part.series[0].intervals and set(part.labels) - listed:
            console.print(f"\n{part.title}", _table(chart_table(part)), sep="\n")
        elif isinstance(part, TitledTable):
            console.print(f"\n{part.title}", _table(part), sep="\n")
    console.print(f"\n{report.basis}")


def _table(table: "TitledTable") -> "Table":
    from rich.table import Column, Table

    columns = (
        Column(heading, justify="left" if isinstance(cell, str) else "right")
        for heading, cell in zip(table.headings, table.rows[0], strict=True)
    )
    shown = Table(*columns, box=None, pad_edge=False)
    for place, cells in enumerate(table.rows):
        if place and not place % _ROWS_A_HEADING:
            shown.add_row(*table.headings, style="bold")
        shown.add_row(*map(str, cells))
    return shown
