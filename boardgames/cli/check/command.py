"""Finding what is to be checked, and starting pytest on it."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from boardgames import catalogue
from boardgames.cli.check import outputs
from boardgames.cli.contents import notebooks_in_order
from boardgames.cli.settings import honoured
from boardgames.site import launcher

_FEW = 12  # For so few notebooks, starting pytest on every core takes longer than it saves.


def _chosen(book: Path, paths: Sequence[Path]) -> list[Path]:
    """Those of the book's notebooks that lie there, and that its build runs."""
    listed, settings = notebooks_in_order(book), honoured(book)
    for path in paths:
        if path != book and not any(one.is_relative_to(path) for one in listed):
            sys.exit(f"{book / '_toc.yml'} lists no notebook at {path}.")
    chosen = (one for one in listed if any(map(one.is_relative_to, paths)))
    return [one for one in chosen if not any(map(one.match, settings.get("execute.exclude_patterns", ())))]


def check(paths: Sequence[Path], save_outputs: bool) -> int:
    """Gives pytest's exit code."""
    paths = [path.expanduser().resolve() for path in paths]
    if missing := [path for path in paths if not path.exists()]:
        sys.exit(f"There is no {missing[0]}.")
    if not (book := catalogue.book_around(paths[0])):
        sys.exit(f"{paths[0]} is in no book. A book's folder has a _toc.yml, which lists its pages.")
    notebooks = _chosen(book, paths)
    # Both steps run in the book's folder, from which the catalogue finds its games.
    if save_outputs:
        with chdir(book):
            outputs.save(notebooks)
    own_tests = [*book.glob("test_*.py"), *book.glob("[!._]*/test_*.py")] if book in paths else []
    files = [Path(__file__).with_name("suite.py"), *(one.relative_to(book) for one in notebooks + own_tests)]
    options = ["-q", "--tb=short", "-rs", "-c", os.devnull, "--rootdir=.", "-p", "no:cacheprovider"]
    options += [
        "--nbval",
        "-p",
        f"{__package__}.plugin",
        f"--color={'auto' if sys.stdout.isatty() else 'no'}",
    ]
    environment = dict(os.environ)
    if len(notebooks) > _FEW:
        options += ["-n", "auto", "--dist", "loadscope"]
        environment["LOKY_MAX_CPU_COUNT"] = "1"  # The workers have the cores, so `simulate` is to take one.
    command = [*launcher.command("pytest"), *options, *map(str, files)]
    return subprocess.call(command, cwd=book, env=environment)
