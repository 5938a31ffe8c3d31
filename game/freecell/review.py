"""What there is to learn from a game of FreeCell: the move that lost it, if one did. There is no luck to tell apart."""

from game.analysis import Analysis, Findings, SecondChance, Slip, Study
from game.freecell.lines import until_committed
from game.freecell.reasons import IDEA_OF_MISTAKE
from game.freecell.rules import Position
from game.history import History
from game.piles.rules import is_won
from game.search import Search, Verdict


class Review(Study):
    def __init__(self, analysis: Analysis[Position], history: History[Position]) -> None:
        self._analysis = analysis
        self._history = history.copy()
        self.turning_point: SecondChance | None = None
        """None until the work is done."""
        self.winning_line: tuple[str, ...] = ()
        """From the last position that could be won."""

    def work(self, until_split: bool = False) -> Search[None]:
        if until_split or self.turning_point:
            return
        found = yield from self._analysis.second_chance(self._history)
        if found.verdict is Verdict.WINNABLE:
            self.winning_line = (yield from self._analysis.verdict(self._history.positions[found.moves_kept])).moves
        self.turning_point = found

    @property
    def slip(self) -> Slip | None:
        """The move that is proved to have lost the game."""
        found = self.turning_point
        if not (found and found.is_proved_last):
            return None
        moves, index = self._history.moves, found.moves_kept
        better = until_committed(self._history.positions[index], self.winning_line) or self.winning_line
        idea = IDEA_OF_MISTAKE[found.because.kind] if found.because else ""
        return Slip(moves[:index], moves[index], better, idea, because=found.because)

    def findings(self) -> Findings:
        slip = self.slip
        return Findings(1, {slip.idea: 1.0} if slip.idea else {}, [slip]) if slip else Findings(0, {}, [])

    def summary(self) -> dict[str, object]:
        """It has the fields of Klondike's. A chance is 1 or 0 here, or None where the solver could not tell."""
        assert self.turning_point
        start = {Verdict.WINNABLE: 1, Verdict.UNWINNABLE: 0}.get(self.turning_point.verdict)
        end = int(is_won(self._history.position))
        chances = {"start": start, "luck": 0, "given_away": None if start is None else start - end, "end": end}
        return chances | {"moments": [self._moment(self.turning_point)] if start and not end else []}

    def _moment(self, found: SecondChance) -> dict[str, object]:
        """The move that lost the game; or else the last place at which a win is known."""
        count, because = self._history.cursor, found.because
        return {
            "move": min(found.moves_kept + 1, count),
            "kind": "mistake" if found.is_proved_last else "missed-way" if found.moves_kept == count else "unclear",
            "fatal": found.is_proved_last,
            "better": self.winning_line,
            "idea": because and IDEA_OF_MISTAKE[because.kind],
            "because": because and {"kind": because.kind, "card": because.card},
            "risk": False,
        }
