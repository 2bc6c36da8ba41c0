"""The translations that a browser loads."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from boardgames.core.languages import catalogue_files, spoken


def for_archives(names: Iterable[str]) -> dict[str, bytes]:
    """For each archive, a zip of its catalogue in the language in use. A reader's code may need any."""
    files = catalogue_files(spoken(), ".mo")
    return {f"{name}.bin": _zipped(path for path in files if name in (path.stem, "code")) for name in names}


def _zipped(files: Iterable[Path]) -> bytes:
    with ZipFile(content := BytesIO(), "w") as archive:
        for path in files:
            archive.writestr(ZipInfo(f"{path.parent.name}/{path.name}"), path.read_bytes(), ZIP_DEFLATED, 9)
    return content.getvalue()
