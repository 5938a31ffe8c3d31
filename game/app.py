"""The loop: input, then moves and solver slices, then a picture of what changed."""

from collections.abc import Callable
from typing import TypeVar

import pygame

from game import card_names, language
from game.host.base import NEXT_FRAME, Host
from game.jobs import Jobs
from game.player.profile import Profile
from game.player.settings import AUTO
from game.screens.announcements import Announcer
from game.screens.navigation import Navigator
from game.screens.pages import SHORTCUTS
from game.table.keys import run_binding
from game.ui import events
from game.ui.geometry import zoom_for
from game.ui.sheet import Layer
from game.ui.window import Window

T = TypeVar("T")
MIDNIGHT_CHECK_SECONDS = 60
LONG_STEP_SECONDS = 0.03
"""A step that has spent this long on a new screen leaves the rest of the work to the next step."""
MOST_PAUSES = 2
"""A new screen is painted after at most this many such steps."""


class App:
    def __init__(self, host: Host) -> None:
        pygame.font.init()
        self.host = host
        self.profile = Profile(host.storage, host.today)
        self.jobs = Jobs(host.has)
        self.window = Window(host.now())
        self.navigator = Navigator(self.window, host, self.profile, self.jobs)
        self.running = True
        self._announcer = Announcer(self.navigator.context)
        self._screen = host.screen()
        self._today = host.today()
        self._last_told: dict[object, object] = {}
        self._mirrored: list[Layer] = []
        self._shown: object = None
        """The scene and the dialog that were last painted."""
        self._pauses = 0
        """How many steps have ended early since then."""
        self._wanted_language = ""
        self._follow_settings()
        is_linked = self.navigator.start(host.link)
        self._linked_depth = self.navigator.depth if is_linked else None
        """Until the player leaves the screen that a link opened, Back leads to where they came from."""

    def step(self) -> float | None:
        """Answers the waiting events and paints what changed. Returns how long the host may wait for the next step."""
        window, jobs = self.window, self.jobs
        window.begin_frame(self.host.now())
        happened = self.host.events()
        window.is_quiet = not happened
        for event in happened:
            self._handle(event)
        # Input is answered first. Searches get the steps that have none.
        runs_slice = window.is_quiet and window.visible and jobs.seconds_to_next_slice(window.now) == 0
        if runs_slice and jobs.run_slice():
            window.invalidate()
        self._announcer.look_round()
        self._update_address()
        if self._must_pause():
            return NEXT_FRAME
        delays = [*window.end_frame(), self._watch_for_midnight()]
        window.layers()
        if self._must_pause():
            return NEXT_FRAME
        self._shown, self._pauses = (window.scene, window.dialog), 0
        self._update_host()
        if not window.visible:
            return None
        if rects := window.display.renderer.draw(window.sprites()):
            self.host.present(window.display.renderer.frame, rects)
        if window.display.budget.ran_out:
            delays.append(NEXT_FRAME)
        ended = self.host.now()
        if runs_slice:
            jobs.rest_after(window.now, ended)
        delays.append(jobs.seconds_to_next_slice(ended))
        return min((delay for delay in delays if delay is not None), default=None)

    def _must_pause(self) -> bool:
        """On a slow device, a new screen is made, laid out and painted in separate steps, so that none lasts long."""
        window = self.window
        is_new = self._shown not in (None, (window.scene, window.dialog))
        if is_new and self._pauses < MOST_PAUSES and self.host.now() - window.now > LONG_STEP_SECONDS:
            self._pauses += 1
            return True
        return False

    def _follow_settings(self) -> None:
        window, settings, screen = self.window, self.profile.settings, self._screen
        viewport = screen.viewport.zoomed(zoom_for(screen.viewport, screen.text_scale * settings["text_size"] / 100))
        if viewport != window.viewport:
            window.resize(viewport)
        window.theme_name, window.has_keyboard = settings["table"], screen.has_keyboard
        window.reduced_motion = screen.reduced_motion or settings["reduce_motion"]
        chosen = self.navigator.link_language or settings["language"]
        wanted = (language.best_match(self.host.languages) or language.ENGLISH) if chosen == AUTO else chosen
        if wanted != self._wanted_language or self.navigator.wants_language_again:
            self._wanted_language, self.navigator.wants_language_again = wanted, False
            if found := self.host.language(wanted):
                language.use(found)
            # The page starts in the wanted language. Until that is loaded, it must follow the one in use.
            self.host.show_language(language.in_use().code)
        card_names.use_international_letters(settings["international_letters"])

    def _watch_for_midnight(self) -> float | None:
        """The menu and the calendar show today's date. A table has no need to wake for it."""
        if self.navigator.session and not self.window.dialog:
            return None
        if self._today != (today := self.host.today()):
            self._today = today
            self.window.invalidate()
        # Sooner than midnight too, since a device's clock or time zone can change.
        return min(MIDNIGHT_CHECK_SECONDS, self.host.seconds_to_midnight())

    def _update_address(self) -> None:
        """This never waits for a later step, since browsers skip a history entry that was not made in a gesture."""
        if self.navigator.depth != self._linked_depth:
            self._linked_depth = None
            self._tell_if_changed(self.host.catch_back, self.navigator.depth)
        self._tell_if_changed(self.host.set_link, self.navigator.link)

    def _update_host(self) -> None:
        """Tells the platform what has changed, apart from the picture."""
        window, host = self.window, self.host
        self._tell_if_changed(host.set_cursor, window.input.cursor)
        self._tell_if_changed(host.set_colour, window.painter.theme.felt_edge)
        focus = window.focus.take_move()
        if focus or window.layers() is not self._mirrored:
            self._mirrored = window.layers()
            host.mirror(window.scene.phase, window.layers(), focus, window.viewport.zoom)
        if window.speech:
            host.announce(" ".join(window.speech))
        if window.sound and self.profile.settings["sound"] and window.visible:
            host.play(window.sound)
        window.speech, window.sound = [], ""

    def _tell_if_changed(self, tell: Callable[[T], None], value: T) -> None:
        if self._last_told.get(tell) != value:
            self._last_told[tell] = value
            tell(value)

    def _handle(self, event: events.Event) -> None:
        window, zoom = self.window, self.window.viewport.zoom
        if isinstance(event, events.Key | events.Activate) or (
            isinstance(event, events.Pointer) and event.phase == "down"
        ):
            self._catch_up_with_storage()
        match event:
            case events.Pointer():
                window.pointer(event._replace(x=event.x / zoom, y=event.y / zoom))
                if event.phase in ("down", "move"):
                    return
            case events.Focus():
                window.focus.moved_by_host(*event)
                return
            case events.Key():
                self._key(event)
            case events.Activate():
                window.activate(event.id)
            case events.Wheel() | events.Scrolled():
                window.scroll(event)
                return
            case events.Resize():
                self._screen = event
            case events.Visibility() | events.Quit():
                self._show_or_hide(isinstance(event, events.Visibility) and event.shown)
                self.running = not isinstance(event, events.Quit)
            case _:
                self._handle_host_event(event)
        self._follow_settings()
        window.invalidate()

    def _handle_host_event(self, event: events.Event) -> None:
        window, context = self.window, self.navigator.context
        match event:
            case events.Back():
                self.navigator.back()
            case events.Forward():
                self.navigator.forward()
            case events.StorageChanged():
                self.profile.refresh(event.key)
                window.scene.follow_session()
            case events.Paste() if window.dialog:
                window.dialog.paste(event.text)
            case events.FileChosen():
                from game.screens.transfer import import_file

                import_file(context, event.data)
            case events.PartLoaded():
                self.jobs.arrived(event.part)
                if event.part == self._wanted_language:
                    self._wanted_language = ""
            case events.News():
                if event.kind == "not-fetched":
                    self.jobs.not_fetched(event.detail)
                self._announcer.report(event)
            case events.Exposed():
                window.display.renderer.invalidate()

    def _catch_up_with_storage(self) -> None:
        """The event for another tab's move may come late, and input must not act on an outdated game."""
        if session := self.navigator.session:
            self.profile.saves.find(session.id)
            self.window.scene.follow_session()

    def _show_or_hide(self, shown: bool) -> None:
        self.window.input.cancel()
        self.window.scene.pause()
        self.profile.retry()
        self.window.visible = shown
        if shown:
            self.navigator.come_back()

    def _key(self, key: events.Key) -> None:
        window = self.window
        if not window.dialog:
            if not (window.scene.key_before_focus(key) or window.focus.key(key) or window.scene.key(key)):
                run_binding(SHORTCUTS, self.navigator.context, key)
        elif key.name == "Escape":
            window.close_dialog()
        elif not window.dialog.key(key.name):
            window.focus.key(key)


async def run(host: Host) -> None:
    app = App(host)
    host.on_urgent(app.step)
    while app.running:
        await host.wait(app.step())
