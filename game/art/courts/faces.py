"""Faces and hair. A head looks to the left, from an origin between its eyes; its chin is at y = 33."""

from typing import NamedTuple

from game.art.courts.paint import INK, SKIN, SKIN_LINE, SKIN_SHADE, WHITE, contour, shape
from game.art.courts.ribbon import Ribbon
from game.art.svg import disc, fill, line, placed


class Hair(NamedTuple):
    colour: str
    strand: str
    brow: str


SILVER = Hair("#eeeae2", "#8e8f9c", "#6d6d7a")
BLOND = Hair("#efc873", "#a8732a", "#8a5a22")
AUBURN = Hair("#b85f2c", "#6e2f16", "#6e2f16")
CHESTNUT = Hair("#7a4a2c", "#c08b55", "#42261a")
RAVEN = Hair("#2c2b3c", "#7c84a8", INK)

_BLUSH = "#ee8f80"
_LIP = "#c4323f"
_PALE_LIP = "#d5796a"

_MAN = "M-18-22C-20-14-21.5-8-20.5-3C-20-1-20 0-20.3 2C-21.5 8-20 17-17 24C-14 30-11 33-5 33C4 33 16 28 20 16L22-22Z"
_YOUTH = (
    "M-18-22C-20-14-21-8-20.3-3C-20-1-20 0-20.3 2C-21.5 9-19.5 16-15.5 23C-12.5 28-10 32-5 32C3 32 16 25 20 12L22-22Z"
)
_WOMAN = (
    "M-17-22C-19.5-14-20.5-8-20-3C-19.8-1-19.8 0-20.1 2C-21.5 10-19.5 17-15.5 22.5C-12.5 26.5-9.5 30-4.5 30"
    "C4 30 16 24 19 12L21-22Z"
)
_PROFILE = (
    "M-15-22C-17-15-19.5-9-19.5-5C-19.5-3-18.5-2-19 0C-20.5 4-24.5 8.5-26 11.5"
    "C-26.5 14-22.5 14.5-20.5 15.2C-20.3 17-21.3 18.3-21.8 19.3C-21.5 20.5-20.3 21-19.6 21.4"
    "C-21.2 22.5-20.8 24-19 25.3C-18.3 27-20 29-18.5 31.5C-16 35-8 33 0 30C8 27 14 20 18 12L20-22Z"
)

STERN = "M-7 2C-4-2.5 3-4.5 9-.5C4-1.5-1 0-6 3.8Z"
KINDLY = "M-6.5 1C-3-4 4-4 9 1C4-1-2-1-6 2.4Z"
LEVEL = "M-6.5 .2C-2-2.5 4-2.8 8.5 .8C4-.8-1-.2-6.3 2Z"
SOFT = "M-6 .4C-2-1.8 4-2.2 8.5 1.6C4-.6-1-.4-6 1.5Z"
ARCHED = "M-6 .8C-2-3 4-3.5 8.5 .8C4-1.9-1-1.6-6 1.6Z"


def _eye(iris: str, gaze: float, droop: float, lashes: bool) -> str:
    """The inner corner is on the left. `droop` lowers the lid."""
    top = -3.6 + droop
    flick = "L8.4-1.8L6.4 .7" if lashes else "L6.6 .7"
    return (
        fill("M-6.5 0C-4-7 4-7 7.5-.5Z", SKIN_SHADE, 0.75)
        + fill(f"M-5.6 .8C-3.5 {top} 2.5 {top} 6 .3C3 3.4-2.5 3.3-5.6 .8Z", WHITE)
        + fill(disc(gaze, 0, 2.6), iris)
        + fill(disc(gaze, 0, 1.4), INK)
        + line("M-5.6 .8C-2.5 3.3 3 3.4 6 .3", SKIN_LINE, 0.5)
        + fill(
            f"M-6.2 1.2C-4 {top - 1.3} 2.5 {top - 1.4} 6.2-.8{flick}C2.5 {top + 0.7} -3 {top + 0.5} -6.2 1.2Z",
            INK,
        )
        + fill(disc(gaze - 0.9, -0.6, 0.6), WHITE)
    )


def _eyes(hair: Hair, brow: str, iris: str, gaze: float, droop: float, lashes: bool) -> str:
    brows = placed(fill(brow, hair.brow), 0, -7.5)
    near, far = (_eye(iris, side * gaze, droop, lashes) + brows for side in (1, -1))
    return placed(near, 5.5, 0) + f'<g transform="translate(-13.4 0) scale(-.76 .96)">{far}</g>'


def _cheek(x: float, y: float, strength: float) -> str:
    return "".join(fill(disc(x, y, radius), _BLUSH, strength) for radius in (3, 4.4, 5.6, 6.8))


def _lips(colour: str, full: float, smile: float) -> str:
    corner, top, low = -smile, -1.9 * full, 4.3 * full
    return fill(
        f"M-5 {corner}Q-3 {top} -1.6 {top}L-.3 {top + 0.7:.1f}L1.2 {top}Q3.5 {top} 6.5 {corner}"
        f"C3.5 {low} -3 {low} -5 {corner}Z",
        colour,
    ) + line(f"M-5.4 {corner}Q-2.5 .3-.3 .5Q3 .4 7 {corner}", "#6b1f24", 0.75)


