"""Every result that the player has, kept in step with storage, and what is derived from them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar

from game.player.formats.result_format import Page, read_page, read_result, write_page, write_result
from game.player.results import LOST, OPEN, PLAYED, RESET, SEEN, WON, Result, merged
from game.player.statistics import Averages, Statistics, averages_by_grade, current_run, summarise
from game.player.storage.documents import Document, checksum, records_in
from game.player.storage.stamps import Stamps, just_after
from game.player.storage.store import DocumentStore, Store

RESULTS = "v2-results-"
PAGES = 128
"""Results are spread over this many documents by their ids, so that saving one rewrites only a few others."""
T = TypeVar("T")
_order = attrgetter("order")


class ResultLog(Store):
    keys = (RESULTS,)

    def __init__(self, documents: DocumentStore, stamps: Stamps) -> None:
        self._documents, self._stamps = documents, stamps
        self.by_id: dict[str, Result] = {}
        self._by_mode: defaultdict[str, dict[str, Result]] = defaultdict(dict)
        self._ids_on_page: defaultdict[str, set[str]] = defaultdict(set)
        self._cleared: dict[str, int] = {}
        self._derived: defaultdict[str, dict[Hashable, Any]] = defaultdict(dict)
        # These two are wanted at every new deal, so each change updates them instead of starting afresh.
        self._deals_met: defaultdict[str, set[str]] = defaultdict(set)
        self._winnings: Counter[str] = Counter()
        self._refresh_all()

    # Reading.

    def outcome(self, identity: str) -> str | None:
        return self.by_id[identity].outcome if identity in self.by_id else None

    def of_mode(self, mode: str) -> Collection[Result]:
        """In no order, and with those that statistics leave out."""
        return self._by_mode[mode].values()

    def derived(self, mode: str, name: Hashable, work_out: Callable[[], T]) -> T:
        """Something that depends only on one mode's results. It is worked out again only after they change."""
        known = self._derived[mode]
        if name not in known:
            known[name] = work_out()
        value: T = known[name]
        return value

    def counted(self, mode: str) -> list[Result]:
        """The games that statistics count, oldest first."""
        results = self.of_mode(mode)
        return self.derived(mode, "counted", lambda: sorted([one for one in results if one.is_counted], key=_order))

    def finished(self, mode: str) -> list[Result]:
        """Those of them that were won or lost."""
        return self.derived(mode, "finished", lambda: [one for one in self.counted(mode) if one.outcome != OPEN])

    def latest(self, modes: Iterable[str]) -> Result | None:
        """The last game that was played in any of these modes, even if it was only practice."""

        def latest_of(mode: str) -> Result | None:
            played = [one for one in self.of_mode(mode) if one.outcome != SEEN and one.here != RESET]
            return max(played, key=_order, default=None)

        latest = [self.derived(mode, "latest", partial(latest_of, mode)) for mode in modes]
        return max(filter(None, latest), key=_order, default=None)

    def statistics(self, mode: str) -> Statistics:
        return self.derived(mode, "statistics", lambda: summarise(self.counted(mode)))

    def averages_by_grade(self, mode: str) -> dict[str, Averages]:
        return self.derived(mode, "averages", lambda: averages_by_grade(self.finished(mode)))

    def statistics_before(self, result: Result) -> Statistics:
        def work_out() -> Statistics:
            return summarise([earlier for earlier in self.counted(result.mode) if earlier.order < result.order])

        return self.derived(result.mode, ("before", result.order), work_out)

    def has_met(self, deal: str, mode: str) -> bool:
        """Whether there is a result for the cards with this checksum."""
        return deal in self._deals_met[mode]

    def winnings(self, mode: str) -> int:
        """What the counted games add to the running total."""
        return self._winnings[mode]

    # Changing.

    def record(self, result: Result) -> None:
        """A game has just been begun, reopened, lost or won on this device. Once it is won, that is final."""
        self.refresh_game(result.id)
        if self.outcome(result.id) == WON:
            return
        affects_run = result.outcome in (WON, LOST) and not (result.shown or result.practice)
        here = result.outcome if affects_run else PLAYED
        run = 0
        if here != PLAYED:
            run = len(current_run(self.of_mode(result.mode))) + (1 if here == WON else 0)
        order = self._stamps.new()
        self.add([result._replace(order=order, run=run, here=here, here_order=order)])

    def annotate(self, result: Result, **findings: Any) -> None:
        """Add what has been worked out about a result. It is dropped if the game has since ended differently."""
        self.add([result._replace(**findings)])

    def add(self, results: Iterable[Result]) -> None:
        pages = defaultdict(list)
        for result in results:
            pages[page_of(result.id)].append(result)
        for key, more in pages.items():
            self._merge_page(key, more)

    def reset(self, mode: str) -> None:
        """The results are only marked. If they were deleted, an import of a backup would bring them back."""
        self._refresh_all()
        now = self._stamps.new()
        self.add(one._replace(here=RESET, here_order=now) for one in self.finished(mode))

    def remove(self, results: Collection[Result]) -> None:
        """Delete old results for good, to make room."""
        cleared = just_after(max(map(_order, results), default=0))
        pages = {page_of(result.id) for result in results}
        for key in pages:
            self.refresh(key)
        for result in results:
            self._forget(result.id)
        for key in pages:
            self._cleared[key] = max(cleared, just_after(self._cleared.get(key, 0)))
            self._write_page(key)

    # Storage.

    def refresh(self, key: str) -> None:
        self._merge_page(key, ())

    def refresh_game(self, identity: str) -> None:
        """Read a game's result again, since another tab may have just changed it."""
        key = page_of(identity)
        if self._documents.storage.read(key) is not None and not self._documents.is_unchanged(key):
            self.refresh(key)

    def export(self) -> Document:
        """What happened on this device stays here, except that the wins of each current run are marked."""
        self._refresh_all()
        in_a_run = {win.id for results in self._by_mode.values() for win in current_run(results.values())}
        results = sorted(self.by_id.values(), key=_order)
        return {"results": [write_result(one if one.id in in_a_run else _from_elsewhere(one)) for one in results]}

    def import_backup(self, backup: Document) -> None:
        results = map(read_result, records_in(backup, "results"))
        self.add(one if one.here == one.outcome == WON else _from_elsewhere(one) for one in results)

    def restore(self, backup: Document) -> None:
        self.add(read_result(record, drops_wrong_values=True) for record in backup["results"])

    def _refresh_all(self) -> None:
        for key in self._documents.keys_under(RESULTS):
            self.refresh(key)

    def _merge_page(self, key: str, more: Iterable[Result]) -> None:
        needs_writing = key in self._documents.unsaved
        if not self._documents.is_unchanged(key):
            needs_writing |= self._read_page(key)
        for result in more:
            needs_writing |= self._merge(key, result)
        if needs_writing:
            self._write_page(key)

    def _read_page(self, key: str) -> bool:
        """Whether the stored page lacks anything, as it does when two tabs write it at the same moment."""
        page, ours = self._documents.read(key, read_page) or Page([]), self._ids_on_page[key]
        if page.cleared > self._cleared.get(key, 0):
            self._cleared[key] = page.cleared
            for identity in ours - {result.id for result in page.results}:
                if self.by_id[identity].order < page.cleared:
                    self._forget(identity)
        for result in page.results:
            self._merge(key, result)
        return len(ours) > len(page.results) or any(self.by_id[result.id] != result for result in page.results)

    def _write_page(self, key: str) -> None:
        results = sorted((self.by_id[identity] for identity in self._ids_on_page[key]), key=attrgetter("order", "id"))
        self._documents.write(key, write_page(results, self._cleared.get(key, 0)))

    def _merge(self, key: str, result: Result) -> bool:
        """Whether it changed anything."""
        if known := self.by_id.get(result.id):
            result = merged(known, result)
            if result == known:
                return False
            self._leave_totals(known)
        self.by_id[result.id] = self._by_mode[result.mode][result.id] = result
        self._ids_on_page[key].add(result.id)
        self._deals_met[result.mode].add(result.deal)
        if result.vegas and result.is_counted:
            self._winnings[result.mode] += result.vegas
        self._derived.pop(result.mode, None)
        self._stamps.see(max(result.order, result.here_order))
        return True

    def _forget(self, identity: str) -> None:
        self._ids_on_page[page_of(identity)].discard(identity)
        if result := self.by_id.pop(identity, None):
            self._leave_totals(result)

    def _leave_totals(self, result: Result) -> None:
        del self._by_mode[result.mode][result.id]
        if result.is_counted:
            self._winnings[result.mode] -= result.vegas
        self._derived.pop(result.mode, None)


def page_of(identity: str) -> str:
    return f"{RESULTS}{int(checksum(identity), 16) % PAGES:02x}"


def _from_elsewhere(result: Result) -> Result:
    return result._replace(here="", here_order=0) if result.here or result.here_order else result
