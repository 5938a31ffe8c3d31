"""The steps open to the coach, over the exact solver's states. No step shows a card.

The trainer compiles this module, so it keeps to whole numbers, tuples and plain loops, with no `:=`.
A table with an entry for each card is indexed by `card.bit_length()`.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from game.klondike.solver.bits import (
    ALL,
    CHAIN,
    HIGH_CHAIN,
    KINGS,
    LOW_CHAIN,
    WIDTH,
    foundations,
    uncovered_classes,
    with_twins,
)
from game.klondike.solver.model import SolverStep, State, placeable


class SearchContext(NamedTuple):
    """What stays fixed while plans are sought."""

    draw: int
    order: Sequence[int]
    """The waste from its bottom card, then the stock."""
    before: Sequence[int]
    """For each of those cards, the set of those that come before it."""
    depths: MutableSequence[int]
    """For each face-up locked card, the number of face-down cards under it."""


def next_in_suit(cards: int) -> int:
    return (cards & LOW_CHAIN) << CHAIN + 1 | (cards & HIGH_CHAIN) >> CHAIN - 1


def previous_in_suit(cards: int) -> int:
    return cards >> CHAIN + 1 & LOW_CHAIN | (cards & LOW_CHAIN) << CHAIN - 1 & HIGH_CHAIN


def covering_cards(state: State, context: SearchContext) -> int:
    """The cards whose move uncovers a card."""
    covering, left = 0, state[0] & state[1]
    while left:
        card = left & -left
        left ^= card
        if context.depths[card.bit_length()]:
            covering |= card
    return covering


def within_reach(stock: int, waste: int, context: SearchContext) -> int:
    """The stock and waste cards that drawing can bring to the top of the waste.

    solver/stock.py says the same, but with lists and a cache, which the trainer cannot compile.
    """
    if context.draw == 1:
        return stock
    reach = place = last = 0
    for card in context.order:
        if card & stock:
            place += 1
            last = card
            if place % 3 == 0 or (place >= waste and (place - waste) % 3 == 0):
                reach |= card
    return reach | last


def draws_to(card: int, stock: int, waste: int, context: SearchContext) -> int:
    size = stock.bit_count()
    place = (stock & context.before[card.bit_length()]).bit_count() + 1
    if context.draw == 1:
        return place - waste if place >= waste else size - waste + 1 + place
    if place >= waste and ((place - waste) % 3 == 0 or place == size):
        return (place - waste + 2) // 3
    return (size - waste + 2) // 3 + 1 + (place + 2) // 3


def open_steps(state: State, covering: int, context: SearchContext) -> tuple[int, int, bool]:
    """The cards to try on a foundation; those to try on the tableau; and whether a safe card leaves no choice.

    A step that could as well be made later waits until another card needs it. To *rise* is to go to a foundation.
    """
    face_up, locked, stock, wanted, waste = state
    uncovered = uncovered_classes(face_up, face_up & ~locked)
    played, safe, returnable = foundations(wanted)
    forced = safe & wanted & face_up & uncovered
    if forced:
        return forced & -forced, 0, True

    fitting = placeable(face_up, locked, uncovered)
    reach = within_reach(stock, waste, context)
    # In draw 3, taking a card regroups the stock, which is reason enough to take it.
    movers = face_up & locked | (0 if context.draw == 1 else reach)
    needed = _needed(movers & ~fitting, wanted & face_up & ~uncovered, reach, played & ~safe, fitting)
    flat = face_up & locked & ~covering
    idle = 0 if (movers | needed) & KINGS & ~fitting else flat
    in_the_way = covering | flat & ~idle | with_twins(needed) >> 1 | KINGS | previous_in_suit(face_up | reach)
    rising = wanted & face_up & uncovered & in_the_way
    placing = (face_up & locked & ~idle | returnable & needed) & fitting
    if context.draw == 1:
        up, across = _with_safe_card_first(
            wanted & leading_to(face_up, stock), stock & needed & fitting, safe & wanted, state, context
        )
        return rising | up, placing | across, False
    return rising | reach & wanted, placing | reach & fitting & ~(safe & wanted), False


def _needed(homeless: int, covered: int, reach: int, returning: int, fitting: int) -> int:
    """The cards that are wanted on the tableau: for another to lie on, or for a run to move to from their twin."""
    needed = 0
    cards = with_twins(homeless) << 1 & ALL | with_twins(covered)
    while cards:
        needed |= cards
        hosts = with_twins(cards & (reach | returning) & ~fitting) << 1 & ALL
        cards = (hosts | next_in_suit(cards & returning) & returning) & ~needed
    return needed


def _with_safe_card_first(
    rising: int, placing: int, safe: int, state: State, context: SearchContext
) -> tuple[int, int]:
    """In draw 1, never draw past a safe card: taking it first saves coming round for it again."""
    _, _, stock, _, waste = state
    if safe & stock and rising | placing:
        nearest, beyond = _nearest_in_stock(safe & stock, stock, waste, context)
        if (rising | placing) & beyond:
            return rising & ~beyond | nearest, placing & ~beyond
    return rising, placing


def leading_to(cards: int, stock: int) -> int:
    """The unbroken runs of stock cards that come just before these cards in their suits."""
    found = 0
    while cards:
        cards = previous_in_suit(cards) & stock
        found |= cards
    return found


def hosts_for(cards: int, stock: int, fitting: int) -> int:
    """The stock cards that these cards build on, and the hosts that those need in turn."""
    found = 0
    while cards:
        cards = with_twins(cards) << 1 & stock
        found |= cards
        cards &= ~fitting
    return found


def _nearest_in_stock(cards: int, stock: int, waste: int, context: SearchContext) -> tuple[int, int]:
    """In draw 1, the first of these cards to be drawn, and the cards that come only after it."""
    nearest = passed = place = 0
    for card in context.order:
        if card & stock:
            place += 1
            if place < waste:
                passed |= card
            elif card & cards:
                return card, stock & ~context.before[card.bit_length()] & ~card | passed
            if card & cards and not nearest:
                nearest = card
    return nearest, passed & ~context.before[nearest.bit_length()] & ~nearest


def take(state: State, step: SolverStep, context: SearchContext) -> tuple[State, int, int]:
    """The state after a step; the draws that it takes; and 1 if it commits to anything, or 0 for a safe card."""
    face_up, locked, stock, wanted, waste = state
    card, draws = abs(step), 0
    if card & stock:
        draws = draws_to(card, stock, waste, context)
        waste = (stock & context.before[card.bit_length()]).bit_count()
    if step > 0:
        commits = 0 if card & foundations(wanted)[1] else 1
        wanted ^= card | next_in_suit(card)
        return (face_up & ~card, locked & ~card, stock & ~card, wanted, waste), draws, commits
    if not card & (stock | locked):
        wanted ^= card | next_in_suit(card)
    return (face_up | card, locked & ~card, stock & ~card, wanted, waste), draws, 1


def turn_up(state: State, card: int, depth: int, context: SearchContext) -> State:
    """The state once a face-down card is uncovered, with `depth` others still under it."""
    face_up, locked, stock, wanted, waste = state
    context.depths[card.bit_length()] = depth
    return face_up | card, locked ^ card if card & KINGS and not depth else locked, stock, wanted, waste


def identity(state: State, context: SearchContext) -> tuple[int, int]:
    """Equal for states that differ only in how many draws their stock cards are away."""
    _, locked, stock, wanted, waste = state
    if context.draw == 1 or waste % 3 == 0 or waste == stock.bit_count():
        waste = 0
    return locked | stock | waste << WIDTH, wanted
