"""What the courts hold. The hand is at the origin, and nothing rises above y = -122."""

from collections.abc import Callable

from game.art.courts.paint import (
    DARK_STEEL,
    GOLD,
    GREEN,
    INK,
    OLD_GOLD,
    RED,
    SKIN,
    SKIN_LINE,
    STEEL,
    WHITE,
    Livery,
    contour,
    jewel,
    shape,
)
from game.art.svg import around, disc, fill, line, lozenge, paired, placed, repeated, rounded

_WOOD = "#8a5630"


def _staff(top: float, colour: str, half_width: float = 2.3) -> str:
    return shape(rounded(-half_width, top, 2 * half_width, 22 - top, half_width), colour)


def _knops(*heights: float) -> str:
    return shape("".join(rounded(-4.5, y, 9, 4.5, 2.2) for y in heights), GOLD)


def _twist(top: int, colour: str) -> str:
    return line(repeated("l3.4-3", ((-1.7, y) for y in range(top, -12, 6))), colour, 1.3)


def _stem(top: float) -> str:
    leaf = shape("M0 0C1-9 7-15 14-17C14-8 9-2 0 0Z", GREEN) + line("M2-2L11-13", "#9cc7a0", 0.7)
    return placed(leaf, 0, -22) + placed(leaf, 0, -34, 0.85, -80) + _staff(top, GREEN, 1.4)


def _sword(livery: Livery) -> str:
    blade = "M-5.5-16V-106L0-121L5.5-106V-16Z"
    return (
        fill(blade, STEEL)
        + fill("M0-16V-121L5.5-106V-16Z", DARK_STEEL)
        + contour(blade)
        + _staff(-14, livery.second, 3)
        + shape("M-16-21Q0-15 16-21L17-15Q0-9-17-15Z", GOLD)
        + shape(disc(-16, -18, 3.2) + disc(16, -18, 3.2) + disc(0, 18, 4.6), GOLD)
        + jewel(0, -16, 3.4, livery.second)
    )


def _sceptre(livery: Livery) -> str:
    scroll = shape("M1-84C14-88 15-102 8-104C4-105 3-100 6-99C8-96 5-91 1-90Z", GOLD)
    return (
        _staff(-92, GOLD)
        + _twist(-72, livery.main)
        + paired(scroll)
        + shape("M0-118C7-108 5-98 1.5-86H-1.5C-5-98-7-108 0-118Z", GOLD)
        + fill(lozenge(0, -104, 2, 5), livery.main)
        + _knops(-86, -80, -20)
    )


def _axe(livery: Livery) -> str:
    blade = "M2-88C7-88 11-92 12-98C20-88 20-72 12-62C11-68 8-72 2-72Z"
    return (
        _staff(-98, livery.second)
        + _twist(-60, GOLD)
        + fill(blade, DARK_STEEL)
        + fill("M12-98C20-88 20-72 12-62L10.5-66C15.5-75 15.5-85 10.5-94Z", STEEL)
        + contour(blade)
        + shape("M-2-85L-12-80L-2-75ZM0-116L4-102L0-94L-4-102Z", STEEL)
        + shape(rounded(-3.6, -91, 7.2, 22, 2), GOLD)
        + fill(lozenge(0, -80, 2, 4) + lozenge(9, -80, 2.6, 4), livery.main)
    )


def _orb(livery: Livery) -> str:
    return (
        _staff(-80, GOLD)
        + _twist(-66, OLD_GOLD)
        + shape("M-2-96V-104L-7-102V-110L-2-108L-4-114H4L2-108L7-110V-102L2-104V-96Z", GOLD)
        + shape(disc(0, -87, 10.5), livery.second)
        + shape("M-10.4-89H-2V-97.4H2V-89H10.4V-85H-10.4Z", GOLD)
        + fill(disc(-5.5, -92.5, 1.4), WHITE)
        + _knops(-77, -44, -20)
    )


def _lily(_: Livery) -> str:
    petal = shape("M0-58C1-70 4-82 10-82C15-82 17-76 15-71C13-76 8-74 3-58Z", WHITE)
    stamens = line("M0-70L-5-91M0-70L5-91", OLD_GOLD, 0.8) + fill(disc(-5, -92, 1.7) + disc(5, -92, 1.7), OLD_GOLD)
    return (
        _stem(-58)
        + stamens
        + paired(petal)
        + shape("M0-56C-7-68-6-79 0-88C6-79 7-68 0-56Z", WHITE)
        + line("M0-60V-79", GOLD, 1.2)
        + shape("M-4.5-61Q0-57 4.5-61Q4-53 0-52Q-4-53-4.5-61Z", GREEN)
    )


def _rose(_: Livery) -> str:
    petal = "M0 0C-12-7-8-16 0-13C8-16 12-7 0 0Z"
    bloom = (
        around(shape("M-3-9L0-16.5L3-9Z", GREEN), range(36, 360, 72))
        + around(shape(petal, RED), range(0, 360, 72))
        + placed(around(shape(petal, WHITE), range(36, 360, 72)), 0, 0, 0.58)
        + shape(disc(0, 0, 3), GOLD)
    )
    return _stem(-60) + placed(bloom, 1, -70, 1.02)


