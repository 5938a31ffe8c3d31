"""The save format: versioned JSON, read with suspicion. docs/save-format.md describes it."""

import json
import re
from datetime import date
from typing import Any, NamedTuple, TypeVar

from game.cards import IllegalMove, InputError, quoted
from game.catalogue import GRADES
from game.games import GAMES
from game.history import History, Step
from game.language import tr
from game.links import Deal, parse_link
from game.player import versions
from game.player.results import OUTCOMES, Details, Result
from game.player.session import Record, Session, WayBack, new_history

VERSION = 1
APP = "pat-hand-solitaire"
MAX_FILE_BYTES = 8_000_000
MAX_NUMBER = 10**15
MAX_SECONDS = 10**9
_IDENTITY = re.compile(r"[0-9a-z]{1,32}")
_STEP = re.compile(r"([^@+]+)([@+])([0-9]{1,10})")
_RESULT_TYPES = [str, str, str, int, str, bool, int, int, str, int, int, str]
_LATER_FIELDS = ("shelved", "shown_moves", "dealt_under", "begun_in_time", "reviewed", "won_by")
"""A game from the first release lacks these."""

Document = dict[str, Any]
T = TypeVar("T")


class NewerRelease(InputError):
    pass


class Rows(NamedTuple):
    results: list[Result]
    unknown: list[list[object]]
    """Such as a later release's. They are carried along untouched."""


class Backup(NamedTuple):
    settings: dict[str, Document]
    """By the key of each document."""
    rows: Rows
    details: dict[str, Details]
    games: list[Session]


def dump(document: Document) -> str:
    return json.dumps({"version": VERSION, **document}, separators=(",", ":"))


def load(text: str) -> Document:
    """Raises InputError, as every reader here does."""
    return _versioned(_json(text.removeprefix("\ufeff")))


def read_settings(document: Document) -> Document:
    return _field(document, "settings", dict)


def read_results(document: Document) -> Rows:
    kinds = {(mode, scoring) for game in GAMES.values() for mode in game.modes for scoring in game.scorings}
    rows = Rows([], [])
    for row in _field(document, "results", list):
        _require(isinstance(row, list), "results")
        result = Result(*row) if len(row) == len(_RESULT_TYPES) and all(map(_is, row, _RESULT_TYPES)) else None
        is_known = result and (result.mode, result.scoring) in kinds and result.outcome in OUTCOMES
        if result and is_known and min(result.seconds, result.moves) >= 0 and _is_daily(result.daily):
            rows.results.append(result)
        else:
            rows.unknown.append(row)
    return rows


def read_details(document: Document) -> dict[str, Details]:
    details = _field(document, "details", dict)
    _require(all(isinstance(facts, dict) for facts in details.values()), "details")
    return details


def write_game(session: Session) -> Document:
    fields = session.record._asdict()
    del fields["deal"]
    return {
        **fields,
        "link": session.deal.link,
        "clock_ms": round(session.elapsed * 1000),
        "cursor": session.history.cursor,
        "moves": session.history.transcript(),
    }


def read_game(document: Document) -> Session:
    deal = _deal(_field(document, "link", str))
    history = _replayed(deal, _field(document, "moves", str))
    history.cursor, clock = _field(document, "cursor", int), _field(document, "clock_ms", int) / 1000
    _require(0 <= history.cursor <= len(history.steps), "cursor")
    _require(0 <= clock < MAX_SECONDS, "clock_ms")
    record = Record(
        id=_field(document, "id", str),
        deal=deal,
        scoring=_field(document, "scoring", str),
        daily=_field(document, "daily", str),
        grade=_field(document, "grade", str),
        first_try=_field(document, "first_try", bool),
        assisted=_field(document, "assisted", bool),
        touched=_field(document, "touched", int),
        changes=_changes(document),
        way_back=_way_back(document.get("way_back"), len(history.steps)),
        beat=None if document.get("beat") is None else _field(document, "beat", int),
    )
    later = {name: _field(document, name, type(getattr(record, name))) for name in _LATER_FIELDS if name in document}
    _require(bool(_IDENTITY.fullmatch(record.id)), "id")
    _require(record.scoring in GAMES[deal.game].scorings, "scoring")
    _require(record.grade in ("", *GRADES), "grade")
    _require(_is_daily(record.daily), "daily")
    _replayed(deal, " ".join(f"{move}@0" for move in later.get("won_by", "").split()))
    return Session(record._replace(**later), history, clock)