def mans_face(
    hair: Hair,
    brow: str,
    iris: str,
    gaze: float = -1,
    smile: float = 0.4,
    droop: float = 0,
    young: bool = False,
) -> str:
    outline = _YOUTH if young else _MAN
    return (
        fill(outline, SKIN)
        + fill("M-18-22H22L20 12C17 22 9 29 0 31C10 24 14 10 11-10C2-13-10-13-20-11Z", SKIN_SHADE, 0.6)
        + _cheek(7, 11, 0.07)
        + contour(outline)
        + _eyes(hair, brow, iris, gaze, droop, False)
        + fill("M-7-4C-6 2-9 8-11 12L-6 16.5L-1 14.5C-5 14-8 13-8 11C-6 6-5 1-7-4Z", SKIN_SHADE)
        + line("M-7.5-4.5C-6 1-9 7-11 11.5C-11.5 14-8 15-6 15M-4 14C-2 13.5 0 15 0 12.5", SKIN_LINE, 0.9)
        + placed(_lips(_PALE_LIP, 0.85, smile), -5.5, 21.5)
        + line("M-7.5 27Q-5 26-2.5 27", SKIN_SHADE, 1)
    )


def womans_face(hair: Hair, brow: str, iris: str, gaze: float, smile: float, droop: float = 0) -> str:
    return (
        fill(_WOMAN, SKIN)
        + fill("M21-22L19 13C16 22 8 28 0 29.7C11 22 16 6 11-22Z", SKIN_SHADE, 0.55)
        + _cheek(7, 11, 0.09)
        + fill("M-19.6 6C-14 6-12 14-17 16Q-19.6 11-19.6 6Z", _BLUSH, 0.25)
        + contour(_WOMAN)
        + _eyes(hair, brow, iris, gaze, droop, True)
        + line("M-7.5-4C-6 1-7.5 6-9.3 10", SKIN_SHADE, 1.2)
        + line("M-8.4 8C-10.5 11.5-9.5 13-6.2 13.7M-4.2 13Q-2.8 12.5-1.8 13", SKIN_LINE, 0.8)
        + placed(_lips(_LIP, 1.15, smile), -5.3, 19.6, 0.92)
    )


def profile(hair: Hair, brow: str, iris: str) -> str:
    return (
        fill(_PROFILE, SKIN)
        + fill("M-15-22H20L18 12C14 20 8 27-6 32C4 22 6 6 2-10L-18-12Z", SKIN_SHADE, 0.6)
        + _cheek(-6, 12, 0.07)
        + fill("M-21.5 19Q-18 19-14 21.5Q-17 24.5-20 24.3Z", _PALE_LIP)
        + contour(_PROFILE)
        + fill("M-14-1C-12-6.5-6-6-3 0Z", SKIN_SHADE, 0.75)
        + fill("M-13.5-2Q-8-3-4.5 .5Q-9 3-13 2.4Z", WHITE)
        + fill("M-13.3-2H-10Q-8.5 .5-10.5 2.5H-13Q-14 0-13.3-2Z", iris)
        + fill("M-13.4-2H-11.5Q-10.5 0-12 1.5H-13.4Z", INK)
        + fill("M-15.2-2Q-9-5.5-3.2 .9Q-9-2.4-15.2-1.4Z", INK)
        + placed(fill(brow, hair.brow), -10.5, -7.8)
        + line("M-13 2.5Q-9 3-4.5 .7", SKIN_LINE, 0.5)
        + line("M-21.5 13Q-19.5 12-17.5 13.2Q-15.5 12-17.5 9.8M-19.6 21.4Q-16 22-13.2 20.6", SKIN_LINE, 0.85)
    )


def lock(hair: Hair, one_side: str, other_side: str, strands: int = 3) -> str:
    ribbon = Ribbon(one_side, other_side)
    outline = ribbon.stripe()
    return fill(outline, hair.colour) + line(ribbon.strands(strands), hair.strand, 0.7) + contour(outline)


def curls(hair: Hair, *places: tuple[float, float, float]) -> str:
    """Ringlets seen end on, each as x, y and radius."""
    spiral = line("M-3.4 .8C-3.8-4 3-4.4 3.2-.2C3.2 2.8-1 3-1 .5Q-.8-.8 .6-.5", hair.strand, 0.75)
    return "".join(shape(disc(x, y, r), hair.colour) + placed(spiral, x, y, r / 5.2) for x, y, r in places)


def moustache(hair: Hair, curled: bool) -> str:
    if curled:
        near = "M-5.5 16.5C0 14 4 19 9 18.5Q12 18 13 14.5C15 22 5 24.5-5.5 19.2Z"
        far = "M-5.5 16.5C-10 14.5-13 19-17 18.5Q-20 18-21.5 15C-23 22-14 24-5.5 19.2Z"
    else:
        near = "M-5.5 16C2 13.5 11 18 12 31C7 26 0 23-5.5 19.3Z"
        far = "M-5.5 16C-12 14-19 18-19.5 30C-16 25-10 23-5.5 19.3Z"
    return shape(far + near, hair.colour)


def beard(hair: Hair, outline: str, strands: str) -> str:
    """`outline` runs from the near temple round the chin to the far cheek; the edge on the face is added."""
    whole = f"M18-4{outline}C-18 14-16 18-13 20C-12 28 1 29 4 20C10 18 15 11 16-4Z"
    return fill(whole, hair.colour) + line(strands, hair.strand, 0.7) + contour(whole)
