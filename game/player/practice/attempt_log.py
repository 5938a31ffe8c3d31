"""The one log of attempts at puzzles and lessons. docs/save-format.md spells an entry out.

An entry is a short string that sorts by time. The log is dealt into sixteen documents, so that saving one attempt
stays quick however long it grows.
"""

import os
import re
import time
from collections.abc import Iterable
from datetime import date
from itertools import chain

from game.player.storage.documents import Document, field, require
from game.player.storage.store import DocumentStore, Store

ATTEMPTS = "v2-attempts-"
ID, DAY, PURPOSE, SOLVED, PUZZLE = slice(12), slice(12, 17), 17, 18, slice(19, None)
RATED, DAILY, LESSON, OTHER = "r", "d", "l", "o"
"""Why a puzzle was set."""
LATE_DAILY = "y"
"""It was one of the puzzles of the day before."""
LATER_TRY = "p"
"""A lesson's puzzle was solved after its first try. That counts towards the lesson, and towards nothing else."""
_SHARDS = "0123456789abcdef"
_STRAY = re.compile(r"(?:^| )(?![0-9a-f]{17}[a-z][01][a-z0-9-]{1,40}(?: |\Z))")
_LAST_SECOND = 0xFFFFFFFF
_LATEST_CLOCK = 0xF0000000
"""A clock that is set beyond this must still leave room for later entries to sort after its own."""


class AttemptLog(Store):
    keys = (ATTEMPTS,)

    def __init__(self, documents: DocumentStore) -> None:
        self._documents = documents
        self._shards: dict[str, list[str]] = {}
        self._log: list[str] | None = None

    @property
    def log(self) -> list[str]:
        """Oldest first. It is read when it is first wanted, and is another list after any change."""
        for shard in _SHARDS if len(self._shards) < len(_SHARDS) else ():
            self._merge(shard, ())
        if self._log is None:
            self._log = sorted(chain.from_iterable(self._shards.values()))
        return self._log

    def begin(self, puzzle: str, purpose: str, day: date) -> str:
        """An attempt counts as failed until it is solved, so walking away from one gains nothing."""
        latest = max((int(entry[:8], 16) for entry in self.log[-1:]), default=0)
        second = min(max(latest + 1, min(int(time.time()), _LATEST_CLOCK)), _LAST_SECOND)
        entry = f"{second:08x}{os.urandom(2).hex()}{min(day.toordinal(), 0xFFFFF):05x}{purpose}0{puzzle}"
        self._merge(_shard_of(entry), [entry])
        return entry

    def solve(self, entry: str) -> None:
        self._merge(_shard_of(entry), [f"{entry[:SOLVED]}1{entry[PUZZLE]}"])

    def refresh(self, key: str) -> None:
        if (shard := key.removeprefix(ATTEMPTS)) in self._shards:
            self._merge(shard, ())

    def export(self) -> Document:
        for shard in _SHARDS:
            self._merge(shard, ())
        return {"attempts": " ".join(self.log)}

    def import_backup(self, backup: Document) -> None:
        theirs = read_attempts(backup)
        for shard in _SHARDS:
            self._merge(shard, [entry for entry in theirs if _shard_of(entry) == shard])

    def _merge(self, shard: str, more: Iterable[str]) -> None:
        key, ours = ATTEMPTS + shard, self._shards.get(shard, [])
        stored = self._documents.read(key, read_attempts) or []
        # Of two with one id, the solved one sorts last.
        merged = list({entry[ID]: entry for entry in sorted([*stored, *ours, *more])}.values())
        self._shards[shard] = merged
        if merged != ours:
            self._log = None
        if merged != stored:
            self._documents.write(key, {"attempts": " ".join(merged)})


def _shard_of(entry: str) -> str:
    return entry[ID][-1]


def read_attempts(document: Document) -> list[str]:
    text = field(document, "attempts", str)
    require(not (text and _STRAY.search(text)), "attempts")
    return text.split()
