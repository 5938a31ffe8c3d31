import random

import pytest

from game import card_names, language
from game.art.deck import Deck
from tests.scenes.shared_art import shared_face


@pytest.fixture(autouse=True)
def card_faces_painted_once(monkeypatch):
    monkeypatch.setattr(Deck, "face", shared_face)
    # With the faces at hand, there is no need to spread a deck over several frames.
    monkeypatch.setattr("game.ui.cards.images.COST_PER_FRAME", 1000)


@pytest.fixture(autouse=True)
def the_same_deals_and_english_afterwards():
    random.seed(0)
    yield
    language.use(language.Language())
    card_names.use_international_letters(False)
