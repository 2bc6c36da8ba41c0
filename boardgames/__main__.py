"""The `boardgames` command."""

import argparse
import sys
from collections.abc import Collection, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from boardgames.cli.build import build
from boardgames.cli.lab import launch, trust
from boardgames.cli.lab.copies import book_folder, copy_notebooks, language_of
from boardgames.cli.new import new
from boardgames.core.languages import LANGUAGES, catalogue
from boardgames.core.messages import N_, _, ngettext, speaking
from boardgames.site.launcher import skip_slow_import

_NO_LAB = N_('JupyterLab is missing. Install this project with its lab extra, as in: pip install ".[lab]"')

_ONLY_TELLS = {"--help-all", "--version"}


def _divide(arguments: Sequence[str], flags: Collection[str]) -> tuple[list[str], list[str]]:
    """This command's arguments, and JupyterLab's options. An option has a value, unless it is a flag."""
    own, options, rest = [], [], list(arguments)
    while rest and rest[0] != "--":
        word = rest.pop(0)
        if word.partition("=")[0] in ("-h", "--help", "--language") or not word.startswith("-"):
            own.append(word)
            continue
        options.append(word)
        complete = "=" in word or any(flag.startswith(word.lstrip("-")) for flag in flags)
        if rest and not complete and not rest[0].startswith("-"):
            options.append(rest.pop(0))
    return own + rest, options


def _jupyter_flags() -> Collection[str]:
    if not find_spec("jupyterlab"):
        return ()
    from jupyterlab.labapp import LabApp

    return list(LabApp.flags)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="boardgames", description=_("Learn tabletop games by playing their rules.")
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    lab = commands.add_parser(
        "lab",
        help=_("copy the book's notebooks to a folder and open them in JupyterLab"),
        epilog=_(
            "A notebook that you have changed is never overwritten. Other options, such as --port 8899, go "
            "to JupyterLab, and --help-all lists them."
        ),
    )
    lab.add_argument("folder", nargs="?", type=Path, default="my-notebooks", help=_("default: my-notebooks"))
    lab.add_argument("--language", choices=LANGUAGES, type=str.lower, help=_("the language of the notebooks"))
    starter = commands.add_parser("new", help=_("start a book for a game of your own"))
    starter.add_argument("folder", type=Path, help=_("a new or empty folder, after which the game is named"))
    builder = commands.add_parser(
        "build", help=_("build a book of your own notebooks as a site with live tables")
    )
    builder.add_argument("folder", type=Path, help=_("the folder that holds its _toc.yml"))
    checker = commands.add_parser(
        "check", help=_("hold a book's games, tables, puzzles and notebooks to their laws")
    )
    checker.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="folder",
        help=_("a book's folder, or folders and notebooks in it"),
    )
    checker.add_argument(
        "--save-outputs", action="store_true", help=_("first run the notebooks, and save their outputs clean")
    )
    given = list(sys.argv[1:] if arguments is None else arguments)
    if given[:1] == ["new"]:
        game = new(parser.parse_args(given).folder.expanduser())
        print(
            _("The game is in {file}. Try “boardgames check” and “boardgames build” on its book.", file=game)
        )
        return
    if given[:1] == ["build"]:
        site = build(parser.parse_args(given).folder.expanduser())
        print(_("The site is in {folder}. To see it, run “python -m http.server” there.", folder=site))
        return
    if given[:1] == ["check"]:
        asked = parser.parse_args(given)
        sys.exit(_check(asked.paths, asked.save_outputs))
    own, for_jupyter = _divide(given, _jupyter_flags())
    chosen, to_open = parser.parse_known_args(own)
    folder = chosen.folder.expanduser()
    with speaking(catalogue(chosen.language or language_of(folder))):
        _open_lab(folder, to_open, for_jupyter)


def _check(paths: Sequence[Path], save_outputs: bool) -> int:
    if not all(map(find_spec, ("jupyter_book", "anywidget", "nbval", "xdist"))):
        sys.exit(_('Checking needs the check extra. Install it, as in: pip install ".[check]"'))
    skip_slow_import()
    from boardgames.cli.check.command import check

    return check(paths, save_outputs)


def _open_lab(folder: Path, to_open: Sequence[str], for_jupyter: Sequence[str]) -> None:
    if not all(map(find_spec, ("jupyterlab", "anywidget"))):
        sys.exit(_(_NO_LAB))
    if _ONLY_TELLS.intersection(for_jupyter):
        launch(for_jupyter)
        return
    from boardgames.notebook import translation  # It needs the lab extra.

    try:
        copied, kept = copy_notebooks(book := book_folder(), folder, partial(translation.for_jupyter, book))
    except OSError as error:
        sys.exit(_("The notebooks could not be copied to {folder}: {error}", folder=folder, error=error))
    print(
        ngettext(
            "Copied {n} notebook to {folder}.",
            "Copied {n} notebooks to {folder}.",
            len(copied),
            folder=folder,
        )
    )
    for name in kept:
        print(_("Kept your version of {name}. Rename or delete it to get the book's again.", name=name))
    sys.stdout.flush()
    trust(folder / name for name in copied)
    place = [f"--ServerApp.root_dir={folder.resolve()}", "--LabApp.default_url=/lab/tree/index.ipynb"]
    launch([*place, *to_open, *for_jupyter])


if __name__ == "__main__":
    main()
