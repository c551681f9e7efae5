"""What a check finds."""

from dataclasses import dataclass
from enum import StrEnum

from cards.messages import Wording


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Finding:
    severity: Severity
    # A stable word for scripts, such as `overflow` or `table-gap`.
    code: str
    # A whole sentence, which names the card if there is one.
    message: Wording
    card_id: str | None = None
    field: str | None = None
    # The kind of card that is lacking, when no card is at fault.
    kind: str | None = None
    # Rows of squares, when the fault shows only in one layout of the maps.
    board: tuple[str, ...] = ()
    # The other cards that the same cause spoils.
    others: tuple[str, ...] = ()
