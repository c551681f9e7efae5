"""Stories, and what a group remembers of playing one. `cards.chapters` joins them to a set."""

from cards.story.course import ChapterStatus, Course, course, fitting, reachable, taken
from cards.story.files import clean_key, read_story
from cards.story.model import (
    MAX_SCRIPT,
    NO_TEXT,
    NOTHING,
    Achievement,
    Carry,
    Chapter,
    Cost,
    Ending,
    Lesson,
    Link,
    Passage,
    Placed,
    Reward,
    Story,
    in_a_line,
)
from cards.story.numbers import passage_numbers
from cards.story.party import Change, Deed, Gear, Member, Party, Progress, Visit
from cards.story.spec import GEAR_LOSSES, GOALS, RESULTS, StorySpec

__all__ = [
    "GEAR_LOSSES",
    "GOALS",
    "MAX_SCRIPT",
    "NOTHING",
    "NO_TEXT",
    "RESULTS",
    "Achievement",
    "Carry",
    "Change",
    "Chapter",
    "ChapterStatus",
    "Cost",
    "Course",
    "Deed",
    "Ending",
    "Gear",
    "Lesson",
    "Link",
    "Member",
    "Party",
    "Passage",
    "Placed",
    "Progress",
    "Reward",
    "Story",
    "StorySpec",
    "Visit",
    "clean_key",
    "course",
    "fitting",
    "in_a_line",
    "passage_numbers",
    "reachable",
    "read_story",
    "taken",
]
