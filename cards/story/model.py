"""A story as its set holds it: a graph of chapters and endings. Cards are named by id."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from cards.messages import LocalText, msg
from cards.model import Json, Plain, fold, new_id

NO_TEXT = LocalText("")
MAX_SCRIPT = 40

Goal = Literal["finish", "slay", "survive", "fetch", "escape"]
Result = Literal["win", "defeat", "any"]
GearLoss = Literal["none", "newest", "all"]


@dataclass(frozen=True)
class Link:
    """What a chapter leads to. All links that fit open, and one of those that are a choice."""

    # A chapter or an ending.
    to: str
    on: Result = "win"
    # Flags that must be set, and flags that must not.
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    # The words that the party chooses it by, at the camp. Without any, it is no choice.
    choice: LocalText = NO_TEXT
    sets: tuple[str, ...] = ()
    unlocks: tuple[str, ...] = ()

    @property
    def is_choice(self) -> bool:
        return bool(self.choice.main)


@dataclass(frozen=True)
class Placed:
    """A map card that a chapter lays out, where otherwise one is dealt."""

    floor: int
    card: str
    side: Literal["front", "back"] = "front"
    turned: bool = False


@dataclass(frozen=True)
class Reward:
    """One of the things that a party may choose at the camp. It gives all that it names."""

    gold: int = 0
    card: str = ""
    ability: str = ""


@dataclass(frozen=True)
class Lesson:
    # As a card lists it, such as `regenerate(1)`.
    ability: str
    price: int = 0
    # The only hero who can learn it, if not all can.
    hero: str = ""


@dataclass(frozen=True)
class Chapter:
    title: LocalText
    # Read out before the game, and after winning it.
    story: LocalText = NO_TEXT
    ending: LocalText = NO_TEXT
    # House rules, over the campaign's.
    rules: Mapping[str, Plain] = field(default_factory=dict)
    # What the game starts with, such as its difficulty.
    options: Json = field(default_factory=dict)
    # The cards that stay in the box. So a card added to the set joins every chapter.
    left_out: tuple[str, ...] = ()
    id: str = field(default_factory=new_id)
    # Read out after losing it.
    defeat: LocalText = NO_TEXT

    # With no last floor, the house rule `floors` gives it.
    first_floor: int = 1
    last_floor: int = 0
    # A floor's cards lie in reading order. A floor with none is dealt.
    maps: tuple[Placed, ...] = ()
    # It waits on the last floor, in the place of any other.
    boss: str = ""
    goal: Goal = "finish"
    # How long to survive. For any other goal, the time allowed, or 0 for no limit.
    rounds: int = 0
    # The item to fetch.
    target: str = ""
    # Its own rules, in the language of abilities.
    script: tuple[str, ...] = ()

    # What a win does. A card that anything unlocks is out of play until then.
    sets: tuple[str, ...] = ()
    unlocks: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()

    # The camp after it. Only a win earns a reward, and a lesson for each hero.
    rewards: tuple[Reward, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    shop: tuple[str, ...] = ()

    # Where the designer has put it in the drawn graph.
    at: tuple[int, int] | None = None


@dataclass(frozen=True)
class Ending:
    title: LocalText
    text: LocalText = NO_TEXT
    # Whether the campaign counts as won.
    won: bool = True
    id: str = field(default_factory=new_id)
    at: tuple[int, int] | None = None


@dataclass(frozen=True)
class Passage:
    """Text that a rule shows in mid-game with `tell`, or puts as a question with `offer`."""

    key: str
    text: LocalText = NO_TEXT
    # An offer's two answers, and the flags that each sets.
    yes: LocalText = NO_TEXT
    no: LocalText = NO_TEXT
    yes_sets: tuple[str, ...] = ()
    no_sets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Achievement:
    """A flag with a name. The party earns it when the flag is set."""

    flag: str
    title: LocalText
    text: LocalText = NO_TEXT


@dataclass(frozen=True)
class Carry:
    """What a party takes to its next game. Without its heroes, only gold and supplies can go."""

    heroes: bool = True
    gear: bool = True
    gold: bool = True
    # Potions in a crawl; souls and XP in a brawl.
    supplies: bool = True
    # Lasting changes to a hero's stats, such as max HP gained.
    growth: bool = True
    scars: bool = True
    learned: bool = True


NOTHING = Carry(False, False, False, False, False, False, False)


@dataclass(frozen=True)
class Cost:
    """What a death costs the hero who died, or a defeat every hero who played."""

    # The percentage of the party's gold that is lost.
    gold: int = 0
    gear: GearLoss = "none"
    scar: bool = False


@dataclass(frozen=True)
class Story:
    """It begins with its first chapter."""

    name: LocalText
    chapters: tuple[Chapter, ...] = ()
    endings: tuple[Ending, ...] = ()
    passages: tuple[Passage, ...] = ()
    achievements: tuple[Achievement, ...] = ()
    about: LocalText = NO_TEXT
    carry: Carry = Carry()
    death: Cost = Cost()
    defeat: Cost = Cost()
    # A hero who dies is gone for good.
    final_death: bool = False
    # The campaign is lost at so many defeats. At 0 a party may always try again.
    defeats: int = 0
    # Abilities, as a card lists them. A scarred hero gets the first that they lack.
    scars: tuple[str, ...] = ()
    # What mending a scar costs at a camp. With None, scars stay.
    mend_price: int | None = None
    id: str = field(default_factory=new_id)
    # Abilities' old keys and their new ones, for the heroes who still hold the old.
    renamed: Mapping[str, str] = field(default_factory=dict)

    def is_called(self, name: str) -> bool:
        return name in (self.name.main, *self.name.translations.values())

    def chapter(self, id: str | None) -> Chapter | None:
        return next((chapter for chapter in self.chapters if chapter.id == id), None)

    def chapter_called(self, typed: str) -> Chapter | None:
        """By its id, or by its title in any language."""
        for chapter in () if self.chapter(typed) else self.chapters:
            if fold(typed) in map(fold, (chapter.title.main, *chapter.title.translations.values())):
                return chapter
        return self.chapter(typed)

    def ending(self, id: str | None) -> Ending | None:
        return next((ending for ending in self.endings if ending.id == id), None)

    def node(self, id: str) -> Chapter | Ending | None:
        return self.chapter(id) or self.ending(id)

    def passage(self, key: str) -> Passage | None:
        return next((passage for passage in self.passages if passage.key == key), None)

    @property
    def lockable(self) -> frozenset[str]:
        """The cards that something unlocks."""
        by_links = (link.unlocks for chapter in self.chapters for link in chapter.links)
        return frozenset[str]().union(*by_links, *(each.unlocks for each in self.chapters))

    def with_chapter(self, chapter: Chapter) -> "Story":
        """Replaces the chapter of this id, or adds it at the end."""
        chapters = {each.id: each for each in (*self.chapters, chapter)}
        return replace(self, chapters=tuple(chapters.values()))

    def without(self, id: str) -> "Story":
        """Without this chapter or ending, and the links to it."""
        chapters = (
            replace(chapter, links=tuple(link for link in chapter.links if link.to != id))
            for chapter in self.chapters
            if chapter.id != id
        )
        endings = (ending for ending in self.endings if ending.id != id)
        return replace(self, chapters=tuple(chapters), endings=tuple(endings))


def in_a_line(story: Story) -> Story:
    """With each chapter opened by a win of the one before, and an ending after the last."""
    words = msg("The end")
    ending = next(iter(story.endings), None) or Ending(
        LocalText(words.text("en"), {"zh": words.text("zh")}), id="the-end"
    )
    following = [*(chapter.id for chapter in story.chapters[1:]), ending.id]
    chapters = (
        replace(chapter, links=(Link(to),))
        for chapter, to in zip(story.chapters, following, strict=False)
    )
    return replace(story, chapters=tuple(chapters), endings=story.endings or (ending,))
