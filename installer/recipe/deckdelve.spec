# PyInstaller's recipe for all three systems. It freezes the installed wheel, not the source tree.
import sys
from functools import partial
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
from app_icons import draw_icons
from contents import EXCLUDED_MODULES, wanted
from licences import gather_licences

from cards import VERSION

WINDOWS = sys.platform == "win32"
PACKAGES = ("cards", "manager", "printing", "ui")
modules_of = partial(collect_submodules, on_error="raise")
results = Path(DISTPATH)
icons = draw_icons(results / "icons")

found = Analysis(
    [str(Path(SPECPATH) / "entry.py")],
    # Commands, workspaces and games are imported by name.
    hiddenimports=[module for package in PACKAGES for module in modules_of(package)],
    datas=[file for package in PACKAGES for file in collect_data_files(package)],
    excludes=EXCLUDED_MODULES,
    module_collection_mode={"svglib": "py"},
)
binaries = [entry for entry in found.binaries if wanted(*entry)]
datas = [entry for entry in found.datas if wanted(*entry)]
licences = gather_licences(results / "licences", [*found.pure, *binaries, *datas])
# Beside the fonts' licences, where the About box finds them.
datas += [(f"cards/assets/licences/{path.name}", str(path), "DATA") for path in licences]
code = PYZ(found.pure)


def program(name, console):
    return EXE(
        code,
        found.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        contents_directory="deckdelve-files",
        icon=str(icons / "deckdelve.ico") if WINDOWS else None,
    )


programs = [program("deckdelve", console=sys.platform != "darwin")]
if WINDOWS:
    programs.append(program("deckdelve-window", console=False))
folder = COLLECT(*programs, binaries, datas, name="deckdelve")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Deckdelve.app",
        icon=str(icons / "deckdelve.icns"),
        bundle_identifier="deckdelve.studio",
        version=VERSION,
        info_plist={
            # What pypdfium2's wheels need.
            "LSMinimumSystemVersion": "13.0",
            "NSHighResolutionCapable": True,
            "CFBundleLocalizations": ["en", "zh-Hans"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Deckdelve project",
                    "CFBundleTypeExtensions": ["delve"],
                    "CFBundleTypeIconFile": "deckdelve.icns",
                    "CFBundleTypeRole": "Editor",
                }
            ],
        },
    )
