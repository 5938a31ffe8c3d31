"""Settles the copies of one game from several tabs or devices, without losing a move of any.

A copy is dropped only when another has all of its changes. Of those that remain, the one that got furthest is the
game. Each of the others is kept as a spare copy. A spare that has moves of its own is listed with the parked games,
and becomes a game of its own when it is played. The other spares are hidden. They are kept only so that the outcome
is the same in whatever order the copies arrive.
"""

from collections.abc import Sequence
from functools import partial

from game.player.results import WON, Result
from game.player.session import Session
from game.player.storage.documents import checksum
from game.player.storage.versions import Version, includes


def reconcile(identity: str, copies: Sequence[Session], result: Result | None) -> list[Session]:
    """The game with this id, and then its spare copies."""
    latest = [copy for copy in copies if not any(_came_from(other, copy) for other in copies)]
    # Help that was given in one place was given to the one player.
    assisted = any(copy.record.assisted for copy in latest)
    current: list[Session] = []
    for copy in sorted(latest, key=partial(_progress, result), reverse=True):
        if not any(copy.record.changes == other.record.changes for other in current):
            current.append(copy)
    game, *others = current
    settled = [_with(game, id=identity, copy_of="", hidden=False, assisted=assisted)]
    for copy in others:
        line, is_over = copy.line, copy.record.shelved or copy.is_won or copy.outcome == WON
        adds_nothing = any(other.line[: len(line)] == line for other in settled if not other.record.hidden)
        name = spare_id(identity, copy.record.changes)
        settled.append(_with(copy, id=name, copy_of=identity, hidden=is_over or adds_nothing, assisted=assisted))
    return settled


def spare_id(identity: str, changes: Version) -> str:
    """Every device gives a spare copy the same id."""
    return identity[:12] + checksum(f"{identity} {sorted(changes.items())}")


def _came_from(later: Session, earlier: Session) -> bool:
    ours, theirs = later.record.changes, earlier.record.changes
    return includes(ours, theirs) and not includes(theirs, ours)


def _progress(result: Result | None, copy: Session) -> tuple[object, ...]:
    """Every device ranks the copies alike, whichever of them is its own."""
    record, history = copy.record, copy.history
    win: tuple[bool, ...] = ()
    if copy.outcome == WON:
        # Of two wins, the moves that are kept must be those of the result that counts.
        effort, seconds = (result.moves, result.seconds) if result else (None, None)
        win = copy.as_it_ended().effort == effort, copy.seconds == seconds
    further = len(history.steps), record.touched, record.shelved, history.cursor, copy.elapsed
    return win, further, history.steps, sorted(record.changes.items())


def _with(copy: Session, **fields: object) -> Session:
    changed = Session(copy.record, copy.history, copy.elapsed)
    changed.amend(**fields)
    return changed
