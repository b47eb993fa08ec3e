"""Both painters on real CircuitPython, without the app: recorded pages, each turned to a seat."""

import pytest

from host_sim.bench.painters import painting, recorded_pages
from host_sim.device import Device


@pytest.mark.parametrize("painter", ["panel", "panel, with no change of scan", "standard"])
def test_recorded_pages_give_the_simulators_pixels(uf2, painter):
    device, pages = Device(watched=False), recorded_pages("ko", 20)
    for items, (_, picture) in zip(pages, painting(uf2, painter, pages), strict=True):
        device.app.painter.show(items)
        assert picture.tobytes() == device.picture().tobytes()
    assert {item.facing for items in pages for item in items} == {0, 1, 2, 3}
