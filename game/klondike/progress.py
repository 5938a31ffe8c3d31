"""Whether a Klondike game is lost: no card can be uncovered, and no new card can reach a foundation."""

from collections import deque

from game.cards import DECK
from game.klondike.rules import PILES, Position, fits_foundation, fits_pile, is_won, play
from game.klondike.solver.bits import BIT, foundations, wanted_by
from game.klondike.solver.model import Model, SolverStep, State, cards_up
from game.klondike.solver.notation import to_moves
from game.klondike.stock import within_reach
from game.search import Search, Solution, Verdict

DEFAULT_STATES = 30_000


def find_progress(position: Position, max_states: int = DEFAULT_STATES) -> Search[Solution]:
    """UNWINNABLE if the game is lost; WINNABLE, with a short way to progress, if it is not.

    The search is breadth first and leaves out no move, so it rests on none of the solver's pruning.
    """
    if is_won(position):
        return Solution(Verdict.WINNABLE)
    model = Model(position)
    been_up = _been_up(position)
    queue: deque[tuple[State, tuple[SolverStep, ...]]] = deque([(model.start, ())])
    options_seen: dict[tuple[int, ...], int] = {}
    states = 0
    while queue:
        state, path = queue.popleft()
        for step in sorted(model.steps(state), key=lambda step: model.draws_for(state, step)):
            after = model.after(state, step)
            assert after
            uncovers = abs(step) & state[1] and model.beneath[abs(step)]
            if uncovers or (step > 0 and (step & ~been_up or cards_up(after) == len(DECK))):
                moves, end = yield from to_moves(position, (*path, step))
                if not is_progress(position, end):
                    raise AssertionError("the line makes no progress")
                return Solution(Verdict.WINNABLE, moves)
            _, _, stock, _, cursor = after
            options = model.stock.reach(stock, cursor)[2]
            known = options_seen.get(after[:4], 0)
            if options & ~known:
                options_seen[after[:4]] = options | known
                queue.append((after, (*path, step)))
                states += 1
        if states > max_states:
            return Solution(Verdict.UNKNOWN)
        yield
    return Solution(Verdict.UNWINNABLE)


def until_progress(position: Position, line: tuple[str, ...]) -> tuple[str, ...]:
    """The start of a line, as far as its first progress."""
    reached = position
    for count, move in enumerate(line, 1):
        reached = play(reached, move)
        if is_progress(position, reached):
            return line[:count]
    return line


def has_plain_move(position: Position) -> bool:
    """Whether a card can go up, come out of the stock or be uncovered, with nothing but draws before it."""
    tops = [pile[-1] for pile in position.piles if pile and pile[-1] not in position.taken_back]
    covers = [position.face_up(pile)[0] for pile in range(PILES) if position.hidden[pile]]
    drawn = list(within_reach(position))
    can_rise = any(fits_foundation(position, card) for card in tops + drawn)
    return can_rise or any(fits_pile(card, pile) for card in covers + drawn for pile in position.piles)


def is_progress(start: Position, end: Position) -> bool:
    return end.hidden != start.hidden or _been_up(end) != _been_up(start) or is_won(end)


def _been_up(position: Position) -> int:
    """The cards that have been on a foundation on the way to this position."""
    return foundations(wanted_by(position.foundations)).played | sum(BIT[card] for card in position.taken_back)
