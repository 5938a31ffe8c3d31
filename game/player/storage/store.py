"""Documents in storage, where nothing unreadable is ever overwritten."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from game.cards import InputError
from game.player.storage.documents import Document, NewerRelease, dump, load

ASIDE = "aside-"
T = TypeVar("T")


class Problem(NamedTuple):
    key: str
    is_newer: bool


class Storage(Protocol):
    def names(self) -> list[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """Whether it was stored. Either all of it is, or none."""

    def remove(self, key: str) -> None: ...


class Store(ABC):
    """One kind of thing that is stored. The profile loops over these, so that none is left out of anything."""

    keys: tuple[str, ...]
    """What each of its keys starts with."""

    @abstractmethod
    def refresh(self, key: str) -> None:
        """Take in what is stored under one of its keys, and write whatever that lacks."""

    @abstractmethod
    def export(self) -> Document:
        """Its fields of an exported file."""

    @abstractmethod
    def take_in(self, backup: Document) -> None:
        """Add what an exported file holds of its kind. Raises InputError."""


class MemoryStorage(dict[str, str]):
    def names(self) -> list[str]:
        return list(self)

    def read(self, key: str) -> str | None:
        return self.get(key)

    def write(self, key: str, text: str) -> bool:
        self[key] = text
        return True

    def remove(self, key: str) -> None:
        self.pop(key, None)


class DocumentStore:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.problems: list[Problem] = []
        """What the player has yet to be told."""
        self.unsaved: set[str] = set()
        """The keys whose last write failed."""
        self._stuck: dict[str, str] = {}
        """Unreadable documents for which there was no room aside."""
        self._known: dict[str, str] = {}

    def is_as_known(self, key: str) -> bool:
        """Whether storage still holds what this vault last read or wrote there."""
        return key in self._known and self.storage.read(key) == self._known[key]

    def read(self, key: str, reader: Callable[[Document], T]) -> T | None:
        text = self.storage.read(key)
        if text is None or text == self._stuck.get(key):
            return None
        try:
            content = reader(load(text))
        except InputError as error:
            self.problems.append(Problem(key, isinstance(error, NewerRelease)))
            self._put_aside(key, text)
            return None
        self._known[key] = text
        return content

    def write(self, key: str, document: Document) -> None:
        if key in self._stuck:
            self._put_aside(key, self._stuck[key])
        text = dump(document)
        if key not in self._stuck and self.storage.write(key, text):
            self._known[key] = text
            self.unsaved.discard(key)
        else:
            self.unsaved.add(key)

    def write_all_or_none(self, changes: Mapping[str, str | None]) -> bool:
        """Store each text, or remove its key for None; whether there was room."""
        before: dict[str, str | None] = {}
        for key, text in sorted(changes.items(), key=lambda change: change[1] is None):
            earlier = self.storage.read(key)
            if key in self._stuck or not self._put(key, text):
                for written in reversed(before):
                    self._put(written, before[written])
                return False
            before[key] = earlier
        return True

    def remove(self, key: str) -> None:
        self.unsaved.discard(key)
        self._known.pop(key, None)
        if key not in self._stuck:
            self.storage.remove(key)

    def kept_aside(self) -> dict[str, str]:
        keys = [key for key in self.storage.names() if key.startswith(ASIDE)]
        return {key: self.storage.read(key) or "" for key in keys} | self._stuck

    def _put(self, key: str, text: str | None) -> bool:
        if text is None:
            self.storage.remove(key)
        return text is None or self.storage.write(key, text)

    def _put_aside(self, key: str, text: str) -> None:
        if self.storage.write(f"{ASIDE}{key}-{zlib.crc32(text.encode(errors='replace')):08x}", text):
            self.storage.remove(key)
            self._stuck.pop(key, None)
        else:
            self._stuck[key] = text
