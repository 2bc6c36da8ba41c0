from benchmarks import chromium
from boardgames import catalogue
from tests.tables import specs


def test_after_keep_offline_the_whole_book_works_with_its_server_gone(visitor):
    with chromium.serving(chromium.SITE) as address:
        reader = visitor(address)
        reader.open("glossary").get_by_role("button", name="Keep offline").click()
        reader.page.wait_for_selector("html[data-offline=kept]")
    reader.open("auf-und-ab/switch")
    spec = specs("auf-und-ab/switch", "puzzle")[-1]
    reader.table(spec["id"]).solve(catalogue.table(spec).task)
    reader.page.goto(f"{address}search.html?q=sow")
    reader.page.wait_for_selector("ul.search a")
    reader.page.goto(address)
    reader.python()
