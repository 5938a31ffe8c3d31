"""FreeCell's lesson on the rules, and the words for its puzzles."""

from collections.abc import Sequence

from game.card_names import Signed, sign
from game.freecell import reasons
from game.freecell.definition import FREECELL
from game.freecell.hints import Purpose, hint_from
from game.freecell.rules import CELL, Position, shuffled
from game.language import tr
from game.links import Deal
from game.moves import Move
from game.practice.game_practice import Primer
from game.practice.piles import PilesPractice
from game.puzzles import Puzzle, Trap
from game.table.phrases import Named, plain

PRIMER_CARDS = {
    **{48: "AH", 49: "9S", 50: "8D", 51: "TH", 44: "QC", 45: "4S", 46: "6S", 47: "2C"},
    **{40: "5C", 41: "3H", 42: "3D", 36: "AS", 28: "KD"},
}
"""By their places in the deal: the top card of each pile, and those that the lesson uncovers."""


class FreeCellPractice(PilesPractice[Position]):
    def primer(self) -> Primer:
        rest = (card for card in shuffled(2) if card not in PRIMER_CARDS.values())
        cards = tuple(PRIMER_CARDS.get(place) or next(rest) for place in range(FREECELL.card_count))
        rules = {
            "AH>F": tr(
                "You win by building each suit on its foundation, from ace to king. "
                "Send {card:object} up: tap it, or drag it.",
                card=Signed("AH"),
            ),
            "8D>2": tr(
                "Piles build down, red on black and black on red. Put {card:object} on {host:object}.",
                card=Signed("8D"),
                host=Signed("9S"),
            ),
            "QC>C": tr("A free cell holds any one card. Put {card:object} in one.", card=Signed("QC")),
            "AS>F": tr("That uncovered {card:object}. Send it up.", card=Signed("AS")),
            "QC>5": tr(
                "Empty a cell again as soon as you can. Put {card:object} on {host:object}.",
                card=Signed("QC"),
                host=Signed("KD"),
            ),
            "9S>4": tr(
                "A run moves at once if enough cells are empty. Move {card:object} to {host:object}.",
                card=Signed("9S"),
                host=Signed("TH"),
            ),
        }
        ending = tr("One rule more: any card may fill an empty pile. Nothing is hidden, so look ahead before you move.")
        deal = Deal(FREECELL.name, cards)
        return Primer(deal, (), {move: plain(words) for move, words in rules.items()}, ending)

    def how_to_win(self, puzzle: Puzzle) -> str:
        return tr("A tempting move loses here. Find a way to win.")

    def worse_plan(self) -> str:
        return tr("The coach finds no win after that.")

    def why(self, start: Position, line: Sequence[str], named: Named) -> str:
        hint = hint_from(start, tuple(line))
        card = named(Move.parse(line[0]).card)
        match hint.purpose:
            case Purpose.DIGS | Purpose.FREES:
                return tr("Moving {card:object} helps to free {other:object}.", card=card, other=named(hint.card))
            case Purpose.MAKES_PLACE | Purpose.UNCOVERS_PLACE:
                return tr("Moving {card:object} makes a place for {other:object}.", card=card, other=named(hint.card))
            case Purpose.EMPTIES_PILE | Purpose.CLEARS_PILE:
                return tr("Moving {card:object} helps to empty its pile.", card=card)
        return tr("Moving {card:object} keeps the win.", card=card)

    def trap_avoided(self, trap: Trap, named: Named) -> str:
        if trap.because.kind in (reasons.LAST_CELL, reasons.CELL_TAKEN):
            card, other = named(Move.parse(trap.moves[-1]).card), named(trap.because.card)
            return tr("{card} would have filled a cell that {other} needed.", card=card, other=other)
        return super().trap_avoided(trap, named)

    def move_name(self, position: Position, move: str) -> str:
        card, place = Move.parse(move)
        return tr("{card} to a cell", card=sign(card)) if place == CELL else super().move_name(position, move)


PRACTICE = FreeCellPractice()
