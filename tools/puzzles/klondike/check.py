"""Checks a sample of the shipped answers with the game's own solver and review.

The review had no part in choosing the puzzles, so it gives a second opinion on them.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from random import Random

from game import puzzles
from game.klondike.advice import Adviser, Turning
from game.klondike.coach import view_of
from game.klondike.coach.redeals import Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.review import SUSPECT
from game.klondike.review.chances import Estimates
from game.klondike.review.moments import judge
from game.klondike.rules import play
from game.puzzles import Goal, Puzzle
from game.search import Verdict, finish

_BATCHES = 5


def findings(puzzle: Puzzle) -> Iterator[str]:
    adviser, positions = Adviser(), list(accumulate(puzzle.solution, play, initial=puzzle.position()))
    if finish(adviser.verdict(positions[-1])) is not Verdict.WINNABLE:
        was_lost = finish(adviser.verdict(positions[0])) is Verdict.UNWINNABLE
        yield "was lost already" if was_lost else "throws away a win"
        return
    estimates = Estimates(positions, puzzle.solution)
    finish(estimates.chart(Turning(len(puzzle.solution), proved=False), adviser))
    suspects = [index for index in range(len(puzzle.solution)) if finish(estimates.fall(index)) >= SUSPECT]
    moments = (finish(judge(positions[index], puzzle.solution[index], index, adviser)) for index in suspects)
    yield from {f"has a move that the review calls: {moment.kind}" for moment in moments if moment}
    if puzzle.traps:
        redeals = Redeals(view_of(positions[0]), finish(load_weights(positions[0].draw)))
        plan = puzzle.solution + puzzle.follow_up
        if not all(finish(redeals.settle(plan, trap.moves, _BATCHES)).is_worse for trap in puzzle.traps):
            yield "has a wrong choice that is not seen to be worse"


def check(size: int) -> None:
    """Retired puzzles are sampled too, to show that the check can find a fault."""
    for name in ("k1", "k3"):
        groups: dict[str, list[str]] = {}
        for entry in puzzles.entries(name).values():
            if entry.goal is not Goal.WIN:
                groups.setdefault(entry.goal if puzzles.can_be_set(entry.id) else "retired", []).append(entry.id)
        for group, ids in groups.items():
            sample = Random(1).sample(ids, min(size, len(ids)))
            found = [(identity, finding) for identity in sample for finding in findings(puzzles.find(identity))]
            print(f"{name}, {group}: {len(sample)} checked", flush=True)
            for finding, count in Counter(finding for _, finding in found).items():
                examples = [identity for identity, its_finding in found if its_finding == finding][:3]
                print(f"    {count} {finding}, such as {', '.join(examples)}", flush=True)
