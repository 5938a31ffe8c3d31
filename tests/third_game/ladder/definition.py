from game.cards import RANK, IllegalMove
from game.definition import Option, Rules


def lowest_first(position):
    return tuple(sorted(position, key=RANK.get))


class LadderRules(Rules):
    """Take the cards away, never a lower after a higher. A position is the cards left, and the last rank taken."""

    name = "ladder"
    title = "Ladder"
    card_count = 3
    options = (Option("floor", range(1, 14), 1, "the lowest rank that may be taken"),)

    def start(self, cards, options):
        return tuple(cards), options["floor"]

    def play(self, position, move):
        cards, rank = position
        if move not in cards or RANK[move] < rank:
            raise IllegalMove("That card is too low.")
        return tuple(card for card in cards if card != move), RANK[move]

    def is_won(self, position):
        return not position[0]

    def winnable_numbers(self, options, grade, choices):
        return range(1, 100)


LADDER = LadderRules()
