"""A slow, obvious search over the public rules. It shares nothing with those that it checks."""

from game.klondike.rules import DRAW, can_draw, legal_moves, play


def fewest_card_moves(start, most):
    """That turn a card, or None if it takes more than `most`."""
    layer, seen = [start], set()
    for count in range(1, most + 1):
        following = []
        # The list grows as it is read: a draw stays in the layer.
        for position in layer:
            turnovers = position.passes and position.turnovers
            if (key := (frozenset(position.piles), position.stock, position.waste, turnovers)) in seen:
                continue
            seen.add(key)
            if can_draw(position):
                layer.append(play(position, DRAW))
            following += [play(position, move) for move in legal_moves(position) if move != DRAW]
        if any(position.hidden != start.hidden for position in following):
            return count
        layer = following
    return None
