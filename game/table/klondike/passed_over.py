"""Says why a hint leaves an obvious move alone, which is the moment that teaches."""

from game.klondike import reasons
from game.klondike.hints import PassedOver
from game.klondike.rules import Position, moves_of
from game.language import tr
from game.moves import Move
from game.table.phrases import Named
from game.table.piles.hints import host_of


def briefly(passed: PassedOver, position: Position, named: Named, is_looking: bool) -> str:
    """For the second line of the strip. `is_looking` says that the hint is only to see more of the stock."""
    card = named(Move.parse(passed.move).card)
    if reason := _reason(passed, position, named):
        return reason
    if passed.loses:
        return tr("Leave {card:object}: playing it loses the game.", card=card)
    if is_looking:
        return tr("Leave {card:object} until you have seen more.", card=card)
    return tr("Leave {card:object} for now: this plan is stronger.", card=card)


def warning(passed: PassedOver, named: Named) -> str:
    """For "Why?", once the move is proved to lose or has been shown to be clearly worse."""
    card = named(Move.parse(passed.move).card)
    if passed.loses:
        return tr("Playing {card:object} now would lose the game.", card=card)
    return tr("Playing {card:object} now would make a win less likely.", card=card)


def _reason(passed: PassedOver, position: Position, named: Named) -> str:
    if not (because := passed.because):
        return ""
    cards = {"card": named(Move.parse(passed.move).card), "other": named(because.card)}
    if because.kind == reasons.PLACE_TAKEN and (host := host_of(position, passed.move)):
        rival_move = Move(because.card, Move.parse(passed.move).to)
        if str(rival_move) in moves_of(position, because.card):
            return tr("Wait: {card} and {other} both fit {host:object}.", host=named(host), **cards)
        return tr("Leave {card:object}: {other} may need {host:object}.", host=named(host), **cards)
    return {
        reasons.SPACE_TAKEN: tr("Leave {card:object}: {other} may need the space.", **cards),
        reasons.COVERED: tr("Leave {card:object}: it would cover {other:object}.", **cards),
        reasons.WENT_UP: tr("Leave {card:object}: {other} may need it.", **cards),
        reasons.OUT_OF_REACH: tr("Leave {card:object}, to keep {other:object} within reach.", **cards),
    }.get(because.kind, "")
