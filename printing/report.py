"""A neutral document, such as a session's or a simulation's report, as a PDF."""

from pathlib import Path

from cards.document import Block, Chart, Document, Heading, HeatMap, Paragraph, Table
from cards.figures import chart_drawing, figure_height, heat_map_drawing
from cards.layout import ICON_CREDIT
from cards.model.values import as_text
from printing.flow import Book, Column, masthead
from printing.look import ASIDE, BODY
from printing.paper import paper_size
from printing.pdf import Pdf


def write_document(document: Document, path: Path, paper: str = "a4") -> None:
    """Raises `InputError`, and leaves an earlier file whole, if it cannot be written."""
    icons = any(isinstance(block, HeatMap) for block in document.blocks)
    credit = ICON_CREDIT.text(document.language) if icons else ""
    book = Book(paper_size(paper), " · ".join(filter(None, (document.title, credit))), margin=20)
    column = Column(book.column_width, document.language)
    for block in document.blocks:
        _add(column, block, tallest=book.area.height * 0.8)
    opening = masthead(document.title, document.subtitle, book.area.width)
    Pdf(document.title, document.language, book.pages(column.rows, opening), credit).write(path)


def _add(column: Column, block: Block, tallest: float) -> None:
    match block:
        case Heading(text, level):
            column.heading(text, level)
        case Paragraph(text, aside):
            column.paragraph(text, ASIDE if aside else BODY)
        case Table(headings, rows):
            column.table(headings, ([_cell(value) for value in row] for row in rows))
        case Chart() | HeatMap():
            size = column.width, min(figure_height(block, column.width), tallest)
            if isinstance(block, Chart):
                column.figure(chart_drawing(block, *size))
            else:
                column.figure(heat_map_drawing(block, *size))


def _cell(value: str | float) -> str:
    return as_text(round(value, 3) if isinstance(value, float) else value)
