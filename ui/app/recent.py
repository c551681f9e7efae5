"""The projects that were open on this computer."""

import os
from pathlib import Path

from ui.shell import remember, remembered

KEPT = 8


def recent_projects() -> list[Path]:
    """Newest first, without those that are gone."""
    names: list[object] = remembered("recent", [])
    # os.path answers for a drive that is not ready, where Path raises.
    return [Path(n) for n in names if isinstance(n, str) and os.path.isfile(n)]  # noqa: PTH113


def left_open() -> Path | None:
    return next((p for p in recent_projects() if str(p) == remembered("open", "")), None)


def note_open(path: Path | None) -> None:
    remember("open", str(path or ""))
    if path:
        others = [str(other) for other in recent_projects() if other != path]
        remember("recent", [str(path), *others][:KEPT])
