"""The real app on a host that a test drives."""

from datetime import date

from game.app import App
from game.host.base import NEXT_FRAME, Host
from game.language import Language
from game.player.profile import Profile
from game.ui import events
from game.ui.geometry import Viewport

WINDOW = Viewport(900, 640)
SIZES = {
    "phone": Viewport(390, 844, 3),
    "phone-wide": Viewport(844, 390, 3),
    "tablet": Viewport(768, 1024, 2),
    "laptop": Viewport(1280, 720),
    "desktop": Viewport(1440, 900, 2),
}


class MemoryStorage(dict):
    full = False

    def names(self):
        return list(self)

    def read(self, key):
        return self.get(key)

    def write(self, key, text):
        if not self.full:
            self[key] = text
        return not self.full

    def remove(self, key):
        self.pop(key, None)


class FakeHost(Host):
    address = "https://example.org/solitaire/"

    def __init__(self, link, storage, viewport, calm):
        self.link, self.storage, self.viewport, self.calm = link, storage, viewport, calm
        self.time = 100.0
        self.date = date(2026, 12, 25)
        self.queue, self.said, self.sounds, self.shared, self.files, self.presented = [], [], [], [], {}, []
        self.phase = None

    async def wait(self, seconds):
        raise AssertionError("tests take each step themselves")

    def language(self, code):
        return Language()

    def screen(self):
        return events.Resize(self.viewport, self.calm)

    def events(self):
        taken, self.queue = self.queue, []
        return taken

    def present(self, frame, rects):
        self.presented = rects

    def now(self):
        return self.time

    def today(self):
        return self.date

    def mirror(self, phase, layers, focus, zoom=1):
        self.phase = phase

    def announce(self, text):
        self.said.append(text)

    def play(self, sound):
        self.sounds.append(sound)

    def set_link(self, query):
        self.link = query

    def share(self, text):
        self.shared.append(text)

    def save_file(self, name, text):
        self.files[name] = text


class Player:
    def __init__(self, link="", storage=None, viewport=WINDOW, calm=True, **settings):
        self.storage = MemoryStorage() if storage is None else storage
        if settings:
            Profile(self.storage).change(**settings)
        self.host = FakeHost(link, self.storage, viewport, calm)
        self.app = App(self.host)
        self.send()

    @property
    def scene(self):
        return self.app.scene

    @property
    def session(self):
        return self.app.go.session

    @property
    def position(self):
        return self.session.history.position

    @property
    def status(self):
        return self.host.said[-1]

    @property
    def targets(self):
        return {target.id: target for layer in self.app.layers() for target in layer.targets()}

    def frame(self, *happenings, seconds=1 / 60):
        self.host.time += seconds
        self.host.queue += happenings
        return self.app.step()

    def send(self, *happenings):
        """One frame with these events, then as many as the solvers need."""
        self.frame(*happenings)
        while self.app.jobs and self.app.visible:
            self.frame(seconds=0)

    def rest(self, limit=5000):
        """Until nothing moves."""
        for _ in range(limit):
            if self.frame(seconds=1 / 20) not in (NEXT_FRAME, 0):
                return
        raise AssertionError("the game never came to rest")

    def pointer(self, phase, where, finger=0):
        box = self.targets[where].box if isinstance(where, str) else None
        return events.Pointer(phase, *((box.cx, box.cy) if box else where), finger, self.host.time)

    def tap(self, where, pause=0.5):
        self.host.time += pause
        self.send(self.pointer("down", where), self.pointer("up", where))

    def hold(self, source, destination):
        self.send(self.pointer("down", source), self.pointer("move", destination))

    def drag(self, source, destination):
        self.hold(source, destination)
        self.send(self.pointer("up", destination))

    def press(self, *names):
        for name in names:
            self.send(events.Key(name))

    def activate(self, *identities):
        for identity in identities:
            assert identity in self.app.input.controls(), f"{identity} is not on the screen"
            self.send(events.Activate(identity))

    def play(self, moves):
        """Moves in public notation, as a keyboard or screen reader makes them."""
        for move in moves.split() if isinstance(moves, str) else moves:
            before = self.session.history.cursor
            self.activate(*targets_of(move))
            assert self.session.history.cursor > before, f"{move} was refused: {self.status}"

    def pixels(self):
        return self.app.display.stage.frame.get_buffer().raw

    def frame_equals_full_repaint(self):
        stage, patched = self.app.display.stage, self.pixels()
        stage.invalidate()
        stage.draw(stage._shown)
        return patched == self.pixels()

    def reloaded(self, link=None):
        self.send(events.Visibility(False))
        return Player(self.host.link if link is None else link, self.storage, self.app.viewport, self.host.calm)


def targets_of(move):
    """The data-ids that make a move, in order."""
    if move == "draw":
        return ["stock"]
    if ">" in move:
        card, place = move.split(">")
        return [card, f"foundation-{card[1]}" if place == "F" else f"pile-{place}"]
    return [f"cell-{cell}" for cell in move.split("=")]


def at(start, **settings):
    """A player who finds this position on the table."""
    player = Player("?game=klondike&deal=1", **settings)
    player.session.history.positions[0] = start
    player.scene.go_back(0)
    player.send()
    return player
