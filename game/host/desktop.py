"""A desktop window."""

import asyncio
import contextlib
import itertools
import sys
import webbrowser
from pathlib import Path

import pygame
from platformdirs import user_downloads_path

from game.art.emblem import emblem_svg
from game.art.raster import rasterise
from game.host.base import NEXT_FRAME, TITLE, Host, Loop
from game.host.desktop_keys import key_of
from game.host.desktop_languages import load_language
from game.host.desktop_site import site_settings
from game.host.desktop_storage import FileStorage
from game.language import Language
from game.player.storage.documents import MAX_FILE_BYTES
from game.ui import events, sounds
from game.ui.geometry import Viewport

WHEEL_PIXELS = 48
SMALLEST_WINDOW = (160, 200)
PHASES = {pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEBUTTONUP: "up", pygame.MOUSEMOTION: "move"}
SIGNALS: dict[int, events.Event] = {
    pygame.QUIT: events.Quit(),
    pygame.WINDOWCLOSE: events.Quit(),
    pygame.WINDOWEXPOSED: events.Exposed(),
    pygame.WINDOWMINIMIZED: events.Visibility(False),
    pygame.WINDOWRESTORED: events.Visibility(True),
    pygame.WINDOWMAXIMIZED: events.Visibility(True),
}


class DesktopHost(Host):
    def __init__(self, link: str) -> None:
        pygame.display.init()
        self.link = link
        self.storage = self._files = FileStorage()
        site = site_settings()
        self.name, self.home, self.address = site.name, site.home, site.address
        locales = pygame.system.get_pref_locales()
        self.languages = ["-".join(filter(None, (locale["language"], locale["country"]))) for locale in locales]
        screen_w, screen_h = pygame.display.get_desktop_sizes()[0]
        size = min(1200, screen_w - 40), min(820, screen_h - 80)
        self._window = pygame.Window(TITLE.format(name=self.name), size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST_WINDOW
        self._window.set_icon(rasterise(emblem_svg(128)))
        self._pending: list[events.Event] = []
        self._clock = pygame.Clock()
        with contextlib.suppress(pygame.error):
            pygame.mixer.init(sounds.RATE, -16, 1, allowedchanges=0)

    def language(self, code: str) -> Language | None:
        return load_language(code)

    def show_language(self, code: str) -> None:
        messages = load_language(code).messages
        self._window.title = (messages.gettext(TITLE) if messages else TITLE).format(name=self.name)

    def screen(self) -> events.Resize:
        width, height = self._window.size
        return events.Resize(Viewport(width, height, self._window.get_surface().width / width))

    def events(self) -> list[events.Event]:
        for event in pygame.event.get():
            self._take(event)
        taken, self._pending = self._pending, []
        # Another window's moves come first, so that input here builds on them.
        return [*map(events.StorageChanged, self._files.changed_elsewhere()), *taken]

    async def wait(self, seconds: float | None) -> None:
        await asyncio.sleep(0)
        if seconds == NEXT_FRAME:
            self._clock.tick(60)
        elif seconds != 0 and not self._pending:
            # Waking each second lets Ctrl-C through, and shows what other windows have saved.
            self._take(pygame.event.wait(1 + int(1000 * min(1, seconds or 1))))

    def present(self, frame: pygame.Surface, rects: list[pygame.Rect]) -> None:
        self._window.get_surface().blits([(frame, rect, rect) for rect in rects])
        self._window.flip()

    def play(self, sound: str) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.Sound(buffer=sounds.samples(sound).tobytes()).play()

    def set_cursor(self, name: str) -> None:
        with contextlib.suppress(pygame.error):
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_ARROW if name == "default" else pygame.SYSTEM_CURSOR_HAND)

    def share(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self._pending.append(events.News("copied"))
        except pygame.error:
            self._pending.append(events.News("not-copied"))

    def paste(self) -> None:
        try:
            self._pending.append(events.Paste(pygame.scrap.get_text()))
        except pygame.error:
            self._pending.append(events.News("not-pasted"))

    def go_home(self) -> None:
        webbrowser.open(self.home)

    def save_file(self, name: str, text: str) -> None:
        first = (user_downloads_path() if user_downloads_path().is_dir() else Path.home()) / name
        copies = (first.with_stem(f"{first.stem}-{number}") for number in itertools.count(2))
        path = next(path for path in itertools.chain([first], copies) if not path.exists())
        try:
            path.write_text(text, encoding="utf-8")
            self._pending.append(events.News("exported", str(path)))
        except OSError as error:
            self._pending.append(events.News("not-exported", error.strerror or ""))

    def choose_file(self) -> None:
        self._pending.append(events.News("drop"))

    def show_licences(self) -> None:
        self._pending.append(events.News("licences"))

    def _take(self, event: pygame.Event) -> None:
        if event.type in SIGNALS:
            self._pending.append(SIGNALS[event.type])
        elif event.type in PHASES:
            self._take_pointer(event)
        elif event.type == pygame.KEYDOWN and (key := key_of(event)):
            if key.ctrl and key.name == "v":
                self.paste()
            else:
                self._pending.append(key)
        elif event.type == pygame.MOUSEWHEEL:
            self._pending.append(events.Wheel(-event.precise_y * WHEEL_PIXELS))
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._pending += [self.screen(), events.Exposed()]
        elif event.type == pygame.DROPFILE:
            self._pending.append(_dropped(Path(event.file)))

    def _take_pointer(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            secondary = bool(event.buttons[2])
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            secondary = event.button == pygame.BUTTON_RIGHT
        else:
            return
        x, y = event.pos
        self._pending.append(events.Pointer(PHASES[event.type], x, y, time=self.now(), secondary=secondary))


def _dropped(path: Path) -> events.Event:
    try:
        with path.open("rb") as file:
            return events.FileChosen(file.read(MAX_FILE_BYTES + 1))
    except OSError:
        return events.News("unreadable")


def start(run: Loop, link: str) -> int:
    try:
        host = DesktopHost(link)
    except pygame.error as error:
        print(f"solitaire: no window could be opened ({error}).", file=sys.stderr)
        return 1
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(run(host))
    pygame.quit()
    return 0
