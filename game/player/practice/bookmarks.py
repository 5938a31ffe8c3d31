"""Where the player is in Practice on this device: each round's puzzle, the moves of recent tries, and any resets.

None of it is exported. Each change starts from what is stored, so that a tab never undoes another tab's work.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from game.player.storage.documents import Document, field, require
from game.player.storage.store import DocumentStore, Store

BOOKMARKS = "v2-practice"
MOST_KEPT = 40
"""Of rounds, and of tries. The oldest gives way, and a first try that is forgotten stays in the log as missed."""
T = TypeVar("T")


class SavedTry(NamedTuple):
    moves: str = ""
    """With spaces between, except that moves which are undone together are joined by plus signs."""
    entry: str = ""
    """Its entry in the log of attempts, for as long as it is a first try that has not ended."""
    is_finished: bool = False


class Bookmarks(Store):
    keys = (BOOKMARKS,)

    def __init__(self, documents: DocumentStore) -> None:
        self._documents = documents
        self.rounds: dict[str, str] = {}
        """The puzzle that each round has reached, by the round's name. The latest is last."""
        self.tries: dict[str, SavedTry] = {}
        self.resets: dict[str, str] = {}
        """For each thing that has been reset, the id of the last entry that the log held then."""
        self.refresh()

    def refresh(self, key: str = BOOKMARKS) -> None:
        if BOOKMARKS in self._documents.unsaved:
            self._save()
        elif stored := self._documents.read(BOOKMARKS, _read):
            self.rounds, self.tries, self.resets = stored

    def mark_round(self, name: str, puzzle: str) -> None:
        self.refresh()
        self.rounds = _with_latest(self.rounds, name, puzzle)
        self._save()

    def forget_round(self, name: str) -> None:
        self.refresh()
        self.rounds = _without(self.rounds, name)
        self._save()

    def try_at(self, puzzle: str) -> SavedTry:
        return self.tries.get(puzzle, SavedTry())

    def change_try(self, puzzle: str, **fields: Any) -> None:
        self.refresh()
        if (changed := self.try_at(puzzle)._replace(**fields)) != self.try_at(puzzle):
            self.tries = _with_latest(self.tries, puzzle, changed)
            self._save()

    def forget_try(self, puzzle: str) -> None:
        self.refresh()
        self.tries = _without(self.tries, puzzle)
        self._save()

    def reset(self, name: str, last_entry: str) -> None:
        self.refresh()
        self.resets = {**self.resets, name: last_entry}
        self._save()

    def _save(self) -> None:
        # Lists keep the order, which says what gives way first.
        document = {
            "rounds": list(self.rounds.items()),
            "tries": [(puzzle, *saved) for puzzle, saved in self.tries.items()],
            "resets": list(self.resets.items()),
        }
        self._documents.write(BOOKMARKS, document)


def _without(items: Mapping[str, T], key: str) -> dict[str, T]:
    return {other: value for other, value in items.items() if other != key}


def _with_latest(items: Mapping[str, T], key: str, value: T) -> dict[str, T]:
    return dict([*_without(items, key).items(), (key, value)][-MOST_KEPT:])


def _read(document: Document) -> tuple[dict[str, str], dict[str, SavedTry], dict[str, str]]:
    tries = {puzzle: SavedTry(*rest) for puzzle, *rest in _rows(document, "tries", [str, str, str, bool])}
    return dict(_rows(document, "rounds", [str, str])), tries, dict(_rows(document, "resets", [str, str]))


def _rows(document: Document, name: str, types: list[type]) -> list[Any]:
    rows: list[Any] = field(document, name, list)
    require(all(type(row) is list and list(map(type, row)) == types for row in rows), name)
    return rows
