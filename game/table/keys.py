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


def run_binding(bindings: Iterable[Binding[S]], owner: S, key: Key) -> bool:
    name = "ctrl+" * key.ctrl + "shift+" * (key.ctrl and key.shift) + key.name.lower()
    binding = next((binding for binding in bindings if name in binding.keys), None)
    if binding:
        binding.action(owner, name)
    return binding is not None


def screen_reader_note() -> str:
    return tr("With NVDA or JAWS, the letter, digit and arrow keys need focus mode: NVDA+Space, or Insert+Z in JAWS.")
