"""The twelve heads, each a face with its own hair and headwear, in the coordinates of `faces`."""

from collections.abc import Callable

from game.art.courts import faces
from game.art.courts.faces import AUBURN, BLOND, CHESTNUT, RAVEN, SILVER, Hair, beard, curls, lock, moustache
from game.art.courts.paint import (
    BLUE,
    DARK_STEEL,
    GOLD,
    INK,
    LINEN,
    OLD_GOLD,
    STEEL,
    WHITE,
    Livery,
    contour,
    jewel,
    shape,
)
from game.art.courts.ribbon import Ribbon
from game.art.pips import pip_svg
from game.art.svg import disc, fill, line, lozenge, paired, placed, polyline, repeated

_BLUE_EYES, _BROWN_EYES, _GREEN_EYES = "#4d7db5", "#7a4a26", "#4c8663"
_BAND = Ribbon("-24 -23, -10 -27, 12 -27, 26 -23", "-23 -14, -10 -18, 12 -18, 25 -14")
_CIRCLET = Ribbon("-21 -25, -9 -30, 11 -30, 23 -25", "-21 -19.5, -9 -24.5, 11 -24.5, 23 -19.5")


def _pearls(*places: tuple[float, float], radius: float = 2.2) -> str:
    return shape("".join(disc(x, y, radius) for x, y in places), WHITE)


def _jewelled_band(livery: Livery) -> str:
    stones = _BAND.row(0.5, 5)
    return (
        shape(_BAND.stripe(), GOLD)
        + fill(_BAND.stripe(0.72, 0.94), OLD_GOLD, 0.55)
        + "".join(jewel(x, y, 2.6, livery.main) for x, y in stones[::2])
        + fill("".join(lozenge(x, y, 3.6, 2.6) for x, y in stones[1::2]), livery.second)
    )


def _circlet(livery: Livery) -> str:
    stones = "".join(disc(x, y, 1.3) for x, y in _CIRCLET.row(0.5, 7))
    return shape(_CIRCLET.stripe(), GOLD) + fill(stones, livery.main)


def _far_hair(hair: Hair) -> str:
    return lock(
        hair,
        "-22 -18, -28 -8, -26 2, -28 10, -30 16, -32 22, -29 28",
        "0 -18, 0 -8, 0 2, 0 10, 0 16, 0 22, -8 28",
        6,
    )


def _near_hair(hair: Hair) -> str:
    return lock(
        hair,
        "10 -18, 16 -10, 14 0, 16 9, 18 17, 16 23, 18 30",
        "24 -18, 31 -9, 29 0, 32 9, 35 17, 38 23, 35 30",
        4,
    )


def _king_of_spades(livery: Livery) -> str:
    hair = SILVER
    flow = Ribbon("-18 20, -19 34, -12 44, -6 57", "18 14, 17 32, 6 44, -3 57")
    spikes = "M-24-22L-31-45L-19-33L-15-48L-6-34L1-51L8-34L17-48L21-33L33-45L26-22Z"
    facets = "M-31-45L-19-33L-20-23ZM-15-48L-6-34L-11-24ZM1-51L8-34L1-25ZM17-48L21-33L13-24ZM33-45L26-22L22-23Z"
    return (
        _far_hair(hair)
        + curls(hair, (-26, 29, 5.5))
        + faces.mans_face(hair, faces.STERN, _BLUE_EYES, droop=0.5, smile=-0.2)
        + beard(hair, "C23 18 19 34 9 45C4 51-1 55-5 61C-9 52-18 44-21 32C-23 24-22 16-20.5 9", flow.strands(6))
        + _near_hair(hair)
        + curls(hair, (32, 31, 6), (22, 33, 5.5))
        + moustache(hair, curled=False)
        + shape("M-22-24C-24-47 26-47 24-24Z", livery.second)
        + fill(spikes, GOLD)
        + fill(facets, OLD_GOLD, 0.7)
        + contour(spikes)
        + _pearls((-31, -45), (-15, -48), (1, -51), (17, -48), (33, -45))
        + _jewelled_band(livery)
    )


