"""Which target an arrow key leads to."""

from collections.abc import Iterable

from game.ui.sheet import Target

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


def nearest(origin: Target, targets: Iterable[Target], dx: int, dy: int) -> Target | None:
    here = origin.box

    def cost(target: Target) -> float | None:
        there = target.box
        gap_x = max(0, there.x - here.right + 1, here.x - there.right + 1)
        gap_y = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
        along = (there.cx - here.cx) * dx + (there.y - here.y) * dy
        if along < 2 or (dx and gap_y > along) or (dx and gap_y and not gap_x):
            return None
        return along + (4 * gap_y if dx else 3 * gap_x + abs(there.cx - here.cx) * 0.1)

    costs = [(cost(target), index, target) for index, target in enumerate(targets) if not target.covered]
    reachable = [entry for entry in costs if entry[0] is not None]
    return min(reachable)[2] if reachable else None
