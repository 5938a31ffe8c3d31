"""The browser, reached through web/js/bridge.js."""

import asyncio
import gc
import json
import random
import traceback
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

import bridge
import pygame
from pyodide.ffi import create_proxy

from game.app import App
from game.host.base import NEXT_FRAME, Host
from game.language import Language
from game.player.documents import MAX_FILE_BYTES
from game.ui import events, sounds
from game.ui.geometry import Viewport
from game.ui.sheet import Layer, Target

FOREVER = -2
_PLAIN_EVENTS: dict[str, Callable[..., events.Event]] = {
    "pointer": events.Pointer,
    "key": events.Key,
    "activate": events.Activate,
    "focus": events.Focus,
    "scrolled": events.Scrolled,
    "visibility": events.Visibility,
    "stored": events.Stored,
    "news": events.News,
    "exposed": events.Exposed,
    "back": events.Back,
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
        self.link = bridge.link()
        self.address = bridge.address()
        self._mirrored: dict[str, Target] = {}
        self._outline: object = None

    def language(self, code: str) -> Language | None:
        return Language()

    def screen(self) -> events.Resize:
        return _resize(json.loads(bridge.measure()))

    def events(self) -> list[events.Event]:
        return [_event(fields) for fields in json.loads(bridge.take())]

    async def wait(self, seconds: float | None) -> None:
        await bridge.wait(FOREVER if seconds is None else seconds if seconds == NEXT_FRAME else seconds * 1000)

    def present(self, frame: pygame.Surface, rects: list[pygame.Rect]) -> None:
        # SDL's own display would copy the whole frame, however little had changed.
        bridge.present(frame._pixels_address, *frame.get_size(), json.dumps([tuple(rect) for rect in rects]))

    def today(self) -> date:
        return date.fromisoformat(bridge.localDate())

    def on_urgent(self, answer: Callable[[], object]) -> None:
        bridge.onUrgent(create_proxy(answer))

    def mirror(self, phase: str, layers: Sequence[Layer], focus: str | None, zoom: float = 1) -> None:
        sheets = [sheet for layer in layers for sheet in (layer.sheet, layer.scrolled) if sheet]
        targets = {target.id: target for sheet in sheets for target in sheet.targets}
        changed = [
            {**target._asdict(), "data": dict(target.data)}
            for target in targets.values()
            if self._mirrored.get(target.id) != target
        ]
        outline = [_outline(layer) for layer in layers]
        update = {"phase": phase, "changed": changed, "focus": focus}
        bridge.mirror(json.dumps(update if outline == self._outline else {**update, "layers": outline}))
        self._mirrored, self._outline = targets, outline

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

    def save_file(self, name: str, text: str) -> None:
        bridge.saveFile(name, text)

    def choose_file(self) -> None:
        bridge.chooseFile(MAX_FILE_BYTES)

    def show_licences(self) -> None:
        bridge.showLicences()

    def restart(self) -> None:
        bridge.restart()


def _outline(layer: Layer) -> dict[str, object]:
    scroll = None
    if layer.scroll and layer.scrolled:
        scroll = {**layer.scroll._asdict(), "ids": [target.id for target in layer.scrolled.targets]}
    ids = [target.id for target in layer.sheet.targets]
    return {"name": layer.name, "label": layer.label, "modal": layer.modal, "ids": ids, "scroll": scroll}


def _resize(fields: dict[str, Any]) -> events.Resize:
    viewport = Viewport(fields["width"], fields["height"], fields["scale"], tuple(fields["insets"]))
    return events.Resize(viewport, fields["calm"])


def _event(fields: dict[str, Any]) -> events.Event:
    kind = fields.pop("type")
    if kind == "resize":
        return _resize(fields)
    if kind == "file":
        return events.FileChosen(bridge.chosenFile().to_bytes())
    return _PLAIN_EVENTS[kind](**fields)


async def _play() -> None:
    try:
        await App(BrowserHost()).run()
    except Exception as error:
        bridge.fail(f"{type(error).__name__}: {error}")
        traceback.print_exc()


_tasks: list[asyncio.Future[None]] = []


def start() -> None:
    # The loader holds the collector off. What start-up made stays for good, so it need never be walked.
    gc.freeze()
    gc.enable()
    # Python may have started from a snapshot, in which chance stands still.
    random.seed()
    # The page's event loop is already running, and holds its tasks only weakly.
    _tasks.append(asyncio.ensure_future(_play()))
