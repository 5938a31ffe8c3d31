"""The court figures."""

from game.art.pips import pip_svg


def half_svg(card: str, ink: str, weight: float) -> str:
    return pip_svg(card[1], 125, 120, 80, ink)


def bust_svg(card: str, ink: str, weight: float) -> str:
    return pip_svg(card[1], 125, 250, 150, ink)
