"""Pat Hand in Practice."""

from collections.abc import Callable, Sequence

from game.language import tr, tr_count
from game.links import Deal
from game.pat_hand import ideas
from game.pat_hand.definition import PAT_HAND
from game.pat_hand.rules import CELLS, Position
from game.player.practice.attempt import Exercise
from game.practice.game_practice import Cue, GamePractice, Primer
from game.table.areas import Areas
from game.table.context import Context
from game.table.lesson import Lesson
from game.table.pat_hand.lessons import lessons
from game.table.pat_hand.view import PatHandView

PRIMER_GRID = "2H 6H 9H JH KH  4C 5D 6S 7C 8D  QS QD QC 3S 3C  2S 7S 9S AS TD  2D 4D 9D KD JS"


class PatHandPractice(GamePractice[Position]):
    def lessons(self) -> dict[str, Lesson]:
        return lessons()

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
        exercise = Exercise("", Deal(PAT_HAND.name, tuple(grid[cell] for cell in order)), before, tuple(rules), 0)
        cues = [Cue((move,), words, f"{words} {move.replace('=', ', ')}.") for move, words in rules.items()]
        ending = tr("Five pat hands: that is a win, and the fewer swaps the better. In a game, give each suit a row.")
        return Primer(exercise, cues, ending)

    def view(self, context: Context, areas: Callable[[], Areas], start: Position, is_primer: bool) -> PatHandView:
        # Only the usual layout has a place for the next card.
        return PatHandView(context, lambda: areas().changed(is_compact=not is_primer))

    def goal(self, exercise: Exercise) -> str:
        return tr_count("Five hands in {count} swap.", "Five hands in {count} swaps.", exercise.most)

    def how(self, exercise: Exercise) -> str:
        return tr("Swap two cards at a time, until every row is a flush, a straight or a full house.")

    def miss(self, exercise: Exercise) -> str:
        return tr("Your swaps are used up, and not every row is pat.")

    def idea_of(self, start: Position, line: Sequence[str]) -> str | None:
        return ideas.idea_of(start, line)

    def means(self, move: str, cued: str) -> bool:
        return set(move.split("=")) == set(cued.split("="))


PRACTICE = PatHandPractice()
