"""What leaves a session as a file: its report, and a position as a scenario."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from cards.abilities.wording import in_a_row
from cards.campaign import Campaign, Chapter
from cards.chapters import in_play
from cards.document import Block, Document, Heading, Paragraph, Table
from cards.games.spec import Offer
from cards.messages import current_language, labelled, local_time, nmsg, say, tr
from cards.store import StepKind
from cards.store.records import Note
from cards.story_words import rule_value
from manager.campaign.recaps import Tally, recap, tally_columns
from manager.campaign.records import fallen_heroes, heroes_of, result_of
from manager.campaign.session import LogEntry, Session
from manager.engine.scenario import write_scenarios
from manager.games import ruleset


def chapter_of(session: Session, campaign: Campaign | None) -> Chapter | None:
    """A story's chapter is as the session's own cards have it."""
    if found := in_play(session.cards):
        return found[1]
    return campaign.chapter(session.record.chapter_id) if campaign else None


def session_report(
    session: Session, campaign: Campaign | None, notes: Sequence[Note] = ()
) -> Document:
    """In the app's language. Pinned `notes` are listed for a game that has no referee."""
    record = session.record
    chapter = chapter_of(session, campaign)
    log = list(session.log(0, record.at))
    blocks: list[Block] = []
    if chapter:
        blocks += [Heading(say(chapter.title)), Paragraph(say(chapter.story))]
        if record.outcome.status == "won":
            blocks.append(Paragraph(say(chapter.ending)))
        elif record.outcome.status == "lost":
            blocks.append(Paragraph(say(chapter.defeat)))
    refereed = session.cards.offers(Offer.REFEREE)
    blocks += (*_summary(session), *_recap(session)) if refereed else _playtest(session, notes)
    blocks += [*_house_rules(session), *_corrections(log), *_log(log, by_floor=refereed)]
    return Document(
        title=say(campaign.name) if campaign else session.cards.name,
        language=current_language(),
        blocks=tuple(block for block in blocks if block != Paragraph("")),
        subtitle=tr(
            "{game}, played {date}",
            game=session.cards.spec.label,
            date=local_time(record.started_at),
        ),
    )


def _playtest(session: Session, notes: Sequence[Note]) -> Iterator[Block]:
    """What was in the hands is told only once the game is over."""
    game, by_id = session.game, session.cards.by_id
    if game.question() is None and (lines := game.secrets(0)):
        yield Heading(tr("What became of the cards"))
        yield from (Paragraph(say(line)) for line in lines)
    if rows := tuple((say(by_id[n.card_id].title), n.text) for n in notes if n.card_id in by_id):
        yield Heading(tr("Notes"))
        yield Table((tr("Card"), tr("Note")), rows)


def _summary(session: Session) -> Iterator[Block]:
    record, outcome = session.record, session.record.outcome
    yield Heading(tr("Result"))
    yield Table(
        (tr("Heroes"), tr("Result"), tr("Score"), tr("Floor reached"), tr("Killed by")),
        (
            (
                say(heroes_of(record)),
                say(result_of(record)),
                outcome.score,
                outcome.floor,
                say(outcome.killed_by.name) if outcome.killed_by else "",
            ),
        ),
    )
    for fallen in fallen_heroes([record]):
        yield Paragraph(labelled(fallen.hero.name, fallen.epitaph()).text())


def _recap(session: Session) -> Iterator[Block]:
    told = recap(session)
    if told.turning_point:
        yield Paragraph(say(told.turning_point.words))
    columns = tally_columns(session.cards.game, [each.tally for each in told.players])
    if any(each.tally != Tally() for each in told.players):
        names = [each.player or say(each.hero.name) for each in told.players]
        rows = zip(names, *(map(say, cells) for _, cells in columns), strict=True)
        yield Table((tr("Player"), *(say(heading) for heading, _ in columns)), tuple(rows))


def _house_rules(session: Session) -> Iterator[Block]:
    cards = session.cards
    rows = tuple(
        (say(field.label), say(rule_value(cards, field, value)))
        for field in cards.spec.house_rules
        if (value := cards.rules[field.name]) != field.initial
    )
    if rows:
        yield Heading(tr("House rules"))
        yield Table((tr("Rule"), tr("Value")), rows)


def _corrections(log: list[LogEntry]) -> Iterator[Block]:
    made = [entry for entry in log if entry.kind is StepKind.CORRECTION]
    if made:
        yield Heading(tr("Corrections"))
        count = nmsg(
            "The table overruled the game {n} time.",
            "The table overruled the game {n} times.",
            len(made),
        )
        yield Paragraph(count.text())
        yield Table((tr("Step"), tr("Correction")), tuple((e.number, _told(e)) for e in made))


def _log(log: list[LogEntry], *, by_floor: bool) -> Iterator[Block]:
    yield Heading(tr("Log"))
    for floor, entries in groupby(log, lambda entry: entry.outcome.floor):
        rows = tuple((e.number, _marked(e, told)) for e in entries if (told := _told(e)))
        if rows and by_floor:
            yield Heading(tr("Floor {floor}", floor=floor), 2)
        if rows:
            yield Table((tr("Step"), tr("What happened")), rows)


def _told(entry: LogEntry) -> str:
    return say(in_a_row(entry.sentences()))


def _marked(entry: LogEntry, told: str) -> str:
    return tr("[Correction] {what}", what=told) if entry.kind is StepKind.CORRECTION else told


def save_scenario(session: Session, path: Path) -> None:
    """The position shown, as a file that `deckdelve scenario` runs."""
    table = ruleset(session.cards.game).to_scenario(session.game)
    write_scenarios(path, [{**table, "name": path.stem}])
