"""Random input through the real scenes. It needs no pytest, so it also runs in Pyodide."""

import random

from game.cards import DECK
from game.klondike.rules import Position, legal_moves
from game.table.scene import TableScene
from game.ui import events
from game.ui.geometry import Viewport
from tests.scenes.harness import Player, targets_of

KEYS = [*"dwfagjeuzynrhvpmcsio?1234567890 ", "Tab", "Enter", "Escape", "Backspace", "PageDown", "Home", "é", "Dead"]
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
VIEWPORTS = [
    Viewport(390, 844),
    Viewport(844, 390, 1, (0, 47, 21, 47)),
    Viewport(700, 500, 1.25),
    Viewport(1200, 600, 0.5),
]
LINKS = ["", "?game=pat-hand", "?game=klondike&draw=3", "?game=klondike&deal=9&passes=2", "?game=\x00%ff", "?deal=1"]


def _input(player, chance):
    viewport, controls = player.window.viewport, list(player.window.controls())
    anywhere = (chance.uniform(-20, viewport.width + 20), chance.uniform(-20, viewport.height + 20))
    where = chance.choice(controls) if controls and chance.random() < 0.8 else anywhere
    roll = chance.random()
    if roll < 0.25:
        return [player.pointer("down", where), player.pointer("up", where)]
    if roll < 0.5:
        phase = chance.choice(["down", "down", "move", "move", "move", "up", "up", "cancel"])
        return [player.pointer(phase, where, int(chance.random() < 0.05))]
    if roll < 0.68:
        return [events.Key(chance.choice(chance.choice([KEYS, ARROWS])), chance.random() < 0.05, chance.random() < 0.1)]
    if roll < 0.73:
        return [events.Activate(chance.choice([*controls, "nothing"]))]
    if roll < 0.975:
        return _sensible(player, chance)
    odd_size = Viewport(chance.randint(1, 700), chance.randint(1, 700))
    return [
        chance.choice(
            [
                events.Resize(chance.choice([*VIEWPORTS, odd_size]), chance.random() < 0.3),
                events.Back(),
                events.Forward(),
                events.Paste(chance.choice([*LINKS, "617"])),
                events.Wheel(chance.uniform(-300, 300)),
                events.Visibility(chance.random() < 0.8),
                events.FileChosen(player.profile.export().encode()[: chance.choice([50, None])]),
                events.News(chance.choice(["offline", "update", "copied"])),
            ]
        )
    ]


def _sensible(player, chance):
    """Something that takes the game forward, since chance alone seldom would."""
    if not player.window.visible:
        return [events.Visibility(True)]
    if player.window.dialog or "review-close" in player.targets:
        return [events.Key("Escape")]
    if player.session is None:
        return [events.Activate(chance.choice(["klondike", "pat-hand", "freecell"]))]
    if isinstance(player.position, Position):
        moves = list(legal_moves(player.position))
        return [events.Activate(target) for target in targets_of(chance.choice(moves))] if moves else []
    return [
        events.Key(chance.choice("12345" if player.session.deal.game == "pat-hand" else "123456780")) for _ in range(8)
    ]


def rampage(seed, inputs):
    """The names of the targets that it came across."""
    random.seed(seed)
    chance, seen = random.Random(seed), set()
    player = Player(viewport=VIEWPORTS[seed % len(VIEWPORTS)], reduced_motion=False)
    for count in range(inputs):
        if chance.random() < 0.004:
            before = player.session and player.session.is_played and player.position
            link = chance.choice([None, None, *LINKS])
            player = player.reloaded(link)
            assert link is not None or not before or player.position == before
        player.frame(*_input(player, chance), seconds=chance.choice([0.016, 0.016, 0.1, 0.6]))
        if chance.random() < 0.3:
            player.frame()
        identities = [target.id for layer in player.window.layers() for target in layer.targets()]
        assert len(identities) == len(set(identities)), sorted(identities)
        assert not player.profile.store.kept_aside()
        seen.update(identities)
        if isinstance(player.scene, TableScene):
            cards = sorted(spot.card for spot in player.scene.layout.spots)
            assert cards == sorted(player.session.deal.cards) and set(cards) <= set(DECK)
        if count % 25 == 0 and player.window.visible:
            assert player.frame_equals_full_repaint(), f"input {count}"
    return seen
