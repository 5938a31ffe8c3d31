"""The dialogs that open by name. They load together when the first is wanted, so that the game starts sooner."""

from collections.abc import Callable, Mapping

from game.screens.daily import DailyDialog
from game.screens.deal_number import DealNumberDialog
from game.screens.keys import keys_dialog
from game.screens.more import more_dialog
from game.screens.past_games import PastGamesDialog
from game.screens.rules import RulesDialog
from game.screens.settings import SettingsDialog
from game.screens.statistics.dialog import StatisticsDialog
from game.screens.transfer import make_room_dialog
from game.table.context import Context
from game.ui.dialog import Dialog

DIALOGS: Mapping[str, Callable[[Context], Dialog]] = {
    "daily": DailyDialog,
    "stats": StatisticsDialog,
    "past-games": PastGamesDialog,
    "rules": RulesDialog,
    "pick": DealNumberDialog,
    "settings": SettingsDialog,
    "keys": keys_dialog,
    "make-room": make_room_dialog,
    "more": more_dialog,
}
"""By the id of the button that opens each."""