def _king_of_hearts(livery: Livery) -> str:
    hair = BLOND
    arch = Ribbon("25 -23, 39 -42, 18 -52, 0 -43", "20 -24, 31 -39, 16 -46, 0 -38")
    hoop = shape(arch.stripe(), GOLD) + fill("".join(disc(x, y, 1.2) for x, y in arch.row(0.5, 7)), WHITE)
    crown = (
        shape("M-22-23C-36-48 36-48 22-23Z", livery.main)
        + paired(hoop + shape("M8-24Q12-28 12-34Q15-28 20-23Z", GOLD))
        + shape("M-4.5-24L-3.5-45H3.5L4.5-24Z", GOLD)
        + shape("M0-43C-11-50-5-57 0-52C5-57 11-50 0-43Z", livery.main)
        + fill(lozenge(0, -34, 2.2, 5), livery.second)
    )
    return (
        _far_hair(hair)
        + curls(hair, (-27, 17, 5), (-26, 27, 5.5))
        + faces.mans_face(hair, faces.KINDLY, _BLUE_EYES, gaze=0.6, smile=1)
        + curls(hair, (-16, 34, 5), (12, 34, 5.5), (-10, 40, 5.5), (6, 40, 5.5), (-2, 43, 5.5))
        + beard(
            hair,
            "C22 18 16 37-3 38C-19 38-23 22-20.5 9",
            "M16 12Q16 21 11 27M11 20Q10 28 5 33M3 28Q2 33-1 36M-4 29V36M-10 28Q-10 32-8 35M-17 22Q-17 28-13 33",
        )
        + _near_hair(hair)
        + curls(hair, (33, 21, 5.5), (32, 31, 6), (23, 30, 5.5))
        + moustache(hair, curled=True)
        + placed(crown, 1, 0)
        + _jewelled_band(livery)
    )


def _king_of_diamonds(livery: Livery) -> str:
    hair = SILVER._replace(colour="#d9d5d0")
    whiskers = "M3-2C4 10-3 17-10 20C-12 25-16 26-19 25.5C-23 32-25 41-28 48C-12 47 8 38 14 16L13-2Z"
    flow = Ribbon("-17 28, -20 34, -22 41, -26 47", "11 10, 8 32, -10 43, -24 47")
    leaf = shape("M-7 2Q-2-3-2.5-8L-7-14L0-25L7-14L2.5-8Q2-3 7 2Z", GOLD)
    leaf += fill(lozenge(0, -15, 3.2, 5.2), livery.main)
    return (
        faces.profile(hair, faces.STERN, _BROWN_EYES)
        + fill(whiskers, hair.colour)
        + line(flow.strands(5), hair.strand, 0.7)
        + contour(whiskers)
        + shape("M-20.5 15.5C-14 14-8 19-4 28C-10 24-15 20.5-22.5 19.5Z", hair.colour)
        + lock(
            hair,
            "-1 -18, 6 -10, 4 0, 8 9, 12 17, 9 24, 12 31",
            "24 -18, 31 -9, 29 0, 30 9, 32 17, 37 23, 34 31",
            6,
        )
        + curls(hair, (33, 31, 5.5), (24, 33, 5.5), (14, 33, 5.5))
        + shape("M-22-24C-20-43 22-43 24-24Z", livery.second)
        + placed(leaf, -18, -25, 0.92, -17)
        + placed(leaf, 20, -25, 0.92, 17)
        + placed(leaf, 1, -27, 1.04)
        + _pearls((-9, -30), (11, -30), radius=2.6)
        + _jewelled_band(livery)
    )


