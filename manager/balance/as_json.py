"""Results as JSON, for scripts. Its keys do not change with the language."""

from collections import Counter

from cards.model import Json
from manager.balance.estimates import Estimate
from manager.balance.impact import Impact
from manager.balance.runs import Comparison, Simulation
from manager.balance.trial import Trial
from manager.balance.tuning import Tuning


def _rate(found: Estimate) -> Json:
    return {"win_rate": found.value, "interval": found.interval}


def _basis(trial: Trial) -> Json:
    basis = {
        "set": trial.cards.name,
        "bot": trial.bot,
        "seed": trial.seed,
        "limit": trial.limit,
        **trial.chosen,
        "basis": trial.lab.describe(trial.played_cards, trial.chosen).text("en"),
    }
    if trial.fit:
        basis["fit"] = {"campaign": trial.fitted_to, "throws": trial.fit.samples}
        basis["fit"] |= trial.fit.settings
    return basis


def simulation_json(run: Simulation) -> Json:
    tally, ticks = run.tally, range(len(run.tally.going))

    def rows(**counts: Counter[str]) -> list[Json]:
        return [
            {"id": card.id, "name": card.name, **{key: n[card.id] for key, n in counts.items()}}
            for card in run.trial.cards.cards
            if any(n[card.id] for n in counts.values())
        ]

    return {
        "games": tally.games,
        "wins": tally.wins,
        **_rate(tally.win_rate),
        "unfinished": tally.unfinished,
        **_basis(run.trial),
        "rounds": {"mean": tally.mean_length, "median": tally.length_at(0.5)},
        "survival": [found.value for found in tally.survival()],
        "over_time": {
            "step": run.trial.lab.tick_size,
            "games": [tally.going[tick] for tick in ticks],
            "hp": [tally.hp[tick] / tally.going[tick] for tick in ticks],
            "gold": [tally.gold[tick] / tally.going[tick] for tick in ticks],
        },
        "heroes": rows(games=tally.hero_games, wins=tally.hero_wins),
        "monsters": rows(met=tally.met, damage=tally.damage, kills=tally.kills),
        "items": rows(offered=tally.offered, buyers=tally.buyers, bought=tally.bought),
        "deaths": [{**spot._asdict(), "deaths": n} for spot, n in sorted(tally.deaths.items())],
    }


def comparison_json(run: Comparison) -> Json:
    change = run.pairs.difference
    return {
        **simulation_json(run.after),
        "before": simulation_json(run.before),
        "difference": change.value,
        "difference_interval": change.interval,
    }


def impact_json(run: Impact) -> Json:
    ranking = [
        {"id": card.id, "name": card.name, "impact": found.value, "interval": found.interval}
        for card, found in run.ranking()
    ]
    return {**simulation_json(Simulation(run.trial, run.planned, run.tally)), "impact": ranking}


def tuning_json(run: Tuning) -> Json:
    """The figures at the top are those of the edited set, on the fresh seeds."""
    edit = [
        {"card": knob.card, "field": knob.name, "from": knob.value, "to": value}
        for knob, value in run.proposal.items()
    ]
    return {
        **(simulation_json(run.confirmation) if run.confirmation else {}),
        "before": _rate(run.before) if run.before else None,
        "target": run.goal.target,
        "confirmed": run.confirmed,
        "edit": edit,
    }
