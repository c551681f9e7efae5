"""What the user's country implies."""

from PySide6.QtCore import QLocale

LETTER_LANDS = {"US", "CA", "MX", "PH", "CL", "CO"}


def usual_paper() -> str:
    land = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if land in LETTER_LANDS else "a4"
