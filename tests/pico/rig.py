"""What the tests of the real firmware on an emulated board share."""

import os
from itertools import product

import pytest
from PIL import ImageChops

from haedal.hardware import HEIGHT, WIDTH
from haedal.store.journal import Store
from host_sim.assets import tours
from host_sim.device import Device
from host_sim.emulator import drives
from host_sim.emulator.image import read_uf2
from host_sim.emulator.models import MODELS
from host_sim.hand import Hand
from host_sim.records.writer import write_match

LONG = os.environ.get("HAEDAL_LONG") == "1"
MODEL = read_uf2(os.environ["HAEDAL_UF2"]).model if os.environ.get("HAEDAL_UF2") else MODELS[0]
needs_touch = pytest.mark.skipif(not MODEL.has_touch, reason=f"the {MODEL.title} has no touch")
needs_menu_keys = pytest.mark.skipif("ok" not in MODEL.key_pins, reason="this board has only seat buttons")
SHORT_OF_MEMORY = "Short of memory"
# One for where a press falls between scans, and one for rounding ticks of 1/1024 s to milliseconds.
STAMP_ERROR_MS = 2
PRELOAD_MS = MODEL.preload_ms
_THROW_BYTES = 10


def with_flash(image, flash):
    archive = flash.archive
    saved = flash.memory[archive.start : archive.start + archive.size]
    return drives.with_saves(image, bytes(flash.log[:]), bytes(saved))


def simulated(flash, touch=True):
    """A simulator that is switched on with a copy of these saves, and rolls the probed Pico's dice."""
    device = Device(MODEL.board, flash.copy(), seed=tours.SEED, watched=False, players=MODEL.has_players)
    device.board.has_touch &= touch
    return Hand(device)


def after(words, flash=None, touch=True):
    """A simulator that has taken these steps of a tour, by default on a device with no match."""
    hand = simulated(flash or tours.flash_for("", "en"), touch)
    tours.take(hand, words)
    return hand


def saves_after(words, flash=None):
    return after(words, flash).device.storage


def bare_spot(page):
    """A tap there is counted, and does nothing."""
    boxes = [control[1] for control in page.controls]
    return next(
        (x, y)
        for x, y in product(range(WIDTH), range(HEIGHT))
        if not any(0 <= x - left < width and 0 <= y - top < height for left, top, width, height in boxes)
    )


def difference(picture, other):
    """The box around the pixels that differ, or None."""
    return ImageChops.difference(picture, other).getbbox()


def assert_untroubled(pico):
    if pico.trace.failures:
        pico.run(500)  # for the rest of the traceback
    assert not pico.trace.failures and SHORT_OF_MEMORY not in pico.serial, pico.serial


def with_hook(image, source):
    """Runs the source ahead of code.py, with the board's class at hand as `Device`."""
    start = f"from boards.installed.device import Device\n{source}\n".encode()
    return image.with_files({"code.py": start + image.file("code.py")})


def printed_stamps(pico):
    """(key, timestamp) for each `stamp KEY MS` on the console."""
    lines = [line.split() for line in pico.trace.serial if line.startswith("stamp")]
    return [(key, int(stamp)) for _, key, stamp in lines]


class Console:
    """The emulated USB console, as the serial port that `--device` opens."""

    def __init__(self, pico):
        self._pico = pico
        self._read = len(pico.trace.serial)

    def write(self, data):
        self._pico.send(data.decode())

    def readline(self):
        lines = self._pico.trace.serial
        if not self._pico.run_until(lambda: lines[self._read :], within_ms=5000):
            return b""
        self._read += 1
        return lines[self._read - 1].encode() + b"\n"


def kept(flash):
    """The record of every stored match, the names, and what the store finds wrong."""
    store = Store(flash.log, flash.archive, read_only=True)
    records = [write_match(store.open_match(number)) for number in store.match_numbers()]
    return records, store.match and store.match.can_redo, store.get("names"), store.problems


def kept_on(pico):
    return kept(drives.saves(pico.flash_image()))


def fill_log(flash, room):
    """Stores throws of a die until the log has that much room, or a few bytes more."""
    store = Store(flash.log, flash.archive)
    while store.tape.room >= room + _THROW_BYTES:
        store.put("die", (1, store.get("die", (1, 0))[1] ^ 1))
    return flash
