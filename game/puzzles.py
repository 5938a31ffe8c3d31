"""The shipped puzzles. tools/puzzles mines them, and docs/practice.md describes the files.

Each mode of a game has one set of puzzles, in one file. A puzzle's id is its set's name and its line number, so a file
grows only at its end. The site fetches the files when Practice opens, and nothing here reads them sooner.
"""

import re
from datetime import date
from enum import StrEnum
from functools import cache, reduce
from typing import Any, NamedTuple

from game.analysis import Because
from game.cards import InputError, quoted
from game.games import GAMES
from game.language import tr
from game.links import Deal, numbered
from game.resources import ASSETS

FOLDER = ASSETS / "practice"
LEVELS = range(1, 9)
"""From the easiest. A model of a fallible player gives each puzzle its level."""

# Changing these would change the puzzles of past days.
_LEAST_CHOICES_FOR_A_DAILY = 40
"""A goal with fewer puzzles than this at some difficulty would soon repeat them, so it gets no turn there."""
_DAILY_LEVELS = ((1, 2), (3, 4, 5), (6, 7, 8))
PUZZLES_A_DAY = len(_DAILY_LEVELS)
_NUMBER = re.compile(r"[1-9][0-9]{0,8}")


class Goal(StrEnum):
    FEWEST = "fewest"
    """Reach the game's own goal, such as uncovering a card, in the fewest moves."""
    CHOOSE = "choose"
    """Pick the best of two or three moves."""
    WIN = "win"
    """Win the game, in any number of moves."""
    IMPROVE = "improve"
    """In a mistake of the player's own, find a plan that is about as good as the coach's."""


class PuzzleSet(NamedTuple):
    game: str
    mode: str


class Entry(NamedTuple):
    """What is known of a puzzle without replaying its moves."""

    id: str
    level: int
    idea: str
    goal: Goal


class Trap(NamedTuple):
    """A natural move that is wrong."""

    moves: tuple[str, ...]
    """The move, after any free moves that lead to it."""
    because: Because


class Puzzle(NamedTuple):
    id: str
    deal: Deal
    goal: Goal
    before: tuple[str, ...]
    """The moves from the deal to the puzzle."""
    solution: tuple[str, ...]
    moves: int = 0
    """How many moves a right answer takes, not counting free ones. It is 0 where any number will do."""
    idea: str = ""
    level: int = 0
    follow_up: tuple[str, ...] = ()
    """For CHOOSE, the moves that the right one leads to."""
    traps: tuple[Trap, ...] = ()
    """For CHOOSE, the other moves on offer. For WIN, the obvious move that loses."""
    is_retired: bool = False
    played: str = ""
    """In a mistake of the player's own, the move that they made."""

    @property
    def link(self) -> str:
        return f"?puzzle={self.id}"

    def position(self) -> Any:
        """Where the player begins."""
        return reduce(GAMES[self.deal.game].play, self.before, self.deal.start())


def sets() -> dict[str, PuzzleSet]:
    return {name: PuzzleSet(game.name, mode) for game in GAMES.values() for name, mode in game.puzzle_sets.items()}


def set_of(identity: str) -> str:
    return identity.partition("-")[0]


@cache
def entries(name: str) -> dict[str, Entry]:
    """Every puzzle of a set, retired or not, in the order of their ids."""
    found = (_entry_of(f"{name}-{number}", line) for number, line in enumerate(_lines(name), 1))
    return {entry.id: entry for entry in found}


def level_of(identity: str) -> int | None:
    """None for an id that is not one of this release's puzzles."""
    name, _, number = identity.partition("-")
    if not any(name in game.puzzle_sets for game in GAMES.values()):
        return None
    if not _NUMBER.fullmatch(number) or int(number) > len(_lines(name)):
        return None
    return _level_in(_lines(name)[int(number) - 1])


def can_be_set(identity: str) -> bool:
    """False for a retired puzzle, and for one that only another release has."""
    return level_of(identity) is not None and identity not in retired()


@cache
def retired() -> dict[str, date]:
    """The puzzles that are no longer set, each with the first day on which it could not be a puzzle of the day."""
    return {identity: date.fromisoformat(day) for identity, day, _ in map(str.split, _lines("retired"))}


