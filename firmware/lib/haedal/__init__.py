"""Haedal's firmware. It runs on CircuitPython, and unchanged on CPython."""

VERSION = "1.0.0"
# For a first Pico, the installer drops whatever stands under an `if` that begins with one of these.
COMPUTER_PLAYERS = 1
FAST_PAINTING = 1  # what takes an RP2350's heap and drive
PACKED = b""  # on a board, the checksums of the modules that the installer has numbered, in their order
