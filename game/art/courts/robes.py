"""What the courts wear. x = 0 is the middle of the card, and the two heads' robes meet at y = 175."""

from collections.abc import Callable

from game.art.courts.paint import (
    DARK_STEEL,
    GOLD,
    INK,
    LINEN,
    NAVY,
    OLD_GOLD,
    SKIN,
    SKIN_SHADE,
    STEEL,
    WHITE,
    Livery,
    contour,
    shape,
)
from game.art.courts.ribbon import Ribbon
from game.art.pips import pip_svg
from game.art.svg import around, disc, fill, line, lozenge, paired, placed, polyline, repeated

Weave = Callable[[Ribbon], str]

_ERMINE = "m0-3q.6 3 2.2 6.5l-2.2-1-2.2 1q1.6-3.5 2.2-6.5z"
_SPARK = "m0-4.5q.6 3.9 4 4.5q-3.4.6-4 4.5q-.6-3.9-4-4.5q3.4-.6 4-4.5z"
_LILY = "m0-5q2.8 3 .8 6q3-3.5 4 0q-2.5-.5-3.8 1.5l-1 2.5-1-2.5q-1.3-2-3.8-1.5q1-3.5 4 0q-2-3 .8-6z"
_BLOSSOM = "m-1.4-1.4c-3-4.6 5.8-4.6 2.8 0c4.6-3 4.6 5.8 0 2.8c3 4.6-5.8 4.6-2.8 0c-4.6 3-4.6-5.8 0-2.8z"
_HEART = "m0 3.8c-8-5.5-2.5-10 0-5.6c2.5-4.4 8 .1 0 5.6z"
_DOT = "m0-1.3l1.3 1.3-1.3 1.3-1.3-1.3z"
_BEAD = "m-1.5 0c0-2 3-2 3 0s-3 2-3 0z"


def _sprinkled(motif: str) -> Weave:
    return lambda cloth: fill(repeated(motif, cloth.scatter(15, 9.5, 5)), GOLD)


def _trellis(cloth: Ribbon) -> str:
    bars = "".join(polyline(cloth.zigzag(a / 6, b / 6, 8)) for a, b in ((0, 1), (2, 1), (2, 3), (4, 3), (4, 5), (6, 5)))
    knots = [point for across in (1, 3, 5) for point in cloth.row(across / 6, 4, ends=True)[1:-1]]
    knots += [point for across in (2, 4) for point in cloth.row(across / 6, 4)]
    return line(bars, GOLD, 0.9) + fill(repeated(_BEAD, knots), WHITE)


def _paned(cloth: Ribbon) -> str:
    dots = [point for across in (0.17, 0.5, 0.83) for point in cloth.row(across, 9)]
    return fill(cloth.stripe(0.29, 0.38) + cloth.stripe(0.62, 0.71), GOLD) + fill(repeated(_DOT, dots), WHITE)


def _chevrons(cloth: Ribbon) -> str:
    columns = [cloth.row(step / 4, 12, ends=True) for step in range(5)]
    rows = (polyline(column[row + step % 2] for step, column in enumerate(columns)) for row in range(1, 12, 2))
    return line("".join(rows), GOLD, 1.5)


def _scales(cloth: Ribbon) -> str:
    return line(repeated("m-4.5-2a4.5 5 0 0 0 9 0", cloth.scatter(9, 5, 4.5)), GOLD, 1)


def _vine(cloth: Ribbon) -> str:
    leaves = "m0 2q-6 0-6-6q6 0 6 6q0-6 6-6q0 6-6 6z"
    return line(cloth.threads(0.28, 0.72), GOLD, 0.9) + fill(
        repeated(leaves, cloth.row(0.28, 7)[3:] + cloth.row(0.7, 7)[2:]), GOLD
    )


def _harlequin(cloth: Ribbon) -> str:
    strips = (
        polyline(cloth.zigzag(a / 4, b / 4, 6) + cloth.zigzag(c / 4, b / 4, 6)[::-1]) + "z"
        for a, b, c in ((0, 1, 2), (2, 3, 4))
    )
    return fill("".join(strips), GOLD)


