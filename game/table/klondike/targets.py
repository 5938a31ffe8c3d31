"""How the targets of a Klondike table relate: what lies on what, where arrow keys lead, and where a drop counts."""

from collections.abc import Iterable, Mapping

from game.cards import Card
from game.table.klondike.layout import Places
from game.ui.geometry import Box
from game.ui.input.focus import nearest
from game.ui.sheet import Target

Table = Mapping[str, Target]


def place_under(target: Target) -> str:
    """The place that a card lies in. Anything else is its own."""
    return dict(target.data).get("in", target.id)


def top_of(table: Table, place: str) -> Card | None:
    cards = [target.id for target in table.values() if ("in", place) in target.data]
    return cards[-1] if cards else None


def arrow_from(origin: Target, dx: int, dy: int, table: Table, controls: Iterable[Target]) -> str:
    place = place_under(origin)
    in_pile = place.startswith("pile")
    if in_pile and dx and (beside := f"pile-{int(place[-1]) + dx}") in table:
        return top_of(table, beside) or beside

    def is_in_line(other: Target) -> bool:
        if dx:
            return other.id in table or abs(other.box.cy - origin.box.cy) < (origin.box.h + other.box.h) / 2
        # The piles are staggered, which would make one seem to lie above or below the next.
        return not in_pile or place_under(other) == place or not place_under(other).startswith("pile")

    return (nearest(origin, filter(is_in_line, controls), dx, dy) or origin).id


def drop_zones(where: Places, table: Table) -> dict[str, Box]:
    """Where a card can be let go, by the ending of the move it would make."""
    zones = {"F": where.all_foundations}
    reach = (where.piles[1].x - where.piles[0].right) / 2
    for number, pile in enumerate(where.piles, 1):
        # A waste that lies below the piles needs room for a card to be lifted and put back.
        clear = pile.h - where.size.height * (where.waste.y > pile.bottom)
        zones[str(number)] = pile._replace(h=max(clear, table[f"pile-{number}"].box.h)).grown(reach, 0)
    return zones
