"""Runs inside Pyodide, because bytecode must come from the Python that will load it.

usage: precompile.py game SOURCE_ZIP TARGET_ZIP
       precompile.py runtime WHEEL MODULE...   (writes stdlib.zip and pygame.zip)
"""

import sys

# Taken before this script's own imports, which the site does not need.
AT_BOOT = set(sys.modules)

import importlib  # noqa: E402
import importlib.util  # noqa: E402
import io  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from collections.abc import Callable  # noqa: E402
from importlib.machinery import FrozenImporter  # noqa: E402

UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide builds its JavaScript types from its own docstrings.
    optimize = 1 if name.startswith(("pyodide/", "_pyodide/")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + marshal.dumps(code)


def add(archive: zipfile.ZipFile, name: str, data: bytes, method: int = zipfile.ZIP_DEFLATED) -> None:
    # A bare ZipInfo has a fixed date, so equal sources give an equal archive.
    archive.writestr(zipfile.ZipInfo(name), data, method, 9)


def repack(
    source: str, target: str | io.BytesIO, wanted: Callable[[str], bool], method: int = zipfile.ZIP_DEFLATED
) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in sorted(old.namelist()):
            if name.endswith("/") or not wanted(name):
                continue
            data = old.read(name)
            if name.endswith(".py"):
                name, data = name + "c", bytecode(name, data)
            add(new, name, data, method)


def module_of(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def trim_runtime(wheel: str, modules: list[str]) -> None:
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall("/wheel")
    sys.path.append("/wheel")
    for module in modules:
        importlib.import_module(module)
    used = AT_BOOT | set(sys.modules)
    # The interpreter has its own copy of a frozen module.
    used -= {name for name in used if FrozenImporter.find_spec(name)}
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    # Deflated as a whole it is smaller, and the browser inflates it faster than Python would.
    library = io.BytesIO()
    repack(stdlib, library, lambda name: name.endswith(".py") and module_of(name) in used, zipfile.ZIP_STORED)
    with zipfile.ZipFile("stdlib.zip", "w") as wrapper:
        add(wrapper, "python_stdlib.zip", library.getvalue())
    repack(wheel, "pygame.zip", lambda name: name.endswith(".so") or module_of(name) in used)


if __name__ == "__main__":
    if sys.argv[1] == "game":
        repack(sys.argv[2], sys.argv[3], lambda name: True)
    else:
        trim_runtime(sys.argv[2], sys.argv[3:])
