"""The Balance workspace: Simulate, Compare, Impact and Tune."""

from ui.balance.workspace import BalanceWorkspace

WORKSPACE = BalanceWorkspace

__all__ = ["WORKSPACE"]
