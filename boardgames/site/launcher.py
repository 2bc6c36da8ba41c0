"""Start a command on any system: `python -m boardgames.site.launcher jupyter-book build ...`."""

import sys
from importlib.metadata import entry_points


def command(name: str) -> list[str]:
    return [sys.executable, "-m", "boardgames.site.launcher", name]


def skip_slow_import() -> None:
    """If JupyterLab has brought it, jsonschema loads it for seconds, for a format that no notebook has."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


if __name__ == "__main__":
    skip_slow_import()
    del sys.argv[0]
    sys.exit(entry_points(group="console_scripts")[sys.argv[0]].load()())
