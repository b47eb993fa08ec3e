"""CircuitPython has this module built in, and MicroPython does not."""

annotations = True
