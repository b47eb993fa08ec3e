"""When inputs reach the device, from the user, a script or a demo. The real clock is never used."""

from itertools import permutations

import pytest

from haedal.hardware import SEAT_KEYS, UPRIGHT
from host_sim import script
from host_sim.demo import VirtualTable
from host_sim.demo.stage import Linger
from host_sim.device import Device
from host_sim.script import Hold, Press, Shot, Tap, Wait
from host_sim.window import pilot, worker
from host_sim.window.driver import Driver
from tests.window.fakes import FakeDevice, FakeTable


class Rig:
    def __init__(self):
        self.real = 5000
        self.device = FakeDevice()
        self.driver = Driver(self.device)
        self.pace = pilot.Pace()
        self.reports = []
        self.worker = worker.Worker(self.driver, self.reports.append, self.pace, clock=lambda: self.real)

    def run(self, ms):
        self.real += ms
        while not self.worker.step():
            pass


@pytest.fixture
def rig():
    return Rig()


def demo(steps, speed=1):
    device, pace = FakeDevice(), pilot.Pace()
    pace.speed = speed
    table, driver = FakeTable(device, steps), Driver(device)
    driver.pilot = pilot.play_demo(driver, table, pace)
    driver.advance(60_000)
    assert driver.pilot is None
    return device, table


def gaps(device):
    times = [at for at, _ in device.downs()]
    return [later - earlier for earlier, later in zip(times, times[1:], strict=False)]


@pytest.mark.parametrize("order", list(permutations(SEAT_KEYS)))
def test_presses_during_a_slow_frame_keep_their_order_and_gaps(rig, order):
    for key, gap in zip(order, (0, 3, 40, 400), strict=True):
        rig.real += gap
        rig.worker.key(key, True)
    rig.run(2000)
    assert [key for _, key in rig.device.downs()] == list(order)
    assert gaps(rig.device) == [3, 40, 400]


def test_a_gap_survives_the_frame_that_the_first_press_causes(rig):
    rig.worker.key("seat3", True)
    rig.run(1)
    rig.real += 300
    rig.worker.step()
    rig.worker.key("seat1", True)
    rig.run(100)
    assert gaps(rig.device) == [301]


def test_presses_that_arrive_together_are_not_made_a_dead_heat(rig):
    rig.worker.key("seat4", True)
    rig.worker.key("seat1", True)
    rig.run(10)
    assert rig.device.downs() == [(0, "seat4"), (1, "seat1")]


def test_instant_clicks_are_each_long_enough_to_be_polled(rig):
    for point in ((1, 2), None, (3, 4), None):
        rig.worker.finger(point)
    rig.run(500)
    assert [(at, point) for at, _, point in rig.device.inputs] == [
        (0, (1, 2)),
        (50, None),
        (80, (3, 4)),
        (130, None),
    ]


def test_time_asleep_is_skipped(rig):
    rig.run(8 * 60 * 60 * 1000)
    assert rig.device.now == worker.MOST_LAG_MS


def test_a_pause_stops_the_clock_and_the_sound(rig):
    rig.device.board.hertz = 440
    rig.run(20)
    rig.pace.paused = True
    rig.run(5000)
    rig.pace.paused = False
    rig.run(30)
    assert rig.device.now == 50
    assert [report.hertz for report in rig.reports] == [440, 0, 440]


def test_nothing_is_reported_while_nothing_changes(rig):
    for _ in range(20):
        rig.run(40)
    assert len(rig.reports) == 1
    rig.device.image = rig.device.image.copy()
    rig.run(40)
    assert len(rig.reports) == 2


def test_an_exception_is_printed_and_play_goes_on(rig, capsys):
    fault = rig.device.fault = ZeroDivisionError("in the firmware")
    rig.run(20)
    rig.worker.key("ok", True)
    rig.run(20)
    assert rig.device.inputs == [(10, "recover", fault), (20, "ok", True)]
    assert "ZeroDivisionError: in the firmware" in capsys.readouterr().err


