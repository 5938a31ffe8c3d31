"""Proves and grades FreeCell's deals, for tools/catalogue.py."""

from bisect import bisect

from game import catalogue
from game.freecell import rules
from game.freecell.definition import DAILY_DEALS
from game.freecell.solver import decide, weights
from game.freecell.solver.model import Model
from game.search import Verdict, finish
from tools.freecell.casual_player import trouble

MAX_STATES = 10_000
"""The solver's limit for one deal. A hint may search much further, so it can always find a catalogue deal's win."""
GAMES = 12
COUNTS = {4: DAILY_DEALS, 3: 900, 2: 900, 1: 450}
"""How many winnable deals ship, by the number of cells. With few cells they take much longer to find."""
MOST_TROUBLE = {4: (6.5, 13.5), 3: (12.5, 19), 2: (17.5, 21), 1: (19.5, 22)}
"""By the number of cells: a deal is easy if its `trouble` is below the first figure, and medium if below the second.

The figures put about a third of the deals in each grade.
"""


def mark(cells: int, number: int) -> str:
    position = rules.deal(rules.shuffled(number), cells)
    if finish(decide(position, MAX_STATES)) is not Verdict.WINNABLE:
        return catalogue.UNPROVED_MARK
    grade = bisect(MOST_TROUBLE[cells], trouble(Model(position, weights.shipped()), GAMES, number))
    return catalogue.GRADE_MARKS[catalogue.GRADES[grade]]