def find(identity: str) -> Puzzle:
    """Raises InputError."""
    name, _, number = identity.lower().partition("-")
    if name not in sets() or not _NUMBER.fullmatch(number):
        raise InputError(tr("{text} is not the name of a puzzle; those look like k1-25", text=quoted(identity)))
    if int(number) > len(_lines(name)):
        raise InputError(tr("there is no puzzle {text} in this version of the game", text=quoted(identity)))
    identity = f"{name}-{number}"
    return read_line(identity, _lines(name)[int(number) - 1])._replace(is_retired=identity in retired())


def read_line(identity: str, line: str) -> Puzzle:
    """The puzzle that a line of its set's file describes."""
    deal_number, level, idea, before_text, line_text, *rest = line.split(" ")
    game_name, mode = sets()[set_of(identity)]
    game = GAMES[game_name]
    rules, goal = game.puzzle_rules, Goal(_goal_in(line))
    deal = numbered(game.name, int(deal_number), **game.dailies[mode])
    before = rules.read_shorthand(deal.start(), before_text)
    start = reduce(game.play, before, deal.start())
    moves = rules.read_shorthand(start, line_text)
    counted = [index for index, move in enumerate(moves, 1) if not rules.is_free(move)]
    answer_length = counted[0] if goal is Goal.CHOOSE else len(moves)
    traps = [trap.split(":") for trap in rest[1:]]
    return Puzzle(
        identity,
        deal,
        goal,
        before,
        solution=moves[:answer_length],
        moves={Goal.FEWEST: len(counted), Goal.CHOOSE: 1}.get(goal, 0),
        idea=idea,
        level=int(level),
        follow_up=moves[answer_length:],
        traps=tuple(Trap(rules.read_shorthand(start, move), Because(kind, card)) for move, kind, card in traps),
    )


@cache
def of_the_day(day: date) -> tuple[str, ...]:
    """Three ids, from easy to hard. The sets take turns to be the easy one, and the goals take turns within a set."""
    pool = list(_daily_pool(day).items())
    rounds, turn = divmod(day.toordinal(), len(pool))
    ids = []
    for place, levels in enumerate(_DAILY_LEVELS):
        name, count = pool[(turn + place) % len(pool)]
        by_goal: dict[str, list[str]] = {}
        # Practice opens on this, so it reads no more of a line than it must.
        for number, line in enumerate(_lines(name)[:count], 1):
            if _level_in(line) in levels and day < retired().get(identity := f"{name}-{number}", date.max):
                by_goal.setdefault(_goal_in(line), []).append(identity)
        goals = sorted(goal for goal, found in by_goal.items() if len(found) >= _LEAST_CHOICES_FOR_A_DAILY)
        choices = by_goal[goals[(rounds + place) % len(goals)]]
        ids.append(choices[rounds // len(goals) % len(choices)])
    return tuple(ids)


@cache
def lessons() -> dict[str, tuple[str, ...]]:
    """For each idea of a course, the id of its worked example, and then those of its puzzles."""
    return {idea: tuple(ids) for idea, *ids in map(str.split, _lines("lessons"))}


def _entry_of(identity: str, line: str) -> Entry:
    _, level, idea, _ = line.split(" ", 3)
    return Entry(identity, int(level), idea, Goal(_goal_in(line)))


def _level_in(line: str) -> int:
    return int(line[line.index(" ") + 1])


def _goal_in(line: str) -> str:
    """The first puzzles all had one goal, so their lines do not name it."""
    fields = line.split(" ", 6)
    return fields[5] if len(fields) > 5 else Goal.FEWEST


def _daily_pool(day: date) -> dict[str, int]:
    """How many lines of each set a day draws on. New puzzles join from a date, so that past days stay as they were."""
    *_, shares = (shares for first, *shares in map(str.split, _lines("days")) if date.fromisoformat(first) <= day)
    return {name: int(count) for name, count in (share.split(":") for share in shares)}


@cache
def _lines(name: str) -> list[str]:
    return (FOLDER / f"{name}.txt").read_text().splitlines()
