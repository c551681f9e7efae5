"""The balance lab: many games on the real engines, and what they say about a set."""

from cards.messages import say
from cards.model import Json
from manager.balance.as_json import (
    campaigns_json,
    comparison_json,
    impact_json,
    simulation_json,
    tuning_json,
)
from manager.balance.campaign_report import campaign_report
from manager.balance.campaigns import Campaigns, play_campaigns
from manager.balance.card_reports import impact_report, tuning_report
from manager.balance.effort import NO_LIMIT
from manager.balance.estimates import Estimate
from manager.balance.experiment import BOTS, DECISION_LIMIT, Experiment
from manager.balance.impact import Impact, impact
from manager.balance.knobs import Knob, knobs, named_knobs
from manager.balance.report import Finding, Headline, Report, TitledTable
from manager.balance.run_reports import comparison_report, simulation_report
from manager.balance.runs import Comparison, Simulation, compare, simulate
from manager.balance.saving import chart_table, save_csv
from manager.balance.search import Goal
from manager.balance.tally import Outcome
from manager.balance.tuning import TUNE_PRECISION, Tuning, tune
from manager.balance.workers import MAX_JOBS, Workers, processor_count, start_workers

Result = Simulation | Comparison | Impact | Tuning | Campaigns


def report_of(result: Result) -> Report:
    match result:
        case Simulation():
            return simulation_report(result)
        case Comparison():
            return comparison_report(result)
        case Impact():
            return impact_report(result)
        case Tuning():
            return tuning_report(result)
        case Campaigns():
            return campaign_report(result)


def json_of(result: Result) -> Json:
    found = _figures(result)
    found["findings"] = [
        {"topic": each.topic, "card": each.card, "text": say(each.words)}
        for each in report_of(result).findings
    ]
    if (asked := result.effort.precision) is not None:
        met = result.effort.is_met(result.reach)
        found["precision"] = {"asked": asked, "reached": result.reach, "met": met}
    return found


def _figures(result: Result) -> Json:
    match result:
        case Simulation():
            return simulation_json(result)
        case Comparison():
            return comparison_json(result)
        case Impact():
            return impact_json(result)
        case Tuning():
            return tuning_json(result)
        case Campaigns():
            return campaigns_json(result)


__all__ = [
    "BOTS",
    "DECISION_LIMIT",
    "MAX_JOBS",
    "NO_LIMIT",
    "TUNE_PRECISION",
    "Campaigns",
    "Comparison",
    "Estimate",
    "Experiment",
    "Finding",
    "Goal",
    "Headline",
    "Impact",
    "Knob",
    "Outcome",
    "Report",
    "Result",
    "Simulation",
    "TitledTable",
    "Tuning",
    "Workers",
    "chart_table",
    "compare",
    "impact",
    "json_of",
    "knobs",
    "named_knobs",
    "play_campaigns",
    "processor_count",
    "report_of",
    "save_csv",
    "simulate",
    "start_workers",
    "tune",
]
