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
COLOURS = PALETTE + SEAT_COLOURS  # a chart can use 16

PLAIN = 0  # 11 px, for asides
BOLD = 1  # 11 px. This size and the next three are the bold face's scale
BIG = 2  # 22 px, for totals and verdicts
LARGE = 3
HUGE = 4
CLEAR = 5  # 14 px: the least for what must be read during play
SCALES = b"\1\1\2\3\4\1"  # by size

LEFT = 0
CENTRE = 1
RIGHT = 2
