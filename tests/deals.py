"""Deals and positions that several tests play."""

from functools import cache

from game.cards import DECK, RANKS, SUITS
from game.klondike import rules
from game.klondike.autoplay import tap_move
from game.klondike.solver import solve
from game.links import parse_link
from game.pat_hand import rules as pat_hand
from game.pat_hand.analysis import ANALYSIS
from game.search import Verdict, finish

DRAW_1 = "?game=klondike&draw=1&deal=617"
DRAW_3 = "?game=klondike&draw=3&deal=617"
PAT_HAND = "?game=pat-hand&deal=617"


@cache
def winning_line(link):
    deal = parse_link(link).deal
    if deal.game == "pat-hand":
        solution = finish(ANALYSIS.win_to_show(pat_hand.deal(deal.cards)))
    else:
        solution = finish(solve(rules.deal(deal.cards, deal.draw, deal.passes)))
    assert solution.verdict == Verdict.WINNABLE
    return solution.moves


def tapping_line(link):
    """A win in Klondike by single taps alone, each of which sends a card to its best place."""
    paths, visited = [(parse_link(link).deal.start(), ())], set()
    while True:
        at, moves = paths.pop()
        if rules.is_won(at):
            return moves
        runs = [at.face_up(pile) for pile in range(rules.PILES) if at.piles[pile]]
        cards = dict.fromkeys([*(run[-1] for run in runs), *at.waste[-1:], *(run[0] for run in runs)])
        taps = [move for card in cards if (move := tap_move(at, card))]
        useful = [move for move in taps if move.endswith("F") or move[:2] in (*at.waste, *(run[0] for run in runs))]
        draws = ["draw"] if at.stock or at.waste else []
        for move in reversed(useful + draws):
            after = rules.play(at, move)
            if (state := (frozenset(after.piles), after.stock, after.waste)) not in visited:
                visited.add(state)
                paths.append((after, (*moves, move)))


def klondike_link(tops, stock="", draw=1, under=None, passes=None):
    """A deal with these seven cards face up, this start to its stock, and `under` a top card another."""
    tops, stock, under = tops.split(), stock.split(), under or {}
    spare = [card for card in DECK if card not in (*tops, *stock, *under.values())]
    cards = []
    for row in range(7):
        for pile in range(row, 7):
            beneath = under.get(tops[pile]) if row == pile - 1 else None
            cards.append(tops[pile] if row == pile else beneath or spare.pop(0))
    limit = f"&passes={passes}" if passes else ""
    return f"?game=klondike&draw={draw}&cards={','.join(cards + stock + spare)}{limit}"


RUNS = klondike_link("KD QS JH 9C 9S AH 5D", stock="TC 4S 2H")
# Only the ace of spades can ever move: every other card within reach, in the stock too, is black.
DEAD_END = klondike_link(
    "2C 4C 6C 8C TC QC AS",
    stock="AC AD 3C AH 2D 3S 2H 3D 4S 3H 4D 5S 4H 5D 6S 5H 6D 7S 6H 7D 8S 7H 8D 9S",
    draw=3,
    under={"AS": "QS"},
)
# Each suit in turn, so that it is won with the 25th card.
PAT_AS_DEALT = "?game=pat-hand&cards=" + ",".join(
    [rank + suit for suit in SUITS for rank in "2468T"] + [rank + "C" for rank in "3579J"]
)
PAT_MISFIT = "?game=pat-hand&cards=" + ",".join([rank + suit for suit in "CDH" for rank in RANKS[1:9]] + ["JS"])


def position(piles=(), stock="", waste="", foundations=(0, 0, 0, 0), **rest):
    """Piles are written bottom first, with a bar after the face-down cards: "2C 3D | KS QH"."""
    piles = [*piles, *[""] * (7 - len(piles))]
    return rules.Position(
        tuple(tuple(pile.replace("|", " ").split()) for pile in piles),
        tuple(len(pile.rpartition("|")[0].split()) for pile in piles),
        tuple(stock.split()),
        tuple(waste.split()),
        foundations,
        **rest,
    )


def all_cards(position):
    if isinstance(position, pat_hand.Position):
        return sorted([*filter(None, position.grid), *position.undealt])
    up = [card for suit in range(4) for card in rules.foundation_cards(position, suit)]
    return sorted([*(card for pile in position.piles for card in pile), *position.stock, *position.waste, *up])
