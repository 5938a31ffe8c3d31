"""Why a move lost the game: the first step of a winning line that it makes impossible."""

from collections.abc import Sequence
from typing import NamedTuple

from game.analysis import Because
from game.freecell import ideas
from game.freecell.autoplay import send_safe_cards_up, tap_move
from game.freecell.lines import EMPTY_PILE, Step, after_step, cannot_be_taken_back, step_of, steps_of
from game.freecell.rules import CELL, Position, play
from game.freecell.solver import decide
from game.moves import FOUNDATION, Move, to_foundation
from game.piles.rules import fits_foundation, pile_of, pile_tops
from game.search import Search, Verdict

LAST_CELL = "last-cell"
"""It filled the last free cell, and the card needed one in order to move."""
CELL_TAKEN = "cell-taken"
"""It filled a cell, and those that were left were too few for the card to move."""
SPACE_TAKEN = "space-taken"
"""It filled an empty pile that the card needed in order to move."""
PLACE_TAKEN = "place-taken"
"""It took the place that the card, its twin, needed."""
COVERED = "covered"
"""It covered the card, which had to go up."""
BURIED = "buried"
"""It covered the card, which had to move."""
WENT_UP = "went-up"
"""It sent up a card that the card needed to lie on."""
PLACE_HELD = "place-held"
"""It put into a cell a card that the card needed to lie on."""

IDEA_OF_MISTAKE = {
    LAST_CELL: ideas.KEEP_CELLS_EMPTY,
    CELL_TAKEN: ideas.KEEP_CELLS_EMPTY,
    PLACE_HELD: ideas.KEEP_CELLS_EMPTY,
    SPACE_TAKEN: ideas.EMPTY_A_PILE,
    PLACE_TAKEN: ideas.BUILD_WITH_CARE,
    COVERED: ideas.BUILD_WITH_CARE,
    BURIED: ideas.BUILD_WITH_CARE,
    WENT_UP: ideas.HOLD_BACK,
}


class Trap(NamedTuple):
    move: str
    because: Because


def harm(position: Position, move: str, winning_line: Sequence[str]) -> Because | None:
    """What a move takes away from a line that wins from the same position. None if it has no plain name."""
    made = step_of(position, move)
    after = play(position, move)
    now = send_safe_cards_up(after)[0]
    for step in steps_of(position, winning_line):
        following = after_step(now, step)
        if following:
            now = following
        elif step.card != made.card:
            kind = _kind(made, step, after)
            return Because(kind, step.card) if kind else None
    return None


def traps(position: Position, winning_line: Sequence[str], max_states: int) -> Search[list[Trap]]:
    """The tempting moves that lose here for a reason with a name: those that a tap would make, and cards going up.

    Only a loss that is proved within `max_states` positions counts, so a small number finds those that can be seen.
    """
    tapped = [tap_move(position, card) for pile in position.piles for card in pile]
    going_up = [to_foundation(card) for card in pile_tops(position) if fits_foundation(position, card)]
    found = []
    for move in dict.fromkeys([*going_up, *tapped]):
        if move and move != winning_line[0] and cannot_be_taken_back(position, move):
            verdict = yield from decide(play(position, move), max_states)
            if verdict is Verdict.UNWINNABLE and (because := harm(position, move, winning_line)):
                found.append(Trap(move, because))
    # A move to a cell is the least tempting.
    return sorted(found, key=lambda trap: Move.parse(trap.move).to == CELL)


def _kind(made: Step, blocked: Step, after: Position) -> str | None:
    if made.onto == FOUNDATION:
        return WENT_UP if blocked.onto == made.card else None
    if made.onto == CELL:
        if blocked.onto == made.card:
            return PLACE_HELD
        return CELL_TAKEN if after.empty_cells else LAST_CELL
    if made.onto == EMPTY_PILE:
        return SPACE_TAKEN
    if blocked.onto == made.onto:
        return PLACE_TAKEN
    index = pile_of(after, made.card)
    assert index is not None
    pile = after.piles[index]
    if blocked.card in pile[: pile.index(made.card)]:
        return COVERED if blocked.onto == FOUNDATION else BURIED
    return None
