"""The player's choices: those that every game shares, and those that each game's definition adds."""

from collections.abc import Mapping
from typing import Any

from game.definition import Choices, Setting
from game.games import GAMES
from game.language import LANGUAGES
from game.player.storage.documents import Document, field
from game.player.storage.store import DocumentStore, Store

MENU, AUTO = "menu", "auto"
SETTINGS = "v2-settings"
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0}
TEXT_SIZES = (100, 125, 150, 200)

_SHARED = (
    Setting("deals", "winnable", ("winnable", "any"), steers_deals=True),
    Setting("live_verdict", False),
    Setting("show_clock", True),
    Setting("show_score", True),
    # A table or a back that is unknown is shown as the default.
    Setting("table", "green"),
    Setting("back", "ruby"),
    Setting("faces", AUTO, (AUTO, "classic", "large")),
    Setting("four_colour", False),
    Setting("left_handed", False),
    Setting("sound", True),
    Setting("reduce_motion", False),
    Setting("speed", "normal", tuple(SPEEDS)),
    Setting("text_size", 100, TEXT_SIZES),
    Setting("language", AUTO, (AUTO, *LANGUAGES)),
    Setting("international_letters", False),
)
# What this device remembers, rather than what the player chose. An import leaves these alone.
_REMEMBERED = (
    Setting("screen", MENU),
    Setting("last_day", ""),
    Setting("told_cost_of_help", False),
    Setting("told_cost_of_undo", False),
    Setting("offered_install", False),
)


def every_setting() -> list[Setting]:
    return [*_SHARED, *_REMEMBERED, *(own for game in GAMES.values() for own in (game.difficulty, *game.settings))]


def settings_from(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The value of every setting. One that is missing, or has a value that this release lacks, takes its default."""
    values = {}
    for setting in every_setting():
        value = stored.get(setting.name)
        is_known = type(value) is type(setting.default) and (not setting.choices or value in setting.choices)
        values[setting.name] = value if is_known else setting.default
    return values


def chosen_only(choices: Choices) -> dict[str, Any]:
    remembered = {setting.name for setting in _REMEMBERED}
    return {name: value for name, value in choices.items() if name not in remembered}


def settings_in(document: Document) -> dict[str, Any]:
    """The values in a stored document or an exported file, as they are."""
    return field(document, "settings", dict)


class SettingsStore(Store):
    """Each setting keeps the value that was last chosen for it, in whichever tab."""

    keys = (SETTINGS,)

    def __init__(self, documents: DocumentStore) -> None:
        self._documents = documents
        self._stored: dict[str, Any] = {}
        """With any names and values that this release does not know."""
        self._unsaved: dict[str, Any] = {}
        """This tab's changes, until there is room for them."""
        self.choices: Choices = {}
        self.refresh()

    def refresh(self, key: str = SETTINGS) -> None:
        self._stored = (self._documents.read(SETTINGS, settings_in) or self._stored) | self._unsaved
        self.choices = settings_from(self._stored)
        if self._unsaved:
            self._documents.write(SETTINGS, {"settings": self._stored})
            if SETTINGS not in self._documents.unsaved:
                self._unsaved = {}

    def change(self, choices: Choices) -> None:
        self.refresh()
        self._store({name: value for name, value in choices.items() if self.choices[name] != value})

    def export(self) -> Document:
        self.refresh()
        return {"settings": {**self.choices, **self._stored}}

    def import_backup(self, backup: Document) -> None:
        """The player is only offered a file's settings. Those that this release does not know are carried along."""
        known = {*self.choices, *self._stored}
        self._store({name: value for name, value in settings_in(backup).items() if name not in known})

    def restore(self, backup: Document) -> None:
        self._store({name: value for name, value in settings_in(backup).items() if name not in self._stored})

    def _store(self, values: Mapping[str, Any]) -> None:
        if values:
            self._unsaved |= values
            self.refresh()