def _pinstripes(cloth: Ribbon) -> str:
    zigzags = "".join(polyline(cloth.zigzag(a, a + 0.14, 16)) for a in (0.18, 0.68))
    return line(cloth.threads(0.08, 0.42, 0.58, 0.92), GOLD, 1) + line(zigzags, WHITE, 0.9)


_WEAVES: dict[str, Weave] = {
    "KS": _sprinkled(_LILY),
    "KH": _trellis,
    "KD": _sprinkled(_SPARK),
    "KC": _chevrons,
    "QS": lambda cloth: (
        _sprinkled(_DOT)(cloth) + line(repeated("m0-5l4 5-4 5-4-5z", cloth.scatter(15, 9.5, 5)), GOLD, 0.9)
    ),
    "QH": _sprinkled(_HEART),
    "QD": _vine,
    "QC": _sprinkled(_BLOSSOM),
    "JS": _scales,
    "JH": _paned,
    "JD": _harlequin,
    "JC": _pinstripes,
}


def _panel(cloth: Ribbon, colour: str, ornament: str) -> str:
    outline = cloth.stripe()
    return fill(outline, colour) + ornament + contour(outline)


def _mantle(cloth: Ribbon, card: str, livery: Livery) -> str:
    """The first side of `cloth` is its outer edge, where it turns away from the light."""
    return _panel(cloth, livery.main, _WEAVES[card](cloth) + fill(cloth.stripe(0, 0.09), INK, 0.25))


def _orphrey(band: Ribbon, livery: Livery, count: int = 8) -> str:
    """A gold border, worked differently for each suit."""
    if livery.suit == "S":
        work = line(polyline(band.zigzag(0.28, 0.72, 2 * count)), livery.main, 1.3)
    elif livery.suit == "H":
        work = fill(repeated("m-2.2 0c0-3 4.4-3 4.4 0s-4.4 3-4.4 0z", band.row(0.5, count)), livery.main)
    elif livery.suit == "D":
        work = fill("".join(lozenge(x, y, 2.4, 3.2) for x, y in band.row(0.5, count)), livery.second)
    else:
        work = fill(band.stripe(0.32, 0.68), livery.second) + fill(repeated(_DOT, band.row(0.5, count)), WHITE)
    return _panel(band, GOLD, work + line(band.threads(0.14, 0.86), OLD_GOLD, 0.6))


def _fur(pelt: Ribbon, tails: list[tuple[float, float]]) -> str:
    return _panel(pelt, WHITE, fill(pelt.stripe(0, 0.16), LINEN) + fill(repeated(_ERMINE, tails), INK))


def _neck(half_width: float) -> str:
    w = half_width
    return shape(f"M{-w} 88V104Q{-w} 112-34 116L-28 150H28L34 116Q{w} 112 {w} 104V88Z", SKIN) + fill(
        f"M{0.5 - w} 88V103Q0 113 {w - 0.5} 103V88Z", SKIN_SHADE
    )


