"""Runs in a copy of the project that has darts. It prints the match's export."""

from host_sim.records.writer import write_match
from tests.journeys.table import Table

for lang in ("ko", "en"):
    table = Table(lang=lang)
    assert table.shows("game.darts")
    table.choose("darts", "rules", "done", "start")
    table.press("seat2", "seat3")
    table.choose("undo")
    assert table.shows("entry.undone", what=table.word("entry.last"))
    table.restart()
    assert table.totals == [0, 5, 0, 0]
    table.menu("home")
    table.start("sasakki").score()
    table.menu("home")
    table.choose("resume-darts")
    table.press("seat2")
    assert table.shows("final.wins", name=2)
    table.menu("home")
    table.choose("history", "back", "season", "back", "resume")
    assert table.screen == "final"
    assert table.device.faults == {}, table.device.faults
print(write_match(table.device.app.match), end="")
