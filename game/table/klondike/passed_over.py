"""Says why a hint leaves an obvious move alone, which is the moment that teaches."""

from game.klondike import reasons
from game.klondike.hints import Hint, PassedOver
from game.language import tr
from game.moves import Move
from game.table.phrases import Named


def briefly(passed: PassedOver, hint: Hint, named: Named) -> str:
    """For the second line of the strip."""
    card = named(Move.parse(passed.move).card)
    if reason := _reason(passed, named):
        return reason
    if passed.loses:
        return tr("Leave {card:object}: playing it loses the game.", card=card)
    if hint.step is None:
        return tr("Leave {card:object} until you have seen more.", card=card)
    return tr("Leave {card:object} for now: this plan is stronger.", card=card)


def warning(passed: PassedOver, named: Named) -> str:
    """For "Why?", once the move is proved to lose or has been shown to be clearly worse."""
    card = named(Move.parse(passed.move).card)
    if passed.loses:
        return tr("Playing {card:object} now would lose the game.", card=card)
    return tr("Playing {card:object} now would make a win less likely.", card=card)


def _reason(passed: PassedOver, named: Named) -> str:
    if not (because := passed.because):
        return ""
    cards = {"card": named(Move.parse(passed.move).card), "other": named(because.card)}
    return {
        reasons.PLACE_TAKEN: tr("Leave {card:object}: {other} may need that place.", **cards),
        reasons.SPACE_TAKEN: tr("Leave {card:object}: {other} may need the empty pile.", **cards),
        reasons.COVERED: tr("Leave {card:object}: it would cover {other:object}.", **cards),
        reasons.WENT_UP: tr("Leave {card:object}: {other} may need to lie on it.", **cards),
        reasons.OUT_OF_REACH: tr("Leave {card:object}, to keep {other:object} within reach.", **cards),
    }.get(because.kind, "")
