"""Under nbval, explorers move their controls, so that a broken callback fails its cell."""

import os

from boardgames.notebook.bundle import MODE

os.environ[MODE] = "check"
collect_ignore = ["_build"]
