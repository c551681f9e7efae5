"""Where a playthrough stands in its story.

It is worked out afresh from the games played, so a chapter that is written later still opens.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from cards.story.model import Achievement, Chapter, Ending, Link, Story
from cards.story.party import Progress, Visit

# `lost` is a defeat that is not tried again, and `missed` a chapter that can no longer open.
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


class _Walk:
    """Goes through a history, game by game."""

    def __init__(self, story: Story) -> None:
        self._story = story
        # When each was opened, and when each was last won, counted in games.
        self.opened = {chapter.id: 0 for chapter in story.chapters[:1]}
        self._won: dict[str, int] = {}
        self.results: dict[str, ChapterStatus] = {}
        self.unlocked: set[str] = set()
        self.ending: Ending | None = None

    def visit(self, now: int, visit: Visit, choosing: bool) -> None:
        if chapter := self._story.chapter(visit.chapter):
            links, since = taken(chapter, visit), self.opened.get(chapter.id, 0)
            if visit.won or links:
                self.opened.pop(chapter.id, None)
                self.results[chapter.id] = "won" if visit.won else "lost"
            if visit.won:
                self._won[chapter.id] = now
                self.unlocked.update(chapter.unlocks)
            for link in links:
                if not (choosing and link.is_choice):
                    self.unlocked.update(link.unlocks)
                    self.ending = self.ending or self._story.ending(link.to)
                    if not (visit.won and self._meets(chapter.id, since, link.to)):
                        self.opened.setdefault(link.to, now)
        for id in visit.closed:
            self.opened.pop(id, None)
        if visit.opened:
            self.opened |= dict.fromkeys(visit.opened, now)
            self.ending = None

    def _meets(self, source: str, since: int, to: str) -> bool:
        """Whether another way has led to a win there already. A way back opens it again."""
        if to == source or to not in self._won:
            return False
        return self._won[to] > since or source not in reachable(self._story, [to])


def course(story: Story, progress: Progress, choosing: bool = False) -> Course:
    """`choosing` says that the last camp has yet to choose its way."""
    walk, visits = _Walk(story), progress.visits
    for now, visit in enumerate(visits, 1):
        walk.visit(now, visit, choosing and now == len(visits))
    chapters = [chapter for id in walk.opened if (chapter := story.chapter(id))]
    defeats, ending = sum(not visit.won for visit in visits), walk.ending
    is_spent = 0 < story.defeats <= defeats and not (visits[-1].won or visits[-1].opened)
    starts = [chapter.id for chapter in chapters]
    if choosing and visits and (last := story.chapter(visits[-1].chapter)):
        starts += (link.to for link in taken(last, visits[-1]))
    status: Literal["playing", "won", "lost"] = "playing"
    if ending or is_spent:
        status, chapters, starts = "won" if ending and ending.won else "lost", [], []
    statuses, ahead = walk.results, reachable(story, starts)
    statuses.update((chapter.id, "open") for chapter in chapters)
    if is_spent and not ending:
        statuses.setdefault(visits[-1].chapter, "lost")
    for chapter in story.chapters:
        statuses.setdefault(chapter.id, "locked" if chapter.id in ahead or not visits else "missed")
    earned = tuple(each for each in story.achievements if each.flag in progress.flags)
    unlocked = frozenset(walk.unlocked)
    return Course(tuple(chapters), statuses, ending, status, defeats, unlocked, earned)


def reachable(story: Story, starts: Sequence[str]) -> set[str]:
    """These, and every chapter and ending that links lead to from them, whatever the flags."""
    links = {chapter.id: chapter.links for chapter in story.chapters}
    found = list(dict.fromkeys(starts))
    for id in found:
        found += {link.to: None for link in links.get(id, ()) if link.to not in found}
    return set(found)
