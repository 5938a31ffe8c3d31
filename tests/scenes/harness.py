"""The real app on a host that a test drives."""

from datetime import date

from game.app import App
from game.host.base import NEXT_FRAME, Host
from game.language import Language
from game.player.profile import Profile
from game.ui import events
from game.ui.fonts import Face
from game.ui.geometry import Viewport
from tests.saves.support import MemoryStorage

WINDOW = Viewport(900, 640)
SIZES = {
    "phone": Viewport(390, 844, 3),
    "phone-wide": Viewport(844, 390, 3),
    "tablet": Viewport(768, 1024, 2),
    "laptop": Viewport(1280, 720),
    "desktop": Viewport(1440, 900, 2),
}
TODAY = date(2026, 12, 25)


class FakeHost(Host):
    address = "https://example.org/solitaire/"

    def __init__(self, link, storage, viewport, reduced_motion, **traits):
        self.link, self.storage, self.viewport, self.reduced_motion = link, storage, viewport, reduced_motion
        self.time, self.date, self.hour_of_day = 100.0, TODAY, 12
        self.queue, self.said, self.sounds, self.shared, self.files, self.presented = [], [], [], [], {}, []
        self.asked, self.fetches, self.absent, self.catalogues = [], [], set(), {}
        self.phase = self.shown_language = None
        self.has_keyboard, self.installable, self.backs_caught = True, False, 0
        vars(self).update(traits)

    async def wait(self, seconds):
        raise AssertionError("tests take each step themselves")

    def language(self, code):
        return self.catalogues.get(code, Language()) if self.has(code) else None

    def show_language(self, code):
        self.shown_language = code

    def has(self, part):
        self.fetches += {part} & self.absent
        return part not in self.absent

    def screen(self):
        return events.Resize(self.viewport, self.reduced_motion, has_keyboard=self.has_keyboard)

    def events(self):
        taken, self.queue = self.queue, []
        return taken

    def present(self, frame, rects):
        self.presented = rects

    def now(self):
        return self.time

    def today(self):
        return self.date

    def hour(self):
        return self.hour_of_day

    def mirror(self, phase, layers, focus, zoom=1):
        self.phase = phase

    def announce(self, text):
        self.said.append(text)

    def play(self, sound):
        self.sounds.append(sound)

    def set_link(self, query):
        self.link = query

    def catch_back(self, presses):
        self.backs_caught = max(self.backs_caught, presses)

    def share(self, text):
        self.shared.append(text)

    def save_file(self, name, text):
        self.files[name] = text

    def keep_storage(self):
        self.asked.append("keep storage")

    def can_install(self):
        return self.installable


