"""Campaigns and their sessions, for any game."""

from manager.campaign.campaigns import (
    chapters_won,
    copy_campaign,
    latest_cards,
    new_campaign,
    next_chapter,
    open_session,
    quick_games,
    recorded_events,
    require_playable,
    start_session,
    under_way,
    unlocked,
)
from manager.campaign.recaps import (
    Performance,
    Recap,
    Tally,
    own_performances,
    recap,
    tally_columns,
)
from manager.campaign.records import (
    FallenHero,
    Totals,
    fallen_heroes,
    heroes_of,
    result_of,
    results_chart,
    totals,
)
from manager.campaign.reminders import reminders
from manager.campaign.report import save_scenario, session_report
from manager.campaign.session import Answer, Session

__all__ = [
    "Answer",
    "FallenHero",
    "Performance",
    "Recap",
    "Session",
    "Tally",
    "Totals",
    "chapters_won",
    "copy_campaign",
    "fallen_heroes",
    "heroes_of",
    "latest_cards",
    "new_campaign",
    "next_chapter",
    "open_session",
    "own_performances",
    "quick_games",
    "recap",
    "recorded_events",
    "reminders",
    "require_playable",
    "result_of",
    "results_chart",
    "save_scenario",
    "session_report",
    "start_session",
    "tally_columns",
    "totals",
    "under_way",
    "unlocked",
]
