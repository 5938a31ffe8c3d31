"""The player's choices: those that every game shares, and those that each game's definition adds."""

from collections.abc import Mapping
from typing import Any

from game.definition import Choices, Setting
from game.games import GAMES
from game.language import LANGUAGES
from game.player.earlier import FIRST_SETTINGS, came_before_preferences
from game.player.storage.documents import Document, field
from game.player.storage.store import DocumentStore, Store

MENU, AUTO = "menu", "auto"
PREFERENCES = "preferences"
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0}
TEXT_SIZES = (100, 125, 150, 200)

_SHARED = (
    Setting("deals", "winnable", ("winnable", "any"), in_version_1=True, steers_deals=True),
    Setting("live_verdict", False, in_version_1=True),
    Setting("show_clock", True, in_version_1=True),
    Setting("show_score", True, in_version_1=True),
    # A table or a back that is unknown is shown as the default.
    Setting("table", "green", in_version_1=True),
    Setting("back", "ruby", in_version_1=True),
    Setting("faces", AUTO, (AUTO, "classic", "large"), in_version_1=True),
    Setting("four_colour", False, in_version_1=True),
    Setting("left_handed", False, in_version_1=True),
    Setting("sound", True, in_version_1=True),
    Setting("reduce_motion", False, in_version_1=True),
    Setting("speed", "normal", tuple(SPEEDS)),
    Setting("text_size", 100, TEXT_SIZES),
    Setting("language", AUTO, (AUTO, *LANGUAGES)),
    Setting("international_letters", False),
)
# What this device remembers, rather than what the player chose. An import leaves these alone.
_MEMORIES = (
    Setting("screen", MENU, in_version_1=True),
    Setting("last_day", ""),
    Setting("told_cost_of_help", False),
    Setting("told_cost_of_undo", False),
    Setting("offered_install", False),
)


def every_setting() -> list[Setting]:
    return [*_SHARED, *_MEMORIES, *(own for game in GAMES.values() for own in (game.difficulty, *game.settings))]


def settings_from(stored: Mapping[str, Document]) -> dict[str, Any]:
    """Every setting's value, given what each document holds. One that is missing or unknown takes its default."""
    came_earlier = came_before_preferences(stored)
    values = {}
    for setting in every_setting():
        default = setting.earlier if came_earlier and setting.earlier is not None else setting.default
        value = stored.get(_key_of(setting), {}).get(setting.name)
        is_known = type(value) is type(default) and (not setting.choices or value in setting.choices)
        values[setting.name] = value if is_known else default
    return values


def chosen_only(choices: Choices) -> dict[str, Any]:
    memories = {setting.name for setting in _MEMORIES}
    return {name: value for name, value in choices.items() if name not in memories}


def _key_of(setting: Setting) -> str:
    return FIRST_SETTINGS if setting.in_version_1 else PREFERENCES


class SettingsStore(Store):
    """Each setting keeps the value that was last chosen for it, in whichever tab."""

    keys = (PREFERENCES, FIRST_SETTINGS)

    def __init__(self, vault: DocumentStore) -> None:
        self._vault = vault
        self._stored: dict[str, Document] = {}
        self._unsaved: dict[str, Any] = {}
        """This tab's changes, until there is room for them."""
        self.choices: Choices = {}
        self.refresh()

    def refresh(self, key: str = "") -> None:
        for own in self.keys:
            if (found := self._vault.read(own, lambda document: field(document, "settings", dict))) is not None:
                self._stored[own] = found
        self.choices = settings_from(self._stored) | self._unsaved
        if self._unsaved:
            self._stored = self.export()
            for own, values in self._stored.items():
                self._vault.write(own, {"settings": values})
            if self._vault.unsaved.isdisjoint(self.keys):
                self._unsaved = {}

    def change(self, choices: Choices) -> None:
        self.refresh()
        if changed := {name: value for name, value in choices.items() if self.choices[name] != value}:
            self._unsaved |= changed
            self.refresh()

    def export(self) -> Document:
        """Names that a later release stored are carried along."""
        documents = {key: dict(self._stored.get(key, {})) for key in self.keys}
        for setting in every_setting():
            documents[_key_of(setting)][setting.name] = self.choices[setting.name]
        return documents

    def take_in(self, backup: Document) -> None:
        """A file's settings are only checked here. The player is offered them afterwards."""
        settings_in(backup)


def settings_in(backup: Document) -> dict[str, Any]:
    keys = (key for key in SettingsStore.keys if key in backup or key == FIRST_SETTINGS)
    return settings_from({key: field(backup, key, dict) for key in keys})
