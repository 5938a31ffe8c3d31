"""Positions for FreeCell's tests, and a search that knows only the rules."""

from functools import reduce
from heapq import heappop, heappush

from game.freecell import rules
from game.freecell.autoplay import send_safe_cards_up, tap_move
from game.freecell.definition import FREECELL
from game.freecell.rules import Position
from game.freecell.solver import weights
from game.freecell.solver.model import Model
from game.piles.rules import is_won, pile_tops

DEAL = "?game=freecell&deal=1"
LOSING_MOVES = "6H>C 6C>C 8C>C 6S>C"
"""From that deal. The last of them loses it."""


def dealt(number, cells=4):
    return rules.deal(rules.shuffled(number), cells)


def position(piles, cells="- - - -", foundations=(0, 0, 0, 0)):
    """Piles as text, bottom card first. "-" is an empty cell."""
    padded = [*piles, *[""] * (rules.PILES - len(piles))]
    held = tuple(None if card == "-" else card for card in cells.split())
    return Position(tuple(tuple(pile.split()) for pile in padded), held, foundations)


def after(start, moves):
    return reduce(rules.play, moves.split() if isinstance(moves, str) else moves, start)


def tapped_at_random(start, taps, rng):
    """A game of careless taps, with safe cards sent up: its moves."""
    now, moves = send_safe_cards_up(start)
    for _ in range(taps):
        if choices := [move for card in (*pile_tops(now), *rules.held_cards(now)) if (move := tap_move(now, card))]:
            move = rng.choice(choices)
            now, safe = send_safe_cards_up(rules.play(now, move))
            moves += [move, *safe]
    return moves


def tapping_line(start):
    """The moves of a win by single taps, up to the point at which Finish is offered. Safe cards are left out."""
    waiting, met = [(0, (), start)], {start}
    while True:
        _, moves, now = heappop(waiting)
        if is_won(now) or FREECELL.finishing_moves(now):
            return moves
        cards = (*(card for pile in now.piles for card in pile), *rules.held_cards(now))
        for move in filter(None, (tap_move(now, card) for card in cards if rules.run_from(now, card))):
            child = send_safe_cards_up(rules.play(now, move))[0]
            if child not in met:
                met.add(child)
                model = Model(child, weights.shipped())
                heappush(waiting, (model.estimate(model.start) + 100 * len(moves), (*moves, move), child))


def can_be_won(start, most=20_000):
    """By trying every move of a single card, with no shortcut. None if there are too many positions."""
    waiting, met = [start], set()
    while waiting and len(met) < most:
        now = waiting.pop()
        if is_won(now):
            return True
        for move in sorted(rules.legal_moves(now), key=lambda move: move.endswith("F")):
            if len(rules.run_from(now, move[:2])) == 1:
                child = rules.play(now, move)
                key = frozenset(child.piles), frozenset(child.cells)
                if key not in met:
                    met.add(key)
                    waiting.append(child)
    return None if waiting else False
