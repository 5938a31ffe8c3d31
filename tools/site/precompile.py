"""Runs inside Pyodide, because bytecode must come from the Python that will load it.

usage: precompile.py game SOURCE_ZIP TARGET_ZIP
       precompile.py part SOURCE_ZIP TARGET_BUNDLE
       precompile.py runtime LIBRARY_ZIP WHEEL MODULE...   (reads importer.py; writes stdlib.zip and pygame.zip)
"""

import importlib.util
import marshal
import sys
import zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")
BUNDLE = "modules.marshal"
BEFORE_THE_IMPORTER = ("encodings", "encodings.aliases", "encodings.utf_8")


def bytecode(name: str, source: bytes) -> bytes:
    """Compiles a module to marshalled bytecode, leaving out docstrings and assertions."""
    return marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))


def as_pyc(name: str, source: bytes) -> dict[str, bytes]:
    return {f"{name}c": importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + bytecode(name, source)}


def module_of(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read_files(archive: str) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as files:
        return {name: files.read(name) for name in sorted(files.namelist()) if not name.endswith("/")}


def bundled(files: dict[str, bytes], folder: str = "") -> dict[str, bytes]:
    """The same files, with all their Python as one bundle for importer.py."""
    sources = {name.removeprefix(folder): data for name, data in files.items() if name.endswith(".py")}
    bundle = {module_of(name): (name, bytecode(name, data)) for name, data in sources.items()}
    others = {name: data for name, data in files.items() if not name.endswith(".py")}
    return others | {folder + BUNDLE: marshal.dumps(bundle)}


def write_archive(target: str, files: dict[str, bytes]) -> None:
    """Writes an uncompressed zip. compress.py compresses it as a whole."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, contents in files.items():
            # A bare ZipInfo has a fixed date, so equal sources give an equal archive.
            archive.writestr(zipfile.ZipInfo(name), contents)


def trim_runtime(whole_library: str, wheel: str, used: set[str]) -> None:
    def needed(archive: str) -> dict[str, bytes]:
        return {
            name: data for name, data in read_files(archive).items() if name.endswith(".so") or module_of(name) in used
        }

    library = needed(whole_library)
    with open("importer.py", "rb") as importer:
        first = as_pyc("sitecustomize.py", importer.read())
    for name in [name for name in library if module_of(name) in BEFORE_THE_IMPORTER]:
        first |= as_pyc(name, library.pop(name))
    write_archive("stdlib.zip", first | bundled(library))
    write_archive("pygame.zip", bundled(needed(wheel)))


if __name__ == "__main__":
    if sys.argv[1] == "game":
        write_archive(sys.argv[3], bundled(read_files(sys.argv[2]), "assets/"))
    elif sys.argv[1] == "part":
        with open(sys.argv[3], "wb") as target:
            target.write(bundled(read_files(sys.argv[2]))[BUNDLE])
    else:
        trim_runtime(sys.argv[2], sys.argv[3], set(sys.argv[4:]))
