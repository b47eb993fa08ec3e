"""The Pimoroni Explorer (RP2350), with four seat buttons added. Plain data: the host reads it."""

# CircuitPython's id for each board that fits, with its USB vendor and product ids.
CIRCUITPYTHON = {"pimoroni_explorer2350": (0x2E8A, 0x10C0)}

BUTTONS = {
    "seat1": "GP0",
    "seat2": "GP1",
    "seat3": "GP2",
    "seat4": "GP3",
    "prev": "SW_A",
    "next": "SW_B",
    "ok": "SW_X",
    "back": "SW_Y",
}
# What is printed beside the buttons that are part of the board.
PRINTED = {"prev": "A", "next": "B", "ok": "X", "back": "Y"}
SOUND = {"signal": "AUDIO", "amplifier": "AMP_EN"}

# The volume, up to 0x8000. The amplifier makes a narrow pulse loud enough.
SOUND_DUTY = 0x0800
