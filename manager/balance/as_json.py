"""Results as JSON, for scripts. Its keys do not change with the language."""

from collections import Counter

from cards.messages import say
from cards.model import Json
from manager.balance.campaigns import Campaigns
from manager.balance.estimates import Estimate
from manager.balance.experiment import Experiment
from manager.balance.impact import Impact
from manager.balance.runs import Comparison, Simulation
from manager.balance.tuning import Tuning


def _rate(found: Estimate) -> Json:
    return {"win_rate": found.value, "interval": found.interval}


def _basis(experiment: Experiment) -> Json:
    basis = {
        "set": experiment.cards.name,
        "bot": experiment.bot,
        "seed": experiment.seed,
        "limit": experiment.limit,
        **experiment.chosen,
        "basis": experiment.lab.describe(experiment.played_cards, experiment.chosen).text("en"),
        "ignored": [reminder.name for reminder in experiment.ignored],
    }
    if experiment.fit:
        basis["fit"] = {"campaign": experiment.fitted_to, "throws": experiment.fit.samples}
        basis["fit"] |= experiment.fit.settings
    return basis


def _levels(run: Simulation) -> Json:
    if not run.usual or not (found := run.skill_gap):
        return {}
    usual = {"games": run.usual.games, **_rate(run.usual.win_rate)}
    return {"default_bot": usual, "skill_gap": found.value, "skill_gap_interval": found.interval}


def simulation_json(run: Simulation) -> Json:
    tally, ticks = run.tally, range(len(run.tally.going))

    def rows(**counts: Counter[str]) -> list[Json]:
        return [
            {"id": card.id, "name": card.name, **{key: n[card.id] for key, n in counts.items()}}
            for card in run.experiment.cards.cards
            if any(n[card.id] for n in counts.values())
        ]

    return {
        "games": tally.games,
        "wins": tally.wins,
        **_rate(tally.win_rate),
        "unfinished": tally.unfinished,
        **_levels(run),
        **_basis(run.experiment),
        "rounds": {"mean": tally.mean_length, "median": tally.length_at(0.5)},
        "survival": [found.value for found in tally.survival()],
        "over_time": {
            "step": run.experiment.lab.tick_size,
            "games": [tally.going[tick] for tick in ticks],
            "hp": [tally.hp[tick] / tally.going[tick] for tick in ticks],
            "gold": [tally.gold[tick] / tally.going[tick] for tick in ticks],
        },
        "heroes": rows(games=tally.hero_games, wins=tally.hero_wins),
        "monsters": rows(met=tally.met, damage=tally.damage, kills=tally.kills),
        "items": rows(offered=tally.offered, buyers=tally.buyers, bought=tally.bought),
        "abilities": [
            {"key": each.name, "kind": each.kind, "times": times} for each, times in run.abilities()
        ],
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
        | {"clear": run.is_clear(card.id)}
        for card, found in run.ranking()
    ]
    return {
        **simulation_json(run.base),
        "impact": ranking,
    }


def campaigns_json(run: Campaigns) -> Json:
    tally = run.tally
    chapters = [
        {
            "title": say(chapter.title),
            "reached": tally.reached[chapter.id] / tally.games,
            **_rate(tally.chapter_rate(chapter.id)),
            "first_try": tally.won_at_once[chapter.id] / (tally.reached[chapter.id] or 1),
            "lost_here": tally.ended["lost", chapter.id] / tally.games,
            "party": tally.on_arrival(chapter.id) if tally.reached[chapter.id] else None,
        }
        for chapter in run.story.chapters
    ]
    return {
        "games": tally.games,
        "wins": tally.wins,
        **_rate(tally.win_rate),
        "unfinished": tally.unfinished,
        **_basis(run.experiment.with_cards(run.cards)),
        "campaign": say(run.story.name),
        "chapters": chapters,
        "endings": [
            {"title": say(ending.title), "reached": tally.endings[ending.id] / tally.games}
            for ending in run.story.endings
        ],
    }


def tuning_json(run: Tuning) -> Json:
    """The figures at the top are those of the edited set, on the same seeds as `before`."""
    edit = [
        {"card": knob.card, "field": knob.name, "from": knob.value, "to": value}
        | ({"definition": knob.definition.id} if knob.definition else {})
        for knob, value in run.proposal.items()
    ]
    return {
        **(simulation_json(run.confirmation) if run.confirmation else {}),
        "before": _rate(run.before),
        "target": run.goal.target,
        "confirmed": run.confirmed,
        "edit": edit,
        "difference": run.change.value if run.change else 0.0,
        "difference_interval": run.change.interval if run.change else (0.0, 0.0),
    }
