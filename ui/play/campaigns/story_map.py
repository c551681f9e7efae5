"""A playthrough as a graph that shows only where the party has been, and where it can go."""

from cards.messages import say, tr
from cards.story import taken
from manager.campaign import Playthrough
from ui.drawing.graph_layout import arranged
from ui.drawing.graph_view import Arrow, Node
from ui.shell import colours

# The one box for all that lies ahead. No chapter's id is empty.
UNKNOWN = ""


def status_look(status: str) -> tuple[str, str, str]:
    """A chapter's status in words, its icon and its colour."""
    look = colours()
    return {
        "open": (tr("Ready to play"), "book-open", look.accent),
        "won": (tr("Chapter won"), "circle-check", look.good),
        "lost": (tr("Chapter lost"), "circle-x", look.danger),
    }.get(status, (tr("Locked"), "lock", look.muted))


def map_of(found: Playthrough, *, secret: bool) -> tuple[list[Node], list[Arrow]]:
    """Unless it is `secret`, the locked chapters are there too."""
    story, course, look = found.story, found.course, colours()
    visited = {visit.chapter for visit in found.progress.visits}
    boxes = {
        chapter.id: (say(chapter.title), *status_look(status))
        for chapter in story.chapters
        for status in [course.statuses[chapter.id]]
        if not secret or status == "open" or chapter.id in visited
    }
    if not secret:
        links = [(chapter.id, link.to) for chapter in story.chapters for link in chapter.links]
        arrows = [Arrow(start, end, look.muted) for start, end in links]
    else:
        arrows = [
            Arrow(visit.chapter, link.to, look.good if visit.won else look.danger)
            for visit in found.progress.visits
            if (chapter := story.chapter(visit.chapter))
            for link in taken(chapter, visit)
        ]
        if ending := course.ending:
            mark = ("trophy", look.good) if ending.won else ("skull", look.danger)
            boxes[ending.id] = (say(ending.title), tr("The end"), *mark)
        elif course.status == "playing":
            boxes[UNKNOWN] = ("?", tr("Not yet known"), "lock", look.muted)
            last = [each.id for each in course.open] or list(boxes)[-2:-1]
            arrows += (Arrow(id, UNKNOWN, look.muted, dashed=True) for id in last)
    at = arranged(list(boxes), ((arrow.start, arrow.end) for arrow in arrows))
    nodes = [Node(id, at[id], *box, faded=box[2] == "lock") for id, box in boxes.items()]
    return nodes, list(dict.fromkeys(arrows))
