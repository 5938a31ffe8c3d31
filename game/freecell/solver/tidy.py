"""Takes the needless moves out of a winning line, so that a player who follows it sees a purpose in each."""

from collections.abc import Iterator, Sequence

from game.freecell.autoplay import send_safe_cards_up
from game.freecell.lines import Step, after_step, is_made
from game.freecell.rules import Position
from game.moves import FOUNDATION
from game.piles.rules import is_won
from game.search import Search


def tidy(position: Position, steps: Sequence[Step]) -> Search[list[Step]]:
    """A line in which no step can be left out, and no card stops on the way to a place that it could go to at once."""
    start, line = send_safe_cards_up(position)[0], list(steps)
    while len(shorter := (yield from _one_pass(start, line))) < len(line):
        line = shorter
    return shorter


def _one_pass(position: Position, line: list[Step]) -> Search[list[Step]]:
    kept: list[Step] = []
    while line:
        for shortcut in _shortcuts(line):
            yield
            if _wins(position, shortcut):
                line = shortcut
                break
        else:
            step, *line = line
            if not is_made(position, step):
                kept.append(step)
                position = after_step(position, step) or position
    return kept


def _shortcuts(line: list[Step]) -> Iterator[list[Step]]:
    """The line without its first step; and with that card's next step in its place."""
    first, *rest = line
    if first.onto == FOUNDATION:
        return
    yield rest
    for index, step in enumerate(rest):
        if step.card == first.card:
            yield [step, *rest[:index], *rest[index + 1 :]]
            return


def _wins(position: Position, line: list[Step]) -> bool:
    for step in line:
        after = after_step(position, step)
        if after is None:
            return False
        position = after
    return is_won(position)
