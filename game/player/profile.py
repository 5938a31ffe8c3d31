"""Everything the player has: settings, results, games and practice."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from game.cards import InputError
from game.definition import Choices
from game.language import tr
from game.player import migration
from game.player.practice.attempt_log import AttemptLog
from game.player.practice.bookmarks import Bookmarks
from game.player.practice.mistakes import MistakeLog
from game.player.practice.progress import PracticeProgress
from game.player.result_log import ResultLog
from game.player.results import LOST, WON
from game.player.saved_games import SavedGames
from game.player.settings import SettingsStore, settings_from, settings_in
from game.player.storage.documents import APP, Document, dump
from game.player.storage.stamps import Stamps
from game.player.storage.store import DocumentStore, MemoryStorage, Storage, Store


class Imported(NamedTuple):
    """What a file held."""

    finished_games: int
    games_in_progress: int
    settings: Choices
    """These are not applied, since a device may be set up differently on purpose."""


class Profile:
    def __init__(self, storage: Storage, today: Callable[[], date] = date.today) -> None:
        self.store = DocumentStore(storage)
        self.today = today
        stamps = Stamps()
        self._settings = SettingsStore(self.store)
        self.results = ResultLog(self.store, stamps)
        self.saves = SavedGames(self.store, self.results, stamps, today)
        self.attempts = AttemptLog(self.store)
        self.mistakes = MistakeLog(self.store, stamps)
        self.bookmarks = Bookmarks(self.store)
        self._progress = PracticeProgress((), {})
        # The results come before the games, since an import settles each game by its result.
        self.stores: tuple[Store, ...] = (
            self._settings,
            self.results,
            self.saves,
            self.attempts,
            self.mistakes,
            self.bookmarks,
        )
        migration.migrate(self.store, today(), self._restore, self.retry)

    @property
    def settings(self) -> Choices:
        return self._settings.choices

    @property
    def progress(self) -> PracticeProgress:
        log, resets, known = self.attempts.log, self.bookmarks.resets, self._progress
        under_way = {saved.entry for saved in self.bookmarks.tries.values() if saved.entry}
        if log is not known.log or resets != known.resets or under_way != known.under_way:
            self._progress = PracticeProgress(log, resets, under_way)
        return self._progress

    def change(self, **choices: Any) -> None:
        self._settings.change(choices)

    def refresh(self, key: str) -> None:
        """Merge in what is stored under a key, which another tab may have written."""
        for store in self.stores:
            if key.startswith(store.keys):
                store.refresh(key)

    def retry(self) -> None:
        """Try the writes that failed again, since the storage may have room by now."""
        for key in sorted(self.store.unsaved):
            self.refresh(key)

    def export(self) -> str:
        fields = {name: value for store in self.stores for name, value in store.export().items()}
        return dump({"app": APP, **fields, "kept_aside": self.store.kept_aside()})

    def import_backup(self, backup: Document) -> Imported:
        """Add what an exported file holds, wholly or not at all. Raises InputError."""
        backup = migration.upgraded(backup, self.today())
        self.retry()
        # The import is made on a copy of the storage. What it changed is then stored and read, like another tab's work.
        storage = self.store.storage
        before = {key: text for key in storage.names() if (text := storage.read(key)) is not None}
        after = MemoryStorage(before)
        for store in Profile(after, self.today).stores:
            store.import_backup(backup)
        changes = {key: after.get(key) for key in sorted({*before, *after}) if after.get(key) != before.get(key)}
        if not self.store.write_all_or_none(changes):
            raise InputError(tr("There is no room for that file in this device's storage."))
        for store in self.stores:
            for key in changes:
                if key.startswith(store.keys):
                    store.refresh(key)
        return Imported(
            finished_games=sum(result.get("outcome") in (WON, LOST) for result in backup["results"]),
            games_in_progress=len({one.id for one in self.saves.under_way()} & {one["id"] for one in backup["games"]}),
            settings=settings_from(settings_in(backup)),
        )

    def _restore(self, backup: Document) -> None:
        for store in self.stores:
            store.restore(backup)
