"""Pat Hand's ideas, in words."""

from game.language import tr
from game.pat_hand import ideas
from game.table.lesson import Lesson


def lessons() -> dict[str, Lesson]:
    return {
        ideas.COUNT_THE_SUITS: Lesson(
            tr("Count the suits"),
            tr("Count each suit: the cards that the flushes leave over must make straights or full houses."),
            tr("A suit of six or seven has cards to spare. Choose the spares that fit together."),
        ),
        ideas.RAID_A_ROW: Lesson(
            tr("Raid a row"),
            tr("Take a card from a finished hand, to finish another."),
            tr("A flush can lend any card, so long as it gets one of its suit back."),
        ),
    }
