"""What the desktop host makes of keys, the mouse, the clipboard and other windows."""

import pygame
import pytest

from game.host.desktop import DesktopHost
from game.host.desktop_storage import FileStorage
from game.ui import events

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLITAIRE_DATA", str(tmp_path))
    monkeypatch.setenv("LANG", "de_AT.UTF-8")
    host = DesktopHost("")
    host.events()
    yield host
    pygame.display.quit()


def press(host, label, place, typed, mod=0):
    scancode = getattr(pygame, f"KSCAN_{place}")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord(label), scancode=scancode, unicode=typed, mod=mod))
    return host.events()


@pytest.mark.parametrize(
    ("label", "place", "typed", "mod", "name"),
    [
        ("в", "D", "в", 0, "d"),
        ("я", "Z", "\x1a", CTRL, "z"),
        ("z", "W", "\x1a", CTRL, "z"),
        ("a", "Q", "a", 0, "a"),
        ("é", "2", "é", 0, "2"),
        ("&", "1", "1", SHIFT, "1"),
        ("7", "7", "?", SHIFT, "?"),
        (",", "M", "?", SHIFT, "?"),
        ("d", "H", "d", 0, "d"),
    ],
)
def test_shortcuts_work_on_any_layout(host, label, place, typed, mod, name):
    assert press(host, label, place, typed, mod) == [events.Key(name, mod == CTRL, mod == SHIFT)]


def test_ctrl_v_pastes(host):
    pygame.scrap.put_text("617")
    assert press(host, "м", "V", "\x16", CTRL) == [events.Paste("617")]


def test_the_right_button_is_secondary(host):
    for button in (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=button, pos=(1, 2)))
    assert [event.secondary for event in host.events()] == [False, True]


def test_it_knows_the_systems_language(host):
    assert host.languages[0] == "de-AT"
    assert host.language("ru").calendar.days[0] == "{day} января"


def test_another_windows_saves_are_reported_once_and_its_own_never(host):
    other = FileStorage()
    host.storage.write("mine", "1")
    host.storage.write("gone", "1")
    host.storage.remove("gone")
    assert host.events() == []
    other.write("mine", "2")
    other.write("theirs", "1")
    assert host.events() == [events.StorageChanged("mine"), events.StorageChanged("theirs")]
    other.remove("theirs")
    assert (host.events(), host.events()) == ([events.StorageChanged("theirs")], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_with_a_byte_order_mark_opens(tmp_path, encoding):
    (tmp_path / "settings.json").write_text('{"é": 1}', encoding=encoding)
    assert FileStorage(tmp_path).read("settings") == '{"é": 1}'
