"""Imports some modules and prints every module that is then loaded, which tells the build what to ship.

It runs inside Pyodide, with the stubs of stand_ins.py in place.

usage: loaded_modules.py UNPACKED_WHEEL MODULE...
"""

import importlib
import os
import sys
from importlib.machinery import FrozenImporter

if __name__ == "__main__":
    sys.path.append(os.path.abspath(sys.argv[1]))
    for module in sys.argv[2:]:
        importlib.import_module(module)
    # Frozen modules are built into the interpreter, so they need not ship. importlib's two frozen modules also appear
    # under a second name each.
    frozen = {name for name in sys.modules if FrozenImporter.find_spec(name)}
    print(*sorted(sys.modules.keys() - frozen - {"importlib._bootstrap", "importlib._bootstrap_external"}))
