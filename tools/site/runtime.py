"""The parts of the site that do not change with the game's code: Pyodide, its library and pygame."""

import ast
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from tools.common import PYODIDE, ROOT, cache_dir, run, sha256, step, whole_folder

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
PRECOMPILE = Path(__file__).with_name("precompile.py")
# Python reaches for these by itself: to run main, decode a file or report an error.
IMPORTED_LATE = (
    "runpy",
    "pkgutil",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "pyodide.ffi.wrappers",
    "_pylong",
)


def in_pyodide(folder: Path, script: Path, *arguments: str, stdlib: Path = PYODIDE / "python_stdlib.zip") -> str:
    return run("node", ROOT / "tools" / "in_pyodide.mjs", stdlib, folder, script, *arguments)


def library_imports(sources: Iterable[Path]) -> set[str]:
    """Every standard module that these files import, inside functions too."""
    names: set[str] = set()
    for source in sources:
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def trimmed_runtime(wheel: Path, sources: Iterable[Path]) -> Path:
    """A cached folder with stdlib.zip and pygame.zip: bytecode of just the modules that are needed."""
    modules = sorted({"pygame", *IMPORTED_LATE, *library_imports(sources)})
    inputs = (wheel, PRECOMPILE, PYODIDE / "package.json")
    key = sha256(" ".join(modules).encode(), *(file.read_bytes() for file in inputs))
    folder = cache_dir() / f"runtime-{key[:16]}"
    if not folder.exists():
        step("Trimming and precompiling the standard library and pygame")
        with whole_folder(folder) as partial:
            shutil.copy(wheel, partial / "wheel.zip")
            in_pyodide(partial, PRECOMPILE, "runtime", "wheel.zip", *modules)
            (partial / "wheel.zip").unlink()
    return folder
