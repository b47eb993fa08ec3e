"""What only the Waveshare has: fingers that race, a battery and its key, a clock, and a speaker on I2S."""

import pytest

from haedal import sound
from haedal.hardware import SEAT_KEYS
from host_sim.emulator.pico import Pico
from host_sim.emulator.trace import Trace
from tests.pico.rig import (
    MODEL,
    PRELOAD_MS,
    after,
    assert_untroubled,
    bare_spot,
    difference,
    kept,
    kept_on,
    simulated,
    with_flash,
    with_hook,
)
from tests.pico.test_race import PRINT_STAMPS, ruling, saves, verdict

pytestmark = pytest.mark.skipif(MODEL.board != "waveshare", reason="needs the Waveshare's UF2")

# The glass is not read while a screen is laid out, so a finger that lands meanwhile is stamped this late.
LATE_MS = 60
SOON_DIM = """
from boards.installed import backlight
make = backlight.Backlight.__init__
backlight.Backlight.__init__ = lambda self, display, after_ms, now: make(self, display, after_ms // 40, now)
"""
ASKED = """
read_line = Device.read_line
def answer(board):
    if line := read_line(board):
        print("is", eval(line, {"board": board, "gc": __import__("gc"), "storage": __import__("storage")}))
Device.read_line = answer
"""
# Has the heap grow into all the room outside it, and keeps an object in each new area.
CROWD = """
def fill(length):
    last = []
    try:
        while True:
            last = [last] * length
    except MemoryError:
        return last
def crowd(board):
    board.pins = [fill(256), None]
    board.pins[1] = fill(16)
    for pin in board.pins:
        pin.clear()
        pin += (0, 0, 0, 0, 0, 0, 0, 0)
Device.crowd = crowd
"""


def page():
    return simulated(saves("score")).device.app.page


def middle(name):
    x, y, width, height = next(control.box for control in page().controls if control.name == name)
    return x + width // 2, y + height // 2


def on_plates(pico, presses, _):
    for seat, at in presses:
        pico.tap(*middle(SEAT_KEYS[seat]), pico.now + 10 + at, finger=seat)
    pico.run(900)
    return pico.picture().tobytes()


def ask(pico, question):
    pico.send(question + "\n")
    assert pico.run_until_printed("is "), pico.serial
    return pico.trace.serial[-1].removeprefix("is ")


@pytest.mark.parametrize("glass", ["CST328", "CST3530"])
def test_fingers_race_on_the_plates(probed, glass):
    image = with_flash(with_hook(probed, PRINT_STAMPS), saves("score"))
    with Pico(image, variant={"glass": glass}) as pico:
        assert pico.settle(), pico.serial
        pico.run(PRELOAD_MS)
        for presses in (((3, 0), (0, 6)), ((0, 0), (2, 15)), ((2, 0), (1, 120)), ((1, 0), (3, 70), (0, 200))):
            order = ruling(pico, presses, slack=LATE_MS, run=on_plates)
            print(presses, "were read as", order)
            assert [seat for seat, _ in order] == [seat for seat, _ in presses]
            pico.run(600)

        # A hand that rests on the glass blocks neither a claim nor a tap.
        pico.set_touch(bare_spot(page()), pico.now, finger=4)
        pico.run(600)
        assert ruling(pico, ((2, 0),), run=on_plates) == [(2, 0)]
        pico.run(600)
        pico.tap(*middle("menu"))
        assert pico.settle().screen == "Menu"


def test_the_touch_that_wakes_the_display_can_only_claim(boot, probed):
    pico = boot(saves("score"), with_hook(probed, SOON_DIM))
    at_rest = pico.picture()

    def dimmed():
        pico.run(3500)
        return 0 < pico.trace.backlight[-1].value < 10

    assert dimmed()
    pico.tap(*middle("menu"), ms=500)
    pico.tap(*middle("deal-over"), pico.now + 100, finger=1)
    pico.run(700)
    assert pico.trace.backlight[-1].value == 100 and difference(pico.picture(), at_rest) is None
    _, claimed, withdrawal = verdict("score", ((2, 0),))
    for claim in (lambda: pico.tap(*middle("seat3")), lambda: pico.press("seat3")):
        assert dimmed()
        claim()
        pico.run(900)
        assert pico.trace.backlight[-1].value == 100 and pico.picture().tobytes() == claimed
        pico.play(withdrawal)
    assert_untroubled(pico)


