"""The site ships part of the standard library. No path through the game may need the rest."""

import shutil
import zipfile
from io import BytesIO
from pathlib import Path

from tools.common import ROOT, SITE
from tools.site.build import DESKTOP_ONLY
from tools.site.runtime import in_pyodide, library_imports

SHIPPED = [
    source
    for source in (ROOT / "game").rglob("*.py")
    if not any(path.match(pattern) for pattern in DESKTOP_ONLY for path in (source, source.parent))
]


def unwrapped(pattern):
    return zipfile.ZipFile(next(SITE.glob(pattern))).read("files.zip")


def test_play_and_error_paths_import_nothing_that_is_missing(tmp_path):
    for part in SITE.glob("part-*.zip"):
        zipfile.ZipFile(part).extractall(tmp_path / "assets" / "assets")
    for pattern in ("pygame-*.zip", "*.apk"):
        zipfile.ZipFile(BytesIO(unwrapped(pattern))).extractall(tmp_path)
    (tmp_path / "python_stdlib.zip").write_bytes(unwrapped("stdlib-*.zip"))
    for folder in ("scenes", "saves"):
        shutil.copytree(ROOT / "tests" / folder, tmp_path / "tests" / folder)
    script = Path(__file__).with_name("in_trimmed_runtime.py")
    output = in_pyodide(tmp_path, script, stdlib=tmp_path / "python_stdlib.zip")
    assert [line for line in output.splitlines() if line.startswith(("missing", "finished"))] == ["finished"]


def test_the_game_imports_nothing_by_computed_name():
    """The build keeps what import statements name, wherever they stand; it would not see these.

    game/late.py loads only the game's own modules, and those all ship.
    """
    for source in set((ROOT / "game").rglob("*.py")) - {ROOT / "game" / "late.py"}:
        if not any(source.match(pattern) for pattern in DESKTOP_ONLY):
            assert not any(call in source.read_text() for call in ("import_module", "__import__", "strptime")), source


def test_the_benchmarks_that_run_in_the_page_import_only_what_the_game_does():
    in_the_page = [ROOT / "tools" / "bench" / name for name in ("probe.py", "solver_runs.py")]
    assert library_imports(in_the_page) - library_imports(SHIPPED) == set()


def test_annotations_inspect_logging_and_pyodides_own_modules_are_the_real_ones(tmp_path):
    (tmp_path / "python_stdlib.zip").write_bytes(unwrapped("stdlib-*.zip"))
    zipfile.ZipFile(BytesIO(unwrapped("*.apk"))).extractall(tmp_path)
    (tmp_path / "probe.py").write_text(
        "import sitecustomize; sitecustomize.add_bundle('/work/assets')\n"
        "import inspect, logging, pyodide.code, game.cards\n"
        "print(inspect.signature(game.cards.quoted))\n"
        "line, _, column, _ = list(game.cards.quoted.__code__.co_positions())[-1]; print(line > 1, column)\n"
        "print(logging.getLogger('table').name, pyodide.code.find_imports('import json'))"
    )
    output = in_pyodide(tmp_path, tmp_path / "probe.py", stdlib=tmp_path / "python_stdlib.zip")
    assert output.splitlines() == ["(text: str) -> str", "True None", "table ['json']"]
