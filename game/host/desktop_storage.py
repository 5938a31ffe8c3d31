"""Saves as files in the platform's data folder."""

import contextlib
import os
from pathlib import Path

from platformdirs import user_data_path


class FileStorage:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or Path(os.environ.get("SOLITAIRE_DATA") or user_data_path("pat-hand-solitaire", False))

    def names(self) -> list[str]:
        try:
            return [path.stem for path in self.folder.glob("*.json")]
        except OSError:
            return []

    def read(self, key: str) -> str | None:
        try:
            # Stray bytes survive the round trip, so a damaged file is kept aside as it was.
            return self._path(key).read_bytes().decode(errors="surrogateescape")
        except OSError:
            return None

    def write(self, key: str, text: str) -> bool:
        path = self._path(key)
        partial = path.with_suffix(f".{os.getpid()}.partial")
        try:
            if path.exists() and not os.access(path, os.R_OK):
                return False
            self.folder.mkdir(parents=True, exist_ok=True)
            with partial.open("wb") as file:
                file.write(text.encode(errors="surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        except OSError:
            with contextlib.suppress(OSError):
                partial.unlink()
            return False
        return True

    def remove(self, key: str) -> None:
        with contextlib.suppress(OSError):
            self._path(key).unlink()

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"
