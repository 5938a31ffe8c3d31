"""The shipped puzzles. tools/puzzles mines them, and docs/practice.md describes the files.

A puzzle's id is its kind and its line number, so a file grows only at its end. The site fetches the files when
Practice opens: nothing here reads them sooner.
"""

import re
from datetime import date
from functools import cache, reduce
from typing import Any, NamedTuple

from game.cards import InputError, quoted
from game.games import GAMES
from game.language import tr
from game.links import Deal, numbered
from game.resources import ASSETS

FOLDER = ASSETS / "practice"
LEVELS = range(1, 9)
"""Model-graded, from the easiest."""
LESSON_LENGTH = 4

# The day's puzzles are the same for everyone only as long as these two never change.
DAILY_LINES = 1500
_DAILY_LEVELS = ((1, 2), (3, 4, 5), (6, 7, 8))


class Kind(NamedTuple):
    game: str
    mode: str


KINDS = {"k1": Kind("klondike", "draw-1"), "k3": Kind("klondike", "draw-3"), "ph": Kind("pat-hand", "pat-hand")}


class Entry(NamedTuple):
    id: str
    level: int
    idea: str


class Puzzle(NamedTuple):
    id: str
    deal: Deal
    level: int
    idea: str
    before: tuple[str, ...]
    """The moves from the deal to the puzzle, draws included."""
    moves: int
    """The fewest that reach the goal, not counting free ones."""
    solution: tuple[str, ...]

    @property
    def kind(self) -> str:
        return self.id.partition("-")[0]

    @property
    def link(self) -> str:
        return f"?puzzle={self.id}"

    def position(self) -> Any:
        """Where the player begins."""
        return reduce(GAMES[self.deal.game].play, self.before, self.deal.start())


@cache
def shelf(kind: str) -> tuple[Entry, ...]:
    """Every puzzle of a kind, in the order of their ids."""
    fields = (line.split(" ", 3) for line in _lines(kind))
    return tuple(Entry(f"{kind}-{number}", int(level), idea) for number, (_, level, idea, _) in enumerate(fields, 1))


def find(id: str) -> Puzzle:
    """Raises InputError."""
    kind, _, number = id.lower().partition("-")
    if kind not in KINDS or not re.fullmatch(r"[1-9][0-9]{0,8}", number):
        raise InputError(tr("{text} is not the name of a puzzle; those look like k1-25", text=quoted(id)))
    if int(number) > len(_lines(kind)):
        raise InputError(tr("there is no puzzle {text} in this version of the game", text=quoted(id)))
    deal_number, level, idea, before_text, solution_text = _lines(kind)[int(number) - 1].split(" ")
    game = GAMES[KINDS[kind].game]
    deal = numbered(game.name, int(deal_number), **game.dailies[KINDS[kind].mode])
    start = deal.start()
    before = game.puzzle_rules.read_shorthand(start, before_text)
    solution = game.puzzle_rules.read_shorthand(reduce(game.play, before, start), solution_text)
    moves = sum(not game.puzzle_rules.is_free(move) for move in solution)
    return Puzzle(f"{kind}-{number}", deal, int(level), idea, before, moves, solution)


def of_the_day(day: date) -> tuple[str, ...]:
    """Three ids, from easy to hard. The kinds take turns to be the easy one."""
    rounds, turn = divmod(day.toordinal(), len(KINDS))
    ids = []
    for place, levels in enumerate(_DAILY_LEVELS):
        kind = tuple(KINDS)[(turn + place) % len(KINDS)]
        choices = [entry.id for entry in shelf(kind)[:DAILY_LINES] if entry.level in levels]
        ids.append(choices[rounds % len(choices)])
    return tuple(ids)


def of_lesson(idea: str) -> tuple[str, ...]:
    """A worked example, then three puzzles of rising level: the miner puts them first among those of their idea."""
    for kind, (game, _) in KINDS.items():
        if idea in GAMES[game].puzzle_rules.lessons and (
            ids := [entry.id for entry in shelf(kind) if entry.idea == idea]
        ):
            return tuple(ids[:LESSON_LENGTH])
    raise KeyError(idea)


@cache
def in_lessons(kind: str) -> frozenset[str]:
    return frozenset(id for idea in GAMES[KINDS[kind].game].puzzle_rules.lessons for id in of_lesson(idea))


@cache
def _lines(kind: str) -> list[str]:
    return (FOLDER / f"{kind}.txt").read_text().splitlines()
