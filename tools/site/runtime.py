"""The parts of the site that do not change with the game's code: Pyodide, its library and pygame."""

import ast
import shutil
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from tools.common import PYODIDE, ROOT, BuildError, atomic_folder, cache_dir, run, sha256, step
from tools.site.stand_ins import STAND_INS

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
IN_PYODIDE = ROOT / "tools" / "in_pyodide.mjs"
PRECOMPILE = Path(__file__).with_name("precompile.py")
LOADED_MODULES = Path(__file__).with_name("loaded_modules.py")
IMPORTER = Path(__file__).with_name("importer.py")
# These must ship although no import statement in the game names them. Python and Pyodide import them on demand, for
# example to decode a file or to report an error.
IMPORTED_LATE = (
    "difflib",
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
    return run("node", IN_PYODIDE, stdlib, folder, script, *arguments)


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
    if unavailable := STAND_INS.keys() & modules:
        raise BuildError(f"The game imports {', '.join(sorted(unavailable))}. Take it out of tools/site/stand_ins.py.")
    inputs = (wheel, Path(__file__), IN_PYODIDE, LOADED_MODULES, PRECOMPILE, IMPORTER, PYODIDE / "package.json")
    key = sha256(repr((modules, STAND_INS)).encode(), *(file.read_bytes() for file in inputs))
    folder = cache_dir() / f"runtime-{key[:16]}"
    if not folder.exists():
        step("Trimming and precompiling the standard library and pygame")
        with atomic_folder(folder) as partial:
            library, pygame = partial / "whole-library.zip", partial / "whole-pygame.zip"
            _with_stand_ins(PYODIDE / "python_stdlib.zip", library, of_pygame=False)
            _with_stand_ins(wheel, pygame, of_pygame=True)
            with zipfile.ZipFile(pygame) as archive:
                archive.extractall(partial / "unpacked")
            importer = Path(shutil.copy(IMPORTER, partial))
            loaded = in_pyodide(partial, LOADED_MODULES, "unpacked", *modules, stdlib=library).split()
            in_pyodide(partial, PRECOMPILE, "runtime", library.name, pygame.name, *loaded)
            shutil.rmtree(partial / "unpacked")
            for file in (library, pygame, importer):
                file.unlink()
    return folder


def _with_stand_ins(source: Path, target: Path, of_pygame: bool) -> None:
    own = {name.replace(".", "/"): text for name, text in STAND_INS.items() if name.startswith("pygame.") == of_pygame}
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            if not any(name == f"{path}.py" or name.startswith(f"{path}/") for path in own):
                new.writestr(name, old.read(name))
        for path, text in own.items():
            new.writestr(f"{path}.py", text)
