"""The pin tables, against CircuitPython's own names and against the READMEs."""

import dataclasses
import tomllib

import pytest

from haedal.hardware import MENU_KEYS, SEAT_KEYS
from host_sim.assets import wiring
from host_sim.boards import BOARDS
from tests.boards.stubs import gpio_numbers

VARIANTS = [(name, board_id) for name, board in BOARDS.items() for board_id in board.circuitpython_ids]


def pins_of(board):
    return [pin for part in board.pins.values() for pin in part.values()]


@pytest.mark.parametrize(("name", "board_id"), VARIANTS)
def test_every_pin_exists_and_has_one_use(name, board_id):
    known, used = gpio_numbers(board_id), pins_of(BOARDS[name])
    assert set(used) - set(known) == set()
    assert len({known[pin] for pin in used}) == len(used)


@pytest.mark.parametrize("name", BOARDS)
def test_every_board_has_the_seats_and_a_way_to_choose(name):
    keys = set(BOARDS[name].keys)
    assert keys >= set(SEAT_KEYS)
    assert BOARDS[name].has_touch or keys >= set(MENU_KEYS)


def test_the_picos_pins_can_do_their_jobs():
    """The function table of the RP2040 and RP2350, which repeats along the GPIO numbers."""
    numbers = gpio_numbers("raspberry_pi_pico")
    parts = ("display", "touch", "sound")
    at = {signal: numbers[pin] for part in parts for signal, pin in BOARDS["pico"].pins[part].items()}
    assert (at["CLK"] % 4, at["MOSI"] % 4) == (2, 3)
    assert at["CLK"] // 8 % 2 == at["MOSI"] // 8 % 2  # one SPI port
    assert (at["SDA"] % 4, at["SCL"] % 4) in ((0, 1), (2, 3))
    assert at["+"] // 2 % 8 != at["Lite"] // 2 % 8  # two PWM slices


@pytest.mark.parametrize("name", BOARDS)
def test_the_readme_shows_the_pin_table(name):
    written = (BOARDS[name].folder / "README.md").read_text("utf-8")
    assert written == wiring.readme(BOARDS[name]), "run python -m host_sim.assets.wiring"


def test_a_moved_pin_moves_in_the_diagram():
    pico = BOARDS["pico"]
    moved = dataclasses.replace(pico, pins=pico.pins | {"sound": {"+": "GP28"}})
    assert "sound + ───┤ 20 GP15" in wiring.readme(pico)
    assert "GP28 34 ├─── sound +" in wiring.readme(moved)
    assert "sound + ───┤" not in wiring.readme(moved)


def test_every_wire_of_the_pico_is_on_its_header():
    header = tomllib.loads((BOARDS["pico"].folder / "header.toml").read_text("utf-8"))
    assert set(pins_of(BOARDS["pico"])) <= set(f"{header['left']} {header['right']}".split())
