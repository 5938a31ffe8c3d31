"""Everything the player has: settings, results, games and practice."""

from collections.abc import Callable
from datetime import date
from typing import Any

from game.cards import InputError
from game.definition import Choices
from game.language import tr
from game.player.practice.attempt_log import AttemptLog
from game.player.practice.mistakes import MistakeLog
from game.player.practice.progress import PracticeProgress
from game.player.result_log import ResultLog
from game.player.saved_games import SavedGames
from game.player.settings import SettingsStore
from game.player.storage.documents import APP, Document, dump
from game.player.storage.store import DocumentStore, MemoryStorage, Storage, Store


class Profile:
    def __init__(self, storage: Storage, today: Callable[[], date] = date.today) -> None:
        self.store = DocumentStore(storage)
        self.today = today
        self._settings = SettingsStore(self.store)
        self.results = ResultLog(self.store)
        self.saves = SavedGames(self.store, self.results, today)
        self.attempts, self.mistakes = AttemptLog(self.store), MistakeLog(self.store)
        self._standing = PracticeProgress(())
        # The games come before the results, since an import judges them by what was known before it.
        self.stores: tuple[Store, ...] = (self._settings, self.saves, self.results, self.attempts, self.mistakes)

    @property
    def settings(self) -> Choices:
        return self._settings.choices

    @property
    def progress(self) -> PracticeProgress:
        if self._standing.log is not self.attempts.log:
            self._standing = PracticeProgress(self.attempts.log)
        return self._standing

    def due(self) -> list[str]:
        """The puzzles that wait to be practised."""
        return self.progress.due(self.mistakes.by_id, self.today())

    def change(self, **choices: Any) -> None:
        self._settings.change(choices)

    def refresh(self, key: str) -> None:
        """Take in what is stored under a key, which another tab may have written."""
        for store in self.stores:
            if key.startswith(store.keys):
                store.refresh(key)

    def retry(self) -> None:
        """Storage that was full may have room again. Too slow for every move, with many results."""
        for key in sorted(self.store.unsaved):
            self.refresh(key)

    def export(self) -> str:
        fields = {name: value for store in self.stores for name, value in store.export().items()}
        return dump({"app": APP, **fields, "kept_aside": self.store.kept_aside()})

    def import_backup(self, backup: Document) -> None:
        """Add what an exported file holds, wholly or not at all. Raises InputError."""
        self.retry()
        self.results.refresh()
        # Worked out on a copy, and then taken in like any other tab's writes.
        storage = self.store.storage
        before = {key: text for key in storage.names() if (text := storage.read(key)) is not None}
        after = MemoryStorage(before)
        for store in Profile(after, self.today).stores:
            store.take_in(backup)
        changes = {key: after.get(key) for key in sorted({*before, *after}) if after.get(key) != before.get(key)}
        if not self.store.write_all_or_none(changes):
            raise InputError(tr("There is no room for that file in this device's storage."))
        for key in changes:
            self.refresh(key)
