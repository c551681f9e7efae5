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
from manager.campaign.session import Session, new_dice
from manager.engine import Event
from manager.games import ruleset


def new_campaign(card_set: CardSet, name: LocalText) -> Campaign:
    """Not yet stored. Raises `InputError` for a game that cannot be played."""
    ruleset(card_set.game)
    return Campaign(name, card_set.id, card_set.game)


def quick_games(project: Project, card_set: CardSet) -> Campaign:
    """The campaign, perhaps not yet stored, that keeps the set's games which belong to no other."""
    name = in_each_language(msg("Quick games"))
    found = (project.campaigns.find(card_set.id, text) for text in name.translations.values())
    return next(filter(None, found), None) or new_campaign(card_set, name)


def latest_cards(project: Project, campaign: Campaign, chapter: Chapter | None) -> CardSet:
    for card_set in project.sets.all():
        if (card_set.id, card_set.game) == (campaign.set_id, campaign.game):
            return campaign.cards_from(card_set, chapter)
    raise InputError(msg("The set of “{name}” is no longer in the project.", name=campaign.name))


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
    seed: int | None = None,
    real_dice: bool = False,
    real_cards: bool = False,
) -> Session:
    """Stores the campaign too, if it is new. A chapter's options stand over those given."""
    chosen = {**(campaign.options if options is None else options)}
    if players:
        chosen |= {"players": len(players), "names": list(players)}
    with project.database.writing():
        if chapter and chapter not in unlocked(campaign, project.sessions.of(campaign.id)):
            raise InputError(msg("Win the chapter before “{title}” first.", title=chapter.title))
        cards = latest_cards(project, campaign, chapter)
        game = ruleset(cards.game).game.start(cards, chosen | (chapter.options if chapter else {}))
        if all(other.id != campaign.id for other in project.campaigns.all()):
            project.campaigns.add(campaign)
        record = SessionRecord(
            campaign.id,
            chapter.id if chapter else None,
            tuple(players),
            real_dice=real_dice,
            real_cards=real_cards,
        )
        return Session.begin(StoredJournal(project, record), game, new_dice(seed))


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
