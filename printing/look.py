"""The colours and type that sheets, reports and the kit share."""

from cards.layout import TextStyle

QUIET = "#6b625a"
ACCENT = "#9c3b1b"
RULE = "#d8cfc2"
TINT = "#f7f2e9"
NIGHT = "#2a211d"
GILT = "#e0b15a"

HAIRLINE = 0.12
FOLD_DASH = (2.0, 1.4)

TITLE = TextStyle(size=26, font="serif", bold=True, leading=1.1)
SUBTITLE = TextStyle(size=11, colour=QUIET)
HEADINGS = (
    TextStyle(size=15, font="serif", bold=True, colour=ACCENT, leading=1.15),
    TextStyle(size=10.5, bold=True),
)
BODY = TextStyle(size=9.5, leading=1.36)
ASIDE = TextStyle(size=8, colour=QUIET, leading=1.3)
CELL = TextStyle(size=8.5, leading=1.25)
SMALL_PRINT = TextStyle(size=6.5, colour=QUIET, valign="middle", leading=1)
