"""Reads and writes documents in the platform's storage. Nothing that is unreadable is ever overwritten."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from game.cards import InputError
from game.player.storage.documents import VERSION, Document, NewerRelease, checksum, dump, load

ASIDE = "aside-"
T = TypeVar("T")


class Problem(NamedTuple):
    """A document that could not be read."""

    key: str
    is_newer: bool
    """Whether a newer release wrote it. If not, it is damaged."""


class Storage(Protocol):
    """Text under keys: the browser's localStorage, or files in a folder."""

    def names(self) -> list[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """Whether it was stored. Either all of it is, or none."""

    def remove(self, key: str) -> None: ...


class Store(ABC):
    """One kind of thing that the player has, such as results. The profile keeps a list of these.

    By default its things belong to the device, and are neither exported nor imported.
    """

    keys: tuple[str, ...]
    """What each of its keys starts with."""

    @abstractmethod
    def refresh(self, key: str) -> None:
        """Merge in what is stored under one of its keys, and write back whatever the stored copy lacks."""

    def export(self) -> Document:
        """Its fields of an exported file."""
        return {}

    def import_backup(self, backup: Document) -> None:
        """Add what an exported file holds of its kind. Raises InputError."""
        return

    def restore(self, backup: Document) -> None:
        """Like an import, but of this device's own data. So what belongs to the device comes too."""
        self.import_backup(backup)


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
        """Unreadable documents that are still under their own keys, because there was no room to set them aside."""
        self._last_seen: dict[str, str] = {}

    def keys_under(self, prefix: str | tuple[str, ...]) -> list[str]:
        return sorted(key for key in self.storage.names() if key.startswith(prefix))

    def is_unchanged(self, key: str) -> bool:
        """Whether the key still holds what was last read or written here, so that no other tab has written it."""
        return key in self._last_seen and self.storage.read(key) == self._last_seen[key]

    def read(self, key: str, reader: Callable[[Document], T], version: int = VERSION) -> T | None:
        """None if there is no such document, or if it cannot be read. In that case it is set aside."""
        text = self.storage.read(key)
        if text is None or text == self._stuck.get(key):
            return None
        try:
            content = reader(load(text, version))
        except InputError as error:
            self.problems.append(Problem(key, isinstance(error, NewerRelease)))
            self._set_aside(key, text)
            return None
        self._last_seen[key] = text
        return content

    def write(self, key: str, document: Document) -> None:
        if key in self._stuck:
            self._set_aside(key, self._stuck[key])
        text = dump(document)
        if key not in self._stuck and self.storage.write(key, text):
            self._last_seen[key] = text
            self.unsaved.discard(key)
        else:
            self.unsaved.add(key)

    def write_all_or_none(self, changes: Mapping[str, str | None]) -> bool:
        """Store each text, or remove its key for None. If they do not all fit, undo the others and return False."""
        before = {key: self.storage.read(key) for key in changes}
        written: list[str] = []
        # New keys come first and removals last, so that nothing is lost if the program is cut off between writes.
        for key in sorted(changes, key=lambda key: (changes[key] is None, before[key] is not None)):
            if key in self._stuck or not self._put(key, changes[key]):
                for done in reversed(written):
                    self._put(done, before[done])
                return False
            written.append(key)
        return True

    def remove(self, key: str) -> None:
        self.unsaved.discard(key)
        self._last_seen.pop(key, None)
        if key not in self._stuck:
            self.storage.remove(key)

    def kept_aside(self) -> dict[str, str]:
        """The text of every document that could not be read, by key."""
        return {key: self.storage.read(key) or "" for key in self.keys_under(ASIDE)} | self._stuck

    def _put(self, key: str, text: str | None) -> bool:
        if text is None:
            self.storage.remove(key)
            return True
        return self.storage.write(key, text)

    def _set_aside(self, key: str, text: str) -> None:
        if self.storage.write(f"{ASIDE}{key}-{checksum(text)}", text):
            self.storage.remove(key)
            self._stuck.pop(key, None)
        else:
            self._stuck[key] = text
