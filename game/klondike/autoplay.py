"""Moves that the game makes for the player: auto-play, auto-finish and tap to move."""

from collections.abc import Collection

from game.cards import RANK, SUIT, Card
from game.klondike.rules import (
    DRAW,
    PILES,
    Position,
    can_turn_over,
    fits_foundation,
    is_on_foundation,
    is_won,
    moves_of,
    pile_of,
    play,
)
from game.klondike.solver.bits import BIT, NEXT, each, safe_rank
from game.klondike.solver.model import Model
from game.klondike.solver.win import first_win, with_turnovers_left
from game.moves import Move, to_foundation, to_pile
from game.piles.rules import lowest_ready, pile_tops, send_all_up
from game.search import finish

_MAX_FINISH_STATES = 400
_MAX_PARKING_STATES = 1000


def safe_move(position: Position, leave: Collection[Card] = ()) -> str | None:
    """A move to a foundation that cannot cost the game."""
    cards = sorted([*pile_tops(position), *position.waste[-1:]], key=RANK.__getitem__)
    ready = (to_foundation(card) for card in cards if fits_foundation(position, card) and card not in leave)
    return next((move for move in ready if is_safe(position, move)), None)


def is_safe(position: Position, move: str) -> bool:
    """Whether a legal move sends up a card that no win can need anywhere else."""
    parts = Move.parse(move)
    if not parts.goes_up or RANK[parts.card] > safe_rank(position.foundations, SUIT[parts.card]):
        return False
    # In draw 3, taking a card from the waste regroups those behind it on the next pass.
    regroups = position.draw > 1 and bool(position.stock) and can_turn_over(position)
    return not (regroups and position.waste[-1:] == (parts.card,))


def sweep_moves(position: Position) -> tuple[str, ...]:
    """Every card that can go up without a draw, safe or not, until none can. The lowest goes first."""
    return send_all_up(position, play, loose=lambda reached: reached.waste[-1:])


def finishing_moves(position: Position) -> tuple[str, ...] | None:
    """A win, once no card is face down and draws and foundation moves are enough for one.

    Turning the waste over costs points, so the line parks cards on the tableau where that saves a turn.
    """
    if any(position.hidden) or is_won(position):
        return None
    plan = _Finish(position).stock_order()
    if plan is None:
        return None
    plain, turnovers = _send_up(position, plan)
    for fewer in range(turnovers):
        parked = finish(first_win(with_turnovers_left(position, fewer), _MAX_PARKING_STATES, take_backs=False))
        if parked.moves:
            return parked.moves
    return plain


def tap_move(position: Position, card: Card) -> str | None:
    """Where a tapped card goes: its foundation, or else the next pile to the right that takes it."""
    moves = moves_of(position, card)
    if to_foundation(card) in moves:
        return to_foundation(card)
    home = pile_of(position, card)
    if home is not None and RANK[card] == 13 and position.piles[home][0] == card:
        return None
    if RANK[card] == 1 and is_on_foundation(position, card):
        return None
    start = 0 if home is None else home + 1
    rightwards = (to_pile(card, (start + offset) % PILES) for offset in range(PILES))
    return next((move for move in rightwards if move in moves), None)


def _send_up(start: Position, plan: list[int]) -> tuple[tuple[str, ...], int]:
    """The draws and foundation moves that follow a stock order, and how often they turn the waste over."""
    position, moves = start, []
    while not is_won(position):
        if card := lowest_ready(position, pile_tops(position)):
            move = to_foundation(card)
        elif position.waste and BIT[position.waste[-1]] == plan[-1]:
            move = to_foundation(position.waste[-1])
            plan.pop()
        else:
            move = DRAW
        moves.append(move)
        position = play(position, move)
    return tuple(moves), position.turnovers - start.turnovers


class _Finish:
    """Finds an order for the stock cards to go up in. In draw 3 the first on offer may be wrong."""

    def __init__(self, position: Position) -> None:
        model = Model(position)
        self._stock = model.stock
        self._start = model.start
        self._covers = {
            BIT[card]: sum(BIT[cover] for cover in pile[index + 1 :])
            for pile in position.piles
            for index, card in enumerate(pile)
        }
        self._tried: dict[int, int] = {}

    def stock_order(self) -> list[int] | None:
        """The stock's cards, the last to go up first."""
        tableau, _, stock, wanted, cursor = self._start
        return self._search(tableau, stock, wanted, cursor)

    def _search(self, tableau: int, stock: int, wanted: int, cursor: int) -> list[int] | None:
        while ready := [card for card in each(wanted & tableau) if not self._covers[card] & tableau]:
            for card in ready:
                tableau ^= card
                wanted ^= card | NEXT[card]
        if not stock:
            return None if tableau else []
        in_reach, this_pass, options = self._stock.reach(stock, cursor)
        tried = self._tried.get(wanted, 0)
        if not options & ~tried or len(self._tried) > _MAX_FINISH_STATES:
            return None
        self._tried[wanted] = tried | options
        cards = sorted(each(in_reach & wanted), key=lambda card: self._stock.draws_to(card, stock, cursor))
        # In draw 1 no card is regrouped, so the nearest is always right.
        for card in cards[:1] if self._stock.draw == 1 else cards:
            moved = self._stock.cursor_after(card, stock, cursor, this_pass)
            order = self._search(tableau, stock ^ card, wanted ^ card | NEXT[card], moved)
            if order is not None:
                return [*order, card]
        return None
