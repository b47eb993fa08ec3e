"""The Waveshare RP2350-Touch-LCD-2.8. Plain data: the host reads it."""

# CircuitPython's id for each build that fits, with its USB vendor and product ids.
CIRCUITPYTHON = {"waveshare_rp2350_touch_lcd_1_28": (0x2E8A, 0x10B4)}
# That build is for another board with the same chip and flash, so the installer cannot go by its id.
BORROWED_FROM = "Waveshare RP2350-Touch-LCD-1.28"

# The build calls GP29 only A3. Like any button, the power key asks for an update if it is down at power-on.
BUTTONS = {"seat1": "GP0", "seat2": "GP1", "seat3": "GP28", "seat4": "A3", "power": "GP25"}
DISPLAY = {"CLK": "GP10", "MOSI": "GP11", "CS": "GP13", "D/C": "GP14", "RST": "GP15", "Lite": "GP16"}
TOUCH = {"SDA": "GP6", "SCL": "GP7", "RST": "GP17"}
SOUND = {"BCK": "GP2", "LRCK": "GP3", "DIN": "GP4"}
BATTERY = {"latch": "GP26", "voltage": "GP27"}
HAS_CLOCK = True  # on the touch chip's bus

# The fastest rate that the chip can make within the ST7789's rating.
DISPLAY_BAUD = 37_500_000
# Sends pixels in the background, by PIO. False is slower: it sends by the SPI port.
DISPLAY_BY_PIO = True
# Of 32,767.
VOLUME = 6000
# With no input for this long, the backlight dims. 0 is never.
DIM_AFTER_SECONDS = 120
