"""The .app, in a .dmg."""

import platform
import sys
from pathlib import Path

from installer.freezing import freeze_here
from installer.tools import BUILD, DIST, VERSION, call, emptied

WORK = BUILD / "macos"


def build() -> list[Path]:
    if platform.system() != "Darwin":
        sys.exit("The macOS download can be built only on a Mac.")
    frozen, volume = freeze_here(WORK), emptied(WORK / "volume")
    # ditto keeps the links and attributes that the app's ad-hoc signature covers.
    call("ditto", frozen / "Deckdelve.app", volume / "Deckdelve.app")
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"deckdelve-{VERSION}-macos-{platform.machine()}.dmg"
    contents = ("-volname", "Deckdelve", "-srcfolder", volume)
    call("hdiutil", "create", "-ov", "-format", "ULMO", *contents, image)
    return [image]
