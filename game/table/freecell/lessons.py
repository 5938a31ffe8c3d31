"""FreeCell's ideas, in words."""

from game.freecell import ideas
from game.language import tr
from game.table.lesson import Lesson


def lessons() -> dict[str, Lesson]:
    return {
        ideas.FREE_THE_ACES: Lesson(
            tr("Free the aces"),
            tr("Dig for the aces and twos first: every card that goes up leaves more room."),
            tr("Count the cards on each ace, and see where they can go before you move the first."),
        ),
        ideas.KEEP_CELLS_EMPTY: Lesson(
            tr("Keep cells empty"),
            tr("Put a card in a free cell only when you can see how it will come out."),
            tr("Each empty cell lets one more card move at once. With none, you may soon have no move at all."),
        ),
        ideas.EMPTY_A_PILE: Lesson(
            tr("Make an empty pile"),
            tr("An empty pile is worth more than a cell: it takes a whole run, and doubles how many cards can move."),
            tr("Look for the shortest pile. Once it is empty, fill it only for a good reason."),
        ),
        ideas.BUILD_WITH_CARE: Lesson(
            tr("Build with care"),
            tr("Before you put a card on a pile, look at what it will cover and whose place it takes."),
            tr("Each card has a twin of the same rank and colour. Give the place to the one that frees more."),
        ),
        ideas.HOLD_BACK: Lesson(
            tr("Hold a card back"),
            tr("A card that goes up never comes back, so keep it while another may need to lie on it."),
            tr("Before you send a card up, look for the two cards that could lie on it."),
        ),
    }
