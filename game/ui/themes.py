"""The tables, and the colours of everything on them."""

from typing import NamedTuple


class Theme(NamedTuple):
    felt_centre: str
    felt_edge: str
    panel: str
    raised: str
    line: str
    muted: str
    text: str = "#f8f4e8"
    accent: str = "#e9c169"
    on_accent: str = "#211a08"
    faint: str = "#7d8582"
    """For what cannot be used now."""
    high_contrast: bool = False

    @property
    def slot_line(self) -> str:
        return "#ffffffe0" if self.high_contrast else "#ffffff38"


GOOD, BAD, FOCUS = "#86e3a4", "#ff9d8f", "#6fdcff"
MISTAKE = "#ff5a4d"
RED_ON_DARK = "#ff8d85"
THEMES = {
    "green": Theme("#1d7150", "#0b3325", "#10241d", "#203b31", "#345346", "#c3d8cb"),
    "blue": Theme("#23608f", "#0c2540", "#101e30", "#1f344d", "#344c69", "#c4d5e8"),
    "wine": Theme("#802a3c", "#340d19", "#261118", "#42222c", "#5e3641", "#e6cbd0"),
    "dark": Theme("#2c3138", "#0e1013", "#16181c", "#292d34", "#3f454f", "#b9c0ca"),
    "contrast": Theme("#000000", "#000000", "#000000", "#262626", "#ffffff", "#ffffff", "#ffffff", "#ffe600")._replace(
        on_accent="#000000", high_contrast=True
    ),
}


def theme_named(name: str) -> Theme:
    return THEMES.get(name, THEMES["green"])
