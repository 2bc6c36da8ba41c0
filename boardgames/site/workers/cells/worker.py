"""What the site's second worker calls: JSON in, JSON out, and `tell` for output while a cell is running."""

import json
import os
from collections.abc import Callable

from boardgames.core.json_text import Json
from boardgames.site.workers.cells import stand_ins


def start(tell: Callable[[str], None]) -> Callable[[str], str]:
    """Gives the function that answers `{cells}`, `{widget, action}`, `{widget, choice}` and `{close}`."""
    stand_ins.install(lambda *values, **keywords: session.display(*values))
    from boardgames.notebook.bundle import MODE  # These import what has only now been stood in for.
    from boardgames.site.workers.cells.session import Session

    os.environ[MODE] = "online"
    session: Session = Session(lambda piece: tell(json.dumps(piece)))

    def answer(request: Json) -> Json | bool:
        if "cells" in request:
            return session.run(dict(request["cells"]))
        if "widget" in request:
            return session.use(request["widget"], request)
        session.clear()
        return True

    return lambda message: json.dumps(answer(json.loads(message)))
