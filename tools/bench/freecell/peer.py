"""Runs Freecell Solver (fc-solve) on a position, as a baseline."""

import os
import re
import subprocess
from typing import NamedTuple

from game.freecell.rules import Position
from game.search import Verdict

PROGRAM = "fc-solve"
FAST = ("--load-config", "looking-glass")
"""One of its quickest presets. It moves whole runs, so its failures prove nothing."""
EXHAUSTIVE = ("--method", "soft-dfs", "--tests-order", "01ABCDE")
"""Moves of single cards, so that a search that ends has proved a loss."""


class Answer(NamedTuple):
    verdict: Verdict
    seconds: float
    """Processor time, with the start of its process."""
    moves: int
    """Not counting cards sent up."""


def solve(position: Position, method: tuple[str, ...], max_states: int) -> Answer:
    board = "".join(" ".join(pile) + "\n" for pile in position.piles)
    command = [PROGRAM, "--freecells-num", str(len(position.cells)), *method, "--max-iters", str(max_states), "-m"]
    quiet = os.environ | {"FREECELL_SOLVER_QUIET": "1"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=quiet) as process:
        assert process.stdin and process.stdout
        process.stdin.write(board)
        process.stdin.close()
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    checked = re.search(r"states checked is (\d+)", output)
    assert checked, output
    # It prints the same words for a loss and for a spent budget.
    is_lost = method == EXHAUSTIVE and int(checked[1]) < max_states
    verdict = Verdict.WINNABLE if "is solveable" in output else Verdict.UNWINNABLE if is_lost else Verdict.UNKNOWN
    moves = sum(line.startswith("Move") and "foundations" not in line for line in output.splitlines())
    return Answer(verdict, usage.ru_utime + usage.ru_stime, moves)
