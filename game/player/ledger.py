"""The results of every game played, kept in step with other tabs. Nothing is ever taken out of it."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.player.documents import Rows, read_details, read_results
from game.player.results import LOST, SEEN, WON, Details, Result, merge
from game.player.vault import Vault

RESULTS, DETAILS = "results", "details"
T = TypeVar("T")


class Ledger:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self.results: dict[str, Result] = {}
        self.details: dict[str, Details] = {}
        self._unknown_rows: dict[str, list[object]] = {}
        self.refresh()

    @property
    def rows(self) -> Rows:
        return Rows(list(self.results.values()), list(self._unknown_rows.values()))

    def outcome(self, identity: str) -> str | None:
        return self.results[identity].outcome if identity in self.results else None

    def detail(self, identity: str, name: str, kind: type[T]) -> T | None:
        value = self.details.get(identity, {}).get(name)
        return value if type(value) is kind else None

    def counted(self, modes: Iterable[str]) -> list[Result]:
        """The games that statistics count, oldest first."""
        wanted = set(modes)
        played = (result for result in self.results.values() if result.mode in wanted and result.outcome != SEEN)
        return sorted((result for result in played if not self.detail(result.id, "reset", bool)), key=lambda r: r.at)

    def record(self, result: Result) -> None:
        self.take_in(Rows([result], []), {})

    def annotate(self, identity: str, **facts: object) -> None:
        if not facts.items() <= self.details.get(identity, {}).items():
            self.take_in(Rows([], []), {identity: facts})

    def reset(self, mode: str) -> None:
        """The rows stay, marked: one that was deleted would come back from another tab or a backup."""
        self.refresh()
        ended = (result for result in self.counted([mode]) if result.outcome in (WON, LOST))
        self.take_in(Rows([], []), {result.id: {"reset": True} for result in ended})

    def take_in(self, rows: Rows, details: Mapping[str, Details]) -> None:
        self.refresh()
        if self._merge_details(details):
            self._write_details()
        if self._merge_rows(rows):
            self._write_rows()

    def refresh(self) -> None:
        """Take in what is stored, and put back whatever a write from another tab has crossed."""
        vault = self._vault
        if not vault.is_as_known(DETAILS) or DETAILS in vault.unsaved:
            details = vault.read(DETAILS, read_details) or {}
            self._merge_details(details)
            if details != self.details:
                self._write_details()
        if not vault.is_as_known(RESULTS) or RESULTS in vault.unsaved:
            rows = vault.read(RESULTS, read_results) or Rows([], [])
            self._merge_rows(rows)
            if not set(self.results.values()) <= set(rows.results) or len(self._unknown_rows) > len(rows.unknown):
                self._write_rows()

    def _merge_rows(self, rows: Rows) -> bool:
        unknown = len(self._unknown_rows)
        self._unknown_rows.update((repr(row), row) for row in rows.unknown)
        return merge(self.results, rows.results) or len(self._unknown_rows) > unknown

    def _merge_details(self, details: Mapping[str, Details]) -> bool:
        changed = False
        for identity, facts in details.items():
            known = self.details.get(identity, {})
            # Stars only grow, and for the rest it matters only that every tab picks the same value.
            merged = known | {name: max(value, known.get(name, value), key=repr) for name, value in facts.items()}
            changed |= merged != known
            self.details[identity] = merged
        return changed

    def _write_details(self) -> None:
        self._vault.write(DETAILS, {"details": self.details})

    def _write_rows(self) -> None:
        self._vault.write(RESULTS, {"results": [*self.results.values(), *self._unknown_rows.values()]})
