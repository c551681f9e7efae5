"""The statistics of a set, which Balance shows."""

from ui.statistics.page import StatisticsPage

__all__ = ["StatisticsPage"]
