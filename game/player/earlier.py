"""All that only serves earlier releases: their saves and exports, and a tab of theirs that is still open."""

import zlib
from collections.abc import Mapping
from typing import Any

from game.player.facts import AT, RESET, Facts
from game.player.results import LOST, Result
from game.player.session import Session, shared_moves
from game.player.storage.documents import Document
from game.player.versions import Version

DETAILS = "details"
"""The key under which they keep facts. It is only read: their tabs would undo any value that was lowered."""
FIRST_SETTINGS = "settings"
"""The first release sets this document aside if it gains a name or a value."""
LATER_FIELDS = ("shelved", "shown_moves", "dealt_under", "reviewed", "won_by")
"""A game from the first release lacks these."""
_UNCOUNTED = "v1"


def from_details(details: Mapping[str, Any], result: Result) -> Facts:
    """Facts in the form that every export has too. They are those of the result that they came with."""
    facts = {name: value for name, value in details.items() if name != RESET}
    return facts | {AT: result.at} | ({RESET: result.at} if details.get(RESET) else {})


def as_details(facts: Facts, result: Result) -> Facts:
    details = {name: value for name, value in facts.items() if name not in (AT, RESET)}
    return details | ({RESET: True} if facts.get(RESET, -1) >= result.at else {})


def came_before_preferences(stored: Mapping[str, Document]) -> bool:
    return set(stored) == {FIRST_SETTINGS}


def uncounted(game: Document) -> Version:
    """The first release counted no changes, so its copy gets a version that only this content has."""
    content = "{touched} {cursor} {moves}".format(**game)
    return {f"{_UNCOUNTED}{zlib.crc32(content.encode(errors='replace')):08x}": 1}


def is_uncounted(version: Version) -> bool:
    return all(writer.startswith(_UNCOUNTED) for writer in version)


def was_left(session: Session, result: Result | None) -> bool:
    """The first release said that a game was given up only through its result."""
    return result is not None and result.outcome == LOST and result.at > session.record.touched


def is_playing_on(ours: Session, theirs: Session) -> bool:
    """In a tab of the first release an undo looks like a stale copy. One that only lacks moves is stale."""
    is_later = is_uncounted(theirs.record.changes) and theirs.record.touched > ours.record.touched
    only_lacks_moves = shared_moves(ours, theirs) == len(theirs.history.steps) < len(ours.history.steps)
    return is_later and not only_lacks_moves
