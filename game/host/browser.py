"""The browser, reached through web/js/bridge.js."""

import asyncio
import gc
import json
import traceback
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from typing import Any

import bridge
import pygame
from pyodide.ffi import create_proxy

from game.host.base import NEXT_FRAME, Host, Loop
from game.host.mirror import Mirror
from game.language import ENGLISH, Calendar, Language
from game.player.storage.documents import MAX_FILE_BYTES
from game.resources import ASSETS
from game.ui import events, sounds
from game.ui.geometry import Viewport
from game.ui.sheet import Layer

FOREVER = -2
_PLAIN_EVENTS: dict[str, Callable[..., events.Event]] = {
    "pointer": events.Pointer,
    "key": events.Key,
    "activate": events.Activate,
    "focus": events.Focus,
    "scrolled": events.Scrolled,
    "visibility": events.Visibility,
    "stored": events.StorageChanged,
    "news": events.News,
    "exposed": events.Exposed,
    "back": events.Back,
    "forward": events.Forward,
    "paste": events.Paste,
    "part-loaded": events.PartLoaded,
}


class BrowserStorage:
    def names(self) -> list[str]:
        return list(json.loads(bridge.keys()))

    def read(self, key: str) -> str | None:
        text: str | None = bridge.read(key)
        return text

    def write(self, key: str, text: str) -> bool:
        # Pyodide converts a string a character at a time, which a long game would feel.
        return bool(bridge.write(key, text.encode(errors="replace")))

    def remove(self, key: str) -> None:
        bridge.remove(key)


class BrowserHost(Host):
    def __init__(self) -> None:
        self.storage = BrowserStorage()
        page = json.loads(bridge.describe())
        self.link, self.address, self.name, self.home = page["link"], page["address"], page["name"], page["home"]
        self.languages, self.erases_unvisited_data = page["languages"], page["erasesUnvisitedData"]
        self._mirror = Mirror()

    def language(self, code: str) -> Language | None:
        if code == ENGLISH:
            return Language()
        return _fetched_language(code) if self.has(code) else None

    def show_language(self, code: str) -> None:
        bridge.showLanguage(code)

    def has(self, part: str) -> bool:
        return bool(bridge.hasPart(part))

    def screen(self) -> events.Resize:
        return _resize(json.loads(bridge.measure()))

    def events(self) -> list[events.Event]:
        return [_event(fields) for fields in json.loads(bridge.take())]

    async def wait(self, seconds: float | None) -> None:
        await bridge.wait(FOREVER if seconds is None else seconds if seconds == NEXT_FRAME else seconds * 1000)

    def present(self, frame: pygame.Surface, rects: list[pygame.Rect]) -> None:
        # SDL's own display would copy the whole frame, however little had changed.
        for rect in rects:
            bridge.present(frame._pixels_address, *frame.get_size(), *rect)

    def now(self) -> float:
        # The page's own clock, which also stamps its pointer events.
        return float(bridge.now())

    def today(self) -> date:
        return date.fromisoformat(bridge.localDate())

    def on_urgent(self, answer: Callable[[], object]) -> None:
        bridge.onUrgent(create_proxy(answer))

    def mirror(self, phase: str, layers: Sequence[Layer], focus: str | None, zoom: float = 1) -> None:
        bridge.mirror(json.dumps({"phase": phase, "focus": focus, **self._mirror.changes(layers, zoom)}))

    def announce(self, text: str) -> None:
        bridge.announce(text)

    def play(self, sound: str) -> None:
        if not bridge.canPlay():
            return
        if not bridge.hasSound(sound):
            bridge.addSound(sound, sounds.samples(sound), sounds.RATE)
        bridge.playSound(sound)

    def set_link(self, query: str) -> None:
        bridge.setLink(query)

    def catch_back(self, presses: int) -> None:
        bridge.catchBack(presses)

    def pass_back(self) -> None:
        bridge.passBack()

    def set_cursor(self, name: str) -> None:
        bridge.setCursor(name)

    def set_colour(self, colour: str) -> None:
        bridge.setColour(colour)

    def share(self, text: str) -> None:
        bridge.share(text)

    def paste(self) -> None:
        bridge.paste()

    def keep_storage(self) -> None:
        bridge.keepStorage()

    def can_install(self) -> bool:
        return bool(bridge.canInstall())

    def install(self) -> None:
        bridge.install()

    def go_home(self) -> None:
        bridge.goHome()

    def save_file(self, name: str, text: str) -> None:
        bridge.saveFile(name, text)

    def choose_file(self) -> None:
        bridge.chooseFile(MAX_FILE_BYTES)

    def show_licences(self) -> None:
        bridge.showLicences()

    def restart(self) -> None:
        bridge.restart()


@cache
def _fetched_language(code: str) -> Language:
    # Imported late, since English starts without it.
    from gettext import GNUTranslations

    folder = ASSETS / "languages"
    months, days, weekdays, first_weekday = json.loads((folder / f"{code}.json").read_bytes())
    with (folder / f"{code}.mo").open("rb") as file:
        messages = GNUTranslations(file)
    return Language(code, messages, Calendar(tuple(months), tuple(days), tuple(weekdays), first_weekday))


def _resize(fields: dict[str, Any]) -> events.Resize:
    viewport = Viewport(fields["width"], fields["height"], fields["scale"], tuple(fields["insets"]))
    return events.Resize(viewport, fields["reducedMotion"], fields["textScale"], fields["hasKeyboard"])


def _event(fields: dict[str, Any]) -> events.Event:
    kind = fields.pop("type")
    if kind == "resize":
        return _resize(fields)
    if kind == "file":
        return events.FileChosen(bridge.chosenFile().to_bytes())
    return _PLAIN_EVENTS[kind](**fields)


async def _play(run: Loop) -> None:
    try:
        await run(BrowserHost())
    except Exception as error:
        bridge.fail(f"{type(error).__name__}: {error}")
        traceback.print_exc()


_tasks: list[asyncio.Future[None]] = []


def start(run: Loop) -> None:
    # The collector is off while Python starts. What start-up made stays for good, so it need never be walked.
    gc.freeze()
    gc.enable()
    # The page's event loop is already running, and holds its tasks only weakly.
    _tasks.append(asyncio.ensure_future(_play(run)))
