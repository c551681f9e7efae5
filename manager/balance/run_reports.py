"""The reports of Simulate and Compare."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cards.abilities import Definition
from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.document import Chart, HeatMap, Series
from cards.messages import msg, nmsg, say, tr
from manager.balance.estimates import gap, rate
from manager.balance.experiment import Experiment
from manager.balance.findings import imprecise, opening
from manager.balance.report import (
    Finding,
    Headline,
    Part,
    Report,
    TitledTable,
    basis,
    card_name,
    caveat,
    change_headline,
    games_headline,
    grouped,
    in_percent,
    points,
    series,
    set_name,
    whole_percent,
    win_headline,
)
from manager.balance.runs import Comparison, Simulation
from manager.balance.tally import Tally
from manager.engine import Lab

_LENGTH_BARS = 16
_DEADLIEST = 8
_MOST_MAPS = 24
# An average over fewer of the games than this says more about luck than about the set.
_THIN = 0.05
_MUCH_SKILL = 0.15


def simulation_report(run: Simulation) -> Report:
    cards, tally, lab = run.experiment.cards, run.tally, run.experiment.lab
    unfinished = Headline(tr("Unfinished"), grouped(tally.unfinished), tr("counted as not won"))
    games = games_headline(*run.progress, tr("{n} won", n=grouped(tally.wins)))
    length = Headline(
        tr("Game length"),
        say(nmsg("{n} round", "{n} rounds", tally.length_at(0.5))) if tally.lengths else "–",
        tr("8 in 10 take {low} to {high}", low=tally.length_at(0.1), high=tally.length_at(0.9))
        if tally.lengths
        else "",
    )
    headlines = (win_headline(tr("Win rate"), tally), games, length, unfinished)
    levels = {"": tally}
    if tally.is_in_doubt:
        headlines = (unfinished, *headlines[:3])
    elif run.usual and run.skill_gap:
        levels = {tr("Strong bot"): tally, tr("Default bot"): run.usual}
        both = (win_headline(name, each) for name, each in levels.items())
        headlines = (next(both), next(both), change_headline(tr("Skill gap"), run.skill_gap), games)
    parts: tuple[Part, ...] = (
        _survival(run.experiment, levels),
        _lengths(levels),
        *_tracks(lab, levels),
        *_heroes(cards, levels),
        *_deadliest(cards, tally),
        *_heat_maps(run),
        *_monsters(cards, tally),
        *_abilities(run),
        *_items(cards, tally),
    )
    notes = basis(run.experiment), caveat(run.experiment)
    findings = opening([run], [*imprecise(run.effort, run.reach), *_skill(run)])
    return Report(tr("Simulation"), set_name(cards), findings, headlines, parts, *notes)


def _skill(run: Simulation) -> Iterator[Finding]:
    if not run.usual or not (found := run.skill_gap) or run.tally.is_in_doubt:
        return
    if not found.is_clear(1, None if run.is_finished else run.tally.games):
        verdict = msg("These games do not show that skill matters.")
    elif found.value < 0:
        verdict = msg("Looking ahead does not help here.")
    elif found.high < _MUCH_SKILL:
        verdict = msg("Skill matters a little.")
    elif found.low > _MUCH_SKILL:
        verdict = msg("Skill matters a great deal.")
    else:
        verdict = msg("Skill matters: it is worth about {n} points.", n=round(100 * found.value))
    levels = msg(
        "The strong bot, which looks ahead, wins {strong}, and the default bot {usual}.",
        strong=whole_percent(run.tally.win_rate.value),
        usual=whole_percent(run.usual.win_rate.value),
    )
    yield Finding("skill", in_a_row([verdict, levels]))


def comparison_report(run: Comparison) -> Report:
    old, new = run.before.experiment.cards, run.after.experiment.cards
    both = {tr("Before"): run.before.tally, tr("After"): run.after.tally}
    unfinished = tr("{n} unfinished", n=sum(tally.unfinished for tally in both.values()))
    headlines = (
        change_headline(tr("Difference"), run.pairs.difference),
        *(win_headline(name, tally) for name, tally in both.items()),
        games_headline(*run.progress, unfinished),
    )
    parts: tuple[Part, ...] = (
        _survival(run.experiment, both),
        _lengths(both),
        *_tracks(run.after.experiment.lab, both),
        *_heroes(new, both),
        *_monster_changes(run),
        *_ability_changes(run),
    )
    subtitle = tr(
        "{after} against {before}", after=set_name(new), before=run.baseline_name or set_name(old)
    )
    notes = basis(run.experiment), caveat(run.experiment, run.before.experiment)
    own = [*imprecise(run.effort, run.reach), _verdict(run), *_deadlier(run)]
    findings = opening([run.after, run.before], own)
    return Report(tr("Comparison"), subtitle, findings, headlines, parts, *notes)


def _verdict(run: Comparison) -> Finding:
    """It leads to the card that was edited, if only one was."""
    old, new = run.before.experiment.cards, run.after.experiment.cards
    edited = [card.id for card in new.cards if old.by_id.get(card.id) != card]
    change = run.pairs.difference
    if not run.is_clear:
        words = msg("These games show no clear difference. More games would narrow the interval.")
    elif change.value > 0:
        words = msg("The set has become easier, by about {n} points.", n=points(change.value))
    else:
        words = msg("The set has become harder, by about {n} points.", n=points(change.value))
    return Finding("difference", words, edited[0] if len(edited) == 1 else None)


def _deadlier(run: Comparison) -> Iterator[Finding]:
    """The card whose share of the games that it ends has moved most."""
    cards, games = run.after.experiment.cards, run.pairs.games
    old, new = run.before.tally.killers, run.after.tally.killers
    ids = [card.id for card in cards.cards if old[card.id] or new[card.id]]
    if ids:
        id = max(ids, key=lambda id: abs(new[id] - old[id]))
        if gap(rate(new[id], games), rate(old[id], games)).is_clear(len(ids), games):
            words = msg(
                "{name} now ends {after} of the games. Before, it ended {before}.",
                name=cards.by_id[id].title,
                after=whole_percent(new[id] / games),
                before=whole_percent(old[id] / games),
            )
            yield Finding("deadly-card", words, id)


def _survival(experiment: Experiment, tallies: Mapping[str, Tally]) -> Chart:
    shares = {name: tally.survival() for name, tally in tallies.items()}
    floors = max(map(len, shares.values()))
    # Beyond a version's last floor, only its winners are left.
    lines = tuple(
        series(name, found + [tallies[name].win_rate] * (floors - len(found)))
        for name, found in shares.items()
    )
    labels = tuple(
        experiment.lab.floor_name(experiment.cards, floor) for floor in range(1, floors + 1)
    )
    return Chart(tr("Survival by floor"), "bars", labels, lines, True, tr("Floor"))


def _lengths(tallies: Mapping[str, Tally]) -> Chart:
    longest = max(tally.length_at(0.99) for tally in tallies.values())
    widths = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500)
    width = next((w for w in widths if w * _LENGTH_BARS > longest), longest // _LENGTH_BARS + 1)
    last = longest // width
    lines = []
    for name, tally in tallies.items():
        bars: Counter[int] = Counter()
        for length, games in tally.lengths.items():
            bars[min(length // width, last)] += games
        lines.append(Series(name, tuple(bars[n] / (tally.games or 1) for n in range(last + 1))))
    labels = (*(str(n * width) for n in range(last)), f"{last * width}+")
    return Chart(tr("Game length"), "bars", labels, tuple(lines), True, tr("Rounds"))


def _tracks(lab: Lab, tallies: Mapping[str, Tally]) -> Iterator[Chart]:
    ticks = range(
        min(sum(n >= _THIN * t.games for n in t.going.values()) for t in tallies.values())
    )
    labels = tuple(str(tick * lab.tick_size) for tick in ticks)
    hp = {name: (tally.hp, tally.going) for name, tally in tallies.items()}
    gold = {name: (tally.gold, tally.going) for name, tally in tallies.items()}
    for title, sums in ((tr("Average HP over time"), hp), (tr("Average gold over time"), gold)):
        lines = tuple(
            Series(name, tuple(total[tick] / going[tick] for tick in ticks))
            for name, (total, going) in sums.items()
        )
        yield Chart(title, "lines", labels, lines, label_axis=say(lab.tick))


def _heroes(cards: CardSet, tallies: Mapping[str, Tally]) -> Iterator[Chart]:
    ids = [c.id for c in cards.cards if all(t.hero_games[c.id] for t in tallies.values())]
    if ids:
        lines = tuple(
            series(name, [rate(tally.hero_wins[id], tally.hero_games[id]) for id in ids])
            for name, tally in tallies.items()
        )
        labels = tuple(card_name(cards, id) for id in ids)
        yield Chart(tr("Win rate by hero"), "rows", labels, lines, True)


def _heat_maps(run: Simulation) -> list[HeatMap]:
    """On one scale. Of a great many maps, only the deadliest."""
    deaths = run.tally.deaths
    maps = run.experiment.lab.heat_maps(run.experiment.cards, deaths)
    if len(maps) > _MOST_MAPS:
        maps = sorted(maps, key=lambda each: -sum(map(sum, each.counts)))[:_MOST_MAPS]
    return [replace(each, peak=max(deaths.values(), default=0)) for each in maps]


def _foes(cards: CardSet, tally: Tally) -> list[str]:
    """The cards that were met or did harm, the deadliest first."""
    ids = [card.id for card in cards.cards if tally.met[card.id] or tally.damage[card.id]]
    return sorted(ids, key=lambda id: (-tally.kills[id], -tally.damage[id]))


def _deadliest(cards: CardSet, tally: Tally) -> Iterator[Chart]:
    if ids := [id for id in _foes(cards, tally) if tally.kills[id]][:_DEADLIEST]:
        kills = Series(tr("Heroes killed"), tuple(tally.kills[id] for id in ids))
        yield Chart(
            tr("Heroes killed"), "rows", tuple(card_name(cards, id) for id in ids), (kills,)
        )


def _each(tally: Tally, card_id: str) -> float:
    return round(tally.damage[card_id] / (tally.met[card_id] or 1), 2)


def _monsters(cards: CardSet, tally: Tally) -> Iterator[TitledTable]:
    if ids := _foes(cards, tally):
        headings = (
            tr("Card"),
            tr("Kind"),
            tr("Times met"),
            tr("Damage done"),
            tr("Damage a meeting"),
            tr("Heroes killed"),
        )
        rows = tuple(
            (
                card_name(cards, id),
                say(cards.kind(cards.by_id[id].kind).label),
                tally.met[id],
                tally.damage[id],
                _each(tally, id),
                tally.kills[id],
            )
            for id in ids
        )
        yield TitledTable(headings, rows, tr("Monsters and other dangers"), tuple(ids))


def _abilities(run: Simulation) -> Iterator[TitledTable]:
    rows = tuple(
        (say(each.label), _kind_of(each), times, _a_game(run, each))
        for each, times in run.abilities()
    )
    if rows:
        headings = (tr("Name"), tr("Kind"), tr("Times it acted"), tr("Times a game"))
        yield TitledTable(headings, rows, tr("Abilities and statuses"), (None,) * len(rows))


def _kind_of(definition: Definition) -> str:
    return tr("Status") if definition.is_status else tr("Ability")


def _a_game(run: Simulation, definition: Definition) -> float:
    return round(run.tally.acted[definition.id] / (run.tally.games or 1), 2)


def _items(cards: CardSet, tally: Tally) -> Iterator[TitledTable]:
    shares = {
        card.id: tally.buyers[card.id] / tally.offered[card.id]
        for card in cards.cards
        if tally.offered[card.id]
    }
    if ids := sorted(shares, key=lambda id: -shares[id]):
        headings = (tr("Card"), tr("Games on offer"), tr("Bought in (%)"), tr("Copies bought"))
        rows = tuple(
            (card_name(cards, id), tally.offered[id], in_percent(shares[id]), tally.bought[id])
            for id in ids
        )
        yield TitledTable(headings, rows, tr("Items"), tuple(ids))


def _monster_changes(run: Comparison) -> Iterator[TitledTable]:
    cards, old, new = run.after.experiment.cards, run.before.tally, run.after.tally
    ids = sorted(_foes(cards, new), key=lambda id: -abs(new.kills[id] - old.kills[id]))
    if ids:
        headings = (
            tr("Card"),
            tr("Damage a meeting, before"),
            tr("Damage a meeting, after"),
            tr("Heroes killed, before"),
            tr("Heroes killed, after"),
        )
        rows = tuple(
            (card_name(cards, id), _each(old, id), _each(new, id), old.kills[id], new.kills[id])
            for id in ids
        )
        yield TitledTable(headings, rows, tr("Monsters and other dangers"), tuple(ids))


def _ability_changes(run: Comparison) -> Iterator[TitledTable]:
    listed = {each.id: each for side in (run.before, run.after) for each, _ in side.abilities()}
    rows = [
        (say(each.label), _kind_of(each), _a_game(run.before, each), _a_game(run.after, each))
        for each in listed.values()
    ]
    if rows:
        rows.sort(key=lambda row: -abs(row[3] - row[2]))
        headings = (tr("Name"), tr("Kind"), tr("Times a game, before"), tr("Times a game, after"))
        yield TitledTable(headings, tuple(rows), tr("Abilities and statuses"), (None,) * len(rows))
