"""Saves as files in the platform's data folder."""

import contextlib
import json
import os
from pathlib import Path

from platformdirs import user_data_path

Stamp = tuple[int, int, int]


class FileStorage:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or Path(os.environ.get("SOLITAIRE_DATA") or user_data_path("pat-hand-solitaire", False))
        self._seen = self._stamps()

    def changed_elsewhere(self) -> list[str]:
        """The keys that something else has written or removed since the last look."""
        before, self._seen = self._seen, self._stamps()
        return sorted({key for key, _ in before.items() ^ self._seen.items()})

    def names(self) -> list[str]:
        try:
            return [path.stem for path in self.folder.glob("*.json")]
        except OSError:
            return []

    def read(self, key: str) -> str | None:
        try:
            data = self._path(key).read_bytes()
        except OSError:
            return None
        # Bytes that are no text become escapes such as \xff, so the copy that is kept of a damaged file loses nothing.
        return data.decode(json.detect_encoding(data), errors="backslashreplace")

    def write(self, key: str, text: str) -> bool:
        path = self._path(key)
        partial = path.with_suffix(f".{os.getpid()}.partial")
        try:
            if path.exists() and not os.access(path, os.R_OK):
                return False
            self.folder.mkdir(parents=True, exist_ok=True)
            with partial.open("wb") as file:
                file.write(text.encode(errors="replace"))
                file.flush()
                os.fsync(file.fileno())
            stamp = _stamp(partial)
            partial.replace(path)
            self._seen[key] = stamp
        except OSError:
            with contextlib.suppress(OSError):
                partial.unlink()
            return False
        return True

    def remove(self, key: str) -> None:
        with contextlib.suppress(OSError):
            self._path(key).unlink()
            self._seen.pop(key, None)

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def _stamps(self) -> dict[str, Stamp]:
        stamps = {}
        for key in self.names():
            with contextlib.suppress(OSError):
                stamps[key] = _stamp(self._path(key))
        return stamps


def _stamp(path: Path) -> Stamp:
    """Every write makes a new file, so this changes even where the clock is coarse or wrong."""
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size
