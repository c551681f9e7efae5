"""A whole story played by a bot, with the party that it carries."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cards.card_set import CardSet
from cards.messages import InputError, msg
from cards.model import Json
from cards.story import Chapter, Member, Progress, Story
from manager.abilities.story import offered, tale_in
from manager.campaign import Camp, Playthrough, member_stats
from manager.campaign.camp_bot import camp_answer
from manager.engine import Bot, Dice, Game, Lab, Status, Summary, play_out

# Where a story allows any number of defeats, a party gives up at so many in one chapter.
TRIES = 3
# A story's links may go round for ever.
_MOST_GAMES = 300


class Strength(NamedTuple):
    """Of the heroes who set out, all together. The gold is what they have carried."""

    heroes: int
    max_hp: int
    gold: int
    gear: int
    # What the gear would cost.
    gear_price: int
    learned: int
    scars: int


class ChapterGame(NamedTuple):
    chapter: str
    strength: Strength
    summary: Summary

    @property
    def won(self) -> bool:
        return self.summary.status is Status.WON


class CampaignRun(NamedTuple):
    # `stuck` is a dead end in the story, and `unfinished` a game that the bot could not end.
    status: Literal["won", "lost", "stuck", "unfinished"]
    # A chapter that was tried again is there more than once.
    games: tuple[ChapterGame, ...]
    # The id of the ending that it came to, if any.
    ending: str = ""

    @property
    def won(self) -> bool:
        return self.status == "won"


@dataclass(frozen=True)
class _StoryBot:
    """It tosses a coin for a story's offers, so that many runs go every way."""

    bot: Bot
    dice: Dice

    def choose(self, game: Game) -> str:
        return self.dice.choice(("yes", "no")) if offered(game) else self.bot.choose(game)


class CampaignPlayer:
    """Keep one for many runs: it reads each chapter's cards once."""

    def __init__(
        self,
        cards: CardSet,
        story: Story,
        lab: Lab,
        chosen: Json,
        bot: Callable[[Dice], Bot],
        limit: int,
    ) -> None:
        """`chosen` are the lab's choices, and `limit` the decisions that one game may take."""
        if not story.chapters:
            raise InputError(msg("The story has no chapters yet."))
        self._cards, self._story, self._lab = cards, story, lab
        self._chosen, self._bot, self._limit = chosen, bot, limit
        self._chapter_cards: dict[tuple[str, frozenset[str]], CardSet] = {}

    def play(self, number: int, luck: Dice) -> CampaignRun:
        """The run of this number, from 1. Raises `InputError` if a chapter cannot be played."""
        found = Playthrough.at(self._cards, self._story, Progress())
        games: list[ChapterGame] = []
        defeats, will = Counter[str](), luck.stream("story")
        while found.course.open and len(games) < _MOST_GAMES:
            chapter = will.choice(found.course.open)
            # Two versions of a set meet the same luck in a chapter, however they came to it.
            own = luck.stream(f"{chapter.id} {sum(g.chapter == chapter.id for g in games)}")
            game = self._start(found, chapter, number)
            bot = _StoryBot(self._bot(own.stream("bot")), will)
            play_out(game, self._lab.ledger(game), bot, own, self._limit)
            games.append(ChapterGame(chapter.id, _strength(game), game.summary()))
            if game.question():
                return CampaignRun("unfinished", tuple(games))
            camp = Camp.after(game)[0]
            while camp.question():
                camp.apply(camp_answer(camp, will))
            found = Playthrough.at(self._cards, self._story, camp.progress)
            defeats[chapter.id] += not games[-1].won
            if (
                not self._story.defeats
                and defeats[chapter.id] >= TRIES
                and chapter in found.course.open
            ):
                return CampaignRun("lost", tuple(games))
        course = found.course
        if course.status == "playing":
            return CampaignRun("unfinished" if course.open else "stuck", tuple(games))
        return CampaignRun(course.status, tuple(games), course.ending.id if course.ending else "")

    def _start(self, found: Playthrough, chapter: Chapter, number: int) -> Game:
        key = chapter.id, found.course.unlocked
        if key not in self._chapter_cards:
            self._chapter_cards[key] = found.chapter_cards(chapter)
        cards = self._chapter_cards[key]
        options = self._lab.options(cards, self._chosen, number)
        if not found.progress.visits:
            return found.start(chapter, options, cards=cards)
        # The party goes on with the heroes that it has, or with as many as can still be found.
        rest = {name: value for name, value in options.items() if name != "hero"}
        ways = [rest] if found.available(chapter) else [options, rest]
        ways += (rest | {"players": n} for n in range(options.get("players", 1) - 1, 0, -1))
        for way in ways[:-1]:
            with suppress(InputError):
                return found.start(chapter, way, cards=cards)
        return found.start(chapter, ways[-1], cards=cards)


def _strength(game: Game) -> Strength:
    """A new hero is known only once the game has dealt one."""
    tale, cards = tale_in(game), game.cards
    party = tale.progress.party
    seated = zip(tale.seats, game.summary().heroes, strict=False)
    members = [party.members[place] if place >= 0 else Member(hero) for place, hero in seated]
    gear = [cards.by_id[each.card] for member in members for each in member.gear]
    return Strength(
        len(members),
        sum(member_stats(cards, member)["max_hp"] for member in members),
        party.gold or 0,
        len(gear),
        sum(card.number("price") for card in gear),
        sum(len(member.learned) for member in members),
        sum(len(member.scars) + len(member.lost_skills) for member in members),
    )
