"""Everything the player has, saved as it changes and kept in step with other tabs."""

import os
import time
from collections.abc import Callable
from typing import Any

from game.cards import InputError
from game.links import Deal
from game.player import documents
from game.player.results import LOST, OPEN, SEEN, WON, Result, merge
from game.player.session import Session, fingerprint
from game.player.settings import Settings
from game.player.vault import Storage, Vault

SETTINGS, RESULTS, GAME = "settings", "results", "game-"


class Profile:
    def __init__(self, storage: Storage) -> None:
        self.vault = Vault(storage)
        self.settings = Settings()
        self.results: dict[str, Result] = {}
        self.games: dict[str, Session] = {}
        """Usually one for each game. A second tab or an import can bring more."""
        self._last_stamp = 0
        for key in sorted(storage.names()):
            self.refresh(key)
        stamps = [game.touched for game in self.games.values()] + [result.at for result in self.results.values()]
        self._last_stamp = max(stamps, default=0)

    def change(self, **choices: Any) -> None:
        self._read_settings()
        if self.settings._replace(**choices) != self.settings:
            self.settings = self.settings._replace(**choices)
            self._write_settings()

    def sessions(self, game: str) -> list[Session]:
        """Most recent first, without any that the player has left."""
        found = [known for known in self.games.values() if known.deal.game == game and not self.is_left(known)]
        return sorted(found, key=lambda session: -session.touched)

    def current(self, game: str) -> Session | None:
        return next(iter(self.sessions(game)), None)

    def unfinished(self, game: str) -> Session | None:
        return next((session for session in self.sessions(game) if session.is_under_way), None)

    def last_left(self, game: str) -> Session | None:
        """A game that was left is kept until another's first move, in case that was a slip."""
        left = [known for known in self.games.values() if known.deal.game == game and self.is_left(known)]
        return max(left, key=lambda session: session.touched, default=None)

    def is_left(self, session: Session) -> bool:
        result = self.results.get(session.id)
        return result is not None and result.outcome == LOST and result.at > session.touched

    def is_at_stake(self, session: Session) -> bool:
        """Whether leaving it would count as a loss."""
        result = self.results.get(session.id)
        return session.is_played and not (result and result.outcome == WON)

    def has_tried(self, deal: Deal) -> bool:
        cards = fingerprint(deal)
        return any(result.deal == cards for result in self.results.values())

    def begin(self, deal: Deal, scoring: str, daily: str = "", grade: str = "") -> Session:
        self._discard(deal.game, lambda known: not known.is_under_way and not self.is_left(known))
        session = Session(os.urandom(6).hex(), deal, scoring)
        session.daily, session.grade, session.first_try = daily, grade, not self.has_tried(deal)
        self.save(session)
        return session

    def save(self, session: Session) -> None:
        """Store a game that the player has changed, and count it if it has begun or been won."""
        session.touched = self._stamp()
        self.games[session.id] = session
        self._write_game(session)
        known = self.results.get(session.id)
        outcome = WON if session.is_won else OPEN
        if session.is_played and (known is None or known.outcome not in (outcome, WON)):
            self._record(session, outcome)
            if known is None:
                self._discard(session.deal.game, self.is_left)
        self._retry()

    def save_clock(self, session: Session) -> None:
        """Mere passing time is no reason to replace what something else has stored meanwhile."""
        if self.vault.is_as_known(GAME + session.id):
            self._write_game(session)

    def leave(self, session: Session) -> None:
        """Give a game up for another deal."""
        if self.is_at_stake(session):
            self.save_clock(session)
            self._record(session, LOST)
        else:
            self._discard(session.deal.game, lambda known: known is session)

    def vegas_total(self) -> int:
        amounts = {result.id: result.vegas for result in self.results.values()}
        amounts.update({game.id: game.vegas for game in self.games.values() if self.is_at_stake(game)})
        return sum(amounts.values())

    def refresh(self, key: str) -> None:
        """Take in what is stored under a key, which another tab may have written."""
        if key == SETTINGS:
            self._read_settings()
        elif key == RESULTS:
            if self._merge_results():
                self._write_results()
        elif key.startswith(GAME):
            stored = self.vault.read(key, _game_reader(key), "a game")
            known = self.games.get(key.removeprefix(GAME))
            if stored and (known is None or stored.touched > known.touched):
                self.games[stored.id] = stored
            elif stored and known and stored.touched < known.touched:
                self._write_game(known)
            elif stored is None and known and key not in self.vault.unsaved:
                del self.games[known.id]

    def export(self) -> str:
        self.refresh(RESULTS)
        backup = documents.Backup(self.settings, list(self.results.values()), list(self.games.values()))
        return documents.write_backup(backup, self.vault.kept_aside())

    def restore(self, backup: documents.Backup) -> None:
        """Add an exported file to what is here. Only settings are replaced."""
        self.settings = backup.settings._replace(screen=self.settings.screen)
        self._write_settings()
        self._merge_results()
        merge(self.results, backup.results)
        self._write_results()
        for session in sorted(backup.games, key=lambda session: session.touched):
            known = self.games.get(session.id)
            if not self.is_left(session) and (known is None or session.touched > known.touched):
                self.save(session)

    def _discard(self, game: str, unwanted: Callable[[Session], bool]) -> None:
        for session in list(self.games.values()):
            if session.deal.game == game and unwanted(session):
                if session.assisted and not session.is_played:
                    self._record(session, SEEN)
                del self.games[session.id]
                self.vault.remove(GAME + session.id)

    def _stamp(self) -> int:
        """The time, but never the same twice: it orders games and results."""
        self._last_stamp = max(self._last_stamp + 1, int(time.time() * 1000))
        return self._last_stamp

    def _record(self, session: Session, outcome: str) -> None:
        self.refresh(RESULTS)
        known = self.results.get(session.id)
        # A device whose clock runs ahead must not outrank what happens here afterwards.
        at = max(self._stamp(), session.touched + 1, known.at + 1 if known else 0)
        if merge(self.results, [session.result(outcome, at)]):
            self._write_results()

    def _merge_results(self) -> bool:
        """Take in the stored results; whether storage lacks some of ours."""
        if self.vault.is_as_known(RESULTS):
            return False
        stored = self.vault.read(RESULTS, documents.read_results, "statistics") or []
        merge(self.results, stored)
        return not set(self.results.values()) <= set(stored)

    def _write_results(self) -> None:
        self.vault.write(RESULTS, documents.write_results(self.results.values()))

    def _write_game(self, session: Session) -> None:
        self.vault.write(GAME + session.id, documents.write_game(session))

    def _read_settings(self) -> None:
        if SETTINGS not in self.vault.unsaved:
            self.settings = self.vault.read(SETTINGS, documents.read_settings, "settings") or self.settings

    def _write_settings(self) -> None:
        self.vault.write(SETTINGS, documents.write_settings(self.settings))

    def _retry(self) -> None:
        """Storage that was full may have room again."""
        for key in list(self.vault.unsaved):
            if key == SETTINGS:
                self._write_settings()
            elif key == RESULTS:
                self._merge_results()
                self._write_results()
            elif session := self.games.get(key.removeprefix(GAME)):
                self._write_game(session)


def _game_reader(key: str) -> Callable[[documents.Document], Session]:
    def read(document: documents.Document) -> Session:
        session = documents.read_game(document)
        if GAME + session.id != key:
            raise InputError("it is damaged: its id does not match its name")
        return session

    return read
