"""Makes one game of two copies, from two tabs or two devices, without losing a move of either."""

import zlib

from game.player import versions
from game.player.session import Session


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
        if live and _is_earlier_release_playing_on(ours, theirs):
            kept, other = theirs, ours
        record = kept.record._replace(assisted=kept.record.assisted or other.record.assisted)
        if not kept.is_won and _shared_moves(kept, other) < len(other.history.steps):
            offshoot = _offshoot(other, _shared_moves(kept, other))
    touched = max(ours.record.touched, theirs.record.touched)
    ours.adopt(record._replace(changes=versions.joined(our_changes, their_changes), touched=touched), kept)
    return offshoot


def _progress(session: Session) -> tuple[object, ...]:
    """Every device ranks two copies alike, whichever of them is its own."""
    history = session.history
    return session.is_won, len(history.steps), session.record.shelved, history.cursor, session.elapsed, history.steps


def _shared_moves(first: Session, second: Session) -> int:
    pairs = list(zip(first.history.steps, second.history.steps, strict=False))
    return next((index for index, (one, other) in enumerate(pairs) if one.move != other.move), len(pairs))


def _is_earlier_release_playing_on(ours: Session, theirs: Session) -> bool:
    """Such a tab counts no changes, so its undo would look like a stale copy. One that only lacks moves is stale."""
    is_later = versions.is_uncounted(theirs.record.changes) and theirs.record.touched > ours.record.touched
    only_lacks_moves = _shared_moves(ours, theirs) == len(theirs.history.steps) < len(ours.history.steps)
    return is_later and not only_lacks_moves


def _offshoot(session: Session, shared: int) -> Session:
    # Named by where it branched off, so that every device, at every import, gives it the same name.
    path = " ".join(step.move for step in session.history.steps[: shared + 1])
    identity = f"{session.id[:12]}{zlib.crc32(f'{session.id} {path}'.encode()):08x}"
    return Session(session.record._replace(id=identity, first_try=False), session.history, session.elapsed)
