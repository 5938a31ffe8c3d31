"""A tab of the first release may still be open. It sets aside what it finds strange, and trusts the clock."""

import json
from pathlib import Path

from game.ui.events import StorageChanged
from tests.deals import DRAW_1, PAT_AS_DEALT
from tests.scenes.harness import Player

STORED = json.loads((Path(__file__).parents[1] / "saves" / "version-1-storage.json").read_text())
GAME = json.loads(STORED["game-c7b10aa7bca7"])
ROW = json.loads(STORED["results"])["results"][0]
CHOICES = {
    "draw": (1, 3),
    "scoring": ("standard", "timed", "vegas", "none"),
    "deals": ("winnable", "any"),
    "difficulty": ("mixed", "easy", "medium", "hard"),
    "faces": ("auto", "classic", "large"),
    "screen": ("menu", "klondike", "pat-hand"),
}


def check_as_it_would(storage):
    documents = {
        key: json.loads(text) for key, text in storage.items() if key.startswith(("game-", "results", "settings"))
    }
    assert {document["version"] for document in documents.values()} == {1}
    assert all(documents["settings"]["settings"][name] in values for name, values in CHOICES.items())
    for row in documents["results"]["results"]:
        assert list(map(type, row)) == list(map(type, ROW)) and row[4] in ("open", "lost", "won", "seen")
    for game in (document for key, document in documents.items() if key.startswith("game-")):
        assert all(type(game[name]) is type(value) for name, value in GAME.items() if value is not None)


def write_as_it_would(player, **changes):
    """It drops the fields that it does not know."""
    key = f"game-{player.session.id}"
    game = json.loads(player.storage[key])
    game = {name: game.get(name) for name in GAME} | {"touched": game["touched"] + 1} | changes
    player.storage[key] = json.dumps(game)
    player.send(StorageChanged(key))
    return game


def test_it_can_read_all_that_this_release_writes():
    player = Player(PAT_AS_DEALT + "&beat=3", fair=True, passes=2, speed="fast", language="de")
    player.press(*sorted("12345" * 5), "n", "1", "n", "1", "1", "r", "s")
    player.activate("reset", "reset-statistics", "close", "menu", "today-draw-3")
    player.press("d")
    check_as_it_would(player.storage)


def test_its_moves_and_its_undo_are_followed():
    player = Player(DRAW_1)
    player.press("d")
    write_as_it_would(player, moves="draw@0 draw@1 draw@2", cursor=3)
    assert len(player.moves) == 3
    write_as_it_would(player, cursor=2)
    assert len(player.moves) == 2
    assert len(player.profile.saves.under_way()) == 1


def test_a_stale_write_of_its_own_is_put_right_and_stamped_later():
    player = Player(DRAW_1)
    player.press("d", "d", "d")
    stale = write_as_it_would(player, moves="draw@0", cursor=1, touched=10**13)
    stored = json.loads(player.storage[f"game-{player.session.id}"])
    assert (stored["cursor"], stored["touched"] > stale["touched"]) == (3, True)


def test_its_rewrite_of_the_settings_loses_none_of_the_new_ones():
    player = Player(fair=False, speed="fast")
    player.storage["settings"] = STORED["settings"]
    settings = player.reloaded().profile.settings
    assert (settings["table"], settings["fair"], settings["speed"]) == ("blue", False, "fast")