def _king(card: str, livery: Livery) -> str:
    mantle = Ribbon("44 109, 88 112, 102 132, 102 176", "30 112, 44 130, 46 152, 44 176")
    tunic = Ribbon("-24 100, -26 130, -26 150, -26 176", "24 100, 26 130, 26 150, 26 176")
    border = Ribbon("30 108, 44 130, 48 152, 47 176", "20 108, 33 130, 36 152, 35 176")
    chain = Ribbon("-29 100, -30 148, 30 148, 29 100", "-29 100, -30 148, 30 148, 29 100")
    dress = _panel(tunic, livery.second, line(tunic.strands(7), GOLD, 0.7, 0.7))
    if livery.suit in "SH":
        lapel = Ribbon("49 110, 54 134, 36 150, 36 176", "16 98, 24 124, 19 150, 19 176")
        fur = _fur(lapel, lapel.row(0.32, 5) + lapel.row(0.72, 5, ends=True)[1:-1])
        dress += paired(_mantle(mantle, card, livery) + _orphrey(border, livery) + fur)
    else:
        border = Ribbon("30 108, 44 130, 46 152, 45 176", "16 108, 29 130, 31 152, 30 176")
        lining = shape("M20 120H40V176H20Z", WHITE) + line("M23.5 130V176M27 130V176", OLD_GOLD, 0.7)
        tails = [(x, 129 - x * x / 330) for x in range(-54, 55, 12)] + [(-36, 114), (36, 114)]
        hem = "M-70 116C-62 134-30 139 0 139S62 134 70 116"
        cape = hem + "C56 108 36 106 22 98H-22C-36 106-56 108-70 116Z"
        dress += paired(lining + _mantle(mantle, card, livery) + _orphrey(border, livery))
        dress += fill(cape, WHITE) + fill(hem + "C58 130 30 135 0 135S-58 130-70 116Z", LINEN)
        dress += fill(repeated(_ERMINE, tails), INK) + contour(cape)
    links = "".join(disc(x, y, 2.8) for x, y in chain.row(0, 16)[1:-1])
    return (
        dress
        + shape(links, GOLD)
        + shape(disc(0, 149, 11), GOLD)
        + fill(disc(0, 149, 8.2), WHITE)
        + pip_svg(livery.suit, 0, 149, 12, livery.main)
    )


def _queen(card: str, livery: Livery) -> str:
    mantle = Ribbon("36 114, 66 120, 92 130, 92 176", "30 114, 42 134, 42 154, 36 176")
    border = Ribbon("37 113, 46 134, 44 154, 37 176", "27 112, 34 134, 32 154, 26 176")
    dip = 145 if livery.suit in "HD" else 139
    bodice = Ribbon("-34 130, -34 146, -32 160, -28 176", "34 130, 34 146, 32 160, 28 176")
    stomacher = Ribbon(f"-15 {dip - 4}, -13 152, -10 162, -8 176", f"15 {dip - 4}, 13 152, 10 162, 8 176")
    neckline = Ribbon(f"-33 120, -20 {dip - 4}, 20 {dip - 4}, 33 120", f"-35 129, -20 {dip + 5}, 20 {dip + 5}, 35 129")
    necklace = Ribbon("-12 108, -9 121, 9 121, 12 108", "-19 112, -14 131, 14 131, 19 112")
    lacing = polyline(stomacher.zigzag(0.1, 0.9, 7)) + polyline(stomacher.zigzag(0.9, 0.1, 7))
    pearls = "".join(disc(x, y, 1.8) for x, y in necklace.row(0, 9))
    return (
        _neck(9.5)
        + shape(f"M-34 125C-20 {dip} 20 {dip} 34 125V176H-34Z", livery.second)
        + fill(repeated(_DOT, bodice.row(0.17, 6)[2:] + bodice.row(0.83, 6)[2:]), GOLD)
        + _panel(stomacher, WHITE, line(lacing, livery.main, 1.1))
        + _orphrey(neckline, livery, 9)
        + f'<path d="{pearls}" fill="{WHITE}" stroke="{OLD_GOLD}" stroke-width=".7"/>'
        + pip_svg(livery.suit, 0, 124, 8, livery.main)
        + paired(_mantle(mantle, card, livery) + _fur(border, border.row(0.5, 6)))
    )


def _doublet(breast: Ribbon, livery: Livery) -> str:
    if livery.suit == "S":
        plates = "".join(f"M0 {y}Q24 {y + 2} 46 {y - 9}" for y in range(128, 176, 12))
        return _panel(breast, STEEL, fill(breast.stripe(0, 0.3), DARK_STEEL) + line(plates, INK, 0.8))
    if livery.suit == "H":
        slashes = repeated(
            "m0-6q4 6 0 12q-4-6 0-12z",
            breast.row(0.25, 4) + breast.row(0.75, 4) + breast.row(0.5, 4, ends=True)[1:-1],
        )
        return _panel(breast, livery.main, fill(slashes, WHITE) + fill(breast.stripe(0.86, 1), livery.second))
    if livery.suit == "D":
        frogs = [(5.0, y) for y in range(126, 172, 8)]
        braid = line(repeated("h20", frogs), GOLD, 1.8) + fill(repeated("m18 0l4-3 4 3-4 3z", frogs), GOLD)
        return _panel(breast, livery.main, fill(breast.stripe(0, 0.24), livery.second) + braid)
    quilting = "".join(polyline(breast.zigzag(a / 4, b / 4, 8)) for a, b in ((0, 1), (2, 1), (2, 3), (4, 3)))
    return _panel(breast, NAVY, line(quilting, GOLD, 0.7))


