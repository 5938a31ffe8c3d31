"""The save format: versioned JSON, read with suspicion. docs/save-format.md describes it."""

import json
import re
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple, TypeVar

from game.cards import IllegalMove, InputError, quoted
from game.history import Step
from game.klondike.scoring import NONE, SCORINGS
from game.links import PAT_HAND, parse_link
from game.player.results import MODES, OUTCOMES, Result
from game.player.session import Session
from game.player.settings import CHOICES, Settings

VERSION = 1
APP = "pat-hand-solitaire"
MAX_FILE_BYTES = 8_000_000
MAX_NUMBER = 10**15
MAX_SECONDS = 10**9
GRADES = ("", "easy", "medium", "hard")
_IDENTITY = re.compile(r"[0-9a-z]{1,32}")
_STEP = re.compile(r"([^@+]+)([@+])([0-9]{1,10})")
_RESULT_TYPES = list(Result.__annotations__.values())

Document = dict[str, Any]
T = TypeVar("T")


class NewerRelease(InputError):
    pass


class Backup(NamedTuple):
    settings: Settings
    results: list[Result]
    games: list[Session]


def dump(document: Document) -> str:
    fields = {"version": VERSION, **document}
    # Legal moves need no escaping, and looking for it would be most of the work in saving a long game.
    moves = fields.pop("moves", None)
    text = json.dumps(fields, separators=(",", ":"))
    return text if moves is None else f'{text[:-1]},"moves":"{moves}"}}'


def load(text: str) -> Document:
    """Raises InputError, as every reader here does."""
    return _versioned(_json(text))


def write_settings(settings: Settings) -> Document:
    return {"settings": settings._asdict()}


def read_settings(document: Document) -> Settings:
    stored = {**Settings()._asdict(), **_field(document, "settings", dict)}
    values = {name: _field(stored, name, type(value)) for name, value in Settings()._asdict().items()}
    for name, choices in CHOICES.items():
        _require(values[name] in choices, f"the setting {name} has an unknown value")
    return Settings(**values)


def write_results(results: Iterable[Result]) -> Document:
    return {"results": list(results)}


def read_results(document: Document) -> list[Result]:
    return [_result(row) for row in _field(document, "results", list)]


def write_game(session: Session) -> Document:
    return {
        "id": session.id,
        "link": session.deal.link,
        "scoring": session.scoring,
        "daily": session.daily,
        "grade": session.grade,
        "first_try": session.first_try,
        "assisted": session.assisted,
        "vegas_kept": session.vegas_kept,
        "clock_ms": round(session.elapsed * 1000),
        "touched": session.touched,
        "cursor": session.history.cursor,
        "moves": session.history.transcript(),
    }


def read_game(document: Document) -> Session:
    identity, scoring = _field(document, "id", str), _field(document, "scoring", str)
    _require(bool(_IDENTITY.fullmatch(identity)), "a game's id is not valid")
    try:
        request = parse_link(_field(document, "link", str))
    except InputError as error:
        raise _damaged(f"a game's link is wrong: {error}") from None
    if request is None or request.deal is None:
        raise _damaged("a game names no deal")
    _require(scoring in ((NONE,) if request.game == PAT_HAND else SCORINGS), "a game's scoring is unknown")
    session = Session(identity, request.deal, scoring)
    session.daily = _daily(_field(document, "daily", str))
    session.grade = _field(document, "grade", str)
    _require(session.grade in GRADES, "a game's grade is unknown")
    session.first_try = _field(document, "first_try", bool)
    session.assisted = _field(document, "assisted", bool)
    if document.get("vegas_kept") is not None:
        session.vegas_kept = _field(document, "vegas_kept", int)
    session.elapsed = _field(document, "clock_ms", int) / 1000
    _require(0 <= session.elapsed < MAX_SECONDS, "a game's clock is out of range")
    session.touched = _field(document, "touched", int)
    _replay(session, _field(document, "moves", str))
    session.history.cursor = _field(document, "cursor", int)
    _require(0 <= session.history.cursor <= len(session.history.steps), "a game's cursor is out of range")
    return session


def write_backup(backup: Backup, kept_aside: dict[str, str]) -> str:
    games = [write_game(session) for session in backup.games]
    parts = {**write_settings(backup.settings), **write_results(backup.results)}
    return dump({"app": APP, **parts, "games": games, "kept_aside": kept_aside})


def read_backup(data: bytes) -> Backup:
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"it is larger than {MAX_FILE_BYTES // 1_000_000} MB")
    if not data.strip():
        raise InputError("it is empty")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError("it is not a text file") from None
    # Looked for first, so that a stranger's file is not called damaged.
    document = _json(text) if APP in text else None
    if not isinstance(document, dict) or document.get("app") != APP:
        raise InputError("it is not a file exported by this game")
    _versioned(document)
    games = _field(document, "games", list)
    _require(all(isinstance(game, dict) for game in games), "a game is not an object")
    return Backup(read_settings(document), read_results(document), [read_game(game) for game in games])


def _damaged(cause: str) -> InputError:
    return InputError(f"it is damaged: {cause}")


def _require(holds: bool, cause: str) -> None:
    if not holds:
        raise _damaged(cause)


def _json(text: str) -> object:
    # No document nests deeper than this, and in the browser deep nesting would overflow the stack.
    depth = 0
    for bracket in re.findall(r"[][{}]", re.sub(r'"[^"\\]*(?:\\.[^"\\]*)*"?', "", text)):
        depth += 1 if bracket in "[{" else -1
        _require(depth <= 20, "it nests too deeply")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise _damaged(f"its JSON breaks at line {error.lineno}, column {error.colno}") from None
    except ValueError:
        raise _damaged("a number is too long") from None


def _versioned(document: object) -> Document:
    if not isinstance(document, dict):
        raise _damaged("it is not a JSON object")
    version = _field(document, "version", int)
    if version > VERSION:
        raise NewerRelease(f"it comes from a newer release of the game (format {version})")
    _require(version == VERSION, "its format version is unknown")
    return document


def _is(value: object, kind: type) -> bool:
    return type(value) is kind and not (isinstance(value, int) and abs(value) > MAX_NUMBER)


def _field(document: Document, name: str, kind: type[T]) -> T:
    _require(_is(document.get(name), kind), f"{name} is missing or has a wrong value")
    value: T = document[name]
    return value


def _daily(text: str) -> str:
    try:
        _require(not text or date.fromisoformat(text).isoformat() == text, "")
    except ValueError:
        raise _damaged(f"{quoted(text)} is not a date") from None
    return text


def _result(row: object) -> Result:
    if not (isinstance(row, list) and len(row) == len(_RESULT_TYPES) and all(map(_is, row, _RESULT_TYPES))):
        raise _damaged("a result has the wrong shape")
    result = Result(*row)
    known = result.mode in MODES and result.outcome in OUTCOMES and result.scoring in SCORINGS
    _require(known and result.seconds >= 0 and result.moves >= 0, "a result has an unknown value")
    _daily(result.daily)
    return result


def _replay(session: Session, moves: str) -> None:
    for number, word in enumerate(moves.split(), 1):
        parts = _STEP.fullmatch(word)
        if parts is None:
            raise _damaged(f"move {number} of a game, {quoted(word)}, cannot be read")
        try:
            session.history.play(Step(parts[1], int(parts[3]), parts[2] == "+"))
        except IllegalMove:
            raise _damaged(f"move {number} of a game, {quoted(word)}, is against the rules") from None
