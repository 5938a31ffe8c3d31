"""A quick proof that a state is lost, by playing a far kinder game.

In that game a card may be in several places at once, and never stands in the way unless it does so
already. So the sets of cards that could be face up, and that could be on a foundation, only grow.
If they stop growing too soon, the real game cannot be won either.
"""

from game.klondike.rules import PILES
from game.klondike.solver.bits import (
    ACES,
    BOTH_TWINS,
    CHAIN,
    HIGH_CHAIN,
    KINGS,
    LOW_CHAIN,
    ONE_TWIN,
    TWIN,
    foundations,
)
from game.klondike.solver.model import Model, State
from game.klondike.solver.stock import TURNOVER, Stock


def is_deadlocked(model: Model, row: Stock, state: State, placed: int, earlier_cursor: int) -> bool:
    """True proves a loss, and False proves nothing.

    The state before this one passed the test, so it stops early once the latest step has proved
    harmless: the cards it `placed` are out of the way, and so are those it drew past for good.
    """
    face_up, locked, stock, wanted, cursor = state
    beneath, bottoms = model.beneath, model.bottoms
    played = foundations(wanted).played
    loose = face_up & ~locked
    in_row = stock & row.cards
    last_pass = row.limited and cursor < TURNOVER
    if last_pass:
        cards = row.row(stock)
        waste, undrawn = cards[:cursor], cards[cursor:]
        at_hand = stock ^ in_row
        passed = sum(waste[earlier_cursor:] if earlier_cursor < TURNOVER else waste)
    else:
        at_hand = stock ^ in_row | row.reach(stock, cursor)[0]
        passed = 0

    while True:
        # uncovered_classes(), written out: this loop is where the solver spends most of its time.
        stuck = loose & ~played
        first, second = face_up & ONE_TWIN, face_up >> TWIN
        on_first, on_second = (stuck & ONE_TWIN) << 1, stuck >> TWIN << 1
        one_bare = (first | second) & ~(on_first | on_second)
        uncovered = (one_bare | first & second & ~(on_first & on_second)) * BOTH_TWINS
        fitting = uncovered >> 1
        if (locked & bottoms | stuck & KINGS).bit_count() < PILES:
            fitting |= KINGS
        due = (ACES | (played & LOW_CHAIN) << CHAIN + 1 | (played & HIGH_CHAIN) >> CHAIN - 1) & ~played
        rising = due & (at_hand | face_up & uncovered)
        played |= rising
        if not placed & ~(fitting | played) and not passed & ~(face_up | played):
            return False
        leaving = face_up & locked & (fitting | rising)
        arriving = (at_hand | played) & fitting & ~face_up
        face_up |= arriving
        if leaving:
            locked ^= leaving
            while leaving:
                card = leaving & -leaving
                leaving ^= card
                face_up |= beneath[card]
        elif not (rising or arriving):
            gone = in_row & (face_up | played)
            if not locked and gone == in_row:
                return False
            if last_pass:
                more = _next_in_last_pass(waste, undrawn, row.draw, gone, fitting | due)
            else:
                more = _reach_without(row, in_row, gone) & ~at_hand if in_row & ~at_hand else 0
            if not more:
                return True
            at_hand |= more


def _next_in_last_pass(waste: list[int], undrawn: list[int], draw: int, gone: int, playable: int) -> int:
    """Draw until a playable card is on top. A card passed over stays buried until those on it go."""
    while True:
        while waste and waste[-1] & gone:
            waste.pop()
        if waste and waste[-1] & playable:
            return waste[-1]
        if not undrawn:
            return 0
        waste += undrawn[:draw]
        del undrawn[:draw]


def _reach_without(row: Stock, remaining: int, gone: int) -> int:
    """The cards that might come within reach if any of `gone` were taken, in any order."""
    reach = previous = taken = first_taken = 0
    for index, card in enumerate(row.row(remaining)):
        if taken == 2:
            # With two cards to take or leave, any later card can be made to end a packet.
            return reach | remaining & ~row.before[card] | (previous if card & gone else 0)
        if index % 3 == 2 or (taken and (index % 3 == 0 or (index - first_taken) % 3 == 0)):
            reach |= card
        if card & gone:
            reach |= previous
            taken += 1
            first_taken = index
        previous = card
    return reach
