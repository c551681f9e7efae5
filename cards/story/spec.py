"""What a game declares for its stories."""

from collections.abc import Mapping
from dataclasses import dataclass

from cards.messages import Message, msg
from cards.model import Choice, Option

GOALS = Choice(
    (
        Option("finish", msg("Play to the end")),
        Option("slay", msg("Slay the boss")),
        Option("survive", msg("Survive")),
        Option("fetch", msg("Fetch an item")),
        Option("escape", msg("Escape in time")),
    )
)
RESULTS = Choice(
    (
        Option("win", msg("On a win")),
        Option("defeat", msg("On a defeat")),
        Option("any", msg("Win or lose")),
    )
)
GEAR_LOSSES = Choice(
    (
        Option("none", msg("No gear")),
        Option("newest", msg("The newest item")),
        Option("all", msg("All gear")),
    )
)


@dataclass(frozen=True)
class StorySpec:
    # Of the vocabulary's holders: who holds a chapter's rules, and scars and learned abilities.
    script_holder: str
    hero_holder: str
    # The kinds of card that a hero can be given, and those that can be a chapter's boss.
    gear: tuple[str, ...]
    bosses: tuple[str, ...]
    # How many map cards make a floor, and whether they may be turned.
    cards_a_floor: int
    turns_maps: bool
    # Otherwise a game counts its floors from 1, whichever the chapter starts on.
    keeps_floor_numbers: bool
    # Each goal's sentence, which is given `boss`, `item`, `floor` and `n`, the rounds. One under
    # "GOAL boss" is for a chapter that names a boss.
    goals: Mapping[str, Message]
    # What each hero has, what the party shares, and the stats that can grow.
    own_supplies: Mapping[str, Message]
    shared_supplies: Mapping[str, Message]
    growth: Mapping[str, Message]
    # The skills that the game's own scars take.
    skills: tuple[str, ...] = ()
