"""What the site's worker calls: JSON in, JSON out, and one table for each id on the page."""

import json
import re
import sys

from boardgames import catalogue
from boardgames.table.base import Table

_HOMES = catalogue.HOMES | {"charset_normalizer": "charset_normalizer"}  # A module of each archive.
_tables: dict[str, Table] = {}


def receive(message: str) -> str:
    """Answer `{id, actions}` with the last frame. A message with a `spec` starts its table afresh.

    `{close}` says that the reader has left the page, and drops all its tables. The answer `{needs}` names an
    archive to load, after which the same message can be sent again.
    """
    request = json.loads(message)
    if "close" in request:
        _tables.clear()
        return json.dumps(None)
    try:
        table = catalogue.table(request["spec"]) if "spec" in request else _tables[request["id"]]
        for action in request["actions"]:
            table = table.act(action)
        frame = table.frame() if request["actions"] else None
    except ModuleNotFoundError as error:
        for archive, home in _HOMES.items():
            if re.match(rf"{error.name}\b", home) and f"/{archive}.zip" not in sys.path:
                return json.dumps({"needs": archive})
        raise
    _tables[request["id"]] = table
    return json.dumps(frame)