def _king_of_clubs(livery: Livery) -> str:
    hair = CHESTNUT
    left = Ribbon("-19 20, -20 32, -17 42, -15 51", "-5 28, -4 36, -8 44, -14 51")
    right = Ribbon("-3 28, -3 36, 0 44, 5 51", "18 12, 18 28, 10 40, 6 51")
    trefoil = shape(disc(-3.2, -3, 3.2) + disc(3.2, -3, 3.2) + disc(0, -8, 3.4), GOLD)
    trefoil += fill(disc(0, -4, 3), GOLD) + fill(disc(0, -4.5, 1.6), livery.second)
    points = "M-24-22L-27-39Q-19-27-13-33Q-12-36-11-38Q-4-26 1-43Q6-26 13-38Q14-36 15-33Q21-27 29-39L26-22Z"
    return (
        _far_hair(hair)
        + curls(hair, (-27, 28, 5.5))
        + faces.mans_face(hair, faces.LEVEL, _BROWN_EYES, gaze=-1.4, droop=0.3)
        + beard(
            hair,
            "C24 20 16 40 6 54C1 50-3 46-4.5 41C-7 47-11 51-15 54C-22 40-24 22-20.5 9",
            left.strands(3) + right.strands(4),
        )
        + _near_hair(hair)
        + curls(hair, (33, 30, 6), (23, 32, 5.5))
        + moustache(hair, curled=True)
        + shape("M-23-24C-28-51 30-51 25-24Z", livery.main)
        + shape(points, GOLD)
        + placed(trefoil, -26.5, -37, 1, -16)
        + placed(trefoil, 28.5, -37, 1, 16)
        + placed(trefoil, 1, -41, 1.1)
        + _pearls((-11, -39), (13, -39))
        + _jewelled_band(livery)
    )


def _parted(hair: Hair) -> str:
    """Hair swept to both sides of the brow."""
    far = lock(hair, "-5 -20, -9 -14, -19 -13, -21 7", "-4 -28, -22 -31, -31 -12, -21 7", 3)
    return far + lock(hair, "-5 -20, 0 -11, 15 -14, 18.5 10", "-4 -28, 22 -36, 36 -10, 18.5 10", 4)


def _earring(colour: str) -> str:
    return fill(disc(18.5, 11, 1.6), OLD_GOLD) + shape("M18.5 12C23 19 21 21 18.5 21S14 19 18.5 12Z", colour)


def _veil(colour: str, lining: str) -> str:
    drape = Ribbon(
        "18 -28, 34 -22, 35 4, 37 18, 38 30, 42 38, 47 48", "8 -22, 22 -14, 23 6, 24 20, 24 30, 25 38, 27 46"
    )
    hem = fill(drape.stripe(0.72, 1), GOLD) + fill(
        repeated("m0-1.8l1.5 1.8-1.5 1.8-1.5-1.8z", drape.row(0.36, 11)[2:]), GOLD
    )
    return shape("M-26-10C-20-30 20-30 26-10L34 46H-34Z", lining) + paired(
        fill(drape.stripe(), colour) + hem + contour(drape.stripe())
    )


def _queen_of_spades(livery: Livery) -> str:
    hair = RAVEN
    points = "M-21-24L-26-41Q-17-31-12-45Q-6-31 1-52Q8-31 14-45Q19-31 28-41L23-24Q1-30-21-24Z"
    return (
        faces.womans_face(hair, faces.ARCHED, _GREEN_EYES, gaze=1.2, smile=0.2, droop=0.7)
        + _parted(hair)
        + _earring(WHITE)
        + shape(points, GOLD)
        + pip_svg("S", 1, -35, 9, INK)
        + fill(lozenge(-12, -33, 1.8, 3.2) + lozenge(14, -33, 1.8, 3.2), livery.second)
        + _pearls((-26, -41), (-12, -45), (1, -51), (14, -45), (28, -41), radius=2)
        + _circlet(livery)
    )


