"""Runs inside Pyodide, with the hollow modules in place. Imports some modules, and prints all that are then loaded.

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
    # The interpreter has its own copy of a frozen module, and gives importlib's under two names.
    frozen = {name for name in sys.modules if FrozenImporter.find_spec(name)}
    print(*sorted(sys.modules.keys() - frozen - {"importlib._bootstrap", "importlib._bootstrap_external"}))
