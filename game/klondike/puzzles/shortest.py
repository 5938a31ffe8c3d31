"""The fewest card moves that uncover a card. Draws are free, and no other legal move is left out.

The solver's states forget which twin a card lies on, since hopping across is free there. Here it is a move.
"""

from collections.abc import Hashable, Iterable
from itertools import pairwise

from game.klondike.coach.steps import previous_in_suit
from game.klondike.rules import PILES, Position, play
from game.klondike.solver.bits import ALL, BIT, CARD, KINGS, NEXT, ONE_TWIN, TWIN, each, with_twins
from game.klondike.solver.model import Model
from game.klondike.stock import with_draws
from game.moves import to_foundation, to_pile
from game.search import Search, Verdict

UP, SPACE = 0, -1
BitMove = tuple[int, int]
"""A card's bit; then its host's, or UP, or SPACE."""
Arrangement = tuple[int, int, int, int, int, int, int]
"""How the cards lie: the top card of each pile; its lowest face-up card; the cards that lie on the first of two
twins, and on the second; then the stock, the wanted cards and the cursor, as the solver has them."""

_ARRANGEMENTS_PER_SLICE = 25
_MAX_ARRANGEMENTS = 20_000


class MoveGraph:
    """Every way that the cards can lie until the next one turns."""

    def __init__(self, position: Position) -> None:
        model = Model(position)
        self._position, self._stock = position, model.stock
        self.covering = bare = lowest = on_first = on_second = 0
        """The cards whose move turns a card."""
        for pile, hidden in zip(position.piles, position.hidden, strict=True):
            if run := [BIT[card] for card in pile[hidden:]]:
                bare, lowest = bare | run[-1], lowest | run[0]
                self.covering |= run[0] if hidden else 0
                on_first |= sum(card for host, card in pairwise(run) if host & ONE_TWIN)
                on_second |= sum(card for host, card in pairwise(run) if not host & ONE_TWIN)
        self.start: Arrangement = (bare, lowest, on_first, on_second, *model.start[2:])

    def moves(self, arrangement: Arrangement, among: int = ALL) -> list[BitMove]:
        """Every legal move of these cards. One empty pile is as good as another."""
        bare, lowest, on_first, on_second, stock, wanted, cursor = arrangement
        reach = self._stock.reach(stock, cursor)[0]
        movable = (lowest | on_first | on_second | reach | previous_in_suit(wanted)) & among
        moves = [(card, UP) for card in each(wanted & (bare | reach) & among)]
        for card in each(movable & with_twins(bare) >> 1):
            moves += [(card, host) for host in each(with_twins(card) << 1 & bare)]
        if lowest.bit_count() < PILES:
            moves += [(king, SPACE) for king in each(movable & KINGS)]
        return moves

    def turning_moves(self, arrangement: Arrangement) -> list[BitMove]:
        bare, lowest, _, _, _, wanted, _ = arrangement
        free = wanted & bare | with_twins(bare) >> 1 | (KINGS if lowest.bit_count() < PILES else 0)
        return self.moves(arrangement, self.covering) if free & self.covering else []

    def after(self, arrangement: Arrangement, move: BitMove) -> Arrangement:
        """For a legal move that turns no card."""
        bare, lowest, on_first, on_second, stock, wanted, cursor = arrangement
        card, host = move
        if card & stock:
            cursor = self._stock.cursor_after(card, stock, cursor, self._stock.reach(stock, cursor)[1])
            stock, bare = stock ^ card, bare | card
        elif card & lowest:
            lowest ^= card
        elif card & on_first:
            on_first, bare = on_first ^ card, bare | with_twins(card) << 1 & ONE_TWIN
        elif card & on_second:
            on_second, bare = on_second ^ card, bare | with_twins(card) << 1 >> TWIN << TWIN
        else:
            wanted, bare = wanted ^ (card | NEXT[card]), bare | card

        if host == UP:
            wanted, bare = wanted ^ (card | NEXT[card]), bare ^ card
        elif host == SPACE:
            lowest |= card
        elif host & ONE_TWIN:
            on_first, bare = on_first | card, bare ^ host
        else:
            on_second, bare = on_second | card, bare ^ host
        return bare, lowest, on_first, on_second, stock, wanted, cursor

    def key(self, arrangement: Arrangement) -> Hashable:
        """Equal for arrangements that differ only in how many draws their stock cards are away."""
        return arrangement[:6], self._stock.reach(arrangement[4], arrangement[6])[2]

    def to_moves(self, line: Iterable[BitMove]) -> tuple[str, ...]:
        """A line in public notation, draws included, played through the real rules."""
        position, moves = self._position, list[str]()
        for card, host in line:
            tops = [BIT[pile[-1]] if pile else SPACE for pile in position.piles]
            card_move = to_foundation(CARD[card]) if host == UP else to_pile(CARD[card], tops.index(host))
            for move in with_draws(position, [card_move]):
                position = play(position, move)
                moves.append(move)
        return tuple(moves)


def can_uncover(position: Position) -> Search[Verdict]:
    """Whether any number of moves uncovers a card. WINNABLE stands for yes."""
    graph = MoveGraph(position)
    queue, met = [graph.start], {graph.key(graph.start)}
    for count, arrangement in enumerate(queue):
        if graph.turning_moves(arrangement):
            return Verdict.WINNABLE
        if len(queue) > _MAX_ARRANGEMENTS:
            return Verdict.UNKNOWN
        if count % _ARRANGEMENTS_PER_SLICE == 0:
            yield
        for move in graph.moves(arrangement):
            after = graph.after(arrangement, move)
            if (key := graph.key(after)) not in met:
                met.add(key)
                queue.append(after)
    return Verdict.UNWINNABLE


def shortest_way(position: Position, most: int) -> Search[tuple[str, ...] | None]:
    """A line that turns a card in the fewest card moves, or None if `most` of them are too few."""
    graph = MoveGraph(position)
    queue: list[tuple[Arrangement, tuple[BitMove, ...]]] = [(graph.start, ())] if most > 0 and graph.covering else []
    if queue and (last := graph.turning_moves(graph.start)):
        return graph.to_moves(last[:1])
    met = {graph.key(graph.start)}
    for count, (arrangement, line) in enumerate(queue):
        if len(line) + 2 > most:
            break
        if count % _ARRANGEMENTS_PER_SLICE == 0:
            yield
        for move in graph.moves(arrangement):
            after = graph.after(arrangement, move)
            if last := graph.turning_moves(after):
                return graph.to_moves((*line, move, last[0]))
            if len(line) + 3 <= most and (key := graph.key(after)) not in met:
                met.add(key)
                queue.append((after, (*line, move)))
    return None