def _queen_of_hearts(livery: Livery) -> str:
    hair = BLOND
    petal = shape("M-6 2C-11-8-4-12 0-19C4-12 11-8 6 2Z", GOLD) + pip_svg("H", 0, -6.5, 7, livery.main)
    petal += _pearls((0, -20))
    return (
        faces.womans_face(hair, faces.SOFT, _BLUE_EYES, gaze=0.5, smile=1.5, droop=0.2)
        + lock(
            hair,
            "-5 -20, -9 -14, -19 -13, -20.5 2, -22 12, -17 22, -19 30, -21 38, -18 44, -25 52",
            "-4 -28, -22 -31, -28 -14, -28 0, -28 10, -34 16, -33 27, -32 37, -26 40, -25 52",
        )
        + lock(
            hair,
            "-5 -20, 0 -11, 15 -14, 17 2, 19 14, 13 22, 17 32, 21 42, 16 48, 25 58",
            "-4 -28, 20 -35, 30 -16, 30 -2, 30 10, 38 16, 37 29, 36 42, 27 44, 25 58",
            5,
        )
        + placed(petal, -15, -25, 0.88, -22)
        + placed(petal, 17, -25, 0.88, 22)
        + placed(petal, 1, -28, 1.1)
        + _circlet(livery)
    )


def _queen_of_diamonds(livery: Livery) -> str:
    hair = AUBURN
    tiara = "M-21-24L-24-35L-16-36L-13-44L-6-42L1-53L8-42L15-44L18-36L26-35L23-24Q1-30-21-24Z"
    return (
        shape("M14-24C36-28 42 6 22 13Z", livery.second)
        + line("M22-22L35-4M22-12L32 5M24 0L27 10M30-18L22-8M34-10L22 4M34 0L25 9", GOLD, 0.9)
        + faces.womans_face(hair, faces.ARCHED, _BLUE_EYES, gaze=-1.2, smile=1, droop=0.5)
        + _parted(hair)
        + curls(hair, (-23, 3, 3.8), (22, 5, 4.5))
        + _earring(livery.main)
        + shape(tiara, GOLD)
        + shape(lozenge(1, -38, 4.2, 7), livery.main)
        + fill(lozenge(-11, -34, 2.4, 4) + lozenge(13, -34, 2.4, 4), livery.second)
        + fill(disc(-19, -30, 1.6) + disc(21, -30, 1.6), WHITE)
        + _circlet(livery)
    )


def _braid(hair: Hair, x: float, lean: float) -> str:
    link = shape("M0 9C-7 6-7-1-4-4C-2 0 2 2 0 9ZM0 5C7 2 7-5 4-8C2-4-2-2 0 5Z", hair.colour)
    link += line("M-4 0Q-4 4-1.5 6M4-4Q4 0 1.5 2", hair.strand, 0.7)
    tuft = shape("M0 0C6 5 4 11 0 15C-4 11-6 5 0 0Z", hair.colour) + shape(disc(0, 2, 2.8), GOLD)
    links = "".join(placed(link, x + lean * step, 6 + 7.5 * step) for step in range(5, -1, -1))
    return placed(tuft, x + lean * 6, 51) + links


def _queen_of_clubs(livery: Livery) -> str:
    hair = CHESTNUT
    sprig = shape("M-6 2Q-1-3-1-10H1Q1-3 6 2Z", GOLD)
    sprig += _pearls((-2.8, -12), (2.8, -12), (0, -16.5), radius=2.7)
    return (
        _braid(hair, -22, -0.6)
        + faces.womans_face(hair, faces.SOFT, _BROWN_EYES, gaze=-0.4, smile=1.1, droop=0.3)
        + _braid(hair, 22, 0.5)
        + _parted(hair)
        + shape("M-20-24C-20-44 22-44 22-24Z", livery.second)
        + placed(sprig, -16, -25, 1, -20)
        + placed(sprig, 18, -25, 1, 20)
        + placed(sprig, 1, -28, 1.25)
        + _circlet(livery)
    )


def _bob(hair: Hair, temple: float) -> str:
    """A page's hair, turned under at the jaw."""
    inner = f"{temple} -18, {temple + 6} -8, {temple + 3} 6, {temple + 7} 20"
    return lock(hair, inner, "24 -20, 32 -8, 34 8, 32 20", 5)


