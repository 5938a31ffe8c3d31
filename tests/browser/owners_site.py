"""A copy of the project as another owner might set it up, and the browser's host without the game on it."""

import json
import shutil

from game.host.desktop_languages import read_catalogue
from tools.common import ROOT
from tools.languages.catalogues import as_po

SETTINGS = """
name = "Ann's <Patience>"
address = "https://example.org/cards"
home = "https://example.org/"
"""
GERMAN = {"Try again": "Noch einmal", "{name}: Klondike, FreeCell and Pat Hand": "{name}: Pat Hand und Klondike"}
BARE_HOST = """
import gc, json
from game.host.browser import BrowserHost
from game.resources import ASSETS
from game.ui.geometry import Box
from game.ui.sheet import Layer, Scroll, Target
from types import SimpleNamespace

def sheet(*targets):
    return SimpleNamespace(targets=list(targets))

def scrolling(name, left, modal=False, offset=0, jumps=0):
    rows = sheet(Target(name + "-row", Box(0, 0, 100, 40), "Row"))
    title = sheet(Target(name + "-title", Box(left, 0, 100, 20), name, "heading"))
    return Layer(name, name, title, None, modal, rows, Scroll(Box(left, 20, 200, 200), 900, offset, jumps))

data = (("max", "40"), ("now", "7"), ("text", "Move 7"))
card = Target("card", Box(10, 300, 80, 100), "Card")
slider = Target("slider", Box(100, 300, 200, 44), "Move", "slider", data=data)
table = Layer("table", "Table", sheet(card, slider))
host = BrowserHost()
host.on_urgent(lambda: None)
had_coach_at_start = (ASSETS / "coach").exists()
heard = []
"""


def copy_project(folder):
    for name in ("game", "assets", "web", "locale"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("main.py", "site.toml"):
        shutil.copy(ROOT / name, folder)


def personalise(folder):
    (folder / "site.toml").write_text(SETTINGS)
    (folder / "assets" / "coach").mkdir(exist_ok=True)
    (folder / "assets" / "coach" / "note.txt").write_text("from the coach")
    catalogue = read_catalogue("de", folder / "locale")
    for english, german in GERMAN.items():
        catalogue[english].string = german
    (folder / "locale" / "de.po").write_bytes(as_po(catalogue))


def without_the_game(boot_script):
    """The same script, but leaving a bare host for the test to drive."""
    start, found, _ = boot_script.partition("  pyodide.runPython(")
    assert found
    return f"{start}  pyodide.runPython({json.dumps(BARE_HOST)});\n  window.pyodide = pyodide;\n}}\nboot().catch(fail);"


class BareHost:
    def __init__(self, page):
        self.page = page
        page.wait_for_function("window.pyodide || document.documentElement.dataset.state === 'error'")
        assert not page.text_content("#detail")

    def run(self, code):
        self.page.evaluate("code => void pyodide.runPython(code)", code)

    def value(self, expression):
        return json.loads(self.page.evaluate("code => pyodide.runPython(code)", f"json.dumps({expression})"))

    def show(self, layers="table", zoom=1):
        self.run(f"host.mirror('playing', [{layers}], None, {zoom})")
        return self

    def heard(self, *kinds):
        """The events of these kinds so far, each as its kind and its fields. The others are dropped."""
        events = self.value("[[type(event).__name__, *event] for event in heard + host.events()]")
        self.run("heard.clear()")
        return [tuple(event) for event in events if event[0] in kinds]

    def hear(self, kind):
        """The same, once there is one."""
        look = f"heard += host.events(); any(type(event).__name__ == {kind!r} for event in heard)"
        self.page.wait_for_function("code => pyodide.runPython(code)", arg=look)
        return self.heard(kind)
