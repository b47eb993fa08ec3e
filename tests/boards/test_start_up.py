"""boot.py and safemode.py, over mocks of CircuitPython's modules."""

import runpy
import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from host_sim import paths
from host_sim.boards import BOARDS
from host_sim.install import boot_out


def boot(chip, held=None, reason="POWER_ON", whole=lambda drive, name: True):
    """Whether the drive goes to Haedal."""
    chip.storage.remount.reset_mock()
    chip.microcontroller.cpu.reset_reason = getattr(chip.microcontroller.ResetReason, reason)
    chip.digitalio.DigitalInOut = lambda pin: mock.Mock(value=pin != held)
    with mock.patch("boards.common.pieces.is_contiguous", whole):
        runpy.run_path(str(paths.FIRMWARE / "boot.py"))
    return chip.storage.remount.call_args_list == [mock.call("/", readonly=False)]


@pytest.mark.parametrize("name", BOARDS)
def test_any_button_held_at_power_on_leaves_the_drive_to_the_computer(chip, name, capsys):
    chip.fit(name)
    assert boot(chip)
    for pin in BOARDS[name].pins["buttons"].values():
        assert not boot(chip, held=getattr(chip.board, pin))
    assert capsys.readouterr().out == ""  # or boot_out.txt would be rewritten


@pytest.mark.parametrize("reason", ["WATCHDOG", "SOFTWARE"])
def test_a_button_held_through_a_crash_does_not_stop_saving(chip, reason):
    chip.fit("pico")
    assert boot(chip, held=chip.board.GP2, reason=reason)


def test_an_archive_in_pieces_is_reported_to_the_installer_and_a_missing_one_is_not(chip, capsys):
    chip.fit("pico")
    assert boot(chip, whole=mock.Mock(side_effect=FileNotFoundError))
    assert capsys.readouterr().out == ""
    assert boot(chip, whole=lambda drive, name: False)
    assert boot_out.reports_pieces(b"boot.py output:\r\n" + capsys.readouterr().out.encode())


class Restarted(Exception):
    pass


class Watchdog(SimpleNamespace):
    def _bite(self, mode):
        raise Restarted

    mode = property(fset=_bite)


@pytest.fixture(params=[("RP2040", 0x4005800C), ("RP2350", 0x400D800C)], ids=lambda chip: chip[0])
def safe_mode(request, chip):
    """Enters safe mode for a reason, and returns whether the board restarted."""
    platform, first_scratch = request.param
    registers = {first_scratch + 4 * number: bytearray(4) for number in range(2)}  # the boot ROM has the rest
    chip.memorymap.AddressRange = lambda start, length: registers[start]
    chip.microcontroller.watchdog = Watchdog()

    def enter(reason):
        registers[first_scratch][:] = bytes(4)  # as CircuitPython's alarm_reset() does
        chip.supervisor.runtime.safe_mode_reason = getattr(chip.supervisor.SafeModeReason, reason)
        try:
            with mock.patch.object(sys, "platform", platform):
                runpy.run_path(str(paths.FIRMWARE / "safemode.py"))
        except Restarted:
            return True
        return False

    return enter


def test_a_fault_restarts_the_board_three_times_and_no_more(safe_mode):
    assert [safe_mode("HARD_FAULT") for _ in range(5)] == [True, True, True, False, False]


@pytest.mark.parametrize("reason", ["USER", "PROGRAMMATIC"])
def test_safe_mode_that_was_asked_for_stays(safe_mode, reason):
    assert not safe_mode(reason)


def test_where_the_count_cannot_be_kept_the_board_stays_in_safe_mode(chip, safe_mode):
    chip.memorymap.AddressRange = mock.Mock(side_effect=ValueError("Address range not allowed"))
    assert not safe_mode("HARD_FAULT")
