"""The Waveshare's drivers, over mocks. tests/pico/test_waveshare.py runs the whole board."""

import errno
import importlib
from types import SimpleNamespace
from unittest import mock

import pytest

from boards.waveshare.backlight import Backlight
from boards.waveshare.clock import Clock
from boards.waveshare.glass import CST328, CST3530, find_glass
from boards.waveshare.hands import Hands
from host_sim.device import Device
from host_sim.hand import Hand
from tests.pico.rig import bare_spot


class Bus:
    """One chip, whose registers are given as hexadecimal."""

    def __init__(self, address, registers=None):
        self.address, self.registers, self.written = address, registers or {}, []
        self.fault = None

    def writeto(self, address, data):
        if self.fault or address != self.address:
            raise OSError(self.fault or errno.ENODEV, "no answer")
        self.written.append(data.hex())

    def writeto_then_readfrom(self, address, register, buffer, in_start=0, in_end=None):
        self.writeto(address, register)
        length = (in_end or len(buffer)) - in_start
        buffer[in_start : in_start + length] = bytes.fromhex(self.registers[register.hex()]).ljust(99)[
            :length
        ]


def test_either_chip_is_found():
    assert [type(find_glass(Bus(address))) for address in (0x1A, 0x58, 0x15)] == [CST328, CST3530, type(None)]


def test_the_cst328s_fingers_are_those_that_it_counts_and_that_are_down():
    lifted, corner, other_corner, stale = (
        "00 05 05 00 28",
        "16 0e 00 f0 28",
        "36 00 13 0f 28",
        "26 01 01 00 28",
    )
    bus = Bus(0x1A, {"d000": f"{lifted} 03 ab {corner} {other_corner} {stale}"})
    assert CST328(bus).contacts(0) == {1: (0, 0), 3: (319, 239)}


def test_the_cst3530_is_acknowledged_and_may_be_silent_between_reports():
    bus = Bus(0x58, {"d0070000": "00 00 ff 02 ef 00 28 00 11", "d0070900": "00 3f 28 10 23"})
    glass, both = CST3530(bus), {1: (0, 0), 3: (319, 239)}
    assert glass.contacts(0) == both and bus.written[-1] == "d00002ab"
    bus.registers["d0070000"] = "00" * 9
    assert (glass.contacts(15), glass.contacts(40)) == (both, {})


def test_a_jammed_bus_is_rested_and_then_tried_again():
    bus = Bus(0x1A, {"d000": "06 0e 00 f0 28 01"})
    glass, bus.fault = CST328(bus), errno.ETIMEDOUT
    assert glass.contacts(100) == {}
    bus.fault = None
    assert (glass.contacts(5000), glass.contacts(11_000)) == ({}, {0: (0, 0)})


@pytest.mark.parametrize(
    ("registers", "moment"),
    [
        ("30 59 23 31 04 12 26", (2026, 12, 31, 23, 59)),
        ("b0 59 23 31 04 12 26", None),
        ("00 00 00 00 00 00 00", None),
    ],
    ids=["running", "has stopped", "no date"],
)
def test_the_clock_is_believed_only_while_it_has_run(registers, moment):
    assert Clock(Bus(0x51, {"04": registers})).read() == moment


def test_setting_the_clock_starts_its_minute():
    bus = Bus(0x51, {"04": "80"})
    Clock(bus).set(2027, 10, 9, 21, 45)
    assert bus.written[-1] == "0400452109001027" and not Clock(Bus(0x1A)).is_fitted


@pytest.fixture
def supply(chip):
    latch, key = mock.Mock(value=True), mock.Mock(value=False)
    chip.digitalio.DigitalInOut.side_effect = [latch, key]

    def charge(millivolts):
        chip.analogio.AnalogIn().value = millivolts * 65535 // 9900 + 1

    def start(millivolts):
        charge(millivolts)
        return importlib.import_module("boards.waveshare.power").Power("latch", "key", "voltage")

    return SimpleNamespace(start=start, charge=charge, latch=latch, key=key)


@pytest.mark.parametrize(("millivolts", "percent"), [(0, None), (3000, 0), (3750, 36), (4200, 100)])
def test_the_batterys_level(supply, millivolts, percent):
    assert supply.start(millivolts).percent == percent


def test_a_wandering_voltage_does_not_move_the_level_back_and_forth(supply):
    power, seconds, levels = supply.start(3630), iter(range(1000, 99_000, 1000)), []
    for millivolts in (3615, 3635, 3615, 3750):
        supply.charge(millivolts)
        for _ in range(20):
            power.has_run_out(next(seconds))
        levels.append(power.percent)
    assert levels[:3] == [10, 10, 10] and levels[3] > 30


