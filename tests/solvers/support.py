"""What the solver tests share."""

from functools import cache, reduce
from pathlib import Path

from game.cards import DECK, RANK, SUIT, shuffled
from game.klondike.rules import PILES, Position, deal, play
from game.klondike.solver import solve
from game.search import finish

VEGAS_AND_FREE = [(1, None), (3, None), (1, 1), (3, 3)]


def reference(kind):
    lines = Path(__file__).with_name("reference-verdicts.tsv").read_text().splitlines()
    return [line.split("\t")[1:] for line in lines if line.startswith(kind)]


def after(position, moves):
    return reduce(play, moves, position)


def along(position, moves):
    positions = [position]
    for move in moves:
        positions.append(play(positions[-1], move))
    return positions


@cache
def won_games(draw, passes, count=6):
    """The first numbered deals that are quickly won, each with its winning line."""
    games = []
    for number in range(1, 200):
        position = deal(shuffled(number), draw, passes)
        if moves := finish(solve(position, 2000)).moves:
            games.append((position, moves))
        if len(games) == count:
            return games
    raise AssertionError("too few deals were won")


def layout(*piles, stock="", waste="", heights=(0, 0, 0, 0), bury=False, **rest):
    """Piles read "face-down|face-up". With `bury`, every card not named lies under the first pile."""
    parts = [[side.split() for side in pile.rpartition("|")[::2]] for pile in piles]
    parts += [[[], []] for _ in range(PILES - len(parts))]
    named = [card for down, up in parts for card in down + up] + stock.split() + waste.split()
    others = [card for card in DECK if card not in named and RANK[card] > heights[SUIT[card]]]
    assert bury or not others, others
    assert len(named) + len(others) + sum(heights) == 52
    parts[0][0][:0] = others
    return Position(
        tuple(tuple(down + up) for down, up in parts),
        tuple(len(down) for down, _ in parts),
        tuple(stock.split()),
        tuple(waste.split()),
        heights,
        **rest,
    )
