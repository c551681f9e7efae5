"""Puts the compiled engines into a wheel, if they can be compiled here.

DECKDELVE_COMPILE=no leaves them out, and =yes makes it an error to fail. Anything else tries.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_WANTED = os.environ.get("DECKDELVE_COMPILE")


class CompilingHook(BuildHookInterface[Any]):
    _work: Path | None = None

    def dependencies(self) -> list[str]:
        pins = (Path(self.root) / "installer" / "constraints.txt").read_text().split()
        needed = [pin for pin in pins if pin.startswith(("mypy==", "setuptools=="))]
        return [] if _WANTED == "no" else needed

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Compiled modules would hide every edit to an editable install.
        if version == "editable" or _WANTED == "no":
            return
        sys.path.insert(0, self.root)
        from installer.compiling import build

        self._work = work = Path(tempfile.mkdtemp())
        try:
            built = build(work)
        except subprocess.CalledProcessError:
            if _WANTED == "yes":
                raise
            self.app.display_warning("The engines were not compiled, and will run as plain Python.")
            return
        build_data["force_include"].update({str(work / path): path.as_posix() for path in built})
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._work:
            shutil.rmtree(self._work, ignore_errors=True)
