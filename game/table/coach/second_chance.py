"""Second chance, in words. It takes a lost game back to the last position that could be won."""

from typing import Any

from game.analysis import SecondChance
from game.language import tr
from game.search import Verdict
from game.table.hints import Advice, Hints
from game.table.phrases import Named, line, plain, sentences


def outlook(found: SecondChance) -> str:
    """Whether there is a second chance to be had."""
    if found.verdict is Verdict.WINNABLE:
        return tr("You could still have won at move {number}.", number=found.moves_kept + 1)
    if found.verdict is Verdict.UNWINNABLE:
        return tr("It is not your fault: nobody could have won this deal.")
    return tr("The coach found no way to win this deal, even from the start.")


def what_went_wrong(hints: Hints[Any], position: Any, move: str, found: SecondChance) -> Advice:
    """For the strip, once the game is back at the position where the move was made."""
    because = found.because

    def briefly(named: Named) -> str:
        reason = hints.reason(position, move, because, named) if because else ""
        return sentences(hints.describe(position, move, named), reason or result(found))

    def in_full(named: Named) -> str:
        reason = hints.full_reason(position, move, because, named) if because else ""
        return sentences(hints.describe(position, move, named), reason, result(found))

    go_on = tr("The cards are back as they were before that move. Try another, or press Hint.")
    return Advice(plain(tr("You can still win. Try another move.")), line(briefly), notes=[line(in_full), plain(go_on)])


def result(found: SecondChance) -> str:
    return tr("After that, no win was left.") if found.is_proved_last else tr("After that, the coach found no win.")
