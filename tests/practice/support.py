"""What the tests of Practice's screens share."""

from game import puzzles
from game.klondike.stock import within_reach
from game.player.practice.attempt_log import PUZZLE, SOLVED
from game.ui.events import StorageChanged
from game.ui.geometry import Viewport
from tests.scenes.harness import Player, targets_of

PHONE = Viewport(390, 844, 0.25)


def practising(*steps, **options):
    player = Player(viewport=PHONE, **options)
    player.activate("practice", *steps)
    return player


def opened(puzzle, **options):
    return Player(f"?puzzle={getattr(puzzle, 'id', puzzle)}", viewport=PHONE, **options)


def card_moves(moves):
    return [move for move in moves if move != "draw"]


def make(player, moves):
    """An ending finishes by itself before its last moves."""
    for move in moves:
        if player.host.phase != "won":
            player.activate(*targets_of(move))


def solve(player):
    make(player, card_moves(player.scene.puzzle.solution))
    assert "Solved!" in player.words


def miss(player):
    player.activate("hint")


def outcomes(player):
    return [(entry[PUZZLE], entry[SOLVED] == "1") for entry in player.profile.attempts.log]


def first_of(name, goal=puzzles.Goal.FEWEST, is_wanted=lambda puzzle: True):
    ids = (entry.id for entry in puzzles.entries(name).values() if entry.goal is goal and puzzles.can_be_set(entry.id))
    return next(filter(is_wanted, map(puzzles.find, ids)))


def rating(player, game="pat-hand"):
    return player.profile.progress.rating(game).values[-1]


def tell_of_storage(player):
    """As a browser tells a tab of what another has written."""
    player.send(*map(StorageChanged, list(player.storage)))


def out_of_reach(position):
    return [card for card in position.stock if card not in within_reach(position)]
