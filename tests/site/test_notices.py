"""Everything that the site ships has its licence notice."""

import json
import re
import zipfile
from importlib.metadata import version

import pytest

from boardgames.site import archives, assets, notices

LICENCES = assets.PACKAGE / "site" / "licences"
NOTICE = (LICENCES / "NOTICE.txt").read_text("utf-8")


def script_of(package, **files):
    """The path of a script in an npm package that has those files."""
    package.mkdir(parents=True)
    for name, text in files.items():
        (package / name).write_text(text, "utf-8")
    return package / "dist" / "index.js"


def test_each_bundled_package_gets_its_own_notice_however_deep_it_lies(tmp_path):
    outer = tmp_path / "node_modules" / "outer"
    inputs = [
        assets.PACKAGE / "site" / "scripts" / "site.js",
        script_of(outer, license="Outer's terms", NOTICE="Outer's notice"),
        script_of(outer / "node_modules" / "@scope" / "inner", LICENCE="Old terms"),
        script_of(tmp_path / "node_modules" / "@scope" / "inner", COPYING="New terms"),
    ]
    texts = notices.for_scripts(inputs * 2)
    assert texts.keys() - notices.for_scripts([]).keys() == {"LICENSE-outer.txt", "LICENSE-scope-inner.txt"}
    assert texts["LICENSE-outer.txt"] == b"Outer's notice\nOuter's terms"
    assert texts["LICENSE-scope-inner.txt"] == b"New terms\nOld terms"


@pytest.mark.parametrize("files", [{"README": "No terms"}, {"LICENSE": "\n"}], ids=["none", "empty"])
def test_a_bundled_package_without_a_licence_stops_the_build(files, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"@scope/bare.* no licence file"):
        notices.for_scripts([script_of(tmp_path / "node_modules" / "@scope" / "bare", **files)])


def test_the_typeface_and_the_python_libraries_have_notices_though_no_bundle_holds_them():
    texts = notices.for_scripts([])
    assert b"Open Font License" in texts["LICENSE-fontsource-variable-nunito.txt"]
    shipped = (archives.for_cells(), *archives.for_tables().values())
    others = {name.partition("/")[0].removesuffix(".py") for one in shipped for name in one} - {"boardgames"}
    assert others
    for name in others:
        assert b"Copyright" in texts[f"LICENSE-{name}.txt"], name


def test_the_notice_names_each_licence_beside_it_and_no_other():
    assert set(re.findall(r"LICENSE-[\w-]+\.txt", NOTICE)) == {
        path.name for path in LICENCES.glob("LICENSE*")
    }


def test_the_notice_was_written_for_the_pyodide_and_the_pagefind_that_are_shipped():
    """Neither lists all that is compiled into it. After an upgrade, read its build and renew NOTICE.txt."""
    pyodide = json.loads((assets.npm_package("pyodide") / "package.json").read_bytes())["version"]
    assert {f"Pyodide {pyodide}", f"Pagefind {version('pagefind_bin')}"} <= set(NOTICE.splitlines())


def test_the_notice_names_each_library_that_pyodide_links_or_has_copied():
    pyodide = assets.npm_package("pyodide")
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as stdlib:
        [settings] = (stdlib.read(name).decode() for name in stdlib.namelist() if "_sysconfigdata" in name)
    [flags] = re.findall(r"'MODLIBS':(.*?)'MODOBJS'", settings, re.DOTALL)
    linked = {f"lib{name}" for name in re.findall(r"(?:\s-l|/lib)(\w+)", flags)}
    ports = {name.lower() for name in re.findall(r"-sUSE_(\w+)", flags)}
    sources = json.loads((pyodide / "pyodide.mjs.map").read_bytes())["sources"]
    copied = set(re.findall(r"(?:vendor|node_modules)/\S*?([\w-]+)\.[jt]s\b", " ".join(sources)))
    assert all((linked, ports, copied))
    assert (linked | ports | copied) - set(re.findall(r"[\w-]+", NOTICE)) == set()
