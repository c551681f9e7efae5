"""What the proofs on Linux and under Wine share."""

import shutil
from pathlib import Path

from installer.tools import BUILD, DIST, VERSION

USER = "designer"


def download(pattern: str) -> Path:
    """A copy of what was built, where the roots can see it."""
    found = list(DIST.glob(pattern.format(version=VERSION)))
    assert found, f"dist/ has no {pattern}: build it first"
    return Path(shutil.copy(found[0], BUILD / "proof"))
