"""Runs every benchmark, or those named, each in a process of its own.

python -m tests.benchmarks [NAME...]
"""

import subprocess
import sys

NAMES = ("printing", "spreadsheets", "window", "turns", "routes", "simulation")

failed = False
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n", flush=True)
    failed |= subprocess.call([sys.executable, "-m", f"tests.benchmarks.{name}"]) != 0
sys.exit(failed)
