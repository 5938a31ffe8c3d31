"""A plan and its reason, in words. `named` writes a card: in full to be heard, or as a sign to be seen."""

from game.card_names import Spoken
from game.klondike.hints import Reason
from game.klondike.rules import Position
from game.language import tr, tr_count
from game.table.wording import sentences


def plan_in_words(position: Position, reason: Reason, named: type[Spoken]) -> str:
    return sentences(_first_move(position, reason, named), purpose(reason, named))


def _first_move(position: Position, reason: Reason, named: type[Spoken]) -> str:
    if reason.card is None:
        return tr("Draw from the stock.") if position.stock else tr("Turn the waste over.")
    card = named(reason.card)
    # After some draws, it may be a card of the tableau that moves first.
    is_drawn = reason.drawn and reason.card in position.stock + position.waste
    if reason.host and is_drawn:
        return tr("Draw to {card:object} and put it on {host:object}.", card=card, host=named(reason.host))
    if reason.host:
        return tr("Put {card:object} on {host:object}.", card=card, host=named(reason.host))
    if reason.to_foundation and is_drawn:
        return tr("Draw to {card:object} and send it to its foundation.", card=card)
    if reason.to_foundation:
        return tr("Send {card:object} to its foundation.", card=card)
    if is_drawn:
        return tr("Draw to {card:object} and put it in an empty pile.", card=card)
    return tr("Move {card:object} to an empty pile.", card=card)


def purpose(reason: Reason, named: type[Spoken]) -> str:
    length = tr_count("In all it takes {count} step.", "In all it takes {count} steps.", reason.card_moves)
    return sentences(_gain(reason, named), length if reason.card_moves > 3 else "")


def _gain(reason: Reason, named: type[Spoken]) -> str:
    if reason.wins:
        return tr("That leads to the win.")
    if reason.freed is None:
        if not reason.cards_up:
            return ""
        if reason.card_moves == 1:
            return tr("That is one card nearer the win.")
        return tr_count("The plan sends {count} card up.", "The plan sends {count} cards up.", reason.cards_up)
    freed = named(reason.freed)
    if reason.pile is None:
        return tr("That empties a pile.") if reason.card_moves == 1 else tr("The plan empties a pile.")
    if reason.card_moves == 1:
        if reason.last_hidden:
            return tr("That turns the last face-down card.")
        if reason.longest:
            return tr("That turns a card in the longest pile.")
        return tr("That turns the last hidden card of its pile.") if reason.last_in_pile else tr("That turns a card.")
    if reason.card_moves == 2 and reason.was_stuck:
        if reason.longest:
            return tr("That frees {card:object} and turns a card in the longest pile.", card=freed)
        return tr("That frees {card:object} and turns the card beneath.", card=freed)
    if reason.longest:
        return tr("The plan goes on to move {card:object}, which turns a card in the longest pile.", card=freed)
    return tr("The plan goes on to move {card:object}, which turns the card beneath.", card=freed)
