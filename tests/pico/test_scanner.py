"""How well CircuitPython itself times two presses, with none of Haedal on the drive."""

from random import Random

from haedal.rules.presses import elapsed
from host_sim.emulator import drives
from host_sim.emulator.pico import Pico
from tests.pico.rig import MODEL, STAMP_ERROR_MS, printed_stamps

_RACES = 1500
_SCAN = f"""
import board, displayio, keypad, time
displayio.release_displays()  # the Explorer would paint each printed line, and fall behind
pins = board.GP{MODEL.key_pins["seat1"]}, board.GP{MODEL.key_pins["seat2"]}
keys = keypad.Keys(pins, value_when_pressed=False, interval=0.001, debounce_threshold=5)
print("ready")
while True:
    event = keys.events.get()
    if not event:
        time.sleep(0.005)
    elif event.pressed:
        print("stamp", event.key_number, event.timestamp)
"""


def test_the_scanners_worst_error_is_the_one_that_races_allow(uf2):
    phase = Random(1)
    gaps = [race % 50 + 1 for race in range(_RACES)]
    with Pico(drives.bare(uf2).with_files({"code.py": _SCAN})) as pico:
        assert pico.run_until_printed("ready")
        for gap in gaps:
            start = pico.now + 5 + phase.random()
            pico.press("seat1", at=start, ms=15)
            pico.press("seat2", at=start + gap, ms=15)
            pico.run(gap + 40)
        stamps = printed_stamps(pico)
    firsts, seconds = ([stamp for key, stamp in stamps if key == number] for number in "01")
    read = [elapsed(first, second) for first, second in zip(firsts, seconds, strict=True)]
    errors = [abs(margin - gap) for margin, gap in zip(read, gaps, strict=True)]
    assert max(errors) == STAMP_ERROR_MS
    assert errors.count(STAMP_ERROR_MS) < _RACES / 50
