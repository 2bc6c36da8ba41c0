"""Finding and starting Chromium, for the browser's tests and benchmarks."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from boardgames.site.server import Files, server

SITE = Path(__file__).parent.parent / "book" / "_build" / "html"
MISSING = (
    "Chromium was not found. Install it (apt install chromium, or brew install --cask google-chrome), "
    "or set CHROMIUM to its path."
)

_NAMES = (
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
ARGUMENTS = ("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic")

# The toolbar's own pages and the optimising WebAssembly compiler are half of a short test's work.
_TOOLBAR = (
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton"
)
# A second list of features replaces Playwright's, so its own are repeated.
_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning"
)
FOR_TESTS = (*ARGUMENTS, "--js-flags=--liftoff-only", f"--disable-features={_TOOLBAR},{_PLAYWRIGHT}")


def find() -> str | None:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch(arguments: Sequence[str] = ARGUMENTS) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find(), args=arguments)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def serving(folder: Path, handler: type[Files] = Files) -> Iterator[str]:
    """The address at which a folder is served meanwhile."""
    with server(folder, 0, handler) as running:
        Thread(target=running.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{running.server_port}/"
        finally:
            running.shutdown()
