"""Load the guest into every Python process of a run, once that process has imported torch.

This folder is put on PYTHONPATH, so it holds nothing else. Any Python that the script starts reads this file.
"""

import atexit
import gc
import importlib.machinery
import importlib.util
import os
import sys

_HERE = os.path.dirname(os.path.abspath(__file__))


def _execute(spec: "importlib.machinery.ModuleSpec") -> None:
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    assert spec.loader
    spec.loader.exec_module(module)


class _AfterTorch:
    """Waiting for the script's own import lets it set environment variables first."""

    def find_spec(self, name: str, path: None, target: None = None) -> "importlib.machinery.ModuleSpec | None":
        if name != "torch":
            return None
        others = (finder.find_spec(name, path) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, others), None)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_both(module: "type(sys)") -> None:  # pyright: ignore
                # Torch's objects last for ever, and collecting among them slows a short run.
                was_collecting = gc.isenabled()
                gc.disable()
                try:
                    load(module)
                    importlib.import_module("_kbmatch_guest.attach").attach()
                    gc.freeze()
                    atexit.register(gc.unfreeze)  # or the files that the script left open are never flushed
                finally:
                    if was_collecting:
                        gc.enable()

            spec.loader.exec_module = load_both
        return spec


def _start() -> None:
    guest = importlib.util.spec_from_file_location("_kbmatch_guest", os.path.join(_HERE, "../guest/__init__.py"))
    assert guest
    guest.submodule_search_locations = [os.path.join(os.path.dirname(_HERE), "guest")]
    _execute(guest)
    sys.meta_path.insert(0, _AfterTorch())  # pyright: ignore
    if sys.version_info >= (3, 9) and importlib.import_module("_kbmatch_guest.events").settings.get("refuse_uploads"):
        importlib.import_module("_kbmatch_guest.uploads").refuse_uploads()  # with or without torch
    sys.path[:] = [folder for folder in sys.path if os.path.abspath(folder) != _HERE]
    shadowed = importlib.machinery.PathFinder.find_spec("sitecustomize")
    if shadowed:
        _execute(shadowed)


_start()
