"""The sorts of file that more than one dialog asks for, as Qt's filters."""

from collections.abc import Iterable

from cards.messages import tr

PROJECT_SUFFIX = ".delve"


def _filter(name: str, suffixes: Iterable[str]) -> str:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    return f"{name} ({patterns})"


def projects() -> str:
    return _filter(tr("Deckdelve projects"), [PROJECT_SUFFIX])


def pdfs() -> str:
    return tr("PDF files (*.pdf)")


def pictures() -> str:
    from cards.exchange import PICTURE_SUFFIXES  # slow to load, and the window opens without it

    return _filter(tr("Pictures"), PICTURE_SUFFIXES)


def spreadsheets() -> str:
    from cards.exchange import SPREADSHEET_SUFFIXES

    return _filter(tr("Spreadsheets"), SPREADSHEET_SUFFIXES)
