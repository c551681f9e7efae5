"""A campaign's place in its story, read from its sessions. Nothing of it is kept elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards.campaign import Campaign
from cards.card_set import CardSet
from cards.chapters import chapter_cards
from cards.messages import InputError, msg, not_one_of
from cards.model import Json
from cards.store import Project, SessionRecord
from cards.story import Chapter, ChapterStatus, Course, Progress, Story, Visit, course
from cards.story.rewriting import up_to_date
from manager.abilities.state import Tale
from manager.campaign.camp import stored_progress
from manager.engine import Game
from manager.games import ruleset


@dataclass(frozen=True)
class Playthrough:
    # The set, with the campaign's house rules.
    cards: CardSet
    story: Story
    progress: Progress
    course: Course
    # The session whose last step this is, and one that must be finished before another starts.
    head: SessionRecord | None = None
    waiting: SessionRecord | None = None

    @classmethod
    def at(
        cls, cards: CardSet, story: Story, progress: Progress, choosing: bool = False
    ) -> "Playthrough":
        found, members = course(story, progress, choosing), progress.party.members
        locked = story.lockable - found.unlocked
        heroes = sum(card.quantity for card in cards.of_kind("hero") if card.id not in locked)
        dead = sum(member.standing == "dead" for member in members)
        if found.status == "playing" and dead and dead >= heroes and not progress.party.active:
            missed: dict[str, ChapterStatus] = {
                id: "missed" for id, was in found.statuses.items() if was in ("open", "locked")
            }
            found = replace(found, open=(), status="lost", statuses=found.statuses | missed)
        return cls(cards, story, progress, found)

    def chapter_cards(self, chapter: Chapter) -> CardSet:
        return chapter_cards(self.cards, self.story, chapter, self.course.unlocked)

    def available(self, chapter: Chapter | None = None) -> list[int]:
        """The places of the heroes who can play, those of the latest games first."""
        party, out = self.progress.party, chapter.left_out if chapter else ()
        heroes = {card.id for card in self.cards.of_kind("hero")}.difference(out)
        recent = (place for visit in reversed(self.progress.visits) for place in visit.seats)
        places = dict.fromkeys((*recent, *party.active))
        return [p for p in places if p in party.active and party.members[p].hero in heroes]

    def seating(self, players: Sequence[str], chapter: Chapter | None = None) -> list[int]:
        """For each name a place in the party, or -1 for a new hero.

        A name keeps its hero. A seat with no name takes any, and a new name one that has none.
        """
        free, members = self.available(chapter), self.progress.party.members
        seats = [-1] * len(players)
        for by_name in (True, False):
            for seat, name in enumerate(each.casefold() for each in players):
                for place in free if seats[seat] < 0 else ():
                    own = members[place].player.casefold()
                    if (name and name == own) if by_name else not (name and own):
                        seats[seat] = place
                        free.remove(place)
                        break
        return seats

    def start(
        self,
        chapter: Chapter,
        options: Json,
        members: Sequence[int] | None = None,
        cards: CardSet | None = None,
    ) -> Game:
        """With the party. `cards` are those of `chapter_cards`, for a caller that keeps them."""
        options, rules = options | chapter.options, ruleset(self.cards.game)
        if members is None:
            last = self.progress.visits[-1].seats if self.progress.visits else ()
            if last and "players" not in options:
                options["players"] = len(last)
            names = [*options.get("names", ()), *[""] * rules.seats][: rules.seats]
            picked = options.get("hero") and rules.seats == 1
            members = [-1] if picked else self.seating(names, chapter)
        else:
            options.setdefault("players", len(members))
            chosen = [place for place in members if place >= 0]
            if len({*chosen}) < len(chosen) or not {*chosen} <= {*self.available(chapter)}:
                raise InputError(
                    msg("Each seat needs a hero of its own, who can play this chapter.")
                )
        tale = Tale(self.progress, tuple(members), self.progress.flags)
        return rules.game.start(cards or self.chapter_cards(chapter), options | {"tale": tale})


def set_of(project: Project, campaign: Campaign) -> CardSet:
    for card_set in project.sets.all():
        if (card_set.id, card_set.game) == (campaign.set_id, campaign.game):
            return card_set
    raise InputError(msg("The set of “{name}” is no longer in the project.", name=campaign.name))


def story_called(project: Project, card_set: CardSet, name: str) -> tuple[CardSet, Story]:
    """The story of the set's campaign of this name, with its house rules, or else the set's own."""
    campaign = project.campaigns.find(card_set.id, name)
    if campaign and (campaign.story_id or campaign.chapters):
        found = playthrough(project, campaign)
        return found.cards, found.story
    for story in card_set.stories:
        if story.is_called(name):
            return card_set, story
    if campaign:
        raise InputError(msg("“{name}” has no chapters.", name=name))
    played = (c for c in project.campaigns.all() if c.set_id == card_set.id)
    names = [c.name for c in played if c.story_id or c.chapters] + [
        s.name for s in card_set.stories
    ]
    if not names:
        raise InputError(msg("The set “{name}” has no stories.", name=card_set.name))
    raise InputError(not_one_of(name, dict.fromkeys(map(str, names))))


def head_of(records: Sequence[SessionRecord]) -> SessionRecord | None:
    """Of the finished games that count, the one with most behind it, and then the latest."""
    counted = [r for r in records if r.depth and r.outcome.status != "playing" and not r.abandoned]
    return max(counted, key=lambda r: (r.depth, r.played_at, r.id), default=None)


def playthrough(project: Project, campaign: Campaign) -> Playthrough:
    """Raises `InputError` if its set or its story is gone."""
    with project.database.reading():
        card_set, records = set_of(project, campaign), project.sessions.of(campaign.id)
        cards = card_set.with_settings(campaign.rules) if campaign.rules else card_set
        if not campaign.story_id:
            return _of_own_chapters(cards, campaign, records)
        if (story := card_set.story(campaign.story_id)) is None:
            words = msg("The story of “{name}” is no longer in its set.", name=campaign.name)
            raise InputError(words)
        head, progress = head_of(records), Progress()
        if head and (state := next(project.sessions.steps(head, head.at, head.at))[0].camp):
            progress = up_to_date(stored_progress(state), story, cards.lexicon.by_id)
    found = Playthrough.at(cards, story, progress, bool(head and head.outcome.camping))
    depth = head.depth if head else 0
    unfinished = (r for r in records if r.under_way and (r.depth > depth or r is head))
    waiting = max(unfinished, key=lambda record: (record.played_at, record.id), default=None)
    return replace(found, head=head, waiting=waiting)


def _of_own_chapters(
    cards: CardSet, campaign: Campaign, records: Sequence[SessionRecord]
) -> Playthrough:
    """The first is open, and each that follows a won one."""
    story = campaign.own_story()
    won = {record.chapter_id for record in records if record.outcome.status == "won"}
    visits = tuple(Visit(chapter.id, True) for chapter in story.chapters if chapter.id in won)
    found = course(story, Progress(visits=visits))
    statuses: dict[str, ChapterStatus] = {}
    for place, chapter in enumerate(story.chapters):
        is_open = place == 0 or story.chapters[place - 1].id in won
        statuses[chapter.id] = "won" if chapter.id in won else "open" if is_open else "locked"
    opened = tuple(chapter for chapter in story.chapters if statuses[chapter.id] == "open")
    found = replace(found, open=opened, statuses=statuses)
    if opened:
        found = replace(found, ending=None, status="playing")
    return Playthrough(cards, story, Progress(visits=visits), found)
