"""Finds "Five hands in N swaps" in simulated games of Pat Hand."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import log2
from random import Random
from statistics import fmean

from game.cards import Card, shuffled
from game.pat_hand import coach, ideas, shorthand
from game.pat_hand.moves import swap
from game.pat_hand.rules import CARDS, CELLS, SIDE, Position, deal, play
from tools.puzzles.candidate import Candidate
from tools.puzzles.pat_hand.wins import Goals, chance_of, good_swaps, lacking, nearest_wins, splits_of, swapped

MOST_SWAPS = 5
MAX_SPLITS = 200
"""Proving the fewest swaps means trying every split into five hands. A deal with more is skipped as too slow."""
MAX_WINS = 4
MAX_CASUAL_CHANCE = 1 / 4
_SAMPLES = 3
_SLIPS = (0.0, 0.15, 0.3)


def candidates(number: int) -> Iterator[Candidate]:
    """Yields at most one puzzle from a deal: place its cards, then make the best swaps until 1 to MOST_SWAPS remain."""
    random, cards = Random(number), shuffled(number)[:CARDS]
    splits = list(islice(splits_of(cards), MAX_SPLITS + 1))
    if not 0 < len(splits) <= MAX_SPLITS:
        return
    grid = _placed(cards, random)
    par, wins = nearest_wins(grid, splits, MOST_SWAPS + 2)
    wanted = random.randint(1, MOST_SWAPS)
    while wins and par > wanted:
        swap, wins = random.choice(list(good_swaps(grid, wins, par).items()))
        grid, par = swapped(grid, swap), par - 1
    if par and 0 < len(wins) <= MAX_WINS and (candidate := _puzzle(number, grid, wins, par, random)):
        yield candidate


def _placed(cards: Sequence[Card], random: Random) -> list[Card]:
    """Places the cards as the coach would, a suit to a row, but puts some of them on random cells.

    Without those slips, nearly every puzzle would be about breaking up a finished flush.
    """
    position, slips = deal(cards), random.choice(_SLIPS)
    for card in cards:
        empty = [cell for cell, held in zip(CELLS, position.grid, strict=True) if not held]
        cell = random.choice(empty) if random.random() < slips else coach.place(position.grid, card).cell
        position = play(position, cell)
    return [card for card in position.grid if card]


def _puzzle(number: int, grid: Sequence[Card], wins: Sequence[Goals], par: int, random: Random) -> Candidate | None:
    position = Position(tuple(grid), ())
    solutions = [_line(grid, goals, par) for goals in wins]
    idea, *others = {ideas.idea_of(position, solution) for solution in solutions}
    if others or not idea:
        return None
    if fmean(chance_of(_casual, grid, wins, par, random) for _ in range(_SAMPLES)) > MAX_CASUAL_CHANCE:
        return None
    surprise = -log2(fmean(chance_of(_fallible, grid, wins, par, random) for _ in range(_SAMPLES)))
    cards = shuffled(number)[:CARDS]
    before = shorthand.write(CELLS[grid.index(card)] for card in cards)
    signature = " ".join(sorted(cards))
    return Candidate(number, idea, before, shorthand.write(solutions[0]), par, surprise, signature)


def _line(grid: Sequence[Card], goals: Goals, par: int) -> list[str]:
    """The swaps to one win, in the order that finishes rows soonest."""

    def unfinished(cards: Sequence[Card]) -> int:
        return sum(lacking(frozenset(cards[start : start + SIDE])) > 0 for start in range(0, CARDS, SIDE))

    line = []
    for left in range(par, 0, -1):
        _, (first, second) = min((unfinished(swapped(grid, swap)), swap) for swap in good_swaps(grid, [goals], left))
        grid = swapped(grid, (first, second))
        line.append(swap(CELLS[first], CELLS[second]))
    return line


def _casual(first: int, second: int, first_after: int, second_after: int) -> float:
    """An `Appeal` for a casual player, who makes any swap that brings one row nearer to a hand.

    This player ignores what the swap does to the other row, but never touches a finished row.
    """
    return float(bool(first and second) and (first_after < first or second_after < second))


def _fallible(first: int, second: int, first_after: int, second_after: int) -> float:
    """An `Appeal` for a fallible player, who prefers swaps that bring rows nearer to hands or finish them.

    This player is reluctant to break up a finished row. The numbers are a model's guess at how a person plays, and were
    not fitted to any data.
    """
    gain = first + second - first_after - second_after
    finishes = (first > 0 == first_after) + (second > 0 == second_after)
    return 6.0**gain * 2.0**finishes * (1 if first and second else 0.25)
