from game.table.input import CardInput
from game.table.layout import CardSize, Layout
from game.table.view import View
from game.ui.cards.motion import Spot
from game.ui.notices.placement import NoticeArea
from game.ui.sheet import Target


class LadderInput(CardInput):
    def use(self, target):
        self.table.play(target.id)

    def cards_at(self, identity):
        return (identity,)


class LadderView(View):
    input_class = LadderInput

    def arrange(self, position):
        size, table = CardSize(60, large_index=True), self.areas.table
        spots = [Spot(card, table.x + 70 * index, table.y, True) for index, card in enumerate(position[0])]
        targets = {spot.card: Target(spot.card, size.at(spot.x, spot.y), spot.card) for spot in spots}
        return Layout(size, spots, targets, NoticeArea(table, 1), self.areas.figures)

    def paint_places(self, sheet, position):
        pass

    def marks(self, position, moves):
        return [self.box_of(position, moves[:1])]


VIEW = LadderView
