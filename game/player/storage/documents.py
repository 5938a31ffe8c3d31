"""A document is a JSON object with a version. Everything stored or exported is one; see docs/save-format.md."""

import binascii
import json
import re
import zlib
from itertools import accumulate
from typing import Any, TypeVar

from game.cards import InputError
from game.language import tr

VERSION = 2
APP = "pat-hand-solitaire"
MAX_FILE_BYTES = 64_000_000
"""Several times the export of all that a browser can store."""
MOST_NESTING = 20

Document = dict[str, Any]
T = TypeVar("T")
_NEITHER_QUOTES_NOR_BRACKETS = bytes(set(range(256)) - set(b'"[]{}'))
_CHANGE_OF_DEPTH = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


class NewerRelease(InputError):
    pass


def dump(document: Document) -> str:
    return to_json({"version": VERSION, **document})


def load(text: str, version: int = VERSION) -> Document:
    """A document's fields, apart from its version. Raises InputError, as every reader here does."""
    document = from_json(text.removeprefix("\ufeff"))
    require(_version_of(document, version) == version, "version")
    return {name: value for name, value in document.items() if name != "version"}


def read_backup(data: bytes) -> Document:
    """An exported file, of this version or an earlier one. Each store checks its own fields as it imports them."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(tr("The file is larger than {size} MB.", size=MAX_FILE_BYTES // 1_000_000))
    if not data.strip():
        raise InputError(tr("The file is empty."))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError(tr("That is not a text file.")) from None
    # The game's name is looked for first, so that some other program's file is not called damaged.
    found = from_json(text) if APP in text else None
    if not isinstance(found, dict) or found.get("app") != APP:
        raise InputError(tr("That is not a file exported by this game."))
    require(_version_of(found, VERSION) > 0, "version")
    return found


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def from_json(text: str) -> Any:
    # In the browser, deep nesting would overflow the stack and end the program.
    if _depth_of(text) > MOST_NESTING:
        raise InputError(tr("The file is damaged: it nests too deeply."))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise InputError(tr("The file is damaged: its JSON breaks at line {line}, column {column}.", **place)) from None
    except ValueError:
        raise InputError(tr("The file is damaged: a number is too long.")) from None


def packed(text: str) -> str:
    """Compressed, and in base 64 so that it can be stored as text."""
    return binascii.b2a_base64(zlib.compress(text.encode(errors="replace")), newline=False).decode()


def unpacked(document: Document, name: str) -> str:
    """The text of a field that holds packed text."""
    try:
        return zlib.decompress(binascii.a2b_base64(field(document, name, str))).decode()
    except (ValueError, zlib.error):
        raise damaged(name) from None


def checksum(text: str) -> str:
    """Eight hexadecimal digits."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def damaged(name: str) -> InputError:
    return InputError(tr("The file is damaged: “{field}” is missing or has a wrong value.", field=name))


def require(holds: bool, name: str) -> None:
    if not holds:
        raise damaged(name)


def field(document: Document, name: str, kind: type[T]) -> T:
    require(type(document.get(name)) is kind, name)
    value: T = document[name]
    return value


def records_in(document: Document, name: str) -> list[Document]:
    """A field that is a list of objects."""
    records = field(document, name, list)
    require(all(type(record) is dict for record in records), name)
    return records


def _version_of(document: object, latest: int) -> int:
    if not isinstance(document, dict):
        raise damaged("version")
    if (version := field(document, "version", int)) > latest:
        raise NewerRelease(tr("The file comes from a newer release of the game."))
    return version


def _depth_of(text: str) -> int:
    """How deeply a JSON text nests. Nearly all the work is done by methods of bytes, since a text can be huge."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    # Most strings hold no bracket, and so are left as a bare pair of quotes.
    marks = unescaped.translate(None, _NEITHER_QUOTES_NOR_BRACKETS).replace(b'""', b"")
    brackets = re.sub(rb'"[^"]*"?', b"", marks)
    return max(accumulate(map(_CHANGE_OF_DEPTH.__getitem__, brackets)), default=0)
