"""What the site's second worker calls: JSON in, JSON out, and `tell` for output while a cell is running."""

import json
import os
from collections.abc import Callable

from boardgames.core.json_text import Json
from boardgames.site.workers.cells import chance, stand_ins


def start(tell: Callable[[str], None]) -> Callable[[str], str]:
    """Gives what answers `{cell, source, answers, seed, turn}`, `{widget, action}` and `{widget, choice}`."""
    stand_ins.install(
        display=lambda *values, **keywords: session.display(*values, **keywords),
        clear_output=lambda wait=False: session.output.clear(wait),
    )
    from boardgames.notebook.bundle import MODE  # These import what has only now been stood in for.
    from boardgames.site.workers.cells.session import Session

    os.environ[MODE] = "online"
    session: Session = Session(lambda piece: tell(json.dumps(piece)))
    write = os.write
    vars(os)["write"] = lambda file, data: session.output.write(data) if file in (1, 2) else write(file, data)
    renew_chance = chance.take_over()

    def answer(request: Json) -> Json:
        if "widget" in request:
            return session.use(request["widget"], request)
        renew_chance(f"{request['seed']}/{request['cell']}")
        return session.run(request["cell"], request["source"], request["answers"], request["turn"])

    return lambda message: json.dumps(answer(json.loads(message)))
