"""The styles and the static files that a book and its Sphinx extensions ask for."""

from pathlib import Path

from sphinx.application import Sphinx

from boardgames.site import progress

# The theme does their work.
_NOT_NEEDED = ("mystnb.", "design-tabs.js")


def _static_paths(app: Sphinx) -> list[Path]:
    return [Path(app.srcdir, path) for path in app.config.html_static_path]


def stylesheets(app: Sphinx) -> list[Path]:
    """They go into the site's one stylesheet. One that cannot is named, and so is every script."""
    found = {}
    for name, attributes in [*app.registry.css_files, *app.config.html_css_files]:
        path = next((folder / name for folder in _static_paths(app) if (folder / name).is_file()), None)
        if "//" in name:
            progress.leave_out(name, "The site loads nothing from another server.")
        elif attributes.get("media", "all") != "all":
            progress.leave_out(name, "Put its rules in an @media block, and list it without `media`.")
        elif path:
            found[name] = path
        elif not name.startswith(_NOT_NEEDED):
            progress.leave_out(name, "It is in no folder of html_static_path, such as _static.")
    for script in dict([*app.registry.js_files, *app.config.html_js_files]):
        if script and not script.startswith(_NOT_NEEDED):
            progress.leave_out(script, "Pages are swapped in without a load, so no other script can run.")
    return list(found.values())


def static(app: Sphinx) -> list[Path]:
    """The book's own files and folders that Sphinx copies into `_static`."""
    own = (path for path in _static_paths(app) if path.is_relative_to(app.srcdir))
    icons = (Path(app.srcdir, name) for name in (app.config.html_logo, app.config.html_favicon) if name)
    return [*icons, *(one for path in own for one in (sorted(path.iterdir()) if path.is_dir() else [path]))]
