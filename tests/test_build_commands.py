"""What the build says and does on other machines, and with an owner's mistakes."""

import os
import shutil
import subprocess
import sys

import pytest

from tools import commands
from tools.common import ROOT, BuildError
from tools.site.settings import checked_settings


def add_program(path, script="exit 0"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.fixture
def only_chrome(tmp_path, monkeypatch):
    """The commands that are run on a machine with no other browser, no X and no micromamba."""
    add_program(tmp_path / "google-chrome")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)
    attempted = {}
    monkeypatch.setattr(commands, "attempt", lambda title, *command: attempted.update({title: command}))
    monkeypatch.setattr(commands, "build", lambda: None)
    return attempted


def test_with_only_chrome_the_tests_run_and_say_what_was_left_out(only_chrome, capsys):
    commands.main("test", [])
    assert only_chrome["pytest"][-2:] == ("-m", "not firefox and not webkit and not x11")
    assert {"mypy", "import-linter", "eslint"} < set(only_chrome)
    said = capsys.readouterr().out
    assert all(f"Left out: {what}" in said for what in ("Firefox", "WebKit", "the desktop window", "the check of"))


def test_all_engines_can_be_demanded(only_chrome):
    with pytest.raises(BuildError, match="need firefox-esr, webkit2gtk-driver"):
        commands.main("test", ["--all-engines"])
    assert "--all-engines" in (ROOT / ".ci" / "run").read_text()


def test_pips_own_error_is_shown(tmp_path):
    shutil.copy(ROOT / "build.sh", tmp_path)
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    add_program(tmp_path / ".venv" / "bin" / "python")
    add_program(tmp_path / ".venv" / "bin" / "pip", "echo '  meson.build:1: sdl2-config not found'; exit 1")
    environment = {**os.environ, "PYTHON": sys.executable}
    done = subprocess.run([tmp_path / "build.sh"], env=environment, capture_output=True, text=True)
    assert done.returncode == 1 and "sdl2-config not found" in done.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name = Cards", "cannot be read"),
        ('name = "Cards"\nadress = ""', "nothing else"),
        ("name = 3", "text in quotes"),
        ('name = "Cards"\nhome = "example.org"', "home must be a web address"),
    ],
)
def test_a_mistake_in_the_settings_is_named(tmp_path, text, cause):
    (tmp_path / "site.toml").write_text(text)
    with pytest.raises(BuildError, match=cause):
        checked_settings(tmp_path / "site.toml")


@pytest.mark.parametrize(("own", "used"), [("", "https://ann.example/cards/"), ("https://a.example/",) * 2])
def test_the_workflow_supplies_an_address_that_the_owner_has_not(tmp_path, monkeypatch, own, used):
    monkeypatch.setenv("SITE_ADDRESS", "https://ann.example/cards")
    (tmp_path / "site.toml").write_text(f'name = "Cards"\naddress = "{own}"')
    assert checked_settings(tmp_path / "site.toml").address == used
