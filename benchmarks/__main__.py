"""Run the benchmarks that are named, or all of them."""

import sys
from importlib import import_module

NAMES = (
    "button_up",
    "playouts",
    "perfect_hands",
    "browser",
    "visit",
    "ten_years",
    "cells",
    "bots",
    "advice",
    "coach",
    "ismcts",
    "tips",
    "trainer",
    "quick_check",
    "big_class",
    "rebuild",
)

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark “{name}”. Choose from: {', '.join(NAMES)}.")
    import_module(f"benchmarks.{name}").main()
