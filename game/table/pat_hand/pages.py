"""Pat Hand's rules page."""

from game.language import tr
from game.table.article import Article
from game.table.pat_hand.pictures import EXAMPLES, meaning
from game.table.pat_hand.speech import hand_name


def fill_rules(form: Article) -> None:
    form.heading(tr("The game"))
    form.paragraph(
        tr(
            "Twenty-five cards come one at a time. Put each on any empty cell. You win when each of the five rows, "
            "in any order, is a pat hand:"
        )
    )
    for hand, cards in EXAMPLES.items():
        form.example(hand_name(hand), meaning(hand), cards)
    form.paragraph(tr("The ace is high or low, but straights do not wrap round. Pairs and four of a kind are not pat."))
    form.paragraph(tr("Once all 25 are down, swap cards: choose one and then another, or drag one onto another."))
    form.heading(tr("Par, target and stars"))
    form.paragraph(tr("Par judges your swapping. It is the fewest swaps that win from the grid as you filled it."))
    form.paragraph(
        tr(
            "The target judges your placing too. It is the same for everyone: the swaps that the coach needs after "
            "placing the cards itself, without looking at those still to come."
        )
    )
    form.paragraph(tr("There are three stars: a win; a win in par; and a win within the target."))
    form.note(tr("Pat Hand comes from Games magazine, February 1983, by way of Brucifer's SiMPLE program."))
