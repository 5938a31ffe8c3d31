"""The weights of the solver's estimate of how far a position is from a win. tools/freecell/train.py fits them.

They decide only the order in which positions are tried, and never a verdict. They are whole numbers, so that every
device finds the same line.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.resources import ASSETS

FILE = ASSETS / "freecell" / "weights.json"


class Weights(NamedTuple):
    """A card is built if it lies on one of its hosts, and loose if it lies on any other card.

    A card is ready if its foundation takes it next.
    """

    bottom_card: int
    bottom_below_king: int
    """For each rank by which a pile's bottom card is short of a king."""
    built_card: Sequence[int]
    """By what lies under it: nothing lower, a lower card, or a lower card of its own suit."""
    built_over_lower: int
    loose_card: Sequence[int]
    """By the same three cases."""
    loose_over_lower: int
    loose_over_own_suit: int
    loose_over_host: int
    loose_over_guest: int
    loose_above_lowest: int
    """For each rank by which it is above the lowest card under it."""
    loose_over_low_card: int
    """For each rank by which the lowest card under it is short of a king."""
    loose_king: int
    runs_on_ready: Sequence[int]
    """By the number of runs that lie on a ready card, up to four."""
    card_on_ready: int
    card_on_low_ready: int
    """For each card on a ready ace, two or three, and each rank by which that is short of a four."""
    room: Sequence[int]
    """By the number of empty cells, from none to four, for no empty pile, then one, then more."""
    held_rank: int
    """For each rank of each card in a cell."""
    held_king: int
    held_with_place: int
    """For each card in a cell that could go on a pile or up."""
    run_with_place: int
    """For each run whose bottom card could go on another pile."""
    cramped: Sequence[int]
    """With no empty cell or pile: by the number of cards and runs that have a place, up to two."""
    foundation_spread: int
    """For each rank between the highest foundation and the lowest."""


@cache
def shipped() -> Weights:
    return Weights(**json.loads(FILE.read_text()))
