"""Everything the player has: settings, results and games."""

from collections.abc import Callable
from datetime import date
from typing import Any

from game.cards import InputError
from game.definition import Choices
from game.language import tr
from game.player import documents
from game.player.ledger import DETAILS, RESULTS, Ledger
from game.player.saves import Saves
from game.player.settings import PREFERENCES, SETTINGS, SettingsStore
from game.player.vault import MemoryStorage, Storage, Vault

MOST_RESULTS = 50_000
"""That an import may leave. A browser's storage is full at about this many."""


class Profile:
    def __init__(self, storage: Storage, today: Callable[[], date] = date.today) -> None:
        self.vault = Vault(storage)
        self.today = today
        self._settings = SettingsStore(self.vault)
        self.ledger = Ledger(self.vault)
        self.saves = Saves(self.vault, self.ledger, today)

    @property
    def settings(self) -> Choices:
        return self._settings.choices

    def change(self, **choices: Any) -> None:
        self._settings.change(choices)

    def refresh(self, key: str) -> None:
        """Take in what is stored under a key, which another tab may have written."""
        if key in (SETTINGS, PREFERENCES):
            self._settings.refresh()
        elif key in (RESULTS, DETAILS):
            self.ledger.refresh()
        else:
            self.saves.follow(key)

    def retry(self) -> None:
        """Storage that was full may have room again. Too slow for every move, with many results."""
        if self.vault.unsaved & {SETTINGS, PREFERENCES}:
            self._settings.write()
        if self.vault.unsaved:
            self.ledger.refresh()
            self.saves.retry()

    def export(self) -> str:
        self.ledger.refresh()
        games = self.saves.everything()
        backup = documents.Backup(self._settings.documents(), self.ledger.rows, self.ledger.details, games)
        return documents.write_backup(backup, self.vault.kept_aside())

    def restore(self, backup: documents.Backup) -> None:
        """Add an exported file's games and results, wholly or not at all. Raises InputError."""
        self.retry()
        self.ledger.refresh()
        if len({*self.ledger.results, *(result.id for result in backup.rows.results)}) > MOST_RESULTS:
            raise InputError(tr("With that file there would be more than {most} results.", most=MOST_RESULTS))
        # Worked out on a copy, and then taken in like any other tab's writes.
        storage = self.vault.storage
        before = {key: text for key in storage.names() if (text := storage.read(key)) is not None}
        after = MemoryStorage(before)
        Profile(after, self.today).saves.take_in(backup)
        changes = {key: after.get(key) for key in sorted({*before, *after}) if after.get(key) != before.get(key)}
        if not self.vault.write_all_or_none(changes):
            raise InputError(tr("There is no room for that file in this device's storage."))
        for key in changes:
            self.refresh(key)