def test_a_script_keeps_its_own_times(rig):
    steps = script.parse("press seat2\nwait 7\npress seat1\ntap 5 6\nshot a.png")
    rig.driver.pilot = pilot.play_script(rig.driver, steps)
    rig.driver.advance(606)
    assert rig.driver.pilot
    rig.driver.advance(607)
    assert rig.driver.pilot is None
    assert rig.device.downs() == [(0, "seat2"), (7, "seat1"), (307, "touch"), (607, "shot")]


@pytest.mark.parametrize("speed", pilot.SPEEDS)
def test_a_demo_keeps_its_waits_at_any_speed(speed):
    steps = ["Cha!", Press(("seat2",)), Wait(1), Press(("seat4",)), Wait(20), Wait(17), Press(("seat1",))]
    device, _ = demo([*steps, Wait(900), Tap(1, 1), Wait(150), Hold("ok", 500), Wait(50), Tap(2, 2)], speed)
    assert gaps(device) == [1, 37, 900, 150, 550]


def test_a_move_is_entered_briskly_and_its_caption_is_read_afterwards():
    steps = ["Mina leads with a straight of three", Tap(1, 1), Tap(1, 1), "Jun passes", Tap(1, 1)]
    assert gaps(demo(steps)[0]) == [500, 1225]
    assert min(gaps(demo(steps, speed=5)[0])) == script.GAP_MS


def test_a_demo_step_is_done_before_the_next_is_asked_for():
    _, table = demo([Tap(1, 1), Press(("seat1",)), Shot("a.png"), Press(("ok",)), Hold("back", 900)])
    assert table.inputs_seen == [1, 2, 3, 4, 5]


def test_a_move_with_no_input_is_given_time_to_be_read():
    steps = [Tap(1, 1), "ten bytes.", Linger(), "ten again.", Linger(), Tap(2, 2)]
    assert 2 * 1350 <= gaps(demo(steps)[0])[0] < 2 * 1350 + pilot.BEAT_MS


def test_cards_that_the_device_called_for_follow_it_at_once():
    device, burned = FakeDevice(), [("", "ghost")]
    steps = ["A long caption about the roll", Press(("seat1",)), burned, "Burned", Linger()]
    driver = Driver(device)
    driver.pilot = pilot.play_demo(driver, FakeTable(device, steps), pilot.Pace())
    driver.advance(pilot.BEAT_MS + 10)
    assert (len(device.downs()), list(driver.scene.table)) == (1, burned)


@pytest.mark.parametrize("speed", [0.5, 3])
def test_the_cards_in_a_followed_deal_are_never_out_of_step_with_the_device_for_long(speed):
    device, pace = Device(seed=2, lang="ko", watched=False), pilot.Pace()
    pace.speed, driver = speed, Driver(device)
    table = VirtualTable("sasakki-follow", device, 2, {"limit": 1})
    driver.pilot = pilot.play_demo(driver, table, pace)
    agreed_at = longest = looks = 0
    while driver.pilot:
        driver.advance(driver.now + 100)
        deal = device.app.store.match and device.app.match.game.deal
        looks += bool(deal)
        if not deal or deal.left == [len(hand) for hand in driver.scene.hands]:
            agreed_at = driver.now
        longest = max(longest, driver.now - agreed_at)
    assert looks > 100 and longest <= 700


def test_a_claim_outlasts_the_slowest_reading():
    device, pace = Device(seed=1, lang="ko", watched=False, view=UPRIGHT), pilot.Pace()
    pace.speed, driver = pilot.SPEEDS[0], Driver(device)
    driver.pilot = pilot.play_demo(driver, VirtualTable("sasakki", device, 1, {"limit": 3}), pace)
    driver.advance(10**8)
    assert device.app.screen.name == "final"
