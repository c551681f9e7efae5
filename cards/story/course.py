"""Where a playthrough stands in its story.

It is worked out afresh from the games played, so a chapter that is written later still opens.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from cards.story.model import Achievement, Chapter, Ending, Link, Story
from cards.story.party import Progress, Visit

# `lost` is a defeat that the story went on from, and `missed` a chapter that can no longer open.
ChapterStatus = Literal["locked", "open", "won", "lost", "missed"]


@dataclass(frozen=True)
class Course:
    # In the order that they opened. Empty once the story is over.
    open: tuple[Chapter, ...]
    statuses: dict[str, ChapterStatus]
    ending: Ending | None
    status: Literal["playing", "won", "lost"]
    defeats: int
    unlocked: frozenset[str]
    achievements: tuple[Achievement, ...]


def fitting(chapter: Chapter, won: bool, flags: Collection[str]) -> list[Link]:
    """The links that a game's result and the flags allow."""
    return [
        link
        for link in chapter.links
        if link.on in ("any", "win" if won else "defeat")
        and all(flag in flags for flag in link.needs)
        and not any(flag in flags for flag in link.unless)
    ]


def taken(chapter: Chapter, visit: Visit) -> list[Link]:
    """If the choice that was made is no longer in the story, or none was, every way is open."""
    links = fitting(chapter, visit.won, visit.flags)
    chosen = [link for link in links if link.is_choice and link.to == visit.chose]
    # Two choices may lead to one chapter.
    chosen = [link for link in chosen if link in chapter.links[visit.link :][:1]] or chosen
    return [*chosen[:1], *(link for link in links if not (link.is_choice and chosen))]


def course(story: Story, progress: Progress, choosing: bool = False) -> Course:
    """`choosing` says that the last camp has yet to choose its way."""
    opened = dict.fromkeys(chapter.id for chapter in story.chapters[:1])
    statuses: dict[str, ChapterStatus] = {}
    unlocked: set[str] = set()
    ending = None
    for visit in progress.visits:
        if chapter := story.chapter(visit.chapter):
            links = taken(chapter, visit)
            if visit.won or links:
                opened.pop(chapter.id, None)
                statuses[chapter.id] = "won" if visit.won else "lost"
            if choosing and visit is progress.visits[-1]:
                links = [link for link in links if not link.is_choice]
            unlocked.update(chapter.unlocks * visit.won, *(link.unlocks for link in links))
            # A won chapter opens again only after a defeat, so that two ways may meet in one.
            again = not visit.won
            opened |= {k.to: None for k in links if again or statuses.get(k.to) != "won"}
            ending = ending or next(filter(None, (story.ending(k.to) for k in links)), None)
        opened |= dict.fromkeys(visit.opened)
        opened = {id: None for id in opened if id not in visit.closed}
        ending = None if visit.opened else ending
    defeats = sum(not visit.won for visit in progress.visits)
    chapters = [chapter for id in opened if (chapter := story.chapter(id))]
    last = progress.visits[-1] if progress.visits else None
    spent = 0 < story.defeats <= defeats and last is not None and not (last.won or last.opened)
    status: Literal["playing", "won", "lost"] = "playing"
    if ending or spent:
        status, chapters = "won" if ending and ending.won else "lost", []
    statuses |= {chapter.id: "open" for chapter in chapters}
    starts = [chapter.id for chapter in chapters] + [last.chapter] if choosing and last else None
    ahead = reachable(story, starts or [chapter.id for chapter in chapters])
    for chapter in story.chapters:
        statuses.setdefault(chapter.id, "locked" if chapter.id in ahead else "missed")
    earned = tuple(each for each in story.achievements if each.flag in progress.flags)
    return Course(tuple(chapters), statuses, ending, status, defeats, frozenset(unlocked), earned)


def reachable(story: Story, starts: Sequence[str]) -> set[str]:
    """These, and every chapter and ending that links lead to from them, whatever the flags."""
    links = {chapter.id: chapter.links for chapter in story.chapters}
    found = list(dict.fromkeys(starts))
    for id in found:
        found += {link.to: None for link in links.get(id, ()) if link.to not in found}
    return set(found)
