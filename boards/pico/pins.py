"""A Raspberry Pi Pico with an ILI9341 display and FT6206 touch. Plain data: the host reads it."""

# CircuitPython's id for each board that fits, with its USB vendor and product ids.
CIRCUITPYTHON = {
    "raspberry_pi_pico": (0x239A, 0x80F4),
    "raspberry_pi_pico2": (0x2E8A, 0x000B),
    "raspberry_pi_pico2_w": (0x239A, 0x8162),
}

BUTTONS = {
    "seat1": "GP2",
    "seat2": "GP3",
    "seat3": "GP4",
    "seat4": "GP5",
    "prev": "GP6",
    "next": "GP7",
    "ok": "GP8",
    "back": "GP9",
}
DISPLAY = {"CLK": "GP18", "MOSI": "GP19", "CS": "GP17", "D/C": "GP20", "RST": "GP21", "Lite": "GP22"}
# Modules that look alike differ. README.md says which of these cures what.
DISPLAY_IS_ST7789 = False
DISPLAY_FLIPS_ACROSS = False
DISPLAY_FLIPS_DOWN = False
DISPLAY_INVERTS = False
DISPLAY_SWAPS_RED = False
TOUCH = {"SDA": "GP0", "SCL": "GP1"}
# True if the glass counts x along its long side. Mirroring is set on the device, in the self-test.
TOUCH_SWAPPED = False
# A pin whose pitch changes needs a PWM slice to itself: GP15 is on slice 7, the backlight on slice 3.
SOUND = {"+": "GP15"}

# An overclock: see README.md. 125_000_000 is an RP2040's usual speed. A Pico 2 keeps its own.
RP2040_HERTZ = 200_000_000
# The bus takes its fastest rate up to this: 24 MHz on a Pico, 25 on a Pico 2. Lower it for long wires.
DISPLAY_BAUD = 25_000_000
# A Pico 2 sends pixels in the background, by PIO. False is slower: it sends by the SPI port.
DISPLAY_BY_PIO = True
# A Pico 2 can also take "standard", which draws through displayio: slower, and with far more heap.
PAINTER = "panel"
SOUND_DUTY = 0x8000
