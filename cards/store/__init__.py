"""The project file. Importing this takes half a second, so commands do it only when they must."""

from cards.store.database import ChangedElsewhere
from cards.store.history import Fall, Named, Outcome, SessionRecord, Step, StepKind
from cards.store.project import Project

__all__ = [
    "ChangedElsewhere",
    "Fall",
    "Named",
    "Outcome",
    "Project",
    "SessionRecord",
    "Step",
    "StepKind",
]
