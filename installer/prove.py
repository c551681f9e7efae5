"""Installs what `build.py` made, and uses it as a designer would. Too slow for the quick tests.

python3 installer/prove.py linux      the .deb and the archive, in a clean root (run as root)
python3 installer/prove.py windows    setup.exe, in a fresh Wine prefix (run as root)
python3 installer/prove.py PROGRAM    a deckdelve that is installed on this machine
"""

import subprocess
import sys
from pathlib import Path


def main() -> int:
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from installer.environment import prepare

    return subprocess.call([prepare(), "-P", "-m", "installer.proof", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
