"""The one record of each game: its result and the facts of it, in step with other tabs. Nothing is taken out."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.cards import InputError
from game.language import tr
from game.player import earlier
from game.player.facts import AT, RESET, REVISED, Facts, faults, mended, merged
from game.player.results import LOST, SEEN, WON, Result, Rows, merge, read_results
from game.player.storage.documents import Document, damaged, field, require
from game.player.storage.store import DocumentStore, Store

RESULTS, FACTS = "results", "facts"
MOST_RESULTS = 50_000
"""That an import may leave, where the storage has room for them."""
T = TypeVar("T")


class ResultLog(Store):
    keys = (RESULTS, FACTS, earlier.DETAILS)

    def __init__(self, vault: DocumentStore) -> None:
        self._vault = vault
        self.by_id: dict[str, Result] = {}
        self._unknown_rows: dict[str, list[object]] = {}
        self._facts: dict[str, Facts] = {}
        self._details: dict[str, Facts] = {}
        self.refresh()

    def outcome(self, identity: str) -> str | None:
        return self.by_id[identity].outcome if identity in self.by_id else None

    def facts(self, identity: str) -> Facts:
        """Those of the game's result as it stands."""
        result, own = self.by_id.get(identity), self._facts.get(identity, {})
        if result is None or own.get(AT) == result.at:
            return own
        details = earlier.from_details(self._details.get(identity, {}), result)
        return merged(result.at, own, details) if own else details

    def fact(self, identity: str, name: str, kind: type[T]) -> T | None:
        value = self.facts(identity).get(name)
        return value if type(value) is kind else None

    def counted(self, modes: Iterable[str]) -> list[Result]:
        """The games that statistics count, oldest first."""
        wanted = set(modes)
        played = (result for result in self.by_id.values() if result.mode in wanted and result.outcome != SEEN)
        return sorted((one for one in played if one.at > self.facts(one.id).get(RESET, -1)), key=lambda one: one.at)

    def record(self, result: Result, **facts: object) -> None:
        self._add(Rows([result], []), {result.id: {AT: result.at, **facts}})

    def annotate(self, result: Result, **facts: object) -> None:
        """They are dropped if another result has meanwhile taken this one's place."""
        self.refresh()
        known = self.facts(result.id)
        if not facts.items() <= known.items():
            self._add(Rows([], []), {result.id: {AT: result.at, REVISED: known.get(REVISED, 0) + 1, **facts}})

    def reset(self, mode: str) -> None:
        """The rows stay, marked: one that was deleted would come back from another tab or a backup."""
        self.refresh()
        ended = (result for result in self.counted([mode]) if result.outcome in (WON, LOST))
        self._add(Rows([], []), {result.id: {RESET: result.at} for result in ended})

    def refresh(self, key: str = "") -> None:
        """Also puts back whatever a write from another tab has crossed."""
        vault = self._vault
        if not vault.is_as_known(earlier.DETAILS):
            self._details = vault.read(earlier.DETAILS, lambda document: _read_facts(document, earlier.DETAILS)) or {}
        if not vault.is_as_known(RESULTS) or RESULTS in vault.unsaved:
            rows = vault.read(RESULTS, read_results) or Rows([], [])
            self._merge_rows(rows)
            if not set(self.by_id.values()) <= set(rows.results) or len(self._unknown_rows) > len(rows.unknown):
                self._write_rows()
        if not vault.is_as_known(FACTS) or FACTS in vault.unsaved:
            stored = vault.read(FACTS, lambda document: _read_facts(document, FACTS)) or {}
            for identity, theirs in stored.items():
                ours, result = self._facts.setdefault(identity, theirs), self.by_id.get(identity)
                if ours != theirs:
                    self._facts[identity] = merged(result.at if result else 0, ours, theirs)
            if stored != self._facts:
                self._write_facts()

    def export(self) -> Document:
        self.refresh()
        details = {one.id: earlier.as_details(self.facts(one.id), one) for one in self.by_id.values()}
        return {RESULTS: self._rows(), earlier.DETAILS: {key: facts for key, facts in details.items() if facts}}

    def take_in(self, backup: Document) -> None:
        rows = read_results(backup, is_file=True)
        details = field({earlier.DETAILS: {}, **backup}, earlier.DETAILS, dict)
        for facts in details.values():
            require(isinstance(facts, dict), earlier.DETAILS)
            if wrong := faults(facts):
                raise damaged(wrong[0])
        if len({*self.by_id, *(result.id for result in rows.results)}) > MOST_RESULTS:
            raise InputError(tr("With that file there would be more than {most} results.", most=MOST_RESULTS))
        self._add(rows, {one.id: earlier.from_details(details.get(one.id, {}), one) for one in rows.results})

    def _add(self, rows: Rows, facts: Mapping[str, Facts]) -> None:
        self.refresh()
        # Taken first, while they are still tied to the results that they are about.
        before = {identity: self.facts(identity) for identity in facts}
        if self._merge_rows(rows):
            self._write_rows()
        after = {identity: merged(self.by_id[identity].at, before[identity], facts[identity]) for identity in facts}
        if changed := {identity: own for identity, own in after.items() if own != self.facts(identity)}:
            self._facts |= changed
            self._write_facts()

    def _merge_rows(self, rows: Rows) -> bool:
        unknown = len(self._unknown_rows)
        self._unknown_rows.update((repr(row), row) for row in rows.unknown)
        return merge(self.by_id, rows.results) or len(self._unknown_rows) > unknown

    def _rows(self) -> list[object]:
        return [*self.by_id.values(), *self._unknown_rows.values()]

    def _write_facts(self) -> None:
        self._vault.write(FACTS, {FACTS: self._facts})

    def _write_rows(self) -> None:
        self._vault.write(RESULTS, {RESULTS: self._rows()})


def _read_facts(document: Document, name: str) -> dict[str, Facts]:
    stored = field(document, name, dict)
    require(all(isinstance(facts, dict) for facts in stored.values()), name)
    return {identity: mended(facts) for identity, facts in stored.items()}
