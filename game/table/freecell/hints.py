"""FreeCell's hints, and the reasons for its mistakes, in words."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from game.analysis import Because
from game.freecell import reasons
from game.freecell.analysis import ANALYSIS, PLAIN_LOSS_STATES
from game.freecell.autoplay import safe_move
from game.freecell.hints import Hint, Purpose, hint_from
from game.freecell.rules import CELL, Position, play
from game.language import tr
from game.moves import Move
from game.piles.rules import pile_of
from game.search import Search, Verdict
from game.table.hints import Advice
from game.table.phrases import Line, Named, line, sentences
from game.table.piles.hints import PilesHints


class FreeCellHints(PilesHints[Position]):
    _last_asked: tuple[Position, tuple[str, ...]] | None = None
    """The position of the latest hint, and the winning line from it."""

    def advise(self, position: Position) -> Search[Advice]:
        verdict, moves = yield from ANALYSIS.verdict(position)
        if verdict is not Verdict.WINNABLE:
            return (yield from super().advise(position))
        self._last_asked = position, moves
        return self.advice_for(position, moves)

    def advice_for(self, position: Position, plan: tuple[str, ...], done: int = 0) -> Advice:
        hint = _hint_with_plain_purpose(position, plan)
        why = line(partial(_purpose, hint))
        return Advice(
            what=line(partial(self.instruction, position, plan)),
            why=why,
            step=plan[:1],
            plan=hint.plan,
            goal=hint.card or None,
            aim=why,
            steps=self.steps_in_words(position, hint.plan),
            idea=hint.idea,
        )

    def warning(self, advice: Advice) -> Search[Line | None]:
        """The most tempting move here that is proved to lose."""
        if not (advice.plan and self._last_asked):
            return None
        position, moves = self._last_asked
        for move, because in (yield from reasons.traps(position, moves, PLAIN_LOSS_STATES)):
            return line(partial(self._trap_in_words, position, move, because))
        return None

    def instruction(self, position: Position, plan: Sequence[str], named: Named) -> str:
        card, place = Move.parse(plan[0])
        if place == CELL:
            return tr("Put {card:object} in a free cell.", card=named(card))
        return super().instruction(position, plan, named)

    def purpose(self, position: Position, plan: Sequence[str], done: int, named: Named) -> str:
        return _purpose(_hint_with_plain_purpose(position, tuple(plan)), named)

    def steps_in_words(self, position: Position, plan: Sequence[str]) -> list[Line]:
        """Safe cards that go up on the way are left out."""
        return [
            line(partial(self.instruction, before, plan[index:]))
            for index, before in enumerate(accumulate(plan[:-1], play, initial=position))
            if index in (0, len(plan) - 1) or plan[index] != safe_move(before)
        ]

    # Mistakes.

    def describe(self, position: Position, move: str, named: Named) -> str:
        card, place = Move.parse(move)
        if place == CELL:
            return tr("You put {card:object} in a free cell.", card=named(card))
        return super().describe(position, move, named)

    def reason(self, position: Position, move: str, because: Because, named: Named) -> str:
        card = named(because.card)
        harms = {
            reasons.LAST_CELL: tr("That filled the last free cell, and {card} needed it in order to move.", card=card),
            reasons.CELL_TAKEN: tr("That left too few free cells for {card:object} to move.", card=card),
            reasons.BURIED: tr("That buried {card:object}, which had to move.", card=card),
            reasons.PLACE_HELD: tr("{card} needed to lie on it.", card=card),
        }
        return harms.get(because.kind) or super().reason(position, move, because, named)

    def _trap_in_words(self, position: Position, move: str, because: Because, named: Named) -> str:
        card, needy = named(Move.parse(move).card), named(because.card)
        if Move.parse(move).to == CELL:
            loses = tr("Putting {card:object} in a free cell now would lose the game.", card=card)
        elif Move.parse(move).goes_up:
            loses = tr("Sending {card:object} up now would lose the game.", card=card)
        else:
            pile = Move.parse(move).to
            loses = tr("Moving {card:object} to pile {number} now would lose the game.", card=card, number=pile)
        return sentences(loses, tr("It would get in the way of {card:object}.", card=needy))


def _hint_with_plain_purpose(position: Position, plan: tuple[str, ...]) -> Hint:
    """Filling one empty pile to make another sounds pointless, so such a move is explained by the card it uncovers."""
    hint, move = hint_from(position, plan), Move.parse(plan[0])
    if hint.purpose is Purpose.CLEARS_PILE and move.pile is not None and not position.piles[move.pile]:
        source = pile_of(position, move.card)
        assert source is not None
        pile = position.piles[source]
        return Hint(hint.plan, Purpose.UNCOVERS, pile[pile.index(move.card) - 1])
    return hint


def _purpose(hint: Hint, named: Named) -> str:
    card = named(hint.card or Move.parse(hint.plan[0]).card)
    return {
        Purpose.SAFE: tr("It is safe: no card can need it."),
        Purpose.GOES_UP: tr("You can win without it on the table."),
        Purpose.DIGS: tr("That helps to free {card:object}.", card=card),
        Purpose.EMPTIES_PILE: tr("That makes an empty pile."),
        Purpose.CLEARS_PILE: tr("That helps to empty its pile."),
        Purpose.MAKES_PLACE: tr("That makes a place for {card:object}.", card=card),
        Purpose.UNCOVERS_PLACE: tr("That uncovers a place for {card:object}.", card=card),
        Purpose.FREES: tr("It frees {card:object}.", card=card),
        Purpose.FREES_CELL: tr("That empties a free cell."),
        Purpose.UNCOVERS: tr("That uncovers {card:object}.", card=card),
    }[hint.purpose]


HINTS = FreeCellHints
