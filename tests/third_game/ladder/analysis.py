from game.ladder.definition import lowest_first

from game.analysis import Analysis
from game.cards import RANK
from game.search import Solution, Verdict


class LadderAnalysis(Analysis):
    def solve(self, position, max_states, short=False):
        yield
        cards, rank = position
        if any(RANK[card] < rank for card in cards):
            return Solution(Verdict.UNWINNABLE)
        return Solution(Verdict.WINNABLE, lowest_first(cards))


ANALYSIS = LadderAnalysis()
