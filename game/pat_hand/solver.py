"""Exact answers for Pat Hand: whether 25 cards can win, and in how few swaps."""

from collections.abc import Sequence

from game.cards import Card
from game.pat_hand.hands import HandIndex, each_hand, list_hands, members
from game.pat_hand.moves import swap
from game.pat_hand.par import nearest_win
from game.pat_hand.rules import CARDS, CELLS, SIDE, Position, deal, is_won, play, row_hands
from game.pat_hand.swaps import next_swap, trips_of
from game.search import Search, Solution, Verdict

_MAX_DEAD_ENDS = 100_000


def solve(cards: Sequence[Card]) -> Search[Solution]:
    """The verdict on a deal, with 25 placements that win it without a swap."""
    cards = cards[:CARDS]
    index = HandIndex((yield from list_hands(cards)), CARDS)
    yield from index.build()
    hands = yield from _split(index, (1 << CARDS) - 1, index.everything, set())
    if hands is None:
        return Solution(Verdict.UNWINNABLE)
    order = [card for hand in sorted(hands, key=lambda hand: hand & -hand) for card in members(hand)]
    yield
    return _replayed(deal(cards), [CELLS[order.index(card)] for card in range(CARDS)])


def count_splits(cards: Sequence[Card], cap: int) -> Search[int]:
    """How many ways there are to split a deal into five pat hands, or `cap` if there are more."""
    index = HandIndex((yield from list_hands(cards[:CARDS])), CARDS)
    yield from index.build()
    return (yield from _count(index, (1 << CARDS) - 1, index.everything, cap, {}))


def misfit(cards: Sequence[Card]) -> Card | None:
    """A card that belongs to no pat hand among these, which is reason enough for a loss."""
    cards = cards[:CARDS]
    unused = (1 << len(cards)) - 1
    for hand in each_hand(cards):
        unused &= ~hand
    return cards[next(members(unused))] if unused else None


def shortest_swaps(position: Position) -> Search[Solution]:
    """A shortest line of swaps that wins from a full grid. Its length is par."""
    if position.undealt:
        raise ValueError("par needs a full grid")
    goals = yield from nearest_win([card for row in range(SIDE) for card in position.row(row)])
    if goals is None:
        return Solution(Verdict.UNWINNABLE)
    moves: list[str] = []
    reached = position
    while trips_of(goals):
        first, second = next_swap(goals, [row for row, hand in enumerate(row_hands(reached)) if not hand])
        goals[first], goals[second] = goals[second], goals[first]
        moves.append(swap(CELLS[first], CELLS[second]))
        reached = play(reached, moves[-1])
        yield
    return _replayed(position, moves)


def _split(index: HandIndex, cards: int, available: int, dead_ends: set[int]) -> Search[list[int] | None]:
    """Pat hands that use each of these cards once."""
    if not cards:
        return []
    yield
    if not available or cards in dead_ends:
        return None
    for number in members(index.of_scarcest_card(cards, available)):
        hand = index.hands[number]
        rest = yield from _split(index, cards ^ hand, index.apart_from(hand, available), dead_ends)
        if rest is not None:
            return [hand, *rest]
    if len(dead_ends) < _MAX_DEAD_ENDS:
        dead_ends.add(cards)
    return None


def _count(index: HandIndex, cards: int, available: int, cap: int, known: dict[int, int]) -> Search[int]:
    if cards.bit_count() == SIDE or not available:
        return available.bit_count()
    if cards not in known:
        yield
        total = 0
        for number in members(index.of_scarcest_card(cards, available)):
            hand = index.hands[number]
            total += yield from _count(index, cards ^ hand, index.apart_from(hand, available), cap, known)
            if total >= cap:
                break
        known[cards] = min(total, cap)
    return known[cards]


def _replayed(position: Position, moves: list[str]) -> Solution:
    for move in moves:
        position = play(position, move)
    if not is_won(position):
        raise AssertionError("the solver's line does not win")
    return Solution(Verdict.WINNABLE, tuple(moves))
