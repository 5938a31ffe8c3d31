"""python -m tools.bench [PART...] [--quick] [--rounds N]"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.bench import browser_solvers, endurance, frames, practice, saves, slow_phone, startup
from tools.bench.freecell import browser as browser_freecell
from tools.bench.rig import Rig


def _in_cpython(module: str, rig: Rig) -> None:
    options = ["--quick"] if rig.quick else []
    subprocess.run([sys.executable, "-m", f"tools.bench.{module}", *options], check=True)


PARTS: dict[str, Callable[[Rig], None]] = {
    "startup": startup.run,
    "frames": frames.run,
    "slow-phone": slow_phone.run,
    "slices": frames.run_solver,
    "idle": endurance.run_idle,
    "memory": endurance.run_memory,
    "long-game": endurance.run_long_game,
    "practice": practice.run,
    "saves": saves.run,
    "solvers": partial(_in_cpython, "solvers"),
    "coach": partial(_in_cpython, "coach"),
    "course": partial(_in_cpython, "course"),
    "freecell": partial(_in_cpython, "freecell"),
    "browser-freecell": browser_freecell.run,
    "browser-solvers": browser_solvers.run,
    "second-chance": browser_solvers.run_second_chance,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./build.sh bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--quick", action="store_true", help="smaller samples")
    parser.add_argument("--rounds", type=int, metavar="N", help="of start-up and of frames; default: 11, or 1 if quick")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        rig = Rig(playwright, Path(scratch), options.quick, max(1, options.rounds or (1 if options.quick else 11)))
        for part in options.parts or PARTS:
            print(f"\n{part}", flush=True)
            PARTS[part](rig)
