"""What the coach's tests share."""

from functools import cache

from game.cards import shuffled
from game.catalogue import klondike_deals
from game.klondike.coach import play_out
from game.klondike.fair import is_fair
from game.klondike.review import Review
from game.klondike.rules import deal
from game.search import finish
from tools.bench.coach_runs import along
from tools.simple_player import moves_played


def numbered(number, draw=1, passes=None):
    return deal(shuffled(number), draw, passes)


def unfair_deals(draw, count):
    return [number for number in klondike_deals(draw, None, None)[:60] if not is_fair(draw, number)][:count]


@cache
def coach_game(number, draw):
    """The positions and moves of the coach's own game."""
    _, moves = finish(play_out(numbered(number, draw)))
    return along(numbered(number, draw), moves), moves


@cache
def casual_game(number, draw, passes=None):
    moves = moves_played(numbered(number, draw, passes), seed=number)
    return along(numbered(number, draw, passes), moves), moves


def reviewed(positions, moves):
    review = Review(positions[0], moves)
    finish(review.work())
    return review
