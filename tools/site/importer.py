"""Ships as sitecustomize, which Python runs first of all. It imports from the bundles that precompile.py writes.

Searching folders and a zip for hundreds of modules, one at a time, takes longer than running them.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

BUNDLE = "modules.marshal"
_modules: dict[str, tuple[str, bytes]] = {}


def add_bundle(folder: str, data: bytes = b"") -> None:
    """Makes a bundle's modules importable. Each gets a `__file__` as if its source were in `folder`."""
    if not data:
        with open(f"{folder}/{BUNDLE}", "rb") as file:
            data = file.read()
    for name, (path, code) in marshal.loads(data).items():
        _modules[name] = f"{folder}/{path}", code


class BundleImporter:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _modules:
            return None
        origin = _modules[name][0]
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location = True
        if origin.endswith("/__init__.py"):
            spec.submodule_search_locations = [origin.removesuffix("/__init__.py")]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(_modules[names["__name__"]][1]), names)


if __name__ == "sitecustomize":
    # Garbage collection would slow start-up down. game/host/browser.py turns it on again.
    gc.disable()
    add_bundle(__loader__.archive, __loader__.get_data(BUNDLE))  # type: ignore[name-defined]
    sys.meta_path.insert(0, BundleImporter())
