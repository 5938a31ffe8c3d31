"""A fallible player of FreeCell, who looks one move ahead and never takes one back. It grades deals and puzzles."""

import random
from collections.abc import Iterator

from game.freecell.solver.bits import LOWER
from game.freecell.solver.model import Child, Model, State, key_of

CARELESSNESS = 400
"""The player adds a random error below this to the solver's estimate of a position. Filling a cell costs about 200."""
MAX_MOVES = 60
AS_GOOD_AS_WON = 6
"""A game counts as won once at most this many cards are in the way, since hardly anyone loses from there."""


def cards_in_the_way(state: State) -> int:
    """The cards that lie above a lower one, and so have to move before the game is won."""
    count = 0
    for pile in state[0]:
        while pile.top:
            count += bool(pile.below.cards & LOWER[pile.top])
            pile = pile.below
    return count


def moves(model: Model, rng: random.Random) -> Iterator[Child]:
    """Plays one game, until it is won or no move leads anywhere new."""
    state = model.start
    met = {key_of(state)}
    for _ in range(MAX_MOVES):
        choices = [child for child in model.children(state) if key_of(child[2]) not in met]
        if not choices:
            return
        chosen = min(choices, key=lambda child: model.estimate(child[2]) + rng.randrange(CARELESSNESS))
        state = chosen[2]
        met.add(key_of(state))
        yield chosen


def fewest_in_the_way(model: Model, rng: random.Random, enough: int = AS_GOOD_AS_WON) -> int:
    """Plays one game, and returns the fewest cards that were ever in the way. It stops on getting down to `enough`."""
    fewest = cards_in_the_way(model.start)
    for _, _, state in moves(model, rng):
        fewest = min(fewest, cards_in_the_way(state))
        if fewest <= enough:
            break
    return max(fewest, enough)


def trouble(model: Model, games: int, seed: int) -> float:
    """How hard a deal is: the mean over some games of the fewest cards in the way, less AS_GOOD_AS_WON.

    It is 0 if the player wins every game.
    """
    rng = random.Random(seed)
    return sum(fewest_in_the_way(model, rng) - AS_GOOD_AS_WON for _ in range(games)) / games
