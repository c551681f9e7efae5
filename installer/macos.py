"""The .app, in a .dmg."""

import platform
import subprocess
import sys
import time
from pathlib import Path

from installer.freezing import freeze_here
from installer.tools import BUILD, DIST, VERSION, call, emptied

WORK = BUILD / "macos"
PAUSES = (5, 15, 30, 60)


def build() -> list[Path]:
    if platform.system() != "Darwin":
        sys.exit("The macOS download can be built only on a Mac.")
    frozen, volume = freeze_here(WORK), emptied(WORK / "volume")
    # ditto keeps the links and attributes that the app's ad-hoc signature covers.
    call("ditto", frozen / "Deckdelve.app", volume / "Deckdelve.app")
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"deckdelve-{VERSION}-macos-{platform.machine()}.dmg"
    contents = ("-volname", "Deckdelve", "-srcfolder", volume)
    create = ("hdiutil", "create", "-ov", "-format", "ULMO", *contents, image)
    # Now and then it finds the new volume busy, while the system scans it.
    for seconds in PAUSES:
        if subprocess.call(create) == 0:
            return [image]
        time.sleep(seconds)
    call(*create)
    return [image]
