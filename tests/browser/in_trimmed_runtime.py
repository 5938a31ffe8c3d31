"""Runs inside Pyodide with only the site's own standard library, and prints every import that fails."""

import gc
import sys
import traceback
import warnings

import sitecustomize


class Witness:
    """Last in line, so it hears only of modules that nothing could find, even where the error is swallowed."""

    def find_spec(self, name, path=None, target=None):
        print("missing:", name)


gc.enable()
sys.path.insert(0, "/work")
sitecustomize.add_bundle("/work")
sitecustomize.add_bundle("/work/assets")
for part in ("freecell", "practice"):
    sitecustomize.add_bundle(f"/work/assets/assets/{part}")
import pygame  # noqa: E402, F401

sys.meta_path.append(Witness())

from game.cards import InputError  # noqa: E402
from game.player.storage.documents import read_backup  # noqa: E402
from game.ui import sounds  # noqa: E402
from tests.scenes.harness import MemoryStorage, Player  # noqa: E402
from tests.scenes.monkey import rampage  # noqa: E402

rampage(0, 1200)
for sound in sounds.RECIPES:
    sounds.samples(sound)
Player("?game=%ff%00é", MemoryStorage({"settings": "{", "results": '{"version":9}', "game-a": "\ud800"}))
for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le"):
    for text in ("é", '{"app":"pat-hand-solitaire","version":' + "9" * 9000 + "}", '{"app":"pat-hand-solitaire" "é'):
        try:
            read_backup(text.encode(encoding))
        except InputError as error:
            assert "file" in str(error)
for fault in ("Player.taps", "Playr", "1 / 0", "1 +", "b'\\xff'.decode()", "'é'.encode('ascii')", "open('/none')"):
    try:
        eval(fault)
    except Exception:
        assert "Error" in traceback.format_exc()
warnings.warn("a warning can be shown", stacklevel=1)
print("finished")
