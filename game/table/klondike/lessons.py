"""Klondike's ideas in words, in the order of its course."""

from game.klondike import ideas
from game.language import tr
from game.table.lesson import Lesson


def lessons() -> dict[str, Lesson]:
    return {
        ideas.PURPOSE: Lesson(
            tr("Move with a purpose"),
            tr("Make a move because it helps to uncover a card, not because it is there."),
            tr("Pick a card that covers a face-down one, and work backwards from it."),
        ),
        ideas.LOOK_FIRST: Lesson(
            tr("Look first"),
            tr("Look through the stock before you decide: it may hold the card that you need."),
            tr("A card that you leave there will come round again. One that you play may block a pile."),
        ),
        ideas.LADDER: Lesson(
            tr("Build a ladder"),
            tr("Build down from the stock to make a home for the card that is in the way."),
            tr("Ask what that card could lie on, then what that one could lie on, until you reach the table."),
        ),
        ideas.DEEPEST_PILE: Lesson(
            tr("Dig the deepest pile"),
            tr("Given a choice, uncover a card where most lie hidden."),
            tr("A deep pile is the likeliest to hide a card that you need, and takes the longest to clear."),
        ),
        ideas.REGROUP: Lesson(
            tr("Regroup the stock"),
            tr("In draw 3, each card taken regroups those behind it, so take or leave one to reach another."),
            tr("Only every third card can be reached. Take one from earlier in the stock, and the later ones shift."),
        ),
        ideas.SEND_IT_UP: Lesson(
            tr("Send it up"),
            tr("Clear a card out of the way by building its foundation up to it."),
            tr("When a low card is in the way, look for the cards below it in its suit."),
        ),
        ideas.RIGHT_KING: Lesson(
            tr("The right king"),
            tr("An empty pile takes only one king, so give it to the one that frees most."),
            tr("Empty a pile when a king is waiting. Then look at what it uncovers, and at the queens it can take."),
        ),
        ideas.SPLIT_A_RUN: Lesson(
            tr("Split a run"),
            tr("Move part of a run to another pile, to reach the card that you need."),
            tr("Each card has a twin of the same rank and colour. What lies on one can move to the other."),
        ),
        ideas.TAKE_BACK: Lesson(
            tr("Take a card back"),
            tr("Bring a card down from its foundation, so that another can lie on it."),
            tr("When the game seems stuck, look at the top of each foundation before you give up."),
        ),
    }
