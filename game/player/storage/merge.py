"""Makes one game of two copies, from two tabs or two devices, without losing a move of either."""

import zlib

from game.player import earlier, versions
from game.player.session import Session, shared_moves


def reconcile(ours: Session, theirs: Session, live: bool = False) -> Session | None:
    """Bring ours up to date. Where both were played on in different ways, the shorter is returned as a game apart.

    `live` says that theirs comes from a tab that is open now, rather than from a file.
    """
    our_changes, their_changes = ours.record.changes, theirs.record.changes
    is_ahead, is_behind = versions.includes(our_changes, their_changes), versions.includes(their_changes, our_changes)
    offshoot = None
    if is_ahead != is_behind:
        kept = ours if is_ahead else theirs
        record = kept.record
    else:
        kept, other = sorted((ours, theirs), key=_progress, reverse=True)
        if live and earlier.is_playing_on(ours, theirs):
            kept, other = theirs, ours
        record = kept.record._replace(assisted=kept.record.assisted or other.record.assisted)
        if not kept.is_won and shared_moves(kept, other) < len(other.history.steps):
            offshoot = _offshoot(other, shared_moves(kept, other))
    touched = max(ours.record.touched, theirs.record.touched)
    ours.adopt(record._replace(changes=versions.joined(our_changes, their_changes), touched=touched), kept)
    return offshoot


def supersede(ours: Session, theirs: Session) -> None:
    """Both copies were won, and theirs first."""
    changes = versions.joined(ours.record.changes, theirs.record.changes)
    ours.adopt(theirs.record._replace(changes=changes), theirs)
    ours.on_change(ours)


def _progress(session: Session) -> tuple[object, ...]:
    """Every device ranks two copies alike, whichever of them is its own."""
    history = session.history
    return session.is_won, len(history.steps), session.record.shelved, history.cursor, session.elapsed, history.steps


def _offshoot(session: Session, shared: int) -> Session:
    # Named by where it branched off, so that every device, at every import, gives it the same name.
    path = " ".join(step.move for step in session.history.steps[: shared + 1])
    identity = f"{session.id[:12]}{zlib.crc32(f'{session.id} {path}'.encode()):08x}"
    return Session(session.record._replace(id=identity, first_try=False), session.history, session.elapsed)