def write_backup(backup: Backup, kept_aside: dict[str, str]) -> str:
    games = [write_game(session) for session in backup.games]
    return dump(
        {
            "app": APP,
            **backup.settings,
            "results": [*backup.rows.results, *backup.rows.unknown],
            "details": backup.details,
            "games": [game for game in games if not game["shelved"]],
            "past": [game for game in games if game["shelved"]],
            "kept_aside": kept_aside,
        }
    )


def read_backup(data: bytes) -> Backup:
    if len(data) > MAX_FILE_BYTES:
        raise InputError(tr("The file is larger than {size} MB.", size=MAX_FILE_BYTES // 1_000_000))
    if not data.strip():
        raise InputError(tr("The file is empty."))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError(tr("That is not a text file.")) from None
    # Looked for first, so that a stranger's file is not called damaged.
    found = _json(text) if APP in text else None
    if not isinstance(found, dict) or found.get("app") != APP:
        raise InputError(tr("That is not a file exported by this game."))
    document = {"past": [], "details": {}, **_versioned(found)}
    games = _field(document, "games", list) + _field(document, "past", list)
    _require(all(isinstance(game, dict) for game in games), "games")
    settings = {key: _field(document, key, dict) for key in {"settings", "preferences"} & {"settings", *document}}
    return Backup(settings, read_results(document), read_details(document), [read_game(game) for game in games])


def damaged(field: str) -> InputError:
    return InputError(tr("The file is damaged: “{field}” is missing or has a wrong value.", field=field))


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise damaged(field)


def _json(text: str) -> object:
    # No document nests deeper than this, and in the browser deep nesting would overflow the stack.
    depth = 0
    for bracket in re.findall(r"[][{}]", re.sub(r'"[^"\\]*(?:\\.[^"\\]*)*"?', "", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > 20:
            raise InputError(tr("The file is damaged: it nests too deeply."))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise InputError(tr("The file is damaged: its JSON breaks at line {line}, column {column}.", **place)) from None
    except ValueError:
        raise InputError(tr("The file is damaged: a number is too long.")) from None


def _versioned(document: object) -> Document:
    if not isinstance(document, dict):
        raise damaged("version")
    if _field(document, "version", int) > VERSION:
        raise NewerRelease(tr("The file comes from a newer release of the game."))
    _require(document["version"] == VERSION, "version")
    return document


def _is(value: object, kind: type) -> bool:
    return type(value) is kind and not (isinstance(value, int) and abs(value) > MAX_NUMBER)


def _field(document: Document, name: str, kind: type[T]) -> T:
    _require(_is(document.get(name), kind), name)
    value: T = document[name]
    return value


def _is_daily(text: str) -> bool:
    try:
        return not text or date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _deal(link: str) -> Deal:
    try:
        request = parse_link(link)
    except InputError:
        request = None
    if request is None or request.deal is None:
        raise damaged("link")
    return request.deal


def _changes(document: Document) -> versions.Version:
    if "changes" not in document:
        return versions.uncounted("{touched} {cursor} {moves}".format(**document))
    changes = _field(document, "changes", dict)
    _require(all(_is(count, int) for count in changes.values()), "changes")
    return changes


def _way_back(stored: Any, steps: int) -> WayBack | None:
    if stored is None:
        return None
    _require(isinstance(stored, list) and list(map(type, stored)) == [int, int, bool], "way_back")
    way_back = WayBack(*stored)
    _require(0 <= way_back.cursor <= steps and 0 <= way_back.seconds < MAX_SECONDS, "way_back")
    return way_back


def _replayed(deal: Deal, moves: str) -> History[Any]:
    history = new_history(deal)
    for number, word in enumerate(moves.split(), 1):
        try:
            if not (parts := _STEP.fullmatch(word)):
                raise IllegalMove
            history.play(Step(parts[1], int(parts[3]), parts[2] == "+"))
        except IllegalMove:
            facts = {"number": number, "text": quoted(word)}
            raise InputError(
                tr("The file is damaged: move {number} of a game, {text}, is not legal.", **facts)
            ) from None
    return history
