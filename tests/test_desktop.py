"""The desktop game, from the checkout and from an installed wheel."""

import json
import os
import subprocess
import sys
import time

import pygame
import pytest

from game.app import App
from game.cli import main
from game.host.desktop import DesktopHost
from game.table.areas import areas_for
from game.table.klondike.layout import Preferences, places
from game.ui.geometry import Viewport
from tests.deals import DRAW_3
from tools.common import ROOT
from tools.programs import program


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    install = ["install", "--no-index", "--no-deps", "--target", folder / "site", *folder.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder / "site"


def until(condition):
    for _ in range(600):
        if found := condition():
            return found
        time.sleep(0.1)
    raise AssertionError("it never happened")


@pytest.mark.parametrize("route", ["checkout", "wheel"])
def test_a_window_opens_takes_input_and_saves(route, installed, x_display, tmp_path):
    environment = {**os.environ, "DISPLAY": x_display, "SDL_VIDEODRIVER": "x11", "SOLITAIRE_DATA": str(tmp_path)}
    command = [sys.executable, ROOT / "main.py"]
    if route == "wheel":
        command, environment["PYTHONPATH"] = [installed / "bin" / "solitaire"], str(installed)

    def xdotool(*arguments):
        done = subprocess.run([program("xdotool"), *map(str, arguments)], env=environment, capture_output=True)
        return done.stdout.decode().strip()

    def saved(field):
        return [json.loads(path.read_text())[field] for path in tmp_path.glob("v2-game-*.json")]

    with subprocess.Popen(
        [*command, "klondike", "--draw", "3", "--deal", "617"], cwd=tmp_path, env=environment
    ) as game:
        try:
            assert until(lambda: saved("deal")) == ["?game=klondike&draw=3&deal=617"]
            window = until(lambda: xdotool("search", "--onlyvisible", "--class", "."))
            stock = places(areas_for(Viewport(1200, 820), False), Preferences()).stock
            xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, int(stock.cx), int(stock.cy))
            xdotool("sleep", 0.3, "key", "d")
            until(lambda: saved("cursor") == [1])
            xdotool("click", 3)
            until(lambda: saved("cursor") == [2])
        finally:
            game.terminate()
    assert game.returncode == 0


def test_an_export_dropped_on_another_window_brings_the_game_along(tmp_path, monkeypatch):
    monkeypatch.setattr("game.host.desktop.user_downloads_path", lambda: tmp_path)

    def window(link, folder):
        monkeypatch.setenv("SOLITAIRE_DATA", str(tmp_path / folder))
        return App(DesktopHost(link))

    def drop(app, path):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        app.step()
        return " ".join(notice.text for notice in app.window.notices.shown().values())

    try:
        first = window(DRAW_3, "first")
        for control in ("stock", "more", "share", "more", "settings", "tab-data", "export"):
            first.window.activate(control)
            first.window.invalidate()
            first.step()
        assert pygame.scrap.get_text() == DRAW_3
        second = window("", "second")
        assert "could not be read" in drop(second, tmp_path / "missing.json")
        assert "Imported" in drop(second, next(tmp_path.glob("solitaire-*.json")))
        assert second.profile.saves.under_way()[0].history.cursor == 1
    finally:
        pygame.display.quit()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--deal 0", "runs from 1 to"), ("pat-hand --draw 3", "for Klondike only"), ("spider", "invalid choice")],
)
def test_bad_arguments_name_their_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert cause in capsys.readouterr().err
