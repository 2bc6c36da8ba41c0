"""The notebooks that a book's `_toc.yml` lists."""

import sys
from collections.abc import Iterator
from pathlib import Path

import yaml
from sphinx_external_toc.api import FileItem, GlobItem
from sphinx_external_toc.parsing import MalformedError, parse_toc_yaml

from boardgames.core.messages import _
from boardgames.notebook.sources import notebooks


def notebooks_in_order(book: Path) -> list[Path]:
    try:
        site_map = parse_toc_yaml(book / "_toc.yml")
    except (MalformedError, yaml.YAMLError) as error:
        sys.exit(_("{file} cannot be read: {error}", file=book / "_toc.yml", error=error))

    def from_page(name: str) -> Iterator[Path]:
        yield book / f"{name.removesuffix('.ipynb')}.ipynb"
        for tree in site_map[name].subtrees:
            for item in tree.items[:: -1 if tree.reversed else 1]:
                if isinstance(item, FileItem):
                    yield from from_page(item)
                elif isinstance(item, GlobItem):
                    found = set(book.glob(f"{item.replace('**', '**/*')}.ipynb")) & set(notebooks(book))
                    yield from sorted(found, reverse=tree.reversed)

    return [path for path in dict.fromkeys(from_page(site_map.root.docname)) if path.is_file()]
