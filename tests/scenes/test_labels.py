"""No two controls on one screen can be taken for each other, in any language."""

from functools import cache
from itertools import combinations, takewhile

import pytest

from game import language
from game.host.desktop_languages import load_language
from game.language import LANGUAGES, tr
from game.ui.geometry import Viewport
from tests.scenes.tour import every_screen

BACK = {"en": "back", "de": "zurück", "es": "atrás", "fr": "retour", "pt-BR": "voltar", "ru": "назад"}
"""What a browser's Back button is called."""


@cache
def labels_by_screen():
    """In English, of the controls that are not cards."""
    return {
        frozenset(hit.target.label for hit in player.window.controls().values() if not hit.is_card_table)
        for _, player in every_screen(viewport=Viewport(800, 900, 0.1))
    }


def look_alike(first, second):
    """The same word, or two forms of one, such as "Отмена" and "Отменить"."""
    first, second = first.casefold(), second.casefold()
    stem = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))))
    return first == second or (" " not in first + second and stem >= 5 and stem >= min(len(first), len(second)) - 2)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.slow
def test_the_labels_of_one_screen_differ_and_undo_is_not_back(code):
    screens = labels_by_screen()
    language.use(load_language(code))
    shown = {label: tr(label) for labels in screens for label in labels}
    pairs = {pair for labels in screens for pair in combinations(sorted(labels), 2)}
    assert len(pairs) > 500
    assert not {(shown[first], shown[second]) for first, second in pairs if look_alike(shown[first], shown[second])}
    assert shown["Undo"].casefold() != BACK[code]
