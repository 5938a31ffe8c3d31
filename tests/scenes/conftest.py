import random

import pytest

from game import card_names, language


@pytest.fixture(autouse=True)
def the_same_deals_and_english_afterwards():
    random.seed(0)
    yield
    language.use(language.Language())
    card_names.use_international_letters(False)
