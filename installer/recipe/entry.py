"""Where the frozen program starts."""

import os
import sys

from ui.cli import main

if __name__ == "__main__":
    # A windowed program on Windows has no streams, and libraries assume that it has.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    main()
