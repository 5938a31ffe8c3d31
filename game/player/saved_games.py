"""The one owner of every session. It saves each change, records each result, and merges in other copies."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from game.definition import NO_SCORE, Options
from game.games import GAMES
from game.links import Deal
from game.player.daily import is_late
from game.player.formats.game_format import read_game, write_game
from game.player.formats.merge import reconcile, spare_id
from game.player.result_log import ResultLog
from game.player.results import LOST, OPEN, SEEN, WON, Result
from game.player.session import Record, Session, fingerprint
from game.player.storage import versions
from game.player.storage.documents import Document, records_in, require
from game.player.storage.stamps import Stamps, just_after
from game.player.storage.store import DocumentStore, Store

GAME, PAST = "v2-game-", "v2-past-"
MOST_PAST = 50


class SavedGames(Store):
    keys = (GAME, PAST)

    def __init__(self, documents: DocumentStore, results: ResultLog, stamps: Stamps, today: Callable[[], date]) -> None:
        self._documents, self._results, self._stamps, self._today = documents, results, stamps, today
        self._writer = os.urandom(4).hex()
        self._in_use: WeakValueDictionary[str, Session] = WeakValueDictionary()
        """No game ever has two sessions, so one that a screen holds is never stale."""
        self._loaded: dict[str, Session] = {}
        """All but the past games. Those are read when they are wanted, since reading a game replays it."""
        for identity in self._stored(GAME):
            self.find(identity)

    # Finding games.

    def find(self, identity: str) -> Session | None:
        """A game, brought up to date with what is stored of it, which another tab may have written."""
        ours, documents = self._in_use.get(identity), self._documents
        self._results.refresh_game(identity)
        keys = [key for key in (GAME + identity, PAST + identity) if documents.storage.read(key) is not None]
        if ours and keys == [_key_of(ours)] and documents.is_unchanged(keys[0]):
            return ours
        copies = [copy for key in keys if (copy := documents.read(key, partial(_read_stored_game, identity)))]
        if copies:
            stored = [write_game(copy) for copy in copies]
            ours = self._merge(identity, copies)
            if stored != [write_game(ours)] and (len(copies) > 1 or not _has_all_changes(stored[0], ours)):
                self._write(ours)
        elif ours and identity in self._loaded:
            if ours.record.copy_of and GAME + identity not in documents.unsaved:
                del self._loaded[identity]
            elif ours.is_played:
                self._write(ours)
        return ours

    def sessions(self, game: str | None = None) -> list[Session]:
        """The games that the player has not left, the most recently used first."""
        listed = (one for one in self._loaded.values() if not (one.record.shelved or one.record.hidden))
        return sorted((one for one in listed if game in (None, one.deal.game)), key=lambda one: -one.record.touched)

    def under_way(self, game: str | None = None) -> list[Session]:
        return [session for session in self.sessions(game) if session.is_under_way]

    def copy_number(self, session: Session) -> int:
        """From 1, where several games of its deal are under way; otherwise 0."""
        copies = sorted(other.id for other in self.under_way() if other.deal == session.deal)
        return copies.index(session.id) + 1 if len(copies) > 1 and session.id in copies else 0

    def finished(self, modes: Iterable[str]) -> list[Result]:
        """The results of finished games whose moves are still kept, newest first."""
        kept, wanted = filter(None, map(self._results.by_id.get, {*self._stored(PAST), *self._loaded})), set(modes)
        ended = (result for result in kept if result.mode in wanted and result.is_counted and result.outcome != OPEN)
        return sorted(ended, key=lambda result: (result.order, result.id), reverse=True)

    def last_left(self, game: str) -> Session | None:
        """A game that was given up can be taken up again until another's first move, in case that was a slip."""
        latest = self._results.latest(GAMES[game].modes)
        session = self.find(latest.id) if latest and latest.outcome == LOST else None
        return session if session and self.is_left(session) else None

    def everything(self) -> list[Session]:
        identities = dict.fromkeys([*self._stored(GAME), *self._stored(PAST), *self._loaded])
        return list(filter(None, map(self.find, identities)))

    def is_left(self, session: Session) -> bool:
        return session.record.shelved

    def is_at_stake(self, session: Session) -> bool:
        """Whether giving it up would count as a loss."""
        return not (session.record.copy_of or session.is_from_link) and self._is_undecided(session)

    def tried(self, game: str, options: Options) -> Callable[[str], bool]:
        """A test of whether the player has met the cards with some fingerprint, under rules like these."""
        rules = GAMES[game]
        plain = rules.mode(options, NO_SCORE)
        modes = [mode for mode in rules.modes if rules.plain_mode(mode) == plain]
        met = (one for one in self._loaded.values() if one.mode in modes and (one.is_played or one.record.assisted))
        on_a_table = {fingerprint(session.deal) for session in met}
        return lambda cards: cards in on_a_table or any(self._results.has_met(cards, mode) for mode in modes)

    def running_total(self, game: str) -> int:
        """The winnings of every game, with each game in progress as it stands now."""
        total = sum(map(self._results.winnings, GAMES[game].modes))
        for session in filter(self.is_at_stake, self.sessions(game)):
            recorded = self._results.by_id.get(session.id)
            total += session.winnings - (recorded.vegas if recorded and recorded.is_counted else 0)
        return total

    # Changing them.

    def begin(self, deal: Deal, **fields: Any) -> Session:
        """Games in progress stay parked. Those that are over, or were never begun, make way."""
        for known in [one for one in self._loaded.values() if one.deal.game == deal.game and not one.record.copy_of]:
            self.find(known.id)
            if self.is_left(known) or not known.is_under_way:
                self.give_up(known)
        first_try = not self.tried(deal.game, deal.options)(fingerprint(deal))
        session = self._own(Session(Record(os.urandom(6).hex(), deal, first_try=first_try, **fields)))
        session.reopen()
        for key in [key for key in self._documents.unsaved if key.startswith(self.keys)]:
            self.refresh(key)
        return session

    def begin_after(self, deal: Deal, moves: Sequence[str], **fields: Any) -> Session:
        """Open a deal with some legal moves already made, as a link does. Opening it again finds the same game."""
        given = " ".join(moves)
        for session in self.sessions(deal.game):
            if session.deal.plays_like(deal) and session.record.given == given and not session.is_won:
                return session
        return self.begin(deal, **fields | {"daily": "", "given": given, "shown_moves": len(moves), "assisted": True})

    def bring_forward(self, session: Session) -> None:
        """Make it the game to continue. For one that was given up, that takes back the loss."""
        self.find(session.id)
        if self.is_left(session):
            session.reopen()
        elif self.sessions(session.deal.game)[:1] != [session]:
            session.amend(touched=self._stamps.new())
            self._write(session)
        if session.is_won:
            self._record_outcome(session)

    def give_up(self, session: Session) -> None:
        self.find(session.id)
        if session.record.copy_of:
            self._part_from_original(session.record)
            self._delete(session)
        elif session.is_played:
            session.shelve()
            if self._is_undecided(session):
                self._results.record(self._result_today(session, LOST))
            self._forget_oldest()
        else:
            if session.record.assisted:
                self._results.record(self._result_today(session, SEEN))
            self._delete(session)
            self._delete_spares(self._spares_of(session.id))

    def save_clock(self, session: Session) -> None:
        """Mere passing time is no reason to replace what another tab has stored meanwhile."""
        if self._documents.is_unchanged(_key_of(session)):
            self._write(session)

    def _changed(self, session: Session) -> None:
        before = session.record
        if before.copy_of:
            session.amend(copy_of="", hidden=False, first_try=False)
        # The hidden copies add nothing to the game as the player saw it, so this change supersedes them too.
        hidden, changes = [spare for spare in self._spares_of(session.id) if spare.record.hidden], before.changes
        for spare in hidden:
            changes = versions.joined(changes, spare.record.changes)
        session.amend(touched=self._stamps.new(), changes=versions.advanced(changes, self._writer))
        self._save(session)
        self._delete_spares(hidden)
        if before.copy_of:
            self._part_from_original(before)
        if not session.record.shelved:
            self._record_outcome(session)

    def _part_from_original(self, spare: Record) -> None:
        """Note in a game that one of its spare copies has been dealt with, so that no import brings that back."""
        if original := self.find(spare.copy_of):
            original.amend(changes=versions.joined(original.record.changes, spare.changes))
            self._write(original)

    # Their results.

    def _is_undecided(self, session: Session) -> bool:
        return session.is_played and self._results.outcome(session.id) in (OPEN, None)

    def _record_outcome(self, session: Session) -> None:
        if session.is_played and self._results.outcome(session.id) not in (session.outcome, WON):
            self._results.record(self._result_today(session, session.outcome))
        if session.is_rescue and (result := self._results.by_id.get(session.id)):
            self._results.annotate(result, rescued=True)

    def _result_today(self, session: Session, outcome: str) -> Result:
        today = self._today()
        late = outcome == WON and is_late(session.record.daily, today)
        return session.result(outcome)._replace(day=today.isoformat(), late=late)

    def _agree_with_result(self, session: Session) -> None:
        """An import merges games and results separately, and may leave the two at odds."""
        result = self._results.by_id.get(session.id) or Result(session.id, outcome=SEEN, order=session.record.touched)
        has_ended_since = result.outcome in (WON, LOST) and result.order > session.record.touched
        was_also_given_up = any(spare.record.shelved for spare in self._spares_of(session.id))
        if session.outcome == OPEN and has_ended_since and not was_also_given_up:
            # It was finished on a device that no longer keeps its moves.
            session.amend(shelved=True)
            self._write(session)
        elif result.outcome != session.outcome and result.outcome in (OPEN, LOST, SEEN):
            # For one, it was given up on one device and played further on another.
            ended = self._result_today(session.as_it_ended(), session.outcome)
            self._results.add([ended._replace(order=just_after(result.order), day="")])

    # Storage.

    def refresh(self, key: str) -> None:
        identity = key.removeprefix(GAME).removeprefix(PAST)
        if key in self._documents.unsaved and identity in self._loaded:
            self._save(self._loaded[identity])
        elif key.startswith(GAME) or identity in self._in_use:
            self.find(identity)

    def export(self) -> Document:
        games = {_key_of(session): write_game(session) for session in self.everything()}
        for key in self._documents.keys_under(self.keys):
            if key not in games and (unplayable := self._documents.read(key, dict)):
                games[key] = unplayable
        return {"games": list(games.values())}

    def import_backup(self, backup: Document) -> None:
        """A deal that was only dealt stays behind, or both devices would go on to play it as one game."""
        self._add(records_in(backup, "games"), only_played=True)

    def restore(self, backup: Document) -> None:
        self._add(backup["games"], only_played=False)

    def _add(self, documents: Iterable[Document], only_played: bool) -> None:
        """The results that came with these games must have been added already."""
        copies = defaultdict(list)
        for document in documents:
            if (copy := read_game(document)) is None:
                self._carry(document)
            elif copy.is_played or not only_played:
                copies[copy.record.copy_of or copy.id].append(copy)
        games = self.under_way()
        for identity, theirs in copies.items():
            ours = self.find(identity)
            games.append(self._reconcile(identity, [ours, *theirs] if ours else theirs))
            self._write(games[-1])
        for session in games:
            if session.is_played and not session.record.copy_of:
                self._agree_with_result(session)

    def _carry(self, theirs: Document) -> None:
        """Store a game that this release cannot play. Where there are two copies, a later release can settle them."""
        identity = theirs["id"]
        for key in (GAME + identity, PAST + identity):
            if ours := self._documents.read(key, dict):
                our_changes, their_changes = ours.get("changes", {}), theirs.get("changes", {})
                if versions.includes(our_changes, their_changes):
                    return
                if versions.includes(their_changes, our_changes):
                    self._documents.remove(key)
                else:
                    theirs = theirs | {"id": spare_id(identity, their_changes), "copy_of": identity}
        is_past = theirs.get("shelved") and not theirs.get("copy_of")
        self._documents.write((PAST if is_past else GAME) + theirs["id"], theirs)

    def _merge(self, identity: str, stored: list[Session]) -> Session:
        """Bring a game's session up to date with what is stored under its id."""
        ours = self._in_use.get(identity)
        games = [copy for copy in (ours, *stored) if copy and not copy.record.copy_of]
        # A spare copy never changes without becoming a game of its own, so there is nothing to settle between spares.
        return self._reconcile(identity, games) if len(games) > 1 else self._take_on((games or stored)[0])

    def _reconcile(self, identity: str, copies: list[Session]) -> Session:
        """Settle these copies of a game together with its spares. The game itself is left for the caller to write."""
        old_spares = self._spares_of(identity)
        game, *spares = reconcile(identity, [*copies, *old_spares], self._results.by_id.get(identity))
        for spare in spares:
            known = self.find(spare.id)
            if known is None or known.record.copy_of:
                self._write(self._take_on(spare))
        self._delete_spares([old for old in old_spares if old.id not in {spare.id for spare in spares}])
        return self._take_on(game)

    def _take_on(self, copy: Session) -> Session:
        """Make a copy the present state of its game. Returns the game's one session."""
        session = self._in_use.get(copy.id) or self._own(copy)
        session.adopt(copy)
        self._stamps.see(session.record.touched)
        self._load_or_release(session)
        return session

    def _own(self, session: Session) -> Session:
        session.on_change = self._changed
        self._in_use[session.id] = session
        return session

    def _spares_of(self, identity: str) -> list[Session]:
        return [session for session in self._loaded.values() if session.record.copy_of == identity]

    def _save(self, session: Session) -> None:
        self.find(session.id)
        self._write(session)

    def _write(self, session: Session) -> None:
        key = _key_of(session)
        self._documents.write(key, write_game(session))
        if key not in self._documents.unsaved:
            self._documents.remove((GAME if key.startswith(PAST) else PAST) + session.id)
        self._load_or_release(session)

    def _load_or_release(self, session: Session) -> None:
        key = _key_of(session)
        if key.startswith(PAST) and key not in self._documents.unsaved:
            self._loaded.pop(session.id, None)
        else:
            self._loaded[session.id] = session

    def _delete(self, session: Session) -> None:
        self._loaded.pop(session.id, None)
        self._documents.remove(GAME + session.id)

    def _delete_spares(self, spares: Iterable[Session]) -> None:
        """Each is read again first. If it has been played elsewhere meanwhile, it is a game of its own and stays."""
        for spare in spares:
            self.find(spare.id)
            if spare.record.copy_of:
                self._delete(spare)

    def _stored(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._documents.keys_under(prefix)]

    def _forget_oldest(self) -> None:
        """Drop the moves of all but the latest past games. Those of a kind that this release lacks are left alone."""
        modes = {mode for game in GAMES.values() for mode in game.modes}
        past = [
            result for result in map(self._results.by_id.get, self._stored(PAST)) if result and result.mode in modes
        ]
        for result in sorted(past, key=lambda result: result.order)[:-MOST_PAST]:
            spares = self._spares_of(result.id)
            if all(spare.record.hidden for spare in spares):
                self._delete_spares(spares)
                self._documents.remove(PAST + result.id)


def _key_of(session: Session) -> str:
    return (PAST if session.record.shelved and not session.record.copy_of else GAME) + session.id


def _has_all_changes(stored: Document, session: Session) -> bool:
    """Two tabs with the same changes may differ in their clocks. If each then wrote its own, they would never stop."""
    is_shelved_alike = stored.get("shelved", False) == session.record.shelved
    return is_shelved_alike and versions.includes(stored.get("changes", {}), session.record.changes)


def _read_stored_game(identity: str, document: Document) -> Session | None:
    require(document.get("id") == identity, "id")
    return read_game(document)
