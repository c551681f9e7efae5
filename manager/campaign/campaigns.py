"""What is done with campaigns: starting and resuming sessions, unlocking chapters, copying."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from cards.campaign import Campaign, Chapter
from cards.card_set import CardSet
from cards.messages import InputError, LocalText, msg
from cards.model import Json, new_id
from cards.store import Project, SessionRecord
from manager.campaign.journal import StoredJournal
from manager.campaign.outcome import in_each_language
from manager.campaign.playthroughs import Playthrough, playthrough, set_of
from manager.campaign.session import Session, new_dice
from manager.engine import Event, Game
from manager.games import ruleset


def new_campaign(card_set: CardSet, name: LocalText, story_id: str = "") -> Campaign:
    """Not yet stored. Raises `InputError` for a game that cannot be played."""
    ruleset(card_set.game)
    return Campaign(name, card_set.id, card_set.game, story_id=story_id)


def quick_games(project: Project, card_set: CardSet) -> Campaign:
    """The campaign, perhaps not yet stored, that keeps the set's games which belong to no other."""
    name = in_each_language(msg("Quick games"))
    found = (project.campaigns.find(card_set.id, text) for text in name.translations.values())
    return next(filter(None, found), None) or new_campaign(card_set, name)


def latest_cards(project: Project, campaign: Campaign, chapter: Chapter | None) -> CardSet:
    if not (campaign.story_id and chapter):
        return campaign.cards_from(set_of(project, campaign), chapter)
    found = playthrough(project, campaign)
    return found.chapter_cards(_in_story(found, chapter))


def _in_story(found: Playthrough, chapter: Chapter) -> Chapter:
    """As the set has it now."""
    if (latest := found.story.chapter(chapter.id)) is None:
        raise InputError(msg("“{title}” is no longer in the story.", title=chapter.title))
    return latest


def require_playable(project: Project, campaign: Campaign, chapter: Chapter) -> None:
    """Raises `InputError`, saying what is missing, if not even one player could start it."""
    cards = latest_cards(project, campaign, chapter)
    ruleset(cards.game).game.start(cards, {"players": 1, **chapter.options})


def start_session(
    project: Project,
    campaign: Campaign,
    chapter: Chapter | None = None,
    *,
    options: Json | None = None,
    players: Sequence[str] = (),
    members: Sequence[int] | None = None,
    seed: int | None = None,
    real_dice: bool = False,
    real_cards: bool = False,
) -> Session:
    """Stores the campaign too, if it is new. A chapter's options stand over those given.

    In a story, `members` may say who takes each seat: a place in the party, or -1 for a new hero.
    """
    chosen = {**(campaign.options if options is None else options)}
    if players:
        chosen |= {"players": len(players), "names": list(players)}
    with project.database.writing():
        if campaign.story_id and chapter:
            game, depth = _story_game(playthrough(project, campaign), chapter, chosen, members)
        elif chapter and all(
            each.id != chapter.id for each in unlocked(campaign, project.sessions.of(campaign.id))
        ):
            raise InputError(msg("Win the chapter before “{title}” first.", title=chapter.title))
        else:
            cards, depth = latest_cards(project, campaign, chapter), 0
            game = ruleset(cards.game).game.start(
                cards, chosen | (chapter.options if chapter else {})
            )
        if all(other.id != campaign.id for other in project.campaigns.all()):
            project.campaigns.add(campaign)
        record = SessionRecord(
            campaign.id,
            chapter.id if chapter else None,
            tuple(players),
            real_dice=real_dice,
            real_cards=real_cards,
            depth=depth,
        )
        return Session.begin(StoredJournal(project, record), game, new_dice(seed))


def _story_game(
    found: Playthrough, chapter: Chapter, options: Json, members: Sequence[int] | None
) -> tuple[Game, int]:
    """With its depth. A chapter that is over can be played again, and then counts for nothing."""
    chapter = _in_story(found, chapter)
    status = found.course.statuses[chapter.id]
    if found.waiting and (status == "open" or found.waiting is found.head):
        raise InputError(
            msg("The party is in the middle of a game. Finish it or abandon it first.")
        )
    if status in ("locked", "missed"):
        raise InputError(msg("“{title}” is not open.", title=chapter.title))
    depth = len(found.progress.visits) + 1 if status == "open" else 0
    return found.start(chapter, options, members), depth


def correct_party(project: Project, campaign: Campaign, words: str) -> Session:
    """It becomes a step of the party's last session, which is given back."""
    with project.database.writing():
        found = playthrough(project, campaign)
        if found.waiting and found.waiting is not found.head:
            raise InputError(msg("The party is in the middle of a game. Correct it there."))
        if found.head is None:
            raise InputError(msg("There is no party until the first game has been played."))
        session = open_session(project, found.head.id)
        session.correct(words)
    return session


def go_on_from(project: Project, record: SessionRecord) -> None:
    """Makes this session the one that counts, by abandoning those that are as far or further."""
    if not record.depth:
        raise InputError(msg("That game is no part of the story."))
    with project.database.writing():
        for other in project.sessions.of(record.campaign_id):
            if other.depth >= record.depth and other.abandoned == (other.id == record.id):
                project.sessions.save(replace(other, abandoned=other.id != record.id))


def open_session(project: Project, session_id: int) -> Session:
    return Session(StoredJournal(project, project.sessions.get(session_id)))


def under_way(records: Sequence[SessionRecord]) -> SessionRecord | None:
    """Of the unfinished sessions, the one played last."""
    unfinished = (record for record in records if record.under_way)
    return max(unfinished, key=lambda record: (record.played_at, record.id), default=None)


def chapters_won(records: Sequence[SessionRecord]) -> set[str | None]:
    return {record.chapter_id for record in records if record.outcome.status == "won"}


def unlocked(campaign: Campaign, records: Sequence[SessionRecord]) -> list[Chapter]:
    """The first chapter, and each one that was won or follows one that was."""
    won, chapters = chapters_won(records), campaign.chapters
    return [
        chapter
        for index, chapter in enumerate(chapters)
        if index == 0 or chapter.id in won or chapters[index - 1].id in won
    ]


def next_chapter(campaign: Campaign, records: Sequence[SessionRecord]) -> Chapter | None:
    """The first not yet won. After the last, a campaign goes on without a script."""
    won = chapters_won(records)
    return next((chapter for chapter in campaign.chapters if chapter.id not in won), None)


def copy_campaign(project: Project, campaign: Campaign, *, with_sessions: bool) -> Campaign:
    with project.database.writing():
        names = (in_each_language(msg("{name} ({n})", name=campaign.name, n=n)) for n in count(2))
        name = next(
            name
            for name in names
            if not any(
                project.campaigns.find(campaign.set_id, t) for t in name.translations.values()
            )
        )
        copy = project.campaigns.add(replace(campaign, id=new_id(), name=name, archived=False))
        for record in project.sessions.of(campaign.id) if with_sessions else ():
            project.sessions.copy(record, replace(record, campaign_id=copy.id))
    return copy


def recorded_events(project: Project, campaign_id: str) -> Iterator[Event]:
    """All that happened in a campaign, once: not what was undone, nor what a branch copied."""
    for record in project.sessions.of(campaign_id):
        for entry in open_session(project, record.id).log(record.own_from):
            yield from entry.events
