"""The fonts, icons and pictures that a set can draw with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import TypeVar

from cards.layout.drawing.display import Box, Colour, Group, Item, Outline, Shape
from cards.layout.drawing.outlines import icon_matrix, icon_outline
from cards.layout.drawing.placing import Source, placement, whole_picture
from cards.layout.drawing.raster import Raster
from cards.layout.fonts.faces import SANS, SERIF, Face
from cards.layout.fonts.families import Cut, Cuts, Family
from cards.layout.fonts.files import FontFile
from cards.layout.text.pips import Pip, read_pip
from cards.messages import InputError
from cards.model import Assets

# Short names for the icons that card text needs most.
ICON_WORDS = {
    "hp": "hearts",
    "gold": "two-coins",
    "attack": "broadsword",
    "damage": "broadsword",
    "armor": "checked-shield",
    "skill": "bullseye",
    "range": "bow-arrow",
    "magic": "magic-swirl",
    "potion": "health-potion",
    "die": "perspective-dice-six-faces-random",
    **{
        f"die{number}": f"dice-six-faces-{word}"
        for number, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)
    },
}

T = TypeVar("T")

# By digest, so that a new typesetter for each keystroke reads nothing again.
_FONTS: dict[str, FontFile | InputError] = {}
_PICTURES: dict[str, Source | InputError] = {}


@dataclass(frozen=True, eq=False)
class Resources:
    """`fonts` and `icons` are the set's own, each a name and a digest."""

    assets: Assets | None = None
    fonts: Mapping[str, str] = field(default_factory=dict)
    icons: Mapping[str, str] = field(default_factory=dict)
    # It is given, since pictures are a layer above text.
    open_picture: Callable[[str, bytes], Source] | None = None

    def has_font(self, name: str) -> bool:
        return name in (SANS, SERIF) or self._face(name) is not None

    def cuts(self, name: str, bold: bool, italic: bool) -> Cuts:
        """An own font's styles are the set's fonts called `Name Bold`, `Name Italic` and so on."""
        if name in self.fonts:
            for has_bold, has_italic in (
                (bold, italic),
                (bold, False),
                (False, italic),
                (False, False),
            ):
                if face := self._face(name + " Bold" * has_bold + " Italic" * has_italic):
                    cut = Cut(face, bold and not has_bold, italic and not has_italic)
                    return _cuts(SANS, bold, italic, cut)
        return _cuts(SERIF if name == SERIF else SANS, bold, italic, None)

    def picture(self, digest: str) -> Source | None:
        """None if there is no such asset. Raises `InputError` if it is not a picture."""
        if self.assets is None or self.open_picture is None:
            return None
        source = self._read(_PICTURES, 2048, digest, self.open_picture)
        if isinstance(source, Raster):
            return replace(source, fetch=partial(self.assets.asset, digest))
        return source

    def find_icon(self, name: str) -> Source | Outline | Pip | None:
        if name.startswith("("):
            return read_pip(name, _cuts(SANS, True, False, None))
        if name not in self.icons:
            plain = "-".join(name.lower().replace("_", " ").split())
            return icon_outline(ICON_WORDS.get(plain, plain))
        try:
            return self.picture(self.icons[name])
        except InputError:
            return None

    def icon(self, name: str, box: Box, colour: Colour) -> Item | None:
        """A bundled icon takes the colour. The set's own keep theirs."""
        found = self.find_icon(name)
        if found is None:
            return None
        if isinstance(found, Pip):
            return found.drawn(box)
        if isinstance(found, Outline):
            return Group((Shape(found, colour),), icon_matrix(box))
        return whole_picture(found, placement(found, box, "contain"))

    def _face(self, name: str) -> Face | None:
        try:
            file = self._read(_FONTS, 32, self.fonts[name], FontFile)
        except (KeyError, InputError):
            return None
        return file.face(name) if file else None

    def _read(
        self,
        kept: dict[str, T | InputError],
        limit: int,
        digest: str,
        read: Callable[[str, bytes], T],
    ) -> T | None:
        found = kept.get(digest)
        if found is None:
            data = self.assets.asset(digest) if self.assets else None
            if data is None:
                return None
            try:
                found = read(digest, data)
            except InputError as error:
                found = InputError(*error.sentences)
            if len(kept) >= limit:
                kept.clear()
            kept[digest] = found
        if isinstance(found, InputError):
            raise InputError(*found.sentences)
        return found


@lru_cache(maxsize=64)
def _cuts(name: str, bold: bool, italic: bool, own: Cut | None) -> Cuts:
    return Cuts(Family(name, bold, italic, own))


BUNDLED = Resources()
