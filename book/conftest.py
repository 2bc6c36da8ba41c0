"""How nbval runs the notebooks."""

import os

from nbval.plugin import IPyNbCell

from boardgames.notebook.bundle import MODE
from boardgames.notebook.kernels import use_quick_kernels

use_quick_kernels()
os.environ[MODE] = "check"  # Explorers move their controls, so that a broken callback fails its cell.
collect_ignore = ["_build"]


def pytest_itemcollected(item):
    """nbval compares no output of a cell that has no execution count, and ours are saved without."""
    if isinstance(item, IPyNbCell):
        item.cell.execution_count = item.cell_num + 1
