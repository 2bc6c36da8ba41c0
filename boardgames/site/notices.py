"""The licence notices of the packages that the site ships. Pyodide's and Pagefind's are in `licences/`."""

import re
from collections.abc import Iterable
from importlib.metadata import files
from pathlib import Path

from boardgames.site import archives, assets

TYPEFACE = "@fontsource-variable/nunito"
_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_IN_NPM_PACKAGE = re.compile(r"(?P<folder>.*/node_modules/(?P<name>(?:@[^/]+/)?[^/]+))/")


def for_scripts(inputs: Iterable[Path]) -> dict[str, bytes]:
    """A file for each npm package among the bundles' inputs, the typeface, and each Python library."""
    folders = {assets.npm_package(TYPEFACE): TYPEFACE}
    for path in inputs:
        if package := _IN_NPM_PACKAGE.match(path.as_posix()):
            folders[Path(package["folder"])] = package["name"]
    packages: dict[str, list[Path]] = {}
    for folder, name in sorted(folders.items()):
        packages.setdefault(name, []).extend(folder.iterdir())  # npm may install two versions of one.
    for name in archives.LIBRARIES:
        packages[name] = [Path(path.locate()) for path in files(name) or () if ".dist-info" in path.parts[0]]
    return {
        f"LICENSE-{name.lstrip('@').replace('/', '-')}.txt": _licence(name, paths)
        for name, paths in packages.items()
    }


def _licence(package: str, paths: Iterable[Path]) -> bytes:
    found = sorted(path for path in paths if _LICENCE.match(path.name) and path.is_file())
    if not (text := b"\n".join(path.read_bytes() for path in found)).strip():
        raise FileNotFoundError(f"The site would ship {package}, but that package has no licence file.")
    return text