class Player:
    """`host` gives traits of the host. The player knows what help costs, unless the settings say otherwise."""

    def __init__(self, link="", storage=None, viewport=WINDOW, reduced_motion=True, host=(), **settings):
        self.storage = MemoryStorage() if storage is None else storage
        if storage is None or settings:
            Profile(self.storage).change(**{"told_cost_of_help": True, "told_cost_of_undo": True, **settings})
        self.host = FakeHost(link, self.storage, viewport, reduced_motion, **dict(host))
        self.app = App(self.host)
        self.window, self.profile = self.app.window, self.app.profile
        self.send()

    @property
    def scene(self):
        return self.window.scene

    @property
    def session(self):
        return self.app.navigator.session

    @property
    def position(self):
        return self.session.history.position

    @property
    def moves(self):
        history = self.session.history
        return [step.move for step in history.steps[: history.cursor]]

    @property
    def status(self):
        return self.host.said[-1]

    @property
    def targets(self):
        return {target.id: target for layer in self.window.layers() for target in layer.targets()}

    @property
    def words(self):
        """All that the mirror says."""
        return " | ".join(target.label for target in self.targets.values())

    def stats(self, mode):
        return self.profile.results.statistics(mode)

    def frame(self, *happenings, seconds=1 / 60):
        self.host.time += seconds
        self.host.queue += happenings
        return self.app.step()

    def send(self, *happenings):
        """One frame with these events, then as many as the solvers and the painting of the cards need."""
        self.frame(*happenings)
        while (self.app.jobs.is_busy or self.window.display.budget.ran_out) and self.window.visible:
            self.frame(seconds=0)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.frame(seconds=1 / 20)

    def rest(self, limit=5000):
        """Until nothing moves."""
        for _ in range(limit):
            if self.frame(seconds=1 / 20) not in (NEXT_FRAME, 0):
                return
        raise AssertionError("the game never came to rest")

    def centre(self, identity):
        box, zoom = self.targets[identity].box, self.window.viewport.zoom
        return box.cx * zoom, box.cy * zoom

    def pointer(self, phase, where, finger=0, secondary=False):
        place = self.centre(where) if isinstance(where, str) else where
        return events.Pointer(phase, *place, finger, self.host.time, secondary)

    def tap(self, where, pause=0.5, held=0.1, secondary=False):
        """As a person does: the game runs on while the finger is down, and the finger stays where it landed."""
        self.host.time += pause
        place = self.centre(where) if isinstance(where, str) else where
        self.frame(self.pointer("down", place, secondary=secondary))
        self.wait(held)
        self.send(self.pointer("up", place))

    def burst(self, where, taps, held=0.1):
        place = self.centre(where) if isinstance(where, str) else where
        for index in range(taps):
            self.tap(place, 0.08 if index else 0.6, held)

    def hold(self, source, destination):
        self.host.time += 0.5
        self.send(self.pointer("down", source), self.pointer("move", destination))

    def drag(self, source, destination):
        self.hold(source, destination)
        self.send(self.pointer("up", destination))

    def press(self, *names):
        for name in names:
            self.send(events.Key(name))

    def activate(self, *identities):
        for identity in identities:
            assert identity in self.window.controls(), f"{identity} is not on the screen"
            self.send(events.Activate(identity))

    def play(self, moves):
        """Moves in public notation, as a keyboard or screen reader makes them."""
        for move in moves.split() if isinstance(moves, str) else moves:
            before = self.session.history.cursor
            self.activate(*targets_of(move))
            assert self.session.history.cursor > before, f"{move} was refused: {self.status}"

    def pixels(self, box=None):
        frame = self.window.display.renderer.frame
        return (frame.subsurface(self.window.painter.pixels(box)).copy() if box else frame).get_buffer().raw

    def painted(self, box=None):
        """The lines of text in the picture, or in a part of it."""
        painter = self.window.painter
        texts = {image: key[0] for key, image in painter._images.items() if len(key) == 5 and isinstance(key[3], Face)}
        area = painter.pixels(box or self.window.viewport.box)
        return [
            texts[one.image] for one in self.window.sprites() if one.image in texts and one.rect().colliderect(area)
        ]

    def frame_equals_full_repaint(self):
        renderer, patched = self.window.display.renderer, self.pixels()
        renderer.invalidate()
        renderer.draw(self.window.sprites())
        return patched == self.pixels()

    def reloaded(self, link=None, **traits):
        self.send(events.Visibility(False))
        host = self.host
        link = host.link if link is None else link
        return Player(link, self.storage, host.viewport, host.reduced_motion, {"date": host.date, **traits})


def targets_of(move):
    """The data-ids that make a move, in order."""
    if move == "draw":
        return ["stock"]
    if ">" in move:
        card, place = move.split(">")
        return [card, {"F": f"foundation-{card[1]}", "C": "free-1"}.get(place, f"pile-{place}")]
    return [f"cell-{cell}" for cell in move.split("=")]


def at(start, **settings):
    """A player who finds this position on the table."""
    player = Player("?game=klondike&deal=1", **settings)
    player.session.history.positions[0] = start
    player.scene.go_back(0)
    player.send()
    return player