def _mirror(livery: Livery) -> str:
    return (
        _staff(-52, GOLD, 2)
        + _twist(-36, livery.main)
        + shape("M0-94L4-86H-4ZM-7-54Q0-48 7-54L3-44H-3Z", GOLD)
        + shape("M0-88C17-88 17-51 0-51S-17-88 0-88Z", GOLD)
        + shape("M0-84C12-84 12-55 0-55S-12-84 0-84Z", "#c5dbea")
        + line("M-4.5-69L3-78M-4-63L5-73.5", WHITE, 1.6)
        + jewel(0, -94, 2.4, livery.main)
        + _knops(-46)
    )


def _tulip(_: Livery) -> str:
    return (
        _stem(-60)
        + shape("M0-90C9-80 9-64 0-58C-9-64-9-80 0-90Z", RED)
        + shape("M1-57C-12-57-10-74-13-85C-3-81 3-70 1-57Z", GOLD)
        + shape("M-1-57C12-57 10-74 13-85C3-81-3-70-1-57Z", GOLD)
        + line("M3-61Q4-71 9-78M-4-62Q-5-71-9-78", RED, 1.2)
    )


def _lance(livery: Livery) -> str:
    head = "M0-121C3-112 7-104 6-99L1.5-90H-1.5L-6-99C-7-104-3-112 0-121Z"
    return (
        shape("M1-84C10-87 13-79 19-81L14-73L19-64C13-62 10-70 1-66Z", livery.second)
        + line("M3-75C8-77 10-74 12-73", GOLD, 2)
        + _staff(-92, _WOOD)
        + fill(head, STEEL)
        + fill("M0-121C3-112 7-104 6-99L1.5-90H0Z", DARK_STEEL)
        + contour(head)
        + _knops(-91, -64)
    )


def _quill(livery: Livery) -> str:
    vane = "M0-20C-10-36-11-56-7-68L-3-64L-6-73C-3-86 4-96 11-101C15-86 14-72 12-62L8-59L11-56C9-42 5-30 0-20Z"
    barbs = "M0-34L-5-44M1-46L-6-57M3-68L-2-77M1-38L7-47M3-63L11-73M5-76L11-85"
    return (
        shape(vane, WHITE)
        + fill("M-4-77C-1-87 4-95 10.5-100C12.5-92 13-86 13-80L6-75Z", livery.main)
        + line(barbs, DARK_STEEL, 0.8)
        + shape("M-1.6 14V-22H1.6V14L0 23Z", GOLD)
        + line("M0-22C0-40 2-66 8-92", INK, 0.8)
    )


def _key(livery: Livery) -> str:
    bow = "".join(disc(x, y, 6) for x, y in ((0, -94), (-7, -86), (7, -86), (0, -78)))
    return (
        _staff(-76, GOLD, 2.6)
        + shape(bow, GOLD)
        + fill(disc(0, -86, 7), GOLD)
        + shape(lozenge(0, -86, 5, 7.5), livery.main)
        + _twist(-58, OLD_GOLD)
        + _knops(-72, -66)
        + shape("M2.6 12H14V16H10V18H14V22H2.6Z", GOLD)
    )


def _arrow(livery: Livery) -> str:
    flight = shape("M1-104L8.5-113V-88L1-78Z", livery.second) + line("M2-95L7.5-102M2-87L7.5-94", WHITE, 1.3)
    return paired(flight) + _staff(-110, GOLD, 1.7) + shape("M0 27L-5.5 13L0 15.5L5.5 13Z", STEEL)


_HELD: dict[str, Callable[[Livery], str]] = {
    "KS": _sword,
    "KH": _sceptre,
    "KD": _axe,
    "KC": _orb,
    "QS": _lily,
    "QH": _rose,
    "QD": _mirror,
    "QC": _tulip,
    "JS": _lance,
    "JH": _quill,
    "JD": _key,
    "JC": _arrow,
}


def _hand(livery: Livery, scale: float) -> tuple[str, str]:
    """The arm that goes behind the thing held, and the fingers that close over it."""
    arm = (
        shape("M12 14L22-2C29 2 33 10 34 24L15 33C15 26 14 20 12 14Z", livery.second)
        + line("M20 15Q23 21 23 28M25 9Q30 16 30 25", GOLD, 1)
        + shape("M8 11L19-5L26 0L14 18Z", WHITE)
        + shape("M12.5 16.5L24.5-1.5L28 1.5L15.5 20Z", GOLD)
    )
    fingers = shape(
        "M17-1C13-6 9-10 3-10.5C-1-11-4-10-4-7.5C-9-8-9.5-3.5-7-3C-10-2.5-9.5 1.5-6.5 1.5"
        "C-9 2.5-8 6-5.5 6C-7 7.5-6 10-3 10C2 10.5 6 9.5 10 9.5Z",
        SKIN,
    ) + line("M-4-7.5Q1-6 5-6.5M-7-3H2.5M-6.5 1.5H2.5M-5.5 6H2", SKIN_LINE, 0.75)
    return arm, placed(fingers, 0, 0, scale)


def regalia_svg(card: str, livery: Livery) -> str:
    arm, fingers = _hand(livery, 0.9 if card[0] == "Q" else 1)
    return arm + _HELD[card](livery) + fingers
