"""Klondike in Practice."""

from collections.abc import Callable, Sequence

from game.card_names import Signed
from game.cards import shuffled
from game.klondike import ideas
from game.klondike.definition import KLONDIKE
from game.klondike.rules import DRAW, Position
from game.klondike.stock import with_draws
from game.language import tr, tr_count
from game.links import Deal
from game.player.practice.attempt import Exercise
from game.practice.game_practice import Cue, GamePractice, Primer
from game.practice.klondike.open_stock import OpenStockView
from game.table.areas import Areas
from game.table.context import Context
from game.table.klondike.hints import KlondikeHints
from game.table.klondike.lessons import lessons
from game.table.klondike.view import KlondikeView
from game.table.lesson import Lesson
from game.table.phrases import sentences

PRIMER_CARDS = {0: "9S", 7: "8D", 13: "AH", 18: "TH", 22: "KC", 25: "5C", 27: "3D", 28: "2H"}
"""By their places in the deal: the seven that lie face up, and the first of the stock."""


class OpenStockHints(KlondikeHints):
    is_stock_open = True


class KlondikePractice(GamePractice[Position]):
    def lessons(self) -> dict[str, Lesson]:
        return lessons()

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
                "Put {card:object} on {host:object}, and the card beneath turns up.",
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
            "Turn every face-down card, and the win is near."
        )
        cues = [Cue((move,), words) for move, words in rules.items()]
        return Primer(Exercise("", deal, (), tuple(rules), 0), cues, ending)

    def view(self, context: Context, areas: Callable[[], Areas], start: Position, is_primer: bool) -> KlondikeView:
        return KlondikeView(context, areas) if is_primer else OpenStockView(context, areas, start)

    def goal(self, exercise: Exercise) -> str:
        if exercise.most:
            return tr_count("Turn a card in {count} move.", "Turn a card in {count} moves.", exercise.most)
        if exercise.played == DRAW:
            return tr("You drew here. Find better.")
        if exercise.played:
            return tr("You played {card:object} here. Find better.", card=Signed(exercise.played[:2]))
        return tr("You stopped here. Find a way on.")

    def how(self, exercise: Exercise) -> str:
        if exercise.most:
            regrouping = tr("Taking a stock card regroups those behind it.") * (exercise.deal.draw > 1)
            return sentences(tr("Free any face-down card. Drawing costs no move."), regrouping)
        return tr("Play on until you make progress. Any plan about as good as the coach's passes.")

    def miss(self, exercise: Exercise) -> str:
        if exercise.most:
            return tr("Your moves are used up, and no card has turned.")
        return tr("That plan leaves a smaller chance than the coach's.")

    def hints(self, context: Context, deal: Deal) -> KlondikeHints:
        return OpenStockHints(context, deal)

    def idea_of(self, start: Position, line: Sequence[str]) -> str | None:
        return ideas.idea_of(ideas.summary_of(start, line))

    def means(self, move: str, cued: str) -> bool:
        return move[:2] == cued[:2]

    def with_free_moves(self, position: Position, moves: Sequence[str]) -> Sequence[str]:
        return with_draws(position, moves)


PRACTICE = KlondikePractice()
