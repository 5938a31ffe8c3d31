"""Whatever is wrong with a stored document or a file, the game opens, and nothing else is lost."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards import InputError
from game.host.desktop_storage import FileStorage
from game.player.profile import Profile
from game.player.result_log import RESULTS, page_of
from game.player.storage.documents import from_json, packed, unpacked
from tests.saves.support import MemoryStorage, Tab, file_with, sample_export, sample_storage

LATEST_OLD = "version-1-b078d4d"
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from([-1, 0, 1, 3, 10**14, "vegas"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)


@cache
def storages():
    old = [sample_storage(name) for name in ("version-1", "version-1-later-keys", LATEST_OLD)]
    return [*old, *[Tab(sample_storage(LATEST_OLD)).storage] * 2]


@cache
def files():
    return [sample_export("version-1"), sample_export(LATEST_OLD), *[Tab(sample_storage(LATEST_OLD)).export()] * 2]


@st.composite
def damaged(draw, text):
    """The text with a stretch replaced, or with one value anywhere in it replaced."""
    if draw(st.integers(0, 3)) == 3:
        start = draw(st.integers(0, len(text)))
        return text[:start] + draw(st.text(max_size=4)) + text[start + draw(st.integers(0, 30)) :]
    document = node = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(node)[::-1] if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and draw(st.integers(0, 5)) < 5):
            node[key] = draw(JSON)
            return json.dumps(document)
        node = node[key]


@settings(max_examples=200)
@given(st.data())
def test_a_damaged_document_opens_or_is_kept_aside_and_the_export_can_be_imported(data):
    stored = storages()[data.draw(st.integers(0, len(storages()) - 1))]
    key = data.draw(st.sampled_from(sorted(stored)))
    if key.startswith(RESULTS) and data.draw(st.booleans()):
        records = data.draw(damaged(unpacked(json.loads(stored[key]), "results")))
        text = json.dumps({"version": 2, "results": packed(records)})
    else:
        text = data.draw(damaged(stored[key]))
    tab = Tab(MemoryStorage({**stored, key: text}))
    Tab().take(tab.export())
    assert list(tab.profile.store.kept_aside().values()) == [text] * len(tab.profile.store.problems)
    assert tab.saves.sessions()


@settings(max_examples=200)
@given(st.data())
def test_a_damaged_file_is_refused_or_is_stored_readably(data):
    tab, text = Tab(), data.draw(damaged(files()[data.draw(st.integers(0, len(files()) - 1))].decode()))
    try:
        tab.take(text.encode())
    except InputError as error:
        assert str(error).startswith(("The file", "That is not")) and not tab.storage
    else:
        reopened = tab.reopened()
        assert json.loads(reopened.export())["kept_aside"] == {} and reopened.results.by_id == tab.results.by_id


OF_RESULTS = "order seconds moves score vegas stars mistakes start luck run"


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        *(("results", name, 10**15) for name in OF_RESULTS.split()),
        *(("games", name, 10**15) for name in ("touched", "clock_ms", "shown_moves", "beat")),
        ("results", "stars", -1),
        ("results", "stars", True),
        ("results", "daily", "9999-12-31"),
        ("results", "targets", {"par": -1}),
        ("games", "cursor", 999),
        ("games", "id", "../up"),
        ("games", "deal", "?game=klondike&deal=0"),
        ("mistakes", "because", {"kind": "covered", "card": "ZZ"}),
    ],
)
def test_a_wrong_value_in_a_file_is_refused_by_name(kind, name, value):
    backup = json.loads(files()[-1])
    backup[kind][0][name] = value
    with pytest.raises(InputError, match=f"“{name}”"):
        Tab().take(json.dumps(backup).encode())


def test_a_wrong_value_in_storage_costs_only_that_value():
    page = {"version": 2, "results": packed(json.dumps([{"id": "a", "outcome": "won", "stars": 10**15, "moves": 7}]))}
    result = Tab(MemoryStorage({page_of("a"): json.dumps(page)})).results.by_id["a"]
    assert (result.outcome, result.stars, result.moves) == ("won", 0, 7)


def test_a_tab_puts_back_its_results_when_their_page_is_damaged_or_crossed_by_another_tabs_write():
    tab = Tab().take(file_with(results=[{"id": "a", "stars": 2}]))
    for text in ("{", json.dumps({"version": 2, "results": packed('[{"id":"a"}]')})):
        tab.storage[page_of("a")] = text
        tab.hear()
        assert tab.reopened().results.by_id["a"].stars == 2


def test_brackets_count_towards_the_depth_only_outside_strings():
    assert from_json(json.dumps(["\\", '"' + "[" * 50, "", "{" * 50]))
    with pytest.raises(InputError, match="nests too deeply"):
        from_json('["\\\\","\\"]]]",' + "[" * 20 + "]" * 21)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    storage = FileStorage(tmp_path)
    assert storage.write("settings", "old")

    def disk_full(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    assert not storage.write("settings", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("settings.json", "old")]


def test_a_file_of_stray_bytes_is_kept_aside_as_it_was(tmp_path):
    (tmp_path / "v2-settings.json").write_bytes(b"\xff\x00{")
    assert Profile(FileStorage(tmp_path)).store.problems
    assert [path.read_bytes() for path in tmp_path.glob("aside-v2-settings-*.json")] == [b"\\xff\x00{"]
