"""Pat Hand's rules page."""

from game.language import tr
from game.table.article import Article
from game.table.pat_hand.pictures import EXAMPLES, meaning
from game.table.pat_hand.speech import hand_name


def fill_rules(article: Article) -> None:
    article.heading(tr("The game"))
    article.paragraph(
        tr(
            "Twenty-five cards come one at a time. Put each on any empty cell. You win when each of the five rows, "
            "in any order, is a pat hand:"
        )
    )
    for hand, cards in EXAMPLES.items():
        article.example(hand_name(hand), meaning(hand), cards)
    article.paragraph(
        tr("The ace is high or low, but straights do not wrap round. Pairs and four of a kind are not pat.")
    )
    article.paragraph(tr("Once all 25 are down, swap cards: choose one and then another, or drag one onto another."))
    article.heading(tr("Par, target and stars"))
    article.paragraph(tr("Par judges your swapping. It is the fewest swaps that win from the grid as you filled it."))
    article.paragraph(
        tr(
            "The target judges your placing too. It is the same for everyone: the swaps that the coach needs after "
            "placing the cards itself, without looking at those still to come."
        )
    )
    article.paragraph(tr("There are three stars: a win; a win in par; and a win within the target."))
    article.note(tr("Pat Hand comes from Games magazine, February 1983, by way of Brucifer's SiMPLE program."))
