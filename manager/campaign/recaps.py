"""A game looked back on: its score, its turning point, and what each player did."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cards.card_set import CardSet
from cards.document import Chart, Series
from cards.messages import LocalText, Wording, labelled, msg, nmsg, tr
from cards.store import Named
from manager.abilities.story import Judged, verdict_words
from manager.campaign.records import CHARTED
from manager.campaign.session import Session
from manager.engine.feats import Feat, Scorer
from manager.games import ruleset

_COUNTED = ("tries", "hits", "bullseyes", "damage", "kills", "taken")
# A party that always kept more than this share of its HP had no close call.
_SAFE = 0.75


class Best(NamedTuple):
    damage: int
    foe: Wording


@dataclass(frozen=True)
class Tally:
    """What a player did, in one game or in many."""

    tries: int = 0
    hits: int = 0
    bullseyes: int = 0
    damage: int = 0
    kills: int = 0
    taken: int = 0
    best: Best | None = None

    def __add__(self, other: "Tally") -> "Tally":
        bests = filter(None, (self.best, other.best))
        return Tally(
            **{name: getattr(self, name) + getattr(other, name) for name in _COUNTED},
            best=max(bests, key=lambda best: best.damage, default=None),
        )


class Performance(NamedTuple):
    # Empty if the game was played without names.
    player: str
    hero: Named
    tally: Tally


class TurningPoint(NamedTuple):
    step: int
    words: Wording


@dataclass(frozen=True)
class Recap:
    won: bool
    score: int
    turning_point: TurningPoint | None
    players: tuple[Performance, ...]


class _Ebb(NamedTuple):
    """The party just after a step in which it was hurt."""

    step: int
    floor: int
    foe: str
    lost: int
    hp: int
    most: int


def recap(session: Session) -> Recap:
    """Of the game up to the step that is shown."""
    feats, outcome = _feats(session, 0), session.outcome
    point = _turning_point(session, feats)
    return Recap(outcome.status == "won", outcome.score, point, _performances(session, feats))


def own_performances(session: Session) -> tuple[Performance, ...]:
    """Without what a branch copied from another session, so that totals count it once."""
    return _performances(session, _feats(session, session.record.own_from))


def damage_chart(games: Sequence[tuple[int, Sequence[Performance]]]) -> Chart | None:
    """What each player dealt in the latest games, which come with their numbers."""
    games = games[-CHARTED:]
    players = dict.fromkeys(each.player for _, done in games for each in done)
    series = tuple(
        Series(
            player or tr("Unnamed"),
            tuple(sum(e.tally.damage for e in done if e.player == player) for _, done in games),
        )
        for player in players
    )
    labels = tuple(str(number) for number, _ in games)
    return Chart(tr("Damage"), "bars", labels, series, label_axis=tr("Session")) if series else None


def tally_columns(game: str, tallies: Sequence[Tally]) -> list[tuple[Wording, list[Wording | str]]]:
    """Each heading that means something in this game, with a cell for each tally."""
    scorer = ruleset(game).scorer
    if scorer is None:
        return []
    columns: list[tuple[Wording, list[Wording | str]]] = [
        (msg("Hits"), [f"{each.hits} / {each.tries}" for each in tallies]),
        (msg("Bullseyes"), [str(each.bullseyes) for each in tallies]),
        (msg("Damage"), [str(each.damage) for each in tallies]),
        (msg("Slain"), [str(each.kills) for each in tallies]),
        (msg("HP lost"), [str(each.taken) for each in tallies]),
        (scorer.best, [_best_words(each.best) for each in tallies]),
    ]
    return columns if scorer.bullseyes else [columns[0], *columns[2:]]


def _best_words(best: Best | None) -> Wording | str:
    return msg("{n} on {foe}", n=best.damage, foe=best.foe) if best else "–"


def _feats(session: Session, first: int) -> list[Feat]:
    scorer = ruleset(session.cards.game).scorer
    events = ((entry.number, event) for entry in session.log() for event in entry.events)
    return [feat for feat in scorer.feats(events) if feat.step >= first] if scorer else []


def _performances(session: Session, feats: Sequence[Feat]) -> tuple[Performance, ...]:
    return tuple(
        Performance(
            session.record.player(seat),
            hero,
            _tally(session.cards, [feat for feat in feats if feat.seat == seat]),
        )
        for seat, hero in enumerate(session.outcome.heroes)
    )


def _tally(cards: CardSet, feats: Sequence[Feat]) -> Tally:
    # Where a throw carries its own damage, a potion's is no throw.
    thrown = [feat for feat in feats if feat.tries and feat.damage]
    best = max(thrown or feats, key=lambda feat: feat.damage, default=None)
    return Tally(
        **{name: sum(getattr(feat, name) for feat in feats) for name in _COUNTED},
        best=Best(best.damage, _title(cards, best.foe)) if best and best.damage else None,
    )


def _title(cards: CardSet, id: str) -> Wording:
    card = cards.by_id.get(id)
    return card.title if card else LocalText("?")


def _ebbs(session: Session, scorer: Scorer, feats: Iterable[Feat]) -> Iterator[_Ebb]:
    wounds: dict[int, list[Feat]] = {}
    for feat in feats:
        if feat.taken:
            wounds.setdefault(feat.step, []).append(feat)
    timeline = session.timeline()
    for step, taken in wounds.items():
        timeline.go_to(step)
        foe, lost = max(taken, key=lambda f: f.taken).foe, sum(f.taken for f in taken)
        yield _Ebb(step, timeline.outcome.floor, foe, lost, *scorer.health(timeline.game))


def _turning_point(session: Session, feats: Sequence[Feat]) -> TurningPoint | None:
    """A win's closest call, or its hardest blow if no call was close.

    In a defeat, it is the wound that took half of the party's HP for good.
    """
    scorer, status = ruleset(session.cards.game).scorer, session.outcome.status
    if verdict := _verdict(session):
        return verdict
    ebbs = list(_ebbs(session, scorer, feats)) if scorer else []
    if status == "won" and all(each.hp > _SAFE * each.most for each in ebbs):
        return _hardest_blow(session, feats)
    if not ebbs or status == "playing":
        return None
    if status == "won":
        ebb = min(reversed(ebbs), key=lambda each: each.hp / max(each.most, 1))
        words = msg("The closest call: on floor {floor}, {foe} left you with {hp} of {most} HP.")
    elif 2 * ebbs[-1].hp < ebbs[-1].most:
        ebb = next((e for e in reversed(ebbs) if 2 * (e.hp + e.lost) >= e.most), ebbs[0])
        words = msg("The tide turned on floor {floor}: {foe} left you with {hp} of {most} HP.")
    else:
        return _last_stand(session, feats)
    foe = _title(session.cards, ebb.foe)
    return TurningPoint(ebb.step, words.fill(floor=ebb.floor, foe=foe, hp=ebb.hp, most=ebb.most))


def _hardest_blow(session: Session, feats: Sequence[Feat]) -> TurningPoint | None:
    blow = max(reversed(feats), key=lambda feat: feat.damage, default=None)
    if not (blow and blow.damage):
        return None
    words = msg(
        "Never in danger. The hardest blow: {who} dealt {n} to {foe}.",
        who=session.record.player(blow.seat) or session.outcome.heroes[blow.seat].name,
        n=blow.damage,
        foe=_title(session.cards, blow.foe),
    )
    return TurningPoint(blow.step, words)


def _verdict(session: Session) -> TurningPoint | None:
    """A chapter that was lost to its clock or to a rule did not turn on a wound."""
    for entry in session.log() if session.cards.chapter_id else ():
        for event in entry.events:
            if isinstance(event, Judged) and event.verdict != "won":
                floor = msg("Floor {floor}", floor=entry.outcome.floor)
                return TurningPoint(entry.number, labelled(floor, verdict_words(event.verdict)))
    return None


def _last_stand(session: Session, feats: Sequence[Feat]) -> TurningPoint | None:
    """A party that lost on its feet was beaten by its misses."""
    tries = [feat for feat in feats if feat.tries]
    misses = [feat for feat in tries if feat.foe == tries[-1].foe and not feat.hits]
    if not misses:
        return None
    words = nmsg(
        "It slipped away against {foe}, with {n} miss.",
        "It slipped away against {foe}, with {n} misses.",
        len(misses),
        foe=_title(session.cards, misses[0].foe),
    )
    return TurningPoint(misses[0].step, words)
