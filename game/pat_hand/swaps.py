"""The fewest swaps that take each card to a given row."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from game.pat_hand.rules import SIDE

Trip = tuple[int, int]
"""The row a misplaced card is in, and the row it belongs in."""


def count_swaps(trips: Sequence[Trip]) -> int:
    """Two cards that want each other's rows are always best swapped; the rest takes a search."""
    unpaired: list[Trip] = []
    for start, goal in trips:
        if (goal, start) in unpaired:
            unpaired.remove((goal, start))
        else:
            unpaired.append((start, goal))
    return (len(trips) - len(unpaired)) // 2 + _count_unpaired(tuple(sorted(unpaired)))


@lru_cache(maxsize=4096)
def _count_unpaired(trips: tuple[Trip, ...]) -> int:
    if not trips:
        return 0
    # Some shortest line starts by taking the first card home. The choice is which card it displaces.
    (start, goal), *rest = trips
    counts = []
    for displaced in {trip for trip in rest if trip[0] == goal}:
        others = rest.copy()
        others[others.index(displaced)] = (start, displaced[1])
        counts.append(count_swaps(others))
    return 1 + min(counts)


def trips_of(goals: Sequence[int]) -> list[Trip]:
    return [(cell // SIDE, goal) for cell, goal in enumerate(goals) if cell // SIDE != goal]


def next_swap(goals: Sequence[int], broken_rows: Collection[int]) -> tuple[int, int]:
    """Two cells whose swap starts a shortest line, given the goal row of the card in each cell."""
    misplaced = [cell for cell, goal in enumerate(goals) if cell // SIDE != goal]
    for row in broken_rows:
        leaving = [cell for cell in misplaced if cell // SIDE == row]
        # One card must leave this row and one arrive, so exchanging the two at once wastes nothing.
        if len(leaving) == 1:
            return leaving[0], next(cell for cell in misplaced if goals[cell] == row)
    first = misplaced[0]

    def swaps_left(second: int) -> int:
        swapped = list(goals)
        swapped[first], swapped[second] = goals[second], goals[first]
        return count_swaps(trips_of(swapped))

    return first, min((cell for cell in misplaced if cell // SIDE == goals[first]), key=swaps_left)
