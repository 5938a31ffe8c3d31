"""Key bindings. Each is stated once, and serves both the input and the list of keys."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from game.language import tr
from game.ui.events import Key

S = TypeVar("S")


class Binding(NamedTuple, Generic[S]):
    keys: tuple[str, ...]
    """Such as "d", "escape" or "ctrl+shift+z"."""
    meaning: str
    """Marked for translation."""
    action: Callable[[S, str], object]
    """Is given what the keys belong to, and the key that was pressed."""

    @property
    def label(self) -> str:
        if len(self.keys) > 2 and all(map(str.isdigit, self.keys)):
            return f"{self.keys[0]}–{self.keys[-1]}"
        names = {"ctrl": tr("Ctrl"), "shift": tr("Shift"), "escape": tr("Esc"), " ": tr("Space")}
        return ", ".join("+".join(names.get(part, part.upper()) for part in key.split("+")) for key in self.keys)


def key_name(key: Key) -> str:
    """Shift counts only together with Ctrl, since some keyboards need it to type a digit."""
    modifiers = "ctrl+shift+" if key.ctrl and key.shift else "ctrl+" if key.ctrl else ""
    return modifiers + key.name.lower()


def binding_for(bindings: Iterable[Binding[S]], key: Key) -> Binding[S] | None:
    return next((binding for binding in bindings if key_name(key) in binding.keys), None)


def run_binding(bindings: Iterable[Binding[S]], owner: S, key: Key) -> bool:
    """Whether one of the bindings took the key."""
    if binding := binding_for(bindings, key):
        binding.action(owner, key_name(key))
    return binding is not None


def screen_reader_note() -> str:
    return tr("With NVDA or JAWS, the letter, digit and arrow keys need focus mode: NVDA+Space, or Insert+Z in JAWS.")
