"""A story as boxes and arrows, and the edits that are made on them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cards.messages import Listing, LocalText, Message, labelled, msg, say, tr
from cards.model import Finding, Severity
from cards.story import GOALS, RESULTS, Chapter, Ending, Link, Story
from ui.drawing.graph_layout import DOWN, At, arranged, free_place
from ui.drawing.graph_view import Arrow, Node
from ui.shell import colours

# The box above the first chapter, which stands for the story as a whole.
WHOLE = ""
_GOAL_ICONS = {"slay": "swords", "survive": "shield", "fetch": "package", "escape": "timer"}


def places(story: Story) -> dict[str, At]:
    """Where the designer has put each box, or else where it falls."""
    nodes: list[Chapter | Ending] = [*story.chapters, *story.endings]
    links = [(chapter.id, link.to) for chapter in story.chapters for link in chapter.links]
    usual = arranged([node.id for node in nodes], links)
    found = {node.id: node.at for node in nodes if node.at}
    for node in nodes:
        found.setdefault(node.id, free_place(usual[node.id], found.values()))
    x = found[nodes[0].id][0] if nodes else 0
    return found | {WHOLE: (x, min((y for _, y in found.values()), default=0) - DOWN)}


def nodes_of(story: Story, findings: Mapping[str, Sequence[Finding]]) -> list[Node]:
    look, at = colours(), places(story)

    def node(id: str, title: LocalText, detail: str, icon: str, colour: str) -> Node:
        found = findings.get(id, ())
        grave = any(each.severity is Severity.ERROR for each in found)
        badge = (look.danger if grave else look.warning) if found else ""
        tip = "\n".join([say(title), *(say(each.message) for each in found)])
        return Node(id, at[id], say(title), detail, icon, colour, badge=badge, tip=tip)

    made = [node(WHOLE, story.name, tr("Settings and passages"), "library-big", look.muted)]
    for chapter in story.chapters:
        goal, icon = say(GOALS.label(chapter.goal)), _GOAL_ICONS.get(chapter.goal, "book-open")
        made.append(node(chapter.id, chapter.title, goal, icon, look.accent))
    for ending in story.endings:
        how = (tr("Ending: won"), "trophy", look.good)
        how = how if ending.won else (tr("Ending: lost"), "skull", look.danger)
        made.append(node(ending.id, ending.title, *how))
    return made


def arrows_of(story: Story) -> list[Arrow]:
    look = colours()
    tints = {"win": look.good, "defeat": look.danger, "any": look.muted}
    made = [Arrow(WHOLE, chapter.id, look.muted) for chapter in story.chapters[:1]]
    for chapter in story.chapters:
        for link in chapter.links:
            mark = "flag" if link.needs or link.unless else "signpost" if link.is_choice else ""
            mark = mark or ("skull" if link.on == "defeat" else "")
            tip = link_words(story, link)
            made.append(Arrow(chapter.id, link.to, tints[link.on], link.is_choice, mark, tip))
    return made


def link_words(story: Story, link: Link) -> str:
    node = story.node(link.to)
    parts = [f"{say(RESULTS.label(link.on))} → {say(node.title) if node else '?'}"]
    parts += [tr("if {flags}", flags=Listing(link.needs))] * bool(link.needs)
    parts += [tr("unless {flags}", flags=Listing(link.unless))] * bool(link.unless)
    parts += [say(labelled(msg("A choice"), link.choice))] * link.is_choice
    return " · ".join(parts)


def worded(words: Message, languages: Sequence[str]) -> LocalText:
    """A first name for something new. With no translation, renaming it leaves none behind."""
    return LocalText(words.text(languages[0]))


def with_node(story: Story, node: Chapter | Ending) -> Story:
    if isinstance(node, Chapter):
        return story.with_chapter(node)
    endings = {each.id: each for each in (*story.endings, node)}
    return replace(story, endings=tuple(endings.values()))


def placed(story: Story, at: Mapping[str, At]) -> Story:
    """With no places, every box falls where it will."""
    return replace(
        story,
        chapters=tuple(replace(each, at=at.get(each.id)) for each in story.chapters),
        endings=tuple(replace(each, at=at.get(each.id)) for each in story.endings),
    )


def linked(story: Story, start: str, end: str) -> Story:
    """An arrow from the story's own box says which chapter is the first."""
    if chapter := story.chapter(start):
        # A second arrow to the same place is for the other result.
        twice = any(link.to == end for link in chapter.links)
        link = Link(end, "defeat" if twice else "win")
        return story.with_chapter(replace(chapter, links=(*chapter.links, link)))
    return replace(story, chapters=tuple(sorted(story.chapters, key=lambda each: each.id != end)))


def with_following(story: Story, start: str, node: Chapter | Ending, at: At | None) -> Story:
    """With a new box, to which a win of the chapter `start` leads."""
    if at or any(each.at for each in story.chapters):
        old = places(story)
        at = free_place(at or (old[start][0], old[start][1] + DOWN), old.values())
        story, node = placed(story, old), replace(node, at=at)
    if (before := story.chapter(start)) and isinstance(node, Chapter):
        # It goes in ahead of an ending, which would otherwise end the story before it is played.
        ends = tuple(k for k in before.links if k == Link(k.to) and story.ending(k.to))
        kept = tuple(link for link in before.links if link not in ends)
        story, node = story.with_chapter(replace(before, links=kept)), replace(node, links=ends)
    story = with_node(story, node)
    return linked(story, start, node.id) if story.chapter(start) else story