def _plume(colour: str, barb: str) -> str:
    """An ostrich feather that sweeps to the right from its quill at the origin."""
    vane = (
        "M0 0C-2-14 10-24 24-23C36-22 43-12 39 1Q36-3 35-6Q34-2 31 0Q30-5 28-8Q26-4 22-3Q22-7 20-9"
        "Q17-4 13-3Q14-6 13-7Q8-1 0 0Z"
    )
    barbs = "M1-1C8-16 28-23 37-7M8-10L9-16M14-14L17-20M21-16L26-20M28-15L33-17M18-14L20-9M25-15L28-8"
    return shape(vane, colour) + line(barbs, barb, 0.8)


def _jack_of_spades(livery: Livery) -> str:
    hair = RAVEN
    brim = Ribbon("-29 -17, -10 -24, 16 -20, 33 -6", "-31 -13, -10 -16, 14 -13, 33 1")
    dome = "M-20-18C-21-46 26-50 28-8Z"
    return (
        faces.profile(hair, faces.LEVEL, _BLUE_EYES)
        + fill("M-20.5 15.8C-15 15-12 19.5-7 17C-9 22-16 20-21.5 18.8Z", hair.colour)
        + _bob(hair, -1)
        + curls(hair, (29, 22, 5.5), (20, 24, 5.5), (10, 22, 5.5))
        + placed(_plume(livery.second, GOLD), 1, -35, 0.88, 10)
        + fill(dome, STEEL)
        + fill("M8-38C20-35 27-24 28-8L13-15Q16-28 8-38Z", DARK_STEEL)
        + contour(dome)
        + shape("M-3-18Q-5-30 0-39.5H5Q1-30 3-17Z", GOLD)
        + jewel(2.5, -40.5, 3, GOLD)
        + shape(brim.stripe(), GOLD)
        + fill("".join(disc(x, y, 1.1) for x, y in brim.row(0.5, 9)), INK)
    )


def _jack_of_hearts(livery: Livery) -> str:
    hair = BLOND
    brim = Ribbon("-24 -19, -10 -26, 12 -26, 27 -17", "-23 -12, -10 -19, 12 -19, 26 -10")
    return (
        lock(hair, "-22 -16, -28 -6, -29 8, -26 20", "0 -16, 0 -6, 0 8, -8 20", 6)
        + curls(hair, (-24, 20, 5))
        + faces.mans_face(hair, faces.LEVEL, _BLUE_EYES, gaze=0.8, smile=1.5, droop=0.3, young=True)
        + _bob(hair, 11)
        + curls(hair, (30, 21, 5.5), (21, 22, 5))
        + placed(_plume(WHITE, DARK_STEEL), 6, -30, 0.92, 2)
        + shape("M-23-17C-44-22-36-40-10-42C12-44 34-34 26-16Z", livery.main)
        + line("M-22-23Q-29-30-22-37M-11-26Q-15-33-9-39M1-26Q0-33 3-39", GOLD, 1.4)
        + shape(brim.stripe(), livery.second)
        + line(polyline(brim.zigzag(0.25, 0.75, 14)), GOLD, 0.9)
        + shape(disc(14, -26, 5.5), GOLD)
        + jewel(14, -26, 2.8, livery.main)
    )


