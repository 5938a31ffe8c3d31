"""The app's icon: a fan of three cards on green felt."""

from game.art.glyphs import glyph_svg
from game.art.pips import pip_svg
from game.art.svg import edged, fill, line, placed, rounded

_FELT = (
    '<defs><radialGradient id="felt" gradientUnits="userSpaceOnUse" cx="256" cy="200" r="380">'
    '<stop offset="0" stop-color="#238260"/><stop offset="1" stop-color="#0c3d2c"/></radialGradient></defs>'
)


def _card(turn: float, face: str, lift: float = 0) -> str:
    """A card turned about a point below the fan, as a hand holds it."""
    shadow = "".join(
        fill(rounded(-100 - blur, -432 - blur / 2, 200 + 2 * blur, 280 + 2 * blur, 20 + blur), "#03170f", 0.035)
        for blur in range(2, 16, 2)
    )
    paper = edged(rounded(-100, -432, 200, 280, 20), "#fffdf7", "#cfc5ab", 2)
    return placed(shadow + paper + face, 0, 290 - lift, turn=turn)


def emblem_svg(size: int, maskable: bool = False) -> str:
    """A whole SVG document. A maskable icon fills its square and keeps the cards in the middle 80%."""
    red, black = "#c1172c", "#1b1c24"
    fan = (
        _card(-15, pip_svg("D", -62, -384, 62, red))
        + _card(15, pip_svg("H", 63, -384, 56, red))
        + _card(0, glyph_svg("A", -82, -412, 50, black) + pip_svg("S", 0, -274, 156, black), lift=14)
    )
    if maskable:
        table = fill("M0 0H512V512H0Z", "url(#felt)")
    else:
        table = fill(rounded(0, 0, 512, 512, 112), "url(#felt)")
        table += line(rounded(16, 16, 480, 480, 97), "#e3b95f", 6)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 512 512">'
        f"{_FELT}{table}{placed(fan, 256, 250, 0.84 if maskable else 1.04)}</svg>"
    )
