"""The colours and type sizes."""

# Colours are places in this table.
PALETTE = (0x000000, 0xF5F0E1, 0xA09C92, 0x44444E, 0xFFD54F, 0xFF5A4F, 0x18181C, 0xD02828)
BLACK = 0
WHITE = 1
GREY = 2
DIM = 3
GOLD = 4
RED = 5
INK = 6  # on a card
RED_INK = 7
SEAT = 8  # plus the seat
SEAT_COLOURS = (0x4FC3F7, 0xFFB040, 0x81C784, 0xCE93D8)

# A size is also the bold face's scale.
PLAIN = 0
BOLD = 1
BIG = 2
LARGE = 3
HUGE = 4

LEFT = 0
CENTRE = 1
RIGHT = 2
