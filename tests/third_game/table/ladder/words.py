from game.ladder.definition import LADDER

from game.language import Translated
from game.table.words import Words


class LadderWords(Words):
    game = LADDER
    blurb = Translated("Lowest first.")
    showcase = ("AS", "2S", "3S")

    def report(self, before, move, after):
        return f"Took {move}."

    def fill_rules(self, article):
        article.paragraph("Take the cards away, the lowest first.")


WORDS = LadderWords()
