"""How far this computer's printer shifts the second side. It belongs to no project."""

import json
from pathlib import Path

from cards.files import app_folder, replacing, write_error
from printing.options import MAX_OFFSET, Flip, Offset
from printing.paper import Size


def remembered_offset(page: Size, flip: Flip) -> Offset:
    match _offsets().get(_way(page, flip)):
        case [int() | float() as x, int() | float() as y] if (
            abs(x) <= MAX_OFFSET and abs(y) <= MAX_OFFSET
        ):
            return x, y
    return 0, 0


def measured_only_otherwise(page: Size, flip: Flip) -> bool:
    """Whether this printer is known to shift its backs, but has not been measured this way."""
    ways = ((size, edge) for size in (page, page.turned) for edge in Flip)
    return _way(page, flip) not in _offsets() and any(any(remembered_offset(*way)) for way in ways)


def remember_offset(page: Size, flip: Flip, offset: Offset) -> None:
    path = _file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(path, error) from error
    with replacing(path) as draft:
        draft.write_text(json.dumps(_offsets() | {_way(page, flip): offset}), encoding="utf-8")


def _way(page: Size, flip: Flip) -> str:
    """Drivers turn landscape pages and second sides as they please, so each way is measured."""
    return f"{'landscape' if page.is_landscape else 'portrait'}, {flip} edge"


def _file() -> Path:
    return app_folder() / "printer-offsets.json"


def _offsets() -> dict[str, object]:
    try:
        stored = json.loads(_file().read_bytes())
    except (OSError, ValueError):
        return {}
    return stored if isinstance(stored, dict) else {}
