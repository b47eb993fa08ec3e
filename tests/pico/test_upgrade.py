"""Saves in format 1, on the real firmware. HAEDAL_LONG=1 also upgrades a ring that has come round."""

import pytest

from host_sim.emulator import drives
from tests.pico.rig import LONG, assert_untroubled, difference, simulated, with_flash
from tests.store.evening import switch_on
from tests.store.test_format_1 import assert_whole, released

_PATIENCE_MS = 60_000


def assert_upgraded(pico, flash, expected):
    assert_untroubled(pico)
    saved = drives.saves(pico.flash_image())
    assert not switch_on(saved).outdated
    assert_whole(switch_on(saved), expected)
    assert difference(pico.picture(), simulated(flash).device.picture()) is None


def power_on(pico, image, flash, cut_at=None):
    pico.power_off()
    if cut_at:
        pico.cut_power_at(cut_at, 0.5)
    pico.power_on(with_flash(image, flash))


def test_an_upgrade_that_is_cut_short_is_done_again(boot, probed):
    flash, expected = released("part-filled")
    pico = boot(flash)
    assert_upgraded(pico, flash, expected)
    kinds = [step.operation for step in pico.trace.flash]
    erases = [number for number, kind in enumerate(kinds, 1) if kind == "erase"]
    cuts = [*erases, *range(erases[-1] + 2, len(kinds) + 1, 3 if LONG else 12), len(kinds)]
    for operation in cuts:
        power_on(pico, probed, flash, operation)
        pico.run(10_000)
        assert not pico.powered, operation
        pico.power_on()
        assert pico.settle(), pico.serial
        assert_upgraded(pico, flash, expected)
    print(f"{len(cuts)} cuts in {len(kinds)} operations")


@pytest.mark.skipif(not LONG, reason="a long run: set HAEDAL_LONG=1")
def test_a_full_ring_is_added_up_without_waking_the_watchdog(boot, probed):
    flash, expected = released("come-round")
    pico = boot(released("settings-only")[0])
    power_on(pico, probed, flash)
    start = pico.now
    assert pico.settle(_PATIENCE_MS)
    print(f"{len(expected['matches'])} matches in {(pico.now - start) / 1000:.1f} s")
    assert_upgraded(pico, flash, expected)
