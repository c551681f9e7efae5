"""Campaigns and their sessions, for any game."""

from manager.campaign.camp import Camp
from manager.campaign.camp_offers import Offer
from manager.campaign.campaigns import (
    chapters_won,
    copy_campaign,
    correct_party,
    go_on_from,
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
from manager.campaign.party_view import member_stats
from manager.campaign.playthroughs import Playthrough, playthrough, story_called
from manager.campaign.recaps import (
    Performance,
    Recap,
    Tally,
    damage_chart,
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
    "Camp",
    "FallenHero",
    "Offer",
    "Performance",
    "Playthrough",
    "Recap",
    "Session",
    "Tally",
    "Totals",
    "chapters_won",
    "copy_campaign",
    "correct_party",
    "damage_chart",
    "fallen_heroes",
    "go_on_from",
    "heroes_of",
    "latest_cards",
    "member_stats",
    "new_campaign",
    "next_chapter",
    "open_session",
    "own_performances",
    "playthrough",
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
    "story_called",
    "tally_columns",
    "totals",
    "under_way",
    "unlocked",
]
