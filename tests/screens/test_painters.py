"""The panel painter against the standard one, which is the reference."""

import random

import pytest
from adafruit_display_text import bitmap_label
from PIL import Image

from haedal.ui.tables import cells
from haedal.view import ready_sprites, style
from haedal.view.items import CHART
from haedal.view.panel_painter import PanelPainter
from haedal.view.rotated_panel import RotatedPanel
from host_sim import paths
from host_sim.assets import tours
from host_sim.assets.sprites import ART, read_grids
from host_sim.device import Device
from host_sim.install.contents import ready_pixels
from host_sim.simulated.panel import ImagePanel


@pytest.fixture(scope="module")
def ready_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assets")
    (folder / ready_sprites.FILE).write_bytes(ready_pixels())
    return str(folder)


def panel_painter(ready_folder=None):
    panel = ImagePanel()
    painter = PanelPainter(panel, str(paths.ASSETS))
    painter.ready = ready_folder and ready_sprites.ReadySprites(painter.sprites, ready_folder)
    return painter, panel


def by_the_standard(device, items):
    device.app.painter.show(items)
    return device.picture().tobytes()


def scribble(page, chance):
    """Items that lie over each other and over the edges."""
    for _ in range(4):
        x, y = chance.randrange(-10, page.width), chance.randrange(-10, page.height)
        colour, size = chance.randrange(1, 12), chance.randrange(7)
        chance.choice(
            (
                lambda x=x, y=y, c=colour: page.fill(x - 40, y - 20, 110, 70, c),
                lambda x=x, y=y, c=colour, s=size: page.text(
                    chance.choice(("Jg", "똠 해", "−6")), x, y, c, s
                ),
                lambda x=x, y=y, c=colour: cells(page, ["1", "", "y"], x, y, 48, c),
                lambda x=x, y=y, s=size: page.sprite("flame", x, y, 1 + s % 3, 1 + s),
                lambda x=x, y=y, c=colour: page.surface((x - 30, y - 30, 90, 60), c),
                lambda x=x, y=y, c=colour: page.add(CHART, x, y, 40, 30, ((c, bytes((0, 14, 3))),), 0, 2, 1),
            )
        )()
    return page.items


@pytest.mark.parametrize("is_ready", [False, True])
def test_any_sequence_of_pages_gives_the_same_pixels_even_if_cut_short(ready_folder, is_ready):
    chance, device = random.Random(1 + is_ready), Device(watched=False)
    painter, panel = panel_painter(ready_folder if is_ready else None)
    items = []
    for turn in range(160):
        page = painter.new_page()
        page.turn_to(turn % 4)
        items = [item for item in items if chance.random() < 0.6] + scribble(page, chance)
        if turn % 7 == 0:
            chance.shuffle(items)
        painter.show(items)
        if turn % 5:
            painter.paint()
            if turn % 3 == 0:
                painter.blink(chance.randrange(200), chance.randrange(230), 100, 3)
            continue
        painter.finish()
        assert panel.image.tobytes() == by_the_standard(device, items), turn


@pytest.mark.parametrize("seat", range(4))
def test_a_turned_page_is_the_same_picture_turned_with_its_controls(seat):
    def picture(facing):
        page = device.app.painter.new_page()
        page.turn_to(facing)
        page.button("ok", (10, 20, 90, 40), "좋아요", (), size=style.CLEAR)
        cells(page, ["6", "9"], 10, 70, 40)
        page.figure("6", (100, 70, 40, 22), style.WHITE)
        page.sprite("sun", 100, 100, 2)
        page.face(1, (170, 30, 30, 60))
        page.text("Mina", 0, 0, align=style.LEFT)
        assert page.control_at(*[(30, 30), (290, 30), (290, 210), (30, 210)][facing]).name == "ok"
        page.likely = "ok"
        assert (page.width, page.height) == ((240, 320) if facing % 2 else (320, 240))
        shown = Image.frombytes("RGB", (320, 240), by_the_standard(device, page.with_focus("ok")))
        return shown.rotate(90 * facing, expand=True).crop((0, 0, 240, 240)).tobytes()

    device = Device(watched=False)
    assert picture(seat) == picture(0)


@pytest.mark.parametrize("lang", tours.NAMES)
@pytest.mark.parametrize("tour", tours.all_tours())
def test_the_panel_painter_gives_every_recorded_screen(tour, lang):
    painter, panel = panel_painter()
    for shot, hand in tours.walk(tour, lang):
        painter.show(hand.device.app.painter.items)
        painter.finish()
        with Image.open(tours.SCREENS / lang / f"{shot}.png") as recorded:
            assert tours.upright(panel.image, hand).tobytes() == recorded.convert("RGB").tobytes(), shot


def test_every_sprite_that_is_ready_to_send_has_the_same_pixels(ready_folder):
    (plain, expected), (ready, panel) = panel_painter(), panel_painter(ready_folder)
    for index, name in enumerate(read_grids(ART)):
        page = plain.new_page()
        page.turn_to(index % 4)
        page.fill(0, 0, 240, 240, style.NAVY if index % 3 else style.BLACK)
        width, _ = page.sprites.size(name)
        page.sprite(name, 2, 2, 2)
        page.sprite(name, 1, 120, 1, 230 // width)
        for painter in (plain, ready):
            painter.show(page.items)
            painter.finish()
        assert panel.image.tobytes() == expected.image.tobytes(), name
        assert max(len(columns) for columns, _, _ in ready.ready.bands(name, 30)) <= 1024


def test_the_panel_painter_sends_only_what_changed():
    painter, panel = panel_painter()
    for word in ("one", "two"):
        page = painter.new_page()
        page.sprite("logo", 0, 0, 3)
        page.text(word, 100, 200)
        before = panel.pixels_sent
        painter.show(page.items)
        painter.finish()
    assert 0 < panel.pixels_sent - before <= 11 * (page.measure("one") + page.measure("two"))


@pytest.mark.parametrize("size", [(4, 40), (40, 3)])
def test_a_surface_with_no_room_for_its_corners_is_plain(size):
    painter, panel = panel_painter()
    page = painter.new_page()
    page.surface((10, 10, *size), style.GOLD)
    painter.show(page.items)
    painter.finish()
    assert len(panel.image.crop((10, 10, 10 + size[0], 10 + size[1])).getcolors()) == 1


def test_the_library_sets_the_standard_painters_text(monkeypatch):
    shown = Device(watched=False).picture().tobytes()
    monkeypatch.setattr(bitmap_label.Label, "_place_text", lambda *_: None)
    assert Device(watched=False).picture().tobytes() != shown


@pytest.mark.parametrize("degrees", (90, 180, 270))
def test_a_rotated_display_gets_the_picture_turned_clockwise(degrees):
    upright, panel = panel_painter()
    rotated = ImagePanel((320, 240) if degrees == 180 else (240, 320))
    for painter in (upright, PanelPainter(RotatedPanel(rotated, degrees), str(paths.ASSETS))):
        painter.show(Device(lang="ko", watched=False).app.painter.items)
        painter.finish()
    assert rotated.image.tobytes() == panel.image.rotate(-degrees, expand=True).tobytes()
