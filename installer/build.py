"""Builds Deckdelve's downloads into dist/. Scratch goes to build/, or to DECKDELVE_BUILD."""

import argparse
import sys
from pathlib import Path

LARGEST_MB = 120


def main() -> None:
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from installer import linux, macos, windows
    from installer.tools import DIST

    builders = {"linux": linux.build, "windows": windows.build, "macos": macos.build}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=builders)
    system = parser.parse_args().system
    DIST.mkdir(exist_ok=True)
    for download in builders[system]():
        size = download.stat().st_size / 1e6
        print(f"{download}: {size:.0f} MB")
        if size > LARGEST_MB:
            sys.exit(f"That is more than the limit of {LARGEST_MB} MB.")


if __name__ == "__main__":
    main()