@pytest.fixture
def powered(boot, probed):
    """Starts in a deal, and answers `ask`. The supply is put back afterwards, since the board is shared."""
    pico = boot(saves("score"), with_hook(probed, ASKED))
    yield pico
    pico.set_supply(usb=True, volts=4.2)


def test_the_key_switches_the_battery_on_and_off(powered):
    pico = powered
    pico.power_off()
    pico.set_supply(usb=False, volts=3.9)
    pico.power_on()
    pico.press("power", ms=500)
    pico.run(1000)
    assert not pico.powered, "CircuitPython had not yet reached the latch"

    pico.trace = Trace()
    pico.power_on()
    pico.press("power", ms=4500)  # on, and not off again however long it is held
    pico.run(9000)
    hand = after("deal-over @1 @2 @3 seat1 seat2 record", saves("score"))
    pico.play(hand.steps)
    pico.press("power", ms=300)
    pico.run(1500)
    assert pico.powered
    pico.press("power", ms=1500)
    pico.run(1400)
    assert pico.powered and pico.trace.backlight[-1].value == 0
    pico.run(200)
    assert not pico.powered and kept_on(pico) == kept(hand.device.storage)
    assert_untroubled(pico)


def test_the_key_at_power_on_leaves_the_drive_to_a_computer(powered):
    pico = powered
    assert ask(pico, "storage.getmount('/').readonly") == "False"
    pico.power_off()
    pico.power_on()
    pico.press("power", ms=3000)
    pico.run(9000)
    assert ask(pico, "storage.getmount('/').readonly") == "True"


def test_on_usb_the_key_darkens_the_board_and_starts_it_again(powered):
    pico = powered
    pico.press("power", ms=1200)
    pico.run(10_000)  # longer than the watchdog waits
    assert pico.trace.backlight[-1].value == 0 and len(pico.trace.boots) == 1
    pico.press("power", ms=200)
    assert pico.settle().screen == "SasakkiTable" and pico.trace.backlight[-1].value == 100
    assert_untroubled(pico)


def test_an_empty_battery_switches_off_unless_usb_feeds_the_board(powered):
    pico = powered
    assert ask(pico, "board.battery()") == "100"
    pico.set_supply(usb=True, volts=2.9)
    pico.run(16_000)
    assert ask(pico, "board.battery()") == "0"
    pico.set_supply(usb=True, volts=4.2)
    pico.run(4000)
    pico.set_supply(usb=False, volts=2.9)
    pico.run(8000)
    assert pico.powered, "the latch was not taken again once the battery had charged"
    pico.run(8000)
    assert not pico.powered and not pico.trace.flash
    assert_untroubled(pico)


def test_the_clock_is_set_runs_and_outlasts_the_power(powered):
    pico = powered
    assert ask(pico, "board.has_clock, board.date(), board.time()") == "(True, None, None)"
    ask(pico, "board.set_clock(2028, 2, 29, 23, 59)")
    assert ask(pico, "board.date(), board.time()") == "((2028, 2, 29), (23, 59))"
    for _ in range(2):
        pico.run(28_000)
        pico.power_off()
        pico.power_on()
        pico.settle()
    assert ask(pico, "board.date(), board.time()") == "((2028, 3, 1), (0, 0))"


def test_every_note_has_its_pitch(powered):
    tunes = [tune for name, tune in vars(sound).items() if name.isupper() and isinstance(tune, tuple)]
    pitches = sorted({hertz for tune in tunes if isinstance(tune[0], int) for hertz in tune[::2]} - {0})
    for hertz in (*pitches, 0):
        ask(powered, f"board.tone({hertz})")
        assert powered.trace.tones[-1].value == pytest.approx(hertz, rel=0.006)
    assert len(pitches) > 15


def test_the_lowest_note_plays_once_the_heap_has_taken_all_the_room(boot, probed):
    pico = boot(saves("score"), with_hook(probed, ASKED + CROWD))
    lowest = sound.REFUSED[-2]
    ask(pico, f"board.crowd(), board.tone({lowest})")
    assert_untroubled(pico)
    assert pico.trace.tones[-1].value == pytest.approx(lowest, rel=0.006)


def test_waiting_makes_little_garbage(powered):
    powered.run(PRELOAD_MS)
    before = int(ask(powered, "gc.mem_alloc()"))
    powered.run(3000)
    assert 0 < int(ask(powered, "gc.mem_alloc()")) - before < 4096
