"""Running an installed program, and reading what it writes."""

import json
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pypdfium2


def passed(step: str) -> None:
    print(f"ok: {step}", flush=True)


def output(
    command: Sequence[str | Path], status: int = 0, cwd: Path | None = None, typed: str = ""
) -> str:
    """What the command printed, on both streams if it is meant to fail."""
    ran = subprocess.run(command, input=typed.encode(), capture_output=True, timeout=600, cwd=cwd)
    out, err = ran.stdout.decode(errors="replace"), ran.stderr.decode(errors="replace")
    assert ran.returncode == status, f"{command} gave status {ran.returncode}:\n{out}{err}"
    assert "Traceback" not in err, err
    return out + err if status else out


@dataclass(frozen=True)
class Installed:
    # The whole command that runs `deckdelve` with these words, in `folder`.
    command: Callable[..., Sequence[str | Path]]
    folder: Path

    def run(self, *words: str, status: int = 0, typed: str = "") -> str:
        return output(self.command(*words), status, self.folder, typed)

    def json(self, *words: str) -> Any:
        return json.loads(self.run(*words, "--json"))

    def pdf(self, name: str) -> pypdfium2.PdfDocument:
        return pypdfium2.PdfDocument((self.folder / name).read_bytes())

    def text(self, name: str) -> str:
        return "".join(page.get_textpage().get_text_range() for page in self.pdf(name))
