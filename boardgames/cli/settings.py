"""A book's `_config.yml`, as the settings with which Jupyter Book builds a site with live tables."""

import sys
from fnmatch import fnmatchcase
from importlib.resources import files
from pathlib import Path

import yaml

from boardgames.cli.lab.copies import book_folder
from boardgames.core.json_text import Json
from boardgames.site.progress import leave_out

_SPHINX = "sphinx.config."
_ELSEWHERE = "The site loads nothing from another server."
_RUNS = "A notebook is run whenever its code or its game has changed."
_AS_GIVEN = """title author copyright project logo exclude_patterns only_build_toc_files bibtex_bibfiles
    html.favicon html.baseurl html.use_multitoc_numbering execute.execute_notebooks execute.timeout
    execute.allow_errors execute.stderr_output execute.exclude_patterns execute.raise_on_error execute.show_tb
    execute.eval_regex parse.myst_enable_extensions sphinx.local_extensions"""
# Sphinx knows these by their last names.
_FOR_SPHINX = "parse.myst_* bibtex_reference_style sphinx.config.*"
_READ_HERE = """repository.url repository.branch repository.path_to_book html.use_repository_button
    html.use_issues_button html.use_edit_page_button html.extra_footer html.announcement
    sphinx.extra_extensions sphinx.recursive_update"""
_OF_SPHINXS_HTML = (
    "title logo favicon baseurl css_files js_files static_path extra_path context show_copyright"
)
_REFUSED = {
    "launch_buttons.* sphinx.config.thebe_*": "Cells run on the page, and each notebook can be downloaded.",
    "html.*analytics* html.comments.* sphinx.config.comments_config": _ELSEWHERE,
    "sphinx.config.mathjax*": "Formulas are written as MathML.",
    "latex.*": "Only the site is built, and no PDF.",
    "execute.cache execute.run_in_temp": "A notebook runs in its folder, and _build keeps its outputs.",
    "sphinx.config.language sphinx.config.boardgames_*": "The tables and the page frame are in English.",
    "html.home_page_in_navbar sphinx.config.html_* sphinx.config.*button_*": "The site has its own theme.",
}


def _is_among(name: str, patterns: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns.split())


def _read(path: Path) -> Json:
    try:
        settings = yaml.safe_load(path.read_bytes()) if path.exists() else None
    except yaml.YAMLError as error:
        sys.exit(f"{path} cannot be read as YAML: {error}")
    if not isinstance(settings or {}, dict):
        sys.exit(f"{path} must list settings by name, as in `title: My book`.")
    return settings or {}


def _dotted(settings: Json, usual: Json, start: str = "") -> Json:
    """Each setting by a name such as `html.favicon`. The groups are those of Jupyter Book's `usual` ones."""
    dotted: Json = {}
    for key, value in settings.items():
        name = f"{start}{key}"
        if isinstance(value, dict) and (isinstance(usual.get(key), dict) or f"{name}." == _SPHINX):
            dotted |= _dotted(value, usual.get(key) or {}, f"{name}.")
        elif value is not None:
            dotted[name] = value
    return dotted


def _objection(name: str, value: object) -> str:
    if name == "execute.execute_notebooks" and value in ("auto", "cache"):
        return _RUNS
    if name.endswith(("logo", "favicon")) and "//" in str(value):
        return _ELSEWHERE
    if name.removeprefix(f"{_SPHINX}html_") in _OF_SPHINXS_HTML.split():
        return ""
    known = _is_among(name, f"{_AS_GIVEN} {_FOR_SPHINX} {_READ_HERE}")
    refusals = (why for patterns, why in _REFUSED.items() if _is_among(name, patterns))
    return next(refusals, "" if known else "Jupyter Book has no such setting.")


def honoured(book: Path, tell: bool = False) -> Json:
    """The book's settings by their dotted names. One that cannot be honoured is told, unless it is usual."""
    usual = yaml.safe_load(files("jupyter_book").joinpath("default_config.yml").read_bytes())
    defaults = _dotted(usual, usual)
    settings = {}
    for name, value in _dotted(_read(book / "_config.yml"), usual).items():
        if not (why := _objection(name, value)):
            settings[name] = value
        elif tell and (value != defaults.get(name) or why == _RUNS):
            leave_out(f"{name} in _config.yml", why)
    return settings


def _about(given: Json) -> Json:
    """What the theme says of the book, above and below each page."""
    url = given.get("repository.url", "").rstrip("/")
    folders = given.get("repository.branch", "master"), given.get("repository.path_to_book", "").strip("/")
    edit = f"{url}/edit/{'/'.join(filter(None, folders))}/"
    links = {"repository": url, "issues": f"{url}/issues/new", "edit_page": edit}
    wanted = {name: link for name, link in links.items() if given.get(f"html.use_{name}_button")}
    if wanted and not url:
        sys.exit(f"html.use_{next(iter(wanted))}_button in _config.yml needs repository.url too.")
    texts = {name: given.get(f"html.{name}", "") for name in ("extra_footer", "announcement")}
    if texts["announcement"].startswith("http"):
        leave_out("html.announcement in _config.yml", _ELSEWHERE)
        texts["announcement"] = ""
    return wanted | texts | {"author": given.get("author", "")}


def _extensions(given: Json, own: list[str]) -> list[str]:
    """Of Jupyter Book's usual ones, those that need no script."""
    extra = given.get("sphinx.extra_extensions", [])
    names = [*own, "sphinx_design", "sphinx.ext.intersphinx", *([extra] if isinstance(extra, str) else extra)]
    names += [*given.get("sphinx.local_extensions", ()), *given.get(f"{_SPHINX}extensions", ())]
    names += ["sphinxcontrib.bibtex"] * any("bibtex_" in name for name in given)
    return list(dict.fromkeys(names))


def for_jupyter_book(book: Path) -> Json:
    """The settings of this project's own book, with those of another laid over them."""
    config, given = _read(book_folder() / "_config.yml"), honoured(book, tell=True)
    config |= {"title": book.name, "author": "", "copyright": ""}
    del config["execute"]["stderr_output"]
    sphinx = config["sphinx"]["config"]
    own_extensions = sphinx["extensions"]
    for name, value in given.items():
        *groups, key = name.removeprefix(_SPHINX).split(".", 1)
        if _is_among(name, _AS_GIVEN):
            (config.setdefault(groups[0], {}) if groups else config)[key] = value
        elif _is_among(name, _FOR_SPHINX):
            sphinx[key] = value
    config["copyright"] = str(config["copyright"])  # YAML reads a year as a number.
    # Jupyter Book would look for them beside the file that these settings are written to.
    local = config["sphinx"].get("local_extensions", {})
    local |= {name: str(book / path) for name, path in local.items()}
    context = sphinx.get("html_context", {}) | {"about": _about(given)}
    sphinx.update(extensions=_extensions(given, own_extensions), html_context=context)
    del sphinx["boardgames_translated"]
    return config
