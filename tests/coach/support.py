"""What the coach's tests share."""

import csv
from functools import cache
from pathlib import Path

from game.cards import shuffled
from game.catalogue import klondike_deals
from game.history import History, Step
from game.klondike.coach import play_out
from game.klondike.fair import is_fair
from game.klondike.review import Review
from game.klondike.rules import deal, play
from game.search import finish
from tools.bench.coach.runs import along
from tools.simple_player import moves_played


def read_games(name):
    """The moves of each game in a file, by cards drawn and deal."""
    with Path(__file__).with_name(name).open() as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {(int(row["draw"]), int(row["deal"])): tuple(row["moves"].split()) for row in rows}


CASES = read_games("reported-games.tsv")
"""Games in which the coach once said something wrong."""


def history_of(start, moves):
    history = History(start, play)
    for move in moves:
        history.play(Step(move, 0))
    return history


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
