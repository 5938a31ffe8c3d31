"""Klondike in Practice."""

from collections.abc import Callable, Sequence

from game.card_names import Signed
from game.cards import shuffled
from game.klondike.definition import KLONDIKE
from game.klondike.reasons import KEPT_UP, OUT_OF_REACH
from game.klondike.rules import DRAW, Position
from game.language import tr, tr_count
from game.links import Deal
from game.moves import Move
from game.practice.game_practice import Primer
from game.practice.klondike.open_table import OpenTableView
from game.practice.klondike.why import why_it_works
from game.practice.piles import PilesPractice
from game.puzzles import Goal, Puzzle, Trap
from game.table.areas import Areas
from game.table.context import Context
from game.table.klondike.hints import KlondikeHints
from game.table.phrases import Named, plain, sentences

PRIMER_CARDS = {0: "9S", 7: "8D", 13: "AH", 18: "TH", 22: "KC", 25: "5C", 27: "3D", 28: "2H"}
"""By their places in the deal: the seven that lie face up, and the first of the stock."""


class OpenStockHints(KlondikeHints):
    is_stock_open = True


class KlondikePractice(PilesPractice[Position]):
    def primer(self) -> Primer:
        rest = (card for card in shuffled(2) if card not in PRIMER_CARDS.values())
        deal = Deal(KLONDIKE.name, tuple(PRIMER_CARDS.get(place) or next(rest) for place in range(KLONDIKE.card_count)))
        rules = {
            "AH>F": tr(
                "You win by building each suit on its foundation, from ace to king. "
                "Send {card:object} up: tap it, or drag it.",
                card=Signed("AH"),
            ),
            "8D>1": tr(
                "Piles build down, red on black and black on red. "
                "Put {card:object} on {host:object}, to uncover the card beneath.",
                card=Signed("8D"),
                host=Signed("9S"),
            ),
            "9S>4": tr(
                "A card takes those on it along. Move {card:object} to {host:object}.",
                card=Signed("9S"),
                host=Signed("TH"),
            ),
            "KC>1": tr("Only a king fills an empty pile. Move {card:object} there.", card=Signed("KC")),
            DRAW: tr("The rest of the cards are in the stock. Tap it to draw one."),
            "2H>F": tr("The card that you drew can be played too. Send {card:object} up.", card=Signed("2H")),
        }
        ending = tr(
            "Those are all the rules. When the stock runs out, tap it to go through it again. "
            "Uncover every face-down card, and the win is near."
        )
        return Primer(deal, (), {move: plain(words) for move, words in rules.items()}, ending)

    def counted_goal(self, moves: int) -> str:
        return tr_count("Uncover a card in {count} move", "Uncover a card in {count} moves", moves)

    def how(self, puzzle: Puzzle) -> str:
        if puzzle.deal.draw > 1:
            return tr("Any face-down card will do. Take a card from the stock, and the packets after it shift.")
        return tr("Any face-down card will do. You need not draw: play straight from the stock.")

    def how_to_win(self, puzzle: Puzzle) -> str:
        has_face_down = any(puzzle.position().hidden)
        return sentences(super().how_to_win(puzzle), tr("Face-down cards show in grey.") if has_face_down else "")

    def trap_avoided(self, trap: Trap, named: Named) -> str:
        card, other = named(Move.parse(trap.moves[-1]).card), named(trap.because.card)
        if trap.because.kind == OUT_OF_REACH:
            return tr("Playing {card:object} first would have put {other:object} out of reach.", card=card, other=other)
        if trap.because.kind == KEPT_UP:
            return tr("{card} would have buried {other:object}, which had to come back down.", card=card, other=other)
        return super().trap_avoided(trap, named)

    def why(self, start: Position, line: Sequence[str], named: Named) -> str:
        return why_it_works(start, line, named)

    def view(self, context: Context, areas: Callable[[], Areas], puzzle: Puzzle) -> OpenTableView:
        return OpenTableView(context, areas, puzzle.position(), shows_hidden=puzzle.goal is Goal.WIN)

    def hints(self, context: Context, deal: Deal) -> KlondikeHints:
        return OpenStockHints(context, deal)


PRACTICE = KlondikePractice()
