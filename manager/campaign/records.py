"""What a campaign's sessions add up to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from cards.document import Chart, Series
from cards.messages import Listing, Wording, msg, pmsg, tr
from cards.store import Named, SessionRecord

# More bars than these cannot be told apart.
CHARTED = 20
WON, LOST = pmsg("a session's result", "Won"), pmsg("a session's result", "Lost")


@dataclass(frozen=True)
class Totals:
    # Empty for the games that were played without names.
    player: str
    games: int
    wins: int
    deaths: int
    score: int
    best_floor: int


@dataclass(frozen=True)
class FallenHero:
    hero: Named
    player: str
    floor: int
    killer: Named | None
    date: datetime

    def epitaph(self) -> Wording:
        if self.killer is None:
            return msg("Fell on floor {floor}", floor=self.floor)
        return msg("Fell to {killer} on floor {floor}", killer=self.killer.name, floor=self.floor)


def result_of(record: SessionRecord) -> Wording:
    if record.outcome.status == "won":
        return WON
    if record.outcome.status == "lost":
        return LOST
    if record.outcome.status == "ended":
        return msg("Finished")
    return msg("Given up") if record.abandoned else msg("Under way")


def heroes_of(record: SessionRecord) -> Wording:
    return Listing(
        [
            msg("{hero} ({player})", hero=hero.name, player=record.player(seat))
            if record.player(seat)
            else hero.name
            for seat, hero in enumerate(record.outcome.heroes)
        ]
    )


def totals(players: Sequence[str], records: Sequence[SessionRecord]) -> list[Totals]:
    """For each of `players`, and for anyone else who has played, over the games that ended."""
    played: defaultdict[str, list[SessionRecord]] = defaultdict(list, {p: [] for p in players})
    for record in records:
        if not record.under_way:
            for player in dict.fromkeys(record.players or [""]):
                played[player].append(record)
    return [
        Totals(
            player,
            games=len(games),
            wins=sum(game.outcome.status == "won" for game in games),
            deaths=sum(g.player(fall.seat) == player for g in games for fall in g.outcome.fallen),
            score=sum(game.outcome.score for game in games),
            best_floor=max((game.outcome.floor for game in games), default=0),
        )
        for player, games in played.items()
    ]


def fallen_heroes(records: Sequence[SessionRecord]) -> list[FallenHero]:
    """The latest first."""
    return [
        FallenHero(heroes[fall.seat], record.player(fall.seat), fall.floor, fall.killer, when)
        for record in reversed(records)
        for heroes, when in [(record.outcome.heroes, record.played_at)]
        for fall in record.outcome.fallen
        if 0 <= fall.seat < len(heroes)
    ]


def results_chart(records: Sequence[SessionRecord]) -> Chart | None:
    """The floor that each of the latest finished sessions reached, by its result."""
    ended = [(n, r) for n, r in enumerate(records, 1) if not r.under_way][-CHARTED:]
    if not ended:
        return None
    # Wins and losses are always there, so that each keeps its colour.
    results = dict.fromkeys(
        result.text() for result in (WON, LOST, *(result_of(r) for _, r in ended))
    )
    series = tuple(
        Series(
            result,
            tuple(r.outcome.floor if result_of(r).text() == result else 0 for _, r in ended),
        )
        for result in results
    )
    labels = tuple(str(number) for number, _ in ended)
    return Chart(tr("Floor reached"), "bars", labels, series, label_axis=tr("Session"))
