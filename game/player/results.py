"""The one record of each game that was played, and how two copies of it become one."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from game.definition import NO_SCORE

OPEN, LOST, WON = "open", "lost", "won"
SEEN = "seen"
"""A deal that was left unplayed after help. It is no game, but it has used up the first try at those cards."""
PLAYED, RESET = "played", "reset"
MILLE = 1000
"""Chances are stored in thousandths."""


class Result(NamedTuple):
    """docs/save-format.md explains every field."""

    id: str
    mode: str = ""
    deal: str = ""
    """A checksum of the cards, which tells a first try from a later one."""
    outcome: str = ""
    order: int = 0
    """A stamp, which puts results in order."""
    day: str = ""
    """The date on which the game ended, if that is known."""
    clean: bool = False
    seconds: int = 0
    moves: int = 0
    """The game's measure of effort."""
    scoring: str = NO_SCORE
    score: int = 0
    vegas: int = 0
    """What the game adds to the running total."""
    daily: str = ""
    """The date whose daily deal it was."""
    grade: str = ""
    shown: bool = False
    """Whether buttons such as Show me made most of the moves."""
    late: bool = False
    """Whether a daily deal was won too late for the streak."""
    practice: bool = False
    """Whether a link opened the game part of the way through. Statistics and runs of wins leave it out."""

    # Worked out after the game has ended.
    stars: int = 0
    targets: Mapping[str, int] = {}
    """What the stars were measured against, such as par."""
    mistakes: int | None = None
    costs: Mapping[str, int] | None = None
    """The chance of winning that the player's moves lost, by the idea that would have kept it."""
    start: int | None = None
    luck: int | None = None

    # True of the game as a whole, whichever of its endings counts.
    run: int = 0
    """The run of wins that this win brought the player to, or that this loss ended."""
    rescued: bool = False
    """Whether a lost game was then won from a second chance."""
    other_wins: tuple["Result", ...] = ()
    """Worse wins of the same game on other devices. Their records and daily streaks still stand."""
    here: str = ""
    """What the game last did on this device: WON extends its run of wins, LOST ends the run, PLAYED does neither,
    and RESET takes the game out of its statistics. It is empty for a game that only came in by an import."""
    here_order: int = 0
    unknown: Mapping[str, Any] = {}

    @property
    def wins(self) -> tuple["Result", ...]:
        return (self, *self.other_wins) if self.outcome == WON else ()

    @property
    def is_counted(self) -> bool:
        """Whether this device's statistics count it."""
        return self.outcome in (WON, LOST, OPEN) and self.here != RESET and not self.practice


_OF_THE_WHOLE_GAME = ("run", "rescued", "other_wins", "here", "here_order", "unknown")
_WITHOUT_THE_WHOLE_GAME = {name: Result._field_defaults[name] for name in _OF_THE_WHOLE_GAME}
_REVIEW = ("mistakes", "costs", "start", "luck")
_how_it_ended = attrgetter(
    "order",
    "outcome",
    "mode",
    "deal",
    "clean",
    "seconds",
    "moves",
    "scoring",
    "score",
    "vegas",
    "daily",
    "shown",
    "late",
    "practice",
)


def merged(one: Result, other: Result) -> Result:
    """Two copies of a game's result as one. Any number of copies, merged in any order, give the same."""
    if one == other:
        return one
    endings: dict[object, Result] = {}
    for copy in (one, other, *one.other_wins, *other.other_wins):
        ending, key = copy._replace(**_WITHOUT_THE_WHOLE_GAME), _how_it_ended(copy)
        endings[key] = _with_findings_of_both(endings[key], ending) if key in endings else ending
    best, *worse = sorted(endings.values(), key=_rank, reverse=True)
    here_order, here = max((one.here_order, one.here), (other.here_order, other.here))
    return best._replace(
        run=max(one.run, other.run),
        rescued=one.rescued or other.rescued,
        other_wins=tuple(ending for ending in worse if ending.outcome == WON),
        here=here,
        here_order=here_order,
        unknown=_united(one.unknown, other.unknown),
    )


def _rank(ending: Result) -> tuple[object, ...]:
    """A win beats any other ending, and the better win a worse. Among the others, the latest stands."""
    if ending.outcome != WON:
        return False, ending.outcome != SEEN, _how_it_ended(ending)
    merit = ending.stars, ending.clean, not ending.shown, not ending.late, -ending.moves, -ending.seconds
    return True, merit, -ending.order, _how_it_ended(ending)


def _with_findings_of_both(one: Result, other: Result) -> Result:
    """Two copies of one ending differ only in what has been worked out about it since."""
    # A review's figures belong together, so all of them come from one copy.
    reviews = [{name: getattr(copy, name) for name in _REVIEW} for copy in (one, other)]
    fuller = max(reviews, key=lambda review: (sum(value is not None for value in review.values()), repr(review)))
    return one._replace(
        day=max(one.day, other.day),
        grade=max(one.grade, other.grade),
        stars=max(one.stars, other.stars),
        targets=_united(one.targets, other.targets),
        **fuller,
    )


def _united(one: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """Where the two disagree, the choice is arbitrary, but every device makes the same one."""
    return dict(sorted([*one.items(), *other.items()], key=repr))
