"""Modules that are not the one that the Pico's driver expects, and the lines of pins.py that cure them."""

import dataclasses
import shutil

import pytest

from host_sim.assets import tours
from host_sim.boards import BOARDS
from host_sim.emulator import drives
from host_sim.emulator.pico import Pico
from host_sim.script import Wait
from tests.pico.rig import MODEL, PRELOAD_MS, after, difference, saves_after, with_flash

pytestmark = pytest.mark.skipif(MODEL.board != "pico", reason="only a Pico's display is bought apart")


def edit_pins(tmp_path, monkeypatch, lines):
    folder = shutil.copytree(BOARDS["pico"].folder, tmp_path / "pico")
    with (folder / "pins.py").open("a") as pins:
        pins.writelines(line + "\n" for line in lines)
    monkeypatch.setitem(BOARDS, "pico", dataclasses.replace(BOARDS["pico"], folder=folder))


@pytest.mark.parametrize("line", ["DISPLAY_BY_PIO = False", "DISPLAY_BAUD = 10_000_000"])
def test_a_slower_bus_gives_the_same_picture(uf2, probed, tmp_path, monkeypatch, line):
    edit_pins(tmp_path, monkeypatch, [line])
    flash = saves_after("horror start @1")
    hand, took = after("menu", flash), []
    for image in (probed, drives.haedal(uf2)):
        with Pico(with_flash(image, flash)) as pico:
            assert pico.settle(), pico.serial
            pico.play([Wait(PRELOAD_MS), *hand.steps, Wait(1000)])
            assert difference(pico.picture(), hand.device.picture()) is None
            took.append(pico.trace.responses()[0].last_pixel_ms)
    if MODEL.chip == "rp2350" or "BAUD" in line:
        assert took[1] > took[0] + 20


@pytest.mark.parametrize(
    ("variant", "cures"),
    [
        ({"upright": 0xB8}, ["FLIPS_ACROSS"]),
        ({"upright": 0x70, "inverts": True}, ["FLIPS_DOWN", "SWAPS_RED", "INVERTS"]),
        ({"upright": 0xA0}, ["IS_ST7789"]),
    ],
)
def test_a_module_shows_the_wrong_picture_until_it_is_cured(
    uf2, probed, tmp_path, monkeypatch, variant, cures
):
    edit_pins(tmp_path, monkeypatch, [f"DISPLAY_{cure} = True" for cure in cures])
    flash = after("sasakki start-day", tours.flash_for("", "ko")).device.storage  # its plates face four ways
    expected = after("", flash).device.picture()
    with Pico(with_flash(probed, flash), variant=variant) as pico:
        assert pico.settle() and difference(pico.picture(), expected)
        pico.power_off()
        pico.power_on(with_flash(drives.haedal(uf2), flash))
        assert pico.settle(), pico.serial
        assert difference(pico.picture(), expected) is None
