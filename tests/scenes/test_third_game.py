"""A game needs only its own folders and a line in the list. The one in tests/third_game/ gets every screen that way."""

from importlib import import_module
from pathlib import Path

import pytest

import game
import game.table
from game import games
from game.cards import RANK
from game.ui.events import FileChosen
from tests.scenes.harness import Player

FOLDERS = Path(__file__).parent.parent / "third_game"
DEAL = "?game=ladder&cards=9H,2C,KD"


@pytest.fixture(autouse=True)
def its_folders_and_one_line(monkeypatch):
    monkeypatch.setattr(game, "__path__", [*game.__path__, str(FOLDERS)])
    monkeypatch.setattr(game.table, "__path__", [*game.table.__path__, str(FOLDERS / "table")])
    monkeypatch.setitem(games.GAMES, "ladder", import_module("game.ladder.definition").LADDER)


def test_it_is_played_from_the_menu_saved_and_counted():
    player = Player()
    player.activate("ladder")
    first, *rest = sorted(player.position[0], key=RANK.get)
    player.tap(first)
    player = player.reloaded("")
    assert player.host.link.startswith("?game=ladder&floor=1&deal=")
    assert player.moves == [first]
    player.activate(*rest)
    assert player.host.phase == "won"
    player.press("s")
    assert player.targets["stats-ladder"].pressed and "Won: 1" in player.words


def test_its_link_takes_its_own_option_and_its_save_travels():
    player = Player(f"{DEAL}&floor=5")
    player.activate("2C")
    assert player.status == "That card is too low."
    player.activate("9H")
    other = Player()
    other.send(FileChosen(player.profile.export().encode()))
    other.activate("ladder")
    assert other.position == (("2C", "KD"), 9)


def test_it_gets_hints_a_review_and_a_second_chance_from_its_solver():
    player = Player(DEAL)
    player.press("h", "j")
    assert player.moves == ["2C"]
    player.activate("KD")
    player.press("v")
    player.activate("review")
    assert "Move 2 lost the game" in player.words
    player.activate("review-play")
    assert player.moves == ["2C"]
    player.activate("9H", "KD")
    assert player.host.phase == "won"


@pytest.mark.parametrize(
    ("page", "control"),
    [("rules", "rules-ladder"), ("pick", "pick-game-ladder"), ("settings", "set-ladder-difficulty-easy")],
)
def test_the_dialogs_offer_it(page, control):
    player = Player()
    player.activate(page, control)
    assert player.targets[control].pressed


def test_no_shared_code_names_a_game():
    """Only the list does. Each game's own code is in folders with its name."""
    folders = [name.replace("-", "_") for name in games.GAMES]
    root = Path(game.__file__).parent
    shared = [file for file in root.rglob("*.py") if not set(folders) & set(file.parts) and file != root / "games.py"]
    naming = [
        (file.name, line)
        for file in shared
        for line in file.read_text().splitlines()
        if line.lstrip().startswith(("from game", "import game")) and any(f".{name}" in line for name in folders)
    ]
    assert len(shared) > 100 and naming == []
