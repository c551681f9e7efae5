"""Runs every benchmark, or those named, each in a process of its own.

python -m tests.benchmarks [NAME...]
"""

import compileall
import subprocess
import sys

from installer.compiling import compiled_copy

NAMES = (
    "printing",
    "spreadsheets",
    "pictures",
    "window",
    "turns",
    "table",
    "routes",
    "simulation",
    "release",
    "bots",
    "studies",
    "intervals",
    "depths",
)
# These run in the compiled copy. The others that need it find it themselves.
COMPILED = ("simulation", "intervals", "depths")

# An installed program has its bytecode, even where Python is told to write none.
for package in ("cards", "manager", "printing", "ui"):
    compileall.compile_dir(package, quiet=1)
failed = False
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n", flush=True)
    folder = compiled_copy() if name in COMPILED else None
    failed |= subprocess.call([sys.executable, "-m", f"tests.benchmarks.{name}"], cwd=folder) != 0
sys.exit(failed)
