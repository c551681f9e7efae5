"""Pictures as files: reading one, finding those that a spreadsheet names, matching a folder."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from cards.exchange.contents import PICTURE_SUFFIXES, is_picture
from cards.exchange.folders import MOST_FILES, Folder, entries, path_parts, same_name
from cards.exchange.headings import key
from cards.exchange.sheet import about, some, warning
from cards.files import read_file
from cards.messages import InputError, msg, nmsg
from cards.model import Assets, Card, Finding, MemoryAssets, Picture, digest_of
from cards.model.limits import MAX_PICTURE_MB


def picture_from_bytes(data: bytes, name: str, assets: Assets) -> Picture:
    """Adds a picture to `assets`, as it is, once it is seen to be whole."""
    # A sheet without pictures never needs these.
    from cards.layout.pictures.looks import likely_shown
    from cards.layout.pictures.reading import open_picture

    try:
        shown = likely_shown(open_picture(digest_of(data), data))
    except InputError as error:
        raise about(name, error) from error
    return Picture(name, assets.add_asset(data), shown=shown)


def picture_from_file(path: Path, assets: Assets) -> Picture:
    return picture_from_bytes(read_file(path, MAX_PICTURE_MB), path.name, assets)


def match_pictures(folder: Path, cards: Iterable[Card]) -> dict[str, Path]:
    """The file for each card's id: the one that it asks for, else one with its name.

    Case, accents, punctuation and a file's leading number do not count.
    """
    files = list(islice(_pictures_under(folder, depth=3), MOST_FILES))
    # A phone's photo often lies beside the JPEG that was made of it.
    files.sort(key=lambda path: path.suffix.lower() in (".heic", ".heif"))
    by_name: dict[str, Path] = {}
    for spelling in (str, lambda stem: re.sub(r"^\d+[\W_]+", "", stem)):
        for path in files:
            by_name.setdefault(key(spelling(path.stem)), path)
    by_name.pop("", None)
    found = {}
    for card in cards:
        art, name = card.picture("art"), card.local("name")
        asked = path_parts(art.name)[-1:] if art and not art.digest else []
        names = (*(Path(part).stem for part in asked), name.main, *name.translations.values())
        if match := next((by_name[key(n)] for n in names if key(n) in by_name), None):
            found[card.id] = match
    return found


def _pictures_under(folder: Path, depth: int) -> Iterator[Path]:
    """The shallower first. Links and hidden folders are not followed."""
    level = [folder]
    for _ in range(depth):
        listed = [e for each in level[:200] for e in entries(each) if e.name[0] != "."]
        yield from (Path(e) for e in listed if is_picture(e.name) and e.is_file())
        level = [Path(entry) for entry in listed if entry.is_dir(follow_symlinks=False)]


class PictureFolder:
    """Finds the pictures that a spreadsheet names, in one folder and below, and nowhere else."""

    def __init__(self, folder: Path, assets: Assets | None = None) -> None:
        self.folder = folder
        self._assets = MemoryAssets(assets)
        self._folder = Folder(folder)
        self._read: dict[Path, Picture | None] = {}
        self._refusals: dict[Path, InputError] = {}
        self._missing: set[str] = set()
        self._files: dict[str, Path] = {}

    def picture(self, cell: str, old: Picture | None) -> Picture:
        """The picture that a cell names. `old` is the card's so far, whose crop is kept."""
        wanted = Picture.parse(cell)
        if wanted.digest and self._assets.asset(wanted.digest):
            return wanted
        path = (wanted.digest and self._find(wanted.digest)) or self._find(wanted.name)
        if path:
            self._files[cell] = path
        found = self._picture_at(path) if path else None
        if old and old.digest and not wanted.digest and old.name == wanted.name:
            return replace(old, digest=found.digest) if found else old
        if not path:
            self._missing.add(cell)
        if found is None:
            return wanted
        return replace(
            wanted, digest=found.digest, shown=(wanted if wanted.digest else found).shown
        )

    def assets_for(self, cells: Iterable[str]) -> MemoryAssets:
        """These cells' pictures alone, though other cells may have been looked up before."""
        found = (self._read[self._files[cell]] for cell in cells if cell in self._files)
        return self._assets.only(each.digest for each in found if each and each.digest)

    def refused(self, cells: Iterable[str]) -> frozenset[str]:
        """Those of the cells whose file was found, and is too large, damaged or out of bounds."""
        return frozenset(cell for cell in cells if self._files.get(cell) in self._refusals)

    def warnings(self, cells: Iterable[str]) -> list[Finding]:
        """What went wrong with these cells' pictures."""
        missing, addresses, refusals = list[str](), list[str](), {}
        for cell in cells:
            if cell in self._missing:
                (addresses if Picture(cell).is_address else missing).append(
                    Picture.parse(cell).name[:120]
                )
            elif (path := self._files.get(cell)) in self._refusals:
                refusals[path] = warning("bad-art", self._refusals[path])
        said = nmsg(
            "{n} picture was not found in {folder} or below it: {names}",
            "{n} pictures were not found in {folder} or below it: {names}",
            len(missing),
            folder=str(self.folder.absolute()),
            names=some(missing, most=5),
        )
        unopened = msg(
            "Web addresses are not opened. Save the pictures in {folder}, and give their file "
            "names instead of: {names}",
            folder=str(self.folder.absolute()),
            names=some(addresses, most=3),
        )
        lacking = ((said, missing), (unopened, addresses))
        return [
            *(warning("missing-art", why) for why, names in lacking if names),
            *refusals.values(),
        ]

    def _picture_at(self, path: Path) -> Picture | None:
        if path not in self._read:
            try:
                self._folder.require_inside(path)
                self._read[path] = picture_from_file(path, self._assets)
            except InputError as error:
                self._read[path], self._refusals[path] = None, error
        return self._read[path]

    def _find(self, written: str) -> Path | None:
        parts = path_parts(written)
        if not parts or Picture(written).is_address:
            return None
        ends = [""] if is_picture(parts[-1]) else PICTURE_SUFFIXES
        if path := self._folder.find(parts, ends):
            return path
        if len(parts) > 1:
            return None
        return next(
            filter(None, (self._nearby.get(same_name(parts[0] + end)) for end in ends)), None
        )

    @cached_property
    def _nearby(self) -> dict[str, Path]:
        """The pictures one folder down, such as in `images`, by their bare names."""
        files = list(islice(_pictures_under(self.folder, depth=2), MOST_FILES))
        return {same_name(path.name): path for path in reversed(files)}
