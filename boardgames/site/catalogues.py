"""The translations that a browser loads."""

import json
import zlib
from collections.abc import Iterable
from pathlib import Path

from boardgames.core.languages import LOCALES, Packed, read_po, spoken


def for_archives(names: Iterable[str]) -> dict[str, bytes]:
    """For each archive, its messages in the language in use. A reader's code may need any of them."""
    parts = {
        path.stem: {Packed.key(message): forms for message, forms in read_po(str(path)).items()}
        for path in sorted(Path(LOCALES, spoken()).glob("*.po"))
    }
    parts["code"] = {message: forms for part in parts.values() for message, forms in part.items()}
    packed = {
        name: json.dumps(parts.get(name, {}), ensure_ascii=False, separators=(",", ":")) for name in names
    }
    return {f"{name}.bin": zlib.compress(text.encode(), 9) for name, text in packed.items()}
