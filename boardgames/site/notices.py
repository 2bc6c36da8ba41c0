"""The licence notices of what the site ships."""

from importlib.metadata import distribution

from boardgames.site import archives, assets

_BUNDLED = {
    "nunito": "@fontsource-variable/nunito",
    "codemirror": "@codemirror/view",
    "lezer": "@lezer/python",
}
_BUNDLED |= {name: name for name in ("swup", "delegate-it", "uqr", "style-mod", "w3c-keyname", "crelt")}


def for_scripts() -> dict[str, bytes]:
    """Those of the libraries that the page's scripts and the cells' archive hold."""
    packages = [(name, assets.npm_package(package)) for name, package in _BUNDLED.items()]
    texts = {
        f"LICENSE-{name}.txt": next(folder.glob("[Ll][Ii][Cc][Ee]*")).read_bytes()
        for name, folder in packages
    }
    for name in archives.WIDGETS:
        texts[f"LICENSE-{name}.txt"] = (distribution(name).read_text("licenses/LICENSE") or "").encode()
    return texts