def _jack_of_diamonds(livery: Livery) -> str:
    hair = CHESTNUT
    tab = shape("M-6.5 0L-7.5-13Q0-18 7.5-13L6.5 0Z", livery.second) + fill(lozenge(0, -8.5, 2.8, 4.4), GOLD)
    tabs = "".join(placed(tab, *at) for at in ((-17, -17, 1, -14), (19, -17, 1, 14), (-5, -19, 1, -4), (7, -19, 1, 4)))
    return (
        curls(hair, (-23, -9, 5.5), (-25, 0, 5.5), (-24, 9, 5.5), (-22, 17, 5))
        + faces.mans_face(hair, faces.LEVEL, _BROWN_EYES, gaze=-1.3, smile=0.7, young=True)
        + fill(
            "M-6 16.5C-1 15 3 19 8 16C5 21-1 20-6 18.3C-10 20-14 20.5-17 16.5C-13 18.5-10 15-6 16.5Z",
            hair.brow,
        )
        + fill("M-8 26.5H-2.5Q-3 32-6 36Q-8 31-8 26.5Z", hair.brow)
        + curls(
            hair,
            (27, -9, 6),
            (30, 1, 6),
            (29, 11, 6),
            (24, 18, 5.5),
            (21, 8, 5.5),
            (20, -1, 5.5),
            (18, -10, 5.5),
        )
        + shape("M-21-24L-24-43C-10-51 14-51 27-43L23-24Z", livery.main)
        + line("M-22.5-39.5C-10-47 14-47 25.5-39.5", GOLD, 1.6)
        + tabs
        + shape("M-24-18C-10-22 12-22 26-18L25-13.5C12-17.5-10-17.5-23-13.5Z", GOLD)
    )


def _jack_of_clubs(livery: Livery) -> str:
    hair = AUBURN
    brim = Ribbon("-36 -14, -14 -24, 8 -22, 30 -34", "-36 -13, -12 -16, 12 -16, 31 -9")
    quill = shape("M0 0C-5-12-2-26 8-38C11-24 9-10 0 0Z", livery.second) + line("M0 0Q3-18 7-33", GOLD, 0.9)
    return (
        lock(hair, "-21 -16, -26 -6, -27 6, -23 17", "0 -16, 0 -6, 0 8, -8 20", 6)
        + faces.mans_face(hair, faces.KINDLY, _GREEN_EYES, gaze=1.2, smile=1.2, droop=0.4, young=True)
        + lock(
            hair,
            "9 -18, 17 -8, 12 8, 19 19, 21 22, 24 24, 28 25",
            "25 -18, 31 -8, 28 4, 32 13, 33 16, 35 18, 38 18",
            4,
        )
        + shape("M-25-18C-18-34-4-47 10-46C20-44 26-32 27-16Z", livery.main)
        + line("M-15-24Q-6-38 8-43", WHITE, 1.2, 0.35)
        + placed(quill, 14, -22, 0.92, 26)
        + shape(brim.stripe(), GOLD)
        + line(brim.threads(0.2, 0.8), OLD_GOLD, 0.8)
        + pip_svg("C", 19, -19.5, 9, livery.main)
    )


def _long_hair(_: Livery) -> str:
    return shape("M-22-10H22L30 48H-30Z", BLOND.strand)


def _lace_collar(_: Livery) -> str:
    fan = Ribbon("26 50, 46 42, 52 18, 36 4", "10 44, 12 40, 14 30, 12 22")
    rim, root = fan.row(0, 8, ends=True), fan.row(1, 8, ends=True)
    return paired(
        shape("".join(disc(x, y, 3.6) for x, y in rim), WHITE)
        + fill(fan.stripe(), WHITE)
        + fill(fan.stripe(0.5, 1), LINEN)
        + line("".join(polyline(rib) for rib in zip(rim, root, strict=True)) + fan.threads(0.14), OLD_GOLD, 0.7)
    )


HEADS: dict[str, Callable[[Livery], str]] = {
    "KS": _king_of_spades,
    "KH": _king_of_hearts,
    "KD": _king_of_diamonds,
    "KC": _king_of_clubs,
    "QS": _queen_of_spades,
    "QH": _queen_of_hearts,
    "QD": _queen_of_diamonds,
    "QC": _queen_of_clubs,
    "JS": _jack_of_spades,
    "JH": _jack_of_hearts,
    "JD": _jack_of_diamonds,
    "JC": _jack_of_clubs,
}
BEHIND: dict[str, Callable[[Livery], str]] = {
    "QS": lambda _: _veil(BLUE, RAVEN.colour),
    "QH": _long_hair,
    "QD": _lace_collar,
    "QC": lambda _: _veil(WHITE, "#cfc4aa"),
}
"""What hangs behind the neck and shoulders."""
