"""What every stored document shares: versioned JSON, read with suspicion. docs/save-format.md describes it."""

import json
import re
from datetime import date
from typing import Any, TypeVar

from game.cards import InputError
from game.language import tr

VERSION = 1
APP = "pat-hand-solitaire"
MAX_FILE_BYTES = 8_000_000
LATEST_STAMP = 10**14
"""In milliseconds since 1970."""
MOST_SECONDS = 10**9
MOST_MOVES = 10**7
YEARS = range(1900, 3000)

Document = dict[str, Any]
T = TypeVar("T")


class NewerRelease(InputError):
    pass


def dump(document: Document) -> str:
    return json.dumps({"version": VERSION, **document}, separators=(",", ":"))


def load(text: str) -> Document:
    """Raises InputError, as every reader here does."""
    return _versioned(_json(text.removeprefix("\ufeff")))


def read_backup(data: bytes) -> Document:
    """An exported file. Each store checks its own fields as it takes them in."""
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
    return _versioned(found)


def damaged(name: str) -> InputError:
    return InputError(tr("The file is damaged: “{field}” is missing or has a wrong value.", field=name))


def require(holds: bool, name: str) -> None:
    if not holds:
        raise damaged(name)


def field(document: Document, name: str, kind: type[T]) -> T:
    require(type(document.get(name)) is kind, name)
    value: T = document[name]
    return value


def is_number(value: object, most: int, least: int = 0) -> bool:
    return type(value) is int and least <= value <= most


def number(document: Document, name: str, most: int) -> int:
    require(is_number(document.get(name), most), name)
    return field(document, name, int)


def tightened(most: int, is_file: bool) -> int:
    """Stamps and clocks run on from what a file brings, so a file must leave them room."""
    return most // 10 if is_file else most


def is_daily(text: str) -> bool:
    try:
        return not text or ((day := date.fromisoformat(text)).isoformat() == text and day.year in YEARS)
    except ValueError:
        return False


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
    if field(document, "version", int) > VERSION:
        raise NewerRelease(tr("The file comes from a newer release of the game."))
    require(document["version"] == VERSION, "version")
    return document