def test_only_a_battery_that_stays_empty_runs_out_and_only_once(supply):
    power, seconds = supply.start(3500), iter(range(1000, 99_000, 1000))

    def runs_out(millivolts, count):
        supply.charge(millivolts)
        return any(power.has_run_out(next(seconds)) for _ in range(count))

    assert not (runs_out(2900, 5) or runs_out(3500, 10) or runs_out(0, 20))
    assert runs_out(3200, 12)
    power.let_go()
    assert not runs_out(3200, 12) and not supply.latch.value
    assert not runs_out(3700, 5) and supply.latch.value


def test_the_press_that_switches_on_never_switches_off(supply):
    power = supply.start(4000)
    assert not (power.is_held(0) or power.is_held(5000))
    supply.key.value = True
    assert not power.is_held(5010)
    supply.key.value = False
    assert [power.is_held(now) for now in (7000, 7990, 8000)] == [False, False, True]


def test_the_display_dims_and_is_not_seen_at_once_when_it_wakes():
    display = SimpleNamespace()
    light = Backlight(lambda share: vars(display).update(brightness=share), 1000, now=0)
    light.choose(60)
    light.keep_time(999)
    assert (display.brightness, light.is_seen) == (0.6, True)
    light.keep_time(1000)
    assert 0 < display.brightness < 0.1 and not light.is_seen
    light.wake(2000)
    light.keep_time(2100)
    assert (display.brightness, light.is_seen) == (0.6, False)
    light.keep_time(2300)
    assert light.is_seen


@pytest.fixture
def table():
    """Hands over a deal, and the middle of each control."""
    hand, hands = Hand(Device("waveshare", lang="en", watched=False)), Hands()
    hand.choose("sasakki", "start-day")
    hand.device.wait(1000)
    hands.app = hand.device.app
    spots = {
        name: (x + width // 2, y + height // 2) for name, (x, y, width, height), *_ in hands.app.page.controls
    }
    return hands, spots, hand.device.board.ticks()


def claimed(hands):
    return [key for key, down, _ in hands.claims if down]


def test_each_finger_on_a_plate_claims_once_even_under_a_lifted_ones_number(table):
    hands, spots, now = table
    for later, seats in enumerate([["seat3"], ["seat3", "seat1"], ["seat3", "seat1"], ["seat2", "seat1"]]):
        hands.follow(dict(enumerate(map(spots.get, seats))), now + 10 * later, is_seen=True)
    assert claimed(hands) == ["seat3", "seat1", "seat2"] and hands.point() is None


def test_on_an_unseen_page_a_finger_claims_but_does_not_tap_however_long_it_stays(table):
    hands, spots, now = table
    contacts = {0: spots["menu"], 1: spots["seat2"]}
    assert hands.follow(contacts, now, is_seen=False)
    assert not hands.follow(dict(contacts), now + 500, is_seen=True)
    assert claimed(hands) == ["seat2"] and hands.point() is None


def test_a_tap_takes_over_from_a_resting_finger_and_is_followed(table):
    hands, spots, now = table
    x, y = spots["menu"]
    rest = bare_spot(hands.app.page)
    for contacts in ({0: rest}, {0: rest, 1: (x, y)}, {0: rest, 1: (x, y - 60)}, {0: rest}):
        hands.follow(contacts, now, is_seen=True)
    assert [hands.point() for _ in range(5)] == [rest, None, (x, y), (x, y - 60), None]


def test_the_plates_are_found_on_mirrored_glass(table):
    hands, spots, now = table
    hands.app.controls.mirror = 1
    hands.follow({0: (319 - spots["seat2"][0], spots["seat2"][1])}, now, is_seen=True)
    assert claimed(hands) == ["seat2"]


@pytest.mark.parametrize("computer", [False, True])
def test_a_drive_that_no_computer_came_for_is_taken_for_the_saves(chip, tmp_path, monkeypatch, computer):
    monkeypatch.chdir(tmp_path)
    chip.fit("waveshare")
    chip.keypad.Keys().events.get_into.return_value = False
    chip.storage.getmount("/").readonly, chip.supervisor.runtime.usb_connected = True, computer
    device = importlib.import_module("boards.waveshare.device").Device()
    for chip.supervisor.ticks_ms.return_value in (1000, 6000, 7000):
        device.next_key()
    assert (chip.storage.remount.call_count, chip.supervisor.runtime.autoreload) == (not computer, computer)


def test_the_simulators_clock_runs_from_when_it_is_set():
    device = Device("waveshare", lang="en", watched=False)
    board = device.board
    assert (board.has_clock, board.date(), board.time(), board.battery()) == (True, None, None, 100)
    board.set_clock(2026, 12, 31, 23, 59)
    device.wait(60_000)
    assert (board.date(), board.time()) == ((2027, 1, 1), (0, 0))
