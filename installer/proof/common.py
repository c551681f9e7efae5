"""What the proofs on Linux and under Wine share."""

import shutil
from collections.abc import Callable
from pathlib import Path

from installer.tools import BUILD, DIST, VERSION, emptied

USER = "designer"
OLDER = "0.0.1"
LEFT_OVER = "only-in-the-older-version.txt"


def download(pattern: str) -> Path:
    """A copy of what was built, where the roots can see it."""
    found = list(DIST.glob(pattern.format(version=VERSION)))
    assert found, f"dist/ has no {pattern}: build it first"
    return Path(shutil.copy(found[0], BUILD / "proof"))


def older_download(frozen: Path, pack: Callable[[Path, str, Path, str], Path], how: str) -> Path:
    """The same program under an older number, with one file that an upgrade must remove."""
    copy = emptied(BUILD / "proof" / "older")
    shutil.copytree(frozen, copy, symlinks=True, dirs_exist_ok=True)
    (copy / "deckdelve" / "deckdelve-files" / LEFT_OVER).touch()
    return pack(copy, OLDER, BUILD / "proof", how)
