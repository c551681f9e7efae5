"""An ability or a status as a set stores it."""

from dataclasses import dataclass, field

from cards.messages import LocalText, Wording, labelled

MAX_RULES = 12
MAX_TOKENS = 99
MAX_NAME = 40
_STATUS = "status."


def _no_text() -> LocalText:
    return LocalText("")


@dataclass(frozen=True)
class Definition:
    """With no rules, an ability is a reminder for the table, and a status is plain tokens."""

    # The key that cards and rules spell.
    name: str
    label: LocalText
    icon: str = ""
    # The designer's own wording, in place of the one made from the rules. `{n}` is its number.
    sentence: LocalText = field(default_factory=_no_text)
    rules: tuple[str, ...] = ()
    # The rules as they were when `sentence` was written.
    worded_for: tuple[str, ...] = ()
    # The kinds of harm that it does, such as `fire`. A status may also be `harmful`.
    tags: tuple[str, ...] = ()

    is_status: bool = False
    fades: bool = False
    # A status that outlasts the floor or the fight.
    lasts: bool = False
    most: int = MAX_TOKENS

    # The lowest number that a card may give it, and its sentence for one below 0.
    least: int | None = None
    below_zero: LocalText = field(default_factory=_no_text)
    # Whether a card may list it twice.
    repeats: bool = False
    aliases: tuple[str, ...] = ()
    # The holders that a built-in ability is kept to. A set's own may stand on any card.
    holders: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """An ability and a status may share a key, and never an id."""
        return status_id(self.name) if self.is_status else self.name

    @property
    def kind(self) -> str:
        return "status" if self.is_status else "ability"

    @property
    def is_reminder(self) -> bool:
        return not (self.rules or self.is_status)

    @property
    def reminder(self) -> Wording:
        return labelled(self.label, self.sentence) if self.sentence.main else self.label

    @property
    def wording_is_stale(self) -> bool:
        return bool(self.sentence.main) and self.rules != self.worded_for


def status_id(key: str) -> str:
    return _STATUS + key


def key_of(id: str) -> str:
    return id.removeprefix(_STATUS)
