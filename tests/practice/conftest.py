from tests.scenes.conftest import card_faces_painted_once, the_same_deals_and_english_afterwards  # noqa: F401
