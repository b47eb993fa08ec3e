"""The boards that can be emulated. A CircuitPython build names its board, so a UF2 says which it is for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from host_sim.boards import BOARDS

_MB = 1 << 20


@dataclass(frozen=True)
class Model:
    """One CircuitPython build, and the board that it is run on. node/boards.mjs has that board's parts."""

    build: str  # CircuitPython's id for the board
    title: str  # as the build's banner gives it
    board: str  # its folder in boards/
    chip: str
    flash_size: int
    # Two pins that the board leaves free: one for the probe's signal, and one that can send on a UART
    probe_pins: tuple[int, int] = (27, 12)
    named_pins: Mapping[str, int] = field(default_factory=dict)  # of the buttons whose pin is not called GPn

    @property
    def key_pins(self) -> dict[str, int]:
        return {
            key: self.named_pins[pin] if pin in self.named_pins else int(pin.removeprefix("GP"))
            for key, pin in BOARDS[self.board].pins["buttons"].items()
        }

    @property
    def has_touch(self) -> bool:
        return BOARDS[self.board].has_touch

    @property
    def preload_ms(self) -> int:
        """Left alone for so long after its first screen, it has imported all the code that it keeps."""
        return 10_000 if self.chip == "rp2350" else 0

    @property
    def has_players(self) -> bool:
        """The computer players, which the installer leaves off an RP2040."""
        return self.chip != "rp2040"


MODELS = (
    Model("raspberry_pi_pico", "Raspberry Pi Pico", "pico", "rp2040", 2 * _MB),
    Model("raspberry_pi_pico2", "Raspberry Pi Pico 2", "pico", "rp2350", 4 * _MB),
    Model(
        "pimoroni_explorer2350",
        "Pimoroni Explorer",
        "explorer",
        "rp2350",
        16 * _MB,
        probe_pins=(5, 4),
        named_pins={"SW_A": 16, "SW_B": 15, "SW_C": 14, "SW_X": 17, "SW_Y": 18, "SW_Z": 19},
    ),
    Model(
        "waveshare_rp2350_touch_lcd_1_28",
        "Waveshare RP2350-TOUCH-LCD-1.28",
        "waveshare",
        "rp2350",
        16 * _MB,
        probe_pins=(22, 20),  # of the card slot
        named_pins={"A3": 29},
    ),
)


def model_of(firmware: bytes) -> Model | None:
    """None for anything but CircuitPython 10 for one of them."""
    banner = re.search(rb"CircuitPython 10\.[ -~]*; ([ -~]*) with (rp\d{4})", firmware)
    found = banner and (banner[1].decode(), banner[2].decode())
    return next((model for model in MODELS if (model.title, model.chip) == found), None)


def builds() -> str:
    return ", ".join(model.build for model in MODELS)
