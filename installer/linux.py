"""The .deb and the portable archive."""

import platform
import shutil
import subprocess
from pathlib import Path

from installer.environment import ROOT
from installer.freezing import freeze_here
from installer.tools import BUILD, DIST, HERE, VERSION, call, debian_packages, emptied

WORK = BUILD / "linux"
# What every desktop has, and the program takes from it.
DEPENDS = (
    *("libstdc++6", "zlib1g", "libzstd1", "libegl1", "libgl1", "libglib2.0-0", "libdbus-1-3"),
    *("libfontconfig1", "libfreetype6", "libx11-6", "libx11-xcb1", "libxcb1", "libxcb-randr0"),
    *("libxcb-render0", "libxcb-shm0", "libxcb-sync1", "libxcb-xfixes0", "xkb-data"),
    *("libwayland-client0", "libwayland-cursor0", "libwayland-egl1"),
)
# PyInstaller can bundle only what the build machine has.
BUNDLED = (
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-image0", "libxcb-keysyms1", "libxcb-shape0"),
    *("libxcb-render-util0", "libxcb-xkb1", "libxkbcommon0", "libxkbcommon-x11-0"),
)
CONTROL = """\
Package: deckdelve
Version: {version}
Architecture: {architecture}
Maintainer: Deckdelve
Section: games
Priority: optional
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), {depends}
Recommends: libcups2, shared-mime-info
Description: studio for dungeon card games
 Edit heroes, monsters, maps and shop cards, play them on a rules engine,
 balance them by simulation and print them, in English and Chinese.
"""


def build() -> list[Path]:
    debian_packages("binutils", "gcc", "python3-dev", *DEPENDS, *BUNDLED)
    frozen = freeze_here(WORK)
    # A Python that was built from its source keeps its debugging symbols.
    files = frozen / "deckdelve" / "deckdelve-files"
    call("strip", "--strip-debug", *files.glob("libpython*"), *files.glob("*/lib-dynload/*.so"))
    return [pack_deb(frozen), pack_archive(frozen)]


def pack_deb(frozen: Path) -> Path:
    root = emptied(WORK / "deb")
    shutil.copytree(frozen / "deckdelve", root / "opt" / "deckdelve", symlinks=True)
    share = root / "usr" / "share"
    for source, target in (
        (HERE / "desktop" / "deckdelve.desktop", "applications/deckdelve.desktop"),
        (HERE / "desktop" / "deckdelve.xml", "mime/packages/deckdelve.xml"),
        (frozen / "icons" / "deckdelve.svg", "icons/hicolor/scalable/apps/deckdelve.svg"),
        (frozen / "icons" / "deckdelve.png", "icons/hicolor/256x256/apps/deckdelve.png"),
        (ROOT / "LICENSE", "doc/deckdelve/copyright"),
    ):
        (share / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, share / target)
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / "deckdelve").symlink_to("/opt/deckdelve/deckdelve")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN" / "control").write_text(
        CONTROL.format(
            version=VERSION,
            architecture=architecture,
            kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
            glibc=platform.libc_ver()[1],
            depends=", ".join(DEPENDS),
        )
    )
    call("chmod", "-R", "u+rwX,go+rX,go-w", root)
    package = DIST / f"deckdelve_{VERSION}_{architecture}.deb"
    call("dpkg-deb", "--root-owner-group", "-Zzstd", "--build", root, package)
    return package


def pack_archive(frozen: Path) -> Path:
    archive = DIST / f"deckdelve-{VERSION}-linux-{platform.machine()}.tar.gz"
    owner = ("--owner=0", "--group=0")
    contents = ("-C", frozen, "deckdelve")
    call("tar", *owner, "-czf", archive, *contents)
    return archive
