"""Seeded positions to check the solvers on."""

from functools import reduce
from itertools import accumulate
from random import Random

from game.cards import DECK, MAX_DEAL, RANK, SUIT, shuffled
from game.klondike.rules import DRAW, PILES, Position, builds_on, can_draw, deal, is_won, legal_moves, play
from game.moves import Move
from game.pat_hand import rules as pat_hand
from game.pat_hand.solver import solve as solve_pat_hand
from game.search import finish

MODES = ((1, None), (3, None), (1, 1), (3, 3), (1, 2), (3, 1), (3, 2))
"""Cards drawn, and the limit on passes."""


def small_position(rng: Random, draw: int, passes: int | None) -> Position:
    """An ending with about 20 cards left, in few enough piles that many such endings are lost."""
    middle = rng.randint(7, 10)
    heights = tuple(middle + rng.randint(-2, 1) for _ in range(4))
    cards = [card for card in DECK if RANK[card] > heights[SUIT[card]]]
    rng.shuffle(cards)
    in_stock = rng.randint(0, len(cards) * 2 // 3)
    stock, rest = cards[:in_stock], cards[in_stock:]
    piles: list[list[str]] = [[] for _ in range(PILES)]
    in_use = rng.randint(2, PILES)
    # With no space for a king, few cards can come back, which keeps an exhaustive search small.
    filled = rng.choice((in_use, PILES))
    for index, card in enumerate(rest):
        piles[index if index < filled else rng.randrange(in_use)].append(card)
    hidden = tuple(max(len(pile) - 1, 0) for pile in piles)
    position = Position(tuple(map(tuple, piles)), hidden, tuple(stock), (), heights, draw, passes)
    return wander(rng, position, rng.randint(0, 12))


def open_ending(rng: Random, draw: int, passes: int | None) -> Position:
    """A game with no card face down, up to 24 cards in the stock and the waste, and the rest in runs."""
    middle = rng.randint(3, 9)
    heights = tuple(middle + rng.randint(-1, 1) for _ in range(4))
    cards = [card for card in DECK if RANK[card] > heights[SUIT[card]]]
    rng.shuffle(cards)
    piles: list[list[str]] = []
    stock = []
    for card in sorted(cards, key=RANK.__getitem__, reverse=True):
        hosts = [pile for pile in piles if builds_on(card, pile[-1])]
        if hosts and rng.randrange(6):
            rng.choice(hosts).append(card)
        elif len(piles) < PILES and (RANK[card] == 13 or not rng.randrange(4)):
            piles.append([card])
        else:
            stock.append(card)
    if len(stock) > 24:
        return open_ending(rng, draw, passes)
    rng.shuffle(stock)
    tableau = (*map(tuple, piles), *[()] * (PILES - len(piles)))
    position = Position(tableau, (0,) * PILES, tuple(stock), (), heights, draw, passes)
    return reduce(play, [DRAW] * rng.randint(0, len(stock) // draw), position)


def wander(rng: Random, position: Position, moves: int) -> Position:
    """Play any legal moves, however foolish."""
    for _ in range(moves):
        if choices := list(legal_moves(position)):
            position = play(position, rng.choice(choices))
    return position


def casual_game(rng: Random, draw: int, passes: int | None) -> list[Position]:
    """A random deal, played by someone who makes only the obvious moves, until they see none."""
    start = deal(shuffled(rng.randint(1, MAX_DEAL)), draw, passes)
    return list(accumulate(obvious_moves(start, rng), play, initial=start))


def obvious_moves(position: Position, rng: Random) -> list[str]:
    moves: list[str] = []
    idle = 0
    while not is_won(position):
        obvious = [move for move in legal_moves(position) if _is_obvious(position, move)]
        idle = 0 if obvious else idle + 1
        if not obvious and (not can_draw(position) or idle > 2 * len(position.stock + position.waste)):
            return moves[: len(moves) - (idle - 1) // 2]
        moves.append(rng.choice(obvious) if obvious else DRAW)
        position = play(position, moves[-1])
    return moves


def _is_obvious(position: Position, move: str) -> bool:
    card = Move.parse(move).card
    if Move.parse(move).goes_up or position.waste[-1:] == (card,):
        return True
    return any(
        pile and pile[hidden] == card and (hidden or RANK[card] < 13)
        for pile, hidden in zip(position.piles, position.hidden, strict=True)
    )


def scrambled_win(rng: Random, swaps: int) -> pat_hand.Position:
    """A Pat Hand grid that is at most this many swaps from a win."""
    while True:
        cards = shuffled(rng.randint(1, MAX_DEAL))
        if placements := finish(solve_pat_hand(cards)).moves:
            mix = ["=".join(rng.sample(pat_hand.CELLS, 2)) for _ in range(swaps)]
            return reduce(pat_hand.play, [*placements, *mix], pat_hand.deal(cards))
