"""The interface's icons: rounded strokes on a grid of 24."""

import pygame

from game.art.raster import draw
from game.art.svg import disc, polar, polyline, rounded

_RING = disc(12, 12, 9)
_SPEAKER = "M3.5 9.5H7L11.5 5.5V18.5L7 14.5H3.5Z"
_TRAY = "M4 15V18A2 2 0 0 0 6 20H18A2 2 0 0 0 20 18V15"
_COG_TOOTH = ((7, -17), (9.3, -10), (9.3, 10), (7, 17))


def _closed(corners: list[tuple[float, float]]) -> str:
    """A polygon from (radius, angle) corners."""
    points = (polar(*corner) for corner in corners)
    return polyline((12 + x, 12 + y) for x, y in points) + "z"


_STAR = _closed([(4.6 if point % 2 else 9.6, 36 * point) for point in range(10)])
_FILLED = ("star-filled",)
_STROKES = {
    "home": "M4 10.5L12 3.5L20 10.5V19A1.5 1.5 0 0 1 18.5 20.5H14.5V14H9.5V20.5H5.5A1.5 1.5 0 0 1 4 19Z",
    "new": rounded(5, 2.8, 14, 18.4, 2.5) + "M12 8.5V15.5M8.5 12H15.5",
    "replay": "M4 12A8.2 8.2 0 1 0 6.6 6L4 8.5M4 3.8V8.5H8.7",
    "history": "M3.5 12A8.6 8.6 0 1 0 6.2 5.8L3.5 8.5M3.5 4V8.5H8M12 7.8V12.3L15.2 14.2",
    "undo": "M8.5 4.5L4 9L8.5 13.5M4 9H14.5A5.25 5.25 0 0 1 14.5 19.5H10",
    "redo": "M15.5 4.5L20 9L15.5 13.5M20 9H9.5A5.25 5.25 0 0 0 9.5 19.5H14",
    "hint": "M9 17C9 14 5.8 13 5.8 9A6.2 6.2 0 0 1 18.2 9C18.2 13 15 14 15 17ZM10 20.8H14",
    "more": "",
    "settings": _closed([(r, a + tooth) for tooth in range(0, 360, 60) for r, a in _COG_TOOTH]) + disc(12, 12, 2.8),
    "stats": "M3.5 20H20.5M6.5 16.5V11.5M12 16.5V4.5M17.5 16.5V8.5",
    "calendar": rounded(3.5, 5, 17, 15.5, 2.5) + "M3.5 10H20.5M8 3V6.5M16 3V6.5",
    "rules": "M12 7C10 5 7 4.5 3 5V18C7 17.5 10 18 12 20C14 18 17 17.5 21 18V5C17 4.5 14 5 12 7ZM12 7V20",
    "keyboard": rounded(2, 5.5, 20, 13, 2.5) + "M8 14.8H16",
    "share": disc(6, 12, 2.6) + disc(17.5, 5.6, 2.6) + disc(17.5, 18.4, 2.6) + "M8.4 10.7L15.1 6.9M8.4 13.3L15.1 17.1",
    "close": "M6 6L18 18M18 6L6 18",
    "back": "M15 5L8 12L15 19",
    "forward": "M9 5L16 12L9 19",
    "play": "M7.5 4.5L19.5 12L7.5 19.5Z",
    "stop": rounded(5.5, 5.5, 13, 13, 2),
    "finish": "M3.5 6L12 12L3.5 18ZM12.5 6L21 12L12.5 18Z",
    "sound": _SPEAKER + "M15.2 9.2A4 4 0 0 1 15.2 14.8M18.2 6.2A8.2 8.2 0 0 1 18.2 17.8",
    "mute": _SPEAKER + "M16 9.5L21 14.5M21 9.5L16 14.5",
    "export": _TRAY + "M12 15V4M7.5 8.5L12 4L16.5 8.5",
    "import": _TRAY + "M12 4V15M7.5 10.5L12 15L16.5 10.5",
    "question": _RING + "M9.3 9.6C9.6 6.4 14.7 6.5 14.7 9.7C14.7 11.6 12 11.6 12 13.4",
    "rewind": "M20.5 6L12 12L20.5 18ZM11.5 6L3 12L11.5 18Z",
    "eye": "M2.3 12C6.5 3.3 17.5 3.3 21.7 12C17.5 20.7 6.5 20.7 2.3 12Z" + disc(12, 12, 2.8),
    "flame": "M11.5 2.8C12.5 7 18.7 9 18.7 14.5A6.7 6.6 0 0 1 5.3 14.5C5.3 12.5 6 10.8 7.2 9.5"
    "C7.6 11 8.4 12 9.6 12.4C8.8 8.5 9.3 5.3 11.5 2.8Z",
    "recycle": "M4 11A8.1 8.1 0 0 1 17.7 6.2L20 8.5M20 4V8.5H15.5M20 13A8.1 8.1 0 0 1 6.3 17.8L4 15.5M4 20V15.5H8.5",
    "spent": _RING + "M5.7 5.7L18.3 18.3",
    "hash": "M10 4L8 20M16 4L14 20M4.8 9H20M4 15H19.2",
    "info": _RING + "M12 11.5V16.5",
    "star": _STAR,
    "star-filled": _STAR,
    "check": "M5 12.5L10 17.5L19 7",
    "down": "M6 9L12 15L18 9",
    "up": "M5 4H19M12 20V8.5M7 13L12 8L17 13",
    "chart": "M3.5 4V20H20.5M7 14.5L11 9.5L14.5 13L20 6",
    "practice": _RING + disc(12, 12, 4.8),
    "flag": "M6 21V4M6 4.5H18.5L15.5 8.8L18.5 13H6",
    "paste": rounded(5, 5, 14, 16, 2) + rounded(9, 2.8, 6, 4.4, 1.2) + "M9 12H15M9 16H13",
    "trophy": "M7.5 4H16.5V9.5A4.5 4.5 0 0 1 7.5 9.5ZM7.5 5.8H4C4 9.5 5.5 11 8 11.3M16.5 5.8H20C20 9.5 18.5 11 16 11.3"
    "M12 14V20M8 20H16",
    "backspace": "M8.5 5.5H19.5A2 2 0 0 1 21.5 7.5V16.5A2 2 0 0 1 19.5 18.5H8.5L2.5 12Z"
    "M11.5 9.5L16.5 14.5M16.5 9.5L11.5 14.5",
}
_DOTS: dict[str, list[tuple[float, float, float]]] = {
    "more": [(5, 12, 1.8), (12, 12, 1.8), (19, 12, 1.8)],
    "calendar": [(8, 14, 1.1), (12, 14, 1.1), (16, 14, 1.1)],
    "keyboard": [(6.3, 10, 1.1), (10.1, 10, 1.1), (13.9, 10, 1.1), (17.7, 10, 1.1)],
    "question": [(12, 16.7, 1.2)],
    "practice": [(12, 12, 1.4)],
    "info": [(12, 7.9, 1.2)],
}
ICONS = tuple(_STROKES)


def icon(name: str, size: int, colour: str) -> pygame.Surface:
    dots = "".join(disc(*dot) for dot in _DOTS.get(name, ()))
    inside = colour if name in _FILLED else "none"
    body = (
        f'<path d="{_STROKES[name]}" fill="{inside}" stroke="{colour}" stroke-width="1.9" '
        f'stroke-linecap="round" stroke-linejoin="round"/><path d="{dots}" fill="{colour}"/>'
    )
    return draw(body, (size, size), size / 24)
