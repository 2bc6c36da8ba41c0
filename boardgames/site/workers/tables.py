"""What the site's worker calls: JSON in, JSON out, and one table for each id on the page."""

import json

from boardgames import catalogue
from boardgames.table.base import Table

_tables: dict[str, Table] = {}


def receive(message: str) -> str:
    """Answer `{id, actions}` with the last frame. A message with a `spec` starts its table afresh.

    `{close}` says that the reader has left the page, and drops all its tables.
    """
    request = json.loads(message)
    if "close" in request:
        _tables.clear()
        return json.dumps(None)
    table = catalogue.table(request["spec"]) if "spec" in request else _tables[request["id"]]
    for action in request["actions"]:
        table = table.act(action)
    _tables[request["id"]] = table
    return json.dumps(table.frame() if request["actions"] else None)
