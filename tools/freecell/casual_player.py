"""A fallible player of FreeCell, who looks one move ahead and never takes one back. It grades deals and puzzles."""

import random
from collections.abc import Iterator

from game.freecell.solver.bits import LOWER
from game.freecell.solver.model import Child, Model, State, key_of

CARELESSNESS = 400
"""The most by which it misjudges a position, in the units of the solver's estimate. Filling a cell costs about 200."""
MAX_MOVES = 60
AS_GOOD_AS_WON = 6
"""With so few cards left in the way, hardly anyone loses."""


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
    """How near one game comes to a win. It stops once only `enough` cards are in the way."""
    fewest = cards_in_the_way(model.start)
    for _, _, state in moves(model, rng):
        fewest = min(fewest, cards_in_the_way(state))
        if fewest <= enough:
            break
    return max(fewest, enough)


def trouble(model: Model, games: int, seed: int) -> float:
    """The mean number of cards by which it falls short of a win. 0 means that it wins every time."""
    rng = random.Random(seed)
    return sum(fewest_in_the_way(model, rng) - AS_GOOD_AS_WON for _ in range(games)) / games
