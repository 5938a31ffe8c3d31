"""A visit to every screen, for the tests that must hold on all of them."""

from datetime import timedelta

from game import puzzles
from game.player.daily import daily_deal
from game.table.panels.toolbar import FOLDED_FIRST
from game.ui.events import News
from tests.deals import DEAD_END, DRAW_1, PAT_HAND, PAT_MISFIT, RUNS, position, winning_line
from tests.freecell.support import DEAL as FREECELL_DEAL
from tests.freecell.support import LOSING_MOVES
from tests.scenes.games import after
from tests.scenes.harness import TODAY, Player, at


def every_screen(**options):
    """Yields a name, and a player who is looking at that screen."""

    def walk(player, *steps):
        for step in steps:
            if step in FOLDED_FIRST and step not in player.targets:
                player.activate("more")
            player.activate(step)
            yield step, player

    player = Player(f"{PAT_HAND}&beat=4", **options)
    line = winning_line(PAT_HAND)
    yield "challenge", player
    player.play(line[:11])
    yield "placing", player
    yield from walk(player, "hint", "hint-more", "close")
    player.play(line[11:25])
    yield "swapping", player
    yield from walk(player, "hint")
    player.play(line[25:])
    yield "won", player
    yield from walk(player, "review", "review-close", "menu", "today-draw-3", "stock", "more", "close", "menu")
    yield from walk(
        player, "daily", "close", "stats", "stats-pat-hand", "past-games", "close", "reset", "close", "close"
    )
    yield from walk(player, "rules", "rules-pat-hand", "close", "keys", "close", "pick", "pick-play", "close")
    yield from walk(
        player,
        "settings",
        "set-live-verdict",
        "set-scoring-vegas",
        "set-vegas-total",
        "set-live-verdict",
        "tab-look",
        "tab-language",
    )
    yield from walk(
        player, "tab-data", "close", "difficulty-pat-hand", "close", f"give-up-{player.profile.saves.under_way()[0].id}"
    )
    player = player.reloaded("", **options.get("host", {}))
    player.app.navigator.choose(daily_deal("pat-hand", TODAY))
    yield from walk(player, "next", "by-suit")
    player.play(winning_line(player.host.link)[25:])
    player = player.reloaded(f"{player.host.link}&beat=4", **options.get("host", {}))
    yield "daily result", player
    player = player.reloaded(DRAW_1 + "&passes=1", **options.get("host", {}))
    player.press(*"d" * 24)
    yield "spent", player
    player.send(News("update"))
    yield from walk(player, "new", "dismiss", "stock", "replay")

    player = Player(RUNS, **options, told_cost_of_help=False)
    yield from walk(player, "hint", "take-help", "more", "can-win")
    player = Player(DEAD_END, **options)
    player.play(["draw"] * 8)
    yield "way forward", player
    player.play("AS>F")
    yield "lost", player
    yield from walk(player, "review", "review-more", "review-back")
    player = after(32, **options)
    yield "lost by a move", player
    yield from walk(player, "review", "review-answer", "review-plan-close", "review-more", "review-close")
    yield from walk(player, "second-chance", "hint-more", "close", "hint", "more", "more-stock-look", "close")
    yield from walk(player, "more", "stats", "stats-compare")
    player = at(position(["KS"], foundations=(13, 13, 13, 12)), **options)
    yield "finishing", player
    yield from walk(player, "finish", "banner-close")
    player = Player(FREECELL_DEAL, **options)
    yield from walk(player, "hint", "hint-more", "close", "more", "rules", "close", "close")
    player.play(LOSING_MOVES)
    yield "FreeCell lost", player
    yield from walk(player, "review", "review-more", "review-close", "second-chance")
    player = Player(PAT_MISFIT, **options)
    player.press(*"12345" * 5)
    yield "misfit", player
    player = Player(**options)
    yield from walk(player, "practice", "puzzles-ph", "hint", "puzzle-answer", "puzzle-close", "rating-pat-hand")
    yield from walk(player, "reset-rating-pat-hand", "cancel", "close", "lessons")
    for lesson in ("rules-klondike", "rules-freecell", "rules-pat-hand", "regroup", "hold-back"):
        yield from walk(player, f"lesson-{lesson}", "puzzle-close")
    yield from walk(player, "lesson-right-king", "puzzle-next", "hint", "puzzle-next", "choice-1", "undo", "choice-2")
    yield from walk(Player("?puzzle=fc-90", **options), "choice-1", "undo", "choice-2")
    yield "ending", Player(f"?puzzle={puzzles.lessons()['take-back'][-1]}", **options)
    player = player.reloaded("", **{**options.get("host", {}), "date": TODAY + timedelta(1)})
    yield from walk(player, "practice")
    yield "bad link", Player("?game=klondike&draw=2", **options)