def _jack(card: str, livery: Livery) -> str:
    sleeve = Ribbon("50 113, 90 112, 99 134, 99 176", "40 116, 48 134, 48 154, 46 176")
    breast = Ribbon("46 113, 48 134, 46 154, 44 176", "0 104, 0 130, 0 154, 0 176")
    wing = Ribbon("52 111, 60 130, 58 154, 54 176", "40 109, 47 130, 45 154, 42 176")
    placket = shape("M-4.5 108H4.5V176H-4.5Z", GOLD)
    placket += fill(repeated(_BEAD, ((0, y) for y in range(122, 170, 8))), INK)
    dress = paired(_doublet(breast, livery) + _mantle(sleeve, card, livery) + _orphrey(wing, livery)) + placket
    if livery.suit in "SC":
        baldric = Ribbon("-42 112, -28 134, -4 158, 18 174", "-29 109, -16 128, 12 154, 35 170")
        dress += _panel(baldric, livery.second, line(baldric.threads(0.2, 0.8), GOLD, 1.2))
    if livery.suit in "HD":
        ruff = Ribbon("-23 103, -14 118, 14 118, 23 103", "-15 94, -8 102, 8 102, 15 94")
        rim, root = ruff.row(0, 9, ends=True), ruff.row(1, 9, ends=True)
        frills = "".join(disc(x, y, 3.6) for x, y in ruff.row(0, 9))
        pleats = "".join(polyline(pleat) for pleat in zip(rim, root, strict=True))
        return dress + shape(frills + ruff.stripe(), WHITE) + fill(ruff.stripe(), WHITE) + line(pleats, INK, 0.6)
    throat = shape("M-12 90V104L0 114L12 104V90Z", SKIN_SHADE)
    collar = shape("M0 114L13 100L29 108Q25 119 15 126Z", WHITE) + line("M5 114L15 122Q21 117 24.5 110", OLD_GOLD, 0.8)
    return dress + throat + paired(collar)


def robe_svg(card: str, livery: Livery) -> str:
    return {"K": _king, "Q": _queen, "J": _jack}[card[0]](card, livery)


def sash_svg(card: str, livery: Livery) -> str:
    """The sash that winds across the join. A half turn leaves it the same, so both heads draw one sash."""
    end = {"K": 102, "Q": 92, "J": 99}[card[0]]
    band = Ribbon(
        f"0 -8, 34 -8, 66 -10, {end - (4 if card[0] == 'Q' else 2.5)} -26", f"0 8, 36 8, 70 6, {end + 0.5} -9"
    )
    studs = band.row(0.5, 9)[1:]
    work = fill(band.stripe(0.2, 0.8), INK) + fill(repeated("m0-3l3.4 3-3.4 3-3.4-3z", studs), GOLD)
    work += fill(repeated(_DOT, band.row(0.5, 9, ends=True)[1:-1]), WHITE)
    petal = fill("M0-2.6Q3.2-6 0-9.7Q-3.2-6 0-2.6Z", GOLD)
    clasp = (
        shape(disc(0, 0, 13), GOLD)
        + fill(disc(0, 0, 10.6), livery.main)
        + around(petal, range(-90, 91, 45))
        + fill(disc(0, 0, 2), WHITE)
    )
    return placed(around(_panel(band, GOLD, work), (0, 180)) + clasp, 0, 175)
