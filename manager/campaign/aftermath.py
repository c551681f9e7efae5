"""From a finished game to the playthrough after it: what carries, and what it has cost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cards.chapters import in_play
from cards.story import (
    Carry,
    Change,
    Chapter,
    Cost,
    Deed,
    Link,
    Member,
    Party,
    Progress,
    Story,
    Visit,
    fitting,
)
from manager.abilities.story import tale_in
from manager.engine import Game, Status
from manager.engine.carrying import Carrying, Survivor
from manager.games import ruleset


def carrying_of(game: str) -> Carrying:
    carrying = ruleset(game).carrying
    assert carrying
    return carrying


class Entry:
    """Changes a playthrough, and notes each change in the history of its last game."""

    def __init__(self, story: Story, progress: Progress) -> None:
        self.story = story
        self.party, self.flags = progress.party, progress.flags
        *self._earlier, self.visit = progress.visits
        self.changes: list[Change] = []

    @property
    def progress(self) -> Progress:
        visit = replace(self.visit, changes=(*self.visit.changes, *self.changes))
        return Progress(self.party, self.flags, (*self._earlier, visit))

    def note(self, kind: str, place: int = -1, subject: str = "", n: int = 0) -> None:
        self.changes.append(Change(kind, place, subject, n))

    def put(self, place: int, member: Member) -> None:
        self.party = self.party.with_member(place, member)

    def pay(self, gold: int) -> None:
        self.party = replace(self.party, gold=(self.party.gold or 0) - gold)

    def credit(self, deed: Deed) -> None:
        """To all who played."""
        for place in self.visit.seats:
            member = self.party.members[place]
            self.put(place, replace(member, deeds=(*member.deeds, deed)))

    def set_flags(self, flags: Iterable[str]) -> None:
        for flag in flags:
            if flag not in self.flags:
                self.flags = (*self.flags, flag)
                if any(each.flag == flag for each in self.story.achievements):
                    self.note("earned", subject=flag)
                    self.credit(Deed("earned", self.visit.chapter, flag))

    def follow(self, part: Chapter | Link) -> None:
        self.set_flags(part.sets)
        told = {c.subject for v in self._earlier for c in v.changes if c.kind == "unlocked"}
        for card in part.unlocks:
            if card not in told:
                self.note("unlocked", subject=card)


def after_game(game: Game, players: Sequence[str] = ()) -> Progress:
    """`players` are the names by seat, where there are any."""
    found, tale = in_play(game.cards), tale_in(game)
    assert found
    (story, chapter), before = found, tale.progress
    won = game.summary().status is Status.WON
    aftermath = carrying_of(game.cards.game).aftermath(game)
    kept = tuple(flag for flag in before.flags if flag in tale.flags)
    entry = Entry(story, Progress(before.party, kept, (*before.visits, Visit(chapter.id, won))))

    survivors = aftermath.survivors if story.carry.heroes else ()
    names = [*players, *[""] * len(survivors)]
    seats = tuple(_bring_back(entry, each, n) for each, n in zip(survivors, names, strict=False))
    entry.visit = replace(entry.visit, seats=seats)
    _count_purse(entry, aftermath.purse)

    for boss in tale.slain:
        entry.credit(Deed("slew", chapter.id, boss))
    entry.set_flags(tale.flags)
    if won:
        entry.credit(Deed("won", chapter.id))
        entry.follow(chapter)
        _hand_over_prize(entry, game, chapter)
    for place, survivor in zip(seats, survivors, strict=True):
        _pay_for_hero(entry, place, survivor, won)
    deaths = sum(each.died for each in aftermath.survivors)
    for cost in [story.death] * deaths + [story.defeat] * (not won):
        if lost := (entry.party.gold or 0) * cost.gold // 100:
            entry.pay(lost)
            entry.note("forfeited", n=lost)

    entry.visit = replace(entry.visit, flags=entry.flags)
    for link in fitting(chapter, won, entry.flags):
        if not link.is_choice:
            entry.follow(link)
    return entry.progress


def _carried(old: Member, new: Member, carry: Carry) -> Member:
    return replace(
        old,
        gear=new.gear if carry.gear else (),
        supplies=new.supplies if carry.supplies else {},
        growth=new.growth if carry.growth else {},
        learned=old.learned if carry.learned else (),
        scars=old.scars if carry.scars else (),
        lost_skills=new.lost_skills if carry.scars else (),
    )


def _bring_back(entry: Entry, survivor: Survivor, player: str) -> int:
    """Gives the hero's place in the party."""
    place, old = survivor.place, Member(survivor.member.hero)
    if place < 0:
        place = len(entry.party.members)
        entry.note("joined", place)
    else:
        old = entry.party.members[place]
    member = replace(
        _carried(old, survivor.member, entry.story.carry),
        player=player or old.player,
        standing="active",
        games=old.games + 1,
        kills=old.kills + survivor.kills,
    )
    entry.put(place, member)
    had, has = (Counter(each.card for each in one.gear) for one in (old, member))
    for kind, cards in (("found", has - had), ("lost", had - has)):
        for card in cards.elements():
            entry.note(kind, place, card)
    for skill in member.lost_skills:
        if skill not in old.lost_skills:
            entry.note("maimed", place, skill)
    return place


def _count_purse(entry: Entry, purse: Party) -> None:
    """Gold that does not carry can still be spent at the camp."""
    carry, change = entry.story.carry, (purse.gold or 0) - (entry.party.gold or 0)
    if change and carry.gold:
        entry.note("gained" if change > 0 else "spent", n=abs(change))
    supplies = purse.supplies if carry.supplies else {}
    entry.party = replace(entry.party, gold=purse.gold, supplies=supplies)


def _hand_over_prize(entry: Entry, game: Game, chapter: Chapter) -> None:
    """Unless the game has. A hero with no room for it makes some as the next game starts."""
    cards, prize, members = game.cards, chapter.target, entry.party.members
    carrying = carrying_of(cards.game)
    if chapter.goal != "fetch" or not carrying.hands_over_prize or prize not in cards.by_id:
        return
    seats = sorted(
        entry.visit.seats, key=lambda p: bool(carrying.why_not_held(cards, members[p], prize))
    )
    for place in seats[:1]:
        entry.put(place, carrying.with_card(cards, members[place], prize))
        entry.note("found", place, prize)


def _pay_for_hero(entry: Entry, place: int, survivor: Survivor, won: bool) -> None:
    story, member = entry.story, entry.party.members[place]
    costs: list[Cost] = [story.death] * survivor.died + [story.defeat] * (not won)
    if survivor.died:
        deed = Deed("fell", entry.visit.chapter, survivor.killer)
        member = replace(member, deeds=(*member.deeds, deed))
        entry.note("gone" if story.final_death else "died", place)
        if story.final_death:
            entry.put(place, replace(member, standing="dead"))
            return
    for cost in costs:
        keep = {"none": len(member.gear), "newest": max(0, len(member.gear) - 1), "all": 0}
        for each in member.gear[keep[cost.gear] :]:
            entry.note("lost", place, each.card)
        member = replace(member, gear=member.gear[: keep[cost.gear]])
    scar = next((each for each in story.scars if each not in member.scars), None)
    if scar and any(cost.scar for cost in costs):
        member = replace(member, scars=(*member.scars, scar))
        entry.note("scarred", place, scar)
    entry.put(place, member)
