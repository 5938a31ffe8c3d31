"""The review of a game that is played on piles."""

from typing import TypeVar

from game.card_names import sign
from game.language import tr
from game.moves import Move
from game.piles.rules import PilePosition
from game.review.game_review import GameReview
from game.table.piles.hints import host_of

P = TypeVar("P", bound=PilePosition)


class PilesReview(GameReview[P]):
    def notation(self, index: int) -> str:
        move, host = Move.parse(self.moves[index]), host_of(self.positions[index], self.moves[index])
        if host:
            return tr("{card} on {host}", card=sign(move.card), host=sign(host))
        return tr("{card} up", card=sign(move.card)) if move.goes_up else tr("{card} across", card=sign(move.card))
