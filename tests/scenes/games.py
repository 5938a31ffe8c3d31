"""Real games that once showed a fault of the coach's screens."""

from pathlib import Path

from tests.scenes.harness import Player

_ROWS = [line.split("\t") for line in Path(__file__).with_name("lost-games.tsv").read_text().splitlines()[1:]]
MOVES = {int(deal): moves.split() for _, deal, moves in _ROWS}
"""By deal number. All are of draw 3."""


def after(number, moves=None, **options):
    """A player who has made these moves, or all those of the game, without a picture of each."""
    player = Player(f"?game=klondike&draw=3&deal={number}", **options)
    *first, last = MOVES[number] if moves is None else moves
    for move in first:
        player.session.play([move])
    player.scene.play(last)
    player.send()
    return player
