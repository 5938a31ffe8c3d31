import pytest

from game import language


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.use(language.Language())
