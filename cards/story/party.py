"""A group's own side of a story: its party, its flags and what it has played."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

Standing = Literal["active", "left", "dead"]


@dataclass(frozen=True)
class Gear:
    card: str
    # How much of its durability is used up.
    wear: int = 0


class Deed(NamedTuple):
    # `slew` names a boss, `fell` the killer if there was one, and `earned` an achievement's flag.
    kind: Literal["won", "slew", "fell", "earned"]
    chapter: str
    subject: str = ""


@dataclass(frozen=True)
class Member:
    """A hero between games, who starts each at full HP."""

    hero: str
    player: str = ""
    standing: Standing = "active"
    gear: tuple[Gear, ...] = ()
    # Such as red potions. Without an entry, the hero starts with what the card prints.
    supplies: Mapping[str, int] = field(default_factory=dict)
    # What has been added to each stat for good.
    growth: Mapping[str, int] = field(default_factory=dict)
    # Abilities, as a card lists them.
    learned: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    # The scars that a game's own rules give: each is a skill lost, and some max HP with it.
    lost_skills: tuple[str, ...] = ()
    games: int = 0
    kills: int = 0
    deeds: tuple[Deed, ...] = ()


@dataclass(frozen=True)
class Party:
    # In the order that they joined. Nobody is ever taken off the list.
    members: tuple[Member, ...] = ()
    # None until there is a purse to carry: a game then starts with its usual gold.
    gold: int | None = None
    # What the whole party owns, such as souls.
    supplies: Mapping[str, int] = field(default_factory=dict)

    @property
    def active(self) -> list[int]:
        return [place for place, each in enumerate(self.members) if each.standing == "active"]

    def with_member(self, place: int, member: Member) -> "Party":
        return replace(self, members=(*self.members[:place], member, *self.members[place + 1 :]))


class Change(NamedTuple):
    """A line of the party's history, which `cards.chronicle` words. A tuple stores small."""

    # Such as `joined` or `bought`.
    kind: str
    # A place in the party, or -1 for all of it.
    member: int = -1
    # A card, an ability, a flag or a chapter, as the kind has it.
    subject: str = ""
    n: int = 0
    # The table made it, as a correction.
    ruled: bool = False


@dataclass(frozen=True)
class Visit:
    """One game of a chapter, and the camp after it."""

    chapter: str
    won: bool
    # The flags as the game ended, which its links go by.
    flags: tuple[str, ...] = ()
    # Who played, by seat: places in the party.
    seats: tuple[int, ...] = ()
    # The link that the party chose: where it leads, and its place among the chapter's.
    chose: str = ""
    link: int = -1
    changes: tuple[Change, ...] = ()
    # Chapters that the table opened or closed by hand afterwards.
    opened: tuple[str, ...] = ()
    closed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Progress:
    """All that a playthrough remembers. Which chapters are open follows from it and the story."""

    party: Party = field(default_factory=Party)
    flags: tuple[str, ...] = ()
    visits: tuple[Visit, ...] = ()
