"""A game that exists only here goes through the menu, a link, a save and the statistics."""

import pytest
from game.table.presenter import Presenter

from game import games
from game.cards import RANK, IllegalMove
from game.definition import DIFFICULTIES, Rules, Setting
from game.search import Solution, Verdict
from game.table import presenters
from game.table.areas import Figure
from game.table.hints import Advice, Hints
from game.table.input import CardInput
from game.table.layout import CardSize, Layout
from game.table.scene import TableScene, table_areas
from game.table.view import View
from game.ui.cards.motion import Spot
from game.ui.events import FileChosen
from game.ui.notices.placement import NoticeArea
from game.ui.sheet import Target
from tests.scenes.harness import Player


def lowest_first(position):
    return tuple(sorted(position, key=RANK.get))


class Ladder(Rules):
    """Take three cards away, the lowest first. A position is the cards that are left."""

    name, title, card_count, modes = "ladder", "Ladder", 3, ("ladder",)
    difficulty = Setting("ladder_difficulty", "mixed", DIFFICULTIES, steers_deals=True)

    def start(self, cards, options):
        return tuple(cards)

    def play(self, position, move):
        if move not in position or RANK[move] > min(map(RANK.get, position)):
            raise IllegalMove("Take the lowest card.")
        return tuple(card for card in position if card != move)

    def is_won(self, position):
        return not position

    def reveals(self, before, after):
        return False

    def winnable_numbers(self, options, grade, choices):
        return range(1, 100)

    def solve(self, position, max_states, short=False):
        yield
        return Solution(Verdict.WINNABLE, lowest_first(position))

    def coach(self, position):
        yield
        return True, lowest_first(position)


class LadderView(View):
    def arrange(self, position):
        size, table = CardSize(60, True), self.areas.table
        spots = [Spot(card, table.x + 70 * index, table.y, True) for index, card in enumerate(position)]
        targets = {spot.card: Target(spot.card, size.at(spot.x, spot.y), spot.card) for spot in spots}
        return Layout(size, spots, targets, NoticeArea(table, 1), self.areas.figures)

    def paint_places(self, sheet, position):
        pass

    def marks(self, position, moves):
        return [self.box_of(position, moves[:1])]


class LadderHints(Hints):
    def solve(self, position):
        return Ladder().solve(position, 0)

    def advise(self, position):
        yield
        return Advice(lowest_first(position)[:1], "Take the lowest card.")


class LadderInput(CardInput):
    def use(self, target):
        self.table.play(target.id)

    def cards_at(self, identity):
        return (identity,)


class LadderScene(TableScene):
    def new_input(self):
        return LadderInput(self)

    def report(self, before, move, after):
        return f"Took {move}."

    def facts(self):
        return [Figure("left", "Left", str(len(self.position)))]


class LadderPresenter(Presenter):
    game, title, blurb, showcase = Ladder(), "Ladder", "Lowest first.", ("AS", "2S", "3S")

    def scene(self, context, session):
        return LadderScene(context, session, self, LadderView(context, lambda: table_areas(context)), LadderHints())

    def fill_rules(self, article):
        article.paragraph("Take the cards away, the lowest first.")


@pytest.fixture(autouse=True)
def a_line_in_each_list(monkeypatch):
    monkeypatch.setitem(games.GAMES, "ladder", LadderPresenter.game)
    monkeypatch.setitem(presenters.PRESENTERS, "ladder", LadderPresenter())


def test_it_is_played_from_the_menu_saved_and_counted():
    player = Player()
    player.activate("ladder")
    first, *rest = lowest_first(player.position)
    player.tap(first)
    player = player.reloaded("")
    assert (player.host.link.startswith("?game=ladder&deal="), player.moves) == (True, [first])
    player.activate(*rest)
    assert player.host.phase == "won"
    player.press("s")
    assert player.targets["stats-ladder"].pressed and "Won: 1" in player.words


def test_its_link_opens_and_its_save_travels():
    player = Player("?game=ladder&cards=9H,2C,KD")
    player.activate("KD")
    assert player.status == "Take the lowest card."
    player.press("h", "j")
    other = Player()
    other.send(FileChosen(player.profile.export().encode()))
    other.activate("ladder")
    assert other.position == ("9H", "KD")


@pytest.mark.parametrize(
    ("page", "control"),
    [("rules", "rules-ladder"), ("pick", "pick-game-ladder"), ("settings", "set-ladder-difficulty-easy")],
)
def test_the_dialogs_offer_it(page, control):
    player = Player()
    player.activate(page, control)
    assert player.targets[control].pressed


def test_a_scene_that_lacks_a_method_cannot_be_made():
    with pytest.raises(TypeError, match="facts"):
        type("Unfinished", (TableScene,), {})(None, None, None, None, None)
