"""`deckdelve simulate`."""

import math
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cards.card_set import CardSet
from cards.messages import InputError, msg, not_one_of, say, tr
from cards.model import Json
from ui.cli.common import AsJson, ProjectFile, SetName, open_project, print_json, progress_bar, warn
from ui.cli.report import print_report

if TYPE_CHECKING:
    from cards.store import Project
    from manager.balance import Experiment, Report, Result


_USUAL_GAMES, _SLOW_GAMES = 1000, 100


class BotName(StrEnum):
    DEFAULT = "default"
    STRONG = "strong"
    RANDOM = "random"


def _a_number(value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise typer.BadParameter(tr("--precision needs a number of points."))
    return value


def run(
    file: ProjectFile,
    set_name: SetName,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Games; or games a card, or a candidate. With --precision, the most to play."
            " Default: 1000, or 100 for the strong bot.",
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(
            min=0.1,
            max=50,
            callback=_a_number,
            metavar="POINTS",
            help="Play until the 95% intervals reach no further than this either way.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed, the same figures.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="J", help="Workers. Default: one a processor.")
    ] = None,
    bot: Annotated[
        BotName, typer.Option(help="Who plays. With strong, the default bot plays too.")
    ] = BotName.DEFAULT,
    limit: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Decisions after which a game is unfinished."),
    ] = None,
    hero: Annotated[
        str | None, typer.Option(metavar="NAME", help="Crawl: the hero. Default: each in turn.")
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="NAME", help="Brawl: novice to nightmare.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=1, max=6, metavar="N", help="Brawl: players. Default: 4.")
    ] = None,
    skill: Annotated[
        float | None, typer.Option(metavar="LEVEL", help="Brawl: the throwers' skill, 1 to 10.")
    ] = None,
    fit: Annotated[
        str | None,
        typer.Option(metavar="CAMPAIGN", help="Brawl: fit the thrower to this campaign's throws."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option("--compare", metavar="NAME", help="Compare with this kept version or set."),
    ] = None,
    weigh: Annotated[
        str | None,
        typer.Option("--impact", metavar="KIND", help="Weigh each card of this kind, or 'all'."),
    ] = None,
    target: Annotated[
        float | None,
        typer.Option("--tune", min=1, max=99, metavar="PERCENT", help="Tune to this win rate."),
    ] = None,
    change: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CARD[.FIELD]",
            help="Numbers that --tune may change, of a card, an ability or a status. Repeatable.",
        ),
    ] = None,
    campaign: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Play this campaign, or story, from start to end."),
    ] = None,
    apply: Annotated[bool, typer.Option("--apply", help="Store the edit, if confirmed.")] = False,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", help="Also save a .csv or .pdf report.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games with a bot, and report how the set does."""
    if sum(study is not None for study in (against, weigh, target, campaign)) > 1:
        raise typer.BadParameter(tr("Give only one of --compare, --impact, --tune and --campaign."))
    if (target is None) == bool(change) or (apply and target is None):
        raise typer.BadParameter(tr("--tune needs --change, and --change and --apply need --tune."))
    if output and output.suffix.lower() not in (".csv", ".pdf"):
        raise typer.BadParameter(tr("The report's name must end in .csv or .pdf."))
    from manager import balance

    with balance.start_workers(jobs, scheduler) as workers, open_project(file) as project:
        cards = project.sets.named(set_name)
        choices = _choices(cards, hero=hero, difficulty=difficulty, players=players, skill=skill)
        experiment = balance.Experiment(
            cards, choices, bot.value, seed, limit or balance.DECISION_LIMIT
        )
        if fit is not None:
            experiment = _fitted(project, experiment, fit)
        games, share = _effort(experiment, games, precision, tuning=target is not None)
        plan: Callable[..., Iterator[Result]] = partial(balance.simulate, experiment, games)
        if against is not None:
            baseline = _baseline(project, cards, against)
            plan = partial(balance.compare, experiment, baseline, games, baseline_name=against)
        elif weigh is not None:
            kinds = None if weigh == "all" else [cards.kind(weigh).name]
            plan = partial(balance.impact, experiment, games, kinds=kinds)
        elif target is not None:
            named = (
                knob for words in change or () for knob in balance.named_knobs(experiment, words)
            )
            goal = balance.Goal(target / 100, [*dict.fromkeys(named)])
            plan = partial(balance.tune, experiment, goal, games)
        elif campaign is not None:
            from manager.campaign import story_called

            story = story_called(project, cards, campaign)
            plan = partial(balance.play_campaigns, experiment, *story, games)
        with progress_bar(msg("Playing")) as progress:
            for result in plan(workers, precision=share):
                progress(*result.progress)
        _show(result, as_json, output)
        if apply and isinstance(result, balance.Tuning):
            if not result.confirmed:
                raise InputError(msg("The edit was not confirmed, so the set is unchanged."))
            project.sets.save(result.applied_to(cards))


def _effort(
    experiment: "Experiment", games: int | None, points: float | None, tuning: bool
) -> tuple[int, float | None]:
    """The games to play, or the most, and the precision as a share."""
    from manager.balance import NO_LIMIT, TUNE_PRECISION

    if points is not None:
        return games or NO_LIMIT, points / 100
    if games is None and tuning:
        return NO_LIMIT, TUNE_PRECISION
    return games or (_SLOW_GAMES if experiment.is_slow else _USUAL_GAMES), None


def _choices(cards: CardSet, **given: str | float | None) -> Json:
    from manager.balance import Experiment

    known = {field.name for field in Experiment(cards).lab.choices(cards)}
    choices = {name: value for name, value in given.items() if value is not None}
    for name in sorted(choices.keys() - known):
        warn(msg("{option} does not apply to this game, and is ignored.", option="--" + name))
    return choices


def _fitted(project: "Project", experiment: "Experiment", name: str) -> "Experiment":
    from manager.campaign import recorded_events

    campaign = project.campaigns.find(experiment.cards.id, name)
    if campaign is None:
        raise InputError(msg("The set has no campaign “{name}”.", name=name))
    return experiment.fitted(say(campaign.name), recorded_events(project, campaign.id))


def _baseline(project: "Project", cards: CardSet, name: str) -> CardSet:
    versions = project.versions.of(cards.id)
    for version in versions:
        if version.name == name:
            return project.versions.load(version.id)
    if other := project.sets.find(name):
        return other
    names = [*(version.name for version in versions), *(s.name for s in project.sets.all())]
    raise InputError(not_one_of(name, names))


def _show(result: "Result", as_json: bool, output: Path | None) -> None:
    from manager.balance import json_of, report_of

    report = report_of(result)
    if as_json:
        print_json(json_of(result))
        for finding in report.findings:
            if finding.warns:
                warn(finding.words)
    else:
        print_report(report)
    if output:
        _save(report, output)


def _save(report: "Report", path: Path) -> None:
    if path.suffix.lower() == ".pdf":
        from printing.report import write_document

        write_document(report.document(), path)
    else:
        from manager.balance import save_csv

        save_csv(report.document(), path)
