from boardgames.table.web.host import Wake
from boardgames.table.web.storage import Keeper


def test_a_keeper_reads_what_it_wrote_under_the_released_key_and_nothing_of_another_table():
    written = Keeper.of("one").write("a record", "match")
    wake = Wake({written.key: written.value}, "", "", 0)
    assert written.key == "boardgames/table/one/match"
    assert [Keeper.of(id).read(wake, "match") for id in ("one", "two")] == ["a record", None]
