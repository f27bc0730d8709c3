"""Loads the native module, or says in one message why it cannot be loaded and what to do."""

import importlib
import platform

try:
    importlib.import_module("._native", __package__)
except ImportError as cause:
    raise ImportError(
        f"cannot load Lurcher's native module in {platform.python_implementation()} {platform.python_version()} on "
        f"{platform.system()} {platform.machine()}: {cause}. Lurcher needs CPython 3.11 or later on Linux or macOS; "
        "install a wheel that was built for this platform, or build one here with `make dist-python`"
    ) from None
