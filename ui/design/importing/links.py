"""Which spreadsheet each set follows. This computer remembers it, and the project never does."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from cards.exchange import Import, SheetOptions
from cards.model import digest_of
from ui.shell import OpenProject, remember, remembered

# When a file was saved, and its size.
Stamp = tuple[int, int]


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class Link:
    path: Path
    options: SheetOptions
    # The file as it was last imported.
    stamp: Stamp | None = None

    def after(self, done: Import, stamp: Stamp | None) -> "Link":
        return Link(self.path, done.following(self.options), stamp)


class Links:
    """One project's links, by the id of the set."""

    def __init__(self, opened: OpenProject) -> None:
        self._key = f"links/{digest_of(bytes(opened.project.path.resolve()))}"

    def all(self) -> dict[str, Link]:
        stored = remembered(self._key, dict[str, object]())
        try:
            return _adapter().validate_python(stored) if stored else {}
        except ValidationError:
            return {}

    def of(self, set_id: str | None) -> Link | None:
        return self.all().get(set_id or "")

    def put(self, set_id: str, link: Link | None) -> None:
        links = {id: each for id, each in {**self.all(), set_id: link}.items() if each}
        remember(self._key, _adapter().dump_python(links, mode="json"))


@cache
def _adapter() -> TypeAdapter[dict[str, Link]]:
    return TypeAdapter(dict[str, Link])
