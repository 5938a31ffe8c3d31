"""The ideas that FreeCell's course teaches, in its order. Hints and reasons say which they are examples of."""

FREE_THE_ACES = "free-the-aces"
KEEP_CELLS_EMPTY = "keep-cells-empty"
EMPTY_A_PILE = "empty-a-pile"
BUILD_WITH_CARE = "build-with-care"
HOLD_BACK = "hold-back"
COURSE = (FREE_THE_ACES, KEEP_CELLS_EMPTY, EMPTY_A_PILE, BUILD_WITH_CARE, HOLD_BACK)
