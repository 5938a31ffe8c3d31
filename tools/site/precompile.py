"""Runs inside Pyodide, because bytecode must come from the Python that will load it.

usage: precompile.py game SOURCE_ZIP TARGET_ZIP
       precompile.py runtime WHEEL UNPACKED_WHEEL MODULE...   (writes stdlib.zip and pygame.zip)
"""

import importlib.util
import io
import marshal
import os
import sys
from collections.abc import Callable
from importlib.machinery import FrozenImporter

if sys.argv[1] == "runtime":
    sys.path.append(os.path.abspath(sys.argv[3]))
    for module in sys.argv[4:]:
        importlib.import_module(module)
# Taken before zipfile is imported, which the site does not need.
LOADED = set(sys.modules)

import zipfile  # noqa: E402

UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + marshal.dumps(code)


def add(archive: zipfile.ZipFile, name: str, data: bytes, method: int) -> None:
    # A bare ZipInfo has a fixed date, so equal sources give an equal archive.
    archive.writestr(zipfile.ZipInfo(name), data, method, 9)


def repack(source: str, target: str, wanted: Callable[[str], bool]) -> None:
    """An uncompressed archive inside a compressed one: as a whole it is smaller, and quicker to inflate."""
    inner = io.BytesIO()
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(inner, "w") as new:
        for name in sorted(old.namelist()):
            if name.endswith("/") or not wanted(name):
                continue
            data = old.read(name)
            if name.endswith(".py"):
                name, data = name + "c", bytecode(name, data)
            add(new, name, data, zipfile.ZIP_STORED)
    with zipfile.ZipFile(target, "w") as wrapper:
        add(wrapper, "files.zip", inner.getvalue(), zipfile.ZIP_DEFLATED)


def module_of(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def trim_runtime(wheel: str) -> None:
    # The interpreter has its own copy of a frozen module, and gives importlib's under two names.
    frozen = {name for name in LOADED if FrozenImporter.find_spec(name)}
    used = LOADED - frozen - {"importlib._bootstrap", "importlib._bootstrap_external"}
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    repack(stdlib, "stdlib.zip", lambda name: name.endswith(".py") and module_of(name) in used)
    repack(wheel, "pygame.zip", lambda name: name.endswith(".so") or module_of(name) in used)


if __name__ == "__main__":
    if sys.argv[1] == "game":
        repack(sys.argv[2], sys.argv[3], lambda name: True)
    else:
        trim_runtime(sys.argv[2])
