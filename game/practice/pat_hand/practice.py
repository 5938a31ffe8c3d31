"""Pat Hand in Practice."""

from collections.abc import Sequence
from functools import reduce

from game.language import tr, tr_count
from game.links import Deal
from game.pat_hand.definition import PAT_HAND
from game.pat_hand.moves import Move
from game.pat_hand.rules import CELL_INDEX, CELLS, SIDE, Position, play, row_hands
from game.practice.game_practice import GamePractice, Primer
from game.puzzles import Puzzle
from game.table.pat_hand.speech import card_on
from game.table.phrases import Line, Named

PRIMER_GRID = "2H 6H 9H JH KH  4C 5D 6S 7C 8D  QS QD QC 3S 3C  2S 7S 9S AS TD  2D 4D 9D KD JS"


class PatHandPractice(GamePractice[Position]):
    def primer(self) -> Primer:
        rules = {
            "e1": tr(
                "You place 25 cards, one at a time, to make each row a pat hand. "
                "Five of one suit are a flush: tap the marked cell."
            ),
            "e2": tr("Five ranks in a row are a straight, in any order. Tap the marked cell."),
            "e3": tr("Three of one rank and two of another are a full house. Tap the marked cell."),
            "e4=e5": tr("With all 25 down, you can swap cards. Tap one marked card, then the other."),
        }
        grid = dict(zip(CELLS, PRIMER_GRID.split(), strict=True))
        order = sorted(CELLS, key=rules.__contains__)
        before = tuple(cell for cell in order if cell not in rules)
        deal = Deal(PAT_HAND.name, tuple(grid[cell] for cell in order))
        # Someone who cannot see the marks is told the cells.
        steps = {move: Line(words, f"{words} {', '.join(Move.parse(move).cells)}.") for move, words in rules.items()}
        ending = tr("Five pat hands: that is a win, and the fewer swaps the better. In a game, give each suit a row.")
        return Primer(deal, before, steps, ending)

    def counted_goal(self, moves: int) -> str:
        return tr_count("Five hands in {count} swap", "Five hands in {count} swaps", moves)

    def how(self, puzzle: Puzzle) -> str:
        return tr("Swap cards until every row is a flush, a straight or a full house.")

    def why(self, start: Position, line: Sequence[str], named: Named) -> str:
        won = reduce(play, line, start)
        for row, hand in enumerate(row_hands(start)):
            given = [card for card in start.row(row) if card and card not in won.row(row)]
            taken = [card for card in won.row(row) if card and card not in start.row(row)]
            if hand and len(given) == 1:
                return tr(
                    "Row {number} can spare {card:object}, because {other} takes its place.",
                    number=row + 1,
                    card=named(given[0]),
                    other=named(taken[0]),
                )
        cell, other_cell = Move.parse(line[-1]).cells
        return tr(
            "{card} completes row {number}, and {other} completes row {other_number}.",
            card=named(card_on(won, cell)),
            number=CELL_INDEX[cell] // SIDE + 1,
            other=named(card_on(won, other_cell)),
            other_number=CELL_INDEX[other_cell] // SIDE + 1,
        )


PRACTICE = PatHandPractice()
