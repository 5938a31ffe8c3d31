"""What FreeCell adds to the review of a game on piles."""

from game.card_names import sign
from game.freecell.rules import CELL, Position
from game.language import tr
from game.moves import Move
from game.review.piles import PilesReview


class FreeCellReview(PilesReview[Position]):
    def notation(self, index: int) -> str:
        card, place = Move.parse(self.moves[index])
        return tr("{card} to a cell", card=sign(card)) if place == CELL else super().notation(index)


REVIEW = FreeCellReview
