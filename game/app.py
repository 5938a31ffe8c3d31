"""The loop: input, then moves and solver slices, then a picture of what changed."""

import gc

import pygame

from game.host.base import NEXT_FRAME, Host
from game.jobs import Jobs
from game.player.profile import Profile
from game.player.settings import Settings
from game.screens.navigation import Navigator
from game.screens.noticeboard import Noticeboard
from game.screens.shortcuts import run_shortcut
from game.screens.transfer import import_file
from game.ui import events
from game.ui.display import Display
from game.ui.input import Input
from game.ui.motion import ease_out
from game.ui.notices import notice_layers
from game.ui.panels import Dialog
from game.ui.scene import Scene
from game.ui.sheet import Layer
from game.ui.stage import Sprite, shifted

RISE_SECONDS = 0.16
RISE_PIXELS = 18


class App:
    def __init__(self, host: Host) -> None:
        pygame.font.init()
        self.host = host
        self.now = host.now()
        self.viewport, self._system_calm = host.screen()[:2]
        self.profile = Profile(host.storage)
        self.jobs = Jobs()
        self.input = Input(self)
        self.notices = Noticeboard(self)
        self.go = Navigator(self)
        self.scene = Scene()
        self.visible = self.running = True
        self.is_quiet = False
        """Whether this step has no event to answer."""
        self._display: Display | None = None
        self._dialogs: list[tuple[Dialog, str | None]] = []
        """Each with the focus to give back when it closes."""
        self._dialog_opened = 0.0
        self._layers: list[Layer] | None = None
        self._mirrored: list[Layer] | None = None
        self._scene_layers: list[Layer] = []
        self._speech: list[str] = []
        self._sound = ""
        self.go.start(host.link)

    async def run(self) -> None:
        self.host.on_urgent(self.step)
        while self.running:
            await self.host.wait(self.step())

    def step(self) -> float | None:
        """Answer the waiting events; how long until the next step, as Host.wait takes it."""
        self.now = self.host.now()
        self.scene.begin_frame()
        happened = self.host.events()
        self.is_quiet = not happened
        for event in happened:
            self._handle(event)
        # Input is answered first, and the solvers get the steps between.
        if self.jobs and self.visible and self.is_quiet and self.jobs.run_slice():
            self.touch()
        delays = [self.notices.update(), self.scene.end_frame()]
        self._publish()
        if not self.visible:
            return None
        if rects := self.display.stage.draw(self.sprites()):
            self.host.present(self.display.stage.frame, rects)
        delays += [0 if self.jobs else None, NEXT_FRAME if self._dialog_rise() else None]
        return min((delay for delay in delays if delay is not None), default=None)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def calm(self) -> bool:
        """Whether motion is to be reduced."""
        return self._system_calm or self.settings.reduce_motion

    @property
    def display(self) -> Display:
        table = self.settings.table
        if not self._display or self._display.viewport != self.viewport or self._display.table != table:
            if self._display:
                # The old frames go before the new are made, or the heap would grow to hold both.
                self._display = None
                gc.collect()
            self._display = Display(self.viewport, table)
            self.host.set_colour(self._display.painter.theme.felt_edge)
        return self._display

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs[-1][0] if self._dialogs else None

    def touch(self) -> None:
        """Something that the layers show has changed."""
        self._layers = None

    def replace_layer(self, layer: Layer) -> None:
        """Only this layer of the scene has changed."""
        if self._layers:
            self._layers = [layer if old.name == layer.name else old for old in self._layers]
            self._scene_layers = self._layers[: len(self._scene_layers)]

    def layers(self) -> list[Layer]:
        if self._layers is None:
            painter = self.display.painter
            self._scene_layers = self.scene.layers()
            notices = notice_layers(painter, self.scene.perch(), self.notices.shown())
            dialog = [self.dialog.layer(painter, self.viewport, self.close_dialog)] if self.dialog else []
            self._layers = self._scene_layers + notices + dialog
        return self._layers

    def sprites(self) -> list[Sprite]:
        layers = self.layers()
        sprites = self.scene.sprites(self._scene_layers) + self.input.feedback(self._scene_layers)
        rise = self.display.painter.px(self._dialog_rise())
        for layer in layers[len(self._scene_layers) :]:
            if layer.modal:
                sprites += self.display.painter.veil(self.viewport.box, "#00000080")
            sprites += shifted(layer.sheet.sprites, 0, rise) if layer.modal and rise else layer.sheet.sprites
            sprites += [] if rise else self.input.feedback([layer])
        return sprites

    def show(self, scene: Scene) -> None:
        self.input.cancel()
        self.scene.pause()
        self.scene.settle()
        self.jobs.cancel_all()
        self.notices.clear_toast()
        self.close_dialogs()
        self.scene = scene

    def open_dialog(self, dialog: Dialog) -> None:
        self.input.cancel()
        self.scene.settle()
        self._dialogs.append((dialog, self.input.focus))
        self._dialog_opened = self.now
        self.input.focus = None
        self.host.catch_back(len(self._dialogs) + bool(self.go.session))
        self.touch()

    def close_dialog(self) -> None:
        _, focus = self._dialogs.pop()
        self.touch()
        if self.dialog:
            self.dialog.jump(0)
        self.input.move_focus(focus)

    def close_dialogs(self) -> None:
        self.touch()
        if self._dialogs:
            del self._dialogs[1:]
            self.close_dialog()

    def say(self, text: str) -> None:
        self._speech.append(text)

    def sound(self, name: str) -> None:
        self._sound = name

    def _dialog_rise(self) -> float:
        progress = (self.now - self._dialog_opened) / RISE_SECONDS
        return RISE_PIXELS * (1 - ease_out(progress)) if self.dialog and progress < 1 and not self.calm else 0

    def _publish(self) -> None:
        focus = self.input.take_focus_move()
        if focus or self.layers() is not self._mirrored:
            self._mirrored = self.layers()
            self.host.mirror(self.scene.phase, self._mirrored, focus)
        if self._speech:
            self.host.announce(" ".join(self._speech))
        if self._sound and self.settings.sound and self.visible:
            self.host.play(self._sound)
        self._speech, self._sound = [], ""

    def _handle(self, event: events.Event) -> None:
        match event:
            case events.Pointer():
                self.input.pointer(event)
                if event.phase in ("down", "move"):
                    return
            case events.Focus():
                self.input.focused_by_host(*event)
                return
            case events.Key():
                self._key(event)
            case events.Activate():
                self.input.activate(event.id)
            case events.Wheel() if self.dialog:
                self.dialog.jump(event.distance)
            case events.Scrolled() if self.dialog:
                self.dialog.offset = event.offset
            case events.Resize() if event[:2] != (self.viewport, self._system_calm):
                self.input.cancel()
                self.scene.settle()
                self.viewport, self._system_calm = event[:2]
            case events.Visibility() | events.Quit():
                self.input.cancel()
                self.scene.pause()
                self.running = not isinstance(event, events.Quit)
                self.visible = isinstance(event, events.Visibility) and event.shown
            case events.Back():
                self.go.back()
            case events.Stored():
                self.go.follow_storage(event.key)
            case events.FileChosen():
                import_file(self, event.data)
            case events.News():
                self.notices.report(event)
            case events.Exposed():
                self.display.stage.invalidate()
        self.touch()

    def _key(self, key: events.Key) -> None:
        if not self.dialog:
            if not (self.input.key(key) or self.scene.key(key)):
                run_shortcut(self, key)
        elif key.name == "Escape":
            self.close_dialog()
        elif not self.dialog.key(key.name):
            self.input.key(key)
