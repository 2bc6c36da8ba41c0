from tests.browser.conftest import browser, site, visitor

__all__ = ["browser", "site", "visitor"]
