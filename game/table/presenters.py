"""The list of games, on the table's side."""

from game.table.klondike.presenter import KlondikePresenter
from game.table.pat_hand.presenter import PatHandPresenter
from game.table.presenter import Presenter

PRESENTERS: dict[str, Presenter] = {each.game.name: each for each in (KlondikePresenter(), PatHandPresenter())}


def presenter_of(mode: str) -> Presenter:
    return next(presenter for presenter in PRESENTERS.values() if mode in presenter.game.modes)
