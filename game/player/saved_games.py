"""The one owner of every session: it saves each change, counts each result, and takes in other copies."""

import os
import time
from collections.abc import Callable, Iterable
from datetime import date
from weakref import WeakValueDictionary

from game.games import GAMES
from game.links import Deal
from game.player import earlier, versions
from game.player.daily import is_late
from game.player.result_log import ResultLog
from game.player.results import LOST, OPEN, SEEN, WON, Result, read_results
from game.player.session import Record, Session, trial_of
from game.player.storage.documents import Document, damaged, field, require
from game.player.storage.game_format import read_game, write_game
from game.player.storage.merge import reconcile, supersede
from game.player.storage.store import DocumentStore, Store

GAME, PAST = "game-", "past-"
MOST_PARKED = 20
MOST_PAST = 50


class SavedGames(Store):
    keys = (GAME, PAST)

    def __init__(self, vault: DocumentStore, ledger: ResultLog, today: Callable[[], date]) -> None:
        self._vault, self._ledger, self._today = vault, ledger, today
        self._writer = os.urandom(4).hex()
        self._alive: WeakValueDictionary[str, Session] = WeakValueDictionary()
        """No game ever has two sessions, so one that a screen holds is never stale."""
        self._held: dict[str, Session] = {}
        """Those that are not shelved, or not yet stored. The others are read when they are wanted."""
        self._last_stamp = 0
        for identity in self._stored(GAME):
            self.find(identity)

    # Finding games.

    def sessions(self, game: str | None = None) -> list[Session]:
        """The most recently used first, without any that was left."""
        found = (known for known in self._held.values() if game in (None, known.deal.game) and not self.is_left(known))
        return sorted(found, key=lambda session: -session.record.touched)

    def under_way(self, game: str | None = None) -> list[Session]:
        return [session for session in self.sessions(game) if session.is_under_way]

    def copy_number(self, session: Session) -> int:
        """From 1, where several games of its deal are under way, as after a fork; otherwise 0."""
        copies = sorted(other.id for other in self.under_way() if other.deal == session.deal)
        return copies.index(session.id) + 1 if len(copies) > 1 and session.id in copies else 0

    def finished(self, modes: Iterable[str]) -> list[Result]:
        """The results whose moves are still kept, newest first."""
        kept = {*self._stored(PAST), *self._held}
        return [result for result in self._ledger.counted(modes)[::-1] if result.outcome != OPEN and result.id in kept]

    def last_left(self, game: str) -> Session | None:
        """A game that was given up can be taken up again until another's first move, in case that was a slip."""
        latest = self._ledger.counted(GAMES[game].modes)[-1:]
        return self.find(latest[0].id) if latest and latest[0].outcome == LOST else None

    def everything(self) -> list[Session]:
        identities = dict.fromkeys([*self._held, *self._stored(GAME), *self._stored(PAST)])
        return list(filter(None, map(self.find, identities)))

    def is_left(self, session: Session) -> bool:
        return session.record.shelved or earlier.was_left(session, self._ledger.by_id.get(session.id))

    def is_at_stake(self, session: Session) -> bool:
        """Whether giving it up would count as a loss."""
        return session.is_played and self._ledger.outcome(session.id) in (OPEN, None)

    def tried(self) -> set[tuple[str, str]]:
        """The deals that the player has met, as `trial_of` gives them."""
        plain = {mode: game.plain_mode(mode) for game in GAMES.values() for mode in game.modes}
        met = (session for session in self._held.values() if session.is_played or session.record.assisted)
        ended = {(result.deal, plain[result.mode]) for result in self._ledger.by_id.values()}
        return ended | {trial_of(known.deal) for known in met}

    def running_total(self, game: str) -> int:
        amounts = {result.id: result.vegas for result in self._ledger.counted(GAMES[game].modes)}
        amounts.update({session.id: session.winnings for session in self.sessions(game) if self.is_at_stake(session)})
        return sum(amounts.values())

    def now(self) -> int:
        return self._stamp()

    # Changing them.

    def begin(self, deal: Deal, **facts: object) -> Session:
        """Games in progress stay parked. Those that are over, or were never begun, make way."""
        self._ledger.refresh()
        record = Record(os.urandom(6).hex(), deal, first_try=trial_of(deal) not in self.tried())
        for known in [known for known in self._held.values() if known.deal.game == deal.game]:
            self.find(known.id)
            if self.is_left(known) or not known.is_under_way:
                self.give_up(known)
        session = self._own(Session(record._replace(**facts)))  # type: ignore[arg-type]
        session.take_up()
        for key in [key for key in self._vault.unsaved if key.startswith(self.keys)]:
            self.refresh(key)
        return session

    def bring_forward(self, session: Session) -> None:
        """Make it the game to continue. For one that was given up, that takes back the loss."""
        self.find(session.id)
        if self.is_left(session):
            session.take_up()
        elif self.sessions(session.deal.game)[:1] != [session]:
            session.stamp(self._stamp())
            self._write(session)
        if session.is_won:
            self._count(session)

    def give_up(self, session: Session) -> None:
        self.find(session.id)
        if session.is_played:
            session.shelve()
            self._ledger.refresh()
            if self.is_at_stake(session):
                self._record(session, LOST)
            self._forget_oldest()
        else:
            if session.record.assisted:
                self._record(session, SEEN)
            self._held.pop(session.id, None)
            self._vault.remove(GAME + session.id)

    def save_clock(self, session: Session) -> None:
        """Mere passing time is no reason to replace what something else has stored meanwhile."""
        if self._vault.is_as_known(_key_of(session)):
            self._write(session)

    def find(self, identity: str) -> Session | None:
        """A game, having taken in what is stored of it, which another tab may have written."""
        ours, vault = self._alive.get(identity), self._vault
        keys = [key for key in (GAME + identity, PAST + identity) if vault.storage.read(key) is not None]
        if ours and keys == [_key_of(ours)] and vault.is_as_known(keys[0]):
            return ours
        copies = [copy for key in keys if (copy := vault.read(key, _reader(identity)))]
        if not copies and ours and ours.is_played and identity in self._held:
            self._write(ours)
        for theirs in copies:
            stored = theirs.record
            ours = self._merge(theirs, live=True)
            if len(copies) > 1 or not _is_same(ours, theirs, stored):
                # A tab of the first release follows only a copy that is stamped later than its own.
                ours.stamp(ours.record.touched + earlier.is_uncounted(stored.changes))
                self._write(ours)
        return ours

    def refresh(self, key: str) -> None:
        identity = key.partition("-")[2]
        if key in self._vault.unsaved and identity in self._held:
            self._save(self._held[identity])
        elif key.startswith(GAME) or identity in self._alive:
            self.find(identity)

    def export(self) -> Document:
        games = [write_game(session) for session in self.everything()]
        return {"games": [one for one in games if not one["shelved"]], "past": [one for one in games if one["shelved"]]}

    def take_in(self, backup: Document) -> None:
        """Each game ends in the further of its two states. Which that is depends on the results, so they come too."""
        games = field(backup, "games", list) + field({"past": [], **backup}, "past", list)
        require(all(isinstance(game, dict) for game in games), "games")
        copies = [read_game(game, is_file=True) for game in games]
        ledger, theirs = self._ledger, {result.id: result for result in read_results(backup).results}
        won_here = {result.id: result for result in ledger.by_id.values() if result.outcome == WON}
        ledger.take_in(backup)
        for copy in (copy for copy in copies if copy.is_played):
            our_win, standing = won_here.get(copy.id), ledger.by_id.get(copy.id)
            if our_win and our_win != standing and (ours := self.find(copy.id)):
                supersede(ours, copy)
            elif not our_win or theirs.get(copy.id) == standing:
                self._take_in_game(copy)
        for session in self.under_way():
            knows_of_win = session.id in won_here or any(copy.id == session.id for copy in copies)
            if ledger.outcome(session.id) == WON and not knows_of_win:
                session.shelve()
        self._forget_oldest()

    def _take_in_game(self, copy: Session) -> None:
        ours = self.find(copy.id)
        is_traceable = ours is not None and not earlier.is_uncounted(copy.record.changes)
        if self.is_left(copy) and not copy.record.shelved and not is_traceable:
            return
        merged = self._merge(copy, live=False)
        self._write(merged)
        self._count(merged)
        # It was played on in one place and given up in the other.
        if is_traceable and not merged.record.shelved and self._ledger.outcome(merged.id) == LOST:
            merged.take_up()

    def _own(self, session: Session) -> Session:
        session.on_change = self._changed
        self._alive[session.id] = session
        return session

    def _merge(self, theirs: Session, live: bool) -> Session:
        ours = self._alive.get(theirs.id)
        if ours is None:
            ours = self._own(theirs)
        elif offshoot := reconcile(ours, theirs, live):
            known = self.find(offshoot.id)
            offshoot = self._merge(offshoot, live=False) if known else self._own(offshoot)
            self._write(offshoot)
            self._count(offshoot)
        self._last_stamp = max(self._last_stamp, ours.record.touched)
        self._hold(ours)
        return ours

    def _count(self, session: Session) -> None:
        """Give a game that has no result the one that every device would give it."""
        if self._ledger.outcome(session.id) is None:
            outcome = WON if session.is_won else LOST if session.record.shelved else OPEN
            self._ledger.record(session.result(outcome, session.record.touched), **self._facts_of(session, outcome))

    def _changed(self, session: Session) -> None:
        known = self._ledger.by_id.get(session.id)
        session.stamp(self._stamp(known.at if known else 0), self._writer)
        self._save(session)
        outcome = WON if session.is_won else OPEN
        if session.is_played and not session.record.shelved and self._ledger.outcome(session.id) not in (outcome, WON):
            self._record(session, outcome)

    def _save(self, session: Session) -> None:
        self.find(session.id)
        self._write(session)

    def _write(self, session: Session) -> None:
        key = _key_of(session)
        self._vault.write(key, write_game(session))
        if key not in self._vault.unsaved:
            self._vault.remove((GAME if session.record.shelved else PAST) + session.id)
        self._hold(session)

    def _hold(self, session: Session) -> None:
        if session.record.shelved and _key_of(session) not in self._vault.unsaved:
            self._held.pop(session.id, None)
        else:
            self._held[session.id] = session

    def _record(self, session: Session, outcome: str) -> None:
        ledger = self._ledger
        ledger.refresh()
        if ledger.outcome(session.id) != WON:
            latest = max((result.at for result in ledger.by_id.values()), default=0)
            at = self._stamp(max(latest, session.record.touched))
            ledger.record(session.result(outcome, at), **self._facts_of(session, outcome))

    def _facts_of(self, session: Session, outcome: str) -> dict[str, object]:
        record = session.record
        facts: dict[str, object] = {"grade": record.grade if outcome in (WON, LOST) else ""}
        if outcome == WON:
            facts |= {"shown": session.was_shown, "late": is_late(record.daily, self._today())}
        return {name: value for name, value in facts.items() if value}

    def _stamp(self, after: int = 0) -> int:
        """The time, but later than every stamp seen so far, whatever the clock has done."""
        self._last_stamp = max(self._last_stamp + 1, after + 1, int(time.time() * 1000))
        return self._last_stamp

    def _stored(self, prefix: str) -> list[str]:
        return sorted(key.removeprefix(prefix) for key in self._vault.storage.names() if key.startswith(prefix))

    def _forget_oldest(self) -> None:
        results = self._ledger.by_id
        past = sorted(self._stored(PAST), key=lambda identity: results[identity].at if identity in results else 0)
        for identity in past[:-MOST_PAST]:
            self._vault.remove(PAST + identity)


def _key_of(session: Session) -> str:
    return (PAST if session.record.shelved else GAME) + session.id


def _is_same(ours: Session, theirs: Session, stored: Record) -> bool:
    """Whether storage needs nothing from ours."""
    has_every_change = earlier.is_uncounted(stored.changes) or versions.includes(stored.changes, ours.record.changes)
    same_moves = (ours.history.cursor, ours.history.steps) == (theirs.history.cursor, theirs.history.steps)
    return has_every_change and same_moves and ours.record.shelved == stored.shelved


def _reader(identity: str) -> Callable[[Document], Session]:
    def read(document: Document) -> Session:
        session = read_game(document)
        if session.id != identity:
            raise damaged("id")
        return session

    return read
